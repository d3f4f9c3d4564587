//! Finding, counting and moving the world's actors.

use super::World;
use crate::sim::{Actor, Event, EventKind, Id, Obstacle, Rect, Stats, Subject, TICK_SECONDS};
use glam::Vec2;

impl World {
    pub(crate) fn actor_position(&self, id: Id) -> Option<usize> {
        self.actors.binary_search_by_key(&id, |actor| actor.id).ok()
    }

    /// How many required bricks and actors are left to destroy before the level is cleared.
    pub fn required(&self) -> usize {
        self.bricks.required() + self.actors.iter().filter(|actor| actor.kind.required).count()
    }

    /// Moves the actors to where they end this tick. `paddle` is the area that the paddle passes through in it.
    pub(super) fn move_actors(&mut self, paddle: Rect, stats: &Stats) {
        const FASTEST: f32 = 50_000.0;
        let field = self.field();
        self.actors.retain_mut(|actor| {
            let from = actor.position;
            actor.velocity.y =
                (actor.velocity.y + actor.kind.gravity * TICK_SECONDS).clamp(-FASTEST, FASTEST);
            let obstacles = [0, 1].map(|axis| actor.slide(axis, &self.bricks, stats.has_floor()));
            actor.travel = actor.position - from;
            let touches = actor.start().union(actor.rect()).overlaps(paddle);
            let touched = !std::mem::replace(&mut actor.on_paddle, touches) && touches;
            let left = actor.has_left(field);

            let turns =
                obstacles.into_iter().flatten().map(|obstacle| (EventKind::ActorTurned, Some(obstacle)));
            let others = [(EventKind::ActorTouched, touched), (EventKind::ActorLeft, left)];
            for (kind, obstacle) in turns
                .chain(others.into_iter().filter(|(_, happened)| *happened).map(|(kind, _)| (kind, None)))
            {
                self.queue.push_back(Event { physical: true, ..actor.event(kind, actor.position, obstacle) });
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
