//! What a row does, and what the menus ask their caller to do.

use std::path::PathBuf;

use super::catalogue_action::CatalogueAction;
use crate::app::input::{Binding, Rebinding, Seat};
use crate::app::setup::Players;
use crate::sim::Name;
use crate::store::{Setting, SettingChange};
use crate::ui::{Gesture, Screen};

/// Something that the menus cannot do themselves.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Makes ready for a page, and opens it. `subject` is the id of the save or the score that it is about.
    Open {
        screen: Screen,
        subject: String,
    },
    GoToTitle,
    Quit,
    ChooseMode(String),
    /// Chooses a mode, and starts it.
    PlayMode(String),
    ChooseLevelSet(PathBuf),
    SetPlayers(Players),
    /// Gives every game of the chosen mode this seed, or with `None` a new one each.
    SetSeed(Option<u64>),
    SetSeat {
        seat: usize,
        occupant: Seat,
    },
    /// Opens the page for joining a new game from this level, or with `None` the game that is under way.
    OpenSeats {
        level: Option<u32>,
    },
    /// Starts a game, once people have joined it if it is played together.
    Start {
        level: u32,
    },
    /// Starts a game with those who have joined.
    StartSeated {
        level: u32,
    },
    Resume {
        save: String,
    },
    DeleteSave {
        save: String,
    },
    /// Leaves the pause menu.
    PlayOn,
    /// Leaves the pause menu, and asks the scripts to start the level again.
    RestartLevel,
    /// Leaves the game that is under way for a new one of its kind.
    RestartGame,
    PlayAgain,
    ChangeSettings(Vec<SettingChange>),
    Rebind(Rebinding),
    ChooseLanguage(String),
    SetPackSetting {
        id: Name,
        value: String,
    },
    /// Switches the pack with this id on or off.
    TogglePack(String),
    /// Uninstalls the pack with this id.
    RemovePack(String),
    Catalogue(CatalogueAction),
    /// Asks the platform for a file dialog.
    PickFiles,
    /// Asks the platform for the clipboard's text.
    Paste,
    OpenStudio,
    /// Hands the player a zip of all their files.
    ExportFiles,
    /// Forgets all that the pack with this id has stored.
    ResetProfile(String),
    SetGuideChapter(usize),
    SignScore {
        score: String,
        name: String,
    },
    WatchScore {
        score: String,
    },
    WatchFile(PathBuf),
    /// Shows the replay of the game that has just ended. Of players who took turns, it is this one's, from 0.
    WatchLastGame {
        player: usize,
    },
    /// Races the ghost of a high score.
    RaceScore {
        score: String,
    },
    /// Races the ghost of the replay that is showing.
    RaceWatched,
    /// Closes the replay viewer.
    StopWatching,
    VerifyScore {
        score: String,
    },
    /// Saves the last seconds of the game as a GIF.
    SaveClip,
    /// Copies a score's replay to a file for a friend.
    ShareScore {
        score: String,
    },
    /// Hides the panel of problems, which has no button of its own.
    HideProblems,
    /// Tells the player why something was not done.
    Explain(String),
}

/// What a row does. All but `Do` depend on the gesture or on the page's state, so the menus work them out first.
#[derive(Clone, Debug, PartialEq)]
pub enum RowAction {
    Nothing,
    Do(Action),
    Back,
    /// Lists the modes of the group with this name.
    OpenGroup(String),
    /// A level that can be previewed, but not started.
    LockedLevel(u32),
    Players,
    /// Changes who has this seat.
    Seat(usize),
    /// Asks which of the games of so many players to watch.
    ChooseGame(usize),
    /// Asks what to restart.
    ChooseRestart {
        keeps_save: bool,
    },
    /// Shows the script's screen that has this position among those of the pause menu.
    ReadScreen(usize),
    /// The first time, it asks whether the player is sure.
    DeleteSave,
    /// Something on the page of packs that cannot be undone. The first time, it asks whether the player is sure.
    Confirm(Action),
    OpenCatalogues,
    /// Asks for a catalogue's address. `replaces` is the one to correct.
    EnterAddress {
        replaces: Option<String>,
    },
    EnterSearch,
    /// Goes to another part of a long list of packs.
    ListPage,
    Setting(&'static Setting),
    Language,
    PackSetting(Name),
    /// Waits for the key to bind.
    Rebind(Binding),
    ResetKeys,
    GuideChapter,
    /// Goes to another mode's high scores.
    TableMode,
    /// Goes to the high scores for another value of this setting.
    TableSetting(Name),
    /// Goes to the high scores for another number of seats.
    TableSeats,
    /// Goes to another day's high scores.
    TableDay,
    Letter(char),
    Erase,
    Shift,
    /// Finishes an entry with no text.
    ClearText,
    Sign,
}

impl From<Action> for RowAction {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

impl From<CatalogueAction> for Action {
    fn from(action: CatalogueAction) -> Self {
        Self::Catalogue(action)
    }
}

impl From<CatalogueAction> for RowAction {
    fn from(action: CatalogueAction) -> Self {
        Self::Do(action.into())
    }
}

impl Action {
    /// Opens a page that needs no id, such as that of a save or a score.
    pub fn open(screen: Screen) -> Self {
        Self::open_for(screen, "")
    }

    pub fn open_for(screen: Screen, subject: &str) -> Self {
        Self::Open { screen, subject: subject.to_owned() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuSound {
    Move,
    Accept,
    Back,
}

impl MenuSound {
    /// The sound of doing this to a row.
    pub fn of(gesture: Gesture) -> Option<Self> {
        match gesture {
            Gesture::Accept => Some(Self::Accept),
            Gesture::Step(_) => Some(Self::Move),
            Gesture::Slide(_) => None,
        }
    }

    /// The sound's name in `base`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "menu_move",
            Self::Accept => "menu_accept",
            Self::Back => "menu_back",
        }
    }
}

/// What comes of the player's input to a menu.
#[derive(Default)]
pub struct Response {
    pub sound: Option<MenuSound>,
    pub action: Option<Action>,
}

impl Response {
    pub fn sound(sound: MenuSound) -> Self {
        Self { sound: Some(sound), action: None }
    }

    pub fn silent(action: Action) -> Self {
        Self { sound: None, action: Some(action) }
    }

    pub fn with_sound(sound: MenuSound, action: Action) -> Self {
        Self { sound: Some(sound), action: Some(action) }
    }
}
