//! A brief zoom in slow motion, which a script can ask for.

use glam::Vec2;

#[derive(Clone, Copy, Default)]
pub(super) struct Focus {
    pub at: Vec2,
    pub zoom: f32,
    pub speed: f32,
    /// How long it lasts. This and `age` are in seconds of real time.
    pub seconds: f32,
    pub age: f32,
}

impl Focus {
    /// How strongly it applies just now, from 0 to 1. It rises quickly and falls slowly.
    fn strength(&self) -> f32 {
        let left = if self.age < self.seconds { 1.0 - self.age / self.seconds } else { 0.0 };
        let strength = (self.age / 0.1).min(2.0 * left).min(1.0);
        strength * strength * (3.0 - 2.0 * strength)
    }

    pub fn zoom(&self) -> f32 {
        1.0 + (self.zoom - 1.0) * self.strength()
    }

    pub fn speed(&self) -> f32 {
        1.0 + (self.speed - 1.0) * self.strength()
    }
}
