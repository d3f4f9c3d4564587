//! Keeps a GIF under its size.
//!
//! The bytes are released evenly over the clip, after an advance. A frame that needs more than has been released is
//! refused, which is the guarantee. The detail falls as the bytes run low, so that few frames are.

/// What a frame is encoded with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detail {
    /// How far red, green or blue may be wrong where the picture is dark and smooth, out of 255.
    pub tolerance: u8,
    /// The most colours that one frame adds.
    pub colors: u8,
    /// One frame in this many is kept.
    pub stride: u32,
    pub allows_shake: bool,
}

/// From the finest to the coarsest.
const DETAILS: [Detail; 10] = [
    Detail { tolerance: 2, colors: 255, stride: 1, allows_shake: true },
    Detail { tolerance: 3, colors: 255, stride: 1, allows_shake: true },
    Detail { tolerance: 4, colors: 255, stride: 1, allows_shake: true },
    Detail { tolerance: 4, colors: 255, stride: 1, allows_shake: false },
    Detail { tolerance: 5, colors: 255, stride: 1, allows_shake: false },
    Detail { tolerance: 7, colors: 127, stride: 1, allows_shake: false },
    Detail { tolerance: 7, colors: 127, stride: 2, allows_shake: false },
    Detail { tolerance: 10, colors: 127, stride: 2, allows_shake: false },
    Detail { tolerance: 14, colors: 63, stride: 2, allows_shake: false },
    Detail { tolerance: 22, colors: 31, stride: 3, allows_shake: false },
];

/// The share of the bytes that is released at the start, for the first frame and for an early explosion.
const ADVANCE: f64 = 0.15;
/// The detail falls when the spare bytes would pay for fewer frames like the last than this.
const LOW_RESERVE: usize = 6;
/// It rises again when they would pay for more than this. The gap keeps it from flickering.
const HIGH_RESERVE: usize = 16;

pub struct Budget {
    bytes: usize,
    frames: u32,
    spent: usize,
    /// A position in [`DETAILS`].
    level: usize,
    stride: u32,
}

impl Budget {
    pub fn new(bytes: usize, frames: u32) -> Self {
        Self { bytes, frames, spent: 0, level: 0, stride: 1 }
    }

    pub fn detail(&self) -> Detail {
        DETAILS[self.level]
    }

    pub fn is_coarsest(&self) -> bool {
        self.level == DETAILS.len() - 1
    }

    /// How many frames on the next one that is worth drawing is.
    pub fn stride(&self) -> u32 {
        self.stride
    }

    /// Pays for a frame if it can, and returns whether it did. Either way, the detail follows what the frame cost.
    pub fn spend(&mut self, frame: u32, cost: usize) -> bool {
        let is_first = self.spent == 0;
        // There is no clip without a first frame, so that can have all there is.
        let allowed = if is_first && self.is_coarsest() { self.bytes } else { self.released_by(frame) };
        let fits = self.spent + cost <= allowed;
        if fits {
            self.spent += cost;
        }
        let spare = self.released_by(frame).saturating_sub(self.spent);
        let income = (self.bytes - self.spent) / (self.frames - frame) as usize;
        let is_overspending = !is_first && cost > income * self.detail().stride as usize;
        if !fits || (is_overspending && spare < LOW_RESERVE * cost) {
            self.level = (self.level + 1).min(DETAILS.len() - 1);
        } else if spare > HIGH_RESERVE * cost {
            self.level = self.level.saturating_sub(1);
        }
        let is_short = !is_first && self.is_coarsest() && spare < 2 * cost;
        let to_save_up = if is_short { cost.div_ceil(income.max(1)) as u32 } else { 1 };
        self.stride = self.detail().stride.max(to_save_up);
        fits
    }

    fn released_by(&self, frame: u32) -> usize {
        let share = ADVANCE + (1.0 - ADVANCE) * f64::from(frame + 1) / f64::from(self.frames);
        ((share * self.bytes as f64) as usize).min(self.bytes)
    }
}
