//! What has been chosen for the next game, on the command line or in the menus.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::content::Content;
use super::input::Seating;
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
    pub players: Players,
    /// Who has each seat when several play together. It is kept from one game to the next.
    pub seating: Seating,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Players {
    /// So many take turns, each in a game of their own. One plays alone.
    InTurns(usize),
    /// Several play at once: as many as join, unless the command line has said how many.
    Together(Option<usize>),
}

impl GameSetup {
    /// Chooses a mode, to be played from its first level.
    pub fn choose_mode(&mut self, mode: String) {
        self.options.mode = mode;
        self.options.level = 1;
        if matches!(self.players, Players::Together(_)) {
            self.players = Players::Together(None);
        }
    }

    /// How many can join the next game of a mode, or `None` if it is not played together.
    pub fn seats_to_fill(&self, mode: &str, rules: &Rules) -> Option<RangeInclusive<usize>> {
        let (fewest, most) = rules.mode(mode)?.seats().into_inner();
        match self.players {
            Players::Together(Some(seats)) if (fewest..=most).contains(&seats) => Some(seats..=seats),
            Players::InTurns(_) if fewest == 1 => None,
            _ => (most > 1).then_some(fewest.max(2)..=most),
        }
    }

    /// How many seats the next game of a mode will have.
    pub fn seats(&self, mode: &str, rules: &Rules) -> usize {
        self.seats_to_fill(mode, rules)
            .map_or(1, |seats| self.seating.taken(*seats.end()).max(*seats.start()))
    }

    /// How many take turns at the next game of a mode.
    pub fn turns(&self, mode: &str, rules: &Rules) -> usize {
        match self.players {
            Players::InTurns(players) if self.seats_to_fill(mode, rules).is_none() => players,
            _ => 1,
        }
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
        let table = table.with_seats(self.seats(mode, rules));
        if rules.is_daily(mode) { table.with_seed(self.seed(mode, rules)) } else { table }
    }
}
