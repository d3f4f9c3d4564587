//! One ball's exact path through one tick.

use glam::{DVec2, Vec2};

use super::arena::{Hit, step_length};
use super::path::Path;
use crate::sim::{Arena, Ball, Contact, Id, Rect, Surface, TICK_SECONDS, Touch, direction_of};

/// A ball that bounces this often without room to move is wedged in a gap of its own width.
const WEDGED_AFTER: u32 = 6;
/// A ball that moves less than this many field units between two bounces has had no room.
const NO_ROOM: f64 = 0.02;
/// The sine of the shallowest angle at which skew and jitter may send a ball off a surface.
pub(super) const LEAST_REBOUND: f64 = 0.05;

/// What all the balls of one tick share, besides the arena.
pub(super) struct Conditions {
    /// A number that differs from tick to tick, to seed the jitter of rebounds.
    pub tick_seed: u64,
    /// A ball that has bounced this often waits for the next tick.
    pub most_bounces: u32,
    /// The areas that the paddles and the movers pass through in this tick.
    pub moving_areas: [Rect; 2],
    /// An area inside which a ball touches no wall.
    pub clear_area: Rect,
}

/// Turns a rebound from a hollow surface that is so shallow that the ball would meet the surface again at once.
pub(super) fn leaving_clearly(direction: DVec2, normal: DVec2) -> DVec2 {
    (direction + normal * (LEAST_REBOUND - direction.dot(normal)).max(0.0)).normalize()
}

