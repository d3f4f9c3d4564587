//! The best games, each with its replay.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::file_error::FileError;
use super::home::Home;
use super::record::Record;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// Every table's scores, oldest first.
    scores: Vec<Score>,
}

/// The games that are ranked against each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table {
    pub mode: String,
    /// The values of the mode's ranked settings, such as its difficulty. A daily mode's seed is here too, and
    /// so is the number of seats if there are several.
    pub settings: BTreeMap<String, String>,
    /// The name of the set of levels that was played in place of the mode's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub levels: Option<String>,
}

impl Table {
    /// The key of a daily mode's seed among the settings. No setting has this id, since theirs all have a colon.
    const SEED: &str = "seed";
    const SEATS: &str = "seats";

    /// The table for games that this many play together.
    pub(crate) fn with_seats(mut self, seats: usize) -> Self {
        self.settings.remove(Self::SEATS);
        self.settings.extend((seats > 1).then(|| (Self::SEATS.to_owned(), seats.to_string())));
        self
    }

    pub(crate) fn seats(&self) -> usize {
        self.settings.get(Self::SEATS).and_then(|seats| seats.parse().ok()).unwrap_or(1)
    }

    /// The table for a daily mode's games on this seed.
    pub(crate) fn with_seed(mut self, seed: u64) -> Self {
        self.settings.insert(Self::SEED.to_owned(), seed.to_string());
        self
    }

    /// The seed that its games share, if it is a daily mode's.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.settings.get(Self::SEED)?.parse().ok()
    }

    /// Whether both are for one mode and one set of levels, whatever their settings.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        self.mode == other.mode && self.levels == other.levels
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The score's id, which also names its replay's file.
    pub id: String,
    pub table: Table,
    pub name: String,
    pub score: i64,
    pub won: bool,
    pub first_level: u32,
    pub last_level: u32,
    /// Milliseconds since 1970.
    pub time: u64,
    pub marks: BTreeSet<Mark>,
}

/// How a game differed from the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// It was slowed down, or had the aim guide.
    Assisted,
    /// Its rules changed while it was played.
    Edited,
    /// A pack took part in it other than `base` and its mode's own.
    Packs,
    /// A level was started again in it, from the pause menu or after the last life.
    Retried,
    /// All that opens through play was open.
    Unlocked,
}

impl Record for Scores {
    const FILE: &str = "scores.json";
    const FORMAT: u32 = 2;

    /// Format 1 has only the first three marks.
    fn format(&self) -> u32 {
        if self.scores.iter().flat_map(|score| &score.marks).any(|&mark| mark > Mark::Packs) { 2 } else { 1 }
    }
}

impl Scores {
    pub(crate) const PLACES: usize = 10;

    /// A table's scores, best first. Of equal scores, the earlier comes first.
    pub fn ranked(&self, table: &Table) -> Vec<&Score> {
        let mut ranked: Vec<_> = self.scores.iter().filter(|score| score.table == *table).collect();
        ranked.sort_by_key(|score| Reverse(score.score));
        ranked
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.scores.iter().map(|score| &score.table)
    }

    pub(crate) fn all(&self) -> &[Score] {
        &self.scores
    }

    pub fn get(&self, id: &str) -> Option<&Score> {
        self.scores.iter().find(|score| score.id == id)
    }

    /// A score's place in its table, from 1.
    pub(crate) fn place_of(&self, id: &str) -> Option<usize> {
        self.ranked(&self.get(id)?.table).iter().position(|score| score.id == id).map(|index| index + 1)
    }

    pub(crate) fn would_rank(&self, table: &Table, score: i64) -> bool {
        score > 0 && self.ranked(table).get(Self::PLACES - 1).is_none_or(|last| score > last.score)
    }

    /// Adds a score, or replaces the one with its id. Returns the ids of the scores that have fallen off its
    /// table, which may include this one.
    pub fn insert(&mut self, score: Score) -> BTreeSet<String> {
        let table = score.table.clone();
        match self.scores.iter_mut().find(|old| old.id == score.id) {
            Some(old) => *old = score,
            None => self.scores.push(score),
        }
        let fallen: BTreeSet<_> =
            self.ranked(&table).into_iter().skip(Self::PLACES).map(|score| score.id.clone()).collect();
        self.scores.retain(|score| !fallen.contains(&score.id));
        fallen
    }

    /// Adds those of another machine's scores that rank among the best of both, and returns how many were new. None
    /// that is here falls off, so a table can be over its length until its next [`Self::insert`].
    pub(crate) fn merge(&mut self, other: &Self) -> usize {
        let rank = |score: &Score| (Reverse(score.score), score.time);
        let mut ids: BTreeSet<_> = self.scores.iter().map(|score| &score.id).collect();
        let mut tables = BTreeMap::<&Table, Vec<_>>::new();
        for score in &self.scores {
            tables.entry(&score.table).or_default().push(rank(score));
        }
        let (mut best_first, mut added) = (Vec::from_iter(&other.scores), Vec::new());
        best_first.sort_by_key(|score| rank(score));
        for score in best_first {
            let table = tables.entry(&score.table).or_default();
            let ahead = table.iter().filter(|&&other| other <= rank(score)).count();
            if ahead < Self::PLACES && ids.insert(&score.id) {
                table.push(rank(score));
                added.push(score.clone());
            }
        }
        let count = added.len();
        if count > 0 {
            self.scores.append(&mut added);
            self.scores.sort_by_key(|score| score.time);
        }
        count
    }
}

impl Home {
    pub fn replay_of(&self, score: &str) -> PathBuf {
        // The id comes from a file, and must not lead out of the folder.
        let name = score.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
        self.data.join("replays").join(format!("{name}.replay"))
    }

    /// Stores a score, even if its replay cannot be written. Returns all the scores as they then are.
    pub fn put_score(&self, score: Score, replay: Option<&[u8]>, file_errors: &mut Vec<FileError>) -> Scores {
        file_errors.extend(replay.and_then(|replay| self.write(&self.replay_of(&score.id), replay).err()));
        let errors_before = file_errors.len();
        let mut fallen = BTreeSet::new();
        let scores = self.update(file_errors, |scores: &mut Scores| {
            fallen = scores.insert(score);
            true
        });
        if file_errors.len() == errors_before {
            file_errors.extend(fallen.iter().filter_map(|id| self.remove(&self.replay_of(id)).err()));
        }
        scores
    }
}
