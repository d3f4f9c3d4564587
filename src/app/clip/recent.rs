//! Recent snapshots of a large game, so that a clip need not play minutes of it to reach its start.
//!
//! A replay takes few snapshots of such a game, to keep its file small. These are only copies in memory.

use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use super::Clip;
use super::playhead::LEAD_IN;
use crate::rules::Rules;
use crate::session::{Replay, Session, Snapshot};
use crate::sim::TICK_RATE;

const TICKS_APART: u64 = 10 * TICK_RATE as u64;
/// The oldest of this many is from before a usual clip and its lead-in.
const KEPT: usize = 3;

#[derive(Default)]
pub struct RecentSnapshots {
    /// The rules of the game that they are of. Each game that people play or watch has loaded its own.
    rules: Weak<Rules>,
    snapshots: VecDeque<(u64, Snapshot)>,
    last_tick: u64,
}

impl RecentSnapshots {
    fn are_of(&self, session: &Session) -> bool {
        self.rules.as_ptr() == Rc::as_ptr(&session.game().rules)
    }

    /// Takes a snapshot if neither these nor the game's replay have a recent one. The game's past must never change.
    pub fn follow(&mut self, session: &Session, replay: &Replay) {
        let tick = session.world().tick;
        if !self.are_of(session) {
            *self = Self { rules: Rc::downgrade(&session.game().rules), last_tick: tick, ..Self::default() };
        }
        if tick.abs_diff(self.last_tick) >= TICKS_APART && replay.ticks_since_snapshot(tick) > TICKS_APART {
            self.last_tick = tick;
            self.snapshots.extend(session.snapshot().ok().map(|snapshot| (tick, snapshot)));
            self.snapshots.drain(..self.snapshots.len().saturating_sub(KEPT));
        }
    }

    /// Adds the best of them to a clip of this game, if that is nearer its start than any in its replay.
    pub fn lend_to(&self, clip: &mut Clip, session: &Session) {
        let start = clip.ticks.start.saturating_sub(LEAD_IN);
        let earlier = self.snapshots.iter().filter(|(tick, _)| *tick <= start && self.are_of(session));
        if let Some((tick, snapshot)) = earlier.max_by_key(|(tick, _)| *tick)
            && start - tick < clip.replay.ticks_since_snapshot(start)
        {
            clip.replay.add_starting_point(snapshot);
        }
    }
}
