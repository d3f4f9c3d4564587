//! The verbs for the field's outline, and for finding what is in a ball's way.

use glam::{DVec2, Vec2};
use mlua::{Error, Value};
use serde::Deserialize;

use super::shared::{NOTHING, charge_for_stats};
use crate::rules::Json;
use crate::rules::schema::{ANY_NUMBER, COORDINATE, COUNT, OUTLINE_KEYS, Shape, Ty, optional, required};
use crate::script::api::macros::{input, output, verbs};
use crate::script::sandbox::budget;
use crate::script::sandbox::marshal::{fields, maybe_record, record, records};
use crate::sim::{Arena, Bricks, Goal, Outline, OutlinePlan, OutlineShape, Surface, angle_of, direction_of};

pub const EXAMPLE: &str = r#"
-- The field is round, and its goal grows by two degrees each time that the paddle returns a ball.
game.rule("round_field", {
  on = {
    level_started = function(ctx)
      ctx:set_outline({ outline = "circle", goals = { { from = 150, to = 210 } } })
    end,
    paddle_hit = function(ctx)
      local goal = ctx:outline().goals[1]
      ctx:set_outline({ goals = { { from = goal.from - 1, to = goal.to + 1 } } })
    end,
  },
})
"#;

output! {
    const GOAL as "Goal";
    fn describe_goal(outline: &'a Outline, goal: &'a Goal, is_open: bool) {
        let middle = outline.point_at(goal.middle());
    }

    /// The angle at which it starts, as the outline's centre sees it.
    required from [ANY_NUMBER] = goal.from;
    /// The angle at which it ends, going clockwise.
    required to [ANY_NUMBER] = goal.to;
    /// The x of its middle, in field units from the left.
    required x [COORDINATE] = middle.x;
    /// The y of its middle, in field units from the top.
    required y [COORDINATE] = middle.y;
    /// The seat that defends it, if one does.
    optional seat [COUNT] = goal.seat.map(|seat| u32::from(seat) + 1);
    /// Whether balls can leave through it now.
    required open [Ty::Bool] = is_open;
}

const OUTLINE: Shape = Shape {
    name: "Outline",
    groups: &[&[
        required("shape", Ty::Choice(&["rectangle", "circle", "polygon"]), "What kind of shape it is."),
        required("x", COORDINATE, "The x of its centre. A polygon's centre is the mean of its corners."),
        required("y", COORDINATE, "The y of its centre."),
        required("radius", ANY_NUMBER, "The distance from its centre to the nearest point of its edge."),
        required("points", Ty::List(&Ty::Pair(-8192.0, 8192.0)), "Its corners. A circle has none."),
        required("goals", Ty::List(&Ty::Record(&GOAL)), "Its goals, in the order that they were given."),
    ]],
};

input! {
    struct Cast as "Cast" {
        /// The x where the circle's centre starts, in field units from the left.
        x: f32 [COORDINATE],
        /// The y where it starts, in field units from the top.
        y: f32 [COORDINATE],
        /// The way that it goes, in degrees clockwise from straight up.
        angle: f64 [ANY_NUMBER],
        /// How far it goes, in field units. If left out, it is the length of the field's diagonal.
        distance: Option<f32> [Ty::Number(0.0, 20_000.0)],
        /// Its radius, in field units. If left out, it is the stat `ball_radius`.
        radius: Option<f32> [Ty::Number(0.5, 100.0)],
    }
}

output! {
    const CAST_HIT as "CastHit";
    fn describe_hit(bricks: &'a Bricks, from: DVec2, direction: DVec2, hit: (f64, DVec2, Surface)) {
        let (distance, normal, surface) = hit;
        let center = from + direction * distance;
        let (brick, actor) = match surface {
            Surface::Brick { column, row } => (bricks.at(column, row).map(|brick| brick.id), None),
            Surface::Actor(id) if bricks.get(id).is_some() => (Some(id), None),
            Surface::Actor(id) => (None, Some(id)),
            _ => (None, None),
        };
    }

    /// The x of the circle's centre as it touches, in field units from the left.
    required x [COORDINATE] = center.x;
    /// The y of its centre, in field units from the top.
    required y [COORDINATE] = center.y;
    /// How far it has gone, in field units.
    required distance [ANY_NUMBER] = distance;
    /// The way that the surface faces there, in degrees clockwise from straight up.
    required normal [ANY_NUMBER] = angle_of(normal.as_vec2());
    /// The way that a ball would leave in a plain rebound.
    required rebound [ANY_NUMBER] = angle_of(direction.reflect(normal).as_vec2());
    /// The brick that it hits. With neither this nor `actor`, it hits a wall.
    optional brick [Ty::Handle] = brick;
    /// The actor that it hits.
    optional actor [Ty::Handle] = actor;
}

