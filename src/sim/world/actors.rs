//! Finding, counting and moving the world's actors.

use super::World;
use crate::sim::actor_obstacles::Surroundings;
use crate::sim::{Actor, Event, EventKind, Id, MovingSolid, Obstacle, Paddles, Stats, Subject};
use glam::Vec2;

impl World {
    pub(crate) fn actor_position(&self, id: Id) -> Option<usize> {
        self.actors.binary_search_by_key(&id, |actor| actor.id).ok()
    }

    /// How many required bricks and actors are left to destroy before the level is cleared.
    pub fn required(&self) -> usize {
        self.bricks.required() + self.actors.iter().filter(|actor| actor.kind.required).count()
    }

    /// Moves the actors to where they end this tick. The paddles have moved already.
    pub(super) fn move_actors(&mut self, all_stats: &[Stats]) {
        if self.actors.is_empty() {
            return;
        }
        let (field, stats) = (self.field(), &all_stats[0]);
        let paddles = Paddles { first: &self.paddle, seats: &self.seats, stats: all_stats };
        let paddles_area = paddles.area();
        let around = Surroundings {
            bricks: &self.bricks,
            has_floor: stats.has_floor(),
            outline: self.outline.as_ref(),
            open_goals: self.open_goals(stats),
        };
        self.actors.retain_mut(|actor| {
            let obstacles = actor.advance(around);
            let area = actor.start().union(actor.rect());
            let paddle = paddles.in_play().find(|paddle| {
                paddles_area.overlaps(area)
                    && paddle.touches(area)
                    && (actor.collider.is_none()
                        || actor.motion().meets(&MovingSolid::at_rest(paddle.swept())))
            });
            let touches = paddle.is_some();
            let touched = !std::mem::replace(&mut actor.on_paddle, touches) && touches;
            let left = actor.has_left(field);

            let turns =
                obstacles.into_iter().flatten().map(|obstacle| (EventKind::ActorTurned, Some(obstacle)));
            let others = [(EventKind::ActorTouched, touched), (EventKind::ActorLeft, left)];
            for (kind, obstacle) in turns
                .chain(others.into_iter().filter(|(_, happened)| *happened).map(|(kind, _)| (kind, None)))
            {
                let event = Event { physical: true, ..actor.event(kind, actor.position, obstacle) };
                self.queue.push_back(match paddle.filter(|_| kind == EventKind::ActorTouched) {
                    Some(paddle) => event.at_paddle(paddle),
                    None => event,
                });
            }
            !left
        });
    }

    /// Queues an event for each actor that has begun to touch one of the kinds that it notices.
    pub(super) fn find_actors_that_meet(&mut self) {
        /// An actor is tested against only so many that are near it, which bounds the work in a heap of them.
        const MAX_TESTS: usize = 32;
        let movers = &self.scratch.movers;
        for index in 0..self.actors.len() {
            let actor = &self.actors[index];
            if actor.kind.touches.is_empty() {
                continue;
            }
            let (mut met, mut tests) = (Vec::new(), 0);
            movers.any_in(movers.bounds_of(index), |other| {
                let is_noticed =
                    |other: &Actor| other.id != actor.id && actor.kind.touches.contains(&other.kind.id);
                if self.actors.get(other).is_some_and(is_noticed) {
                    tests += 1;
                    met.extend(movers.get(index).motion.meets(&movers.get(other).motion).then_some(other));
                }
                tests == MAX_TESTS
            });
            met.sort_unstable();
            let met = met.iter().map(|&other| &self.actors[other]);
            for other in met.clone().filter(|other| !actor.touching.contains(&other.id)) {
                let normal = other.solid().separation(actor.position.as_dvec2()).1.as_vec2();
                let obstacle = Obstacle::Actor(other.id, other.kind.id.clone());
                let event = actor.event(EventKind::ActorMet, actor.position, Some(obstacle));
                self.queue.push_back(Event { normal: Some(normal), physical: true, ..event });
            }
            self.actors[index].touching = met.map(|other| other.id).collect();
        }
    }
}

impl Actor {
    pub fn event(&self, kind: EventKind, at: Vec2, obstacle: Option<Obstacle>) -> Event {
        Event::new(kind, at, Subject::Actor { actor: Box::new(self.clone()), obstacle })
    }
}
