//! The field's outline: changing it, which of its goals are open, and what has left by them.

use glam::Vec2;

use super::World;
use crate::sim::{Ball, Outline, Rect, Shot, Stats};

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

    /// Whether a shot has gone for good. One that is on its way in from outside has not.
    pub(super) fn has_left(&self, shot: &Shot) -> bool {
        const FAR_OUTSIDE: f64 = 200.0;
        let position = shot.position.as_dvec2();
        let is_leaving = |outline: &Outline| {
            let (distance, outwards) = outline.separation(position);
            distance > shot.radius.into() && outwards.dot(shot.velocity.as_dvec2()) > 0.0
        };
        Rect::spanning(Default::default(), self.field().as_dvec2()).grown(FAR_OUTSIDE).distance(position)
            != 0.0
            || self.outline.as_ref().is_some_and(is_leaving)
    }

    /// Where a lost ball left the field, and through which of the outline's goals.
    pub(super) fn exit_of(&self, ball: &Ball, open_goals: u32) -> (Vec2, Option<usize>) {
        let Some(outline) = &self.outline else { return (ball.position.with_y(self.field().y), None) };
        let (center, direction) = (ball.position.as_dvec2(), ball.direction.as_dvec2());
        let exit = outline.exit_point(center, direction, ball.radius.into(), open_goals);
        (exit.as_vec2(), outline.nearest_goal(exit, open_goals))
    }
}
