//! Which ball a paddle should go for, and where it waits when it has none.

use glam::Vec2;

use super::frame::PaddleFrame;
use super::paths::{Ending, trace};
use super::view::View;
use crate::sim::{Ball, Id, SeatSet, Track, seconds};

/// A ball can be moved without turning, so its path is traced again this often.
const RETRACE_TICKS: u64 = 8;
/// A bot watches only this many balls, the oldest ones.
const MAX_WATCHED_BALLS: usize = 256;
/// Where not every ball comes to the paddle, the paths of this many of the nearest are traced.
const MAX_TRACED_BALLS: usize = 6;
/// A paddle goes for its partner's ball once it has only this many seconds to spare, if the partner is not there yet.
const RESCUE_SECONDS: f32 = 0.15;

/// Where one ball will come to one paddle's track.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    ball: Id,
    /// The paddle's seat and number.
    paddle: (usize, usize),
    direction: Vec2,
    /// The last tick on which it was asked for.
    used: u64,
    /// The point of the field at which the traced path ends.
    pub end: Vec2,
    /// The game's time in seconds at which the ball comes to the track, or `None` if its path does not.
    pub due: Option<f64>,
}

/// Chooses balls for one paddle. It keeps its forecasts from tick to tick, since tracing a path is slow.
#[derive(Clone, Default)]
pub(super) struct Duties {
    forecasts: Vec<Forecast>,
    /// A buffer for the balls that may be coming, each after its time. It is kept so that a tick does not allocate.
    coming: Vec<(f64, Ball)>,
}

/// A rough guess at how soon a ball comes to the paddle, in seconds.
pub(super) fn seconds_away(view: &View, ball: &Ball) -> f32 {
    let frame = &view.frame;
    let above = frame.top() - frame.point(ball.position).y;
    let (path, closing) = match frame.paddle.track {
        Track::Arc { .. } => {
            let direct =
                frame.distance_to_face(ball.position.as_dvec2(), ball.direction.as_dvec2(), ball.radius);
            (direct.map_or(above + frame.depth(), |distance| distance as f32), 1.0)
        }
        _ => {
            let closing = frame.vector(ball.position, ball.direction).y;
            (if closing > 0.0 { above - ball.radius } else { above + frame.depth() }, closing.abs())
        }
    };
    path / (closing * ball.speed * view.base_speed(ball)).max(1e-3)
}

impl Duties {
    /// The ball to go for, if there is one. The paddle moves at `speed`, and starts `lag` seconds late.
    pub fn choose(&mut self, view: &View, speed: f32, lag: f32) -> Option<(Ball, Forecast)> {
        let (world, frame) = (&view.game.world, &view.frame);
        // A ball that is outside a round track can come back across it.
        let is_round = matches!(frame.paddle.track, Track::Arc { .. });
        let in_reach =
            |ball: &Ball| ball.held.is_none() && (is_round || frame.point(ball.position).y < frame.back());
        let balls = world.balls.iter().take(MAX_WATCHED_BALLS).filter(in_reach);
        let timed = balls.map(|ball| (seconds_away(view, &ball), ball));
        let chosen = if view.is_alone() {
            let (_, ball) = timed.min_by(|a, b| a.0.total_cmp(&b.0))?;
            Some((ball, self.forecast(view, frame, &ball)))
        } else {
            let sooner = |a: &(f64, Ball), b: &(f64, Ball)| a.0.total_cmp(&b.0).then(a.1.id.cmp(&b.1.id));
            let mut coming = std::mem::take(&mut self.coming);
            coming.clear();
            coming.extend(timed.map(|(guess, ball)| (f64::from(guess), ball)));
            coming.sort_unstable_by(sooner);
            coming.truncate(MAX_TRACED_BALLS);
            coming.retain_mut(|(time, ball)| {
                self.forecast(view, frame, ball).due.map(|due| *time = due).is_some()
            });
            coming.sort_unstable_by(sooner);
            let chosen = self.share_out(view, &coming, speed, lag);
            self.coming = coming;
            chosen
        };
        self.forecasts.retain(|forecast| forecast.used == world.tick);
        chosen
    }

