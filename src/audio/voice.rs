//! One sounding note of a track: two oscillators, a filter and an envelope.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use kira::Frame;

use super::score::Instrument;
use super::wave::{Oscillator, Wave};

/// Seconds in which a drum's pitch falls.
const DROP_SECONDS: f32 = 0.028;
const INAUDIBLE: f32 = 1e-3;

#[derive(Clone, Copy, Default)]
pub(super) struct Voice {
    pub part: usize,
    /// Seconds since the note began, and when it ended.
    age: f32,
    ended: Option<f32>,
    pitch: f32,
    strength: f32,
    level: f32,
    sides: [Side; 2],
    modulator: Oscillator,
}

#[derive(Clone, Copy, Default)]
struct Side {
    oscillator: Oscillator,
    /// The low-pass filter's two integrators, and the high-pass filter's one.
    band: f32,
    low: f32,
    rumble: f32,
}

impl Voice {
    /// `pitch` is in semitones from A4, and `seed` starts its noise.
    pub fn new(part: usize, pitch: f32, strength: f32, seed: u32) -> Self {
        let side = Side { oscillator: Oscillator { phase: 0.0, noise: seed }, ..Side::default() };
        Self { part, pitch, strength, sides: [side; 2], ..Self::default() }
    }

    pub fn release(&mut self) {
        self.ended.get_or_insert(self.age);
    }

    pub fn level(&self) -> f32 {
        self.level
    }

    /// Adds a short stretch to `out`, with its pitch and filter held still. False once it has died away.
    pub fn add_to(&mut self, out: &mut [Frame], instrument: &Instrument, sample: f32) -> bool {
        let &Instrument { wave, attack, decay, sustain, release, detune, .. } = instrument;
        self.age += sample * out.len() as f32;
        let sinking = (-3.0 * (self.age - attack).max(0.0) / decay).exp();
        let dying = self.ended.map_or(1.0, |ended| (-5.0 * (self.age - ended) / release).exp());
        let level = (self.age / attack).min(1.0) * (sustain + (1.0 - sustain) * sinking) * dying;
        let (from, ramp) = (self.level, (level - self.level) / out.len() as f32);
        self.level = level;

        let pitch = self.pitch + instrument.transpose + instrument.drop * (-self.age / DROP_SECONDS).exp();
        let step = (440.0 * (pitch / 12.0).exp2() * sample).min(0.45);
        let spread = (detune / 2400.0).exp2();
        // A state-variable filter, in the trapezoidal form that stays stable as its cutoff moves.
        let gain = (PI * (instrument.cutoff * (instrument.bloom * sinking).exp2() * sample).min(0.45)).tan();
        let damped = 1.0 / (1.0 + gain * (gain + 1.5 - 1.3 * instrument.resonance));
        let low_cut = 1.0 - (-TAU * instrument.low_cut * sample).exp();
        let depth = if wave == Wave::Sine { instrument.fm * sinking } else { 0.0 };
        let (right, left) = (FRAC_PI_4 * (1.0 + instrument.pan)).sin_cos();
        let volume = instrument.volume * self.strength;

        for (index, out) in out.iter_mut().enumerate() {
            let bend = match depth > INAUDIBLE {
                true => depth * self.modulator.next(Wave::Sine, step * instrument.fm_ratio, 0.0),
                false => 0.0,
            };
            let next = |side: &mut Side, step| {
                let band = damped * (side.band + gain * (side.oscillator.next(wave, step, bend) - side.low));
                let low = side.low + gain * band;
                (side.band, side.low) = (2.0 * band - side.band, 2.0 * low - side.low);
                side.rumble += (low - side.rumble) * low_cut;
                low - side.rumble
            };
            let first = next(&mut self.sides[0], step / spread);
            let second = if detune > 0.0 { next(&mut self.sides[1], step * spread) } else { first };
            // Each side has some of both, so that they beat in either ear.
            let blended =
                Frame::new((0.75 * first + 0.25 * second) * left, (0.25 * first + 0.75 * second) * right);
            *out += blended * (volume * (from + ramp * index as f32));
        }
        level > INAUDIBLE || (self.age < attack && dying > INAUDIBLE)
    }
}
