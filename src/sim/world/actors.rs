//! Finding, counting and moving the world's actors.

use super::World;
use crate::sim::{Actor, Event, EventKind, Id, Obstacle, Paddles, Stats, Subject, TICK_SECONDS};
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
        const FASTEST: f32 = 50_000.0;
        let (field, stats) = (self.field(), &all_stats[0]);
        let paddles = Paddles { first: &self.paddle, seats: &self.seats, stats: all_stats };
        self.actors.retain_mut(|actor| {
            let from = actor.position;
            actor.velocity.y =
                (actor.velocity.y + actor.kind.gravity * TICK_SECONDS).clamp(-FASTEST, FASTEST);
            let obstacles = [0, 1].map(|axis| actor.slide(axis, &self.bricks, stats.has_floor()));
            actor.travel = actor.position - from;
            let area = actor.start().union(actor.rect());
            let paddle = paddles.in_play().find(|paddle| paddle.touches(area));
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
}

impl Actor {
    pub fn event(&self, kind: EventKind, at: Vec2, obstacle: Option<Obstacle>) -> Event {
        Event::new(kind, at, Subject::Actor { actor: Box::new(self.clone()), obstacle })
    }
}
