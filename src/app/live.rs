//! All that the window shows and does, without the window.

use std::path::PathBuf;

use glam::UVec2;

use super::input::Inputs;
use super::menus::{Menus, Preview};
use super::notices::{Notices, describe};
use super::party::Party;
use super::profile::Profile;
use super::recorder::Recorder;
use super::shelf::Shelf;
use super::theatre::{Check, Theatre};
use super::{AppError, Assets, Driver, Stage, report};
use crate::pack::{DEFAULT_LANGUAGE, Files, Problem, Source, printable};
use crate::render::Frame;
use crate::scene::Layout;
use crate::session::{Bot, Options, Replay, Session, Skill};
use crate::store::{Home, setting};
use crate::studio::Studio;
use crate::ui::{Screen, Status};

/// What to open the window on.
pub struct Program {
    pub sources: Vec<Source>,
    /// Those that the command line asked for.
    pub kept_on: Vec<Source>,
    pub options: Options,
    /// Otherwise each new game gets another seed.
    pub keep_seed: bool,
    pub record: Option<PathBuf>,
    pub opening: Opening,
    pub home: Home,
    /// In place of the player's setting.
    pub language: Option<String>,
    pub system_language: String,
}

pub enum Opening {
    Title,
    Game,
    Studio,
    Replay(Box<Replay>),
}

pub struct Live {
    /// A person's game, a replay, or else a bot's game behind the menus.
    pub stage: Stage,
    pub assets: Assets,
    pub profile: Profile,
    pub quitting: bool,
    /// Set by the window, for its readout.
    pub(crate) frames_a_second: f32,
    pub studio: Option<Box<Studio>>,
    pub(super) party: Option<Party>,
    pub(super) theatre: Option<Theatre>,
    pub(super) check: Option<Check>,
    pub(super) menus: Menus,
    pub(super) inputs: Inputs,
    pub(super) notices: Notices,
    pub(super) shelf: Shelf,
    /// For the next game. Its settings are the command line's alone.
    pub(super) options: Options,
    pub(super) keep_seed: bool,
    pub(super) recorder: Option<Recorder>,
    /// Why the last edit was not applied, or the last game did not start.
    pub(super) refused: Vec<Problem>,
    /// How many of the session's problems the terminal has been told of.
    pub(super) reported: usize,
    /// How long the game has been over, or has been waiting for a card.
    pub(super) waited: f64,
    /// Whether the renderer has yet to be given `assets`.
    pub(super) assets_are_new: bool,
    /// A bot's finished game under the present packs, from which the next starts quickly.
    pub(super) spare: Option<Session>,
    pub(super) language: Option<String>,
    system_language: String,
}

impl Live {
    pub fn new(program: Program) -> Result<Self, AppError> {
        let Program {
            sources,
            kept_on,
            mut options,
            keep_seed,
            record,
            opening,
            home,
            language,
            system_language,
        } = program;
        let (mut profile, packs) =
            (Profile::open(home), sources.iter().map(Source::read).collect::<Result<_, _>>()?);
        let shelf = Shelf { sources, packs, kept_on, other_levels: None };
        let session = Session::start(&shelf.active(&profile.settings), &options)?;
        let rules = session.game().rules.clone();
        profile.check_options(&rules);
        let last_mode = profile.settings.text(setting::MODE);
        let plain = options == Options { seed: options.seed, ..Options::default() }
            && shelf.packs.iter().all(|pack| !pack.loose);
        let remembered =
            plain && matches!(opening, Opening::Title) && rules.modes().any(|mode| *mode.id == last_mode);
        options.mode = if remembered { last_mode } else { session.options().mode.clone() };
        options.settings = rules.valid_settings(&session.options().settings);

        let assets = Assets::load(&rules, &rules.packs[0].files)?;
        let mut stage = Stage::new(session, Driver::Bot(Bot::new(Skill::Expert, options.seed).into()));
        stage.scene.sprites = assets.sprites.clone();
        let mut live = Self {
            stage,
            assets,
            profile,
            quitting: false,
            frames_a_second: 0.0,
            studio: None,
            party: None,
            theatre: None,
            check: None,
            menus: Menus::default(),
            inputs: Inputs::default(),
            notices: Notices::default(),
            shelf,
            options,
            keep_seed,
            recorder: record.map(Recorder::new).transpose()?,
            refused: Vec::new(),
            reported: 0,
            waited: 0.0,
            assets_are_new: false,
            spare: None,
            language,
            system_language,
        };
        match opening {
            Opening::Title => live.follow_menus(),
            Opening::Game => live.start_game(live.options.level)?,
            Opening::Studio => live.open_studio()?,
            Opening::Replay(replay) => live.watch(*replay)?,
        }
        live.tell_troubles();
        Ok(live)
    }

