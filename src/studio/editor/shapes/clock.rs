//! The time at which the level is shown while it is edited.

use crate::pack::GroupTree;
use crate::sim::{Path, ticks};

/// The bounds of the stretch of time that the slider covers, in seconds.
const SHORTEST_SPAN: f64 = 4.0;
const LONGEST_SPAN: f64 = 60.0;

#[derive(Default)]
pub struct Clock {
    pub seconds: f64,
    pub is_playing: bool,
}

impl Clock {
    pub const MAX_SECONDS: f64 = 36_000.0;

    pub fn tick(&self) -> u64 {
        ticks(self.seconds)
    }

    pub fn advance(&mut self, seconds: f64) {
        self.seconds = (self.seconds + seconds).min(Self::MAX_SECONDS);
    }
}

/// The whole seconds in which the slowest group goes round once.
pub fn cycle_seconds(tree: &GroupTree) -> f64 {
    let cycles = tree.groups.values().flat_map(|group| {
        let lap = group.motion().path.as_deref().map_or(0.0, Path::lap_seconds);
        [lap, 360.0 / group.spin.abs()]
    });
    cycles.filter(|seconds| seconds.is_finite()).fold(SHORTEST_SPAN, f64::max).min(LONGEST_SPAN).ceil()
}
