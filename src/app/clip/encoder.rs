//! Turns pictures into a looping GIF that is smaller than a given size, in steps of a few milliseconds.

use glam::UVec2;

use super::FRAMES_A_SECOND;
use super::budget::Budget;
use super::patch::{Changes, Patch, Pixel};
use crate::render::Image;

/// More than the file's header, the block that makes it loop, and its trailer.
const FILE_OVERHEAD: usize = 64;
/// A frame's control block, its descriptor, the largest palette, and the ends of its data.
const FRAME_OVERHEAD: usize = 8 + 10 + 768 + 2;
/// A frame's data is cut into blocks of this many bytes, each after its length.
const BLOCK_BYTES: usize = 255;

#[derive(Debug, thiserror::Error)]
pub enum EncodingError {
    #[error("not even one picture of this size fits in the clip's bytes")]
    NoRoom,
    #[error("the GIF cannot be made: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// How far the picture in hand has got.
enum Progress {
    Taken,
    Compared(Changes),
    Quantised(Patch),
}

pub struct Encoder {
    size: UVec2,
    /// How long the clip lasts, in frames.
    length: u32,
    budget: Budget,
    /// What a viewer shows after the frames so far. It is empty before the first.
    shown: Vec<Pixel>,
    /// The frames that have been kept, with their numbers. Each stays on screen until the next.
    frames: Vec<(u32, gif::Frame<'static>)>,
    in_hand: Option<(u32, Image, Progress)>,
}

impl Encoder {
    /// The file will have fewer than `max_bytes`, whatever the pictures are.
    pub fn new(size: UVec2, length: u32, max_bytes: usize) -> Self {
        let budget = Budget::new(max_bytes.saturating_sub(FILE_OVERHEAD), length);
        Self { size, length, budget, shown: Vec::new(), frames: Vec::new(), in_hand: None }
    }

    /// How many frames on the next picture should be.
    pub fn stride(&self) -> u32 {
        self.budget.stride()
    }

    /// Whether the next picture can afford the screen's shake, which changes every pixel.
    pub fn allows_shake(&self) -> bool {
        self.budget.detail().allows_shake
    }

    /// Takes the picture for the frame with this number. [`Self::step`] must have finished the one before.
    pub fn take(&mut self, number: u32, picture: Image) {
        self.in_hand = Some((number, picture, Progress::Taken));
    }

    /// Does some work on the picture in hand. False if there is none.
    pub fn step(&mut self) -> bool {
        let Some((number, picture, progress)) = self.in_hand.take() else { return false };
        let detail = self.budget.detail();
        let next = match progress {
            Progress::Taken => Some(Progress::Compared(Changes::find(&picture, &self.shown, detail))),
            Progress::Compared(changes) => changes.quantise(self.size.x, detail).map(Progress::Quantised),
            Progress::Quantised(mut patch) if !patch.is_full() => {
                patch.fill_some(&picture, &self.shown, detail);
                Some(Progress::Quantised(patch))
            }
            Progress::Quantised(patch) => {
                // A first frame that is too large is tried again with less detail. Any other is left out.
                let may_try_again = self.frames.is_empty() && !self.budget.is_coarsest();
                (!self.keep_if_it_fits(number, &patch) && may_try_again).then_some(Progress::Taken)
            }
        };
        self.in_hand = next.map(|progress| (number, picture, progress));
        true
    }

    fn keep_if_it_fits(&mut self, number: u32, patch: &Patch) -> bool {
        let frame = patch.compress();
        let cost = FRAME_OVERHEAD + frame.buffer.len() + frame.buffer.len() / BLOCK_BYTES;
        let fits = self.budget.spend(number, cost);
        if fits {
            self.shown.resize(self.size.element_product() as usize, [0; 3]);
            patch.apply(&mut self.shown, self.size.x);
            self.frames.push((number, frame));
        }
        fits
    }

    /// The file. Its delays add up to the clip's length, whichever frames were left out.
    pub fn finish(&mut self) -> Result<Vec<u8>, EncodingError> {
        let mut frames = std::mem::take(&mut self.frames).into_iter().peekable();
        frames.peek().ok_or(EncodingError::NoRoom)?;
        let mut file = gif::Encoder::new(Vec::new(), self.size.x as u16, self.size.y as u16, &[])?;
        file.set_repeat(gif::Repeat::Infinite)?;
        let mut start = 0;
        while let Some((_, mut frame)) = frames.next() {
            let end = frames.peek().map_or(self.length, |(next, _)| *next);
            frame.delay = ((end - std::mem::replace(&mut start, end)) * 100 / FRAMES_A_SECOND) as u16;
            file.write_lzw_pre_encoded_frame(&frame)?;
        }
        Ok(file.into_inner()?)
    }
}
