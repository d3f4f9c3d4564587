//! Players that are programs. They see the field and give ordinary input, nothing more.

mod hazards;
mod paths;

use std::collections::VecDeque;

use glam::{DVec2, Vec2};

pub use paths::foresee;

use crate::script::Game;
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

/// In units a second. The expert glides at this pace unless it has to hurry.
const EXPERT_SPEED: f32 = 1_500.0;
const CASUAL_SPEED: f32 = 760.0;
/// The casual bot acts on what it saw this long ago: 217 ms.
const CASUAL_REACTION_TICKS: usize = 26;
/// The spread of the casual bot's misjudgement, as the distance that the ball covers in this many seconds.
const CASUAL_ERROR_SECONDS: f64 = 0.055;
/// How far from the paddle's middle the casual bot dares to take the ball, to send it towards the bricks.
const CASUAL_AIM: f32 = 0.25;
/// A ball that will land this far from where it was expected needs a new plan.
const SURPRISE: f32 = 30.0;
/// A ball can be moved without turning, so its path is traced again this often.
const RETRACE_TICKS: u64 = 8;
/// Of more balls than this, it watches the oldest.
const MOST_WATCHED: usize = 256;

#[derive(Clone)]
pub struct Bot {
    skill: Skill,
    rng: Rng,
    plan: Option<Plan>,
    /// Where the casual bot has wanted to be, oldest first.
    intentions: VecDeque<f32>,
}

/// Where to meet one ball.
#[derive(Clone, Copy)]
struct Plan {
    ball: Id,
    direction: Vec2,
    landing: f32,
    /// The landing when the plan was made.
    expected: f32,
    error: f32,
    /// Where on the paddle to take it, from -1 to 1.
    offset: f32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(seed, "bot"), plan: None, intentions: VecDeque::new() }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        let pointer = if self.skill == Skill::Idle { None } else { self.steer(game) };
        let card =
            game.world.offers.front().map(|offer| self.rng.integer(0, offer.cards.len() as i64 - 1) as u8);
        Input { pointer, launch: true, card, ..Input::NONE }
    }

    fn steer(&mut self, game: &Game) -> Option<f32> {
        let (world, stats) = (&game.world, game.stats());
        let (paddle, casual) = (world.paddle, self.skill == Skill::Casual);
        let seconds_away = |ball: &Ball| {
            let above = paddle.top() - ball.position.y;
            let path = if ball.direction.y > 0.0 { above - ball.radius } else { above + paddle.top() };
            path / (ball.direction.y.abs() * ball.speed * stats.ball_speed).max(1e-3)
        };
        let in_reach = |ball: &Ball| ball.held.is_none() && ball.position.y < paddle.center.y + paddle.size.y;
        let ball = world
            .balls
            .iter()
            .take(MOST_WATCHED)
            .filter(in_reach)
            .min_by(|a, b| seconds_away(a).total_cmp(&seconds_away(b)))?;
        let plan = self.plan_for(world, &world.arena(&stats), &ball);
        let (landing, half_width) = (plan.landing + plan.error, paddle.size.x / 2.0);
        let meet = landing - plan.offset * half_width;

        // A brick can turn a rising ball at any moment.
        let straight_down = (paddle.top() - ball.position.y) / (ball.speed * stats.ball_speed).max(1e-3);
        let lag = if casual { CASUAL_REACTION_TICKS as f32 * TICK_SECONDS } else { 0.0 };
        let spare_seconds = straight_down.min(seconds_away(&ball)) - 0.06 - lag;
        let top_speed = stats.pointer_speed.min(if casual { CASUAL_SPEED } else { 2.0 * EXPERT_SPEED });
        // How far it can stray and still get back.
        let leash = spare_seconds.max(0.0) * top_speed;
        let worth_fetching = world.capsules.iter().filter(|capsule| {
            let close = (paddle.top() - capsule.position.y) / capsule.fall_speed < 0.6 + lag;
            close
                && (capsule.position.x - meet).abs() < leash
                && game.rules.powerup(&capsule.powerup).is_some_and(|powerup| !powerup.bad)
        });
        let lowest = worth_fetching.max_by(|a, b| a.position.y.total_cmp(&b.position.y));
        let room = leash + if casual { 0.3 } else { 0.85 } * half_width;
        let wanted = lowest.map_or(meet, |capsule| capsule.position.x);
        let wanted = hazards::avoid(game, wanted, landing - room..=landing + room, 0.4 + lag);

        let (wanted, speed) = if casual {
            self.intentions.push_back(wanted);
            let due = self.intentions.len() > CASUAL_REACTION_TICKS;
            (self.intentions.pop_front_if(|_| due)?, CASUAL_SPEED)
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
        let (landing, falling) = (paths::landing(arena, ball, line) as f32, ball.direction.y > 0.0);
        let holds =
            |plan: &Plan| (plan.direction.y > 0.0) == falling && (plan.expected - landing).abs() < SURPRISE;
        let plan = last.filter(holds).unwrap_or_else(|| {
            let (error, offset) = match self.skill {
                Skill::Casual => {
                    (self.misjudge(arena, ball), CASUAL_AIM * paths::way_to_the_bricks(arena, landing))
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

    /// Nearly normal, and larger for a ball that is fast or slanting.
    fn misjudge(&mut self, arena: &Arena, ball: &Ball) -> f32 {
        let deviations: f64 = (0..12).map(|_| self.rng.unit()).sum::<f64>() - 6.0;
        let speed = arena.stats.ball_speed * ball.speed * (0.8 + 0.5 * ball.direction.x.abs());
        (deviations * CASUAL_ERROR_SECONDS) as f32 * speed
    }
}
