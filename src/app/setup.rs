//! What has been chosen for the next game, on the command line or in the menus.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::content::{Content, marks_of};
use super::error::AppError;
use super::input::Seating;
use super::profile::Profile;
use crate::pack::{Files, literal};
use crate::rules::{AddedOptions, Rules, SettingDef};
use crate::session::{Options, Session};
use crate::store::{self, Mark, Table};
use crate::system::user::standalone::Standalone;
use crate::ui::ui_text_of;

pub struct GameSetup {
    /// The exported game that is being played, unless this is Rebote itself.
    pub standalone: Option<Standalone>,
    /// The options for the next game. Their `settings` are only those of the command line.
    pub options: Options,
    /// Whether every game has the same seed. Otherwise each has the next.
    pub keep_seed: bool,
    /// The seed that the player has typed for the chosen mode. Every game has it until they choose another mode.
    pub typed_seed: Option<u64>,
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
        self.typed_seed = None;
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
            self.chosen_seed(mode, rules).unwrap_or(self.options.seed)
        }
    }

    /// The seed that every game of a mode has, if one was typed or given on the command line.
    pub fn chosen_seed(&self, mode: &str, rules: &Rules) -> Option<u64> {
        let typed = self.typed_seed.filter(|_| rules.asks_for_seed(mode));
        typed.or(self.keep_seed.then_some(self.options.seed))
    }

    /// With `None`, each game has a new seed again, even if the command line gave one.
    pub fn type_seed(&mut self, seed: Option<u64>) {
        self.typed_seed = seed;
        self.keep_seed &= seed.is_some();
    }

    /// Fails in a standalone game, unless `is_own` says that what the player has opened belongs to it.
    pub fn refuse_foreign(&self, is_own: impl FnOnce(&Standalone) -> bool) -> Result<(), AppError> {
        match &self.standalone {
            Some(game) if !is_own(game) => {
                Err(AppError::Failed(ui_text_of("not-for-this-game", literal(&game.name))))
            }
            _ => Ok(()),
        }
    }

    /// The marks that a score of this mode gets for its packs. All those of a standalone game are its usual ones.
    pub fn marks_for_packs(&self, mode: &str, rules: &Rules) -> BTreeSet<Mark> {
        if self.standalone.is_some() { BTreeSet::new() } else { marks_of(rules, mode) }
    }

    /// Whether all that opens through play is open.
    pub fn is_unlocked(&self) -> bool {
        self.options.added().unlocked
    }

    /// The highest value that a setting can have in the next game. `None` if all its values are open.
    pub fn highest_open(&self, setting: &SettingDef, profile: &Profile, rules: &Rules) -> Option<f64> {
        let owner = &setting.open_to.as_ref().filter(|_| !self.is_unlocked())?.definition;
        let declared = &rules.definition(owner)?.initial_profile;
        setting.highest_open(profile.packs.profile_of(owner).unwrap_or(declared))
    }

    /// A setting's value, brought down to the highest that is open.
    pub fn open_value(&self, setting: &SettingDef, text: String, profile: &Profile, rules: &Rules) -> String {
        let is_passed = |highest: &f64| text.parse::<f64>().is_ok_and(|value| value > *highest);
        let highest = self.highest_open(setting, profile, rules).filter(is_passed);
        highest.map_or(text, |highest| highest.to_string())
    }

    /// The values of the packs' settings: the stored ones, overridden by the command line's.
    pub fn pack_settings(&self, profile: &Profile, rules: &Rules) -> BTreeMap<String, String> {
        let mut chosen = profile.pack_settings();
        chosen.retain(|id, _| !AddedOptions::has_key(id));
        // A value can have been chosen while all was unlocked, or before the profile was reset.
        for (id, text) in &mut chosen {
            if let Some(setting) = rules.settings.get(id.as_str()) {
                *text = self.open_value(setting, std::mem::take(text), profile, rules);
            }
        }
        chosen.extend(self.options.settings.clone());
        rules.valid_settings(&chosen)
    }

    /// The table of high scores that the next game of a mode would be ranked in.
    pub fn score_table(&self, mode: &str, profile: &Profile, content: &Content) -> Table {
        let chosen = self.pack_settings(profile, content.rules());
        let settings = content.rules().ranked_settings(mode).filter_map(|(id, setting)| {
            let text = chosen.get(&**id).cloned().unwrap_or_else(|| setting.default_text());
            Some((id.to_string(), setting.in_score_table(&text)?))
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

/// The table of high scores that a game is ranked in.
pub fn table_of(session: &Session) -> Table {
    let game = session.game();
    let table = Table {
        mode: session.options().mode.clone(),
        settings: game.ranked_settings(),
        levels: game.rules.loose_levels().map(Files::title),
    };
    let table = table.with_seats(session.seat_count());
    if game.mode().daily { table.with_seed(session.options().seed) } else { table }
}
