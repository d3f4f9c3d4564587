//! The menus: what each screen lists, and what its rows do. A page is built afresh whenever it is needed.

mod actions;
mod games;
mod guide;
mod navigation;
mod packs;
mod scores;
mod sets;
mod settings;

pub(super) use navigation::Way;

use std::path::PathBuf;

use super::Live;
use super::input::Binding;
use crate::pack::{Files, LevelSet, Problem};
use crate::store::Table;
use crate::ui::{Page, Row, Screen, Style};
use actions::Action;

pub(super) struct Menus {
    /// The screens that lead to the one that is showing. It is never empty.
    path: Vec<Visit>,
    /// How many take turns in the next game.
    pub players: usize,
    /// What is waiting for a key, and for how many more seconds.
    pub capturing: Option<(Binding, f64)>,
    /// The row whose slider is being dragged.
    pub sliding: Option<usize>,
    /// The name of a sound that waits to be played.
    pub click: Option<&'static str>,
    /// What would not start behind the menus, so that it is not tried in every frame.
    pub failed_preview: Option<Preview>,
    /// The high scores that are listed.
    table: Table,
    /// Which part of the guide is.
    chapter: usize,
    name: scores::Draft,
    /// The installed packs that cannot even be opened, by name.
    damaged_packs: Vec<(String, Problem)>,
    sets: Vec<LevelSet>,
    /// The replay files that are listed.
    replays: Vec<PathBuf>,
}

/// A game to show behind the menus.
#[derive(Clone, PartialEq)]
pub(super) struct Preview {
    /// Empty for the one that suits `levels`.
    pub mode: String,
    pub level: u32,
    pub levels: Option<Files>,
}

#[derive(Clone)]
struct Visit {
    screen: Screen,
    /// The id of the save or the score that it is about.
    subject: String,
    selected: usize,
    scroll: usize,
    /// Whether it has asked if the player is sure.
    warned: bool,
}

impl Default for Menus {
    fn default() -> Self {
        Self {
            path: vec![Visit::to(Screen::Title, String::new())],
            players: 1,
            capturing: None,
            sliding: None,
            click: None,
            failed_preview: None,
            table: Table::default(),
            chapter: 0,
            name: scores::Draft::default(),
            damaged_packs: Vec::new(),
            sets: Vec::new(),
            replays: Vec::new(),
        }
    }
}

impl Visit {
    fn to(screen: Screen, subject: String) -> Self {
        Self { screen, subject, selected: 0, scroll: 0, warned: false }
    }
}

impl Menus {
    pub fn open(&mut self, screen: Screen, subject: String) {
        self.path.push(Visit::to(screen, subject));
    }

    /// Leaves no way back.
    pub fn jump_to(&mut self, screen: Screen) {
        (self.path, self.capturing, self.sliding) = (vec![Visit::to(screen, String::new())], None, None);
    }

    fn visit(&self) -> &Visit {
        &self.path[self.path.len() - 1]
    }

    fn visit_mut(&mut self) -> &mut Visit {
        let last = self.path.len() - 1;
        &mut self.path[last]
    }
}

/// A page, and what each of its rows does.
struct Menu {
    page: Page,
    actions: Vec<Action>,
}

impl Menu {
    fn new(style: Style, title: String) -> Self {
        Self { page: Page { style, title, ..Page::default() }, actions: Vec::new() }
    }

    fn add(&mut self, row: Row, action: Action) {
        self.page.rows.push(row);
        self.actions.push(action);
    }

    fn selected(&self) -> Action {
        self.actions.get(self.page.selected).cloned().unwrap_or(Action::None)
    }
}

impl Live {
    pub fn screen(&self) -> Screen {
        self.menus.visit().screen
    }

    /// `None` during play.
    pub fn page(&self) -> Option<Page> {
        self.menu().map(|menu| menu.page)
    }

