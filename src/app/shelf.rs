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

    pub fn active(&self, settings: &Settings) -> Vec<Files> {
        (0..self.packs.len())
            .filter(|&position| self.is_on(position, settings))
            .map(|position| self.packs[position].clone())
            .collect()
    }
}

/// Whether two lists of packs make the same game, wherever they were read from.
pub(super) fn same_game(some: &[Files], others: &[Files]) -> bool {
    some.len() == others.len()
        && some.iter().all(|one| others.iter().any(|other| one.in_play().eq(other.in_play())))
}
