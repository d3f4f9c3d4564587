use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Color, Id, Stats};

/// One ball, copied out of [`Balls`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub id: Id,
    pub position: Vec2,
    /// Of length 1.
    pub direction: Vec2,
    pub radius: f32,
    /// A factor on the stat `ball_speed`.
    pub speed: f32,
    /// A factor on the stat `ball_radius`.
    pub size: f32,
    pub color: Option<Color>,
    /// While it rides the paddle: where, from -1 at the left tip to 1 at the right.
    pub held: Option<f32>,
    pub traits: Traits,
    /// An actor that it ended the last tick against, and so must not hit again.
    pub touching: Option<Id>,
}

/// A ball's own values. Each takes the place of the stat `ball_<name>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    pub pierce: Option<bool>,
    pub sticky: Option<bool>,
    pub homing: Option<f32>,
    pub gravity: Option<f32>,
    pub damage: Option<u32>,
}

impl Ball {
    /// The most that `speed` and `size` can be.
    pub const MAX_FACTOR: f32 = 1000.0;

    pub fn pierces(&self, stats: &Stats) -> bool {
        self.traits.pierce.unwrap_or(stats.ball_pierce >= 0.5)
    }

    pub fn sticks(&self, stats: &Stats) -> bool {
        self.traits.sticky.unwrap_or(stats.ball_sticky >= 0.5)
    }

    /// A ball that takes its id and radius from [`World::add_ball`](super::World::add_ball).
    pub fn new(position: Vec2, direction: Vec2) -> Self {
        Self {
            id: 0,
            position,
            direction,
            radius: 0.0,
            speed: 1.0,
            size: 1.0,
            color: None,
            held: None,
            traits: Traits::default(),
            touching: None,
        }
    }
}

/// Every ball, as flat arrays in order of id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "Vec<Ball>", from = "Vec<Ball>")]
pub struct Balls {
    id: Vec<Id>,
    pub(super) x: Vec<f32>,
    pub(super) y: Vec<f32>,
    pub(super) dx: Vec<f32>,
    pub(super) dy: Vec<f32>,
    pub(super) radius: Vec<f32>,
    pub(super) speed: Vec<f32>,
    pub(super) size: Vec<f32>,
    /// Whether the ball does anything but fly straight, and so must skip the broad phase.
    pub(super) special: Vec<bool>,
    /// Whether `rare` has anything for the ball. Looking costs a cache miss.
    unusual: Vec<bool>,
    rare: Vec<Rare>,
}

/// What the broad phase never reads.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Rare {
    color: Option<Color>,
    held: Option<f32>,
    traits: Traits,
    touching: Option<Id>,
}

macro_rules! each_array {
    ($balls:expr, $array:ident => $action:expr) => {
        each_array!(@ $balls, $array => $action; id x y dx dy radius speed size special unusual rare)
    };
    (@ $balls:expr, $array:ident => $action:expr; $($field:ident)*) => {
        $({
            let $array = &mut $balls.$field;
            $action;
        })*
    };
}

impl Balls {
    pub const MAX: usize = 2_000_000;

    pub fn len(&self) -> usize {
        self.id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.id.is_empty()
    }

    pub fn ids(&self) -> &[Id] {
        &self.id
    }

    pub fn index_of(&self, id: Id) -> Option<usize> {
        self.id.binary_search(&id).ok()
    }

    pub fn find(&self, id: Id) -> Option<Ball> {
        self.index_of(id).map(|index| self.get(index))
    }

    pub fn iter(&self) -> impl Iterator<Item = Ball> {
        (0..self.len()).map(|index| self.get(index))
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Ball {
        let Rare { color, held, traits, touching } =
            if self.unusual[index] { self.rare[index] } else { Rare::default() };
        Ball {
            id: self.id[index],
            position: Vec2::new(self.x[index], self.y[index]),
            direction: Vec2::new(self.dx[index], self.dy[index]),
            radius: self.radius[index],
            speed: self.speed[index],
            size: self.size[index],
            color,
            held,
            traits,
            touching,
        }
    }

    #[inline]
    pub(super) fn set(&mut self, index: usize, ball: Ball) {
        self.id[index] = ball.id;
        (self.x[index], self.y[index]) = ball.position.into();
        (self.dx[index], self.dy[index]) = ball.direction.into();
        self.radius[index] = ball.radius;
        self.speed[index] = ball.speed;
        self.size[index] = ball.size;
        let Ball { color, held, traits, touching, .. } = ball;
        let rare = Rare { color, held, traits, touching };
        self.special[index] =
            held.is_some() || touching.is_some() || traits.homing.is_some() || traits.gravity.is_some();
        self.unusual[index] = rare != Rare::default();
        if self.unusual[index] {
            self.rare[index] = rare;
        }
    }

    /// The ball's id must be higher than any before it.
    pub(super) fn push(&mut self, ball: Ball) {
        each_array!(self, array => array.push(Default::default()));
        self.set(self.len() - 1, ball);
    }

    /// Removes the balls at `indices`, which ascend, and keeps the order of the rest.
    pub fn remove(&mut self, indices: &[usize]) {
        each_array!(self, array => close_gaps(array, indices));
    }

    pub fn clear(&mut self) {
        each_array!(self, array => array.clear());
    }
}

fn close_gaps<T: Copy>(array: &mut Vec<T>, gaps: &[usize]) {
    for (closed, &gap) in gaps.iter().enumerate() {
        let end = gaps.get(closed + 1).copied().unwrap_or(array.len());
        array.copy_within(gap + 1..end, gap - closed);
    }
    array.truncate(array.len() - gaps.len());
}

impl From<Balls> for Vec<Ball> {
    fn from(balls: Balls) -> Self {
        balls.iter().collect()
    }
}

impl From<Vec<Ball>> for Balls {
    fn from(list: Vec<Ball>) -> Self {
        let mut balls = Self::default();
        list.into_iter().for_each(|ball| balls.push(ball));
        balls
    }
}
