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
    pub(crate) traits: Traits,
    /// An actor that it ended the last tick against, and so must not hit again.
    pub touching: Option<Id>,
}

/// A ball's own values. Each takes the place of the stat `ball_<name>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    pub(crate) pierce: Option<bool>,
    pub(crate) sticky: Option<bool>,
    pub(crate) homing: Option<f32>,
    pub gravity: Option<f32>,
    pub(crate) damage: Option<u32>,
}

impl Ball {
    /// The most that `speed` and `size` can be.
    pub(crate) const MAX_FACTOR: f32 = 1000.0;

    pub(crate) fn pierces(&self, stats: &Stats) -> bool {
        self.traits.pierce.unwrap_or(stats.ball_pierce >= 0.5)
    }

    pub(crate) fn sticks(&self, stats: &Stats) -> bool {
        self.traits.sticky.unwrap_or(stats.ball_sticky >= 0.5)
    }

    /// A ball that takes its id and radius from [`World::add_ball`](super::World::add_ball).
    #[inline(always)]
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
    x: Vec<f32>,
    y: Vec<f32>,
    dx: Vec<f32>,
    dy: Vec<f32>,
    radius: Vec<f32>,
    speed: Vec<f32>,
    size: Vec<f32>,
    /// Whether the ball does anything but fly straight, and so must skip the broad phase.
    special: Vec<bool>,
    /// Whether `rare` has anything for the ball. Looking costs a cache miss.
    unusual: Vec<bool>,
    rare: Vec<Rare>,
}

/// What the broad phase never reads. It is packed, since every ball has room for it.
#[derive(Clone, Copy, Debug, Default)]
struct Rare {
    /// No handle is 0.
    touching: Id,
    held: f32,
    homing: f32,
    gravity: f32,
    damage: u32,
    color: Option<Color>,
    pierce: Option<bool>,
    sticky: Option<bool>,
    /// A bit for each of the four numbers after `touching` that it has.
    present: u8,
}

impl Rare {
    #[inline(always)]
    fn of(
        &Ball { color, held, touching, traits: Traits { pierce, sticky, homing, gravity, damage }, .. }: &Ball,
    ) -> Self {
        let present = [held.is_some(), homing.is_some(), gravity.is_some(), damage.is_some()];
        Self {
            touching: touching.unwrap_or(0),
            held: held.unwrap_or(0.0),
            homing: homing.unwrap_or(0.0),
            gravity: gravity.unwrap_or(0.0),
            damage: damage.unwrap_or(0),
            color,
            pierce,
            sticky,
            present: present.into_iter().rev().fold(0, |bits, has| bits << 1 | u8::from(has)),
        }
    }

    #[inline(always)]
    fn added_to(&self, ball: Ball) -> Ball {
        let (&Self { color, pierce, sticky, .. }, has) = (self, |bit: u8| self.present >> bit & 1 == 1);
        let traits = Traits {
            pierce,
            sticky,
            homing: has(1).then_some(self.homing),
            gravity: has(2).then_some(self.gravity),
            damage: has(3).then_some(self.damage),
        };
        Ball {
            color,
            held: has(0).then_some(self.held),
            touching: Some(self.touching).filter(|&id| id != 0),
            traits,
            ..ball
        }
    }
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

macro_rules! read_ball {
    ($balls:expr, $index:expr) => {{
        let (balls, index) = ($balls, $index);
        let (position, direction) =
            (Vec2::new(balls.x[index], balls.y[index]), Vec2::new(balls.dx[index], balls.dy[index]));
        let ball = Ball {
            id: balls.id[index],
            radius: balls.radius[index],
            speed: balls.speed[index],
            size: balls.size[index],
            ..Ball::new(position, direction)
        };
        if balls.unusual[index] { balls.rare[index].added_to(ball) } else { ball }
    }};
}

/// A run of balls that one thread can move while others move the rest.
pub(super) struct Span<'a> {
    pub id: &'a mut [Id],
    pub x: &'a mut [f32],
    pub y: &'a mut [f32],
    pub dx: &'a mut [f32],
    pub dy: &'a mut [f32],
    pub radius: &'a mut [f32],
    pub speed: &'a mut [f32],
    pub size: &'a mut [f32],
    pub special: &'a mut [bool],
    pub unusual: &'a mut [bool],
    rare: &'a mut [Rare],
}

impl Span<'_> {
    pub fn len(&self) -> usize {
        self.id.len()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Ball {
        read_ball!(self, index)
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, ball: Ball) {
        self.id[index] = ball.id;
        (self.x[index], self.y[index]) = ball.position.into();
        (self.dx[index], self.dy[index]) = ball.direction.into();
        self.radius[index] = ball.radius;
        self.speed[index] = ball.speed;
        self.size[index] = ball.size;
        let Ball { color, held, traits, touching, .. } = ball;
        self.special[index] =
            held.is_some() || touching.is_some() || traits.homing.is_some() || traits.gravity.is_some();
        self.unusual[index] = self.special[index] || color.is_some() || traits != Traits::default();
        if self.unusual[index] {
            self.rare[index] = Rare::of(&ball);
        }
    }

    pub fn split_at(self, middle: usize) -> (Self, Self) {
        macro_rules! split {
            ($($field:ident)*) => {{
                $(let $field = self.$field.split_at_mut(middle);)*
                (Self { $($field: $field.0),* }, Self { $($field: $field.1),* })
            }};
        }
        split!(id x y dx dy radius speed size special unusual rare)
    }
}

impl Balls {
    pub const MAX: usize = 2_000_000;

    pub fn len(&self) -> usize {
        self.id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.id.is_empty()
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * (size_of::<Id>() + 7 * size_of::<f32>() + 2 + size_of::<Rare>())
    }

    pub fn ids(&self) -> &[Id] {
        &self.id
    }

    pub(crate) fn index_of(&self, id: Id) -> Option<usize> {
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
        read_ball!(self, index)
    }

    pub(super) fn set(&mut self, index: usize, ball: Ball) {
        self.all().set(index, ball);
    }

    pub(super) fn all(&mut self) -> Span<'_> {
        let Self { id, x, y, dx, dy, radius, speed, size, special, unusual, rare } = self;
        Span { id, x, y, dx, dy, radius, speed, size, special, unusual, rare }
    }

    /// The ball's id must be higher than any before it.
    pub(super) fn push(&mut self, ball: Ball) {
        // Doubling would leave as much again behind it, and room that is never written takes no memory.
        if self.len() == 1 << 16 {
            each_array!(self, array => array.reserve(Self::MAX / 2));
        }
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
