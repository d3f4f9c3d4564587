//! How balls and shots meet paddles, and how a paddle carries a ball.
//!
//! Any touch sends back a ball that is coming at a paddle's face, and a ball that is going the way the paddle faces
//! passes through. So a paddle never pushes a ball, and cannot trap one or squeeze it into a wall.

use glam::{DVec2, Vec2};

use super::path::Path;
use super::sweep::leaving_clearly;
use crate::sim::geometry::Impact;
use crate::sim::{Arena, Ball, Paddle, Rect, Surface, Track, direction_of};

/// A ball that comes at a turned paddle more slowly than this, in units a tick, is sliding along it.
const SLIDING: f64 = 1e-9;

impl<'a> Arena<'a> {
    /// The same arena, with the stats of the seat that a ball belongs to.
    #[inline(always)]
    pub(crate) fn for_ball(&self, ball: &Ball) -> Self {
        Self { stats: self.paddles.stats_of(ball.seat.into()), ..*self }
    }

    /// The first paddle that a ball meets.
    #[inline]
    pub(super) fn paddle_impact(&self, path: Path) -> Option<(Impact, Surface, &'a Paddle)> {
        let hits = self.paddles.solid().filter_map(|paddle| Some((path.meets_face(paddle)?, paddle)));
        let ((impact, offset), paddle) = hits.min_by(|(a, _), (b, _)| a.0.time.total_cmp(&b.0.time))?;
        Some((impact, Surface::Paddle { offset }, paddle))
    }

