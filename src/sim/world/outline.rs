//! The field's outline: changing it, which of its goals are open, and which one a ball has left by.

use glam::Vec2;

use super::World;
use crate::sim::{Ball, Outline, Stats};

impl World {
    pub(crate) fn set_outline(&mut self, outline: Option<Outline>) {
        self.scratch.bricks_added |= self.outline != outline;
        self.outline = outline;
    }

    /// A bit for each of the outline's goals that balls can leave through.
    pub(crate) fn open_goals(&self, stats: &Stats) -> u32 {
        let goals = self.outline.iter().flat_map(Outline::goals);
        goals
            .rev()
            .fold(0, |bits, goal| bits << 1 | u32::from(self.is_goal_open(goal.seat.map(usize::from), stats)))
    }

    /// Where a lost ball left the field, and through which of the outline's goals.
    pub(super) fn exit_of(&self, ball: &Ball) -> (Vec2, Option<usize>) {
        let Some(outline) = &self.outline else { return (ball.position.with_y(self.field().y), None) };
        let exit = outline.exit_point(ball.position.as_dvec2(), ball.direction.as_dvec2());
        (exit.as_vec2(), outline.nearest_goal(exit))
    }
}
