//! Makes a sound from a few tones, each a wave that swells and dies away.

use std::f32::consts::TAU;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use serde::Deserialize;

use super::wave::{Oscillator, Wave};

const SAMPLE_RATE: f32 = 48_000.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Synth {
    pub tones: Vec<Tone>,
    volume: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Tone {
    wave: Wave,
    pitch: f32,
    slide_to: Option<f32>,
    start: f32,
    length: f32,
    attack: f32,
    volume: f32,
}

impl Synth {
    pub(crate) const MAX_TONES: usize = 64;

    /// What it counts for in a pack's limit, in samples. That is its length, unless so many tones sound at once that
    /// rendering it would be slow.
    pub(super) fn cost(&self) -> usize {
        const FREE_TONES_AT_ONCE: usize = 8;
        let all_tones: usize = self.tones.iter().map(|tone| samples(tone.length)).sum();
        self.length().max(all_tones / FREE_TONES_AT_ONCE)
    }

    fn length(&self) -> usize {
        self.tones.iter().map(|tone| samples(tone.start) + samples(tone.length)).max().unwrap_or(0)
    }

    pub(super) fn render(&self) -> StaticSoundData {
        let mut mix = vec![0.0; self.length()];
        for tone in &self.tones {
            tone.add_to(&mut mix[samples(tone.start)..][..samples(tone.length)]);
        }
        let gain = self.volume / mix.iter().fold(1e-6, |peak: f32, sample| peak.max(sample.abs()));
        let frames = mix.into_iter().map(|sample| Frame::from_mono(sample * gain)).collect();
        StaticSoundData { sample_rate: SAMPLE_RATE as u32, frames, settings: Default::default(), slice: None }
    }
}

impl Tone {
    fn add_to(&self, mix: &mut [f32]) {
        let count = mix.len() as f32;
        let slide = (self.slide_to.unwrap_or(self.pitch) / self.pitch).powf(1.0 / count);
        // In cycles a sample.
        let mut step = self.pitch / SAMPLE_RATE;
        let (mut oscillator, mut smoothed) = (Oscillator { phase: 0.0, noise: self.pitch.to_bits() }, 0.0);
        for (index, out) in mix.iter_mut().enumerate() {
            let mut value = oscillator.next(self.wave, step, 0.0);
            if self.wave == Wave::Noise {
                smoothed += (value - smoothed) * (step * TAU).min(1.0);
                value = 2.0 * smoothed;
            }
            let swell = (index as f32 / (self.attack * SAMPLE_RATE + 1.0)).min(1.0);
            *out += value * self.volume * swell * (1.0 - index as f32 / count).powi(3);
            step *= slide;
        }
    }
}

fn samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}
