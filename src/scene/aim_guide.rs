//! The aim guide: where each ball is going, and where the paddle would send it.

use glam::Vec2;

use super::canvas::Canvas;
use crate::render::{Quad, Rgba};
use crate::session::predict_path;
use crate::sim::direction_of;

const MAX_BALLS: usize = 3;
const DOT_SPACING: f32 = 13.0;
const MAX_DOTS: usize = 90;

impl Canvas<'_> {
    pub(super) fn aim_guide(&mut self) {
        let (world, stats) = (&self.game.world, self.game.stats());
        let (arena, paddle) = (world.arena(&stats), world.paddle);
        for ball in world.balls.iter().take(MAX_BALLS).filter(|ball| ball.position.y < paddle.top()) {
            let (path, arrives) = predict_path(&arena, &paddle, ball.position, ball.direction, ball.radius);
            self.dotted_path(&path, Rgba::WHITE.lit(0.35));
            let Some(&end) = path.last().filter(|_| arrives) else { continue };
            self.frame
                .quads
                .push(Quad::circle(end, ball.radius, Rgba::CLEAR).rimmed(1.2, Rgba::WHITE.lit(0.5)));
            if (end.x - paddle.center.x).abs() <= paddle.size.x / 2.0 + ball.radius
                && stats.paddle_mirror < 0.5
            {
                let onward = direction_of((paddle.offset_of(end.x) * stats.paddle_angle).into());
                self.dotted_path(
                    &predict_path(&arena, &paddle, end, onward, ball.radius).0,
                    self.accent.lit(0.7),
                );
            }
        }
    }

    /// Draws a path as dots. They are counted back from each corner, so they stand still as the ball moves.
    fn dotted_path(&mut self, corners: &[Vec2], color: Rgba) {
        let dots = corners.windows(2).flat_map(|segment| {
            let count = (segment[0].distance(segment[1]) / DOT_SPACING) as usize;
            (0..count).rev().map(|dot| segment[1].move_towards(segment[0], DOT_SPACING * dot as f32))
        });
        self.frame.quads.extend(dots.take(MAX_DOTS).map(|at| Quad::circle(at, 1.4, color)));
    }
}
