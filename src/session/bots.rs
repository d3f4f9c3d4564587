//! Players that are programs. They see the field and give ordinary input, nothing more.

use glam::{DVec2, Vec2};

use crate::script::Game;
use crate::sim::{Arena, Ball, Id, Input, Rng, Surface, TICK_SECONDS, World, direction_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Predicts every bounce, aims at bricks and fetches good capsules
    Expert,
    /// Reacts late, misjudges, and moves only so fast
    Casual,
    /// Only launches
    Idle,
}

/// In units a second. The expert glides at this pace unless it has to hurry.
const EXPERT_SPEED: f32 = 1_500.0;
const CASUAL_REACTION_TICKS: u64 = 26;
const CASUAL_SPEED: f32 = 760.0;
/// How far off the casual bot can be, as the distance that the ball covers in this many seconds.
const CASUAL_ERROR_SECONDS: f64 = 0.15;

pub struct Bot {
    skill: Skill,
    rng: Rng,
    plan: Option<Plan>,
}

/// Where to meet one ball. It holds until that ball turns.
#[derive(Clone, Copy)]
struct Plan {
    ball: Id,
    direction: Vec2,
    made_at: u64,
    landing: f32,
    /// Where on the paddle to take it, from -1 to 1.
    offset: f32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(seed, "bot"), plan: None }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        let pointer = if self.skill == Skill::Idle { None } else { self.steer(game) };
        let card =
            game.world.offers.front().map(|offer| self.rng.integer(0, offer.cards.len() as i64 - 1) as u8);
        Input { pointer, launch: true, card, ..Input::NONE }
    }

    fn steer(&mut self, game: &Game) -> Option<f32> {
        let (world, stats) = (&game.world, game.stats());
        let paddle = world.paddle;
        let seconds_away = |ball: &Ball| {
            let above = paddle.top() - ball.position.y;
            let path = if ball.direction.y > 0.0 { above - ball.radius } else { above + paddle.top() };
            path / (ball.direction.y.abs() * ball.speed * stats.ball_speed).max(1e-3)
        };
        let in_reach = |ball: &Ball| ball.held.is_none() && ball.position.y < paddle.center.y + paddle.size.y;
        let ball =
            world.balls.iter().filter(in_reach).min_by(|a, b| seconds_away(a).total_cmp(&seconds_away(b)))?;

        let current = self.plan.filter(|plan| plan.ball == ball.id && plan.direction == ball.direction);
        let plan = current.unwrap_or_else(|| self.make_plan(world, &world.arena(&stats), &ball));
        self.plan = Some(plan);
        let meet = plan.landing - plan.offset * paddle.size.x / 2.0;
        if self.skill == Skill::Casual {
            let reach = CASUAL_SPEED * TICK_SECONDS;
            let has_reacted = world.tick >= plan.made_at + CASUAL_REACTION_TICKS;
            return has_reacted.then(|| meet.clamp(paddle.center.x - reach, paddle.center.x + reach));
        }
        // A brick can turn a rising ball at any moment.
        let straight_down = (paddle.top() - ball.position.y) / (ball.speed * stats.ball_speed).max(1e-3);
        let spare_seconds = straight_down.min(seconds_away(&ball)) - 0.06;
        let worth_fetching = world.capsules.iter().filter(|capsule| {
            let good = game.rules.powerup(&capsule.powerup).is_some_and(|powerup| !powerup.bad);
            let close = (paddle.top() - capsule.position.y) / capsule.fall_speed < 0.6;
            good && close
                && (capsule.position.x - meet).abs()
                    < spare_seconds * stats.pointer_speed.min(2.0 * EXPERT_SPEED)
        });
        let lowest = worth_fetching.max_by(|a, b| a.position.y.total_cmp(&b.position.y));
        let way = lowest.map_or(meet, |capsule| capsule.position.x) - paddle.center.x;
        let reach = EXPERT_SPEED.max(2.0 * way.abs() / spare_seconds.max(1e-3)) * TICK_SECONDS;
        Some(paddle.center.x + way.clamp(-reach, reach))
    }

    fn make_plan(&mut self, world: &World, arena: &Arena, ball: &Ball) -> Plan {
        let line = f64::from(world.paddle.top() - ball.radius);
        let (from, radius) = (ball.position.as_dvec2(), f64::from(ball.radius));
        let end =
            trace(arena, from, ball.direction.as_dvec2(), radius, line).last().map_or(from, |leg| leg.end);
        let falling = ball.direction.y > 0.0;
        let (error, offset) = match self.skill {
            Skill::Casual => {
                let reach = CASUAL_ERROR_SECONDS * f64::from(arena.stats.ball_speed * ball.speed);
                ((self.rng.unit() - self.rng.unit()) * reach, 0.0)
            }
            _ if falling => (0.0, self.best_offset(arena, DVec2::new(end.x, line), radius)),
            _ => (0.0, 0.0),
        };
        Plan {
            ball: ball.id,
            direction: ball.direction,
            made_at: world.tick,
            landing: (end.x + error) as f32,
            offset: offset as f32,
        }
    }

    /// The rebound that reaches a required brick soonest, or any if none does.
    fn best_offset(&mut self, arena: &Arena, from: DVec2, radius: f64) -> f64 {
        const TRIES: u32 = 16;
        const WIDEST: f64 = 0.85;
        let (half_width, field) = (arena.paddle.size().x / 2.0, f64::from(arena.bricks.layout().field.x));
        let mut best = (f64::INFINITY, self.rng.between(-WIDEST, WIDEST));
        let phase = self.rng.unit();
        for offset in (0..TRIES).map(|n| WIDEST * (2.0 * (f64::from(n) + phase) / f64::from(TRIES) - 1.0)) {
            if !(half_width..=field - half_width).contains(&(from.x - offset * half_width)) {
                continue;
            }
            let direction = direction_of(offset * f64::from(arena.stats.paddle_angle)).as_dvec2();
            let mut travelled = 0.0;
            let reaches = trace(arena, from, direction, radius, from.y).any(|leg| {
                travelled += leg.length;
                matches!(leg.surface, Some(Surface::Brick { column, row })
                    if arena.bricks.at(column, row).is_some_and(|brick| arena.bricks.kind_of(brick).required))
            });
            if reaches && travelled < best.0 {
                best = (travelled, offset);
            }
        }
        best.1
    }
}

/// A straight stretch of a ball's path.
struct Leg {
    end: DVec2,
    length: f64,
    /// `None` where it comes down to the paddle's line.
    surface: Option<Surface>,
}

/// A ball's path until it falls to `line`, if nothing breaks on the way.
fn trace(
    arena: &Arena,
    mut from: DVec2,
    mut direction: DVec2,
    radius: f64,
    line: f64,
) -> impl Iterator<Item = Leg> {
    const MAX_BOUNCES: usize = 8;
    let mut landed = false;
    let longest = f64::from(arena.bricks.layout().field.length());
    let legs = std::iter::from_fn(move || {
        if landed {
            return None;
        }
        let limit =
            if direction.y > 0.0 { ((line - from.y) / direction.y).clamp(0.0, longest) } else { longest };
        let hit = arena.cast(from, direction, radius, limit);
        let length = hit.map_or(limit, |(length, ..)| length);
        from += direction * length;
        match hit {
            Some((_, normal, _)) => direction = direction.reflect(normal),
            None => landed = true,
        }
        Some(Leg { end: from, length, surface: hit.map(|(.., surface)| surface) })
    });
    legs.take(MAX_BOUNCES)
}
