//! A game that people play, alone, in turns or together: running it, saving it, and storing its scores and progress.

mod pausing;
mod racing;
mod rule_changes;
mod save_file;
mod scoring;
mod starting;
mod turns;

use glam::UVec2;

use super::context::Context;
use crate::app::error::{AppError, report};
use crate::app::input::Seat;
use crate::app::menus::Menus;
use crate::app::notices::Notices;
use crate::app::profile::Profile;
use crate::app::recorder::Recorder;
use crate::app::setup::Players;
use crate::app::stage::Stage;
use crate::pack::Problem;
use crate::session::Replay;
use crate::sim::{Input, MAX_SEATS};
use crate::store::{Mark, SaveSummary, Value, setting};
use crate::ui::{Screen, ui_text_of};
pub use racing::Race;
use save_file::SaveFile;
use starting::Ready;
pub(super) use starting::preview_of_save;
use turns::Turns;

/// How long the end of a game is shown before the results, or the next player's turn.
const GAME_OVER_SECONDS: f64 = 1.2;

pub struct Play {
    turns: Turns,
    save_file: SaveFile,
    /// The pause menu or the results, and the pages opened from them. The game runs only while there are none.
    menus: Option<Menus>,
    /// Whether the last try to leave found that the game could not be saved.
    save_has_failed: bool,
    /// Whether the next tick's input is to ask for the level to start again.
    wants_restart: bool,
}

impl Play {
    /// Puts a new game on screen, in place of `previous` if people were playing one.
    pub fn start(level: u32, mut previous: Option<&mut Self>, cx: &mut Context) -> Result<Self, AppError> {
        // The new game starts with all that the previous one has gained.
        if let Some(previous) = &mut previous {
            previous.store_profiles(cx);
        }
        let ready = starting::new_game(level, cx)?;
        if let Some(previous) = previous {
            previous.leave(cx);
        }
        cx.profile.delete_empty_saves(&cx.active_packs());
        cx.setup.options.seed = cx.setup.seed_after(cx.setup.options.seed);
        let play = Self::show(ready, cx);
        seat_bots(cx);
        Ok(play)
    }

    /// Puts a new game in this one's place, from the level at which this one began. This one makes no score. It stays
    /// among the saves if it has cleared a level, and otherwise its save goes.
    pub fn restart(&mut self, cx: &mut Context) -> Result<(), AppError> {
        let is_kept = self.has_cleared_a_level(cx.stage);
        if is_kept && !self.may_leave(cx.stage, cx.profile, cx.notices) {
            return Ok(());
        }
        let next = match cx.stage.ghost.as_ref().map(|ghost| ghost.replay().clone()) {
            Some(replay) => Self::race(Race::load(replay, cx)?, Some(self), cx),
            None => Self::start(cx.stage.session.options().level, Some(self), cx)?,
        };
        let mut previous = std::mem::replace(self, next);
        if !is_kept {
            previous.save_file.retire(cx.profile);
        }
        Ok(())
    }

    fn has_cleared_a_level(&self, on_screen: &Stage) -> bool {
        self.turns.stages(on_screen).any(|stage| stage.session.world().levels_cleared > 0)
    }

    /// Plays on, and asks the game's scripts to start the level again. That is an input, so the replay has it.
    pub fn restart_level(&mut self, cx: &mut Context) {
        self.wants_restart = true;
        self.play_on(cx);
    }

    /// Puts a saved game on screen, paused. If it cannot go on, the save stays as it is.
    pub fn resume(id: &str, cx: &mut Context) -> Result<Self, AppError> {
        let ready = starting::saved_game(id, cx).inspect_err(|_| cx.profile.refresh())?;
        let mut play = Self::show_as_chosen(ready, cx);
        play.wait_for_press(!play.turns.is_alone(), cx.stage);
        play.ask_for_seats(cx);
        Ok(play)
    }

    /// Shows a game that the menus did not set up, and chooses its players and its levels as they would have.
    fn show_as_chosen(ready: Ready, cx: &mut Context) -> Self {
        if ready.stage.is_together() {
            cx.setup.players = Players::Together(None);
            cx.setup.seating = starting::seating_of(&ready.stage);
        } else {
            cx.setup.players = Players::InTurns(ready.turns.players().len());
        }
        cx.content.packs.choose_levels(ready.stage.rules().loose_levels().cloned());
        let play = Self::show(ready, cx);
        cx.content.follow_chosen_levels(&cx.profile.settings);
        play
    }

