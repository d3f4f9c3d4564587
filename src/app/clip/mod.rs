//! Clips: stretches of a replay, drawn to looping GIFs.
//!
//! | file | job |
//! | --- | --- |
//! | `queue` | makes the clips that a player asks for, on a thread or in a slice of each frame |
//! | `recent` | keeps snapshots of a large game for its clips to start from |
//! | `maker` | makes one clip in small steps, for the queue and for the command |
//! | `playhead` | plays the replay, and lays out its frames |
//! | `encoder` | turns pictures into a GIF |
//! | `budget` | keeps the GIF under its size |
//! | `patch` | finds what has changed in a picture, and gives that a palette |
//! | `lzw` | picks the indices that compress best |

mod budget;
mod encoder;
mod lzw;
mod maker;
mod patch;
mod playhead;
mod queue;
mod recent;

use std::ops::Range;

use glam::UVec2;
pub(crate) use maker::Maker;
pub(super) use queue::{Clips, OnScreen, Saved};

use crate::pack::Files;
use crate::scene::DisplayOptions;
use crate::session::Replay;
use crate::sim::TICK_RATE;

/// A GIF's delays are whole hundredths of a second, so this must divide 100.
const FRAMES_A_SECOND: u32 = 25;

/// All that decides what is in a clip. It can be sent to another thread.
#[derive(Clone)]
pub(crate) struct Clip {
    pub replay: Replay,
    pub ticks: Range<u64>,
    /// In pixels.
    pub width: u16,
    /// The file is smaller than this.
    pub max_bytes: usize,
    pub language: String,
    pub display: DisplayOptions,
    pub has_screen_effects: bool,
    /// Today's packs, with `base` first. They give the renderer's own shaders, and translations of the replay's packs.
    pub installed: Vec<Files>,
}

impl Clip {
    pub const USUAL_SECONDS: u32 = 10;
    pub const USUAL_WIDTH: u16 = 640;
    pub const USUAL_BYTES: usize = 8_000_000;

    /// The usual clip of the seconds before the tick `end`.
    pub fn ending_at(end: u64, replay: Replay, installed: Vec<Files>, language: String) -> Self {
        Self {
            replay,
            ticks: end.saturating_sub((Self::USUAL_SECONDS * TICK_RATE).into())..end,
            width: Self::USUAL_WIDTH,
            max_bytes: Self::USUAL_BYTES,
            language,
            display: DisplayOptions::USUAL,
            has_screen_effects: true,
            installed,
        }
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.width.into(), u32::from(self.width) * 3 / 4)
    }

    /// How long it lasts, in frames. There is always one.
    fn frames(&self) -> u32 {
        let ticks = self.ticks.end.saturating_sub(self.ticks.start);
        ((ticks as f64 * f64::from(FRAMES_A_SECOND) / f64::from(TICK_RATE)).round() as u32).max(1)
    }

    /// The moment that a frame shows, in ticks.
    fn moment_of(&self, frame: u32) -> f64 {
        self.ticks.start as f64 + f64::from(frame * TICK_RATE) / f64::from(FRAMES_A_SECOND)
    }
}
