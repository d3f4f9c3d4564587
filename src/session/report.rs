//! A summary of a game's state.

use serde::Serialize;

use crate::sim::{MAX_SEATS, Surface, World};

/// A summary of a game's state. It is the line that `rebote sim` prints.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub seed: u64,
    /// `won`, `lost`, or `timeout` for a game that has not ended.
    pub outcome: String,
    pub ticks: u64,
    pub score: i64,
    pub lives: i64,
    pub levels_cleared: u32,
    pub bricks_left: usize,
    pub balls: usize,
    pub hash: String,
    pub errors: Vec<String>,
}

/// What `rebote sim` adds to its line for a game with seats.
#[derive(Serialize)]
pub(crate) struct SeatsReport {
    pub seats: Vec<SeatReport>,
    /// The seat that has won the game against the others, counting from 1.
    pub winner: Option<usize>,
}

#[derive(Serialize)]
pub(crate) struct SeatReport {
    pub score: i64,
    pub lives: i64,
    pub paddle_hits: u64,
}

impl SeatsReport {
    pub fn of(world: &World, paddle_hits: &PaddleHits) -> Self {
        let report = |seat| SeatReport {
            score: world.own_score_of(seat),
            lives: world.lives_of(seat),
            paddle_hits: paddle_hits.of(seat),
        };
        Self {
            seats: (0..world.seat_count()).map(report).collect(),
            winner: world.seats.winner.map(|seat| seat + 1),
        }
    }
}

/// Counts how often each seat's paddles have hit a ball. The rules do not depend on it, so the world does not keep it.
#[derive(Clone, Default)]
pub(crate) struct PaddleHits {
    counts: [u64; MAX_SEATS],
    /// The last tick that was counted.
    tick: u64,
}

impl PaddleHits {
    /// Call it after each step.
    pub fn watch(&mut self, world: &World) {
        if std::mem::replace(&mut self.tick, world.tick) != world.tick {
            let hits =
                world.contacts.iter().filter(|contact| matches!(contact.surface, Surface::Paddle { .. }));
            hits.for_each(|contact| self.counts[usize::from(contact.seat)] += 1);
        }
    }

    pub fn of(&self, seat: usize) -> u64 {
        self.counts[seat]
    }
}