    fn show(Ready { turns, stage, save_file }: Ready, cx: &mut Context) -> Self {
        let mode = stage.session.options().mode.clone();
        // A race can be in a mode that the player does not have.
        if stage.ghost.is_none() || cx.content.rules().mode(&mode).is_some() {
            cx.setup.options.mode = mode.clone();
            cx.profile.set(setting::MODE, Value::Text(mode));
        }
        if stage.own_assets.is_none() {
            cx.content.set_rules(stage.rules());
        }
        if let Some(recorder) = &mut cx.recorder {
            recorder.next_game();
        }
        let previous = cx.show(stage);
        // A browser would stop the game to load the scripts for a clip, so it keeps these.
        if cx.profile.host.is_browser {
            cx.content.recycle(previous.session);
        }
        cx.notices.clear_refusal();
        Self { turns, save_file, menus: None, save_has_failed: false, wants_restart: false }
    }

    /// Stores what the games have changed in their profiles. Saving does this too.
    pub fn store_profiles(&mut self, cx: &mut Context) {
        self.turns.collect_profile_changes(cx.stage, cx.profile);
        cx.profile.packs.store(&mut cx.profile.file_errors);
    }

    pub fn menus(&self) -> Option<&Menus> {
        self.menus.as_ref()
    }

    pub fn menus_mut(&mut self) -> Option<&mut Menus> {
        self.menus.as_mut()
    }

    /// The number of the player whose turn it is, from 1, if there are several.
    pub fn player_number(&self) -> Option<usize> {
        (!self.turns.is_alone()).then(|| self.turns.current() + 1)
    }

    /// The name and the score of each player who is waiting for their turn.
    pub fn rivals(&self, on_screen: &Stage) -> Vec<(String, i64)> {
        let waiting =
            self.turns.stages(on_screen).enumerate().filter(|(player, _)| *player != self.turns.current());
        waiting
            .map(|(player, stage)| (ui_text_of("player", player + 1), stage.session.world().score))
            .collect()
    }

    /// The recording of one player's game so far.
    pub fn replay_of(&mut self, player: usize, on_screen: &mut Stage) -> Option<Replay> {
        self.turns.stage_mut(player, on_screen).replay_so_far()
    }

    /// Every player's game, in their order.
    pub(super) fn stages<'a>(&'a self, on_screen: &'a Stage) -> impl Iterator<Item = &'a Stage> {
        self.turns.stages(on_screen)
    }

    /// Whether the game has ended, so that its mode's own key for playing again works.
    pub fn can_play_again(&self, on_screen: &Stage) -> bool {
        match &self.menus {
            Some(menus) => menus.screen() == Screen::Results && on_screen.is_over(),
            None => self.turns.is_alone() && on_screen.is_over(),
        }
    }

    pub(super) fn advance(&mut self, seconds: f64, size: UVec2, cx: &mut Context) {
        if self.menus.is_some() {
            cx.stage.scene.advance(seconds as f32);
            Self::verify_ghost(seconds, cx.stage);
        } else {
            self.run(seconds, size, cx);
        }
        self.save_file.poll(cx.profile, cx.notices);
    }

    fn run(&mut self, seconds: f64, size: UVec2, cx: &mut Context) {
        let (layout, settings) = (cx.layout(size), &cx.profile.settings);
        let (was_over, was_settled) = (cx.stage.is_over(), cx.stage.session.settled_outcome().is_some());
        let speed = settings.factor(setting::GAME_SPEED);
        let (is_together, seating) = (cx.stage.is_together(), cx.setup.seating);
        cx.stage.advance_seats(seconds, speed, |game, seat| {
            let mut next = match seating.0[seat].controller() {
                _ if !is_together => cx.devices.next_input(None, game, seat, settings, &layout),
                Some(controller) => cx.devices.next_input(Some(controller), game, seat, settings, &layout),
                None => Input::NONE.into(),
            };
            if std::mem::take(&mut self.wants_restart) {
                next.input.card = Some(Input::RESTART_CARD);
            }
            next
        });
        let has_just_ended = cx.stage.is_over() && !was_over;

        if cx.profile.is_assisted() {
            for player in self.turns.players_mut() {
                player.marks.insert(Mark::Assisted);
            }
        }
        self.follow_rules_update(cx);
        self.take_milestones(cx);
        if let Some(recorder) = &mut cx.recorder {
            let player = self.turns.current();
            let is_leaving =
                has_just_ended || (!self.turns.is_alone() && self.turns.is_turn_used_up(cx.stage));
            let saved = if is_leaving {
                recorder.save(player, cx.stage)
            } else {
                recorder.save_if_due(player, cx.stage)
            };
            if let Err(problem) = saved {
                cx.notices.warn(problem.to_string());
            }
        }
        if has_just_ended {
            self.record_score(cx);
        } else if !was_settled && cx.stage.session.settled_outcome().is_some() {
            // The player may stay on the screens that follow the run for a long time.
            self.save_file.save(&mut self.turns, cx.stage, cx.profile, cx.notices);
        }
        self.pass_turn_if_due(cx);
    }

