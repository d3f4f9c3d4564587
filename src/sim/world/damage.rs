//! Hits on bricks and actors, and the events that they queue.

use glam::Vec2;

use super::World;
use crate::sim::{Brick, BrickView, Event, EventKind, Id, Subject, Surface};

/// A hit by a ball or a shot.
#[derive(Clone, Copy)]
pub struct Strike {
    pub at: Vec2,
    pub normal: Option<Vec2>,
    pub ball: Option<Id>,
    pub shot: Option<Id>,
    pub seat: Option<usize>,
}

impl Strike {
    pub(super) fn causing(self, event: Event) -> Event {
        Event {
            normal: self.normal,
            ball: self.ball,
            shot: self.shot,
            seat: self.seat,
            physical: true,
            ..event
        }
    }
}

impl World {
    /// Damages the brick or actor at `surface`, unless an earlier hit has destroyed it.
    pub(super) fn apply_hit(&mut self, surface: Surface, amount: u32, by: Strike) {
        match surface {
            Surface::Brick { column, row } => {
                if let Some(&brick) = self.bricks.at(column, row) {
                    self.hit_brick(brick, amount, Some(by));
                }
            }
            Surface::Pierced { column, row } => {
                if let Some(&brick) = self.bricks.at(column, row) {
                    self.pierce_brick(brick, by);
                }
            }
            Surface::Actor(id) => match self.bricks.get(id) {
                Some(&brick) => self.hit_brick(brick, amount, Some(by)),
                None => _ = self.hit_actor(id, amount, Some(by)),
            },
            Surface::Wall(_) | Surface::Paddle { .. } => {}
        }
    }

    /// Hits and breaks a brick that a ball has gone through.
    pub(super) fn pierce_brick(&mut self, brick: Brick, by: Strike) {
        self.hit_brick(brick, u32::MAX, Some(by));
        if self.bricks.hits_left(&brick).is_none() {
            self.break_brick(brick, Some(by));
        }
    }

    /// Deals `amount` damage to a brick. An unbreakable brick takes none, but its event is still queued.
    pub(crate) fn hit_brick(&mut self, mut brick: Brick, amount: u32, by: Option<Strike>) {
        let at = by.map_or_else(|| self.bricks.center(&brick).as_vec2(), |hit| hit.at);
        let hits_left = self.bricks.hits_left(&brick);
        if let Some(hits_left) = hits_left {
            brick.damage += amount.min(hits_left);
            self.bricks.update(brick);
        }
        self.queue_brick_event(EventKind::BrickHit, at, &brick, self.bricks.kind_of(&brick).hit_points, by);
        if hits_left.is_some_and(|hits_left| amount >= hits_left) {
            self.break_brick(brick, by);
        }
    }

    /// Breaks a brick of any kind.
    pub fn break_brick(&mut self, brick: Brick, by: Option<Strike>) {
        self.last_action = self.bricks.center(&brick).as_vec2();
        self.queue_brick_event(
            EventKind::BrickBroken,
            self.last_action,
            &brick,
            self.bricks.kind_of(&brick).points,
            by,
        );
        // The event needs the brick's shape, which goes with it.
        self.bricks.remove(brick.id);
    }

    #[inline(always)]
    fn queue_brick_event(
        &mut self,
        kind: EventKind,
        at: Vec2,
        brick: &Brick,
        points: i64,
        by: Option<Strike>,
    ) {
        if self.needs_event(kind, at, by, Some((brick.id, brick.kind)), points) {
            self.queue_hit(Event::new(kind, at, Subject::Brick(self.view(brick))), points, by);
        }
    }

    /// Deals `amount` damage to an actor. Returns `None` if the actor no longer exists.
    pub(crate) fn hit_actor(&mut self, id: Id, amount: u32, by: Option<Strike>) -> Option<()> {
        let position = self.actor_position(id)?;
        let actor = &mut self.actors[position];
        actor.damage += amount.min(actor.hits_left().filter(|_| !actor.shielded).unwrap_or(0));
        let event = actor.event(EventKind::ActorHit, by.map_or(actor.position, |hit| hit.at), None);
        let (points, destroyed) = (actor.kind.hit_points, actor.hits_left() == Some(0));
        self.queue_hit(event, points, by);
        if destroyed { self.destroy_actor(id, by) } else { Some(()) }
    }

    /// Destroys an actor of any kind. Returns `None` if the actor no longer exists.
    pub(crate) fn destroy_actor(&mut self, id: Id, by: Option<Strike>) -> Option<()> {
        let actor = self.actors.remove(self.actor_position(id)?);
        self.last_action = actor.position;
        self.queue_hit(actor.event(EventKind::ActorDestroyed, actor.position, None), actor.kind.points, by);
        Some(())
    }

    fn view(&self, brick: &Brick) -> BrickView {
        let &Brick { id, column, row, color, .. } = brick;
        let (kind, body) = (self.bricks.kind_of(brick).id.clone(), self.bricks.body(brick));
        BrickView {
            id,
            kind,
            column,
            row,
            color,
            hits_left: self.bricks.hits_left(brick),
            size: body.map_or(self.bricks.default_size(), |_| self.bricks.size(brick).as_vec2()),
            solid: self.bricks.solid(brick),
            is_on_grid: brick.is_on_grid(),
            has_cell: brick.has_cell(),
            group: body.and_then(|body| body.placement.group),
        }
    }

    fn queue_hit(&mut self, event: Event, points: i64, by: Option<Strike>) {
        let event = Event { points, ..event };
        self.queue.push_back(match by {
            Some(hit) => hit.causing(event),
            None => event,
        });
    }
}
