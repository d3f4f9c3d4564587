//! Bots that play the game. They can only look at the field and give the same input as a person.

mod hazards;
mod paths;

use std::collections::VecDeque;

use glam::{DVec2, Vec2};

pub use paths::predict_path;

use crate::rules::Game;
use crate::sim::{Arena, Ball, Id, Input, Rng, TICK_SECONDS, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Predicts every bounce, aims, fetches good capsules and dodges
    Expert,
    /// Reacts late, misjudges, and moves only so fast
    Casual,
    /// Only launches
    Idle,
}

/// The expert's paddle moves at this many units a second, unless it has to hurry.
const EXPERT_SPEED: f32 = 1_500.0;
const CASUAL_SPEED: f32 = 760.0;
/// The casual bot acts on what it saw this long ago: 217 ms.
const CASUAL_REACTION_TICKS: usize = 26;
/// The spread of the casual bot's misjudgement, as the distance that the ball covers in this many seconds.
const CASUAL_ERROR_SECONDS: f64 = 0.055;
/// How far from the paddle's middle the casual bot tries to hit the ball, to send it towards the bricks.
const CASUAL_AIM: f32 = 0.25;
/// A ball that will land this far from where it was expected needs a new plan.
const REPLAN_DISTANCE: f32 = 30.0;
/// A ball can be moved without turning, so its path is traced again this often.
const RETRACE_TICKS: u64 = 8;
/// A bot watches only this many balls, the oldest ones.
const MAX_WATCHED_BALLS: usize = 256;

#[derive(Clone)]
pub struct Bot {
    skill: Skill,
    rng: Rng,
    plan: Option<Plan>,
    /// Where the casual bot has wanted to be, oldest first.
    delayed_targets: VecDeque<f32>,
}

/// Where to meet one ball.
#[derive(Clone, Copy)]
struct Plan {
    ball: Id,
    direction: Vec2,
    /// The x at which the ball will reach the paddle.
    landing: f32,
    /// What `landing` was when the plan was made.
    expected: f32,
    /// How far the bot misjudges the landing.
    error: f32,
    /// Where on the paddle to hit the ball, from -1 to 1.
    offset: f32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(seed, "bot"), plan: None, delayed_targets: VecDeque::new() }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        let pointer = if self.skill == Skill::Idle { None } else { self.steer(game) };
        let card =
            game.world.offers.front().map(|offer| self.rng.integer(0, offer.cards.len() as i64 - 1) as u8);
        Input { pointer, launch: true, card, ..Input::NONE }
    }

    /// Where to put the paddle on this tick, or `None` to leave it where it is.
    fn steer(&mut self, game: &Game) -> Option<f32> {
        let (world, stats) = (&game.world, game.stats());
        let paddle = world.paddle;
        let casual = self.skill == Skill::Casual;
        let seconds_away = |ball: &Ball| {
            let above = paddle.top() - ball.position.y;
            let path = if ball.direction.y > 0.0 { above - ball.radius } else { above + paddle.top() };
            path / (ball.direction.y.abs() * ball.speed * stats.ball_speed).max(1e-3)
        };
        let in_reach = |ball: &Ball| ball.held.is_none() && ball.position.y < paddle.center.y + paddle.size.y;
        let ball = world
            .balls
            .iter()
            .take(MAX_WATCHED_BALLS)
            .filter(in_reach)
            .min_by(|a, b| seconds_away(a).total_cmp(&seconds_away(b)))?;
        let plan = self.plan_for(world, &world.arena(&stats), &ball);
        let landing = plan.landing + plan.error;
        let half_width = paddle.size.x / 2.0;
        let meeting_x = landing - plan.offset * half_width;

        // A brick can turn a rising ball at any moment.
        let straight_down = (paddle.top() - ball.position.y) / (ball.speed * stats.ball_speed).max(1e-3);
        let lag = if casual { CASUAL_REACTION_TICKS as f32 * TICK_SECONDS } else { 0.0 };
        let spare_seconds = straight_down.min(seconds_away(&ball)) - 0.06 - lag;
        let top_speed = stats.pointer_speed.min(if casual { CASUAL_SPEED } else { 2.0 * EXPERT_SPEED });
        // This is how far the paddle can go from the ball's landing and still get back in time.
        let max_detour = spare_seconds.max(0.0) * top_speed;
        let worth_fetching = world.capsules.iter().filter(|capsule| {
            let close = (paddle.top() - capsule.position.y) / capsule.fall_speed < 0.6 + lag;
            close
                && (capsule.position.x - meeting_x).abs() < max_detour
                && game.rules.powerup(&capsule.powerup).is_some_and(|powerup| !powerup.bad)
        });
        let lowest = worth_fetching.max_by(|a, b| a.position.y.total_cmp(&b.position.y));
        let room = max_detour + if casual { 0.3 } else { 0.85 } * half_width;
        let wanted = lowest.map_or(meeting_x, |capsule| capsule.position.x);
        let wanted = hazards::avoid(game, wanted, landing - room..=landing + room, 0.4 + lag);

        let (wanted, speed) = if casual {
            self.delayed_targets.push_back(wanted);
            let due = self.delayed_targets.len() > CASUAL_REACTION_TICKS;
            (self.delayed_targets.pop_front_if(|_| due)?, CASUAL_SPEED)
        } else {
            (wanted, EXPERT_SPEED.max(2.0 * (wanted - paddle.center.x).abs() / spare_seconds.max(1e-3)))
        };
        Some(paddle.center.x + (wanted - paddle.center.x).clamp(-speed * TICK_SECONDS, speed * TICK_SECONDS))
    }

    fn plan_for(&mut self, world: &World, arena: &Arena, ball: &Ball) -> Plan {
        let last = self.plan.filter(|plan| plan.ball == ball.id);
        if let Some(plan) =
            last.filter(|plan| plan.direction == ball.direction && !world.tick.is_multiple_of(RETRACE_TICKS))
        {
            return plan;
        }
        let line = f64::from(world.paddle.top() - ball.radius);
        let landing = paths::landing(arena, ball, line) as f32;
        let falling = ball.direction.y > 0.0;
        let still_valid = |plan: &Plan| {
            (plan.direction.y > 0.0) == falling && (plan.expected - landing).abs() < REPLAN_DISTANCE
        };
        let plan = last.filter(still_valid).unwrap_or_else(|| {
            let (error, offset) = match self.skill {
                Skill::Casual => {
                    (self.misjudge(arena, ball), CASUAL_AIM * paths::side_of_targets(arena, landing))
                }
                _ if falling => {
                    (0.0, paths::best_offset(arena, ball, DVec2::new(landing.into(), line), &mut self.rng))
                }
                _ => (0.0, 0.0),
            };
            Plan { ball: ball.id, direction: ball.direction, landing, expected: landing, error, offset }
        });
        *self.plan.insert(Plan { direction: ball.direction, landing, ..plan })
    }

    /// A random error in judging a landing. It is close to normally distributed, and larger for a ball that
    /// is fast or slanting.
    fn misjudge(&mut self, arena: &Arena, ball: &Ball) -> f32 {
        let deviations: f64 = (0..12).map(|_| self.rng.unit()).sum::<f64>() - 6.0;
        let speed = arena.stats.ball_speed * ball.speed * (0.8 + 0.5 * ball.direction.x.abs());
        (deviations * CASUAL_ERROR_SECONDS) as f32 * speed
    }
}
