//! The paddle.

use glam::Vec2;

use super::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    pub center: Vec2,
    pub size: Vec2,
}

impl Paddle {
    pub fn rect(&self) -> Rect {
        Rect::around(self.center.as_dvec2(), self.size.as_dvec2() / 2.0)
    }

    pub fn top(&self) -> f32 {
        self.center.y - self.size.y / 2.0
    }

    /// Where `x` is on the paddle, from -1 at the left tip to 1 at the right.
    pub(crate) fn offset_of(&self, x: f32) -> f32 {
        (2.0 * (x - self.center.x) / self.size.x).clamp(-1.0, 1.0)
    }
}
