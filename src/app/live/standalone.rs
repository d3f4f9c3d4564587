//! How a standalone game opens.

use std::path::Path;

use super::{Live, Opening, Program};
use crate::app::error::AppError;
use crate::pack::{DEFAULT_LANGUAGE, Problem};
use crate::session::Options;
use crate::store::{self, Home};
use crate::system::user::standalone::Standalone;

impl Live {
    /// Opens the game that `rebote export` wrote in a folder, as its own program does, but with this `home`.
    pub fn exported(folder: &Path, home: Home) -> Result<Self, AppError> {
        let missing = || Problem::new(folder.join(Standalone::FILE).display(), "there is no such file");
        let game = Standalone::find_in(folder)?.ok_or_else(missing)?;
        let program = Program {
            sources: game.sources(),
            kept_on: game.sources(),
            options: Options {
                mode: game.mode.clone(),
                seed: store::now_ms() % 1_000_000_000,
                ..Options::default()
            },
            keep_seed: false,
            record: None,
            opening: Opening::Title,
            home,
            language: None,
            system_language: DEFAULT_LANGUAGE.to_owned(),
        };
        Self::of_game(program, None, Some(game))
    }

    /// A standalone game goes straight into play, unless its player has a game to go on with, or last chose another
    /// of its modes. The title then offers that first.
    pub(super) fn skips_title(&self, asked_mode: &str) -> bool {
        self.setup.standalone.is_some()
            && self.setup.options.mode == asked_mode
            && !self.menu_data().has_game_to_go_on_with()
    }
}
