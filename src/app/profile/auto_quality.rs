//! Chooses the quality when the player has not chosen one: the best that the device keeps up with.

use std::time::Duration;

use crate::render::Quality;

/// Nothing faster is asked of a device, however fast the display is.
const GOOD_PACE: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// No display is slower than this, so longer frames are always the device's fault.
const SLOWEST_DISPLAY: Duration = Duration::from_millis(42);
/// A frame is late if it comes this many times the pace after the last.
const LATE: f32 = 1.3;
/// A tier is judged on at least this many frames and seconds, so that one hitch decides nothing.
const TRIAL_FRAMES: u32 = 8;
const TRIAL_SECONDS: f32 = 1.5;
/// After this many seconds with hardly a late frame, the next tier up is tried.
const SECONDS_BEFORE_RISING: f32 = 20.0;
/// A tier that was tried again and lasts for less than this is given up, so that the quality does not go to and fro.
const PROBATION_SECONDS: f32 = 120.0;
/// Two times between frames count as the same if the shorter is at least this share of the longer.
const SAME_PACE: f32 = 0.9;

#[derive(Default)]
pub struct AutoQuality {
    pub quality: Quality,
    /// The best tier for the device.
    best: Quality,
    /// The tier that has been given up, and so every tier above it too.
    given_up: Option<Quality>,
    trial: Trial,
    smooth_seconds: f32,
    /// The seconds that this tier must still last, if it was risen to.
    probation: f32,
    /// The tier that the current run of drops began at, and the mean time between its frames.
    dropped_from: Option<(Quality, Duration)>,
    /// The time between the display's frames, where that had to be measured. Otherwise it is zero.
    measured_refresh: Duration,
}

#[derive(Default)]
struct Trial {
    frames: u32,
    late: u32,
    length: Duration,
}

impl AutoQuality {
    /// A software driver is known to be slow before it has drawn anything.
    pub fn for_device(is_software: bool) -> Self {
        let best = if is_software { Quality::Low } else { Quality::High };
        Self { quality: best, best, ..Self::default() }
    }

    /// `interval` is the time since the last frame. `pace` is the time between frames that the display and the
    /// player's cap allow.
    pub fn observe(&mut self, interval: Duration, pace: Duration) {
        self.observe_on_display(interval, pace, Some(pace));
    }

    /// Like [`Self::observe`], for a display whose time between frames, `refresh`, may be unknown.
    pub(crate) fn observe_on_display(
        &mut self,
        interval: Duration,
        cap: Duration,
        refresh: Option<Duration>,
    ) {
        let pace = refresh.unwrap_or(self.measured_refresh).max(cap).max(GOOD_PACE);
        self.trial.frames += 1;
        self.trial.late += u32::from(interval > pace.mul_f32(LATE));
        self.trial.length += interval;
        if self.trial.frames < TRIAL_FRAMES || self.trial.length.as_secs_f32() < TRIAL_SECONDS {
            return;
        }
        let Trial { frames, late, length } = std::mem::take(&mut self.trial);
        // One long stall must not pass for a long time of smooth frames.
        let (mean, seconds) = (length / frames, length.min(pace * frames).as_secs_f32());
        if mean < self.measured_refresh.mul_f32(SAME_PACE) {
            self.measured_refresh = Duration::ZERO;
        }
        self.smooth_seconds = if 20 * late <= frames { self.smooth_seconds + seconds } else { 0.0 };
        if 3 * late <= 2 * frames {
            self.dropped_from = None;
            self.probation -= seconds;
            if self.smooth_seconds >= SECONDS_BEFORE_RISING {
                self.rise();
            }
        } else if self.quality != Quality::Low {
            self.lower(mean);
        } else if refresh.is_none() {
            self.suspect_display(mean);
        }
    }

    /// The window has another size or display, so a tier that was given up may do now.
    pub(crate) fn reconsider(&mut self) {
        self.given_up = None;
        self.probation = 0.0;
    }

