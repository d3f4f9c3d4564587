//! The aim guide: where each ball is going, and where the paddle would send it.

use glam::Vec2;

use super::Canvas;
use crate::render::{Quad, Rgba};
use crate::session::foresee;
use crate::sim::direction_of;

const MAX_BALLS: usize = 3;
const DOT_PITCH: f32 = 13.0;
const MAX_DOTS: usize = 90;

impl Canvas<'_> {
    pub(super) fn aim_guide(&mut self) {
        let (world, stats) = (&self.game.world, self.game.stats());
        let (arena, paddle) = (world.arena(&stats), world.paddle);
        for ball in world.balls.iter().take(MAX_BALLS).filter(|ball| ball.position.y < paddle.top()) {
            let line = paddle.top() - ball.radius;
            let path = foresee(&arena, ball.position, ball.direction, ball.radius, line);
            self.dots(&path, Rgba::WHITE.lit(0.35));
            let Some(&end) = path.last().filter(|end| end.y > line - 0.5) else { continue };
            self.frame
                .quads
                .push(Quad::circle(end, ball.radius, Rgba::CLEAR).rimmed(1.2, Rgba::WHITE.lit(0.5)));
            if (end.x - paddle.center.x).abs() <= paddle.size.x / 2.0 + ball.radius
                && stats.paddle_mirror < 0.5
            {
                let onward = direction_of((paddle.offset_of(end.x) * stats.paddle_angle).into());
                self.dots(&foresee(&arena, end, onward, ball.radius, line), self.accent.lit(0.7));
            }
        }
    }

    /// Counted back from each corner, so that they stand still as the ball runs through them.
    fn dots(&mut self, corners: &[Vec2], color: Rgba) {
        let dots = corners.windows(2).flat_map(|leg| {
            let count = (leg[0].distance(leg[1]) / DOT_PITCH) as usize;
            (0..count).rev().map(|dot| leg[1].move_towards(leg[0], DOT_PITCH * dot as f32))
        });
        self.frame.quads.extend(dots.take(MAX_DOTS).map(|at| Quad::circle(at, 1.4, color)));
    }
}
