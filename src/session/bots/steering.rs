//! How a bot moves one paddle: to meet its ball, by way of good capsules and clear of hazards.

use std::collections::VecDeque;

use glam::Vec2;

use super::duties::{Duties, resting_place, seconds_away};
use super::view::View;
use super::{Skill, aiming, hazards};
use crate::sim::{Ball, Id, Rng, TICK_SECONDS};

/// The expert's paddle moves at this many units a second, unless it has to hurry.
const EXPERT_SPEED: f32 = 1_500.0;
const CASUAL_SPEED: f32 = 760.0;
/// The casual bot acts on what it saw this long ago: 217 ms.
const CASUAL_REACTION_TICKS: usize = 26;
/// The spread of the casual bot's misjudgement, as the distance that the ball covers in this many seconds.
const CASUAL_ERROR_SECONDS: f64 = 0.055;
/// How far from the paddle's middle the casual bot tries to hit the ball, to send it towards its targets.
const CASUAL_AIM: f32 = 0.25;
/// A ball that will land this far from where it was expected needs a new plan.
const REPLAN_DISTANCE: f32 = 30.0;
/// A paddle that has no ball goes as far for a capsule as if it had this many seconds to spare.
const IDLE_SECONDS: f32 = 0.5;

#[derive(Clone, Default)]
pub(super) struct Steering {
    duties: Duties,
    plan: Option<Plan>,
    /// The points of the field at which the casual bot has wanted to be, oldest first.
    delayed_targets: VecDeque<Vec2>,
}

/// How to meet one ball.
#[derive(Clone, Copy)]
struct Plan {
    ball: Id,
    is_falling: bool,
    /// The point of the field at which the ball was to land when the plan was made.
    expected: Vec2,
    /// How far the bot misjudges the landing.
    error: f32,
    /// Where on the paddle to hit the ball, from -1 to 1.
    offset: f32,
}

/// Where a paddle should be after this tick.
#[derive(Clone)]
pub(super) struct Move {
    /// Its number among its seat's paddles.
    pub paddle: usize,
    /// Its x in its own frame.
    pub x: f32,
    /// The game's time in seconds at which its ball arrives. It is infinite if there is none.
    pub due: f64,
}

impl Steering {
    /// `None` leaves the paddle where it is.
    pub fn steer(&mut self, view: &View, skill: Skill, rng: &mut Rng) -> Option<Move> {
        let (frame, casual) = (&view.frame, skill == Skill::Casual);
        let (half_width, now) = (frame.paddle.size.x / 2.0, frame.center.x);
        let lag = if casual { CASUAL_REACTION_TICKS as f32 * TICK_SECONDS } else { 0.0 };
        let chosen = self.duties.choose(view, if casual { CASUAL_SPEED } else { EXPERT_SPEED }, lag);
        let (landing, meeting_x, spare_seconds) = match chosen {
            Some((ball, forecast)) => {
                let plan = self.plan_for(view, skill, &ball, forecast.end, rng);
                let landing = frame.point(forecast.end).x + plan.error;
                // A brick can turn a rising ball at any moment.
                let above = frame.top() - frame.point(ball.position).y;
                let straight_down = above / (ball.speed * view.base_speed(&ball)).max(1e-3);
                let spare_seconds = straight_down.min(seconds_away(view, &ball)) - 0.06 - lag;
                (landing, landing - plan.offset * half_width, spare_seconds)
            }
            None if view.is_alone() => return None,
            None => {
                self.plan = None;
                let place = resting_place(view);
                (place, place, IDLE_SECONDS)
            }
        };

        let top_speed =
            view.stats().pointer_speed.min(if casual { CASUAL_SPEED } else { 2.0 * EXPERT_SPEED });
        // This is how far the paddle can go from the ball's landing and still get back in time.
        let max_detour = spare_seconds.max(0.0) * top_speed;
        let capsule = capsule_to_fetch(view, 0.6 + lag, |x| (x - meeting_x).abs() < max_detour);
        let room = max_detour + if casual { 0.3 } else { 0.85 } * half_width;
        let wanted =
            hazards::avoid(view, capsule.unwrap_or(meeting_x), landing - room..=landing + room, 0.4 + lag);

        let (wanted, speed) = if casual {
            // Past the end of an arc, a point could be taken for one that is nearer to the other end.
            let (from, to) = frame.reach().into_inner();
            let wanted = if view.is_alone() { wanted } else { wanted.clamp(from, to) };
            self.delayed_targets.push_back(frame.in_field(frame.center.with_x(wanted)));
            let is_due = self.delayed_targets.len() > CASUAL_REACTION_TICKS;
            (frame.point(self.delayed_targets.pop_front_if(|_| is_due)?).x, CASUAL_SPEED)
        } else {
            (wanted, EXPERT_SPEED.max(2.0 * (wanted - now).abs() / spare_seconds.max(1e-3)))
        };
        Some(Move {
            paddle: frame.paddle.number,
            x: now + (wanted - now).clamp(-speed * TICK_SECONDS, speed * TICK_SECONDS),
            due: chosen.and_then(|(_, forecast)| forecast.due).unwrap_or(f64::INFINITY),
        })
    }

