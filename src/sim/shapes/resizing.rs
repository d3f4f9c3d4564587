//! Scales a collider that has sizes of its own.

use glam::Vec2;

use super::collider::{Collider, ColliderError, ColliderFields};
use super::solid::Solid;

impl Collider {
    /// The same shape with this width, this height or both. A polygon is stretched. A circle or an arc keeps its
    /// proportions, and is as large as fits. A shape that takes its owner's size stays as it is.
    pub fn resized(&self, width: Option<f32>, height: Option<f32>) -> Result<Self, ColliderError> {
        let old = Solid::new(self, Vec2::ONE, Vec2::ZERO, 0.0).bounds().size().as_vec2();
        let (across, down) = (width.map(|width| width / old.x), height.map(|height| height / old.y));
        let evenly = across.into_iter().chain(down).reduce(f32::min).unwrap_or(1.0);
        let stretch = Vec2::new(across.unwrap_or(1.0), down.unwrap_or(1.0));
        let mut fields = ColliderFields::from(self.clone());
        fields.radius = fields.radius.map(|radius| (radius * evenly).max(0.5));
        fields.thickness = fields.thickness.map(|thickness| (thickness * evenly).max(1.0));
        fields.points.iter_mut().flatten().for_each(|point| *point *= stretch);
        fields.try_into()
    }
}
