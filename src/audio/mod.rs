//! Plays sounds by name, through kira.

mod bank;
mod device;
mod limiter;
mod offline;
mod output;
mod score;
mod sequencer;
mod synth;
mod voice;
mod wave;

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::effect::reverb::ReverbBuilder;
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::sound::streaming::StreamingSoundData;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Tween};

pub use bank::Bank;
pub(crate) use device::output_device;
pub use offline::Offline;
pub use output::Output;
pub use score::Score;
pub(crate) use synth::Synth;

use sequencer::Sequencer;

const MUSIC_VOLUME: Decibels = Decibels(-7.0);
const MUSIC_FADE: Duration = Duration::from_millis(600);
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

/// Each from 0 to 1, as a slider shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

pub struct Mixer<B: Backend = DefaultBackend> {
    manager: AudioManager<B>,
    buses: Option<Buses>,
    /// It runs only while the device takes samples.
    clock: Option<ClockHandle>,
    volumes: Volumes,
    /// Oldest first.
    voices: Vec<(String, StaticSoundHandle)>,
    /// Its name, and how to stop it.
    music: Option<(String, Stop)>,
    /// The score that is playing, so that an edit to it is heard.
    score: Option<Arc<Score>>,
}

struct Buses {
    effects: TrackHandle,
    music: TrackHandle,
    /// Within `music`, for scores, which are synthesised dry.
    hall: TrackHandle,
}

impl Buses {
    fn new(manager: &mut AudioManager<impl Backend>) -> Option<Self> {
        let mut music = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let reverb = ReverbBuilder::new().feedback(0.84).damping(0.45).mix(0.04);
        let hall = music.add_sub_track(TrackBuilder::new().with_effect(reverb)).ok()?;
        Some(Self { effects: manager.add_sub_track(TrackBuilder::new()).ok()?, music, hall })
    }
}

type Stop = Box<dyn FnOnce(Tween) + Send>;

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
    fn with_backend(backend_settings: B::Settings) -> Result<Self, B::Error> {
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(limiter::Limiter::default()),
            internal_buffer_size: 128,
            backend_settings,
        };
        let mut manager = AudioManager::new(settings)?;
        let (buses, volumes) = (Buses::new(&mut manager), Volumes { music: 1.0, effects: 1.0 });
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(10.0)).ok();
        clock.iter_mut().for_each(ClockHandle::start);
        Ok(Self { manager, buses, clock, volumes, voices: Vec::new(), music: None, score: None })
    }

    fn played(&self) -> Option<ClockTime> {
        self.clock.as_ref().map(ClockHandle::time)
    }

    /// Music at 0 holds its place, and takes no processor time.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        let old = std::mem::replace(&mut self.volumes, volumes);
        let Some(Buses { effects, music, .. }) = self.buses.as_mut().filter(|_| old != volumes) else {
            return;
        };
        // Squared, which is nearer to how loud it seems.
        let level = |share: f32| Decibels((40.0 * share.log10()).max(Decibels::SILENCE.0));
        let tween = Tween { duration: Duration::from_millis(120), ..Tween::default() };
        effects.set_volume(level(volumes.effects), Tween::default());
        if volumes.music == 0.0 {
            music.pause(tween);
        } else {
            music.set_volume(level(volumes.music), tween);
            music.resume(tween);
        }
    }

    /// Loops this track, fading from the last. Asking for the one that is playing changes nothing.
    pub fn set_music(&mut self, bank: &Bank, track: Option<&str>) {
        let score = track.and_then(|name| bank.scores.get(name));
        let unedited = std::mem::replace(&mut self.score, score.cloned()).as_ref() == score;
        if unedited && self.music.as_ref().map(|(name, _)| name.as_str()) == track {
            return;
        }
        let fade = Tween { duration: MUSIC_FADE, ..Tween::default() };
        self.music.take().into_iter().for_each(|(_, stop)| stop(fade));
        let mut start = |name: &str| -> Option<Stop> {
            let Buses { music, hall, .. } = self.buses.as_mut()?;
            if let Some(bytes) = bank.tracks.get(name) {
                let stream = StreamingSoundData::from_cursor(Cursor::new(bytes.clone())).ok()?;
                let mut playing =
                    music.play(stream.loop_region(..).volume(MUSIC_VOLUME).fade_in_tween(fade)).ok()?;
                return Some(Box::new(move |fade| playing.stop(fade)));
            }
            if let Some(score) = bank.scores.get(name) {
                let sequencer = Sequencer::new(score.clone(), MUSIC_FADE.as_secs_f32());
                let stopping = hall.play(sequencer).ok()?;
                return Some(Box::new(move |_| stopping.store(true, Ordering::Relaxed)));
            }
            let sound = bank.sounds.get(name).filter(|sound| sound.num_frames() > 0)?;
            let mut playing =
                music.play(sound.loop_region(..).volume(MUSIC_VOLUME).fade_in_tween(fade)).ok()?;
            Some(Box::new(move |fade| playing.stop(fade)))
        };
        // One that will not start counts as playing, or it would be tried again in every frame.
        let music = track.map(|name| (name.to_owned(), start(name).unwrap_or_else(|| Box::new(drop))));
        self.music = music;
    }

    /// Starts a sound. With too many playing, the oldest makes way.
    pub fn play(&mut self, bank: &Bank, note: &Note) {
        let Some(sound) = bank.sounds.get(&note.sound).filter(|_| note.volume > 0.0) else { return };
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
        if let Some(Ok(voice)) = self.buses.as_mut().map(|buses| buses.effects.play(sound)) {
            self.voices.push((note.sound.clone(), voice));
        }
    }
}
