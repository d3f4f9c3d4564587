//! The shape of a stage that does not fill its rectangle.

use glam::{Vec2, Vec3};

use super::polygons::{MAX_SIDES, sides_of};

/// The radius of the circle that a polygon is given. It holds any stage.
const UNBOUNDED: f32 = 1e9;

/// A circle or a convex polygon: all that is both within a circle and behind some lines.
#[derive(Clone, Debug, PartialEq)]
pub struct StageOutline {
    pub(super) center: Vec2,
    pub(super) radius: f32,
    /// Each side's outward normal, and how far it is from the origin along that.
    pub(super) sides: Vec<Vec3>,
}

impl StageOutline {
    pub(crate) fn circle(center: Vec2, radius: f32) -> Self {
        Self { center, radius, sides: Vec::new() }
    }

    pub(crate) fn polygon(points: &[Vec2]) -> Self {
        Self { center: Vec2::ZERO, radius: UNBOUNDED, sides: sides_of(points).take(MAX_SIDES).collect() }
    }

    /// How far outside a point is, or a negative distance if it is inside. The shaders work it out the same way.
    pub(crate) fn distance(&self, point: Vec2) -> f32 {
        let past_sides = self.sides.iter().map(|side| side.truncate().dot(point) - side.z);
        past_sides.fold(point.distance(self.center) - self.radius, f32::max)
    }
}