    fn plan_for(&mut self, view: &View, skill: Skill, ball: &Ball, landing: Vec2, rng: &mut Rng) -> Plan {
        let (x, direction) = (view.frame.point(landing).x, view.frame.vector(landing, ball.direction));
        let is_falling = direction.y > 0.0;
        let still_valid = |plan: &Plan| {
            (plan.ball, plan.is_falling) == (ball.id, is_falling)
                && (view.frame.point(plan.expected).x - x).abs() < REPLAN_DISTANCE
        };
        let plan = self.plan.filter(still_valid).unwrap_or_else(|| {
            let (error, offset) = match skill {
                Skill::Casual => {
                    let error = misjudge(view.base_speed(ball) * ball.speed, direction, rng);
                    (error, CASUAL_AIM * aiming::side_of_targets(view, landing, rng))
                }
                _ if is_falling => (0.0, aiming::best_offset(view, ball, x, rng)),
                _ => (0.0, 0.0),
            };
            Plan { ball: ball.id, is_falling, expected: landing, error, offset }
        });
        *self.plan.insert(plan)
    }
}

/// A random error in judging a landing. It is close to normally distributed, and larger for a ball that is fast or
/// slanting.
fn misjudge(speed: f32, direction: Vec2, rng: &mut Rng) -> f32 {
    let deviations: f64 = (0..12).map(|_| rng.unit()).sum::<f64>() - 6.0;
    (deviations * CASUAL_ERROR_SECONDS) as f32 * (speed * (0.8 + 0.5 * direction.x.abs()))
}

/// The x of the lowest good capsule that comes to the paddle's track within `seconds`, at an x that `is_near`.
fn capsule_to_fetch(view: &View, seconds: f32, is_near: impl Fn(f32) -> bool) -> Option<f32> {
    /// A capsule that falls more sideways than this is on its way to another paddle.
    const LEAST_FALL: f32 = 0.3;
    let (game, frame) = (view.game, &view.frame);
    let worth_fetching = game.world.capsules.iter().filter_map(|capsule| {
        let (at, fall) = (frame.point(capsule.position), frame.vector(capsule.position, capsule.direction));
        let above = frame.top() - at.y;
        let x = at.x + fall.x / fall.y * above.max(0.0);
        let is_coming = fall.y > LEAST_FALL
            && above / (capsule.fall_speed * fall.y) < seconds
            && (view.is_alone()
                || (at.y < frame.back() + capsule.size.y && frame.reaches(x, capsule.size.x / 2.0)));
        let is_good = || game.rules.powerup(&capsule.powerup).is_some_and(|powerup| !powerup.bad);
        (is_coming && is_near(x) && is_good()).then_some(at.with_x(x))
    });
    worth_fetching.max_by(|a, b| a.y.total_cmp(&b.y)).map(|lowest| lowest.x)
}
