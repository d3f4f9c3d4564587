//! How balls and shots meet actors and bricks off the grid, and how balls leave them.

use glam::DVec2;

use super::arena::ROUNDING;
use super::movers::{Mover, Movers};
use super::path::Path;
use super::sweep::{LEAST_REBOUND, leaving_clearly};
use crate::sim::geometry::Impact;
use crate::sim::{Arena, Ball, Geometry, Id, Rect, TICK_SECONDS, Touch};

impl Path {
    /// How far the circle starts from a mover's surface. It is negative if they overlap.
    #[inline]
    fn gap_to(&self, mover: &Mover) -> f64 {
        let distance = match mover.upright {
            Some(rect) => rect.distance(self.from - mover.motion.travel * self.elapsed),
            None => mover.motion.separation(self.from, self.elapsed).0,
        };
        distance - self.radius
    }

    #[inline]
    pub fn meets(&self, mover: &Mover) -> Option<Impact> {
        let (Self { from, velocity, radius, elapsed, limit }, travel) = (*self, mover.motion.travel);
        match mover.upright {
            // The sweep is in the box's frame of reference, where it stands still.
            Some(rect) => rect.sweep(from - travel * elapsed, velocity - travel, radius, limit),
            None => mover.motion.sweep(from, velocity, radius, elapsed, limit),
        }
    }
}

/// How a ball leaves a mover.
pub(super) struct Rebound {
    pub direction: DVec2,
    /// A factor on the ball's own speed.
    pub speed_factor: f64,
    /// What a mover that is faster than the ball adds to its velocity, until the tick ends or it hits something else.
    pub push: DVec2,
    /// Whether this is a new hit. It is not if the ball is resting on the mover, or is still being pushed by it.
    pub is_hit: bool,
}

impl<'a> Arena<'a> {
    /// The movers of the tick in progress.
    #[inline(always)]
    pub(super) fn tick_movers(&self) -> &'a Movers {
        self.movers.unwrap_or(Movers::NONE)
    }

    /// Calls `visit` with each mover in `area` that keeps this ball out.
    #[inline]
    pub(super) fn for_each_solid_in(&self, area: Rect, mut visit: impl FnMut(&Mover)) {
        let keeps_out = |mover: &Mover| mover.is_solid() && !self.pierces(mover);
        match self.movers {
            Some(movers) if !movers.has_solids() => {}
            Some(movers) => movers.for_each_in(area, |_, mover| {
                if keeps_out(mover) {
                    visit(mover);
                }
            }),
            None => Mover::with_colliders(self.actors, self.bricks)
                .filter(|mover| keeps_out(mover) && mover.motion.bounds().overlaps(area))
                .for_each(|mover| visit(&mover)),
        }
    }

    #[inline]
    pub(super) fn pierces(&self, mover: &Mover) -> bool {
        self.piercing && mover.is_pierceable
    }

    /// The first mover on a ball's path, or the last in order of several at once. Those that do not keep balls out
    /// are not hit if they are in `passed`, or if the ball is inside them.
    #[inline]
    pub(super) fn mover_impact(&self, mut path: Path, passed: &[Id]) -> Option<(Impact, &'a Mover)> {
        let (movers, mut first) = (self.tick_movers(), None::<(Impact, usize)>);
        movers.for_each_in(path.bounds(), |index, mover| {
            let can_hit = match mover.is_solid() {
                true => !self.pierces(mover),
                false => {
                    mover.contact != Touch::Ignore
                        && !passed.contains(&mover.id)
                        && path.gap_to(mover) >= -ROUNDING
                }
            };
            if can_hit
                && let Some(impact) = path.meets(mover)
                && first.is_none_or(|(earliest, other)| impact.time < earliest.time || index > other)
            {
                (first, path.limit) = (Some((impact, index)), impact.time);
            }
        });
        first.map(|(impact, index)| (impact, movers.get(index)))
    }

    /// The first of the movers that `can_hit` picks on a shot's path. A shot that starts in one hits it at once.
    pub(super) fn mover_shot(&self, path: Path, can_hit: impl Fn(&Mover) -> bool) -> Option<(Impact, Id)> {
        let mut first = None::<(Impact, usize, Id)>;
        self.tick_movers().for_each_in(path.bounds(), |index, mover| {
            let impact = match path.gap_to(mover) <= 0.0 {
                true => Some(Impact { time: 0.0, normal: mover.motion.separation(path.from, 0.0).1 }),
                false => path.meets(mover),
            };
            if let Some(impact) = impact.filter(|_| can_hit(mover))
                && first.is_none_or(|(earliest, other, _)| (impact.time, index) < (earliest.time, other))
            {
                first = Some((impact, index, mover.id));
            }
        });
        first.map(|(impact, _, id)| (impact, id))
    }

    /// How a ball leaves a mover that it has just met. `path` starts at the impact, and has the ball's own velocity.
    pub(super) fn mover_rebound(
        &self,
        ball: &Ball,
        (path, incoming): (Path, DVec2),
        (mover, normal): (&Mover, DVec2),
        jitter_seed: [u64; 3],
    ) -> Rebound {
        let mut rebound = Rebound { direction: incoming, speed_factor: 1.0, push: DVec2::ZERO, is_hit: true };
        if mover.contact == Touch::Pass {
            return rebound;
        }
        let inwards = -incoming.dot(normal);
        let is_from_behind = inwards < 0.0 || (mover.is_solid() && inwards < 1e-9);
        if is_from_behind {
            rebound.is_hit = !mover.is_solid() || ball.touching != Some(mover.id);
            if rebound.is_hit {
                rebound.direction = (incoming + normal).normalize();
            }
        } else if mover.bounce == 1.0 {
            rebound.direction = incoming.reflect(normal);
        } else {
            let outgoing = incoming + normal * inwards * (1.0 + f64::from(mover.bounce));
            (rebound.direction, rebound.speed_factor) = (outgoing.normalize_or(normal), outgoing.length());
            // A ball at rest on a mover sinks towards it by what gravity adds in each tick.
            let gravity = ball.traits.gravity.unwrap_or(self.stats.ball_gravity);
            rebound.is_hit =
                inwards * path.velocity.length() > f64::from(2.0 * gravity.abs() * TICK_SECONDS.powi(2));
        }
        if rebound.is_hit {
            let jitter = self.stats.rebound_jitter + mover.scatter;
            rebound.direction = self.jittered(rebound.direction, normal, jitter, jitter_seed);
        }
        let is_arc = matches!(mover.motion.start.geometry(), Geometry::Arc { .. });
        if is_arc {
            rebound.direction = leaving_clearly(rebound.direction, normal);
        }
        if mover.is_solid() && !mover.motion.is_at_rest() {
            let surface = mover.motion.velocity_at(path.from, path.elapsed);
            let relative = rebound.direction * path.velocity.length() * rebound.speed_factor - surface;
            // A hollow or turning surface would catch the ball again at once if the ball only kept up with it.
            let margin = match is_arc || mover.motion.turning_travel() > 0.0 {
                true => LEAST_REBOUND * (relative.length() + 2.0 * surface.distance(mover.motion.travel)),
                false => 1e-6,
            };
            rebound.push = normal * (margin - relative.dot(normal)).max(0.0);
        }
        rebound
    }
}
