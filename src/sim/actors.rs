//! Things that move by themselves and can be hit: enemies, bosses and moving bricks.

use glam::{DVec2, Vec2};

use super::{Collider, Color, Id, MovingSolid, Name, Rect, Side, Solid};

/// The properties of a kind of actor that the simulation uses.
#[derive(Clone, Debug, PartialEq)]
pub struct ActorKind {
    pub id: Name,
    /// How many hits destroy it. `None` if hits never do.
    pub hits: Option<u32>,
    pub required: bool,
    pub points: i64,
    pub hit_points: i64,
    pub contact: Touch,
    pub edges: Edges,
    pub gravity: f32,
    pub blocked_by_bricks: bool,
    /// The share of a ball's speed towards it that the ball leaves with. `None` is a full bounce.
    pub(crate) bounce: Option<f32>,
    /// The kinds of actor whose touch is an event.
    pub(crate) touches: Vec<Name>,
}

impl ActorKind {
    /// The most kinds that `touches` can list. Each actor nearby is looked up in that list in every tick.
    pub(crate) const MAX_TOUCHES: usize = 64;
}

/// What a ball does on meeting an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Bounce,
    /// The ball hits the actor, and flies on without bouncing.
    Pass,
    Ignore,
}

/// What an actor does at the edge of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    Bounce,
    Stop,
    Leave,
}

/// What an actor has run into.
#[derive(Clone, Debug)]
pub enum Obstacle {
    Edge(Side),
    Brick(Id),
    /// Another actor, by its handle and its kind.
    Actor(Id, Name),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    pub id: Id,
    pub kind: ActorKind,
    pub position: Vec2,
    pub velocity: Vec2,
    pub size: Vec2,
    pub(crate) damage: u32,
    pub color: Option<Color>,
    pub sprite: Option<Name>,
    /// Its angle in degrees. This turns the picture, and the collider if it has one.
    pub angle: f32,
    /// How fast it turns, in degrees a second.
    pub(crate) spin: f32,
    /// With none, it is hit as an upright box.
    pub(crate) collider: Option<Collider>,
    /// Picks which parts of its art are drawn.
    pub pose: String,
    pub(crate) opacity: f32,
    /// While this is set, hits do it no damage.
    pub(crate) shielded: bool,
    /// How far it moved in the last tick.
    pub travel: Vec2,
    /// How many degrees it turned in the last tick.
    pub(crate) turn: f32,
    /// The actors that it touched in the last tick, of the kinds in [`ActorKind::touches`].
    pub(crate) touching: Vec<Id>,
    /// Whether it touched the paddle in the last tick, so that one touch makes only one event.
    pub(crate) on_paddle: bool,
}

impl Actor {
    /// The most that `spin` can be, in degrees a second.
    pub(crate) const MAX_SPIN: f32 = 3600.0;

    /// The smallest upright box that holds it.
    pub fn rect(&self) -> Rect {
        self.rect_at(self.position)
    }

    pub(crate) fn solid(&self) -> Solid {
        self.solid_at(self.position, self.angle)
    }

    /// Its motion in the last tick.
    #[inline]
    pub(crate) fn motion(&self) -> MovingSolid {
        let turn = if self.collider.is_some() { self.turn } else { 0.0 };
        let start = self.solid_at(self.position - self.travel, self.angle - turn);
        MovingSolid { start, travel: self.travel.as_dvec2(), turn: turn.into() }
    }

    #[inline]
    fn solid_at(&self, center: Vec2, angle: f32) -> Solid {
        match &self.collider {
            Some(collider) => Solid::new(collider, self.size, center, angle),
            None => Solid::upright(self.rect_at(center)),
        }
    }

    /// Where it was as the tick started.
    pub(super) fn start(&self) -> Rect {
        self.rect_at(self.position - self.travel)
    }

    pub fn hits_left(&self) -> Option<u32> {
        self.kind.hits.map(|hits| hits.saturating_sub(self.damage))
    }

    #[inline(always)]
    pub(super) fn rect_at(&self, center: Vec2) -> Rect {
        let half_size = match self.collider {
            None => self.size.as_dvec2() / 2.0,
            // A circle's bounds do not depend on its angle, which saves a sine.
            Some(Collider::Circle { radius }) => {
                DVec2::splat(radius.map_or(f64::from(self.size.min_element()) / 2.0, f64::from))
            }
            Some(ref collider) => return Solid::new(collider, self.size, center, self.angle).bounds(),
        };
        Rect::around(center.as_dvec2(), half_size)
    }

    /// Whether it is outside the field and moving away. One that is on its way in has not left.
    pub(super) fn has_left(&self, field: Vec2) -> bool {
        let (rect, away) = (self.rect(), self.velocity);
        ((rect.max.cmplt(DVec2::ZERO) & away.cmplt(Vec2::ZERO))
            | (rect.min.cmpgt(field.as_dvec2()) & away.cmpgt(Vec2::ZERO)))
        .any()
    }
}