impl Arena<'_> {
    /// Moves a free ball through one tick, reporting each contact in order of time.
    #[inline(never)]
    pub(super) fn sweep(&self, ball: &mut Ball, conditions: &Conditions, mut report: impl FnMut(Contact)) {
        let step = step_length(self.stats.ball_speed, ball.speed);
        let (mut length, radius) = (f64::from(step), f64::from(ball.radius));
        let (mut position, mut direction) = (ball.position.as_dvec2(), ball.direction.as_dvec2());
        let (mut elapsed, mut bounces, mut tight_bounces) = (0.0, 0, 0);
        let arena = Arena { piercing: ball.pierces(self.stats), ..*self };
        // An actor that does not keep balls out is hit at most once in a tick. Otherwise one that outruns the ball
        // would hit it without end.
        let mut passed: [Id; 4] = [ball.touching.unwrap_or(0), 0, 0, 0];
        let (mut push, mut pusher) = (DVec2::ZERO, None);

        loop {
            let path = Path {
                from: position,
                velocity: direction * length + push,
                radius,
                elapsed,
                limit: 1.0 - elapsed,
            };
            let next = arena.next_hit(path, &passed);
            if arena.piercing {
                arena.pierce(
                    ball,
                    Path { limit: next.map_or(path.limit, |hit| hit.impact.time), ..path },
                    &mut report,
                );
            }
            let Some(Hit { impact, surface, paddle, mover }) = next else { break };
            position += path.velocity * impact.time;
            elapsed += impact.time;
            bounces += 1;
            tight_bounces =
                if impact.time * (length + push.length()) < NO_ROOM { tight_bounces + 1 } else { 0 };
            if tight_bounces > 2 * WEDGED_AFTER || bounces > conditions.most_bounces {
                // The ball is shut in on every side, so it waits for something to give way.
                elapsed = 1.0;
                break;
            }
            let normal = impact.normal;
            let jitter_seed = [conditions.tick_seed, ball.id, bounces.into()];
            // Only the first bounces in a tight spot count as hits, or the ball would break any brick in one tick.
            let mut is_hit = tight_bounces <= 2;
            push = DVec2::ZERO;
            direction = match (tight_bounces, surface, paddle, mover) {
                (WEDGED_AFTER, ..) => normal.perp() * normal.perp().dot(direction).signum(),
                (_, Surface::Paddle { offset }, Some(paddle), _) => {
                    self.paddle_rebound(paddle, (position, direction), offset, jitter_seed)
                }
                (.., Some(mover)) => {
                    let own = Path { from: position, velocity: direction * length, elapsed, ..path };
                    let rebound = self.mover_rebound(ball, (own, direction), (mover, normal), jitter_seed);
                    if rebound.speed_factor != 1.0 {
                        ball.speed = (ball.speed * rebound.speed_factor as f32).min(Ball::MAX_FACTOR);
                        length = step_length(self.stats.ball_speed, ball.speed).into();
                    }
                    (push, is_hit) = (rebound.push, is_hit && rebound.is_hit);
                    if push != DVec2::ZERO {
                        (pusher, ball.touching) = (Some(mover.id), Some(mover.id));
                    }
                    rebound.direction
                }
                (_, Surface::Wall(_), ..)
                    if self.outline.is_some_and(|outline| outline.corners().is_empty()) =>
                {
                    leaving_clearly(self.rebound(direction, normal, surface, jitter_seed), normal)
                }
                _ => self.rebound(direction, normal, surface, jitter_seed),
            };
            if let Some(paddle) = paddle {
                *ball = ball.belonging_to(paddle);
            }
            if is_hit {
                report(Contact::new(ball, position, normal, surface));
            }
            match surface {
                Surface::Actor(id) if mover.is_some_and(|mover| !mover.is_solid()) => {
                    passed = [id, passed[0], passed[1], passed[2]];
                }
                Surface::Paddle { offset } if ball.sticks(self.for_ball(ball).stats) => {
                    (ball.held, ball.direction) = (Some(offset), direction.normalize().as_vec2());
                    ball.position = position.as_vec2();
                    return self.carry_on(ball, offset);
                }
                _ => {}
            }
        }
        if bounces > 0 {
            ball.position = (position + (direction * length + push) * (1.0 - elapsed)).as_vec2();
            ball.direction = direction.normalize().as_vec2();
        } else {
            // This is the same arithmetic as in the broad phase, so it never matters which of them moved the ball.
            ball.position += ball.direction * step;
        }
        let center = ball.position.as_dvec2();
        // A mover can have squeezed the ball, and a goal can have shut on it.
        if (bounces > 0 || self.outline.is_some())
            && !self.is_lost(ball)
            && arena.way_out_of_shapes(center, radius).is_some()
        {
            ball.position = arena.nearest_room_within(ball.position, ball.radius, conditions.most_bounces);
        }
        ball.touching = self.passing_through(passed[0], center, radius).or(pusher);
    }

    /// The actor with this handle, if balls pass through it and this one still touches it.
    fn passing_through(&self, id: Id, center: DVec2, radius: f64) -> Option<Id> {
        let index = (id != 0).then(|| self.actors.binary_search_by_key(&id, |actor| actor.id).ok())??;
        let actor = &self.actors[index];
        let distance = match actor.collider {
            Some(_) => actor.solid().separation(center).0,
            None => actor.rect().distance(center),
        };
        (actor.kind.contact == Touch::Pass && distance < radius + NO_ROOM).then_some(id)
    }

    /// The direction in which a ball leaves a wall or a plain brick.
    #[inline]
    pub(super) fn rebound(
        &self,
        incoming: DVec2,
        normal: DVec2,
        surface: Surface,
        jitter_seed: [u64; 3],
    ) -> DVec2 {
        let mut jitter = self.stats.rebound_jitter;
        let plain = match surface {
            // A mover was pushing the ball at the surface, against the ball's own way.
            _ if incoming.dot(normal) > 0.0 => (incoming + normal).normalize(),
            Surface::Brick { column, row } if self.bricks.any_scatter() => {
                jitter += self.bricks.at(column, row).map_or(0.0, |brick| self.bricks.kind_of(brick).scatter);
                incoming.reflect(normal)
            }
            _ => incoming.reflect(normal),
        };
        self.jittered(plain, normal, jitter, jitter_seed)
    }

    /// Turns a rebound by the skew and the jitter. The jitter is a hash of `jitter_seed` and not a draw from a shared
    /// stream, so it does not depend on any other ball.
    #[inline]
    pub(super) fn jittered(&self, plain: DVec2, normal: DVec2, jitter: f32, jitter_seed: [u64; 3]) -> DVec2 {
        if jitter == 0.0 && self.stats.rebound_skew == 0.0 {
            return plain;
        }
        let roll = xxhash_rust::xxh3::xxh3_64(jitter_seed.map(u64::to_le_bytes).as_flattened()) as i64 as f64
            / i64::MAX as f64;
        let (sin, cos) =
            libm::sincos((f64::from(self.stats.rebound_skew) + f64::from(jitter) * roll).to_radians());
        let turned = DVec2::new(cos, sin).rotate(plain);
        // A direction that now points into the surface is mirrored back out.
        let turned = if turned.dot(normal) < 0.0 { turned.reflect(normal) } else { turned };
        if turned.dot(normal) < LEAST_REBOUND { plain } else { turned }
    }

    /// Reports the bricks that a piercing ball runs through on one straight stretch.
    fn pierce(&self, ball: &Ball, path: Path, report: &mut impl FnMut(Contact)) {
        let Path { from, velocity, radius, limit, .. } = path;
        let mut pierced = Vec::new();
        self.bricks.for_each_near(
            Rect::spanning(from, from + velocity * limit).grown(radius),
            |column, row| {
                let impact = self.bricks.layout().rect(column, row).sweep(from, velocity, radius, limit);
                pierced.extend(
                    impact
                        .filter(|_| self.is_pierced(column, row))
                        .map(|impact| (impact, Surface::Pierced { column, row })),
                );
            },
        );
        self.tick_movers().for_each_in(path.bounds(), |_, mover| {
            let impact = self.pierces(mover).then(|| path.meets(mover)).flatten();
            pierced.extend(impact.map(|impact| (impact, Surface::Actor(mover.id))));
        });
        pierced.sort_by(|(a, _), (b, _)| a.time.total_cmp(&b.time));
        for (impact, surface) in pierced {
            let contact = Contact::new(ball, from + velocity * impact.time, impact.normal, surface);
            report(Contact { is_pierced: true, ..contact });
        }
    }

    /// Applies one tick of gravity and homing, before the ball flies straight.
    #[inline(always)]
    pub(super) fn steer(&self, ball: &mut Ball, nearest_target: impl FnOnce(Vec2) -> Option<Vec2>) {
        let (gravity, base) = (ball.traits.gravity.unwrap_or(self.stats.ball_gravity), self.stats.ball_speed);
        if gravity != 0.0 && base >= 1.0 {
            let velocity = (ball.direction * ball.speed * base + Vec2::Y * gravity * TICK_SECONDS).as_dvec2();
            ball.direction = velocity.try_normalize().map_or(ball.direction, DVec2::as_vec2);
            ball.speed = (velocity.length() as f32 / base).min(Ball::MAX_FACTOR);
        }
        // Homing works only on the way up, so that a ball that misses comes back to the player.
        let homing = ball.traits.homing.unwrap_or(self.stats.ball_homing);
        if homing > 0.0
            && self.is_rising(ball)
            && let Some(target) = nearest_target(ball.position)
        {
            let (now, wanted) =
                (crate::sim::angle_of(ball.direction), crate::sim::angle_of(target - ball.position));
            let most = f64::from(homing * TICK_SECONDS);
            ball.direction = direction_of(now + ((wanted - now + 540.0) % 360.0 - 180.0).clamp(-most, most));
        }
    }
}
