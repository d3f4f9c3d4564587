//! How much of a frame the panels give to long work.

use std::time::Duration;

/// The shortest and the longest slice, in seconds.
const LIMITS: [f32; 2] = [0.012, 0.06];

/// About half of each frame, so that work does not crawl on a machine that is slow to draw.
pub(super) fn time_slice(context: &egui::Context) -> Duration {
    Duration::from_secs_f32((context.input(|input| input.stable_dt) / 2.0).clamp(LIMITS[0], LIMITS[1]))
}
