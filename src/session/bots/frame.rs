//! A paddle's own frame of reference, in which any paddle is at the bottom and faces up.

use std::ops::RangeInclusive;

use glam::{DVec2, Vec2};

use crate::sim::{Paddle, Track};

/// In it, x is the distance along the track towards the paddle's right tip, and y grows towards the paddle's back.
/// For a paddle on the bottom side, those are exactly the field's x and y.
#[derive(Clone, Copy)]
pub struct PaddleFrame<'a> {
    pub paddle: &'a Paddle,
    /// The paddle's middle, in this frame.
    pub center: Vec2,
    field: Vec2,
    /// The point of the field that the frame is measured from.
    origin: Vec2,
    /// 1 if places on the track grow with x, and -1 if they shrink.
    handedness: f32,
}

impl<'a> PaddleFrame<'a> {
    pub fn new(paddle: &'a Paddle, field: Vec2) -> Self {
        let origin = match paddle.track {
            Track::Side { .. } => Vec2::ZERO,
            Track::Line { from, .. } => from,
            Track::Arc { center, .. } => center,
        };
        let frame =
            Self { paddle, center: Vec2::ZERO, field, origin, handedness: paddle.track.handedness() as f32 };
        Self { center: frame.point(paddle.center).with_x(paddle.place() * frame.handedness), ..frame }
    }

    /// The y of the paddle's face.
    pub fn top(&self) -> f32 {
        self.center.y - self.paddle.size.y / 2.0
    }

    /// The y past which a ball is behind the paddle.
    pub fn back(&self) -> f32 {
        self.center.y + self.paddle.size.y
    }

    /// How far the field reaches in front of the paddle's face.
    pub fn depth(&self) -> f32 {
        match self.paddle.track {
            Track::Arc { radius, .. } => 2.0 * radius,
            _ => {
                let corners = [Vec2::ZERO, self.field, self.field.with_x(0.0), self.field.with_y(0.0)];
                corners.into_iter().map(|corner| self.top() - self.point(corner).y).fold(0.0, f32::max)
            }
        }
    }

    /// The range of x that the paddle's tips can reach.
    pub fn reach(&self) -> RangeInclusive<f32> {
        let (from, to) = self.paddle.track.ends(self.field);
        match self.paddle.track.is_loop() {
            true => f32::NEG_INFINITY..=f32::INFINITY,
            false if self.handedness > 0.0 => from..=to,
            false => -to..=-from,
        }
    }

    /// Whether the paddle can get to something at `x` that is `margin` from its middle to its edge.
    pub fn reaches(&self, x: f32, margin: f32) -> bool {
        let (from, to) = self.reach().into_inner();
        (from - margin..=to + margin).contains(&x)
    }

    /// A point of the field in this frame. On a whole circle, its x is within half a turn of the paddle.
    pub fn point(&self, point: Vec2) -> Vec2 {
        let track = &self.paddle.track;
        if !matches!(track, Track::Arc { .. }) {
            return self.vector(point, point - self.origin);
        }
        let near = if track.is_loop() { self.paddle.place() } else { track.ends(self.field).1 / 2.0 };
        Vec2::new(track.place_of(point, near), -point.distance(self.origin)) * self.handedness
    }

    /// A direction or a velocity at a point of the field, in this frame.
    pub fn vector(&self, at: Vec2, vector: Vec2) -> Vec2 {
        let facing = self.paddle.normal_at(at.as_dvec2()).as_vec2();
        Vec2::new(facing.perp().dot(vector), -facing.dot(vector))
    }

    /// The size in this frame of an upright box at a point of the field.
    pub fn size(&self, at: Vec2, size: Vec2) -> Vec2 {
        let facing = self.paddle.normal_at(at.as_dvec2()).as_vec2().abs();
        Vec2::new(facing.perp().abs().dot(size), facing.dot(size))
    }

    /// The opposite of [`Self::point`].
    pub fn in_field(&self, point: Vec2) -> Vec2 {
        let facing = self.paddle.track.facing_at((point.x * self.handedness).into()).as_vec2();
        let along = if matches!(self.paddle.track, Track::Arc { .. }) { 0.0 } else { point.x };
        self.origin + facing.perp() * along - facing * point.y
    }

    /// How far a ball travels in a straight line before it comes to the paddle's face, wherever on its track that may
    /// be. `None` if it never does.
    pub fn distance_to_face(&self, from: DVec2, direction: DVec2, radius: f32) -> Option<f64> {
        let (line, offset) = (f64::from(self.top() - radius), from - self.origin.as_dvec2());
        let facing = self.paddle.normal_at(from);
        let (y, speed) = (-facing.dot(offset), -facing.dot(direction));
        let has_passed = y > f64::from(self.back()) + 1.0;
        let distance = match self.paddle.track {
            Track::Arc { outward, .. } if y < line || speed <= 0.0 => {
                // Solve |offset + direction × distance| = |line|, for the root at which the ball meets the face.
                let half = offset.dot(direction);
                let root = (half * half - offset.length_squared() + line * line).sqrt();
                Some(if outward { -half - root } else { root - half }).filter(|&distance| distance >= 0.0)?
            }
            _ if speed <= 0.0 || has_passed => return None,
            _ => ((line - y) / speed).max(0.0),
        };
        self.reaches(self.point((from + direction * distance).as_vec2()).x, radius).then_some(distance)
    }

    /// Moves a pointer so that it asks for this x. As far as it can, it still asks other tracks for what it did.
    pub fn lead(&self, pointer: &mut [Option<f32>; 2], x: f32) {
        let on_track = self.in_field(self.center.with_x(x));
        match self.paddle.track {
            Track::Side { .. } => {
                let axis = usize::from(self.paddle.facing().y == 0.0);
                pointer[axis] = Some(on_track[axis]);
            }
            Track::Line { .. } => {
                let before = Vec2::from_array([0, 1].map(|axis| pointer[axis].unwrap_or(on_track[axis])));
                *pointer = self.in_field(self.point(before).with_x(x)).to_array().map(Some);
            }
            Track::Arc { .. } => *pointer = on_track.to_array().map(Some),
        }
    }
}
