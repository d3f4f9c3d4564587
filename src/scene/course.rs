//! The lines and curves that walls, goals and the paddles' tracks are drawn along.

use glam::Vec2;

use super::shape::{placement, span_of};
use crate::render::{Quad, Rgba};
use crate::sim::{Geometry, Solid};

/// A curve is drawn in pieces of at most this many radians, because a quad costs as much as its bounds.
const LONGEST_PIECE: f32 = 0.3;

/// A straight line or an even curve. Its right-hand side is inwards, which is down when it is not rotated.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub middle: Vec2,
    /// Its rotation at its middle, in radians.
    pub rotation: f32,
    pub length: f32,
    /// How far inwards the centre of a curve is.
    pub radius: Option<f32>,
}

impl Course {
    /// `solid` must be a line or an arc with no thickness.
    pub fn of(solid: &Solid) -> Self {
        let (middle, rotation) = placement(solid);
        let (length, radius) = match *solid.geometry() {
            Geometry::Arc { radius, end, .. } => (radius as f32 * span_of(end), Some(radius as f32)),
            _ => (solid.bounds().size().length() as f32, None),
        };
        Self { middle, rotation, length, radius }
    }

    /// The part of it whose middle is `along` from its own.
    pub fn part(self, along: f32, length: f32) -> Self {
        let turn = self.radius.map_or(0.0, |radius| along / radius);
        let offset =
            self.radius.map_or(Vec2::X * along, |radius| radius * Vec2::new(turn.sin(), 1.0 - turn.cos()));
        let middle = self.middle + Vec2::from_angle(self.rotation).rotate(offset);
        Self { middle, rotation: self.rotation + turn, length, ..self }
    }

    /// Its equal parts, each at most `longest` long.
    pub fn parts(self, longest: f32) -> impl Iterator<Item = Self> {
        let count = (self.length / longest).ceil().max(1.0);
        let length = self.length / count;
        (0..count as u32)
            .map(move |index| self.part((index as f32 + 0.5) * length - self.length / 2.0, length))
    }

    /// The same course, moved inwards.
    pub fn inwards(self, distance: f32) -> Self {
        let radius = self.radius.map(|radius| (radius - distance).max(1.0));
        Self {
            middle: self.middle + Vec2::from_angle(self.rotation).perp() * distance,
            length: self.length * radius.zip(self.radius).map_or(1.0, |(new, old)| new / old),
            radius,
            ..self
        }
    }

    /// Quads that together make a band along it. Only a band of added light should have square ends.
    pub fn band(self, thickness: f32, color: Rgba, has_round_ends: bool) -> impl Iterator<Item = Quad> {
        self.parts(self.radius.map_or(f32::INFINITY, |radius| radius * LONGEST_PIECE)).map(move |part| {
            let size = Vec2::new(part.length, thickness);
            let quad = match (
                part.radius.map(|radius| Quad::arc(radius, thickness, size.x / radius, color)),
                has_round_ends,
            ) {
                (Some(arc), true) => arc,
                (Some(arc), false) => arc.square_ended(),
                (None, true) => Quad::new(Vec2::ZERO, size + Vec2::X * thickness, color).pill(),
                (None, false) => Quad::new(Vec2::ZERO, size, color),
            };
            quad.placed(part.middle, part.rotation)
        })
    }
}
