//! What a moving circle runs into first, and where there is room for one.

use glam::{DVec2, Vec2};

use super::movers::{Mover, Movers};
use super::path::Path;
use crate::sim::geometry::{Impact, greater, lesser};
use crate::sim::{
    Actor, Ball, Bricks, Id, Outline, Paddle, Paddles, Rect, Shot, Side, Stats, TICK_SECONDS, Touch,
};

/// A ball never moves faster than this many units a second, whatever its speed factor.
pub(super) const MAX_SPEED: f32 = 50_000.0;
pub(in crate::sim) const MIN_RADIUS: f32 = 0.5;
pub(in crate::sim) const MAX_RADIUS: f32 = 100.0;

/// Storing a position as `f32` can leave it this deep in a surface that it only touches.
pub(super) const ROUNDING: f64 = 1e-3;

/// What a ball or a shot has hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Wall(Side),
    Brick {
        column: i32,
        row: i32,
    },
    /// A brick that a piercing ball went through.
    Pierced {
        column: i32,
        row: i32,
    },
    /// An actor, or a brick that is not a plain box in the grid, by its handle.
    Actor(Id),
    /// The paddle was hit at `offset`, which runs from -1 at the left tip to 1 at the right.
    Paddle {
        offset: f32,
    },
}

/// One hit by a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub ball: Id,
    /// Where the ball's edge touched.
    pub at: Vec2,
    pub surface: Surface,
    /// The direction that the surface faces there.
    pub(crate) normal: Vec2,
    /// Whether the ball went through a brick that is off the grid.
    pub(crate) is_pierced: bool,
    /// The ball's seat and paddle, which a hit on a paddle has just changed.
    pub(crate) seat: u8,
    pub(crate) paddle: u8,
}

impl Contact {
    #[inline(always)]
    pub(super) fn new(ball: &Ball, center: DVec2, normal: DVec2, surface: Surface) -> Self {
        let (at, normal) = ((center - normal * f64::from(ball.radius)).as_vec2(), normal.as_vec2());
        Self { ball: ball.id, at, surface, normal, is_pierced: false, seat: ball.seat, paddle: ball.paddle }
    }
}

/// The first thing on a ball's path.
#[derive(Clone, Copy)]
pub(super) struct Hit<'a> {
    pub impact: Impact,
    pub surface: Surface,
    pub paddle: Option<&'a Paddle>,
    pub mover: Option<&'a Mover>,
}

/// All that a ball can hit. It stays fixed while the balls move, so they do not affect each other.
#[derive(Clone, Copy)]
pub struct Arena<'a> {
    pub bricks: &'a Bricks,
    pub stats: &'a Stats,
    /// Where the first paddle is as the tick starts.
    pub paddle: Rect,
    pub(crate) paddles: Paddles<'a>,
    /// The actors, at the places where they end the tick.
    pub actors: &'a [Actor],
    /// The broad phase of the tick in progress. Between ticks there is none.
    pub(crate) movers: Option<&'a Movers>,
    pub(crate) outline: Option<&'a Outline>,
    /// A bit for each of the outline's goals that is open.
    pub(crate) open_goals: u32,
    /// Whether the bricks that can be pierced let the circle through.
    pub(crate) piercing: bool,
}

impl<'a> Arena<'a> {
    pub(super) fn field(&self) -> Vec2 {
        self.bricks.layout().field
    }

    /// The first wall, brick or solid actor within `velocity × limit`, if all stood still: how far along, its normal,
    /// and what it is.
    pub(crate) fn cast(
        &self,
        from: DVec2,
        velocity: DVec2,
        radius: f64,
        limit: f64,
    ) -> Option<(f64, DVec2, Surface)> {
        let mut path = Path { from, velocity, radius, elapsed: 0.0, limit };
        let mut first = self.fixed_impact(path);
        path.limit = first.map_or(limit, |(impact, _)| impact.time);
        self.for_each_solid_in(path.bounds(), |mover| {
            if let Some(impact) = mover.motion.at(1.0).sweep(from, velocity, radius, path.limit) {
                (first, path.limit) = (Some((impact, Surface::Actor(mover.id))), impact.time);
            }
        });
        first.map(|(impact, surface)| (impact.time, impact.normal, surface))
    }

