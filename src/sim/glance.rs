//! The usual collision: all that a ball can reach in this tick is one box, be that a wall or a block of bricks.
//! Nothing can be hit twice off a box, so one sweep settles it.

use glam::{DVec2, IVec2};

use super::arena::{ROUNDING, step_length};
use super::occupancy::Filling;
use super::trajectory::Conditions;
use super::{Arena, Ball, Contact, Rect, Side, Surface};

/// How far a wall's box reaches out of the field.
const FAR: f64 = 1e5;

impl Arena<'_> {
    /// Moves a free ball through one tick, as [`Self::fly`] would. False, with nothing done, if it is not that simple.
    #[inline(always)]
    pub(super) fn glance(
        &self,
        ball: &mut Ball,
        conditions: &Conditions,
        report: &mut impl FnMut(Contact),
    ) -> bool {
        let step = step_length(self.stats.ball_speed, ball.speed);
        let (length, radius, from) = (f64::from(step), f64::from(ball.radius), ball.position.as_dvec2());
        let reach = Rect::around(from, DVec2::splat(length + radius + ROUNDING));
        if ball.touching.is_some()
            || ball.pierces(self.stats)
            || conditions.movers.iter().any(|mover| mover.overlaps(reach))
        {
            return false;
        }
        let (layout, field) = (self.bricks.layout(), self.field().as_dvec2());
        let walls = [
            reach.min.x < 0.0,
            reach.max.x > field.x,
            reach.min.y < 0.0,
            reach.max.y > field.y && self.stats.has_floor(),
        ];
        let walls = walls.into_iter().rev().fold(0u32, |bits, near| bits << 1 | u32::from(near));
        let (solid, wall, cells) = match (self.bricks.filling(reach), walls.count_ones()) {
            (Filling::Nothing, 0) => {
                ball.position += ball.direction * step;
                return true;
            }
            (Filling::Nothing, 1) => {
                let (side, min, max) = [
                    (Side::Left, [-FAR, -FAR], [0.0, FAR]),
                    (Side::Right, [field.x, -FAR], [FAR, FAR]),
                    (Side::Top, [-FAR, -FAR], [FAR, 0.0]),
                    (Side::Floor, [-FAR, field.y], [FAR, FAR]),
                ][walls.trailing_zeros() as usize];
                (Rect { min: min.into(), max: max.into() }, Some(side), (IVec2::ZERO, IVec2::ZERO))
            }
            // Only seams that are filled in make one box of many bricks.
            (Filling::Block(first, last), 0) if first == last || f64::from(layout.gap) <= radius => (
                Rect { min: layout.rect(first.x, first.y).min, max: layout.rect(last.x, last.y).max },
                None,
                (first, last),
            ),
            _ => return false,
        };
        // A ball that a script has put past a wall has no normal to leave by.
        if wall.is_some() && solid.overlaps(Rect { min: from, max: from }) {
            return false;
        }
        let (direction, velocity) = (ball.direction.as_dvec2(), ball.direction.as_dvec2() * length);
        let Some(impact) = solid.sweep(from, velocity, radius, 1.0) else {
            ball.position += ball.direction * step;
            return true;
        };
        let center = from + velocity * impact.time;
        let at = center - impact.normal * radius;
        let cell = self.bricks.cell_under(at).max(cells.0).min(cells.1);
        let surface = wall.map_or(Surface::Brick { column: cell.x, row: cell.y }, Surface::Wall);
        let direction = self.rebound(direction, impact.normal, surface, [conditions.noise, ball.id, 1]);
        report(Contact { ball: ball.id, at: at.as_vec2(), surface });
        ball.position = (center + direction * length * (1.0 - impact.time)).as_vec2();
        ball.direction = direction.normalize().as_vec2();
        true
    }

    /// All that the paddle covers in this tick, and all that the actors do.
    pub(super) fn movers(&self) -> [Rect; 2] {
        let moved = DVec2::new(self.paddle_travel, 0.0);
        let paddle = self.paddle.union(Rect { min: self.paddle.min + moved, max: self.paddle.max + moved });
        let swept = self.actors.iter().map(|actor| actor.start().union(actor.rect()));
        [paddle, swept.reduce(Rect::union).unwrap_or(paddle)]
    }
}
