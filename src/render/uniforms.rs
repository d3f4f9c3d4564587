//! The structs that the shaders read as uniforms.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use super::{Frame, Rgba, StageOutline};

/// How many sprites the uniform that holds their rectangles has room for, counting the blank one at 0. That
/// fills the smallest uniform buffer that a device may offer.
pub(super) const SPRITE_SLOTS: usize = 1024;

/// Matches `View` in `shaders/view.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct View {
    background: Rgba,
    size: [f32; 2],
    offset: [f32; 2],
    stage: [f32; 2],
    scale: f32,
    time: f32,
    glow: f32,
    confined: u32,
    outlined: u32,
    side_count: u32,
    outline_circle: [f32; 4],
    outline_sides: [[f32; 4]; StageOutline::MAX_SIDES],
}

impl View {
    pub fn of(frame: &Frame, size: UVec2) -> Self {
        Self {
            background: frame.background,
            time: frame.time,
            glow: frame.glow,
            confined: frame.confined.into(),
            ..Self::transform_only(size.as_vec2(), frame.offset, frame.scale).with_stage_of(frame)
        }
    }

    /// The view that a cached backdrop is drawn in. It has no shake, zoom or glow, and shows a fixed time.
    pub fn at_rest(frame: &Frame, size: UVec2, time: f32) -> Self {
        let (offset, scale) = frame.resting_transform();
        Self { offset: offset.into(), scale, time, glow: 0.0, ..Self::of(frame, size) }
    }

    /// A view with only the fields that position things, so that it seldom has to be uploaded again.
    pub fn transform_only(size: Vec2, offset: Vec2, scale: f32) -> Self {
        Self { size: size.into(), offset: offset.into(), scale, ..Self::zeroed() }
    }

    pub fn with_stage_of(mut self, frame: &Frame) -> Self {
        self.stage = frame.stage.into();
        if let Some(outline) = &frame.outline {
            self.outlined = 1;
            self.side_count = outline.sides.len() as u32;
            self.outline_circle = [outline.center.x, outline.center.y, outline.radius, 0.0];
            for (slot, side) in self.outline_sides.iter_mut().zip(&outline.sides) {
                *slot = side.extend(0.0).into();
            }
        }
        self
    }
}

/// Matches `Ground` in `shaders/ground.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct UnderlayUniform {
    pub resting_offset: [f32; 2],
    pub corner: [f32; 2],
    pub pitch: [f32; 2],
    pub gap: f32,
    pub age: f32,
    pub cells: [f32; 2],
    pub resting_scale: f32,
    pub padding: f32,
}
