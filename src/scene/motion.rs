//! Remembers where things were, for drawing between ticks and for trails.

use std::collections::VecDeque;

use glam::Vec2;

use super::level_of_detail::has_many_balls;
use crate::sim::{Ball, Id, Paddle, World};

/// More trails than this would blur together, so only the oldest balls have one.
const MAX_TRAILS: usize = 64;
const TRAIL_TICKS: usize = 20;

#[derive(Default)]
pub(super) struct Motion {
    /// Each ball's position after the last tick, in order of id.
    now: Vec<(Id, Vec2)>,
    /// The same, one tick earlier.
    before: Vec<(Id, Vec2)>,
    /// Each ball's recent positions, newest first.
    trails: Vec<(Id, VecDeque<Vec2>)>,
    /// The paddle in the tick before last, and in the last.
    paddles: Option<[Paddle; 2]>,
    /// The width that the paddle is drawn with, which eases towards its true width.
    paddle_width: f32,
}

impl Motion {
    pub fn observe(&mut self, world: &World) {
        std::mem::swap(&mut self.now, &mut self.before);
        self.now.clear();
        self.now.extend(world.balls.iter().map(|ball| (ball.id, ball.position)));

        let max_trails = if has_many_balls(world) { 0 } else { MAX_TRAILS };
        let trailing = || world.balls.iter().take(max_trails).filter(|ball| ball.held.is_none());
        self.trails.retain(|(id, _)| trailing().any(|ball| ball.id == *id));
        for ball in trailing() {
            match self.trails.iter_mut().find(|(id, _)| *id == ball.id) {
                Some((_, trail)) => {
                    trail.truncate(TRAIL_TICKS - 1);
                    trail.push_front(ball.position);
                }
                None => self.trails.push((ball.id, VecDeque::from([ball.position]))),
            }
        }

        if self.paddles.is_none() {
            self.paddle_width = world.paddle.size.x;
        }
        self.paddles = Some([self.paddles.map_or(world.paddle, |[_, last]| last), world.paddle]);
    }

    pub fn resize_paddle(&mut self, world: &World) {
        self.paddles = Some([world.paddle; 2]);
        self.paddle_width = world.paddle.size.x;
    }

    pub fn advance(&mut self, seconds: f32) {
        if let Some([_, paddle]) = self.paddles {
            self.paddle_width += (paddle.size.x - self.paddle_width) * (1.0 - (-22.0 * seconds).exp());
        }
    }

    pub fn paddle(&self, between: f32) -> Option<Paddle> {
        let [before, now] = self.paddles?;
        Some(Paddle {
            center: before.center.lerp(now.center, between),
            size: now.size.with_x(self.paddle_width),
            ..now
        })
    }

    /// Each ball, and where it is at `between`.
    pub fn ball_positions(&self, world: &World, between: f32) -> impl Iterator<Item = (Ball, Vec2)> {
        // Both lists are in order of id.
        let mut before = &self.before[..];
        world.balls.iter().map(move |ball| {
            while let [(id, _), rest @ ..] = before
                && *id < ball.id
            {
                before = rest;
            }
            let from = before.first().filter(|(id, _)| *id == ball.id);
            (ball, from.map_or(ball.position, |(_, from)| from.lerp(ball.position, between)))
        })
    }

    /// Where a ball has been, from the tick before last backwards.
    pub fn trail(&self, ball: Id) -> impl Iterator<Item = Vec2> {
        self.trails
            .iter()
            .filter(move |(id, _)| *id == ball)
            .flat_map(|(_, trail)| trail.iter().skip(1).copied())
    }

    /// How much of its light a trail has left, this many points behind the ball.
    pub fn trail_strength(points: f32) -> f32 {
        (1.0 - points / (TRAIL_TICKS - 1) as f32).max(0.0)
    }
}