    /// How far along `step` a hostile shot first touches a paddle, from any side, and where.
    pub(in crate::sim) fn paddle_shot(
        &self,
        from: DVec2,
        step: DVec2,
        radius: f64,
    ) -> Option<(f64, Surface, &'a Paddle)> {
        let path = Path { from, velocity: step, radius, elapsed: 0.0, limit: 1.0 };
        let hits = self.paddles.in_play().filter_map(|paddle| {
            let (impact, offset) = match paddle.track {
                Track::Arc { center, radius, .. } => path.meets_band(paddle, center, radius, (0.0, 1.0)),
                _ => path.meets_box(paddle, |distance| distance <= radius),
            }?;
            Some((impact.time, Surface::Paddle { offset }, paddle))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The direction in which a ball at `position` leaves a paddle.
    pub(super) fn paddle_rebound(
        &self,
        paddle: &Paddle,
        (position, incoming): (DVec2, DVec2),
        offset: f32,
        jitter_seed: [u64; 3],
    ) -> DVec2 {
        let arena = Self { stats: self.paddles.stats_of(paddle.seat), ..*self };
        let normal = paddle.normal_at(position);
        let plain = match arena.stats.paddle_mirror >= 0.5 {
            true if paddle.faces_up() => incoming.with_y(-incoming.y),
            true => leaving_clearly(incoming.reflect(normal), normal),
            false => {
                paddle.turned(direction_of(f64::from(offset * arena.stats.paddle_angle)).as_dvec2(), position)
            }
        };
        arena.jittered(plain, normal, arena.stats.rebound_jitter, jitter_seed)
    }

    /// Whether a ball is going away from its seat's paddle.
    #[inline]
    pub(super) fn is_rising(&self, ball: &Ball) -> bool {
        ball.direction.dot(self.paddles.of_ball(ball).facing()) > 0.0
    }

    /// Sets a held ball on its paddle, at the place where the paddle ends the tick.
    pub(in crate::sim) fn carry(&self, ball: &mut Ball, offset: f32) {
        let paddle = self.paddles.of_ball(ball);
        let place = if paddle.faces_up() {
            let start = paddle.at_start().rect();
            let x = start.center().x + paddle.travel() + f64::from(offset) * start.size().x / 2.0;
            Vec2::new(x as f32, start.min.y as f32 - ball.radius)
        } else {
            paddle.point_at(offset, ball.radius)
        };
        // A track can run outside the outline, and a ball that waits there must not be lost.
        ball.position = Self { open_goals: 0, ..*self }.nearest_room(place, ball.radius);
    }

    /// Carries a ball that was already on its paddle. On an arc, the ball's aim turns with the paddle.
    pub(super) fn carry_on(&self, ball: &mut Ball, offset: f32) {
        let (paddle, from) = (self.paddles.of_ball(ball), ball.position);
        self.carry(ball, offset);
        if matches!(paddle.track, Track::Arc { .. }) && ball.position != from {
            ball.turn(paddle.normal_at(from.as_dvec2()), paddle.normal_at(ball.position.as_dvec2()));
        }
    }
}

impl Path {
    /// Where it first touches a paddle while it is coming at the paddle's face, and the offset there.
    #[inline]
    fn meets_face(&self, paddle: &Paddle) -> Option<(Impact, f32)> {
        let Self { from, velocity, radius, limit, .. } = *self;
        let may_meet = match paddle.track {
            Track::Arc { center, radius, outward, .. } => {
                // A straight path comes in towards the centre until this time, and goes out after it.
                let turning = (center.as_dvec2() - from).dot(velocity) / velocity.length_squared();
                let (first, last) = match outward {
                    true => (0.0, (turning - SLIDING).min(limit)),
                    false => ((turning + SLIDING).max(0.0), limit),
                };
                let is_coming = turning.is_finite() && first <= last;
                return is_coming.then(|| self.meets_band(paddle, center, radius, (first, last)))?;
            }
            _ if paddle.faces_up() => {
                velocity.y > 0.0 && from.y + velocity.y * limit + radius >= paddle.rect().min.y
            }
            _ => velocity.dot(paddle.normal_at(from)) < -SLIDING,
        };
        may_meet.then(|| self.meets_box(paddle, |distance| distance < radius))?
    }

    /// Sweeps in a straight paddle's frame of reference, where it faces up and stands still. `is_touching` says whether
    /// a circle that starts at this distance from the paddle hits it at once.
    fn meets_box(&self, paddle: &Paddle, is_touching: impl Fn(f64) -> bool) -> Option<(Impact, f32)> {
        let start = paddle.at_start();
        let right = start.normal_at(self.from).perp();
        let local =
            |vector: DVec2| if paddle.faces_up() { vector } else { right.with_y(-right.y).rotate(vector) };
        let rect = Rect::around(local(start.center.as_dvec2()), start.size.as_dvec2() / 2.0);
        let travel = DVec2::new(paddle.travel() * paddle.track.handedness(), 0.0);
        let (from, velocity) = (local(self.from) - travel * self.elapsed, local(self.velocity) - travel);
        let Impact { time, normal } = match is_touching(rect.distance(from)) {
            true => Impact { time: 0.0, normal: DVec2::NEG_Y },
            false => rect.sweep(from, velocity, self.radius, self.limit)?,
        };
        let offset = 2.0 * (from.x + velocity.x * time - rect.center().x) / rect.size().x;
        Some((Impact { time, normal: paddle.turned(normal, self.from) }, offset.clamp(-1.0, 1.0) as f32))
    }

    /// Finds the first touch of a curved paddle between two times, by conservative advancement. It never misses a
    /// ball that crosses the paddle, and a graze that it misses is under 0.001 units deep.
    fn meets_band(
        &self,
        paddle: &Paddle,
        center: Vec2,
        arc_radius: f32,
        (first, last): (f64, f64),
    ) -> Option<(Impact, f32)> {
        /// The shortest step, in field units. Without it, a ball that slides along would take ever shorter ones.
        const LEAST_STEP: f64 = 0.05;
        let (half_span, track_radius) = (paddle.half_span(arc_radius), f64::from(arc_radius));
        let (start, travel) = (f64::from(paddle.moved_from.unwrap_or(paddle.place())), paddle.travel());
        let (reach, speed) = (self.radius + f64::from(paddle.size.y) / 2.0, self.velocity.length());
        let mut time = first;
        loop {
            let position = self.from + self.velocity * time;
            let spoke = position - center.as_dvec2();
            // The paddle cannot close the gap to its own circle, so that gap allows a longer step.
            let gap_to_circle = (spoke.length() - track_radius).abs() - reach;
            let mut step = gap_to_circle / speed;
            if gap_to_circle <= LEAST_STEP {
                let place = start + travel * (self.elapsed + time);
                let middle = paddle.track.facing_at(place) * paddle.track.handedness();
                let angle = libm::atan2(middle.perp_dot(spoke), middle.dot(spoke));
                let (sin, cos) = libm::sincos((angle.abs() - half_span).max(0.0));
                let gap = (DVec2::new(cos, sin) * spoke.length()).distance(DVec2::X * track_radius) - reach;
                if gap <= 0.0 {
                    let offset =
                        2.0 * angle * track_radius * paddle.track.handedness() / f64::from(paddle.size.x);
                    let impact = Impact { time, normal: paddle.normal_at(position) };
                    return Some((impact, offset.clamp(-1.0, 1.0) as f32));
                }
                step = gap.max(LEAST_STEP) / (speed + travel.abs());
            }
            if time >= last || !step.is_finite() {
                return None;
            }
            time = (time + step).min(last);
        }
    }
}
