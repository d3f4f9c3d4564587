//! Plays a score, synthesising it as it goes, so that music costs no memory and no time to load.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::score::{Score, Step};
use super::voice::Voice;

const MAX_VOICES: usize = 48;
/// Samples between changes of pitch, filter and step.
const STRETCH: usize = 32;
const FEEDBACK: f32 = 0.42;
/// The echo's length in samples can be no more: four seconds at 96 kHz.
const MAX_ECHO: usize = 384_000;

pub(super) struct Sequencer {
    score: Arc<Score>,
    beat: f64,
    /// How many steps each part has begun.
    steps: Vec<u64>,
    voices: Vec<Voice>,
    echo: Vec<Frame>,
    echo_at: usize,
    /// From 0 to 1, and how many seconds it takes to cross.
    fade: f32,
    fade_seconds: f32,
    stopping: Arc<AtomicBool>,
}

impl Sequencer {
    pub fn new(score: Arc<Score>, fade_seconds: f32) -> Self {
        Self {
            beat: 0.0,
            steps: vec![0; score.parts.len()],
            voices: Vec::with_capacity(MAX_VOICES),
            echo: vec![Frame::ZERO; MAX_ECHO],
            echo_at: 0,
            fade: 0.0,
            fade_seconds,
            stopping: Arc::default(),
            score,
        }
    }

    fn start_due_notes(&mut self) {
        for (part, ((instrument, steps), begun)) in self.score.parts.iter().zip(&mut self.steps).enumerate() {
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
                        // The newer half may only be starting to swell.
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

    fn render(&mut self, out: &mut [Frame], sample: f32) {
        self.start_due_notes();
        self.beat += out.len() as f64 * f64::from(sample * self.score.tempo / 60.0);
        let mut sent = [0.0; STRETCH];
        out.fill(Frame::ZERO);
        self.voices.retain_mut(|voice| {
            let (instrument, mut own) = (&self.score.parts[voice.part].0, [Frame::ZERO; STRETCH]);
            let sounding = voice.add_to(&mut own[..out.len()], instrument, sample);
            for ((out, sent), own) in out.iter_mut().zip(&mut sent).zip(own) {
                *out += own;
                *sent += instrument.echo * (own.left + own.right) / 2.0;
            }
            sounding
        });

        let length = ((self.score.echo_beats * 60.0 / self.score.tempo / sample) as usize).clamp(1, MAX_ECHO);
        let fading =
            sample / self.fade_seconds * if self.stopping.load(Ordering::Relaxed) { -1.0 } else { 1.0 };
        for (out, sent) in out.iter_mut().zip(sent) {
            self.echo_at = (self.echo_at + 1) % length;
            // It crosses from side to side. The tiny offset keeps a dying echo from turning denormal, which is slow.
            let heard = self.echo[self.echo_at];
            self.echo[self.echo_at] = Frame::new(sent + FEEDBACK * heard.right + 1e-12, 0.75 * heard.left);
            self.fade = (self.fade + fading).clamp(0.0, 1.0);
            *out = (*out + heard) * (self.score.volume * self.fade);
        }
    }
}

impl Sound for Sequencer {
    fn process(&mut self, out: &mut [Frame], sample: f64, _: &Info) {
        out.chunks_mut(STRETCH).for_each(|stretch| self.render(stretch, sample as f32));
    }

    fn finished(&self) -> bool {
        self.fade == 0.0 && self.stopping.load(Ordering::Relaxed)
    }
}

impl SoundData for Sequencer {
    type Error = Infallible;
    /// Set it, and the music fades out.
    type Handle = Arc<AtomicBool>;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Self::Handle), Infallible> {
        let stopping = self.stopping.clone();
        Ok((Box::new(self), stopping))
    }
}
