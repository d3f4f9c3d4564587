//! Adding balls, and keeping them out of what scripts put in their way.

use super::World;
use crate::sim::physics::arena::wanted_radius;
use crate::sim::physics::movers::Movers;
use crate::sim::physics::parallel::most_bounces;
use crate::sim::seats::stats_of;
use crate::sim::{Arena, Ball, Balls, Color, Id, Stats, direction_of};

impl World {
    /// Adds a ball at the nearest place with room for it. `None` if there are too many.
    pub fn add_ball(&mut self, ball: Ball, stats: &Stats) -> Option<Id> {
        self.add_seat_ball(ball, std::slice::from_ref(stats))
    }

    /// Like [`Self::add_ball`], with each seat's stats.
    pub(crate) fn add_seat_ball(&mut self, ball: Ball, stats: &[Stats]) -> Option<Id> {
        if self.balls.len() >= Balls::MAX {
            return None;
        }
        let ball = Ball {
            id: self.new_id(),
            radius: wanted_radius(stats_of(stats, ball.seat.into()).ball_radius, ball.size, self.field()),
            ..ball
        };
        self.balls.push(ball);
        self.replace_ball(ball, stats);
        self.reserve_for_a_tick();
        Some(ball.id)
    }

    /// Copies each of the oldest `most` flying balls once for each angle in `turns`, which are in degrees. It stops
    /// when there are `limit` balls.
    pub fn split_balls(&mut self, turns: &[f64], most: usize, limit: usize, color: Option<Color>) {
        let turns: Vec<_> = turns.iter().map(|&turn| direction_of(turn + 90.0).as_dvec2()).collect();
        let (mut left, limit) = (most, limit.min(Balls::MAX));
        for index in 0..self.balls.len() {
            let ball = self.balls.get(index);
            if ball.held.is_none() && left > 0 {
                left -= 1;
                for turn in turns.iter().take(limit.saturating_sub(self.balls.len())) {
                    let (id, direction) =
                        (self.new_id(), turn.rotate(ball.direction.as_dvec2()).normalize().as_vec2());
                    self.balls.push(Ball { id, direction, color: color.or(ball.color), ..ball });
                }
            }
        }
        self.reserve_for_a_tick();
    }

    /// Reserves memory now, so that a tick does not have to allocate.
    fn reserve_for_a_tick(&mut self) {
        let likely_events = 256 + self.balls.len() / 8;
        self.contacts.reserve(likely_events.saturating_sub(self.contacts.len()));
        // More events than this come in batches, unless a script handles each one, which allocates anyway.
        self.queue.reserve(likely_events.min(4_096).saturating_sub(self.queue.len()));
        self.scratch.lost.reserve(likely_events);
        self.scratch.mover.reserve(self.balls.len());
    }

    /// Overwrites the ball with this id, moving it out of any brick or wall.
    pub(crate) fn replace_ball(&mut self, mut ball: Ball, stats: &[Stats]) {
        let Some(index) = self.balls.index_of(ball.id) else { return };
        // Movers are left to `make_room`, which has a broad phase for all the balls.
        self.scratch.shapes_placed = true;
        let arena = Arena { movers: Some(Movers::NONE), ..self.seat_arena(stats) };
        match ball.held {
            Some(offset) => arena.carry(&mut ball, offset),
            None => ball.position = arena.nearest_room(ball.position, ball.radius),
        }
        self.balls.set(index, ball);
    }

    /// Moves balls out of the bricks that have appeared on them.
    pub fn make_room(&mut self, stats: &Stats) {
        self.make_seat_room(std::slice::from_ref(stats));
    }

    /// Like [`Self::make_room`], with each seat's stats.
    pub(crate) fn make_seat_room(&mut self, stats: &[Stats]) {
        let has_floor = stats[0].has_floor();
        let floor_closed = !std::mem::replace(&mut self.had_floor, has_floor) && has_floor;
        if std::mem::take(&mut self.scratch.bricks_added) || floor_closed {
            for index in 0..self.balls.len() {
                self.replace_ball(self.balls.get(index), stats);
            }
        }
        if std::mem::take(&mut self.scratch.shapes_placed) {
            self.move_balls_out_of_shapes(stats);
        }
    }

    fn move_balls_out_of_shapes(&mut self, stats: &[Stats]) {
        if self.bricks.bodies().len() == 0 && self.actors.iter().all(|actor| actor.collider.is_none()) {
            return;
        }
        self.scratch.movers.gather(&self.actors, &self.bricks);
        let most_rings = most_bounces(self.balls.len());
        for index in 0..self.balls.len() {
            let (ball, arena) = (self.balls.get(index), self.tick_arena(stats));
            if arena.way_out_of_shapes(ball.position.as_dvec2(), ball.radius.into()).is_some() {
                let position = arena.nearest_room_within(ball.position, ball.radius, most_rings);
                self.balls.set(index, Ball { position, ..ball });
            }
        }
    }
}
