//! What a game earns for good: medals, open levels and a high score.

use super::Play;
use crate::app::activity::context::Context;
use crate::app::profile::Profile;
use crate::app::setup::table_of;
use crate::app::stage::{Milestone, Stage};
use crate::session::Session;
use crate::sim::{Name, Outcome};
use crate::store::{self, Mark, Progress, Score, setting};

impl Play {
    pub(super) fn take_milestones(&mut self, cx: &mut Context) {
        // A bot can help someone to a level, but not to a medal.
        let (has_person, has_had_bot) = (cx.stage.skills().contains(&None), cx.stage.has_had_bot);
        // A race under a friend's rules could award anything.
        let has_own_rules =
            |cx: &Context| cx.stage.ghost.is_none() || cx.content.is_installed(&cx.stage.rules());
        let milestones = std::mem::take(&mut cx.stage.milestones);
        let mode = &cx.stage.session.options().mode;
        let mut gained = Progress::default();
        let mut level_started = false;
        for milestone in milestones {
            match milestone {
                Milestone::LevelStarted => level_started = true,
                Milestone::LifeLost => self.turns.lose_life(),
                Milestone::Retried => _ = self.turns.current_player_mut().marks.insert(Mark::Retried),
                Milestone::Medal { .. } if has_had_bot => {}
                Milestone::Medal { level, medal } => {
                    gained.of_mut(mode, &level).medals.insert(medal.to_string());
                }
                Milestone::Unlocked(level) if !stays_open(&level, cx.stage, cx.profile) => {}
                Milestone::Unlocked(level) => gained.of_mut(mode, &level).unlocked = true,
            }
        }
        if has_person && gained != Progress::default() && has_own_rules(cx) {
            cx.profile.add_progress(&gained);
        }
        if level_started {
            self.save_file.save(&mut self.turns, cx.stage, cx.profile, cx.notices);
        }
    }

    /// Stores the score of the game on screen, if it ranks, and returns its id. It goes in at once, under the name
    /// that was last used, so that quitting before signing loses nothing.
    pub fn record_score(&mut self, cx: &mut Context) -> Option<String> {
        let points = cx.stage.total_score();
        let Stage { session, recording: Some(recording), has_had_bot, .. } = cx.stage else { return None };
        let name =
            if self.turns.is_alone() { cx.profile.settings.text(setting::NAME) } else { String::new() };
        let player = self.turns.current_player_mut();
        let (game, table) = (session.game(), table_of(session));
        recording.player = name.clone();
        recording.marks = player.marks.clone();
        cx.profile.refresh();
        if !*has_had_bot && !game.has_rivals() && cx.profile.scores.would_rank(&table, points) {
            let score = Score {
                id: store::fresh_id(),
                table,
                name,
                score: points,
                won: session.outcome() == Some(Outcome::Won),
                first_level: session.options().level,
                last_level: game.world.level,
                time: store::now_ms(),
                marks: player.marks.clone(),
            };
            player.score = Some(score.id.clone());
            cx.profile.add_score(score, recording.catch_up(session).clone());
        }
        drop(game);
        let id = player.score.clone();
        self.save_file.save(&mut self.turns, cx.stage, cx.profile, cx.notices);
        id
    }

    /// Puts a name on the recording of the game that made this score, if that is one of these players'.
    pub fn sign_recording(&mut self, score: &str, name: &str, on_screen: &mut Stage) {
        let player = self.turns.players().iter().position(|player| player.score.as_deref() == Some(score));
        if let Some(player) = player
            && let Some(recording) = &mut self.turns.stage_mut(player, on_screen).recording
        {
            name.clone_into(&mut recording.player);
        }
    }
}

/// Whether a game began at a level that the player has not opened.
fn began_at_locked_level(session: &Session, profile: &Profile) -> bool {
    let options = session.options();
    let first = || session.game().progression()?.get(options.level as usize - 1).cloned();
    options.level > 1
        && session.game().rules.loose_levels().is_none()
        && first().is_some_and(|level| !profile.progress.of(&options.mode, &level).unlocked)
}

/// Whether a game has a first level or a setting that the player could not have chosen yet.
pub(super) fn uses_what_is_locked(session: &Session, cx: &Context) -> bool {
    let game = session.game();
    let is_past_open = game.rules.settings_of(&session.options().mode).any(|(id, setting)| {
        let highest = cx.setup.highest_open(setting, cx.profile, &game.rules);
        highest.zip(game.settings[id].as_f64()).is_some_and(|(highest, value)| value > highest)
    });
    is_past_open || began_at_locked_level(session, cx.profile)
}

/// Whether a level that a game has unlocked stays open. None does if the game began at a level that only `--unlocked`
/// or a ghost had opened.
fn stays_open(level: &Name, stage: &Stage, profile: &Profile) -> bool {
    let (session, is_race) = (&stage.session, stage.ghost.is_some());
    if (is_race || session.options().added().unlocked) && began_at_locked_level(session, profile) {
        return false;
    }
    // A race has somebody else's profiles, for which a script may open levels that the player has not played to.
    let reached = session.options().level.saturating_add(session.world().levels_cleared) as usize;
    !is_race || session.game().progression().unwrap_or_default().iter().take(reached).any(|own| own == level)
}
