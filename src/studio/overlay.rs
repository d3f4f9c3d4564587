//! What the studio draws over the field: the balls' paths, and what the balls really hit.

use std::collections::BTreeMap;

use egui::{Color32, Painter, Pos2, Shape, Stroke, StrokeKind, pos2};
use glam::{DVec2, Vec2};

use super::Deck;
use super::theme::{ACCENT, BAD, GOOD, MUTED, OLD};
use crate::scene::Layout;
use crate::script::Game;
use crate::session::Sample;
use crate::sim::{Rect, TICK_RATE, Touch};

/// How much of a path shows outside a loop, in ticks.
const BEHIND: u64 = TICK_RATE as u64 / 2;
const AHEAD: u64 = 4 * TICK_RATE as u64;
/// Further than this in a tick, a ball was moved and did not fly.
const JUMP: f32 = 60.0;
const MAX_SHAPES: usize = 2_000;

/// A painter that takes field units.
pub(super) struct Glass {
    pub painter: Painter,
    layout: Layout,
}

impl Glass {
    pub fn new(painter: Painter, layout: Layout) -> Self {
        Self { painter, layout }
    }

    /// Of egui's points, so many make a field unit.
    pub fn scale(&self) -> f32 {
        self.layout.scale / self.painter.pixels_per_point()
    }

    pub fn point(&self, at: Vec2) -> Pos2 {
        let pixel = self.layout.offset + at * self.layout.scale;
        pos2(pixel.x, pixel.y) / self.painter.pixels_per_point()
    }

    pub fn in_field(&self, point: Pos2) -> Vec2 {
        self.layout.to_field(Vec2::new(point.x, point.y) * self.painter.pixels_per_point())
    }

    pub fn rect(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(self.point(rect.min.as_vec2()), self.point(rect.max.as_vec2()))
    }

    pub fn outline(&self, rect: Rect, width: f32, color: Color32) {
        self.painter.rect_stroke(self.rect(rect), 0.0, Stroke::new(width, color), StrokeKind::Middle);
    }

    /// In a what-if, the old run's dashed and the new one's solid. Otherwise the recorded one, while paused.
    pub fn paths(&self, deck: &Deck, now: u64) {
        let (timeline, around) = (&deck.timeline, now.saturating_sub(BEHIND)..now + AHEAD);
        let shown =
            deck.looped.clone().filter(|looped| looped.end - looped.start <= 3 * AHEAD).unwrap_or(around);
        let old = timeline
            .old_run()
            .filter(|(from, old)| *from < shown.end && old.within(now..=shown.end).next().is_some());
        if old.is_some() || (!deck.playing && now < timeline.reached()) {
            for line in self.lines(timeline.trace().within(shown.start..=shown.end)) {
                self.painter.line(line, Stroke::new(1.6, ACCENT.gamma_multiply(0.85)));
            }
        }
        let Some((from, old)) = old else { return };
        for line in self.lines(old.within(shown.start.max(from)..=shown.end)) {
            self.painter.extend(Shape::dashed_line(&line, Stroke::new(1.8, OLD), 6.0, 5.0));
        }
        for &(_, at) in old.within(now.max(from)..=now).flat_map(|sample| &sample.balls) {
            self.painter.circle_stroke(self.point(at), 7.0, Stroke::new(2.0, OLD));
        }
    }

    /// Each ball's path, by its corners.
    fn lines<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> Vec<Vec<Pos2>> {
        let (mut open, mut done) = (BTreeMap::<_, Vec<Vec2>>::new(), Vec::new());
        for &(ball, at) in samples.flat_map(|sample| &sample.balls) {
            let line = open.entry(ball).or_default();
            match line[..] {
                [.., last] if last.distance(at) > JUMP => done.push(std::mem::take(line)),
                [.., before, last]
                    if (last - before)
                        .normalize_or_zero()
                        .abs_diff_eq((at - last).normalize_or_zero(), 0.01) =>
                {
                    _ = line.pop()
                }
                _ => {}
            }
            line.push(at);
        }
        done.into_iter()
            .chain(open.into_values())
            .map(|line| line.into_iter().map(|at| self.point(at)).collect())
            .collect()
    }

    pub fn shapes(&self, game: &Game) {
        let (world, radius) = (&game.world, f64::from(game.stats().ball_radius));
        self.outline(Rect { min: DVec2::ZERO, max: world.field().as_dvec2() }, 1.0, MUTED);
        for brick in world.bricks.all().iter().take(MAX_SHAPES) {
            world.bricks.for_each_solid(brick.column, brick.row, radius, |solid| {
                self.outline(solid, 1.0, Color32::WHITE)
            });
        }
        self.outline(world.paddle.rect(), 1.0, GOOD);
        world.capsules.iter().for_each(|capsule| self.outline(capsule.rect(), 1.0, GOOD));
        for actor in &world.actors {
            self.outline(actor.rect(), 1.0, if actor.kind.contact == Touch::Ignore { MUTED } else { OLD });
        }
        let shots = world
            .shots
            .iter()
            .map(|shot| (shot.position, shot.radius, shot.velocity.normalize_or_zero(), BAD));
        let balls = world.balls.iter().map(|ball| (ball.position, ball.radius, ball.direction, GOOD));
        for (at, radius, direction, color) in shots.chain(balls).take(MAX_SHAPES) {
            self.painter.circle_stroke(self.point(at), radius * self.scale(), Stroke::new(1.0, color));
            self.painter.line_segment(
                [self.point(at), self.point(at + direction * 4.0 * radius)],
                Stroke::new(1.0, color),
            );
        }
    }
}