    /// Gives each ball in turn to the best placed seat that has none yet, and returns the one that this paddle gets.
    /// With none of its own, it backs up a partner who is in front of it or may not get there.
    fn share_out(
        &mut self,
        view: &View,
        coming: &[(f64, Ball)],
        speed: f32,
        lag: f32,
    ) -> Option<(Ball, Forecast)> {
        let world = &view.game.world;
        let (mut busy, mut backed_up) = (SeatSet::default(), None);
        for &(due, ball) in coming {
            let own = self.forecast(view, &view.frame, &ball);
            // How far a paddle's tip is from the landing. Ties go to each seat in turn.
            let rank = |frame: &PaddleFrame, forecast: &Forecast| {
                let gap = (frame.point(forecast.end).x - frame.center.x).abs() - frame.paddle.size.x / 2.0;
                (gap, (frame.paddle.seat as u64 + ball.id) % world.seat_count() as u64)
            };
            let partners = view.partners().filter(|partner| !busy.has(partner.paddle.seat));
            let placed = partners.filter_map(|partner| {
                let forecast = self.forecast(view, &partner, &ball);
                Some((rank(&partner, &forecast), forecast.due?, partner.paddle.seat))
            });
            let own_rank = rank(&view.frame, &own);
            let best = placed.filter(|(rank, ..)| *rank < own_rank).min_by(|a, b| a.0.0.total_cmp(&b.0.0));
            let Some(((partners_gap, _), partners_due, seat)) = best else { return Some((ball, own)) };
            busy.set(seat, true);
            let spare_seconds = (due - seconds(world.tick)) as f32 - own_rank.0.max(0.0) / speed - lag;
            let is_behind = partners_due + seconds(2) < due;
            if is_behind || (partners_gap > 0.0 && spare_seconds < RESCUE_SECONDS) {
                backed_up.get_or_insert((ball, own));
            }
        }
        backed_up
    }

    fn forecast(&mut self, view: &View, frame: &PaddleFrame, ball: &Ball) -> Forecast {
        let (tick, paddle) = (view.game.world.tick, (frame.paddle.seat, frame.paddle.number));
        let known = self.forecasts.iter().position(|known| (known.ball, known.paddle) == (ball.id, paddle));
        let known = known.map(|position| self.forecasts.swap_remove(position));
        let is_current = |known: &Forecast| {
            known.direction == ball.direction && (known.used == tick || !tick.is_multiple_of(RETRACE_TICKS))
        };
        let forecast = known.filter(is_current).unwrap_or_else(|| {
            let speed = f64::from(ball.speed * view.base_speed(ball)).max(1e-3);
            let (mut end, mut time, mut due) = (ball.position, seconds(tick), None);
            for segment in trace(view.arena, frame, end.as_dvec2(), ball.direction.as_dvec2(), ball.radius) {
                time += segment.length / speed;
                (end, due) = (segment.end.as_vec2(), (segment.ending == Ending::Track).then_some(time));
            }
            Forecast { ball: ball.id, paddle, direction: ball.direction, used: tick, end, due }
        });
        self.forecasts.push(Forecast { used: tick, ..forecast });
        forecast
    }
}

/// The x at which a paddle waits. Partners who run along the same stretch spread out over it, in their present order.
pub(super) fn resting_place(view: &View) -> f32 {
    let frame = &view.frame;
    if frame.paddle.track.is_loop() {
        return frame.center.x;
    }
    let (from, to) = frame.reach().into_inner();
    let (mut before, mut count) = (0.5, 1.0);
    for partner in view.partners() {
        let is_parallel =
            partner.reach() == frame.reach() && partner.paddle.facing() == frame.paddle.facing();
        if is_parallel || partner.paddle.track == frame.paddle.track {
            count += 1.0;
            before +=
                f32::from((partner.center.x, partner.paddle.seat) < (frame.center.x, frame.paddle.seat));
        }
    }
    from + (to - from) * before / count
}