verbs! {
    /// Finds the first wall, brick or solid actor that a circle would hit on a straight line, if all stood still. It
    /// goes through paddles and open goals. Aiming guides and bots need it.
    query cast(
        call,
        /// Where the circle starts, which way it goes, and how far.
        cast: Cast,
    ) -> optional("hit", Ty::Record(&CAST_HIT), "What it hits and where, or nil if the way is clear.") => {
        charge_for_stats(call)?;
        let (world, stats) = (&call.game.world, call.game.seat_stats());
        let distance = cast.distance.unwrap_or_else(|| world.field().length());
        let radius = cast.radius.unwrap_or(stats[call.own_seat()].ball_radius);
        let cell = world.bricks.layout().cell.min_element();
        let cells = ((distance + 2.0 * radius) / cell + 1.0) * (2.0 * radius / cell + 1.0);
        budget::charge(cells as i64 + 4 * (world.actors.len() + world.bricks.free_count()) as i64)?;
        let (from, direction) = (Vec2::new(cast.x, cast.y).as_dvec2(), direction_of(cast.angle).as_dvec2());
        let arena = Arena { piercing: false, ..world.seat_arena(&stats) };
        let hit = arena.cast_at_all(from, direction, radius.into(), distance.into());
        maybe_record(call.lua, hit.map(|hit| describe_hit(&world.bricks, from, direction, hit)))
    }

    /// Reads the field's outline.
    query outline(call) -> optional(
        "outline",
        Ty::Record(&OUTLINE),
        "A copy of its values, or nil in a plain field, which is a rectangle whose floor is the goal.",
    ) => {
        let (world, lua) = (&call.game.world, call.lua);
        let Some(outline) = &world.outline else { return NOTHING };
        charge_for_stats(call)?;
        budget::charge(20 * outline.stretches().len() as i64)?;
        let shape = match outline.shape() {
            OutlineShape::Rectangle => "rectangle",
            OutlineShape::Circle => "circle",
            OutlineShape::Polygon(_) => "polygon",
        };
        let (center, open) = (outline.center(), world.open_goals(&call.game.stats()));
        let table =
            record(lua, &fields![c"shape": shape, c"x": center.x, c"y": center.y, c"radius": outline.inner_radius()])?;
        table.raw_set("points", lua.create_sequence_from(outline.corners().iter().map(|corner| corner.to_array()))?)?;
        let goals = outline.goals().iter().enumerate();
        table.raw_set("goals", records(lua, goals.map(|(bit, goal)| describe_goal(outline, goal, open >> bit & 1 == 1)))?)?;
        Ok(Value::Table(table))
    }

    /// Changes the field's outline or its goals until the level ends. Balls that are now outside a wall are moved in.
    fn set_outline(
        call,
        /// The same keys as in a level. `goals` alone keeps the shape.
        changes: Json [Ty::Record(&Shape { name: "OutlineChanges", groups: &[OUTLINE_KEYS] })],
    ) => {
        let mut plan = OutlinePlan::deserialize(&changes).map_err(Error::runtime)?;
        if plan.shape.is_some() && plan.goals.is_none() {
            plan.goals = call.game.default_goals(&call.game.world.plan);
        }
        let world = &mut call.game.world;
        plan.check(world.field()).map_err(Error::runtime)?;
        let outline = plan.build_over(world.outline.as_ref(), world.field());
        // Building an outline compares each of its corners with each of its edges.
        budget::charge(outline.as_ref().map_or(0, |outline| 4 * outline.stretches().len().pow(2)) as i64)?;
        world.set_outline(outline);
        call.game.follow_mode_seating();
        NOTHING
    }
}
