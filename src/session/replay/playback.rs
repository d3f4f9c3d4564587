//! Plays a replay through the same `step` as any other game.

use std::ops::RangeInclusive;

use super::Replay;
use super::resume::play_alike;
use crate::script::Scripts;
use crate::session::format::Storable;
use crate::session::format::replay::Revision;
use crate::session::{Command, LEVEL_TIMEOUT, Report, SIMULATION_VERSION, Session, Snapshot, StartError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Verified,
    /// By this tick the rerun differed from the recording.
    Differs {
        tick: u64,
    },
    /// Another version of the simulation recorded it, so it was played from its snapshots.
    Unverified {
        simulation: u32,
    },
}

impl Verdict {
    /// What is wrong with the replay, to follow its name in a sentence.
    pub(crate) fn why_not(self) -> Option<String> {
        match self {
            Self::Verified => None,
            Self::Differs { tick } => {
                Some(format!("does not verify: the rerun differs from the recording by tick {tick}"))
            }
            Self::Unverified { simulation } => Some(format!(
                "is unverified: simulation {simulation} recorded it and this is {SIMULATION_VERSION}, so it was played from its snapshots"
            )),
        }
    }
}

pub struct Playback {
    replay: Replay,
    /// The ticks that have been played. The game's own count stops if a rerun that differs ends early.
    tick: u64,
    next_revision: usize,
    next_checkpoint: usize,
    differs_at: Option<u64>,
}

impl Playback {
    pub fn start(replay: Replay) -> Result<(Self, Session), StartError> {
        let session = replay.load(0)?.start_first_level()?;
        Ok((Self { replay, tick: 0, next_revision: 1, next_checkpoint: 0, differs_at: None }, session))
    }

    /// Starts at the last snapshot that is not after `tick`, or else at the start, and plays nothing. If `spare` has the
    /// packs that were in force there, its scripts are used, which is much quicker than loading them.
    pub(crate) fn start_before(
        replay: Replay,
        tick: u64,
        spare: Option<Session>,
    ) -> Result<(Self, Session), StartError> {
        let found = replay.last_snapshot_in(0..=tick);
        let next_revision = replay.revision_after_snapshot(found.as_ref().map_or(0, |(from, _)| *from));
        let mut session = replay.load_reusing(replay.last_revision_with_packs(next_revision), spare)?;
        let mut playback = Self { replay, tick: 0, next_revision, next_checkpoint: 0, differs_at: None };
        match found {
            Some((from, snapshot)) => playback.jump(&mut session, from, snapshot)?,
            None => session = session.start_first_level()?,
        }
        Ok((playback, session))
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// How many ticks it has played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Goes to a tick, or to the end if that comes first, by way of the last snapshot before it.
    pub fn seek(&mut self, session: &mut Session, tick: u64) -> Result<(), StartError> {
        let earliest = if tick < self.tick { 0 } else { self.tick.saturating_add(1) };
        match self.replay.last_snapshot_in(earliest..=tick) {
            Some((from, snapshot)) => self.jump(session, from, snapshot)?,
            None if tick < self.tick => {
                *session = self.replay.load(0)?.start_first_level()?;
                (self.tick, self.next_revision, self.next_checkpoint) = (0, 1, 0);
            }
            None => {}
        }
        // A file with no snapshots could keep the window waiting for hours.
        let tick = tick.min(self.tick.saturating_add(LEVEL_TIMEOUT));
        while self.tick < tick && self.step(session) {}
        Ok(())
    }

    /// Goes to a tick by restoring a snapshot of it.
    pub(super) fn jump(
        &mut self,
        session: &mut Session,
        tick: u64,
        snapshot: Snapshot,
    ) -> Result<(), StartError> {
        let next_revision = self.replay.revision_after_snapshot(tick);
        let packs = self.replay.last_revision_with_packs(next_revision);
        if packs != self.replay.last_revision_with_packs(self.next_revision) {
            *session = self.replay.load(packs)?;
        }
        session.restore(snapshot)?;
        let next_checkpoint = self.replay.checkpoints.partition_point(|checkpoint| checkpoint.tick <= tick);
        (self.tick, self.next_revision, self.next_checkpoint) = (tick, next_revision, next_checkpoint);
        Ok(())
    }

    /// Whether what it has played so far has differed from the recording.
    pub(super) fn has_differed(&self) -> bool {
        self.is_verifiable() && self.differs_at.is_some()
    }

    /// Whether this version of the simulation recorded it.
    pub(crate) fn is_verifiable(&self) -> bool {
        self.replay.simulation == SIMULATION_VERSION
    }

    /// Plays one tick. False once the replay has ended.
    pub fn step(&mut self, session: &mut Session) -> bool {
        let tick = self.tick;
        while let Some(revision) =
            self.replay.revisions.get(self.next_revision).filter(|revision| revision.tick <= tick)
        {
            if !self.replay.apply(revision, session) {
                self.differs_at.get_or_insert(tick);
            }
            self.next_revision += 1;
        }
        let Some(inputs) = self.replay.inputs.at(tick) else { return false };
        self.tick += 1;
        session.step_seats(&inputs);
        self.pass_checkpoint(session);
        true
    }

    fn pass_checkpoint(&mut self, session: &mut Session) {
        let Some(checkpoint) =
            self.replay.checkpoints.get(self.next_checkpoint).filter(|next| next.tick <= self.tick)
        else {
            return;
        };
        self.next_checkpoint += 1;
        let agrees = match self.is_verifiable() {
            true => checkpoint.hash == format!("{:016x}", session.hash_of(checkpoint.hash_kind)),
            false => {
                self.replay.snapshot(checkpoint).is_some_and(|snapshot| session.restore(snapshot).is_ok())
            }
        };
        if !agrees {
            self.differs_at.get_or_insert(checkpoint.tick);
        }
    }

    /// Plays what is left, and says whether it came out as recorded.
    pub fn finish(&mut self, session: &mut Session) -> Verdict {
        while self.step(session) {}
        if !self.is_verifiable() {
            return Verdict::Unverified { simulation: self.replay.simulation };
        }
        let (report, recorded) = (session.report(), &self.replay.end);
        // Errors are not compared, since their wording can improve without the game changing.
        let same_end = Report { errors: recorded.errors.clone(), ..report } == *recorded;
        match self.differs_at {
            None if same_end => Verdict::Verified,
            tick => Verdict::Differs { tick: tick.unwrap_or(recorded.ticks) },
        }
    }
}

impl Replay {
    /// The last snapshot among these ticks that can be read, after its tick.
    fn last_snapshot_in(&self, ticks: RangeInclusive<u64>) -> Option<(u64, Snapshot)> {
        let within = self.checkpoints.iter().filter(|checkpoint| ticks.contains(&checkpoint.tick));
        within.rev().find_map(|checkpoint| Some((checkpoint.tick, self.snapshot(checkpoint)?)))
    }