    fn pass_turn_if_due(&mut self, cx: &mut Context) {
        let has_ended = cx.stage.is_over() && cx.stage.seconds_waiting > GAME_OVER_SECONDS;
        if !has_ended && !self.turns.is_turn_used_up(cx.stage) {
            return;
        }
        if self.turns.pass(cx) {
            self.wait_for_press(true, cx.stage);
        } else if has_ended {
            self.show_results(cx.stage);
        }
    }

    /// How the game would be listed among the saves.
    pub fn summary(&self, on_screen: &Stage) -> SaveSummary {
        self.save_file.summary(&self.turns, on_screen)
    }

    /// Starts to save a game that has been played since it was last saved.
    pub(super) fn save_if_played(&mut self, cx: &mut Context) {
        self.save_file.wait(cx.profile, cx.notices);
        if self.save_file.is_behind(&self.turns, cx.stage) && !self.turns.are_all_over(cx.stage) {
            self.save_file.save(&mut self.turns, cx.stage, cx.profile, cx.notices);
        }
    }

    /// Whether a save is being written. Frames go on until it is done, so that a failure is shown at once.
    pub fn is_saving(&self) -> bool {
        self.save_file.is_writing()
    }

    /// Saves, and waits until that is done. For a game that is over, waits for its score and its replay.
    pub fn save_and_wait(&mut self, stage: &mut Stage, profile: &mut Profile, notices: &mut Notices) {
        self.save_file.save(&mut self.turns, stage, profile, notices);
        self.save_file.wait(profile, notices);
        if self.turns.are_all_over(stage) {
            profile.finish_writes();
        }
    }

    /// Saves before the players leave. Returns false the first time that this fails, so that they can put it right.
    pub fn may_leave(&mut self, stage: &mut Stage, profile: &mut Profile, notices: &mut Notices) -> bool {
        let errors_before = profile.file_errors.len();
        self.save_and_wait(stage, profile, notices);
        let has_failed = profile.file_errors.len() > errors_before;
        let was_warned = std::mem::replace(&mut self.save_has_failed, has_failed);
        !has_failed || was_warned
    }

    /// Brings the files of `--record` up to date.
    pub fn save_recording(
        &mut self,
        stage: &mut Stage,
        recorder: Option<&mut Recorder>,
    ) -> Result<(), Problem> {
        let Some(recorder) = recorder else { return Ok(()) };
        // One file that cannot be written does not stop the others.
        let players = 0..self.turns.players().len();
        let saved: Vec<_> =
            players.map(|player| recorder.save(player, self.turns.stage_mut(player, stage))).collect();
        saved.into_iter().collect()
    }

    /// Finishes the writes of a game that is saved or over. Call it before dropping the game.
    pub fn leave(&mut self, cx: &mut Context) {
        if let Err(problem) = self.save_recording(cx.stage, cx.recorder.as_deref_mut()) {
            report(&problem);
        }
        self.save_file.wait(cx.profile, cx.notices);
        cx.profile.finish_writes();
    }
}

/// Puts bots in the seats that the players have given them.
fn seat_bots(cx: &mut Context) {
    let skills = if cx.stage.is_together() { cx.setup.seating.0.map(Seat::skill) } else { [None; MAX_SEATS] };
    cx.stage.seat_bots(skills);
    cx.stage.has_had_bot |= cx.stage.skills().iter().any(Option::is_some);
}
