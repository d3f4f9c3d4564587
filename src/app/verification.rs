//! Plays a replay again, to see whether it comes out as recorded. It does a little in each frame, because a browser has
//! no other thread to do it on.

use std::time::Duration;

use crate::pack::Files;
use crate::session::{Playback, Replay, Session, Verdict};
use crate::system::clock;
use crate::ui::ui_text;

/// The share of each frame's time that it takes, and the least and the most that this can come to, in seconds.
const SHARE: f64 = 0.25;
const SHORTEST_SLICE: f64 = 0.004;
const LONGEST_SLICE: f64 = 0.03;

pub enum Verification {
    Running(Box<Rerun>),
    Finished(Finding),
}

pub struct Rerun {
    playback: Playback,
    session: Session,
    claimed_score: Option<i64>,
    has_known_rules: bool,
}

#[derive(Clone, Copy)]
pub enum Finding {
    Verified,
    /// The game kept to the rules that it carries, but those are not the ones that this player has.
    VerifiedUnderOtherRules,
    /// Another version of the simulation recorded it.
    OtherVersion,
    Differs,
}

impl Verification {
    /// `claimed_score` is what a table of high scores says that it ends with. `installed` are the packs that are on.
    pub fn start(replay: Replay, claimed_score: Option<i64>, installed: &[Files]) -> Self {
        let is_known =
            |pack: Files| pack.is_released_base() || installed.iter().any(|own| own.plays_like(&pack));
        let has_known_rules = !replay.has_commands() && replay.all_packs().flatten().all(is_known);
        match Playback::start(replay) {
            Ok((playback, session)) => {
                Self::Running(Rerun { playback, session, claimed_score, has_known_rules }.into())
            }
            Err(_) => Self::Finished(Finding::Differs),
        }
    }

    /// Does the work of a frame that lasted this long.
    pub fn advance(&mut self, seconds: f64) {
        let Self::Running(rerun) = self else { return };
        if in_slice(seconds, || rerun.playback.step(&mut rerun.session)) {
            *self = Self::Finished(rerun.finish());
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    /// The verification's status, as text for the player.
    pub fn text(&self) -> String {
        ui_text(match self {
            Self::Running(_) => "check-running",
            Self::Finished(Finding::Verified) => "check-verified",
            Self::Finished(Finding::VerifiedUnderOtherRules) => "check-other-rules",
            Self::Finished(Finding::OtherVersion) => "check-other-version",
            Self::Finished(Finding::Differs) => "check-differs",
        })
    }
}

/// Calls `step` until it returns false, or until the slice of a frame that lasted this long is used up. Returns whether
/// the work is done.
pub fn in_slice(seconds: f64, mut step: impl FnMut() -> bool) -> bool {
    let slice = Duration::try_from_secs_f64((SHARE * seconds).clamp(SHORTEST_SLICE, LONGEST_SLICE));
    let end = clock::now() + slice.unwrap_or_default();
    while step() {
        if clock::now() >= end {
            return false;
        }
    }
    true
}

impl Rerun {
    fn finish(&mut self) -> Finding {
        match self.playback.finish(&mut self.session) {
            Verdict::Unverified { .. } => Finding::OtherVersion,
            Verdict::Differs { .. } => Finding::Differs,
            Verdict::Verified
                if self.claimed_score.is_some_and(|score| score != self.session.world().score) =>
            {
                Finding::Differs
            }
            Verdict::Verified if self.has_known_rules => Finding::Verified,
            Verdict::Verified => Finding::VerifiedUnderOtherRules,
        }
    }
}
