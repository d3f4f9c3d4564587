//! A backdrop that is drawn once and kept, for the tiers that cannot afford it in every frame.

use glam::{UVec2, Vec2};

use super::{Frame, Rgba};

/// The moment of a backdrop's drift that it shows, in seconds.
pub(super) const MOMENT: f32 = 60.0;
/// While a script fades the background's colour, it is drawn again this many seconds apart.
const FADE_STEP: f32 = 0.25;

pub(super) struct Still {
    pub view: wgpu::TextureView,
    shows: (String, UVec2, Vec2, (Vec2, f32)),
    color: Rgba,
    drawn_at: f32,
}

impl Still {
    pub fn new(view: wgpu::TextureView, frame: &Frame, size: UVec2) -> Self {
        let shows =
            (frame.backdrop.clone(), size, frame.stage, frame.resting.unwrap_or((frame.offset, frame.scale)));
        Self { view, shows, color: frame.background, drawn_at: frame.time }
    }

    pub fn suits(&self, frame: &Frame, size: UVec2) -> bool {
        let age = frame.time - self.drawn_at;
        self.shows == Self::new(self.view.clone(), frame, size).shows
            && (self.color == frame.background || (0.0 < age && age < FADE_STEP))
    }
}
