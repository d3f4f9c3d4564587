//! A game that people play, alone, in turns or together: running it, saving it, and storing its scores and progress.

mod save_file;
mod starting;
mod turns;

use glam::UVec2;

use super::context::Context;
use crate::app::content::{marks_of, play_alike};
use crate::app::error::{AppError, report};
use crate::app::input::Seat;
use crate::app::menus::{Menus, Pause, Standing};
use crate::app::notices::Notices;
use crate::app::profile::Profile;
use crate::app::recorder::Recorder;
use crate::app::setup::Players;
use crate::app::stage::{Milestone, Stage};
use crate::pack::{Files, Problem};
use crate::session::{Reload, Replay, Session};
use crate::sim::{Input, MAX_SEATS, Outcome};
use crate::store::{self, Mark, Progress, SaveSummary, Score, Table, Value, setting};
use crate::ui::{Screen, ui_text, ui_text_of};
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
        let next = Self::start(cx.stage.session.options().level, Some(self), cx)?;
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
        if ready.stage.is_together() {
            cx.setup.players = Players::Together(None);
            cx.setup.seating = starting::seating_of(&ready.stage);
        } else {
            cx.setup.players = Players::InTurns(ready.turns.players().len());
        }
        cx.content.packs.choose_levels(ready.stage.rules().loose_levels().cloned());
        let mut play = Self::show(ready, cx);
        cx.content.follow_chosen_levels(&cx.profile.settings);
        play.wait_for_press(!play.turns.is_alone(), cx.stage);
        play.ask_for_seats(cx);
        Ok(play)
    }

    fn show(Ready { turns, stage, save_file }: Ready, cx: &mut Context) -> Self {
        let mode = stage.session.options().mode.clone();
        cx.setup.options.mode = mode.clone();
        cx.profile.set(setting::MODE, Value::Text(mode));
        if stage.own_assets.is_none() {
            cx.content.set_rules(stage.rules());
        }
        if let Some(recorder) = &mut cx.recorder {
            recorder.next_game();
        }
        cx.show(stage);
        cx.notices.clear_refusal();
        Self { turns, save_file, menus: None, save_has_failed: false, wants_restart: false }
    }

    /// Stores what the games have changed in their profiles. Saving does this too.
    pub fn store_profiles(&mut self, cx: &mut Context) {
        self.turns.collect_profile_changes(cx.stage, cx.profile);
        cx.profile.packs.store(&mut cx.profile.file_errors);
    }

    /// Migrates the stored profiles if the game's packs have a later version now, before it stores under that one.
    pub(super) fn migrate_profiles(cx: &mut Context) {
        starting::load_profiles(&cx.stage.session, cx.profile, cx.notices);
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

    /// Opens the pause menu, or the results if every game is over.
    pub fn pause(&mut self, on_screen: &Stage) {
        if self.menus.is_some() {
            return;
        }
        if self.turns.are_all_over(on_screen) {
            self.show_results(on_screen);
        } else {
            self.show_pause_menu(on_screen);
        }
    }

    pub fn show_pause_menu(&mut self, on_screen: &Stage) {
        self.wait_for_press(false, on_screen);
    }

    /// Passes the turn on, whether or not it is used up.
    pub fn show_handover(&mut self, cx: &mut Context) {
        self.turns.pass(cx);
        self.wait_for_press(true, cx.stage);
    }

    /// Opens the pause menu, or the page that hands the game over to the player whose turn it is.
    fn wait_for_press(&mut self, is_handover: bool, on_screen: &Stage) {
        let pause = Pause {
            standings: self.standings(on_screen),
            current: self.turns.current(),
            is_handover,
            has_cleared_a_level: self.has_cleared_a_level(on_screen),
        };
        self.menus = Some(Menus::pause(pause));
    }

    pub fn show_results(&mut self, on_screen: &Stage) {
        self.menus = Some(Menus::results(self.standings(on_screen)));
    }

    fn standings(&self, on_screen: &Stage) -> Vec<Standing> {
        let games = self.turns.players().iter().zip(self.turns.stages(on_screen));
        let standings = games.map(|(player, stage)| {
            let world = stage.session.world();
            Standing {
                points: stage.total_score(),
                level: world.level_number(),
                lives: (!stage.is_over()).then_some(world.lives),
                score: player.score.clone(),
            }
        });
        standings.collect()
    }

    pub fn close_menus(&mut self) {
        self.menus = None;
    }

    /// If a seat of a game that is under way is free, pauses on the page for joining. Returns whether one is.
    pub fn ask_for_seats(&mut self, cx: &mut Context) -> bool {
        let is_free = cx.setup.seating.first_free(cx.stage.session.seat_count()).is_some();
        if !is_free || !cx.stage.is_together() || cx.stage.is_over() {
            return false;
        }
        if self.menus().is_none_or(|menus| menus.screen() != Screen::Join) {
            self.show_pause_menu(cx.stage);
            self.menus.iter_mut().for_each(|menus| menus.open_seats(None, &cx.menu_data()));
        }
        true
    }

    /// Closes the menus, unless a seat is free. If a ball is in flight, the game starts slowly.
    pub fn play_on(&mut self, cx: &mut Context) {
        if self.ask_for_seats(cx) {
            return;
        }
        self.close_menus();
        seat_bots(cx);
        cx.devices.forget_taps();
        if cx.stage.session.world().balls.iter().any(|ball| ball.held.is_none()) {
            cx.stage.scene.ease_in();
        }
    }

    pub(super) fn advance(&mut self, seconds: f64, size: UVec2, cx: &mut Context) {
        if self.menus.is_some() {
            cx.stage.scene.advance(seconds as f32);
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

    /// Notices when a resumed game has gone over from the rules that it carried to today's.
    fn follow_rules_update(&mut self, cx: &mut Context) {
        let notices = match cx.stage.session.take_rules_update() {
            None => return,
            Some(Ok(notices)) => notices,
            Some(Err(problem)) => {
                report(&problem);
                return cx.notices.warn(ui_text("rules-kept"));
            }
        };
        self.mark_as_edited(self.turns.current(), cx.stage);
        cx.follow_new_rules();
        Self::migrate_profiles(cx);
        cx.notices.announce(ui_text("rules-updated"));
        for notice in notices {
            cx.notices.warn(notice);
        }
    }

    /// Puts a live edit in force in one player's game. Returns notices for the designer.
    pub(super) fn commit_reload(
        &mut self,
        player: usize,
        reload: Reload,
        packs: &[Files],
        on_screen: &mut Stage,
    ) -> Vec<String> {
        let stage = self.turns.stage_mut(player, on_screen);
        let changes_the_game = !play_alike(&stage.rules(), &reload.rules(), &stage.session.options().mode);
        let notices = stage.commit_reload(reload, packs);
        if changes_the_game {
            self.mark_as_edited(player, on_screen);
        }
        notices
    }

    fn mark_as_edited(&mut self, player: usize, on_screen: &mut Stage) {
        let stage = self.turns.stage_mut(player, on_screen);
        let marks = marks_of(&stage.rules(), &stage.session.options().mode);
        self.turns.players_mut()[player].marks.extend(marks.into_iter().chain([Mark::Edited]));
    }

    fn take_milestones(&mut self, cx: &mut Context) {
        // A bot can help someone to a level, but not to a medal.
        let (has_person, has_had_bot) = (cx.stage.skills().contains(&None), cx.stage.has_had_bot);
        let mode = &cx.stage.session.options().mode;
        let mut gained = Progress::default();
        let mut level_started = false;
        for milestone in cx.stage.milestones.drain(..) {
            match milestone {
                Milestone::LevelStarted => level_started = true,
                Milestone::LifeLost => self.turns.lose_life(),
                Milestone::Retried => _ = self.turns.current_player_mut().marks.insert(Mark::Retried),
                Milestone::Medal { .. } if has_had_bot => {}
                Milestone::Medal { level, medal } => {
                    gained.of_mut(mode, &level).medals.insert(medal.to_string());
                }
                Milestone::Unlocked(_) if began_at_locked_level(&cx.stage.session, cx.profile) => {}
                Milestone::Unlocked(level) => gained.of_mut(mode, &level).unlocked = true,
            }
        }
        if has_person && gained != Progress::default() {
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
        let game = session.game();
        let table = Table {
            mode: session.options().mode.clone(),
            settings: game.ranked_settings(),
            levels: game.rules.loose_levels().map(Files::title),
        };
        let table = table.with_seats(session.seat_count());
        let table = if game.mode().daily { table.with_seed(session.options().seed) } else { table };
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

/// Whether a game began at a level that only `--unlocked` had opened. Such a game opens none for good.
fn began_at_locked_level(session: &Session, profile: &Profile) -> bool {
    let options = session.options();
    let first = || session.game().progression()?.get(options.level as usize - 1).cloned();
    options.added().unlocked
        && options.level > 1
        && first().is_some_and(|level| !profile.progress.of(&options.mode, &level).unlocked)
}

/// Puts bots in the seats that the players have given them.
fn seat_bots(cx: &mut Context) {
    let skills = if cx.stage.is_together() { cx.setup.seating.0.map(Seat::skill) } else { [None; MAX_SEATS] };
    cx.stage.seat_bots(skills);
    cx.stage.has_had_bot |= cx.stage.skills().iter().any(Option::is_some);
}
