//! The waves that sounds and music are made of.

use std::f32::consts::TAU;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Oscillator {
    /// From 0 to 1.
    pub phase: f32,
    /// The state of the random generator that makes noise.
    pub noise: u32,
}

impl Oscillator {
    /// The next sample. `step` is in cycles a sample, and `phase_shift` is in radians and applies only to a
    /// sine.
    #[inline]
    pub fn next(&mut self, wave: Wave, step: f32, phase_shift: f32) -> f32 {
        let phase = self.phase;
        self.phase = wrapped(phase + step);
        match wave {
            Wave::Sine => (phase * TAU + phase_shift).sin(),
            Wave::Triangle => 4.0 * (wrapped(phase + 0.75) - 0.5).abs() - 1.0,
            Wave::Square => saw(phase, step) - saw(wrapped(phase + 0.5), step),
            Wave::Saw => saw(phase, step),
            Wave::Noise => {
                self.noise = self.noise.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
                self.noise as i32 as f32 / i32::MAX as f32
            }
        }
    }
}

#[inline]
fn wrapped(phase: f32) -> f32 {
    phase - phase as u32 as f32
}

/// A sawtooth whose jump is rounded over one sample each side, which keeps it from aliasing.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}
