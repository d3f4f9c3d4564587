//! The fade with which music starts and stops.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(super) struct Fade {
    /// From 0 to 1.
    gain: f32,
    /// How long a whole fade takes.
    seconds: f32,
    /// Setting this flag makes the music fade out.
    pub stopping: Arc<AtomicBool>,
}

impl Fade {
    /// Starts to fade in.
    pub fn new(seconds: f32) -> Self {
        Self { gain: 0.0, seconds, stopping: Arc::default() }
    }

    /// The gain of each of the next samples. The fade moves on as they are taken.
    pub fn gains(&mut self, sample_seconds: f32) -> impl Iterator<Item = f32> {
        let direction = if self.stopping.load(Ordering::Relaxed) { -1.0 } else { 1.0 };
        let step = sample_seconds / self.seconds * direction;
        std::iter::repeat_with(move || {
            self.gain = (self.gain + step).clamp(0.0, 1.0);
            self.gain
        })
    }

    pub fn has_faded_out(&self) -> bool {
        self.gain == 0.0 && self.stopping.load(Ordering::Relaxed)
    }
}
