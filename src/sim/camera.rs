//! The camera, which picks the part of the field that is shown. Nothing here affects play.
//!
//! It moves with the ticks and is part of the world, so a save, a seek or a rewind finds it where it was.

use glam::Vec2;

use super::{Id, Name, TICK_SECONDS};

/// What the camera shows at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraView {
    /// The place in the field that is in the middle of the picture.
    pub center: Vec2,
    pub zoom: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum CameraTarget {
    /// The oldest ball in play.
    Ball,
    /// This seat's first paddle.
    Paddle(usize),
    Handle(Id),
}

#[derive(Clone, Debug)]
pub struct Camera {
    /// The definition whose script set it last.
    pub set_by: Name,
    /// How much of the field is shown at a zoom of 1. If a side has no length, it is the field's.
    pub width: Option<f32>,
    pub height: Option<f32>,
    /// The view once any glide is over.
    pub goal: CameraView,
    pub follows: Option<CameraTarget>,
    /// About how many seconds it is behind what it follows.
    pub lag: f32,
    /// The view that the last glide started from, the tick at which it did, and how many it takes.
    pub glide_from: CameraView,
    pub glide_start: u64,
    pub glide_ticks: u64,
    /// How far following moved the goal in the last tick.
    pub travel: Vec2,
}

impl Camera {
    pub(crate) const ZOOMS: [f32; 2] = [0.25, 16.0];
    pub(crate) const SIDES: [f32; 2] = [100.0, 8192.0];
    pub(crate) const MAX_LAG: f32 = 10.0;

    /// A camera that shows the whole field.
    pub fn new(set_by: Name, field: Vec2) -> Self {
        let whole = CameraView { center: field / 2.0, zoom: 1.0 };
        Self {
            set_by,
            width: None,
            height: None,
            goal: whole,
            follows: None,
            lag: 0.15,
            glide_from: whole,
            glide_start: 0,
            glide_ticks: 0,
            travel: Vec2::ZERO,
        }
    }

    /// The size of the area that is shown at a zoom of 1, in field units.
    pub fn size(&self, field: Vec2) -> Vec2 {
        Vec2::new(self.width.unwrap_or(field.x), self.height.unwrap_or(field.y))
    }

    /// Moves a view as little as keeps it within the field. A field that is smaller than the view is centred.
    pub fn confined(&self, view: CameraView, field: Vec2) -> CameraView {
        let slack = ((field - self.size(field) / view.zoom) / 2.0).max(Vec2::ZERO);
        CameraView { center: view.center.clamp(field / 2.0 - slack, field / 2.0 + slack), ..view }
    }

    /// The view without any glide. `between` is 0 at the tick before last, and 1 at the last.
    pub fn settled_view(&self, field: Vec2, between: f32) -> CameraView {
        self.confined(
            CameraView { center: self.goal.center - self.travel * (1.0 - between), ..self.goal },
            field,
        )
    }

    /// The view at a moment between `tick` and the one before it.
    pub fn view(&self, field: Vec2, tick: u64, between: f32) -> CameraView {
        let (from, to) = (self.glide_from, self.settled_view(field, between));
        if !self.is_gliding(tick) {
            return to;
        }
        let ticks = tick.saturating_sub(self.glide_start) as f32 - (1.0 - between);
        let progress = (ticks / self.glide_ticks as f32).clamp(0.0, 1.0);
        let eased = progress * progress * (3.0 - 2.0 * progress);
        // The edges of the view move evenly, so it is the reciprocal of the zoom that is blended.
        let zoom = 1.0 / ((1.0 - eased) / from.zoom + eased / to.zoom);
        self.confined(CameraView { center: from.center.lerp(to.center, eased), zoom }, field)
    }

    pub fn is_gliding(&self, tick: u64) -> bool {
        tick.saturating_sub(self.glide_start) < self.glide_ticks
    }

    /// Moves the goal one tick's worth towards what it follows. With nothing there, it waits.
    pub(super) fn follow(&mut self, target: Option<Vec2>, field: Vec2) {
        self.travel = target.map_or(Vec2::ZERO, |center| {
            let wanted = self.confined(CameraView { center, ..self.goal }, field).center;
            (wanted - self.goal.center) * (TICK_SECONDS / (self.lag + TICK_SECONDS))
        });
        self.goal.center += self.travel;
    }

    /// Whether its numbers are ones that a script could have led to.
    pub(super) fn is_valid(&self, seat_count: usize) -> bool {
        let within = |number: f32, [least, most]: [f32; 2]| (least..=most).contains(&number);
        // Blending two zooms can round to just outside their range.
        let is_sound = |view: &CameraView| {
            view.center.abs().cmple(Vec2::splat(1e7)).all()
                && within(view.zoom, [0.99 * Self::ZOOMS[0], 1.01 * Self::ZOOMS[1]])
        };
        [self.goal, self.glide_from].iter().all(is_sound)
            && self.width.into_iter().chain(self.height).all(|side| within(side, Self::SIDES))
            && within(self.lag, [0.0, Self::MAX_LAG])
            && !matches!(self.follows, Some(CameraTarget::Paddle(seat)) if seat >= seat_count)
    }
}
