//! The quick sweep for the usual case, in which a ball can reach only one box in this tick: a wall or a block of
//! bricks. A ball cannot hit the same box twice in a tick, so one sweep is enough.

use glam::{DVec2, IVec2};

use super::arena::{ROUNDING, step_length};
use super::path::Path;
use super::sweep::Conditions;
use crate::sim::occupancy::CellContents;
use crate::sim::{Arena, Ball, Contact, Rect, Side, Surface};

/// How far a wall's box reaches out of the field.
const FAR: f64 = 1e5;

impl Arena<'_> {
    /// Moves a free ball through one tick, as [`Self::sweep`] would. Returns false and does nothing if the ball can
    /// reach more than one box.
    #[inline(always)]
    pub(super) fn sweep_single_box(
        &self,
        ball: &mut Ball,
        conditions: &Conditions,
        report: &mut impl FnMut(Contact),
    ) -> bool {
        let step = step_length(self.stats.ball_speed, ball.speed);
        let (length, radius, from) = (f64::from(step), f64::from(ball.radius), ball.position.as_dvec2());
        let reach = Rect::around(from, DVec2::splat(length + radius + ROUNDING));
        let [paddles, movers] = conditions.moving_areas;
        let is_among_movers = movers.overlaps(reach);
        let may_hit_a_mover = || {
            let path =
                Path { from, velocity: ball.direction.as_dvec2() * length, radius, elapsed: 0.0, limit: 1.0 };
            self.tick_movers().any_in(path.bounds(), |_| true)
        };
        if ball.touching.is_some()
            || ball.pierces(self.stats)
            || paddles.overlaps(reach)
            || (self.outline.is_some() && conditions.clear_area.union(reach) != conditions.clear_area)
            || (is_among_movers && may_hit_a_mover())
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
        let (solid, wall, cells) = match (self.bricks.contents(reach), walls.count_ones()) {
            (CellContents::Nothing, 0) => {
                ball.position += ball.direction * step;
                return true;
            }
            // After a bounce it could reach a mover.
            _ if is_among_movers => return false,
            (CellContents::Nothing, 1) => {
                let (side, min, max) = [
                    (Side::Left, [-FAR, -FAR], [0.0, FAR]),
                    (Side::Right, [field.x, -FAR], [FAR, FAR]),
                    (Side::Top, [-FAR, -FAR], [FAR, 0.0]),
                    (Side::Floor, [-FAR, field.y], [FAR, FAR]),
                ][walls.trailing_zeros() as usize];
                (Rect { min: min.into(), max: max.into() }, Some(side), (IVec2::ZERO, IVec2::ZERO))
            }
            // Several bricks count as one box only if the seams between them are narrow enough to be filled in.
            (CellContents::Block(first, last), 0) if first == last || f64::from(layout.gap) <= radius => (
                Rect { min: layout.rect(first.x, first.y).min, max: layout.rect(last.x, last.y).max },
                None,
                (first, last),
            ),
            _ => return false,
        };
        // A ball that a script has put beyond a wall has no normal to bounce along.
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
        let direction = self.rebound(direction, impact.normal, surface, [conditions.tick_seed, ball.id, 1]);
        report(Contact::new(ball, center, impact.normal, surface));
        ball.position = (center + direction * length * (1.0 - impact.time)).as_vec2();
        ball.direction = direction.normalize().as_vec2();
        true
    }

    /// The area that the paddles pass through in this tick, and one that bounds all that the movers pass through.
    pub(super) fn moving_areas(&self) -> [Rect; 2] {
        let paddle = self.paddles.area();
        [paddle, self.tick_movers().area().unwrap_or(paddle)]
    }
}
