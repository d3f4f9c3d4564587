//! Compares two sets of rules, and works out the marks that a score gets for its packs.

use std::collections::BTreeSet;

use crate::pack::{BASE, Files, Source};
use crate::rules::{Rules, pack_of};
use crate::store::Mark;

/// Whether both were loaded from the same files, apart from loose levels. If so, they can share their assets.
pub fn have_same_packs(one: &Rules, other: &Rules) -> bool {
    fn packs(rules: &Rules) -> impl Iterator<Item = &Files> {
        rules.packs.iter().map(|pack| &pack.files).filter(|files| !files.loose)
    }
    packs(one).eq(packs(other))
}

/// Whether a game of this mode is the same under both, because the packs that take part in it are.
pub fn play_alike(one: &Rules, other: &Rules, mode: &str) -> bool {
    let (one, other) = (one.packs_in_game(mode), other.packs_in_game(mode));
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one.files.plays_like(&other.files))
}

/// The marks that a score of this mode gets for the packs that take part in it.
pub fn marks_of(rules: &Rules, mode: &str) -> BTreeSet<Mark> {
    let mut marks = BTreeSet::new();
    let usual = [BASE, pack_of(mode)];
    if rules.packs_affecting_play(mode).iter().any(|pack| !pack.files.loose && !usual.contains(&pack.id())) {
        marks.insert(Mark::Packs);
    }
    if Source::Embedded.read().is_ok_and(|built_in| !built_in.plays_like(&rules.packs[0].files)) {
        marks.insert(Mark::Edited);
    }
    marks
}
