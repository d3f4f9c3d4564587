//! Decodes WAV and Ogg Vorbis files, whole or as they play.
//!
//! kira's own loaders have no limit on length, and refuse more than two channels only once a track is playing.

use std::io::Cursor;
use std::sync::Arc;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::units::Timestamp;

use super::wav_header;

/// A sound that is kept in memory is reduced to at most this many frames a second.
pub(super) const HIGHEST_KEPT_RATE: u32 = 48_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SoundError {
    #[error("this is not a WAV or Ogg Vorbis sound that can be played: {0}")]
    Undecodable(#[from] symphonia::core::errors::Error),
    #[error("this is not a WAV or Ogg Vorbis sound that can be played: {0}")]
    Unplayable(&'static str),
    #[error("this WAV is compressed with {0}; save it as a PCM WAV, or as Ogg Vorbis (.ogg)")]
    Compressed(&'static str),
    #[error("it is empty")]
    Empty,
    #[error("{0}; put long ones in assets/music, which is streamed")]
    TooLong(&'static str),
}

/// A file's bytes, with its header corrected.
#[derive(Clone)]
pub(super) struct SoundFile(Arc<[u8]>);

impl SoundFile {
    pub fn new(bytes: Arc<[u8]>) -> Result<Self, SoundError> {
        match wav_header::compression(&bytes) {
            Some(codec) => Err(SoundError::Compressed(codec)),
            None if bytes.starts_with(b"RIFX") => {
                Err(SoundError::Unplayable("it is big-endian (RIFX); save it as an ordinary PCM WAV"))
            }
            None => Ok(Self(wav_header::with_true_lengths(bytes))),
        }
    }

    pub fn open(&self) -> Result<SoundReader, SoundError> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(self.0.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let reader = probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
        let track = reader.default_track(TrackType::Audio);
        let Some((track, Some(CodecParameters::Audio(parameters)))) =
            track.map(|track| (track, &track.codec_params))
        else {
            return Err(SoundError::Unplayable("it has no sound in it"));
        };
        let sample_rate = parameters.sample_rate.filter(|rate| (1_000..=384_000).contains(rate));
        Ok(SoundReader {
            sample_rate: sample_rate.ok_or(SoundError::Unplayable("its sample rate is impossible"))?,
            decoder: symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?,
            track: track.id,
            frames: track.num_frames.unwrap_or(0),
            reader,
        })
    }
}

pub(super) struct SoundReader {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    pub sample_rate: u32,
    /// The length that the file claims.
    pub frames: u64,
}

impl SoundReader {
    pub fn seconds(&self) -> f32 {
        (self.frames as f64 / f64::from(self.sample_rate)) as f32
    }

    /// Decodes to the end, or until it has more than `max_frames`. A small Ogg file can hold hours of silence.
    pub fn read(mut self, max_frames: usize) -> Result<StaticSoundData, SoundError> {
        // Averaging each few frames makes a second cost no more memory at a studio's sample rate.
        let factor = self.sample_rate.div_ceil(HIGHEST_KEPT_RATE) as usize;
        let (mut frames, mut waiting) = (Vec::new(), Vec::new());
        while frames.len() <= max_frames
            && let Some(packet) = self.next_packet()?
        {
            waiting.extend(packet);
            let mean =
                |few: &[Frame]| few.iter().fold(Frame::ZERO, |sum, &frame| sum + frame) / factor as f32;
            frames.extend(waiting.chunks_exact(factor).map(mean));
            waiting.drain(..waiting.len() - waiting.len() % factor);
        }
        let sample_rate = self.sample_rate / factor as u32;
        Ok(StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None })
    }

    pub fn rewind(&mut self) -> Result<(), SoundError> {
        let start = SeekTo::Timestamp { ts: Timestamp::new(0), track_id: self.track };
        self.reader.seek(SeekMode::Accurate, start)?;
        self.decoder.reset();
        Ok(())
    }

    /// The next packet in stereo, or `None` at the end. Channels after the first two go to both sides.
    pub fn next_packet(&mut self) -> Result<Option<Vec<Frame>>, SoundError> {
        while let Some(packet) = self.reader.next_packet()? {
            if packet.track_id == self.track {
                let (decoded, mut samples) = (self.decoder.decode(&packet)?, Vec::<f32>::new());
                decoded.copy_to_vec_interleaved(&mut samples);
                let channels = decoded.num_planes().max(1);
                let level = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
                let frame = |all: &[f32]| {
                    let others = 0.5 * all.iter().skip(2).sum::<f32>();
                    Frame::new(level(all[0] + others), level(all[1.min(channels - 1)] + others))
                };
                return Ok(Some(samples.chunks_exact(channels).map(frame).collect()));
            }
        }
        Ok(None)
    }
}
