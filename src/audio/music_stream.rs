//! Loops a music file, decoding it as it plays.
//!
//! kira's own streams decode on a thread, which a browser does not have. Decoding in step with the mixer also makes
//! an offline mix the same every time.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::fade::Fade;
use super::sound_file::{SoundError, SoundFile, SoundReader};

pub(super) struct MusicStream {
    reader: SoundReader,
    /// The rest of the last packet. It is `None` once the file has ended or proved damaged.
    packet: Option<std::vec::IntoIter<Frame>>,
    /// How many frames this pass through the file has taken.
    taken: u64,
    /// The last four frames. What plays is between the middle two, at `fraction`.
    recent: [Frame; 4],
    fraction: f64,
    volume: f32,
    fade: Fade,
}

impl MusicStream {
    pub fn new(file: &SoundFile, volume: f32, fade_seconds: f32) -> Result<Self, SoundError> {
        Ok(Self {
            reader: file.open()?,
            packet: Some(Default::default()),
            taken: 0,
            recent: [Frame::ZERO; 4],
            fraction: 0.0,
            volume,
            fade: Fade::new(fade_seconds),
        })
    }

    /// A file that is damaged or shorter than it claims goes on as silence, until it starts again.
    fn next_frame(&mut self) -> Frame {
        if self.taken >= self.reader.frames {
            self.taken = 0;
            self.packet = self.reader.rewind().ok().map(|()| Default::default());
        }
        self.taken += 1;
        while let Some(packet) = &mut self.packet {
            if let Some(frame) = packet.next() {
                return frame;
            }
            self.packet = self.reader.next_packet().ok().flatten().map(Vec::into_iter);
        }
        Frame::ZERO
    }
}

impl Sound for MusicStream {
    fn process(&mut self, out: &mut [Frame], sample_seconds: f64, _: &Info) {
        for out in &mut *out {
            self.fraction += sample_seconds * f64::from(self.reader.sample_rate);
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.recent.rotate_left(1);
                self.recent[3] = self.next_frame();
            }
            let [previous, current, next, after_next] = self.recent;
            *out = kira::interpolate_frame(previous, current, next, after_next, self.fraction as f32);
        }
        for (out, fade) in out.iter_mut().zip(self.fade.gains(sample_seconds as f32)) {
            *out *= self.volume * fade;
        }
    }

    fn finished(&self) -> bool {
        self.fade.has_faded_out()
    }
}

impl SoundData for MusicStream {
    type Error = Infallible;
    /// Setting this flag makes the music fade out.
    type Handle = Arc<AtomicBool>;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Self::Handle), Infallible> {
        let stopping = self.fade.stopping.clone();
        Ok((Box::new(self), stopping))
    }
}
