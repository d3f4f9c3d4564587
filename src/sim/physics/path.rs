//! The path that a sweep tests.

use glam::DVec2;

use crate::sim::Rect;

/// A search reaches this many field units further than it must, to cover the rounding of a mover's `f32` travel.
pub(super) const SEARCH_MARGIN: f64 = 0.05;

/// A circle's straight path through the rest of a tick. Its velocity is in field units a tick.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub from: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
    /// The share of the tick that has passed at `from`.
    pub elapsed: f64,
    /// The share of the tick that the path lasts.
    pub limit: f64,
}

impl Path {
    /// An upright box that holds the circle all the way.
    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        Rect::spanning(self.from, self.from + self.velocity * self.limit).grown(self.radius + SEARCH_MARGIN)
    }
}
