//! The balls, in flat arrays that the broad phase can read in bulk.

use glam::{DVec2, Vec2};

use super::{Color, Id, Paddle, Stats};

/// One ball, copied out of [`Balls`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub id: Id,
    pub position: Vec2,
    /// A vector of length 1.
    pub direction: Vec2,
    pub radius: f32,
    /// A factor on the stat `ball_speed`.
    pub speed: f32,
    /// A factor on the stat `ball_radius`.
    pub size: f32,
    pub color: Option<Color>,
    /// Where it sits on the paddle while it is held, from -1 at the left tip to 1 at the right.
    pub held: Option<f32>,
    pub(crate) traits: Traits,
    /// An actor that it ended the last tick against, and so must not hit again.
    pub touching: Option<Id>,
    /// The seat that last hit or served it, and which of that seat's paddles did.
    pub(crate) seat: u8,
    pub(crate) paddle: u8,
}

/// A ball's own values. Each takes the place of the stat `ball_<name>`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

    #[inline]
    pub(crate) fn belonging_to(self, paddle: &Paddle) -> Self {
        Self { seat: paddle.seat as u8, paddle: paddle.number as u8, ..self }
    }

    /// Turns its direction by the angle between two others.
    pub(crate) fn turn(&mut self, from: DVec2, to: DVec2) {
        let turn = from.with_y(-from.y).rotate(to);
        self.direction = turn.rotate(self.direction.as_dvec2()).normalize().as_vec2();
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
            seat: 0,
            paddle: 0,
        }
    }
}

/// Every ball, as flat arrays in order of id.
#[derive(Clone, Debug, Default)]
pub struct Balls {
    id: Vec<Id>,
    x: Vec<f32>,
    y: Vec<f32>,
    dx: Vec<f32>,
    dy: Vec<f32>,
    radius: Vec<f32>,
    speed: Vec<f32>,
    size: Vec<f32>,
    /// Whether the ball does anything but fly straight by the first seat's stats, and so must skip the broad phase.
    needs_sweep: Vec<bool>,
    /// Whether the ball has any value in `rare`. This saves reading `rare`, which costs a cache miss.
    has_rare_fields: Vec<bool>,
    rare: Vec<RareFields>,
}

/// The values of a ball that the broad phase never reads. They are packed, since every ball has an entry.
#[derive(Clone, Copy, Debug, Default)]
struct RareFields {
    /// The actor that the ball is touching, or 0 for none, since no handle is 0.
    touching: Id,
    held: f32,
    homing: f32,
    gravity: f32,
    damage: u32,
    color: Option<Color>,
    pierce: Option<bool>,
    sticky: Option<bool>,
    seat: u8,
    paddle: u8,
    /// Which of `held`, `homing`, `gravity` and `damage` are set, as bits 0 to 3.
    present: u8,
}

impl RareFields {
    #[inline(always)]
    fn of(&Ball { color, held, touching, traits, seat, paddle, .. }: &Ball) -> Self {
        let Traits { pierce, sticky, homing, gravity, damage } = traits;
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
            seat,
            paddle,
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
            seat: self.seat,
            paddle: self.paddle,
            ..ball
        }
    }
}

macro_rules! each_array {
    ($balls:expr, $array:ident => $action:expr) => {
        each_array!(@ $balls, $array => $action; id x y dx dy radius speed size needs_sweep has_rare_fields rare)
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
        if balls.has_rare_fields[index] { balls.rare[index].added_to(ball) } else { ball }
    }};
}

/// A slice of each array, holding the balls that one thread moves while other threads move the rest.
pub(super) struct BallChunk<'a> {
    pub id: &'a mut [Id],
    pub x: &'a mut [f32],
    pub y: &'a mut [f32],
    pub dx: &'a mut [f32],
    pub dy: &'a mut [f32],
    pub radius: &'a mut [f32],
    pub speed: &'a mut [f32],
    pub size: &'a mut [f32],
    pub needs_sweep: &'a mut [bool],
    pub has_rare_fields: &'a mut [bool],
    rare: &'a mut [RareFields],
}

impl BallChunk<'_> {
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
        let Ball { color, held, traits, touching, seat, paddle, .. } = ball;
        self.needs_sweep[index] = held.is_some()
            || touching.is_some()
            || traits.homing.is_some()
            || traits.gravity.is_some()
            || seat != 0;
        self.has_rare_fields[index] =
            self.needs_sweep[index] || color.is_some() || traits != Traits::default() || paddle != 0;
        if self.has_rare_fields[index] {
            self.rare[index] = RareFields::of(&ball);
        }
    }

    pub fn split_at(self, middle: usize) -> (Self, Self) {
        macro_rules! split {
            ($($field:ident)*) => {{
                $(let $field = self.$field.split_at_mut(middle);)*
                (Self { $($field: $field.0),* }, Self { $($field: $field.1),* })
            }};
        }
        split!(id x y dx dy radius speed size needs_sweep has_rare_fields rare)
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
        self.len() * (size_of::<Id>() + 7 * size_of::<f32>() + 2 + size_of::<RareFields>())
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

    pub(super) fn all(&mut self) -> BallChunk<'_> {
        let Self { id, x, y, dx, dy, radius, speed, size, needs_sweep, has_rare_fields, rare } = self;
        BallChunk { id, x, y, dx, dy, radius, speed, size, needs_sweep, has_rare_fields, rare }
    }

    /// Adds a ball, whose id must be higher than any before it.
    pub(super) fn push(&mut self, ball: Ball) {
        // Each doubling would leave the old array behind as garbage. One large reservation is cheaper, since
        // memory that is never written costs nothing.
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
