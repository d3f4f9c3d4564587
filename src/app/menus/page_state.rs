//! Which page is open, with whatever it must remember while it is.

use std::path::PathBuf;

use super::action::{Action, RowAction};
use super::catalogue_pages::{self, CataloguePage};
use super::data::MenuData;
use super::menu::Menu;
use super::pages::{self, DamagedPack, Guide, KeyCapture, Pause, Standing, TextEntry};
use crate::app::content::browsing::{ListedCatalogue, list_catalogues};
use crate::app::verification::Verification;
use crate::pack::LevelSet;
use crate::store::Table;
use crate::ui::{Screen, ScreenCursor, Style};

pub enum PageState {
    Title,
    Modes,
    /// The modes of the group with this name.
    Group(String),
    Levels,
    LevelSets(Vec<LevelSet>),
    /// `level` is where the new game starts, or `None` if the seats are those of the game that is under way.
    Seats {
        level: Option<u32>,
    },
    Saves,
    Save {
        id: String,
        confirming_deletion: bool,
    },
    Pause(Pause),
    /// Asks what to restart. `keeps_save` says whether a new game would leave this one among the saves.
    Restart {
        keeps_save: bool,
    },
    /// A script's screen, by its position among those of the pause menu.
    Reading(usize, ScreenCursor),
    Results(Vec<Standing>),
    /// Asks which of the games of so many players to watch.
    ChooseGame(usize),
    Entry(TextEntry),
    Scores(Table),
    Score {
        id: String,
    },
    Replays(Vec<PathBuf>),
    Guide(Guide),
    Packs {
        damaged: Vec<DamagedPack>,
        /// What the player is being asked whether they are sure of.
        confirming: Option<Action>,
    },
    Catalogues {
        listed: Vec<ListedCatalogue>,
        confirming: Option<Action>,
    },
    Catalogue(CataloguePage),
    Settings,
    Display,
    Sound,
    Accessibility,
    Controls(Option<KeyCapture>),
}

impl PageState {
    /// The state in which a page opens. `subject` is the id of the save or the score that it is about.
    /// `None` for the screens that no menu leads to.
    pub fn open(screen: Screen, subject: &str, data: &MenuData) -> Option<Self> {
        let (home, score) = (&data.profile.home, data.profile.scores.get(subject));
        Some(match screen {
            Screen::Game | Screen::Replay | Screen::Pause | Screen::Results => return None,
            Screen::Title => Self::Title,
            Screen::Modes => Self::Modes,
            Screen::Levels => Self::Levels,
            Screen::Sets => Self::LevelSets(LevelSet::find_in(&home.level_folders())),
            Screen::Join => Self::Seats { level: Some(data.setup.options.level) },
            Screen::Saves => Self::Saves,
            Screen::Save => Self::Save { id: subject.to_owned(), confirming_deletion: false },
            Screen::Name => Self::Entry(TextEntry::name(subject, score)),
            Screen::Seed => Self::Entry(TextEntry::seed(data)),
            Screen::Scores => Self::Scores(match score {
                Some(score) => score.table.clone(),
                None => pages::first_table(data),
            }),
            Screen::Score => Self::Score { id: subject.to_owned() },
            Screen::Replays => Self::Replays(home.shared_replays()),
            Screen::Guide => Self::Guide(Guide::new(data)),
            Screen::Packs => Self::Packs { damaged: pages::find_damaged_packs(home), confirming: None },
            Screen::Settings => Self::Settings,
            Screen::Display => Self::Display,
            Screen::Sound => Self::Sound,
            Screen::Accessibility => Self::Accessibility,
            Screen::Controls => Self::Controls(None),
        })
    }

    pub fn catalogues(data: &MenuData) -> Self {
        Self::Catalogues { listed: list_catalogues(data.settings()), confirming: None }
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::Title => Screen::Title,
            Self::Modes | Self::Group(_) => Screen::Modes,
            Self::Levels => Screen::Levels,
            Self::LevelSets(_) => Screen::Sets,
            Self::Seats { .. } => Screen::Join,
            Self::Saves => Screen::Saves,
            Self::Save { .. } => Screen::Save,
            Self::Pause(_) | Self::Restart { .. } => Screen::Pause,
            Self::Results(_) => Screen::Results,
            Self::Entry(entry) => entry.screen(),
            Self::Scores(_) => Screen::Scores,
            Self::Score { .. } => Screen::Score,
            Self::Replays(_) | Self::ChooseGame(_) => Screen::Replays,
            Self::Guide(_) | Self::Reading(..) => Screen::Guide,
            Self::Packs { .. } | Self::Catalogues { .. } | Self::Catalogue(_) => Screen::Packs,
            Self::Settings => Screen::Settings,
            Self::Display => Screen::Display,
            Self::Sound => Screen::Sound,
            Self::Accessibility => Screen::Accessibility,
            Self::Controls(_) => Screen::Controls,
        }
    }

    /// `verified` is the score that the player last asked to verify, by id.
    pub fn build(&self, data: &MenuData, verified: Option<&(String, Verification)>) -> Menu<RowAction> {
        match self {
            Self::Title => pages::title(data),
            Self::Modes => pages::games(data),
            Self::Group(name) => pages::group(data, name),
            Self::Levels => pages::levels(data),
            Self::LevelSets(sets) => pages::level_sets(data, sets),
            Self::Seats { level } => pages::seats(data, *level),
            Self::Saves => pages::saves(data),
            Self::Save { id, confirming_deletion } => pages::save(data, id, *confirming_deletion),
            Self::Pause(pause) => pages::pause(data, pause),
            Self::Restart { keeps_save } => pages::restart(data, *keeps_save),
            Self::Reading(position, _) => {
                let mut menu = Menu::new(Style::Card, String::new());
                menu.page.script_screen = Some(*position);
                menu
            }
            Self::ChooseGame(players) => pages::choose_game(*players),
            Self::Results(standings) => pages::results(data, standings),
            Self::Entry(entry) => entry.menu(),
            Self::Scores(table) => pages::scores(data, table),
            Self::Score { id } => {
                let own = verified.filter(|(score, _)| score == id);
                pages::score(data, id, own.map(|(_, verification)| verification))
            }
            Self::Replays(paths) => pages::replays(data, paths),
            Self::Guide(guide) => guide.menu(data),
            Self::Packs { confirming, .. } if let Some(game) = &data.setup.standalone => {
                pages::game_options(data, game, confirming.as_ref())
            }
            Self::Packs { damaged, confirming } => pages::packs(data, damaged, confirming.as_ref()),
            Self::Catalogues { listed, confirming } => {
                catalogue_pages::catalogues(data, listed, confirming.as_ref())
            }
            Self::Catalogue(CataloguePage::Offers) => catalogue_pages::offers(data),
            Self::Catalogue(CataloguePage::Job) => catalogue_pages::installation(data),
            Self::Settings => pages::settings(data),
            Self::Display => pages::settings_section(data, "display"),
            Self::Sound => pages::settings_section(data, "sound"),
            Self::Accessibility => pages::settings_section(data, "accessibility"),
            Self::Controls(capture) => pages::controls(data, capture.as_ref()),
        }
    }
}
