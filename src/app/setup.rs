//! What has been chosen for the next game, on the command line or in the menus.

use std::collections::BTreeMap;

use super::content::Content;
use super::profile::Profile;
use crate::pack::Files;
use crate::rules::Rules;
use crate::session::Options;
use crate::store::{self, Table};

pub struct GameSetup {
    /// The options for the next game. Their `settings` are only those of the command line.
    pub options: Options,
    /// Whether every game has the same seed. Otherwise each has the next.
    pub keep_seed: bool,
    /// How many people take turns.
    pub players: usize,
}

impl GameSetup {
    /// Chooses a mode, to be played from its first level.
    pub fn choose_mode(&mut self, mode: String) {
        self.options.mode = mode;
        self.options.level = 1;
    }

    /// The seed for the game after one that had `seed`.
    pub fn seed_after(&self, seed: u64) -> u64 {
        if self.keep_seed { seed } else { seed.wrapping_add(1) }
    }

    /// The seed for the next game of a mode.
    pub fn seed(&self, mode: &str, rules: &Rules) -> u64 {
        if rules.is_daily(mode) && !self.keep_seed {
            store::daily_seed(store::now_ms())
        } else {
            self.options.seed
        }
    }

    /// The values of the packs' settings: the stored ones, overridden by the command line's.
    pub fn pack_settings(&self, profile: &Profile, rules: &Rules) -> BTreeMap<String, String> {
        let mut chosen = profile.pack_settings();
        chosen.extend(self.options.settings.clone());
        rules.valid_settings(&chosen)
    }

    /// The table of high scores that the next game of a mode would be ranked in.
    pub fn score_table(&self, mode: &str, profile: &Profile, content: &Content) -> Table {
        let chosen = self.pack_settings(profile, content.rules());
        let settings = content.rules().ranked_settings(mode).map(|(id, setting)| {
            let text = chosen.get(&**id).cloned().unwrap_or_else(|| setting.default_text());
            (id.to_string(), setting.canonical(&text))
        });
        let table = Table {
            mode: mode.to_owned(),
            settings: settings.collect(),
            levels: content.packs.levels().map(Files::title),
        };
        let rules = content.rules();
        if rules.is_daily(mode) { table.with_seed(self.seed(mode, rules)) } else { table }
    }
}