    /// Like [`Self::cast`], for a script. It also finds upright actors, and sees what has been moved in this tick.
    pub(crate) fn cast_at_all(
        &self,
        from: DVec2,
        velocity: DVec2,
        radius: f64,
        limit: f64,
    ) -> Option<(f64, DVec2, Surface)> {
        let mut first = self.fixed_impact(Path { from, velocity, radius, elapsed: 0.0, limit });
        let actors = self.actors.iter().filter(|actor| actor.kind.contact == Touch::Bounce);
        let bricks = self.bricks.bodies().map(|(brick, _)| (brick.id, self.bricks.solid(brick)));
        for (id, solid) in actors.map(|actor| (actor.id, actor.solid())).chain(bricks) {
            let limit = first.map_or(limit, |(impact, _)| impact.time);
            if let Some(impact) = solid.sweep(from, velocity, radius, limit) {
                first = Some((impact, Surface::Actor(id)));
            }
        }
        first.map(|(impact, surface)| (impact.time, impact.normal, surface))
    }

    /// The first wall or plain brick on a path.
    fn fixed_impact(
        &self,
        path @ Path { from, velocity, radius, limit, .. }: Path,
    ) -> Option<(Impact, Surface)> {
        let wall = match self.outline {
            Some(outline) => self.outline_impact(outline, path),
            None => self.wall_impact(from, velocity, radius, limit),
        };
        self.brick_impact(from, velocity, radius, wall.map_or(limit, |(impact, _)| impact.time)).or(wall)
    }

