//! The limiter, which keeps the final mix from clipping.

use kira::effect::{Effect, EffectBuilder};
use kira::{Frame, info::Info};

const CEILING: f32 = 0.9;
const RECOVERY_SECONDS: f32 = 0.15;

/// Turns the mix down at once when it would clip, and back up slowly. kira's compressor treats the
/// two channels separately, which would pull every loud sound towards the centre.
pub(super) struct Limiter {
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { gain: 1.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], sample_seconds: f64, _: &Info) {
        let recovery = sample_seconds as f32 / RECOVERY_SECONDS;
        for frame in frames {
            let max_gain = CEILING / frame.left.abs().max(frame.right.abs());
            self.gain = (self.gain + (1.0 - self.gain) * recovery).min(max_gain);
            *frame *= self.gain;
        }
    }
}

impl EffectBuilder for Limiter {
    type Handle = ();

    fn build(self) -> (Box<dyn Effect>, ()) {
        (Box::new(self), ())
    }
}
