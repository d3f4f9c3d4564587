//! The mixer, which starts sounds, loops music and sets their volumes.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::effect::reverb::ReverbBuilder;
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Tween};

use super::limiter::Limiter;
use super::music_stream::MusicStream;
use super::sequencer::Sequencer;
use super::{Bank, Composition};

const MUSIC_VOLUME: Decibels = Decibels(-7.0);
const MUSIC_FADE: Duration = Duration::from_millis(600);
const MAX_VOICES: usize = 16;
const MAX_VOICES_PER_SOUND: usize = 3;

/// One sound to start now.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub sound: String,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// In semitones.
    pub pitch: f32,
    /// From 0 to 1.
    pub volume: f32,
}

/// Each volume is from 0 to 1, as its slider shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

pub struct Mixer<B: Backend = DefaultBackend> {
    pub(super) manager: AudioManager<B>,
    buses: Option<Buses>,
    /// This clock runs only while the device takes samples.
    clock: Option<ClockHandle>,
    volumes: Volumes,
    /// The sounds that are playing and their names, oldest first.
    voices: Vec<(String, StaticSoundHandle)>,
    /// The name of the music that is playing, and a function that stops it.
    music: Option<(String, StopMusic)>,
    /// The composition that is playing. It is kept so that an edit to it restarts the music.
    composition: Option<Arc<Composition>>,
}

struct Buses {
    effects: TrackHandle,
    music: TrackHandle,
    /// A bus within `music` that adds reverb to compositions, which are synthesised without any.
    with_reverb: TrackHandle,
}

impl Buses {
    fn new(manager: &mut AudioManager<impl Backend>) -> Option<Self> {
        let mut music = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let reverb = ReverbBuilder::new().feedback(0.84).damping(0.45).mix(0.04);
        let with_reverb = music.add_sub_track(TrackBuilder::new().with_effect(reverb)).ok()?;
        Some(Self { effects: manager.add_sub_track(TrackBuilder::new()).ok()?, music, with_reverb })
    }
}

type StopMusic = Box<dyn FnOnce(Tween) + Send>;

impl Mixer {
    /// Opens the default sound device, or says why it cannot.
    pub fn open() -> Result<Self, String> {
        // Without this, ALSA prints a dozen lines of its own when there is no device.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        Self::with_backend(Default::default()).map_err(|error| error.to_string())
    }
}

impl<B: Backend> Mixer<B> {
    pub(super) fn with_backend(backend_settings: B::Settings) -> Result<Self, B::Error> {
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(Limiter::default()),
            internal_buffer_size: 128,
            backend_settings,
        };
        let mut manager = AudioManager::new(settings)?;
        let buses = Buses::new(&mut manager);
        let volumes = Volumes { music: 1.0, effects: 1.0 };
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(10.0)).ok();
        if let Some(clock) = &mut clock {
            clock.start();
        }
        Ok(Self { manager, buses, clock, volumes, voices: Vec::new(), music: None, composition: None })
    }

    /// How much the device has played so far.
    pub(super) fn played(&self) -> Option<ClockTime> {
        self.clock.as_ref().map(ClockHandle::time)
    }

    /// Music at volume 0 is paused, so it keeps its place and takes no processor time.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        let old = std::mem::replace(&mut self.volumes, volumes);
        let Some(Buses { effects, music, .. }) = self.buses.as_mut().filter(|_| old != volumes) else {
            return;
        };
        // The amplitude is the square of the slider's value, which is nearer to how loud it seems.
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

    /// Loops this track, and fades from the one before. Asking for the one that is playing changes nothing.
    pub fn set_music(&mut self, bank: &Bank, track: Option<&str>) {
        let composition = track.and_then(|name| bank.compositions.get(name));
        let unedited = std::mem::replace(&mut self.composition, composition.cloned()).as_ref() == composition;
        if unedited && self.music.as_ref().map(|(name, _)| name.as_str()) == track {
            return;
        }
        let fade = Tween { duration: MUSIC_FADE, ..Tween::default() };
        if let Some((_, stop)) = self.music.take() {
            stop(fade);
        }
        let mut start = |name: &str| -> Option<StopMusic> {
            let Buses { music, with_reverb, .. } = self.buses.as_mut()?;
            if let Some(file) = bank.music_files.get(name) {
                let stream = MusicStream::new(file, MUSIC_VOLUME.as_amplitude(), MUSIC_FADE.as_secs_f32());
                let stopping = music.play(stream.ok()?).ok()?;
                return Some(Box::new(move |_| stopping.store(true, Ordering::Relaxed)));
            }
            if let Some(composition) = bank.compositions.get(name) {
                let sequencer = Sequencer::new(composition.clone(), MUSIC_FADE.as_secs_f32());
                let stopping = with_reverb.play(sequencer).ok()?;
                return Some(Box::new(move |_| stopping.store(true, Ordering::Relaxed)));
            }
            let sound = bank.sounds.get(name).filter(|sound| sound.num_frames() > 0)?;
            let mut playing =
                music.play(sound.loop_region(..).volume(MUSIC_VOLUME).fade_in_tween(fade)).ok()?;
            Some(Box::new(move |fade| playing.stop(fade)))
        };
        // A track that will not start counts as playing, or it would be tried again in every frame.
        let music = track.map(|name| (name.to_owned(), start(name).unwrap_or_else(|| Box::new(drop))));
        self.music = music;
    }

    /// Starts a sound. If too many are playing, the oldest is stopped.
    pub fn play(&mut self, bank: &Bank, note: &Note) {
        let Some(sound) = bank.sounds.get(&note.sound).filter(|_| note.volume > 0.0) else { return };
        self.voices.retain(|(_, voice)| voice.state() != PlaybackState::Stopped);
        let mut same = self
            .voices
            .iter()
            .enumerate()
            .filter(|(_, (name, _))| *name == note.sound)
            .map(|(index, _)| index);
        let oldest_of_same = same.next().filter(|_| 1 + same.count() >= MAX_VOICES_PER_SOUND);
        let oldest_of_all = (self.voices.len() >= MAX_VOICES).then_some(0);
        if let Some(oldest) = oldest_of_same.or(oldest_of_all) {
            self.voices.remove(oldest).1.stop(Tween::default());
        }
        let sound = sound
            .volume(Decibels(20.0 * note.volume.log10()))
            .playback_rate(f64::from(note.pitch / 12.0).exp2())
            .panning(note.pan.clamp(-1.0, 1.0));
        // Playing fails only when kira's own queue is full, and then it is right to drop the sound.
        if let Some(Ok(voice)) = self.buses.as_mut().map(|buses| buses.effects.play(sound)) {
            self.voices.push((note.sound.clone(), voice));
        }
    }
}
