//! Plays a replay through the same `step` as any other game.

use super::{LEVEL_TIMEOUT, Replay, SIMULATION_VERSION, Session, StartError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Verified,
    /// The rerun had left the recording by this tick.
    Differs {
        tick: u64,
    },
    /// Another version of the simulation recorded it, so it was played from its snapshots.
    Unverified {
        simulation: u32,
    },
}

pub struct Playback {
    replay: Replay,
    /// Counted here, because a game that has drifted can end early and its own clock stops then.
    tick: u64,
    /// The run of inputs that is playing, and how many of its ticks have been used.
    run: usize,
    used: u64,
    next_revision: usize,
    next_checkpoint: usize,
    differs_at: Option<u64>,
}

impl Playback {
    pub fn start(replay: Replay) -> Result<(Self, Session), StartError> {
        let session = Session::start(&replay.packs(&replay.revisions[0]), &replay.options)?;
        Ok((
            Self { replay, tick: 0, run: 0, used: 0, next_revision: 1, next_checkpoint: 0, differs_at: None },
            session,
        ))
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
        let Replay { checkpoints, revisions, options, .. } = &self.replay;
        let before = checkpoints.iter().enumerate().rev().filter(|(_, checkpoint)| checkpoint.tick <= tick);
        let worth_it = |from: u64| tick < self.tick || from > self.tick;
        let snapshot =
            before.take_while(|(_, checkpoint)| worth_it(checkpoint.tick)).find_map(|(index, checkpoint)| {
                Some((index, checkpoint.tick, self.replay.snapshot(checkpoint)?))
            });
        match snapshot {
            Some((index, from, snapshot)) => {
                // An edit at a snapshot's own tick came after it.
                let next_revision = revisions.partition_point(|revision| revision.tick < from).max(1);
                let packs = self.replay.packs_among(next_revision);
                if packs != self.replay.packs_among(self.next_revision) {
                    *session = Session::load_edited(&self.replay.packs(&revisions[packs]), options)?;
                }
                session.restore(snapshot).map_err(|problem| StartError::Content(vec![problem]))?;
                (self.tick, self.next_revision, self.next_checkpoint) = (from, next_revision, index + 1);
            }
            None if tick < self.tick => {
                *session = Session::start(&self.replay.packs(&revisions[0]), options)?;
                (self.tick, self.next_revision, self.next_checkpoint) = (0, 1, 0);
            }
            None => {}
        }
        (self.run, self.used) = (0, self.tick);
        // A file with no snapshots could keep the window waiting for hours.
        let tick = tick.min(self.tick.saturating_add(LEVEL_TIMEOUT));
        while self.tick < tick && self.step(session) {}
        Ok(())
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
            if let Some(command) = &revision.command {
                // One that failed then fails alike now.
                let _ = session.obey(command);
            } else if session.reload(&self.replay.packs(revision)).is_err() {
                self.differs_at.get_or_insert(tick);
            }
            self.next_revision += 1;
        }
        while let Some((ticks, _)) = self.replay.inputs.get(self.run).filter(|(ticks, _)| self.used >= *ticks)
        {
            (self.run, self.used) = (self.run + 1, self.used - ticks);
        }
        let Some((_, input)) = self.replay.inputs.get(self.run) else { return false };
        (self.tick, self.used) = (tick + 1, self.used + 1);
        session.step(input);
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
            true => checkpoint.hash == format!("{:016x}", session.hash()),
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
        // Errors' wording can improve without the game changing.
        let same_end = super::Report { errors: recorded.errors.clone(), ..report } == *recorded;
        match self.differs_at {
            None if same_end => Verdict::Verified,
            tick => Verdict::Differs { tick: tick.unwrap_or(recorded.ticks) },
        }
    }
}