    fn menu(&self) -> Option<Menu> {
        let Visit { screen, subject, selected, scroll, .. } = self.menus.visit();
        let mut menu = match screen {
            Screen::Game => return None,
            Screen::Title => self.title_menu(),
            Screen::Modes => self.modes_menu(),
            Screen::Levels => self.levels_menu(),
            Screen::Sets => self.sets_menu(),
            Screen::Saves => self.saves_menu(),
            Screen::Save => self.save_menu(subject),
            Screen::Pause => self.pause_menu(),
            Screen::Results => self.results_menu(),
            Screen::Name => self.name_menu(),
            Screen::Scores => self.scores_menu(),
            Screen::Score => self.score_menu(subject),
            Screen::Replays => self.replays_menu(),
            Screen::Replay => self.replay_menu(),
            Screen::Guide => self.guide_menu(),
            Screen::Packs => self.packs_menu(),
            Screen::Settings => self.settings_menu(),
            Screen::Display => self.section_menu("display"),
            Screen::Sound => self.section_menu("sound"),
            Screen::Accessibility => self.section_menu("accessibility"),
            Screen::Controls => self.controls_menu(),
        };
        (menu.page.selected, menu.page.scroll) =
            ((*selected).min(menu.actions.len().saturating_sub(1)), *scroll);
        Some(menu)
    }

    /// Opens a screen, with what it needs made ready.
    pub(super) fn arrive(&mut self, screen: Screen, subject: String) {
        match screen {
            Screen::Scores => {
                let own = self.profile.scores.get(&subject).map(|score| score.table.clone());
                self.menus.table = own.unwrap_or_else(|| self.table_for(&self.options.mode));
            }
            Screen::Name => self.menus.name = scores::Draft::of(self.profile.scores.get(&subject)),
            Screen::Packs => self.find_damaged_packs(),
            Screen::Sets => self.menus.sets = LevelSet::find_in(&self.profile.home.level_folders()),
            Screen::Replays => self.menus.replays = self.profile.home.shared_replays(),
            _ => {}
        }
        self.menus.open(screen, subject.clone());
        let wanted = match screen {
            Screen::Modes => Action::Mode(self.options.mode.clone()),
            Screen::Scores => Action::Open(Screen::Score, subject),
            Screen::Name => Action::Sign,
            Screen::Guide => return self.menus.visit_mut().selected = 1,
            _ => return,
        };
        self.menus.visit_mut().selected = self
            .menu()
            .and_then(|menu| menu.actions.iter().position(|action| *action == wanted))
            .unwrap_or(0);
    }

    /// Keeps the bot's game behind the menus on the mode and the level that are selected.
    pub(super) fn follow_menus(&mut self) {
        if [Screen::Title, Screen::Modes].contains(&self.screen()) {
            self.shelf.other_levels = None;
        }
        let (own_mode, mut levels) = (self.options.mode.clone(), self.shelf.levels());
        let (mode, level) = match (self.screen(), self.menu().map(|menu| menu.selected())) {
            (_, Some(Action::Mode(mode))) => (mode, Some(1)),
            (_, Some(Action::Set(path))) => {
                levels = self.menus.sets.iter().find(|set| set.path == path).map(|set| set.files.clone());
                (String::new(), None)
            }
            (Screen::Levels, Some(Action::Start(level) | Action::Locked(level))) => (own_mode, Some(level)),
            (Screen::Scores, _) if levels.is_none() => (self.menus.table.mode.clone(), None),
            _ => (own_mode, None),
        };
        let session = &self.stage.session;
        let is_showing = matches!(self.stage.driver, super::Driver::Bot(_))
            && (mode.is_empty() || session.options().mode == mode)
            && session.game().rules.loose_levels() == levels.as_ref()
            && level.is_none_or(|level| level == session.world().level)
            && !(self.is_over() && self.waited > 1.0);
        let wanted = Preview { mode, level: level.unwrap_or(1), levels };
        if !is_showing
            && self.menus.failed_preview.as_ref() != Some(&wanted)
            && self.demonstrate(&wanted).is_err()
        {
            self.menus.failed_preview = Some(wanted);
        }
    }

    pub(super) fn is_about_to_sign(&self) -> bool {
        self.menu().is_some_and(|menu| matches!(menu.selected(), Action::Open(Screen::Name, _)))
    }
}
