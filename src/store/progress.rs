//! Which levels a player may start from, and their medals. It only ever grows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::record::Record;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Each level's progress, by the mode's id and then the level's, so that it still holds when the levels change
    /// their order.
    modes: BTreeMap<String, BTreeMap<String, LevelProgress>>,
    /// The levels for which [`Self::open_for_earlier_unlock`] has been done, by the mode's id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    known_levels: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelProgress {
    pub unlocked: bool,
    pub medals: BTreeSet<String>,
}

impl Record for Progress {
    const FILE: &str = "progress.json";
    const FORMAT: u32 = 1;
}

impl Progress {
    pub fn of(&self, mode: &str, level: &str) -> &LevelProgress {
        static NONE: LevelProgress = LevelProgress { unlocked: false, medals: BTreeSet::new() };
        self.modes.get(mode).and_then(|levels| levels.get(level)).unwrap_or(&NONE)
    }

    pub fn of_mut(&mut self, mode: &str, level: &str) -> &mut LevelProgress {
        self.modes.entry(mode.to_owned()).or_default().entry(level.to_owned()).or_default()
    }

    /// Unlocks a level that a mode has gained, if the `earlier` one was unlocked before that. Only the first call for a
    /// level does anything.
    pub(crate) fn open_for_earlier_unlock(&mut self, mode: &str, earlier: &str, level: &str) {
        let is_new = self.known_levels.entry(mode.to_owned()).or_default().insert(level.to_owned());
        if is_new && self.of(mode, earlier).unlocked {
            self.of_mut(mode, level).unlocked = true;
        }
    }

    /// Adds all that `other` has. Returns whether any unlock or medal was new.
    pub(crate) fn merge(&mut self, other: &Self) -> bool {
        let before = self.modes.clone();
        for (mode, levels) in &other.known_levels {
            self.known_levels.entry(mode.clone()).or_default().extend(levels.iter().cloned());
        }
        for (mode, levels) in &other.modes {
            for (level, theirs) in levels {
                let own = self.of_mut(mode, level);
                own.unlocked |= theirs.unlocked;
                own.medals.extend(theirs.medals.iter().cloned());
            }
        }
        self.modes != before
    }
}
