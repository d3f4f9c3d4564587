//! The seats of a game. A seat is one player, with paddles, a score, lives and effects. Seats count from 0.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

use super::{Color, Id, MAX_SEATS, Name, Paddle, SeatInput, Stats};

pub(crate) type Scores = [i64; MAX_SEATS];

/// The most paddles that all the seats together can have.
pub(crate) const MAX_PADDLES: usize = 16;

/// All about the seats that release 1's fields of the world do not hold. A game with one ordinary paddle has the default.
#[derive(Clone, Debug, Default)]
pub struct Seats {
    /// Every seat but the first.
    pub others: Vec<Seat>,
    /// Every paddle but the first, in order of seat. Each seat has at least one.
    pub paddles: Vec<Paddle>,
    /// Whether a script chose the tracks, in place of the level or the mode.
    pub scripted_tracks: bool,
    pub shared_score: bool,
    /// With a shared score, each seat's part of it.
    pub own_scores: [i64; MAX_SEATS],
    pub shared_lives: bool,
    pub out: SeatSet,
    /// The seats that let the last balls go. They pay if no ball is left, and then they serve.
    pub at_fault: SeatSet,
    /// The seats whose own stat `floor` is on.
    pub floors: SeatSet,
    pub winner: Option<usize>,
    /// The seat that each actor or shot acts for, if it has one.
    pub owners: BTreeMap<Id, usize>,
    /// The colours that scripts have given to seats.
    pub colors: BTreeMap<usize, Color>,
    /// This tick's inputs. They are set before any script runs, so they are neither stored nor hashed.
    pub inputs: [SeatInput; MAX_SEATS],
}

#[derive(Clone, Debug, Default)]
pub struct Seat {
    pub score: i64,
    pub lives: i64,
    pub held_actions: BTreeSet<Name>,
}

/// A set of seats, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatSet(pub u8);

impl SeatSet {
    #[inline]
    pub fn has(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub fn set(&mut self, seat: usize, is_in: bool) {
        self.0 = self.0 & !(1 << seat) | u8::from(is_in) << seat;
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..MAX_SEATS).filter(move |&seat| self.has(seat))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<usize> for SeatSet {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }
}

/// Each seat's stats for one tick. Those of the whole field are the same in all of them.
pub(crate) struct SeatStats {
    pub each: [Stats; MAX_SEATS],
    pub count: usize,
    /// In a game of several seats, those whose own stat `floor` is on.
    pub floors: SeatSet,
}

impl Deref for SeatStats {
    type Target = [Stats];

    fn deref(&self) -> &[Stats] {
        &self.each[..self.count]
    }
}

/// A seat's stats. A list that is too short gives the first seat's to the rest.
#[inline]
pub(super) fn stats_of(all: &[Stats], seat: usize) -> &Stats {
    all.get(seat).unwrap_or(&all[0])
}