    fn lower(&mut self, mean: Duration) {
        if std::mem::take(&mut self.probation) > 0.0 {
            self.given_up = Some(self.quality);
        }
        self.dropped_from.get_or_insert((self.quality, mean));
        self.quality = if self.quality == Quality::High { Quality::Medium } else { Quality::Low };
    }

    fn rise(&mut self) {
        let higher = if self.quality == Quality::Low { Quality::Medium } else { Quality::High };
        if self.quality < self.best && self.given_up != Some(higher) {
            self.quality = higher;
            self.smooth_seconds = 0.0;
            self.probation = PROBATION_SECONDS;
        }
    }

    /// If the lowest tier is no faster than the one that was left, the display sets the pace, as a phone's does when
    /// it saves power. Then the better tier costs nothing.
    fn suspect_display(&mut self, mean: Duration) {
        if let Some((quality, mean_before)) = self.dropped_from.take()
            && mean <= SLOWEST_DISPLAY
            && mean >= mean_before.mul_f32(SAME_PACE)
        {
            self.measured_refresh = mean;
            self.quality = quality;
        }
    }
}

#[cfg(test)]
mod tests {
    use Quality::{High, Low, Medium};

    use super::*;

    const SIXTY_HERTZ: Option<Duration> = Some(GOOD_PACE);

    /// Each tier that is used in so many seconds, if frames on high, medium and low take these milliseconds.
    fn tiers(
        auto: &mut AutoQuality,
        seconds: u64,
        costs: [u64; 3],
        refresh: Option<Duration>,
    ) -> Vec<Quality> {
        let (mut used, mut passed) = (vec![auto.quality], 0);
        while passed < 1000 * seconds {
            let cost = costs[[High, Medium, Low].iter().position(|tier| *tier == auto.quality).unwrap()];
            auto.observe_on_display(Duration::from_millis(cost), Duration::ZERO, refresh);
            used.push(auto.quality);
            passed += cost;
        }
        used.dedup();
        used
    }

    #[test]
    fn the_tier_comes_back_after_a_slow_spell() {
        let mut auto = AutoQuality::for_device(false);
        for _ in 0..2 {
            assert_eq!(tiers(&mut auto, 10, [50; 3], SIXTY_HERTZ), [High, Medium, Low]);
            assert_eq!(tiers(&mut auto, 300, [17; 3], SIXTY_HERTZ), [Low, Medium, High]);
        }
    }

    #[test]
    fn a_tier_that_fails_twice_is_given_up_until_the_window_changes() {
        let mut auto = AutoQuality::for_device(false);
        assert_eq!(tiers(&mut auto, 3600, [33, 17, 17], SIXTY_HERTZ), [High, Medium, High, Medium]);
        auto.reconsider();
        assert_eq!(tiers(&mut auto, 60, [17; 3], SIXTY_HERTZ), [Medium, High]);
    }

    #[test]
    fn a_software_driver_stays_on_low() {
        assert_eq!(tiers(&mut AutoQuality::for_device(true), 300, [17; 3], SIXTY_HERTZ), [Low]);
    }

    #[test]
    fn an_unknown_display_is_told_from_a_slow_device() {
        let on_unknown = |seconds, costs| tiers(&mut AutoQuality::for_device(false), seconds, costs, None);
        assert_eq!(on_unknown(600, [17; 3]), [High]);
        assert_eq!(on_unknown(600, [33; 3]), [High, Medium, Low, High], "a display of 30 Hz");
        assert_eq!(on_unknown(600, [50, 40, 33]), [High, Medium, Low], "a slow device");
        assert_eq!(on_unknown(600, [100; 3]), [High, Medium, Low], "no display is that slow");
    }

    #[test]
    fn a_measured_display_is_forgotten_when_frames_come_faster() {
        let mut auto = AutoQuality::for_device(false);
        tiers(&mut auto, 10, [33; 3], None);
        assert_eq!(tiers(&mut auto, 10, [17; 3], None), [High]);
        assert_eq!(tiers(&mut auto, 10, [33, 17, 17], None), [High, Medium]);
    }
}
