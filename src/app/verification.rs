//! Plays a replay again in the background, to see whether it comes out as recorded.

use crate::pack::Files;
use crate::session::{Playback, Replay, Verdict};
use crate::system::background::Task;
use crate::ui::ui_text;

pub enum Verification {
    Running(Task<Finding>),
    Finished(Finding),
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
    pub fn start(replay: Replay, claimed_score: Option<i64>, installed: Vec<Files>) -> Self {
        Self::Running(Task::start(move || verify(replay, claimed_score, &installed)))
    }

    /// Stores the result, if the background work has finished.
    pub fn poll(&mut self) {
        *self = match std::mem::replace(self, Self::Finished(Finding::Differs)) {
            Self::Running(task) if task.is_finished() => {
                Self::Finished(task.wait().unwrap_or(Finding::Differs))
            }
            unchanged => unchanged,
        };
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

fn verify(replay: Replay, claimed_score: Option<i64>, installed: &[Files]) -> Finding {
    let is_known = |pack: Files| pack.is_released_base() || installed.iter().any(|own| own.plays_like(&pack));
    let has_known_rules = !replay.has_commands() && replay.all_packs().flatten().all(is_known);
    let Ok((mut playback, mut session)) = Playback::start(replay) else { return Finding::Differs };
    match playback.finish(&mut session) {
        Verdict::Unverified { .. } => Finding::OtherVersion,
        Verdict::Differs { .. } => Finding::Differs,
        Verdict::Verified if claimed_score.is_some_and(|score| score != session.world().score) => {
            Finding::Differs
        }
        Verdict::Verified if has_known_rules => Finding::Verified,
        Verdict::Verified => Finding::VerifiedUnderOtherRules,
    }
}
