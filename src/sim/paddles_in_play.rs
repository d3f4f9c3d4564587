//! Finds the paddles that take part in a tick.

use super::seats::stats_of;
use super::{Ball, Paddle, Rect, Seats, Stats};

/// The paddles, and the stats of their seats.
#[derive(Clone, Copy)]
pub(crate) struct Paddles<'a> {
    pub first: &'a Paddle,
    pub seats: &'a Seats,
    pub stats: &'a [Stats],
}

impl<'a> Paddles<'a> {
    /// The paddles of the seats that are not out.
    #[inline]
    pub fn in_play(self) -> impl Iterator<Item = &'a Paddle> {
        let all = std::iter::once(self.first).chain(&self.seats.paddles);
        all.filter(move |paddle| !self.seats.out.has(paddle.seat))
    }

    /// The paddles that return balls and catch capsules.
    #[inline]
    pub fn solid(self) -> impl Iterator<Item = &'a Paddle> {
        self.in_play().filter(move |paddle| self.stats_of(paddle.seat).paddle_solid >= 0.5)
    }

    #[inline]
    pub fn stats_of(self, seat: usize) -> &'a Stats {
        stats_of(self.stats, seat)
    }

    /// The paddle that last hit or served a ball.
    #[inline]
    pub fn of_ball(self, ball: &Ball) -> &'a Paddle {
        self.seats.paddle(self.first, ball.seat.into(), ball.paddle.into())
    }

    /// A box that holds all that the paddles pass through in this tick.
    pub fn area(self) -> Rect {
        self.seats.paddles.iter().map(Paddle::swept_bounds).fold(self.first.swept_bounds(), Rect::union)
    }
}

impl Seats {
    /// One of a seat's paddles, or its first if it has not so many. `first` is the world's first paddle.
    #[inline]
    pub(in crate::sim) fn paddle<'a>(&'a self, first: &'a Paddle, seat: usize, number: usize) -> &'a Paddle {
        let find = |number| self.paddles.iter().find(|paddle| (paddle.seat, paddle.number) == (seat, number));
        find(number).or_else(|| find(0)).unwrap_or(first)
    }
}
