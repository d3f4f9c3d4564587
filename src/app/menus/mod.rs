//! The menus: what each screen lists, and what its rows do. A page is built afresh whenever it is needed.

mod actions;
mod games;
mod guide;
mod navigation;
mod packs;
mod scores;
mod settings;

pub(super) use navigation::Way;

use super::Live;
use super::input::Binding;
use crate::pack::Problem;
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
    /// A mode and level that would not start behind the menus, so that it is not tried in every frame.
    pub failed_preview: Option<(String, u32)>,
    /// The high scores that are listed.
    table: Table,
    /// Which part of the guide is.
    chapter: usize,
    name: scores::Draft,
    /// The installed packs that cannot even be opened, by name.
    damaged_packs: Vec<(String, Problem)>,
}

#[derive(Clone)]
struct Visit {
    screen: Screen,
    /// The id of the save or the score that it is about.
    subject: String,
    selected: usize,
    scroll: usize,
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
        }
    }
}

impl Visit {
    fn to(screen: Screen, subject: String) -> Self {
        Self { screen, subject, selected: 0, scroll: 0 }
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
        let Visit { screen, subject, selected, scroll } = self.menus.visit();
        let mut menu = match screen {
            Screen::Game => return None,
            Screen::Title => self.title_menu(),
            Screen::Modes => self.modes_menu(),
            Screen::Levels => self.levels_menu(),
            Screen::Saves => self.saves_menu(),
            Screen::Save => self.save_menu(subject),
            Screen::Pause => self.pause_menu(),
            Screen::Results => self.results_menu(),
            Screen::Name => self.name_menu(),
            Screen::Scores => self.scores_menu(),
            Screen::Score => self.score_menu(subject),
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
        let (mode, level) = match (self.screen(), self.menu().map(|menu| menu.selected())) {
            (_, Some(Action::Mode(mode))) => (mode, Some(1)),
            (Screen::Levels, Some(Action::Start(level) | Action::Locked(level))) => {
                (self.options.mode.clone(), Some(level))
            }
            (Screen::Scores, _) => (self.menus.table.mode.clone(), None),
            _ => (self.options.mode.clone(), None),
        };
        let session = &self.stage.session;
        let is_showing = matches!(self.stage.driver, super::Driver::Bot(_))
            && session.options().mode == mode
            && level.is_none_or(|level| level == session.world().level)
            && !(self.is_over() && self.waited > 1.0);
        let wanted = (mode, level.unwrap_or(1));
        if !is_showing
            && self.menus.failed_preview.as_ref() != Some(&wanted)
            && self.demonstrate(&wanted.0, wanted.1).is_err()
        {
            self.menus.failed_preview = Some(wanted);
        }
    }
}
