//! The snapshots that a game rewinds to. Some are dropped so that they fit in memory, and older ones lie further
//! apart.

use std::rc::Rc;

use super::Packs;
use crate::session::Snapshot;
use crate::sim::TICK_RATE;

/// Snapshots are at most this many ticks apart. A seek runs forward from one, so a game with many balls takes them
/// more often: about every `MOST_BALL_TICKS_APART / balls` ticks.
const MOST_TICKS_APART: u64 = TICK_RATE as u64 / 2;
const MOST_BALL_TICKS_APART: u64 = 1_000_000;
const MAX_COUNT: usize = 900;
/// The memory for snapshots is enough for `LARGE_COUNT` of the largest one, but stays between these two limits.
const MAX_BYTES: [usize; 2] = [32 << 20, 160 << 20];
const LARGE_COUNT: usize = 200;

pub(super) struct KeptSnapshot {
    pub tick: u64,
    /// The packs that the snapshot was taken under.
    pub packs: Packs,
    pub snapshot: Snapshot,
    bytes: usize,
}

/// The snapshots, in order of tick. The first is never dropped.
#[derive(Default)]
pub(super) struct Snapshots(Vec<KeptSnapshot>);

impl Snapshots {
    pub fn is_due(&self, tick: u64, balls: usize) -> bool {
        self.0.last().is_none_or(|last| {
            tick - last.tick >= MOST_TICKS_APART.min(MOST_BALL_TICKS_APART / (1 + balls as u64)).max(8)
        })
    }

    /// Adds a snapshot in place of any from this tick on, then drops others until they fit.
    pub fn add(&mut self, tick: u64, packs: &Packs, snapshot: Snapshot) {
        self.0.retain(|kept| kept.tick < tick);
        self.0.push(KeptSnapshot { tick, packs: Rc::clone(packs), bytes: snapshot.bytes(), snapshot });
        let largest = self.0.iter().map(|kept| kept.bytes).max().unwrap_or(0);
        let budget = (LARGE_COUNT * largest).clamp(MAX_BYTES[0], MAX_BYTES[1]);
        while self.0.len() > MAX_COUNT || self.bytes() > budget {
            // Drop the snapshot that leaves the smallest gap, relative to its age and to the memory that it frees.
            let loss = |&position: &usize| {
                let (gap, kept) = (self.0[position + 1].tick - self.0[position - 1].tick, &self.0[position]);
                gap as f64 / ((tick - kept.tick) as f64 * kept.bytes as f64)
            };
            let Some(least) = (1..self.0.len() - 1).min_by(|a, b| loss(a).total_cmp(&loss(b))) else { break };
            self.0.remove(least);
        }
    }

    pub fn truncate(&mut self, tick: u64) {
        self.0.retain(|kept| kept.tick <= tick);
    }

    pub fn at_or_before(&self, tick: u64) -> Option<&KeptSnapshot> {
        self.0.iter().rfind(|kept| kept.tick <= tick)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|kept| kept.bytes).sum()
    }
}
