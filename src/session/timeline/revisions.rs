//! Counts the changes to a timeline's past, so that what was worked out from it can be kept until it is out of date.

use std::sync::atomic::{AtomicU64, Ordering};

/// A state of a timeline's past. No two timelines share one, so a new game counts as a change from tick 0.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Revision(u64);

/// Each change, with the first tick that it affects. Both go up along the list, which is never empty.
pub(super) struct Revisions(Vec<(Revision, u64)>);

impl Revisions {
    pub fn new() -> Self {
        let mut revisions = Self(Vec::new());
        revisions.add(0);
        revisions
    }

    /// Notes that the game may now be different at this tick and after it.
    pub fn add(&mut self, tick: u64) {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        self.0.retain(|&(_, from)| from < tick);
        self.0.push((Revision(COUNT.fetch_add(1, Ordering::Relaxed)), tick));
    }

    pub fn latest(&self) -> Revision {
        self.0[self.0.len() - 1].0
    }

    pub fn changed_since(&self, revision: Revision) -> Option<u64> {
        self.0.iter().find(|(own, _)| *own > revision).map(|&(_, tick)| tick)
    }
}
