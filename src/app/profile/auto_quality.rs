//! Chooses the quality when the player has not chosen one: the best that the device keeps up with.

use std::time::Duration;

use crate::render::Quality;

/// Nothing faster is asked of a device, however fast the display is.
const GOOD_PACE: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A frame is late if drawing it takes this many times the pace.
const LATE: f32 = 1.3;
/// A tier is judged on at least this many frames and seconds, so that one hitch decides nothing.
const TRIAL_FRAMES: u32 = 8;
const TRIAL_SECONDS: f32 = 1.5;

/// The quality only ever steps down. If it could step up too, it would go to and fro.
#[derive(Default)]
pub struct AutoQuality {
    pub quality: Quality,
    frames: u32,
    late: u32,
    seconds: f32,
}

impl AutoQuality {
    /// A software driver is known to be slow before it has drawn anything.
    pub fn for_device(is_software: bool) -> Self {
        Self { quality: if is_software { Quality::Low } else { Quality::High }, ..Self::default() }
    }

    /// `drawing` is how long a frame waited for the device. `pace` is the time between frames that the
    /// display and the player's cap allow.
    pub fn observe(&mut self, drawing: Duration, pace: Duration) {
        let pace = pace.max(GOOD_PACE);
        self.frames += 1;
        self.late += u32::from(drawing > pace.mul_f32(LATE));
        self.seconds += drawing.max(pace).as_secs_f32();
        if self.frames >= TRIAL_FRAMES && self.seconds >= TRIAL_SECONDS {
            let lower = if self.quality == Quality::High { Quality::Medium } else { Quality::Low };
            let quality = if 3 * self.late > 2 * self.frames { lower } else { self.quality };
            *self = Self { quality, ..Self::default() };
        }
    }
}
