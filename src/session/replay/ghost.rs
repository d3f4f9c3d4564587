//! A replay that plays beside a game, in step with it. It has a session of its own, so it cannot affect that game.

use std::cell::Ref;

use super::{Playback, Replay, Verdict};
use crate::script::capture_prints;
use crate::session::{Session, Snapshot, StartError};
use crate::sim::World;

/// The most ticks that a ghost takes in one of the player's. Only its choices on screens make it take more than one.
const MAX_STEPS: usize = 64;

pub(crate) struct Ghost {
    playback: Playback,
    session: Session,
    /// Whether the replay came out as recorded. It is known once all of it has been played.
    verdict: Option<Verdict>,
}

impl Ghost {
    pub fn start(replay: Replay) -> Result<Self, StartError> {
        let (playback, session) = silently(|| Playback::start(replay))?;
        Ok(Self { playback, session, verdict: None })
    }

    /// Goes on from what [`Self::tick`] and [`Self::snapshot`] gave. With no snapshot, it plays on from the last that
    /// the replay has.
    pub fn resume(replay: Replay, tick: u64, snapshot: Option<Snapshot>) -> Result<Self, StartError> {
        let mut ghost = Self::start(replay)?;
        silently(|| match snapshot {
            Some(snapshot) => ghost.playback.jump(&mut ghost.session, tick, snapshot),
            None => ghost.playback.seek(&mut ghost.session, tick),
        })?;
        if tick >= ghost.replay().ticks() {
            ghost.step();
        }
        Ok(ghost)
    }

    /// Keeps up with the player's game. Call it after each of that game's steps, with its tick before the step.
    ///
    /// Both have had the same time in play. Choices on screens take none, so neither gains on the other in a shop.
    pub fn follow(&mut self, player: &World, tick_before: u64) {
        if player.tick == tick_before {
            return;
        }
        let is_behind = |ghost: &Self| ghost.world().ticks_played() < player.ticks_played();
        if !is_behind(self) {
            // The player has made a choice, so the ghost makes one too.
            if self.world().shows_screen() {
                self.step();
            }
            return;
        }
        for _ in 0..MAX_STEPS {
            if !self.step() || !is_behind(self) {
                break;
            }
        }
    }

    /// Plays one tick. Returns false once the replay has ended.
    pub fn step(&mut self) -> bool {
        if self.verdict.is_some() {
            return false;
        }
        silently(|| {
            self.playback.step(&mut self.session);
            if self.playback.tick() >= self.replay().ticks() {
                self.verdict = Some(self.playback.finish(&mut self.session));
            }
        });
        self.verdict.is_none()
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.session.world()
    }

    /// How many of the replay's ticks it has played.
    pub fn tick(&self) -> u64 {
        self.playback.tick()
    }

    /// It is `None` if the Lua heap is full.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.session.snapshot().ok()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Whether it has been seen to play otherwise than it was recorded.
    pub fn has_differed(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Differs { .. })) || self.playback.has_differed()
    }

    /// Whether its run is over, or the recording stops here.
    pub fn is_finished(&self) -> bool {
        self.verdict.is_some() || self.session.settled_outcome().is_some()
    }

    /// The score to beat. It is the recorded one, unless playing the whole replay has shown that to be wrong.
    pub fn final_score(&self) -> i64 {
        match self.verdict {
            Some(Verdict::Differs { .. }) => self.world().total_score(),
            _ => self.replay().end.score,
        }
    }
}

/// Runs `work`, and drops what scripts print in it.
fn silently<T>(work: impl FnOnce() -> T) -> T {
    capture_prints(work).0
}
