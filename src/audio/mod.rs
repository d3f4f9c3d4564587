//! Plays sounds by name, through kira.

mod limiter;
mod synth;

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;

use kira::backend::Backend;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Tween};

pub use synth::Synth;

/// The extensions of the sound files that can be played.
pub const SOUND_FORMATS: [&str; 2] = ["wav", "ogg"];

const MAX_VOICES: usize = 16;
const MAX_VOICES_PER_SOUND: usize = 3;

/// One sound to start now.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub sound: String,
    /// From -1, left, to 1.
    pub pan: f32,
    /// In semitones.
    pub pitch: f32,
    /// From 0 to 1.
    pub volume: f32,
}

/// Sounds ready to play. They are decoded before the game, never during it.
#[derive(Default)]
pub struct Bank(HashMap<String, StaticSoundData>);

impl Bank {
    pub fn add_synth(&mut self, name: &str, synth: &Synth) {
        self.0.insert(name.to_owned(), synth.render());
    }

    pub fn add_file(&mut self, name: &str, bytes: Arc<[u8]>) -> Result<(), String> {
        let sound = StaticSoundData::from_cursor(Cursor::new(bytes));
        let sound = sound
            .map_err(|error| format!("this is not a WAV or Ogg Vorbis sound that can be played: {error}"))?;
        self.0.insert(name.to_owned(), sound);
        Ok(())
    }
}

pub struct Mixer<B: Backend = DefaultBackend> {
    manager: AudioManager<B>,
    /// Oldest first.
    voices: Vec<(String, StaticSoundHandle)>,
}

impl Mixer {
    /// Opens the default sound device, or says why it cannot.
    pub fn open() -> Result<Self, String> {
        // Without this, ALSA prints a dozen lines of its own when there is no device.
        #[cfg(target_os = "linux")]
        let _swallowed = alsa::Output::local_error_handler();
        Self::with_backend(Default::default()).map_err(|error| error.to_string())
    }
}

impl<B: Backend> Mixer<B> {
    pub fn with_backend(backend_settings: B::Settings) -> Result<Self, B::Error> {
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(limiter::Limiter::default()),
            internal_buffer_size: 128,
            backend_settings,
        };
        Ok(Self { manager: AudioManager::new(settings)?, voices: Vec::new() })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// Starts a sound. With too many playing, the oldest makes way.
    pub fn play(&mut self, bank: &Bank, note: &Note) {
        let Some(sound) = bank.0.get(&note.sound).filter(|_| note.volume > 0.0) else { return };
        self.voices.retain(|(_, voice)| voice.state() != PlaybackState::Stopped);
        let mut same = self
            .voices
            .iter()
            .enumerate()
            .filter(|(_, (name, _))| *name == note.sound)
            .map(|(index, _)| index);
        let crowded = same.next().filter(|_| 1 + same.count() >= MAX_VOICES_PER_SOUND);
        if let Some(oldest) = crowded.or((self.voices.len() >= MAX_VOICES).then_some(0)) {
            self.voices.remove(oldest).1.stop(Tween::default());
        }
        let sound = sound
            .volume(Decibels(20.0 * note.volume.log10()))
            .playback_rate(f64::from(note.pitch / 12.0).exp2())
            .panning(note.pan.clamp(-1.0, 1.0));
        // It fails only when kira's own queue is full, and then one sound less is right.
        if let Ok(voice) = self.manager.play(sound) {
            self.voices.push((note.sound.clone(), voice));
        }
    }
}
