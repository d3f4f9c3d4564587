//! What a moving circle runs into first, and where there is room for one.

use glam::{DVec2, Vec2};

use crate::sim::geometry::{Impact, greater, lesser};
use crate::sim::{
    Actor, Ball, Bricks, Id, Paddle, Paddles, Rect, Shot, Side, Stats, TICK_SECONDS, Touch, direction_of,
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
    /// The ball's seat and paddle, which a hit on a paddle has just changed.
    pub(crate) seat: u8,
    pub(crate) paddle: u8,
}

impl Contact {
    #[inline(always)]
    pub(super) fn new(ball: &Ball, at: DVec2, surface: Surface) -> Self {
        Self { ball: ball.id, at: at.as_vec2(), surface, seat: ball.seat, paddle: ball.paddle }
    }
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
    /// Whether the bricks that can be pierced let the circle through.
    pub(crate) piercing: bool,
}

impl<'a> Arena<'a> {
    pub(super) fn field(&self) -> Vec2 {
        self.bricks.layout().field
    }

    /// The first wall or brick within `velocity × limit`: how far along, its normal, and what it is.
    pub(crate) fn cast(
        &self,
        from: DVec2,
        velocity: DVec2,
        radius: f64,
        limit: f64,
    ) -> Option<(f64, DVec2, Surface)> {
        let wall = self.wall_impact(from, velocity, radius, limit);
        let limit = wall.map_or(limit, |(impact, _)| impact.time);
        let (impact, surface) = self.brick_impact(from, velocity, radius, limit).or(wall)?;
        Some((impact.time, impact.normal, surface))
    }

    /// The first thing of any kind that a ball hits in the rest of the tick. `elapsed` is the share that has passed.
    /// If it is a paddle, the second result says which.
    #[inline]
    pub(super) fn next_impact(
        &self,
        from: DVec2,
        velocity: DVec2,
        radius: f64,
        elapsed: f64,
        already_hit: &[Id],
    ) -> (Option<(Impact, Surface)>, Option<&'a Paddle>) {
        let limit = |found: Option<(Impact, Surface)>| found.map_or(1.0 - elapsed, |(impact, _)| impact.time);
        let fixed = self
            .cast(from, velocity, radius, 1.0 - elapsed)
            .map(|(time, normal, surface)| (Impact { time, normal }, surface));
        let paddle = self.paddle_impact(from, velocity, radius, elapsed, limit(fixed));
        let mut first = paddle.map(|(impact, surface, _)| (impact, surface)).or(fixed);
        for actor in self
            .actors
            .iter()
            .filter(|actor| actor.kind.contact != Touch::Ignore && !already_hit.contains(&actor.id))
        {
            // Sweep in the actor's frame of reference, where it stands still. A ball that is already inside it flies
            // out.
            let (rect, travel) = (actor.start(), actor.travel.as_dvec2());
            let from = from - travel * elapsed;
            if rect.distance(from) >= radius - ROUNDING
                && let Some(impact) = rect.sweep(from, velocity - travel, radius, limit(first))
            {
                first = Some((impact, Surface::Actor(actor.id)));
            }
        }
        let is_paddle = matches!(first, Some((_, Surface::Paddle { .. })));
        (first, paddle.filter(|_| is_paddle).map(|(.., paddle)| paddle))
    }

    /// How far along `step` a shot hits something, and what it hits.
    pub(in crate::sim) fn shot_impact(&self, shot: &Shot, step: DVec2) -> Option<(f64, Surface)> {
        let (from, radius) = (shot.position.as_dvec2(), f64::from(shot.radius));
        let reach = |rect: Rect, travel: DVec2| match rect.distance(from) <= radius {
            true => Some(0.0),
            false => rect.sweep(from, step - travel, radius, 1.0).map(|impact| impact.time),
        };
        let fixed = shot.hits_bricks.then(|| self.cast(from, step, radius, 1.0)).flatten();
        let fixed = fixed.map(|(time, _, surface)| (time, surface));
        let paddle = shot.hostile.then(|| self.paddle_shot(from, step, radius)).flatten();
        let paddle = paddle.map(|(time, surface, _)| (time, surface));
        let actors = self.actors.iter().filter(|actor| !shot.hostile && actor.kind.contact != Touch::Ignore);
        let actors = actors.filter_map(|actor| {
            Some((reach(actor.start(), actor.travel.as_dvec2())?, Surface::Actor(actor.id)))
        });
        actors.chain(paddle).chain(fixed).min_by(|(a, _), (b, _)| a.total_cmp(b))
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
        let time = |room: f64, speed: f64| if speed == 0.0 { f64::INFINITY } else { (room / speed).max(0.0) };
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
    fn brick_impact(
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

    /// Whether a ball here is clear of the walls and bricks.
    pub(super) fn has_room(&self, center: Vec2, radius: f32) -> bool {
        let (center, radius) = (center.as_dvec2(), f64::from(radius));
        let (field, reach) = (self.field().as_dvec2(), radius - ROUNDING);
        let mut room = center.min_element() >= reach
            && center.x + reach <= field.x
            && (center.y + reach <= field.y || !self.stats.has_floor());
        if room {
            self.bricks.for_each_near(Rect::around(center, DVec2::splat(radius)), |column, row| {
                self.bricks
                    .for_each_solid(column, row, radius, |solid| room &= solid.distance(center) >= reach);
            });
        }
        room
    }

    /// A free place near `center`, found in widening rings. The search starts straight down, which
    /// is where the player expects a displaced ball to come out.
    pub(in crate::sim) fn nearest_room(&self, center: Vec2, radius: f32) -> Vec2 {
        if self.has_room(center, radius) {
            return center;
        }
        let field = self.field();
        let inside = |point: Vec2| point.min(field - radius).max(Vec2::splat(radius));
        let rings = std::iter::successors(Some(0.0), |ring| Some(ring * 1.1 + 0.5));
        rings
            .take_while(|&ring| ring <= 1.2 * field.max_element())
            .flat_map(|ring| (0..16).map(move |n| direction_of(180.0 + 22.5 * f64::from(n)) * ring))
            .map(|offset| inside(inside(center) + offset))
            .find(|&point| self.has_room(point, radius))
            .unwrap_or(inside(center))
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