    /// The position of the first revision that a snapshot lacks. An edit of the same tick was made after it was taken.
    fn revision_after_snapshot(&self, tick: u64) -> usize {
        self.revisions.partition_point(|revision| revision.tick < tick).max(1)
    }

    /// A game in which no handler has run yet, under the packs of the revision at this position.
    fn load(&self, revision: usize) -> Result<Session, StartError> {
        self.load_reusing(revision, None)
    }

    /// Like [`Self::load`], with the scripts of `spare` if they are those packs'.
    fn load_reusing(&self, revision: usize, spare: Option<Session>) -> Result<Session, StartError> {
        let (packs, options, seats) =
            (self.packs(&self.revisions[revision]), &self.options, self.seat_count());
        let suits = |spare: &Session| {
            let rules = &spare.game().rules;
            rules.modes().any(|mode| *mode.id == options.mode)
                && play_alike(&rules.packs_in_game(&options.mode), packs.iter())
        };
        let session = match spare.filter(suits) {
            Some(spare) => Session::from_scripts_leniently(spare.into_scripts(), Vec::new(), options, seats),
            None => Session::load_leniently(&packs, options, seats),
        }?;
        Session { hash_kind: self.end_hash_kind, ..session }.with_profiles(self.profiles.clone().into())
    }

    /// Does to the session what was done to the recorded game. False if its packs could not be loaded.
    fn apply(&self, revision: &Revision, session: &mut Session) -> bool {
        match revision.command.clone() {
            Some(command) => {
                // A command that failed when it was recorded fails in the same way now.
                Command::from_stored(command).map(|command| session.obey(&command)).is_ok()
            }
            None if revision.at_next_level => Scripts::load(&self.packs(revision))
                .map(|(scripts, left_out)| session.reload_at_next_level(scripts, left_out))
                .is_ok(),
            None => session.reload(&self.packs(revision)).is_ok(),
        }
    }
}
