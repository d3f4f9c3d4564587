//! The shape of a stage that does not fill its rectangle.

use glam::{Vec2, Vec3};

use super::polygons::sides_of;

/// A circle or a convex polygon.
#[derive(Clone, Debug, PartialEq)]
pub struct StageOutline {
    /// A circle that is wholly inside. With no sides, it is the outline.
    pub(super) center: Vec2,
    pub(super) radius: f32,
    /// Each side's outward normal, and how far it is from the origin along that.
    pub(super) sides: Vec<Vec3>,
}

impl StageOutline {
    /// This matches `View` in `shaders/view.wgsl`.
    pub(crate) const MAX_SIDES: usize = 64;

    /// The polygon with these corners, which holds the circle. With no corners, it is the circle.
    pub(crate) fn new(center: Vec2, radius: f32, corners: &[Vec2]) -> Self {
        Self { center, radius, sides: sides_of(corners).take(Self::MAX_SIDES).collect() }
    }
}
