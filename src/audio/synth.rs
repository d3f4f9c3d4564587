//! Makes a sound from a few tones, each a wave that swells and dies away.

use std::f32::consts::TAU;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use serde::Deserialize;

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

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

impl Synth {
    pub const MAX_TONES: usize = 64;

    /// In samples: its length, or all its tones' together if that is more.
    pub(super) fn work(&self) -> usize {
        self.length().max(self.tones.iter().map(|tone| samples(tone.length)).sum())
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
        let (mut phase, mut smoothed, mut noise) = (0.0f32, 0.0, self.pitch.to_bits());
        for (index, out) in mix.iter_mut().enumerate() {
            let value = match self.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 4.0 * ((phase + 0.75).fract() - 0.5).abs() - 1.0,
                Wave::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
                Wave::Saw => saw(phase, step),
                Wave::Noise => {
                    noise = noise.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
                    smoothed += (noise as i32 as f32 / i32::MAX as f32 - smoothed) * (step * TAU).min(1.0);
                    2.0 * smoothed
                }
            };
            let swell = (index as f32 / (self.attack * SAMPLE_RATE + 1.0)).min(1.0);
            *out += value * self.volume * swell * (1.0 - index as f32 / count).powi(3);
            phase = (phase + step).fract();
            step *= slide;
        }
    }
}

/// A sawtooth whose jump is rounded over one sample each side, which keeps it from aliasing.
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

fn samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}