    /// Like `es` or `pt-BR`.
    pub fn language(&self) -> String {
        let chosen = || Some(self.profile.settings.text(setting::LANGUAGE)).filter(|tag| tag != "auto");
        self.language.clone().or_else(chosen).unwrap_or_else(|| self.system_language.clone())
    }

    pub(super) fn packs(&self) -> Vec<Files> {
        self.shelf.active(&self.profile.settings)
    }

    /// The packs' settings for the next game: the stored ones, then the command line's.
    pub(super) fn chosen_settings(&self) -> std::collections::BTreeMap<String, String> {
        let mut chosen = self.profile.options();
        chosen.extend(self.options.settings.clone());
        self.stage.session.game().rules.valid_settings(&chosen)
    }

    /// Returns the stage that was showing.
    pub(super) fn put_on(&mut self, mut stage: Stage) -> Stage {
        stage.scene.sprites = self.assets.sprites.clone();
        (self.reported, self.waited) = (0, 0.0);
        self.inputs.release_all();
        std::mem::replace(&mut self.stage, stage)
    }

    /// Puts a bot's game behind the menus.
    pub(super) fn demonstrate(&mut self, Preview { mode, level, levels }: &Preview) -> Result<(), AppError> {
        let seed = self.stage.session.options().seed.wrapping_add(u64::from(!self.keep_seed));
        let options = Options { mode: mode.clone(), level: *level, seed, ..Options::default() };
        let session = match self.spare.take() {
            Some(spare) if spare.game().rules.loose_levels() == levels.as_ref() => {
                spare.start_another(&options)
            }
            Some(spare) => spare.start_another_on(levels.clone(), &options),
            None => Session::start(&self.shelf.active_with(&self.profile.settings, levels.clone()), &options),
        };
        let old = self.put_on(Stage::new(session?, Driver::Bot(Bot::new(Skill::Expert, seed).into())));
        self.spare = matches!(old.driver, Driver::Bot(_)).then_some(old.session);
        Ok(())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.stage.session.outcome().is_some() || self.stage.finished
    }

    /// Whether a person is steering the paddle just now.
    pub(crate) fn is_playing(&self) -> bool {
        self.screen() == Screen::Game && !self.is_over() && self.cards_on_offer() == 0
    }

    pub(super) fn cards_on_offer(&self) -> usize {
        self.stage.session.world().offers.front().map_or(0, |offer| offer.cards.len())
    }

    pub(super) fn layout(&self, size: UVec2) -> Layout {
        Layout::new(
            size,
            self.stage.session.world().field(),
            self.profile.settings.factor(setting::TEXT_SIZE),
        )
    }

    pub fn advance(&mut self, seconds: f64, size: UVec2) {
        self.repeat_keys(seconds, size);
        let waiting = self.is_over() || self.cards_on_offer() > 0;
        self.waited = if waiting { self.waited + seconds } else { 0.0 };
        match self.screen() {
            Screen::Game if self.studio.is_some() => self.work(seconds, size),
            Screen::Game => self.play(seconds, size),
            Screen::Replay => self.advance_replay(seconds),
            _ if self.party.is_some() => self.stage.scene.advance(seconds as f32),
            _ => {
                self.follow_menus();
                self.stage.advance(seconds, 1.0, |_| crate::sim::Input::NONE);
                self.stage.scene.notes.clear();
            }
        }
        let problems = self.stage.session.problems();
        problems.iter().skip(self.reported).for_each(report);
        self.reported = problems.len();
        self.check.iter_mut().for_each(Check::poll);
        self.notices.advance(seconds);
        self.tell_troubles();
    }

