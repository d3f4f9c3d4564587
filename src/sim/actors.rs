//! Things that move by themselves and can be hit: enemies, bosses and moving bricks.

use glam::{DVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{Bricks, Color, Event, EventKind, Id, Name, Rect, Side, Stats, Subject, TICK_SECONDS, World};

/// What the engine must know of a kind of actor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActorKind {
    pub id: Name,
    /// `None` cannot be destroyed by hits.
    pub hits: Option<u32>,
    pub required: bool,
    pub points: i64,
    pub hit_points: i64,
    pub contact: Touch,
    pub edges: Edges,
    pub gravity: f32,
    pub blocked_by_bricks: bool,
}

/// What a ball does on meeting an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Touch {
    Bounce,
    /// Hits it and flies on.
    Pass,
    Ignore,
}

/// What an actor does at the edge of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edges {
    Bounce,
    Stop,
    Leave,
}

/// What turned an actor.
#[derive(Clone, Copy, Debug)]
pub enum Obstacle {
    Edge(Side),
    Brick(Id),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    pub id: Id,
    pub kind: ActorKind,
    pub position: Vec2,
    pub velocity: Vec2,
    pub size: Vec2,
    pub(crate) damage: u32,
    pub color: Option<Color>,
    pub sprite: Option<Name>,
    /// In degrees. It turns the picture, not the box that is hit.
    pub angle: f32,
    /// Picks which parts of its art are drawn.
    pub pose: String,
    pub(crate) opacity: f32,
    /// Hits do it no damage.
    pub(crate) shielded: bool,
    /// How far it moved in the last tick.
    pub travel: Vec2,
    pub(crate) on_paddle: bool,
}

impl Actor {
    pub fn rect(&self) -> Rect {
        self.rect_at(self.position)
    }

    /// Where it was as the tick started.
    pub(super) fn start(&self) -> Rect {
        self.rect_at(self.position - self.travel)
    }

    pub fn hits_left(&self) -> Option<u32> {
        self.kind.hits.map(|hits| hits.saturating_sub(self.damage))
    }

    fn rect_at(&self, center: Vec2) -> Rect {
        Rect::around(center.as_dvec2(), self.size.as_dvec2() / 2.0)
    }

    pub fn event(&self, kind: EventKind, at: Vec2, obstacle: Option<Obstacle>) -> Event {
        Event::new(kind, at, Subject::Actor { actor: Box::new(self.clone()), obstacle })
    }

    /// Moves it along one axis. Returns what it ran into, if anything.
    fn slide(&mut self, axis: usize, bricks: &Bricks, has_floor: bool) -> Option<Obstacle> {
        let (speed, half, field) = (self.velocity[axis], self.size[axis] / 2.0, bricks.layout().field[axis]);
        let mut to = self.position;
        to[axis] += speed * TICK_SECONDS;
        let turned = if self.kind.edges == Edges::Stop { 0.0 } else { -speed };
        // One that is already in a brick is let out.
        if self.kind.blocked_by_bricks
            && let Some(brick) = brick_in(bricks, self.rect().union(self.rect_at(to)))
            && brick_in(bricks, self.rect()).is_none()
        {
            self.velocity[axis] = turned;
            return Some(Obstacle::Brick(brick));
        }
        let edge = match (axis, speed < 0.0) {
            _ if self.kind.edges == Edges::Leave || speed == 0.0 => None,
            (0, true) => Some((Side::Left, half)),
            (0, false) => Some((Side::Right, field - half)),
            (_, true) => Some((Side::Top, half)),
            (_, false) => has_floor.then_some((Side::Floor, field - half)),
        };
        let reached = edge.filter(|&(_, limit)| (to[axis] - limit) * speed > 0.0);
        if let Some((_, limit)) = reached {
            (to[axis], self.velocity[axis]) = (limit, turned);
        }
        self.position = to;
        reached.map(|(side, _)| Obstacle::Edge(side))
    }

    /// Out of sight and moving away. One that is on its way in has not left.
    fn has_left(&self, field: Vec2) -> bool {
        let (rect, away) = (self.rect(), self.velocity);
        ((rect.max.cmplt(DVec2::ZERO) & away.cmplt(Vec2::ZERO))
            | (rect.min.cmpgt(field.as_dvec2()) & away.cmpgt(Vec2::ZERO)))
        .any()
    }
}

fn brick_in(bricks: &Bricks, area: Rect) -> Option<Id> {
    let mut found = None;
    bricks.for_each_near(area, |column, row| {
        found = found.or(bricks
            .at(column, row)
            .filter(|brick| bricks.rect(brick).overlaps(area))
            .map(|brick| brick.id));
    });
    found
}

impl World {
    pub(crate) fn actor_position(&self, id: Id) -> Option<usize> {
        self.actors.binary_search_by_key(&id, |actor| actor.id).ok()
    }

    /// How many bricks and actors stand between the player and the next level.
    pub fn required(&self) -> usize {
        self.bricks.required() + self.actors.iter().filter(|actor| actor.kind.required).count()
    }

    /// Moves the actors to where they end this tick. `paddle` is all that the paddle covers in it.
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
