//! What the studio draws over the field: the balls' paths, and the collision shapes.

use std::collections::BTreeMap;

use egui::{Color32, Painter, Pos2, Shape, Stroke, StrokeKind, pos2};
use glam::{DVec2, Vec2};

use super::PlaybackControls;
use super::theme::{ACCENT, BAD, CHANGED, GOOD, MUTED};
use crate::rules::Game;
use crate::scene::Layout;
use crate::session::Sample;
use crate::sim::{Rect, Solid, TICK_RATE, Touch};

/// How much of a path is shown behind and ahead of the present, in ticks. A short loop is shown whole instead.
const TICKS_BEHIND: u64 = TICK_RATE as u64 / 2;
const TICKS_AHEAD: u64 = 4 * TICK_RATE as u64;
/// A ball that goes further than this in one tick was moved by a script, so its path is broken there.
const MAX_STEP: f32 = 60.0;
const MAX_SHAPES: usize = 2_000;

/// An egui painter that takes positions in field units.
pub(super) struct FieldPainter {
    pub painter: Painter,
    layout: Layout,
}

impl FieldPainter {
    pub fn new(painter: Painter, layout: Layout) -> Self {
        Self { painter, layout }
    }

    /// The number of egui's points in a field unit.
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

    pub fn contour(&self, solid: &Solid, width: f32, color: Color32) {
        let points = solid.contour().into_iter().map(|point| self.point(point.as_vec2()));
        self.painter.add(Shape::closed_line(points.collect(), Stroke::new(width, color)));
    }

    /// Draws the balls' paths. In a what-if, the old run's are dashed and the new run's are solid. Otherwise
    /// the recorded paths are drawn, but only while the game is paused.
    pub fn paths(&self, playback: &PlaybackControls, now: u64) {
        let timeline = &playback.timeline;
        let around = now.saturating_sub(TICKS_BEHIND)..now + TICKS_AHEAD;
        let shown = playback
            .looped
            .clone()
            .filter(|looped| looped.end - looped.start <= 3 * TICKS_AHEAD)
            .unwrap_or(around);
        let old = timeline
            .old_run()
            .filter(|(from, old)| *from < shown.end && old.within(now..=shown.end).next().is_some());
        if old.is_some() || (!playback.playing && now < timeline.reached()) {
            for line in self.lines(timeline.trace().within(shown.start..=shown.end)) {
                self.painter.line(line, Stroke::new(1.6, ACCENT.gamma_multiply(0.85)));
            }
        }
        let Some((from, old)) = old else { return };
        for line in self.lines(old.within(shown.start.max(from)..=shown.end)) {
            self.painter.extend(Shape::dashed_line(&line, Stroke::new(1.8, CHANGED), 6.0, 5.0));
        }
        for &(_, at) in old.within(now.max(from)..=now).flat_map(|sample| &sample.balls) {
            self.painter.circle_stroke(self.point(at), 7.0, Stroke::new(2.0, CHANGED));
        }
    }

    /// Each ball's path, as a list of its corners.
    fn lines<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> Vec<Vec<Pos2>> {
        let mut open = BTreeMap::<_, Vec<Vec2>>::new();
        let mut done = Vec::new();
        for &(ball, at) in samples.flat_map(|sample| &sample.balls) {
            let line = open.entry(ball).or_default();
            match line[..] {
                [.., last] if last.distance(at) > MAX_STEP => done.push(std::mem::take(line)),
                // The ball has flown straight on, so the last point was not a corner.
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
        let world = &game.world;
        let radius = f64::from(game.stats().ball_radius);
        self.outline(Rect { min: DVec2::ZERO, max: world.field().as_dvec2() }, 1.0, MUTED);
        for stretch in world.outline.iter().flat_map(|outline| outline.stretches()) {
            self.contour(&stretch.solid, 1.0, if stretch.goal.is_some() { BAD } else { Color32::WHITE });
        }
        for brick in world.bricks.all().iter().take(MAX_SHAPES) {
            if !brick.is_on_grid() {
                self.contour(&world.bricks.solid(brick), 1.0, Color32::WHITE);
                continue;
            }
            world.bricks.for_each_solid(brick.column, brick.row, radius, |solid| {
                self.outline(solid, 1.0, Color32::WHITE)
            });
        }
        for (seat, paddle) in world.paddles() {
            self.contour(&paddle.solid(), 1.0, if world.is_out(seat) { MUTED } else { GOOD });
        }
        for capsule in &world.capsules {
            self.outline(capsule.rect(), 1.0, GOOD);
        }
        for actor in &world.actors {
            self.contour(
                &actor.solid(),
                1.0,
                if actor.kind.contact == Touch::Ignore { MUTED } else { CHANGED },
            );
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
