//! The verbs that change how the built-in parts look, and move the camera.

use glam::Vec2;
use mlua::Value;

use super::shared::NOTHING;
use crate::rules::schema::{COORDINATE, LOOK, Ty, Typed};
use crate::script::api::check::{Checker, Fault, FromScript, OrFalse};
use crate::script::api::macros::{input, verbs};
use crate::sim::{self, Camera, CameraTarget, CameraView, Id, Look};

const SIDE: Ty = Ty::Number(Camera::SIDES[0] as f64, Camera::SIDES[1] as f64);

pub const EXAMPLE: &str = r##"
-- Hides the score and the trail. Once the ball is in the air, the camera closes in and the walls turn gold.
game.rule("close_up", {
  look = { score = false, trail = false },
  on = {
    ball_launched = function(ctx)
      ctx:set_camera({ follow = "ball", zoom = 1.5, seconds = 1 })
      ctx:set_look({ walls = { color = "#ffcc66", scale = 2 } })
    end,
  },
})
"##;

/// Something to follow, as a script writes it.
enum Followed {
    Ball,
    Paddle,
    Handle(Id),
}

impl Typed for OrFalse<Followed> {
    const TY: Ty = Ty::Either(&[Ty::Handle, Ty::Choice(&["ball", "paddle"]), Ty::Bool]);
}

impl FromScript for Followed {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match ty {
            Ty::Handle => Id::convert(checker, ty, value).map(Self::Handle),
            _ if <&str>::convert(checker, ty, value)? == "ball" => Ok(Self::Ball),
            _ => Ok(Self::Paddle),
        }
    }
}

input! {
    struct CameraChanges as "Camera" {
        /// The x that is in the middle of the picture, in field units from the left. Giving it stops any following.
        x: Option<f32> [COORDINATE],
        /// The y that is in the middle of the picture, in field units from the top. Giving it stops any following.
        y: Option<f32> [COORDINATE],
        /// How many times larger everything is. It starts at 1.
        zoom: Option<f32> [Ty::Number(Camera::ZOOMS[0] as f64, Camera::ZOOMS[1] as f64)],
        /// The width that is shown at a zoom of 1, in field units. It starts as the field's.
        width: Option<f32> [SIDE],
        /// The height that is shown at a zoom of 1, in field units. It starts as the field's.
        height: Option<f32> [SIDE],
        /// What to keep in the middle: a ball, brick, actor, shot or capsule, the oldest ball, or the paddle of the
        /// handler's seat. False stops following.
        follow: Option<OrFalse<Followed>>,
        /// About how many seconds the camera is behind what it follows. It starts at 0.15.
        lag: Option<f32> [Ty::Number(0.0, Camera::MAX_LAG as f64)],
        /// How many seconds it takes to glide to the new place and zoom.
        seconds: f64 [Ty::Number(0.0, 600.0)] = 0,
    }
}

verbs! {
    /// Changes how the game looks, from now until it is changed again.
    fn set_look(
        call,
        /// The parts to change. Those that are left out stay as they are. Nil goes back to the declared look.
        look: Option<Look> [Ty::Record(&LOOK)],
    ) => {
        match look {
            Some(changes) => call.game.world.look.change(changes, &call.definition.id),
            None => call.game.world.look = Look::default(),
        }
        NOTHING
    }

    /// Moves the camera, which stays so until it is moved again. It never shows more of what is outside the field than
    /// it must.
    fn set_camera(
        call,
        /// What to change. What is left out stays as it is. Nil shows the whole field again, at once.
        camera: Option<CameraChanges>,
    ) => {
        let (seat, id) = (call.own_seat(), call.definition.id.clone());
        let world = &mut call.game.world;
        let (old, field) = (world.camera.take(), world.field());
        let Some(CameraChanges { x, y, zoom, width, height, follow, lag, seconds }) = camera else {
            return NOTHING;
        };
        let mut camera = old.unwrap_or_else(|| Camera::new(id.clone(), field));
        let shown = camera.view(field, world.tick, 1.0);
        let target = follow.as_ref().and_then(|follow| follow.0.as_ref()).map(|followed| match *followed {
            Followed::Ball => CameraTarget::Ball,
            Followed::Paddle => CameraTarget::Paddle(seat),
            Followed::Handle(id) => CameraTarget::Handle(id),
        });
        if follow.is_some() || x.or(y).is_some() {
            camera.follows = target;
        }
        if target.is_some() || x.or(y).or(zoom).is_some() {
            let given = Vec2::new(x.unwrap_or(camera.goal.center.x), y.unwrap_or(camera.goal.center.y));
            let center = camera.follows.and_then(|target| world.place_of_target(target)).unwrap_or(given);
            camera.goal = CameraView { center, zoom: zoom.unwrap_or(camera.goal.zoom) };
            (camera.glide_from, camera.glide_start, camera.glide_ticks) = (shown, world.tick, sim::ticks(seconds));
        }
        camera.width = width.or(camera.width);
        camera.height = height.or(camera.height);
        camera.lag = lag.unwrap_or(camera.lag);
        if camera.follows.is_some() {
            // Following from a place that cannot be shown would seem to start late.
            camera.goal = camera.confined(camera.goal, field);
        }
        world.camera = Some(Camera { set_by: id, ..camera });
        NOTHING
    }
}
