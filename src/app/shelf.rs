//! The packs that the window has read, whether they are on or off.

use crate::pack::{BASE, Files, Manifest, Source};
use crate::store::{Settings, setting};

#[derive(Clone)]
pub(super) struct Shelf {
    pub sources: Vec<Source>,
    /// One for each source.
    pub packs: Vec<Files>,
    /// Those that the command line asked for, which are on whatever the settings say.
    pub kept_on: Vec<Source>,
    /// Set when the loose levels, or the lack of any, are not the command line's but a menu's or a save's.
    pub other_levels: Option<Option<Files>>,
}

impl Shelf {
    pub fn is_kept_on(&self, position: usize) -> bool {
        self.kept_on.contains(&self.sources[position])
            || Manifest::id_of(&self.packs[position]).is_none_or(|id| id == BASE)
    }

    pub fn is_on(&self, position: usize, settings: &Settings) -> bool {
        let off = settings.list(setting::PACKS_OFF);
        off.is_empty()
            || self.is_kept_on(position)
            || Manifest::id_of(&self.packs[position]).is_none_or(|id| !off.contains(&id))
    }

    /// The levels that are played in place of any mode's own.
    pub fn levels(&self) -> Option<Files> {
        self.other_levels.clone().unwrap_or_else(|| self.packs.iter().find(|pack| pack.loose).cloned())
    }

    pub fn active(&self, settings: &Settings) -> Vec<Files> {
        self.active_with(settings, self.levels())
    }

    pub fn active_with(&self, settings: &Settings, levels: Option<Files>) -> Vec<Files> {
        let on =
            (0..).zip(&self.packs).filter(|(position, pack)| !pack.loose && self.is_on(*position, settings));
        on.map(|(_, pack)| pack.clone()).chain(levels).collect()
    }
}

/// Whether two lists of packs make the same game, wherever they were read from.
pub(super) fn same_game(some: &[Files], others: &[Files]) -> bool {
    some.len() == others.len()
        && some.iter().all(|one| others.iter().any(|other| one.in_play().eq(other.in_play())))
}
