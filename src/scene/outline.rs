//! How the walls and the goals of a field with an outline look.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::canvas::Canvas;
use super::shape::{placement, span_of};
use super::walls::THICKNESS;
use crate::render::{Quad, Rgba, StageOutline};
use crate::sim::{Geometry, Outline, Solid};

/// A curve is drawn in pieces of at most this many radians, because a quad costs as much as its bounds.
const LONGEST_PIECE: f32 = 0.3;
/// How far an open goal's light reaches into the field.
const GOAL_LIGHT_DEPTH: f32 = 30.0;
const DASH_PITCH: f32 = 16.0;
const POST_RADIUS: f32 = 4.0;

pub(super) fn stage_outline(outline: &Outline) -> StageOutline {
    let (center, radius) = (outline.center().as_vec2(), outline.inner_radius() as f32);
    StageOutline::new(center, radius, outline.corners())
}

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
    fn of(solid: &Solid) -> Self {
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
    fn inwards(self, distance: f32) -> Self {
        let radius = self.radius.map(|radius| (radius - distance).max(1.0));
        Self {
            middle: self.middle + Vec2::from_angle(self.rotation).perp() * distance,
            length: self.length * radius.zip(self.radius).map_or(1.0, |(new, old)| new / old),
            radius,
            ..self
        }
    }

    /// Quads that together make a band along it. Only a band of added light should have square ends.
    fn band(self, thickness: f32, color: Rgba, has_round_ends: bool) -> impl Iterator<Item = Quad> {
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

    fn rotation_at(self, along: f32) -> f32 {
        self.part(along, 0.0).rotation
    }

    /// The line of a wall just outside it, which is long enough to meet the walls before and after it.
    fn wall(self, before: Self, after: Self) -> Self {
        let mitre = |first: Self, second: Self| {
            let turn = second.rotation_at(-second.length / 2.0) - first.rotation_at(first.length / 2.0);
            let turn = ((turn + PI).rem_euclid(TAU) - PI).clamp(0.0, 2.6);
            THICKNESS / 2.0 * (turn / 2.0).tan()
        };
        let (start, end, line) = (mitre(before, self), mitre(self, after), self.inwards(-THICKNESS / 2.0));
        line.part((end - start) / 2.0, line.length + start + end)
    }
}

impl Canvas<'_> {
    pub(super) fn outline(&mut self, outline: &Outline) {
        let open_goals = if self.game.stats().has_floor() { 0 } else { u32::MAX };
        let stretches = outline.stretches();
        let courses: Vec<_> = stretches.iter().map(|stretch| Course::of(&stretch.solid)).collect();
        let mut posts = Vec::new();
        for (index, stretch) in stretches.iter().enumerate() {
            let [before, after] = [stretches.len() - 1, 1].map(|step| (index + step) % stretches.len());
            let wall = courses[index].wall(courses[before], courses[after]);
            let Some(goal) = stretch.goal else {
                self.frame.quads.extend(wall.band(THICKNESS, self.accent.lit(0.75), true));
                continue;
            };
            let color = outline.goals()[goal].seat.map_or(super::colors::danger(), |_| self.accent);
            let is_open = stretch.is_open(open_goals);
            if is_open {
                self.open_goal(courses[index], color);
            } else {
                self.shut_goal(wall, color);
            }
            for (neighbour, side) in [(before, -0.5), (after, 0.5)] {
                if stretches[neighbour].goal != stretch.goal {
                    // Where two goals meet, each keeps its post on its own side.
                    let room = if stretches[neighbour].goal.is_some() { 2.0 * POST_RADIUS } else { 0.0 };
                    let end =
                        wall.part(side * (wall.length - room), 0.0).inwards(THICKNESS / 2.0 - POST_RADIUS);
                    let light = if is_open { 1.7 } else { 0.7 };
                    posts.push(
                        Quad::circle(end.middle, POST_RADIUS, color.lit(0.12)).rimmed(1.8, color.lit(light)),
                    );
                }
            }
        }
        self.frame.quads.extend(posts);
    }

    /// An open goal is a dashed line, with light that spills into the field.
    fn open_goal(&mut self, edge: Course, color: Rgba) {
        let depth = edge.radius.map_or(GOAL_LIGHT_DEPTH, |radius| radius.min(GOAL_LIGHT_DEPTH));
        // Two ramps of light add up to a curve, which has no visible edge.
        for (depth, strength) in [(depth, 0.035), (depth / 3.0, 0.1)] {
            let light = edge.inwards(depth / 2.0).band(depth, color.additive() * strength, false);
            self.frame.quads.extend(light.map(|quad| quad.shaded(Rgba::CLEAR).within_outline()));
        }
        self.frame.quads.extend(edge.inwards(-1.0).parts(DASH_PITCH).map(|dash| {
            Quad::new(dash.middle, Vec2::new(dash.length / 2.0, 2.0), color.lit(0.8))
                .pill()
                .rotated(dash.rotation)
        }));
    }

    /// A shut goal is a wall, with a second line behind it in the goal's own colour.
    fn shut_goal(&mut self, wall: Course, color: Rgba) {
        self.frame.quads.extend(wall.band(THICKNESS, self.accent.lit(0.75), true));
        self.frame.quads.extend(wall.inwards(-THICKNESS - 0.5).band(2.0, color.lit(0.4), true));
    }
}