    /// The first thing of any kind on a ball's path. `passed` has the movers that it must not hit again.
    #[inline]
    pub(super) fn next_hit(&self, path: Path, passed: &[Id]) -> Option<Hit<'a>> {
        let until = |hit: Option<Hit>| Path { limit: hit.map_or(path.limit, |hit| hit.impact.time), ..path };
        let fixed = self.fixed_impact(path).map(|(impact, surface)| Hit {
            impact,
            surface,
            paddle: None,
            mover: None,
        });
        let paddle = self.paddle_impact(until(fixed));
        let first = paddle
            .map(|(impact, surface, paddle)| Hit { impact, surface, paddle: Some(paddle), mover: None })
            .or(fixed);
        let mover = self.mover_impact(until(first), passed);
        mover
            .map(|(impact, mover)| Hit {
                impact,
                surface: Surface::Actor(mover.id),
                paddle: None,
                mover: Some(mover),
            })
            .or(first)
    }

    /// Where along `step` a shot hits something, and what it hits.
    pub(in crate::sim) fn shot_impact(&self, shot: &Shot, step: DVec2) -> Option<(Impact, Surface)> {
        let (from, radius) = (shot.position.as_dvec2(), f64::from(shot.radius));
        let path = Path { from, velocity: step, radius, elapsed: 0.0, limit: 1.0 };
        let fixed = shot.hits_bricks.then(|| self.fixed_impact(path)).flatten();
        let paddle = shot.hostile.then(|| self.paddle_shot(from, step, radius)).flatten();
        let paddle = paddle.map(|(time, surface, paddle)| {
            (Impact { time, normal: paddle.normal_at(from + step * time) }, surface)
        });
        // The broad phase still has what was destroyed earlier in this tick.
        let mover = self.mover_shot(path, |mover| match mover.is_brick {
            true => shot.hits_bricks && self.bricks.get(mover.id).is_some(),
            false => {
                !shot.hostile
                    && mover.contact != Touch::Ignore
                    && self.actors.binary_search_by_key(&mover.id, |actor| actor.id).is_ok()
            }
        });
        let mover = mover.map(|(impact, id)| (impact, Surface::Actor(id)));
        [mover, paddle, fixed].into_iter().flatten().min_by(|(a, _), (b, _)| a.time.total_cmp(&b.time))
    }

    /// Whether a ball has left the field.
    #[inline(always)]
    pub(super) fn is_lost(&self, ball: &Ball) -> bool {
        match self.outline {
            None => ball.position.y - ball.radius > self.field().y,
            Some(outline) => {
                let center = ball.position.as_dvec2();
                !outline.surely_holds(center, 0.0) && outline.separation(center).0 > ball.radius.into()
            }
        }
    }

    /// An upright box inside which a ball touches no wall and is not lost.
    pub(super) fn clear_area(&self) -> Rect {
        self.outline.map_or(Rect { min: DVec2::ZERO, max: self.field().as_dvec2() }, Outline::inner_box)
    }

    fn outline_impact(&self, outline: &Outline, mut path: Path) -> Option<(Impact, Surface)> {
        let Path { from, velocity, radius, .. } = path;
        if outline.surely_holds(from, radius) && outline.surely_holds(from + velocity * path.limit, radius) {
            return None;
        }
        let mut first = None;
        for wall in outline.walls(self.open_goals) {
            if let Some(impact) = wall.sweep(from, velocity, radius, path.limit) {
                (first, path.limit) =
                    (Some((impact, Surface::Wall(Side::facing(impact.normal)))), impact.time);
            }
        }
        first
    }

    pub(super) fn is_pierced(&self, column: i32, row: i32) -> bool {
        self.piercing
            && self.bricks.at(column, row).is_some_and(|brick| self.bricks.kind_of(brick).pierceable)
    }

    fn wall_impact(
        &self,
        from: DVec2,
        velocity: DVec2,
        radius: f64,
        limit: f64,
    ) -> Option<(Impact, Surface)> {
        let far = self.field().as_dvec2() - radius;
        // `max` may keep a negative zero, depending on the build, and `total_cmp` puts that before other zeros.
        let time =
            |room: f64, speed: f64| if speed == 0.0 { f64::INFINITY } else { greater(room / speed, 0.0) };
        let across = match velocity.x < 0.0 {
            true => (time(radius - from.x, velocity.x), DVec2::X, Side::Left),
            false => (time(far.x - from.x, velocity.x), DVec2::NEG_X, Side::Right),
        };
        let along = match velocity.y < 0.0 {
            true => (time(radius - from.y, velocity.y), DVec2::Y, Side::Top),
            false if self.stats.has_floor() => (time(far.y - from.y, velocity.y), DVec2::NEG_Y, Side::Floor),
            false => (f64::INFINITY, DVec2::NEG_Y, Side::Floor),
        };
        let (time, normal, side) = if across.0 <= along.0 { across } else { along };
        (time <= limit).then_some((Impact { time, normal }, Surface::Wall(side)))
    }

    /// The first brick on a path. It is searched two cells at a time, so the cost depends only on its length.
    pub(super) fn brick_impact(
        &self,
        from: DVec2,
        velocity: DVec2,
        radius: f64,
        limit: f64,
    ) -> Option<(Impact, Surface)> {
        let stride = 2.0 * f64::from(self.bricks.layout().cell.min_element()).max(radius);
        let stride = stride / velocity.abs().max_element();
        let mut first: Option<(Impact, Surface)> = None;
        let mut start = 0.0;
        loop {
            let end = (start + stride).min(limit);
            let path =
                Rect::spanning(from + velocity * start, from + velocity * end).grown(radius + ROUNDING);
            self.bricks.for_each_near(path, |column, row| {
                self.bricks.for_each_solid(
                    column,
                    row,
                    radius,
                    #[inline(always)]
                    |solid| {
                        if let Some(impact) = solid.sweep(from, velocity, radius, limit)
                            && first.is_none_or(|(earliest, _)| impact.time < earliest.time)
                            && !self.is_pierced(column, row)
                        {
                            first = Some((impact, Surface::Brick { column, row }));
                        }
                    },
                );
            });
            if end >= limit || first.is_some_and(|(impact, _)| impact.time <= end) {
                return first;
            }
            start = end;
        }
    }
}

#[inline]
pub(super) fn step_length(ball_speed: f32, factor: f32) -> f32 {
    lesser(ball_speed * factor, MAX_SPEED) * TICK_SECONDS
}

#[inline]
pub(in crate::sim) fn wanted_radius(ball_radius: f32, factor: f32, field: Vec2) -> f32 {
    let largest = lesser(MAX_RADIUS, lesser(field.x, field.y) / 4.0);
    greater(lesser(ball_radius * factor, largest), MIN_RADIUS)
}
