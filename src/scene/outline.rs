//! How the walls and the goals of a field with an outline look.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::canvas::Canvas;
use super::colors::{danger, paint};
use super::course::Course;
use crate::render::{Quad, Rgba, StageOutline};
use crate::sim::{LookPart, Outline, OutlineShape};

/// How far an open goal's light reaches into the field.
const GOAL_LIGHT_DEPTH: f32 = 30.0;
const DASH_PITCH: f32 = 16.0;
const POST_RADIUS: f32 = 4.0;
/// Walls that turn by more radians than this do not run on to a point.
const SHARPEST_MITRE: f32 = 2.6;

/// `None` for an outline that is the whole field, which the renderer needs no help with.
pub(super) fn stage_outline(outline: &Outline) -> Option<StageOutline> {
    let (center, radius) = (outline.center().as_vec2(), outline.inner_radius() as f32);
    (*outline.shape() != OutlineShape::Rectangle)
        .then(|| StageOutline::new(center, radius, outline.corners()))
}

/// The line of a wall just outside `edge`, which is long enough to meet the walls before and after it.
fn wall_along(edge: Course, before: Course, after: Course, thickness: f32) -> Course {
    let mitre = |first: Course, second: Course| {
        let turn =
            second.part(-second.length / 2.0, 0.0).rotation - first.part(first.length / 2.0, 0.0).rotation;
        thickness / 2.0 * (((turn + PI).rem_euclid(TAU) - PI).clamp(0.0, SHARPEST_MITRE) / 2.0).tan()
    };
    let (start, end, line) = (mitre(before, edge), mitre(edge, after), edge.inwards(-thickness / 2.0));
    line.part((end - start) / 2.0, line.length + start + end)
}

impl Canvas<'_> {
    pub(super) fn outline(&mut self, outline: &Outline) {
        let (world, stats) = (&self.game.world, self.game.stats());
        let stretches = outline.stretches();
        let courses: Vec<_> = stretches.iter().map(|stretch| Course::of(&stretch.solid)).collect();
        // The goal of a seat that nobody has taken is only ever a wall.
        let is_in_use = |&goal: &usize| {
            outline.goals()[goal].seat.is_none_or(|seat| usize::from(seat) < world.seat_count())
        };
        let goal_at = |index: usize| stretches[index].goal.filter(is_in_use);
        let (mut posts, thickness) = (Vec::new(), self.wall_thickness());
        for (index, &edge) in courses.iter().enumerate() {
            let [before, after] = [stretches.len() - 1, 1].map(|step| (index + step) % stretches.len());
            let wall = wall_along(edge, courses[before], courses[after], thickness);
            let seat = goal_at(index).and_then(|goal| outline.goals()[goal].seat).map(usize::from);
            let is_open = goal_at(index).is_some() && world.is_goal_open(seat, &stats);
            if !is_open && self.shows(LookPart::Walls) {
                self.frame.quads.extend(wall.band(thickness, self.wall_color(), true));
            }
            if goal_at(index).is_none() || !self.shows(LookPart::Goals) {
                continue;
            }
            let color = seat.map_or(danger(), |seat| paint(self.game.seat_color(seat)));
            let color = self.color_of(LookPart::Goals, color);
            if is_open {
                self.open_goal(edge, color);
            } else {
                // A shut goal is a wall, with a second line behind it in the goal's own colour.
                self.frame.quads.extend(wall.inwards(-thickness / 2.0 - 2.0).band(2.0, color.lit(0.4), true));
            }
            for (neighbour, side) in [(before, -0.5), (after, 0.5)] {
                if goal_at(neighbour) != goal_at(index) {
                    // Where two goals meet, each keeps its post on its own side.
                    let room = if goal_at(neighbour).is_some() { 2.0 * POST_RADIUS } else { 0.0 };
                    let end =
                        wall.part(side * (wall.length - room), 0.0).inwards(thickness / 2.0 - POST_RADIUS);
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
            self.add_inside(light.map(|quad| quad.shaded(Rgba::CLEAR)));
        }
        self.frame.quads.extend(edge.inwards(-1.0).parts(DASH_PITCH).map(|dash| {
            Quad::new(dash.middle, Vec2::new(dash.length / 2.0, 2.0), color.lit(0.8))
                .pill()
                .rotated(dash.rotation)
        }));
    }
}
