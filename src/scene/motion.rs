//! Remembers where things were, for drawing between ticks and for trails.

use std::collections::VecDeque;

use glam::Vec2;

use super::level_of_detail::has_many_balls;
use crate::sim::{Ball, Id, Paddle, Style, World};

/// More trails than this would blur together, so only the oldest balls have one.
const MAX_TRAILS: usize = 64;
/// The usual length of a trail. Enough is kept for the longest that a look can ask for.
const TRAIL_TICKS: usize = 20;
const KEPT_TICKS: usize = TRAIL_TICKS * Style::MAX_FACTOR as usize;

#[derive(Default)]
pub(super) struct Motion {
    /// Each ball's position after the last tick, in order of id.
    now: Vec<(Id, Vec2)>,
    /// The same, one tick earlier.
    before: Vec<(Id, Vec2)>,
    /// Each ball's recent positions, newest first.
    trails: Vec<(Id, VecDeque<Vec2>)>,
    /// The paddles, in the world's order.
    paddles: Vec<PaddleMotion>,
}

struct PaddleMotion {
    /// The paddle in the tick before last, and in the last.
    before: Paddle,
    now: Paddle,
    /// The width that it is drawn with, which eases towards its true width.
    width: f32,
    /// The seconds since a ball last hit it.
    since_hit: Option<f32>,
}

impl PaddleMotion {
    fn at_rest(&paddle: &Paddle) -> Self {
        Self { before: paddle, now: paddle, width: paddle.size.x, since_hit: None }
    }

    fn is_of(&self, paddle: &Paddle) -> bool {
        (self.now.seat, self.now.number, self.now.track) == (paddle.seat, paddle.number, paddle.track)
    }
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
                    trail.truncate(KEPT_TICKS - 1);
                    trail.push_front(ball.position);
                }
                None => self.trails.push((ball.id, VecDeque::from([ball.position]))),
            }
        }
        self.observe_paddles(world);
    }

    pub fn observe_paddles(&mut self, world: &World) {
        for (index, (_, paddle)) in world.paddles().enumerate() {
            match self.paddles.get_mut(index).filter(|motion| motion.is_of(paddle)) {
                Some(motion) => (motion.before, motion.now) = (motion.now, *paddle),
                None => {
                    self.paddles.truncate(index);
                    self.paddles.push(PaddleMotion::at_rest(paddle));
                }
            }
        }
    }

    /// Shows each paddle at once as it is now.
    pub fn reset_paddles(&mut self, world: &World) {
        self.paddles = world.paddles().map(|(_, paddle)| PaddleMotion::at_rest(paddle)).collect();
    }

    /// Makes a paddle dip, unless it began to dip less than `interval` seconds ago.
    pub fn hit_paddle(&mut self, paddle: &Paddle, interval: f32) {
        if let Some(motion) = self.paddles.iter_mut().find(|motion| motion.is_of(paddle)) {
            motion.since_hit = motion.since_hit.filter(|&age| age < interval).or(Some(0.0));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        for motion in &mut self.paddles {
            motion.width += (motion.now.size.x - motion.width) * (1.0 - (-22.0 * seconds).exp());
            motion.since_hit = motion.since_hit.map(|age| age + seconds);
        }
    }

    /// A paddle as it is at `between`, and the seconds since a ball last hit it.
    pub fn paddle(&self, paddle: &Paddle, between: f32) -> (Paddle, Option<f32>) {
        let Some(motion) = self.paddles.iter().find(|motion| motion.is_of(paddle)) else {
            return (*paddle, None);
        };
        let PaddleMotion { before, now, width, since_hit } = *motion;
        let mut shown =
            Paddle { center: before.center.lerp(now.center, between), size: now.size.with_x(width), ..now };
        // On an arc, this puts it back on the curve, by the short way round.
        shown.set_place(now.track.place_of(shown.center, now.place()));
        (shown, since_hit)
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

    /// Where one ball is at `between`.
    pub fn ball_position(&self, ball: &Ball, between: f32) -> Vec2 {
        let before = self.before.binary_search_by_key(&ball.id, |(id, _)| *id);
        before.map_or(ball.position, |position| self.before[position].1.lerp(ball.position, between))
    }

    /// Where a ball has been, from the tick before last backwards, for `length` times the usual time.
    pub fn trail(&self, ball: Id, length: f32) -> impl Iterator<Item = Vec2> {
        let points = (length * (TRAIL_TICKS - 1) as f32).ceil() as usize;
        self.trails
            .iter()
            .filter(move |(id, _)| *id == ball)
            .flat_map(move |(_, trail)| trail.iter().skip(1).take(points).copied())
    }

    /// How much of its light a trail has left, this many points behind the ball.
    pub fn trail_strength(points: f32) -> f32 {
        (1.0 - points / (TRAIL_TICKS - 1) as f32).max(0.0)
    }
}
