//! A second session that goes through a timeline's record, so that the past can be looked at without touching the game.

use super::loaded_packs::{LoadedPacks, session_under};
use super::revisions::Revision;
use super::snapshots::KeptSnapshot;
use super::{Edit, Timeline};
use crate::pack::Problem;
use crate::script::capture_prints;
use crate::session::Session;

/// Keep one and use it again, since it holds the packs that it has loaded. What its scripts print is dropped.
#[derive(Default)]
pub(crate) struct Fork {
    pub(super) running: Option<Box<(Session, LoadedPacks)>>,
    /// The timeline's revision when the session last matched its record.
    matched: Option<Revision>,
}

impl Fork {
    /// The fork's session, once it has been taken to a tick.
    pub fn session(&self) -> Option<&Session> {
        self.running.as_deref().map(|(session, _)| session)
    }

    /// Call [`Self::mark_changed`] after doing anything with it that may have changed its game.
    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.running.as_deref_mut().map(|(session, _)| session)
    }

    /// Makes the next seek start from a snapshot.
    pub fn mark_changed(&mut self) {
        self.matched = None;
    }

    /// The tick at which the fork has the same game as the timeline's record, if it does.
    pub fn tick(&self, timeline: &Timeline) -> Option<u64> {
        let tick = self.session()?.world().tick;
        timeline.changed_since(self.matched?).is_none_or(|changed| tick < changed).then_some(tick)
    }

    /// Goes to a tick, under the rules that were in force then. If the game ends earlier, it stops there. `real` is
    /// the timeline's own session, of which it only copies the options.
    pub fn seek(
        &mut self,
        timeline: &Timeline,
        real: &Session,
        tick: u64,
    ) -> Result<&mut Session, Vec<Problem>> {
        let mut now = self.seek_near(timeline, real, tick)?;
        while now < tick && self.step(timeline) {
            now += 1;
        }
        self.session_mut().ok_or_else(no_snapshot)
    }

    /// The part of [`Self::seek`] that runs no tick. Returns the tick from which [`Self::step`] must do the rest.
    pub fn seek_near(&mut self, timeline: &Timeline, real: &Session, tick: u64) -> Result<u64, Vec<Problem>> {
        let kept = timeline.snapshots.at_or_before(tick).ok_or_else(no_snapshot)?;
        if let Some(now) = self.tick(timeline).filter(|now| (kept.tick..=tick).contains(now)) {
            return Ok(now);
        }
        self.matched = None;
        let is_same_game =
            |own: &Session| own.options == real.options && own.seat_count() == real.seat_count();
        let running = match self.running.take().filter(|running| is_same_game(&running.0)) {
            Some(running) => running,
            None => {
                let session = capture_prints(|| session_under(&kept.packs, real)).0?;
                Box::new((session, LoadedPacks::new(kept.packs.clone())))
            }
        };
        let (session, loaded) = &mut **self.running.insert(running);
        capture_prints(|| restore(session, loaded, kept)).0?;
        self.matched = Some(timeline.revision());
        Ok(kept.tick)
    }

    /// Plays the next recorded input, and the edits that follow it. Returns false when there is none, once the game is
    /// over, and when the fork must seek first because [`Self::tick`] is `None`.
    pub fn step(&mut self, timeline: &Timeline) -> bool {
        let Some(tick) = self.tick(timeline).map(|now| now + 1) else { return false };
        let Some((session, loaded)) = self.running.as_deref_mut() else { return false };
        let Some(inputs) = timeline.next_inputs(session) else { return false };
        capture_prints(|| {
            session.step_seats(&inputs);
            let edits = &timeline.edits[timeline.edits_at(tick)];
            // A slider makes many reloads in one tick, and the snapshot that follows them needs one load at most.
            let reloads = edits.iter().any(|(_, edit)| matches!(edit, Edit::Packs(_)));
            let kept = timeline.snapshots.at_or_before(tick).filter(|kept| reloads && kept.tick == tick);
            if kept.is_none_or(|kept| restore(session, loaded, kept).is_err()) {
                edits.iter().for_each(|(_, edit)| apply(session, loaded, edit));
            }
        });
        self.matched = Some(timeline.revision());
        true
    }
}

fn restore(session: &mut Session, loaded: &mut LoadedPacks, kept: &KeptSnapshot) -> Result<(), Vec<Problem>> {
    loaded.load(session, kept.packs.clone())?;
    session.restore(kept.snapshot.clone()).map_err(|problem| vec![problem])
}

pub(super) fn apply(session: &mut Session, loaded: &mut LoadedPacks, edit: &Edit) {
    match edit {
        Edit::Command(command) => drop(session.obey(command)),
        Edit::Packs(packs) => loaded.reload(session, packs.clone()),
    }
}

fn no_snapshot() -> Vec<Problem> {
    vec![Problem::new("the timeline", "it has no snapshot from before that tick")]
}
