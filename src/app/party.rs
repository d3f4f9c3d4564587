//! People's games: starting them, taking turns, and what they earn.

use std::collections::BTreeSet;
use std::thread::JoinHandle;

use glam::UVec2;

use super::shelf::same_game;
use super::stage::Milestone;
use super::{AppError, Driver, Live, Stage, report};
use crate::pack::{BASE, Files, Problem, Source};
use crate::script::pack_of;
use crate::session::{Options, Replay, Session};
use crate::sim::{Outcome, Phase};
use crate::store::{self, Mark, Progress, Score, Table, Trouble, Value, setting};
use crate::ui::Screen;

/// Seconds in which the end of a game is left to sink in.
const AFTERMATH: f64 = 1.2;

/// Up to four players, each with a game of their own on the same seed.
pub(super) struct Party {
    /// Of its save.
    pub id: String,
    pub players: Vec<Player>,
    pub turn: usize,
    pub marks: BTreeSet<Mark>,
    pub saving: Option<JoinHandle<Result<(), Trouble>>>,
    pub save_failed: bool,
    /// Whether the turn passes with the next ball.
    pub life_lost: bool,
}

#[derive(Default)]
pub(super) struct Player {
    /// `None` while their game is on the stage.
    pub benched: Option<Stage>,
    /// The id of their high score.
    pub score: Option<String>,
}

impl Party {
    /// Takes everyone's stages, and gives back the one whose turn it is.
    pub fn seat(id: String, stages: Vec<Stage>, turn: usize, marks: BTreeSet<Mark>) -> Option<(Self, Stage)> {
        let mut players: Vec<_> =
            stages.into_iter().map(|stage| Player { benched: Some(stage), score: None }).collect();
        let first = players.get_mut(turn)?.benched.take()?;
        let life_lost = matches!(first.session.world().phase, Phase::LifeLost { .. });
        Some((Self { id, players, turn, marks, saving: None, save_failed: false, life_lost }, first))
    }

    /// In the players' order.
    pub fn stages<'a>(&'a self, on_stage: &'a Stage) -> impl Iterator<Item = &'a Stage> {
        self.players.iter().map(move |player| player.benched.as_ref().unwrap_or(on_stage))
    }

    pub fn stages_mut<'a>(&'a mut self, on_stage: &'a mut Stage) -> impl Iterator<Item = &'a mut Stage> {
        let mut on_stage = Some(on_stage);
        self.players.iter_mut().filter_map(move |player| player.benched.as_mut().or_else(|| on_stage.take()))
    }

    /// The next of the others whose game is not over.
    fn next_turn(&self) -> Option<usize> {
        let playing = |&turn: &usize| {
            self.players[turn].benched.as_ref().is_some_and(|stage| stage.session.outcome().is_none())
        };
        (1..self.players.len()).map(|ahead| (self.turn + ahead) % self.players.len()).find(playing)
    }
}

pub(super) fn table_of(session: &Session) -> Table {
    let (game, mode) = (session.game(), session.options().mode.clone());
    Table { mode, settings: game.ranked_settings(), levels: game.rules.loose_levels().map(Files::title) }
}

/// How a game's packs differ from the plain ones.
pub(super) fn marks_of(session: &Session) -> impl Iterator<Item = Mark> + use<> {
    let (game, own) = (session.game(), pack_of(&session.options().mode));
    let others = game.rules.packs.iter().any(|pack| !pack.files.loose && ![BASE, own].contains(&pack.id()));
    let edited = Source::Embedded
        .read()
        .is_ok_and(|built_in| !same_game(&[built_in], std::slice::from_ref(&game.rules.packs[0].files)));
    others.then_some(Mark::Packs).into_iter().chain(edited.then_some(Mark::Edited))
}

impl Live {
    pub(super) fn start_game(&mut self, level: u32) -> Result<(), AppError> {
        let (packs, mode, settings) = (self.packs(), self.options.mode.clone(), self.chosen_settings());
        let daily =
            self.stage.session.game().rules.mode(&mode).is_some_and(|mode| mode.daily) && !self.keep_seed;
        let today = || store::date_of(store::now_ms()).replace('-', "").parse().ok();
        let seed = daily.then(today).flatten().unwrap_or(self.options.seed);
        let best = self.profile.scores.ranked(&self.table_for(&mode)).first().map_or(0, |best| best.score);
        let options = Options { mode, level, seed, settings, best, one_level: false };
        let stages = (0..self.menus.players).map(|_| {
            let session = Session::start(&packs, &options)?;
            let recording = Some(Replay::record(&session, &packs));
            Ok(Stage { recording, ..Stage::new(session, Driver::Person) })
        });
        let stages = stages.collect::<Result<Vec<_>, AppError>>()?;
        let marks = stages.iter().take(1).flat_map(|stage| marks_of(&stage.session)).collect();
        self.leave_game();
        self.forget_empty_saves();
        self.options.seed = self.options.seed.wrapping_add(u64::from(!self.keep_seed));
        self.recorder.iter_mut().for_each(super::recorder::Recorder::next_game);
        self.seat(Party::seat(store::fresh_id(), stages, 0, marks), Screen::Game);
        Ok(())
    }

    pub(super) fn seat(&mut self, seated: Option<(Party, Stage)>, screen: Screen) {
        let Some((party, stage)) = seated else { return };
        self.options.mode = stage.session.options().mode.clone();
        self.profile.set(setting::MODE, Value::Text(self.options.mode.clone()));
        self.put_on(stage);
        (self.party, self.refused) = (Some(party), Vec::new());
        self.menus.jump_to(screen);
    }

