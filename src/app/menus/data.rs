//! What the pages are built from.

use crate::app::content::{Assets, Content};
use crate::app::profile::Profile;
use crate::app::setup::GameSetup;
use crate::app::stage::Stage;
use crate::pack::{Files, literal};
use crate::rules::{Definition, Rules};
use crate::store::{Settings, Table};

#[derive(Clone, Copy)]
pub struct MenuData<'a> {
    pub profile: &'a Profile,
    pub content: &'a Content,
    pub setup: &'a GameSetup,
    /// The game behind the menus.
    pub stage: &'a Stage,
    pub assets: &'a Assets,
}

impl<'a> MenuData<'a> {
    /// The installed rules, which the game behind the menus need not be under.
    pub(super) fn rules(&self) -> &'a Rules {
        self.content.rules()
    }

    /// The modes that the menus list, in order. A standalone game has only its own pack's.
    pub(super) fn offered_modes(&self) -> Vec<&'a Definition> {
        let mut modes = self.rules().modes_in_order();
        modes.retain(|mode| self.setup.standalone.as_ref().is_none_or(|game| game.offers_mode(&mode.id)));
        modes
    }

    pub(super) fn settings(&self) -> &'a Settings {
        &self.profile.settings
    }

    pub(super) fn active_packs(&self) -> Vec<Files> {
        self.content.packs.active(self.settings())
    }

    /// The id of the mode of the next game.
    pub(super) fn chosen_mode(&self) -> &'a str {
        &self.setup.options.mode
    }

    pub(super) fn score_table(&self, mode: &str) -> Table {
        self.setup.score_table(mode, self.profile, self.content)
    }

    /// A mode's name, even if its pack is gone. Its id stands in only if no save or score can tell.
    pub(super) fn mode_name(&self, mode: &str) -> String {
        let installed = self.rules().definition(mode).map(|mode| mode.name.clone());
        installed.or_else(|| self.profile.name_of_absent_mode(mode)).unwrap_or_else(|| literal(mode))
    }

    /// A mode's name, and that of the set of levels that was played in it.
    pub(super) fn game_name(&self, mode: &str, levels: Option<&String>) -> String {
        let mode = self.mode_name(mode);
        match levels {
            Some(levels) => format!("{mode}  ·  {}", literal(levels)),
            None => mode,
        }
    }
}
