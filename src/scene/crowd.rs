//! How a great many balls, or a great many tiny bricks breaking, are shown without drowning the picture.

use std::collections::HashMap;

use glam::Vec2;

use super::flourishes::Mark;
use super::motion::Motion;
use super::reactions::color_of;
use super::{Canvas, Scene, paint};
use crate::pack::figure;
use crate::render::{Dot, Quad, Rgba};
use crate::script::Game;
use crate::sim::{Color, Event, EventKind, Subject, World};

/// With more balls than this they lose their trails and halo, or the field would white out.
const CROWD: usize = 200;
/// With this many to a square field unit or more, they are at their dimmest.
const DENSE: f32 = 0.03;
/// How bright each of eight balls is by then. A few stay bright, which gives the swarm depth.
const DEPTHS: [f32; 8] = [1.0, 0.06, 0.2, 0.04, 0.45, 0.05, 0.12, 0.08];
/// Of one tick's breaks, about this many throw sparks.
const MAX_CRUMBS: usize = 128;
/// The points of tiny bricks are shown as one sum, this many seconds apart.
const SUM_SECONDS: f32 = 0.7;

pub(super) fn is_crowded(world: &World) -> bool {
    world.balls.len() > CROWD
}

/// Points that have yet to be shown.
#[derive(Default)]
pub(super) struct Tally {
    points: i64,
    /// As the last tick left it.
    score: Option<i64>,
    at: Vec2,
    color: Rgba,
    shown: f64,
}

impl Scene {
    /// Shows the tiny bricks that broke in this tick: a few embers for each, and their points together.
    pub(super) fn crumble(&mut self, game: &Game) {
        let broken =
            || game.events.iter().filter(|event| event.kind == EventKind::BrickBroken && is_tiny(event));
        let (count, score) = (broken().count(), game.world.score);
        for event in broken().step_by(count.div_ceil(MAX_CRUMBS).max(1)) {
            (self.tally.at, self.tally.color) = (event.at, vivid(color_of(game, event)));
            self.sparks.throw_embers(event.at, event.feedback.sparks.div_ceil(4), 150.0, self.tally.color);
        }
        // Not every break makes an event, so their points are read from the score.
        if let Some(before) = self.tally.score.replace(score).filter(|_| count > 0) {
            self.tally.points = self.tally.points.saturating_add(score.saturating_sub(before));
        }
        if self.tally.points != 0 && self.since(self.tally.shown) >= SUM_SECONDS {
            let Tally { points, at, color, .. } = self.tally;
            self.flourishes.mark(score_pop(points), at, color);
            (self.tally.points, self.tally.shown) = (0, self.time);
        }
    }
}

pub(super) fn score_pop(points: i64) -> Mark {
    Mark::Words {
        text: figure(points),
        size: (9.0 + 3.0 * (points.unsigned_abs() as f32).log10()).min(24.0).round(),
    }
}

/// Whether it is about a brick that is too small for shards.
pub(super) fn is_tiny(event: &Event) -> bool {
    matches!(&event.subject, Subject::Brick(brick) if brick.size.min_element() < super::bricks::DETAILED_FROM)
}

/// The same hue, bright enough to see.
fn vivid(color: Rgba) -> Rgba {
    color.lit(color.0[..3].iter().copied().fold(0.01, f32::max).powf(-0.6))
}

impl Canvas<'_> {
    /// `charmed` is the colour of those that have none of their own.
    pub(super) fn crowd(&mut self, motion: &Motion, between: f32, charmed: Option<Color>) {
        let (world, palette, accent) = (&self.game.world, self.palette, self.accent);
        let density = (world.balls.len() as f32 / self.frame.stage.element_product() / DENSE).min(1.0);
        let shades = |tint: Rgba| {
            DEPTHS.map(|depth| depth.powf(density.sqrt())).map(|strength| {
                let light = tint.mix(Rgba::WHITE, 0.3 * strength.powi(3)).lit(0.6 + 1.8 * strength);
                Dot::of(palette.shifted(light), strength.powf(0.75))
            })
        };
        // Those that fall take a second hue, which shows the currents in the swarm.
        let Rgba([r, g, b, alpha]) = accent;
        let hues = charmed.map_or([accent, Rgba([g, r, b, alpha])], |color| [paint(color); 2]);
        let (usual, mut colored) = (hues.map(shades), HashMap::new());
        let largest = Dot::LARGEST / self.frame.scale;
        self.frame.dots.reserve(world.balls.len());
        for (ball, at) in motion.places(world, between) {
            if ball.radius > largest {
                let tint = ball.color.map_or(hues[0], paint);
                self.frame.quads.push(Quad::circle(at, ball.radius, tint.mix(Rgba::WHITE, 0.3).lit(1.3)));
                continue;
            }
            let dots = match ball.color {
                Some(color) => colored.entry(color.0).or_insert_with(|| shades(paint(color))),
                None => &usual[usize::from(ball.direction.y > 0.0)],
            };
            self.frame.dots.push(dots[ball.id as usize % DEPTHS.len()].at(at, ball.radius));
        }
    }

    /// In a crowd, darkens a place so that what goes there stands out.
    pub(super) fn clearing(&mut self, at: Vec2, size: Vec2, opacity: f32) {
        if is_crowded(&self.game.world) {
            self.frame
                .quads
                .push(Quad::new(at, size + 22.0, Rgba::BLACK * (0.93 * opacity)).pill().blurred(20.0));
        }
    }
}
