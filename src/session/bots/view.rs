//! What a bot sees from one of its paddles.

use super::frame::PaddleFrame;
use crate::rules::Game;
use crate::sim::{Arena, Ball, Paddle, Stats};

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub game: &'a Game,
    /// Each seat's stats.
    pub all_stats: &'a [Stats],
    pub arena: &'a Arena<'a>,
    pub frame: PaddleFrame<'a>,
}

impl<'a> View<'a> {
    /// The stats of the paddle's seat.
    pub fn stats(&self) -> &'a Stats {
        &self.all_stats[self.frame.paddle.seat]
    }

    /// How fast a ball goes at a speed factor of 1, in units a second.
    pub fn base_speed(&self, ball: &Ball) -> f32 {
        self.arena.for_ball(ball).stats.ball_speed
    }

    /// Whether this is the only paddle, over an open floor. Every ball then comes down to it in the end.
    pub fn is_alone(&self) -> bool {
        let world = &self.game.world;
        self.frame.paddle.track == Default::default()
            && world.outline.is_none()
            && world.paddles().count() == 1
    }

    /// The paddles of the other seats that are on this one's side, and can return a ball.
    pub fn partners(&self) -> impl Iterator<Item = PaddleFrame<'a>> {
        let (world, own, has_rivals) = (&self.game.world, self.frame.paddle.seat, self.game.has_rivals());
        let is_partner = move |paddle: &&Paddle| !has_rivals && paddle.seat != own;
        self.arena.paddles.solid().filter(is_partner).map(|paddle| PaddleFrame::new(paddle, world.field()))
    }
}
