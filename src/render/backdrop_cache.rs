//! A backdrop that is drawn once and kept, for the tiers that cannot afford it in every frame.

use glam::{UVec2, Vec2};

use super::{Frame, Rgba, StageOutline};

/// The time in a backdrop's animation that the cached picture shows, in seconds.
pub(super) const FROZEN_TIME: f32 = 60.0;
/// While a script fades the background's colour, the backdrop is drawn again this many seconds apart.
const FADE_STEP: f32 = 0.25;

/// All that the picture depends on, besides the background's colour.
#[derive(PartialEq)]
struct Key {
    backdrop: String,
    size: UVec2,
    stage: Vec2,
    outline: Option<StageOutline>,
    transform: (Vec2, f32),
}

impl Key {
    fn of(frame: &Frame, size: UVec2) -> Self {
        Self {
            backdrop: frame.backdrop.clone(),
            size,
            stage: frame.stage,
            outline: frame.outline.clone(),
            transform: frame.resting_transform(),
        }
    }
}

pub(super) struct BackdropCache {
    pub view: wgpu::TextureView,
    key: Key,
    color: Rgba,
    drawn_at: f32,
}

impl BackdropCache {
    pub fn new(view: wgpu::TextureView, frame: &Frame, size: UVec2) -> Self {
        Self { view, key: Key::of(frame, size), color: frame.background, drawn_at: frame.time }
    }

    pub fn is_valid_for(&self, frame: &Frame, size: UVec2) -> bool {
        let age = frame.time - self.drawn_at;
        self.key == Key::of(frame, size) && (self.color == frame.background || (0.0 < age && age < FADE_STEP))
    }
}
