use kira::effect::{Effect, EffectBuilder};
use kira::{Frame, info::Info};

const CEILING: f32 = 0.9;
const RECOVERY_SECONDS: f32 = 0.15;

/// Turns the mix down at once when it would clip, and back up slowly. kira's compressor treats the
/// two sides apart, which would drag every loud sound to the middle.
pub(super) struct Limiter {
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { gain: 1.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_each: f64, _: &Info) {
        let recovery = seconds_each as f32 / RECOVERY_SECONDS;
        for frame in frames {
            let most = CEILING / frame.left.abs().max(frame.right.abs());
            self.gain = (self.gain + (1.0 - self.gain) * recovery).min(most);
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
