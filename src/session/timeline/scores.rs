//! The ticks at which a score changed.

use std::collections::VecDeque;

use crate::sim::Scores;

const MAX_TICKS: usize = 8_000;

/// What one seat's score, or a team's, did over a whole tick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ScoreChange {
    pub tick: u64,
    pub seat: usize,
    pub from: i64,
    pub to: i64,
}

/// The scores after each of the latest ticks that changed one. The first is only what the second is compared with.
pub(super) struct ScoreHistory(VecDeque<(u64, Scores)>);

impl ScoreHistory {
    pub fn new() -> Self {
        Self([(0, Scores::default())].into())
    }

    /// Notes the scores at a tick, in place of any that were noted for it before.
    pub fn add(&mut self, tick: u64, scores: Scores) {
        let has_changes = self.0.len() > 1;
        self.0.pop_back_if(|(last, _)| has_changes && *last == tick);
        if self.0.back().is_none_or(|(_, last)| *last != scores) {
            self.0.push_back((tick, scores));
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_TICKS));
    }

    pub fn truncate(&mut self, tick: u64) {
        self.0.truncate(self.0.partition_point(|(own, _)| *own <= tick));
    }

    pub fn changes(&self) -> impl Iterator<Item = ScoreChange> {
        self.0.iter().zip(self.0.iter().skip(1)).flat_map(|(&(_, before), &(tick, after))| {
            let changed = (0..after.len()).filter(move |&seat| before[seat] != after[seat]);
            changed.map(move |seat| ScoreChange { tick, seat, from: before[seat], to: after[seat] })
        })
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(u64, Scores)>()
    }
}
