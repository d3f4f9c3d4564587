//! The aim guide: where each ball is going, and where the paddle would send it.

use glam::Vec2;

use super::canvas::Canvas;
use super::colors::distinct_seat_color;
use crate::render::{Quad, Rgba};
use crate::session::predict_path;
use crate::sim::{Arena, Ball, LookPart, Paddle, direction_of};

/// How many of each seat's balls have a guide.
const MAX_BALLS: usize = 3;
const DOT_SPACING: f32 = 13.0;
const MAX_DOTS: usize = 90;

impl Canvas<'_> {
    pub(super) fn aim_guide(&mut self) {
        let (world, stats) = (&self.game.world, self.game.seat_stats());
        let arena = world.seat_arena(&stats);
        // A ball that is past the only paddle is lost, and needs no guide.
        let lone_paddle =
            Some(&world.paddle).filter(|paddle| paddle.faces_up() && world.paddles().nth(1).is_none());
        let is_in_play = |ball: &Ball| lone_paddle.is_none_or(|paddle| ball.position.y < paddle.top());
        for seat in 0..world.seat_count() {
            let balls = world.balls.iter().filter(|ball| usize::from(ball.seat) == seat);
            for ball in balls.take(MAX_BALLS).filter(is_in_play) {
                self.guide_ball(&arena.for_ball(&ball), &ball);
            }
        }
    }

    fn guide_ball(&mut self, arena: &Arena, ball: &Ball) {
        let (path, paddle) = path_to_a_track(arena, ball.position, ball.direction, ball.radius);
        let color = distinct_seat_color(self.game, Some(ball.seat.into())).unwrap_or(Rgba::WHITE);
        self.dotted_path(&path, self.color_of(LookPart::AimGuide, color.mix(Rgba::WHITE, 0.3)).lit(0.35));
        let (Some(&end), Some(paddle)) = (path.last(), paddle) else { return };
        let rim = self.color_of(LookPart::AimGuide, Rgba::WHITE).lit(0.5);
        self.frame.quads.push(Quad::circle(end, ball.radius, Rgba::CLEAR).rimmed(1.2, rim));
        let stats = arena.paddles.stats_of(paddle.seat);
        let aside = paddle.track.place_of(end, paddle.place()) - paddle.place();
        if aside.abs() <= paddle.size.x / 2.0 + ball.radius && stats.paddle_mirror < 0.5 {
            let upright = direction_of((paddle.offset_at(end) * stats.paddle_angle).into());
            let onward = paddle.turned(upright.as_dvec2(), end.as_dvec2()).as_vec2();
            let color = distinct_seat_color(self.game, Some(paddle.seat)).unwrap_or(self.accent);
            let color = self.color_of(LookPart::AimGuide, color);
            self.dotted_path(&path_to_a_track(arena, end, onward, ball.radius).0, color.lit(0.7));
        }
    }

    /// Draws a path as dots. They are counted back from each corner, so they stand still as the ball moves.
    fn dotted_path(&mut self, corners: &[Vec2], color: Rgba) {
        let dots = corners.windows(2).flat_map(|segment| {
            let count = (segment[0].distance(segment[1]) / DOT_SPACING) as usize;
            (0..count).rev().map(|dot| segment[1].move_towards(segment[0], DOT_SPACING * dot as f32))
        });
        let (field, outline) = (self.frame.stage, &self.game.world.outline);
        let radius = 1.4 * self.look.part(LookPart::AimGuide).scale();
        let is_in_field = |at: &Vec2| match outline {
            Some(outline) => outline.separation(at.as_dvec2()).0 <= 0.0,
            None => at.clamp(Vec2::ZERO, field) == *at,
        };
        self.frame
            .quads
            .extend(dots.take(MAX_DOTS).take_while(is_in_field).map(|at| Quad::circle(at, radius, color)));
    }
}

/// The corners of a ball's path up to the first brick or track. If it ends at a track, the second result is the paddle
/// there. Of paddles that share a track, that is the nearest.
fn path_to_a_track<'a>(
    arena: &Arena<'a>,
    from: Vec2,
    direction: Vec2,
    radius: f32,
) -> (Vec<Vec2>, Option<&'a Paddle>) {
    let paths = arena.paddles.in_play().map(|paddle| {
        let (path, arrives) = predict_path(arena, paddle, from, direction, radius);
        let length: f32 = path.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        let from_paddle = path.last().map_or(0.0, |end| end.distance(paddle.center));
        ((!arrives, length as u32, from_paddle as u32), path, arrives.then_some(paddle))
    });
    paths.min_by_key(|(order, ..)| *order).map(|(_, path, paddle)| (path, paddle)).unwrap_or_default()
}
