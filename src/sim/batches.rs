//! The frequent events, which handlers can take in batches.
//!
//! When there are many balls, an event that no handler takes one at a time is scored and counted, but never built.

use super::EventKind;
use super::events::Occurrence;

/// Each frequent event, with the event that delivers a batch of it.
pub const BATCHED: [(EventKind, EventKind); 5] = [
    (EventKind::BrickHit, EventKind::BrickHits),
    (EventKind::BrickBroken, EventKind::BricksBroken),
    (EventKind::PaddleHit, EventKind::PaddleHits),
    (EventKind::WallHit, EventKind::WallHits),
    (EventKind::BallLost, EventKind::BallsLost),
];

/// For each of [`BATCHED`], whether a handler takes it one at a time in this tick, and whether one takes its batch.
#[derive(Clone, Copy, Debug)]
pub struct BatchListeners {
    pub(crate) wants_each: [bool; 5],
    pub(crate) wants_batch: [bool; 5],
}

impl Default for BatchListeners {
    fn default() -> Self {
        Self { wants_each: [true; 5], wants_batch: [false; 5] }
    }
}

/// Collects one tick's frequent events.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batcher {
    pub listeners: BatchListeners,
    /// How many of each kind have happened in this tick.
    pub counts: [usize; 5],
    /// The next batch of each kind.
    pub waiting: [Vec<Occurrence>; 5],
}