    /// Saves all that there is to save. Call it before the window closes.
    pub fn close(&mut self) -> Result<(), Problem> {
        self.save_game(true);
        self.profile.store_backlog();
        self.tell_troubles();
        if let Some(studio) = &self.studio {
            studio.rescue(&self.stage.session)?.into_iter().for_each(|notice| self.log(&notice));
        }
        self.save_recording()
    }

    fn tell_troubles(&mut self) {
        std::mem::take(&mut self.profile.troubles).iter().for_each(|trouble| self.warn(describe(trouble)));
    }

    pub(super) fn fail(&mut self, error: AppError) {
        match error {
            AppError::Content(problems) => {
                problems.iter().for_each(report);
                self.notices.remark(None);
                (self.refused, self.inputs.problems_hidden) = (problems, false);
            }
            AppError::Usage(message) | AppError::Failed(message) => self.warn(message),
        }
    }

    pub(super) fn announce(&mut self, text: String) {
        self.log(&text);
        self.notices.remark(Some(text));
    }

    pub(super) fn warn(&mut self, text: String) {
        if self.notices.warn(text.clone()) {
            self.log(&text);
        }
    }

    fn log(&self, text: &str) {
        eprintln!(
            "{}",
            printable(&self.stage.session.game().rules.translations.localise(text, DEFAULT_LANGUAGE))
        );
    }

    /// What is wrong just now.
    pub fn problems(&self) -> &[Problem] {
        [&self.refused[..], self.stage.session.problems()]
            .into_iter()
            .find(|list| !list.is_empty())
            .unwrap_or(&self.assets.problems)
    }

    pub fn frame(&self, size: UVec2) -> Frame {
        let needs_a_person =
            |studio: &Studio| studio.deck.needs_a_person(&self.stage.session) && studio.picture().is_none();
        let has_paddle =
            matches!(self.stage.driver, Driver::Person) && self.studio.as_deref().is_none_or(needs_a_person);
        let (page, prompts) = (self.page(), has_paddle.then(|| self.prompts()));
        // The pack manager shows a pack's problems beside it.
        let hidden =
            self.inputs.problems_hidden || (self.screen() == Screen::Packs && self.refused.is_empty());
        // A replay brings its own translations, and must not word its own verdict.
        let installed = self.theatre.as_ref().map(|theatre| theatre.interrupted.session.game().rules.clone());
        let status = Status {
            menu_words: installed.as_ref().map(|rules| &rules.translations),
            page: page.as_ref(),
            prompts: prompts.as_ref(),
            problems: if hidden { &[] } else { self.problems() },
            edit_refused: !self.refused.is_empty(),
            notice: self.notices.current(),
            selected_card: self.inputs.selected_card,
            language: &self.language(),
            comfort: self.profile.comfort(),
            frames_a_second: self.profile.settings.flag(setting::SHOW_FPS).then_some(self.frames_a_second),
        };
        match self.studio.as_ref().and_then(|studio| studio.picture()) {
            Some((game, scene)) => crate::ui::compose(game, scene, 1.0, size, &status),
            None => self.stage.frame(size, &status),
        }
    }

    /// Whether the picture can change without any input. While it cannot, the window sleeps.
    pub fn is_moving(&self) -> bool {
        let runs = match self.screen() {
            Screen::Game => {
                self.studio.as_ref().is_none_or(|studio| studio.deck.playing || studio.deck.stepping)
            }
            Screen::Replay => {
                self.theatre.as_ref().is_some_and(|theatre| !theatre.paused) && !self.stage.finished
            }
            _ => self.party.is_none() && !self.inputs.unattended,
        };
        let settles = (self.party.is_some() || self.theatre.is_some() || self.studio.is_some())
            && self.stage.scene.is_settling();
        let checking = self.check.as_ref().is_some_and(Check::is_running);
        runs || settles
            || checking
            || self.notices.current().is_some()
            || self.inputs.is_waiting()
            || self.menus.capturing.is_some()
    }
}
