//! Sounds made ready before the game, so that nothing is decoded or synthesised during it.

use std::collections::HashMap;
use std::error::Error;
use std::io::Cursor;
use std::sync::Arc;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::StreamingSoundData;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

use super::{Composition, Synth};

/// Five minutes at 48 kHz, which is 115 MB.
const MAX_FRAMES: usize = 5 * 60 * 48_000;
const TOO_LONG: &str =
    "all packs' sounds together can last five minutes; put long ones in assets/music, which is streamed";

#[derive(Default)]
pub struct Bank {
    pub(super) sounds: HashMap<String, StaticSoundData>,
    /// Music files stay encoded, and are decoded as they play.
    pub(super) music_files: HashMap<String, Arc<[u8]>>,
    pub(super) compositions: HashMap<String, Arc<Composition>>,
    /// What each synthesised sound was made from.
    synths: HashMap<String, Synth>,
    /// How much of [`MAX_FRAMES`] the sounds have used.
    frames: usize,
}

impl Bank {
    /// Renders a synthesised sound, or reuses it from the `earlier` bank if it has not changed.
    pub(crate) fn add_synth(
        &mut self,
        name: &str,
        synth: &Synth,
        earlier: Option<&Self>,
    ) -> Result<(), String> {
        let frames = self.frames + synth.cost();
        if frames > MAX_FRAMES {
            return Err(TOO_LONG.to_owned());
        }
        self.frames = frames;
        let known = earlier
            .filter(|earlier| earlier.synths.get(name) == Some(synth))
            .and_then(|earlier| earlier.sounds.get(name));
        self.sounds.insert(name.to_owned(), known.cloned().unwrap_or_else(|| synth.render()));
        self.synths.insert(name.to_owned(), synth.clone());
        Ok(())
    }

    pub fn add_score(&mut self, name: &str, composition: Arc<Composition>) {
        self.compositions.insert(name.to_owned(), composition);
    }

    /// The length of a sound, or of one pass through a composition.
    pub fn seconds(&self, name: &str) -> Option<f32> {
        let of_sound = || Some(self.sounds.get(name)?.duration().as_secs_f32());
        self.compositions.get(name).map(|composition| composition.seconds()).or_else(of_sound)
    }

    pub(crate) fn add_sound(&mut self, name: &str, bytes: Arc<[u8]>) -> Result<(), String> {
        let sound = decode(bytes, MAX_FRAMES - self.frames).map_err(unplayable)?.ok_or(TOO_LONG)?;
        self.frames += sound.frames.len();
        self.synths.remove(name);
        self.sounds.insert(name.to_owned(), sound);
        Ok(())
    }

    pub(crate) fn add_music_file(&mut self, name: &str, bytes: Arc<[u8]>) -> Result<(), String> {
        let stream = StreamingSoundData::from_cursor(Cursor::new(bytes.clone()))
            .map_err(|error| unplayable(error.into()))?;
        if stream.num_frames() == 0 {
            return Err("it is empty".to_owned());
        }
        // Decode the first second or so, to find a broken file before it is played.
        decode(bytes.clone(), 48_000).map_err(unplayable)?;
        self.music_files.insert(name.to_owned(), bytes);
        Ok(())
    }
}

fn unplayable(error: Box<dyn Error>) -> String {
    format!("this is not a WAV or Ogg Vorbis sound that can be played: {error}")
}

/// Decodes a sound, or returns `None` if it is longer than `max_frames`. kira's own loader has no limit, and
/// a small Ogg file can hold hours of silence.
fn decode(bytes: Arc<[u8]>, max_frames: usize) -> Result<Option<StaticSoundData>, Box<dyn Error>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = symphonia::default::get_probe().probe(
        &Default::default(),
        stream,
        Default::default(),
        Default::default(),
    )?;
    let track = reader.default_track(TrackType::Audio).ok_or("it has no sound in it")?;
    let (id, Some(CodecParameters::Audio(parameters))) = (track.id, &track.codec_params) else {
        return Err("it has no sound in it".into());
    };
    let sample_rate = parameters
        .sample_rate
        .filter(|rate| (1_000..=384_000).contains(rate))
        .ok_or("its sample rate is impossible")?;
    let mut decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;

    let (mut frames, mut samples) = (Vec::new(), Vec::<f32>::new());
    while let Some(packet) = reader.next_packet()? {
        if packet.track_id == id {
            let decoded = decoder.decode(&packet)?;
            decoded.copy_to_vec_interleaved(&mut samples);
            let channels = decoded.num_planes().max(1);
            let level = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
            frames.extend(
                samples
                    .chunks_exact(channels)
                    .map(|frame| Frame::new(level(frame[0]), level(frame[1.min(channels - 1)]))),
            );
        }
        if frames.len() > max_frames {
            return Ok(None);
        }
    }
    Ok(Some(StaticSoundData {
        sample_rate,
        frames: frames.into(),
        settings: Default::default(),
        slice: None,
    }))
}
