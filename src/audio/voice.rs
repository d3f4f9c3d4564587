//! One sounding note of a track: two oscillators, a filter and an envelope.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use kira::Frame;

use super::composition::Instrument;
use super::wave::{Oscillator, Wave};

/// Seconds in which a drum's pitch falls.
const DROP_SECONDS: f32 = 0.028;
const INAUDIBLE: f32 = 1e-3;

#[derive(Clone, Copy, Default)]
pub(super) struct Voice {
    pub part: usize,
    /// Seconds since the note began.
    age: f32,
    /// Its age when it was released, if it has been.
    released_at: Option<f32>,
    pitch: f32,
    strength: f32,
    level: f32,
    oscillators: [FilteredOscillator; 2],
    modulator: Oscillator,
}

/// One of a voice's two detuned oscillators, with its filters.
#[derive(Clone, Copy, Default)]
struct FilteredOscillator {
    oscillator: Oscillator,
    /// `band` and `low` are the low-pass filter's two integrators.
    band: f32,
    low: f32,
    /// The high-pass filter's integrator, which holds the low frequencies to take out.
    below_cut: f32,
}

impl Voice {
    /// `pitch` is in semitones from A4, and `seed` starts its noise.
    pub fn new(part: usize, pitch: f32, strength: f32, seed: u32) -> Self {
        let filtered = FilteredOscillator {
            oscillator: Oscillator { phase: 0.0, noise: seed },
            ..FilteredOscillator::default()
        };
        Self { part, pitch, strength, oscillators: [filtered; 2], ..Self::default() }
    }

    pub fn release(&mut self) {
        self.released_at.get_or_insert(self.age);
    }

    pub fn level(&self) -> f32 {
        self.level
    }

    /// Adds a short block of samples to `out`, during which the pitch and the filter do not change. Returns
    /// false once the note has died away.
    pub fn add_to(&mut self, out: &mut [Frame], instrument: &Instrument, sample_seconds: f32) -> bool {
        let &Instrument { wave, attack, decay, sustain, release, detune, .. } = instrument;
        self.age += sample_seconds * out.len() as f32;
        let decay_gain = (-3.0 * (self.age - attack).max(0.0) / decay).exp();
        let release_gain =
            self.released_at.map_or(1.0, |released_at| (-5.0 * (self.age - released_at) / release).exp());
        let level = (self.age / attack).min(1.0) * (sustain + (1.0 - sustain) * decay_gain) * release_gain;
        let (from, ramp) = (self.level, (level - self.level) / out.len() as f32);
        self.level = level;

        let pitch = self.pitch + instrument.transpose + instrument.drop * (-self.age / DROP_SECONDS).exp();
        let step = (440.0 * (pitch / 12.0).exp2() * sample_seconds).min(0.45);
        let spread = (detune / 2400.0).exp2();
        // A state-variable filter, in the trapezoidal form that stays stable as its cutoff moves.
        let cutoff = instrument.cutoff * (instrument.bloom * decay_gain).exp2();
        let gain = (PI * (cutoff * sample_seconds).min(0.45)).tan();
        let damped = 1.0 / (1.0 + gain * (gain + 1.5 - 1.3 * instrument.resonance));
        let low_cut = 1.0 - (-TAU * instrument.low_cut * sample_seconds).exp();
        let depth = if wave == Wave::Sine { instrument.fm * decay_gain } else { 0.0 };
        let (right, left) = (FRAC_PI_4 * (1.0 + instrument.pan)).sin_cos();
        let volume = instrument.volume * self.strength;

        for (index, out) in out.iter_mut().enumerate() {
            let phase_shift = if depth > INAUDIBLE {
                depth * self.modulator.next(Wave::Sine, step * instrument.fm_ratio, 0.0)
            } else {
                0.0
            };
            let next = |filtered: &mut FilteredOscillator, step| {
                let input = filtered.oscillator.next(wave, step, phase_shift);
                let band = damped * (filtered.band + gain * (input - filtered.low));
                let low = filtered.low + gain * band;
                (filtered.band, filtered.low) = (2.0 * band - filtered.band, 2.0 * low - filtered.low);
                filtered.below_cut += (low - filtered.below_cut) * low_cut;
                low - filtered.below_cut
            };
            let first = next(&mut self.oscillators[0], step / spread);
            let second = if detune > 0.0 { next(&mut self.oscillators[1], step * spread) } else { first };
            // Each channel has some of both oscillators, so that they beat in either ear.
            let blended =
                Frame::new((0.75 * first + 0.25 * second) * left, (0.25 * first + 0.75 * second) * right);
            *out += blended * (volume * (from + ramp * index as f32));
        }
        level > INAUDIBLE || (self.age < attack && release_gain > INAUDIBLE)
    }
}
