//! Plays a composition, synthesising it as it goes, so that music costs no memory and no time to load.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::composition::{Composition, Step};
use super::fade::Fade;
use super::voice::Voice;

const MAX_VOICES: usize = 48;
/// Samples between changes of pitch, filter and step.
const BLOCK_SAMPLES: usize = 32;
const ECHO_FEEDBACK: f32 = 0.42;
/// The longest echo in samples, which is four seconds at 96 kHz.
const MAX_ECHO_SAMPLES: usize = 384_000;

pub(super) struct Sequencer {
    composition: Arc<Composition>,
    beat: f64,
    /// How many steps each part has begun.
    steps: Vec<u64>,
    voices: Vec<Voice>,
    echo: Vec<Frame>,
    echo_position: usize,
    fade: Fade,
}

impl Sequencer {
    pub fn new(composition: Arc<Composition>, fade_seconds: f32) -> Self {
        Self {
            beat: 0.0,
            steps: vec![0; composition.parts.len()],
            voices: Vec::with_capacity(MAX_VOICES),
            echo: vec![Frame::ZERO; MAX_ECHO_SAMPLES],
            echo_position: 0,
            fade: Fade::new(fade_seconds),
            composition,
        }
    }

    fn start_due_notes(&mut self) {
        for (part, ((instrument, steps), begun)) in
            self.composition.parts.iter().zip(&mut self.steps).enumerate()
        {
            while *begun as f64 * f64::from(instrument.step) <= self.beat {
                let step = &steps[(*begun % steps.len() as u64) as usize];
                *begun += 1;
                if *step != Step::Hold {
                    self.voices.iter_mut().filter(|voice| voice.part == part).for_each(Voice::release);
                }
                let Step::Play { pitches, strength } = step else { continue };
                for &pitch in pitches {
                    if self.voices.len() == MAX_VOICES {
                        let by_level = |&a: &usize, &b: &usize| {
                            self.voices[a].level().total_cmp(&self.voices[b].level())
                        };
                        // Drop the quietest of the older half. A newer voice may be quiet only because it has
                        // just begun.
                        self.voices.remove((0..MAX_VOICES / 2).min_by(by_level).unwrap_or(0));
                    }
                    self.voices.push(Voice::new(
                        part,
                        pitch,
                        *strength,
                        (*begun as u32).wrapping_mul(0x9e37_79b9),
                    ));
                }
            }
        }
    }

    fn render(&mut self, out: &mut [Frame], sample_seconds: f32) {
        self.start_due_notes();
        self.beat += out.len() as f64 * f64::from(sample_seconds * self.composition.tempo / 60.0);
        let mut echo_input = [0.0; BLOCK_SAMPLES];
        out.fill(Frame::ZERO);
        self.voices.retain_mut(|voice| {
            let instrument = &self.composition.parts[voice.part].0;
            let mut voice_out = [Frame::ZERO; BLOCK_SAMPLES];
            let sounding = voice.add_to(&mut voice_out[..out.len()], instrument, sample_seconds);
            for ((out, echo_input), voice_out) in out.iter_mut().zip(&mut echo_input).zip(voice_out) {
                *out += voice_out;
                *echo_input += instrument.echo * (voice_out.left + voice_out.right) / 2.0;
            }
            sounding
        });

        let echo_seconds = self.composition.echo_beats * 60.0 / self.composition.tempo;
        let length = ((echo_seconds / sample_seconds) as usize).clamp(1, MAX_ECHO_SAMPLES);
        for ((out, echo_input), fade) in out.iter_mut().zip(echo_input).zip(self.fade.gains(sample_seconds)) {
            self.echo_position = (self.echo_position + 1) % length;
            // The echo bounces between left and right. The tiny offset keeps a dying echo from turning
            // denormal, which is slow.
            let delayed = self.echo[self.echo_position];
            self.echo[self.echo_position] =
                Frame::new(echo_input + ECHO_FEEDBACK * delayed.right + 1e-12, 0.75 * delayed.left);
            *out = (*out + delayed) * (self.composition.volume * fade);
        }
    }
}

impl Sound for Sequencer {
    fn process(&mut self, out: &mut [Frame], sample_seconds: f64, _: &Info) {
        out.chunks_mut(BLOCK_SAMPLES).for_each(|block| self.render(block, sample_seconds as f32));
    }

    fn finished(&self) -> bool {
        self.fade.has_faded_out()
    }
}

impl SoundData for Sequencer {
    type Error = Infallible;
    /// Setting this flag makes the music fade out.
    type Handle = Arc<AtomicBool>;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Self::Handle), Infallible> {
        let stopping = self.fade.stopping.clone();
        Ok((Box::new(self), stopping))
    }
}