    /// Lets go of a game that is saved or over.
    pub(super) fn leave_game(&mut self) {
        self.save_recording().unwrap_or_else(|problem| report(&problem));
        self.party = None;
    }

    /// The scores that the next game of a mode would be ranked among.
    pub(super) fn table_for(&self, mode: &str) -> Table {
        let (game, chosen) = (self.stage.session.game(), self.chosen_settings());
        let values = game.rules.ranked_settings(mode).map(|(id, setting)| {
            (
                id.to_string(),
                setting.canonical(chosen.get(&**id).map_or(&setting.default_text(), String::as_str)),
            )
        });
        Table {
            mode: mode.to_owned(),
            settings: values.collect(),
            levels: self.shelf.levels().map(|files| files.title()),
        }
    }

    pub(super) fn play(&mut self, seconds: f64, size: UVec2) {
        let (layout, was_over, settings) = (self.layout(size), self.is_over(), &self.profile.settings);
        let speed = settings.factor(setting::GAME_SPEED);
        self.stage.advance(seconds, speed, |game| self.inputs.controls.next_input(game, settings, &layout));
        let (ended, assisted) = (self.is_over() && !was_over, self.profile.is_assisted());
        self.party.iter_mut().for_each(|party| party.marks.extend(assisted.then_some(Mark::Assisted)));
        self.keep_recording(ended);
        self.take_milestones();
        if ended {
            self.record_score();
        }
        self.pass_turn();
        self.hear_from_saving();
    }

    fn take_milestones(&mut self) {
        let (mode, mut gained, mut level_started) =
            (self.stage.session.options().mode.clone(), Progress::default(), false);
        for milestone in std::mem::take(&mut self.stage.milestones) {
            match milestone {
                Milestone::LevelStarted => level_started = true,
                Milestone::LifeLost => self.party.iter_mut().for_each(|party| party.life_lost = true),
                Milestone::Medal { level, medal } => {
                    gained.of_mut(&mode, &level).medals.extend([medal.to_string()])
                }
                Milestone::Unlocked(level) => gained.of_mut(&mode, &level).unlocked = true,
            }
        }
        if gained != Progress::default() {
            self.profile.add_progress(&gained);
        }
        if level_started {
            self.save_game(false);
        }
    }

    /// At once, and under the name that was last used, so that quitting before signing loses nothing.
    pub(super) fn record_score(&mut self) {
        let Self {
            party: Some(party), stage: Stage { session, recording: Some(replay), .. }, profile, ..
        } = self
        else {
            return;
        };
        let (table, world) = (table_of(session), session.world());
        profile.refresh();
        if profile.scores.would_rank(&table, world.score) {
            let name =
                if party.players.len() == 1 { profile.settings.text(setting::NAME) } else { String::new() };
            (replay.player, replay.marks) = (name.clone(), party.marks.clone());
            let score = Score {
                id: store::fresh_id(),
                table,
                name,
                score: world.score,
                won: session.outcome() == Some(Outcome::Won),
                first_level: session.options().level,
                last_level: world.level,
                time: store::now_ms(),
                marks: party.marks.clone(),
            };
            party.players[party.turn].score = Some(score.id.clone());
            profile.add_score(score, replay.catch_up(session).to_bytes().ok());
        }
        drop(world);
        self.save_game(true);
    }

    pub(super) fn sign_score(&mut self, id: &str, name: &str) {
        self.profile.sign_score(id, name);
        self.profile.set(setting::NAME, Value::Text(name.to_owned()));
    }

    fn pass_turn(&mut self) {
        let (over, served) =
            (self.is_over() && self.waited > AFTERMATH, self.stage.session.world().phase == Phase::Playing);
        let Some(party) = self.party.as_mut().filter(|party| over || (party.life_lost && served)) else {
            return;
        };
        party.life_lost = false;
        let Some((next, stage)) =
            party.next_turn().and_then(|next| Some((next, party.players[next].benched.take()?)))
        else {
            return if over {
                self.menus.jump_to(Screen::Results)
            };
        };
        let last = std::mem::replace(&mut party.turn, next);
        let benched = Some(self.put_on(stage));
        self.party
            .iter_mut()
            .zip(benched)
            .for_each(|(party, stage)| party.players[last].benched = Some(stage));
        self.menus.jump_to(Screen::Pause);
    }

    /// `--record` follows a lone player.
    fn recorder(&mut self) -> Option<(&mut super::recorder::Recorder, &mut Stage)> {
        let alone = self.party.as_ref().is_some_and(|party| party.players.len() == 1);
        let stage = self.theatre.as_mut().map_or(&mut self.stage, |theatre| &mut theatre.interrupted);
        self.recorder.as_mut().filter(|_| alone).zip(Some(stage))
    }

    pub(super) fn save_recording(&mut self) -> Result<(), Problem> {
        if let Some((studio, recorder)) = self.studio.as_ref().zip(self.recorder.as_ref()) {
            return studio.deck.timeline.replay(&self.stage.session).write(recorder.path());
        }
        self.recorder().map_or(Ok(()), |(recorder, stage)| recorder.save(stage))
    }

    fn keep_recording(&mut self, ended: bool) {
        let saved = self
            .recorder()
            .map(|(recorder, stage)| if ended { recorder.save(stage) } else { recorder.keep_up(stage) });
        if let Some(Err(problem)) = saved {
            self.warn(problem.to_string());
        }
    }
}
