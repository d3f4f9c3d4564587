//! Building a level's bricks in the world, and following an edit to the level.

use std::rc::Rc;

use glam::{IVec2, Vec2};

use super::World;
use crate::sim::{Brick, BrickKind, Bricks, Event, EventKind, LevelPlan, Name, PlannedBrick, Subject};

impl World {
    /// Builds the next level. It must fit `field`.
    pub(crate) fn start_level(
        &mut self,
        plan: Rc<LevelPlan>,
        field: Vec2,
        kinds: impl Fn(&Name) -> Option<BrickKind>,
    ) {
        self.replace_bricks(Bricks::new(plan.layout(field)));
        self.add_planned(plan.bricks.iter(), kinds);
        self.plan = plan;
        self.level = self.level.saturating_add(1);
        self.level_handle = self.new_id();
        self.level_started = self.tick;
    }

    /// Follows an edit to the level or to its kinds of brick. A cell that the edit left alone keeps
    /// its damage, or stays empty if its brick was broken. If the level itself has changed, this returns the event
    /// that says so.
    pub(crate) fn revise_level(
        &mut self,
        plan: Rc<LevelPlan>,
        field: Vec2,
        kinds: impl Fn(&Name) -> Option<BrickKind>,
    ) -> Option<Event> {
        let old_plan = std::mem::replace(&mut self.plan, plan.clone());
        let (after, shift) = (plan.by_cell(IVec2::ZERO), old_plan.shift_to(&plan));
        let before = old_plan.by_cell(shift);
        let redrawn = |cell| before.get(&cell).map(|old| &old.kind) != after.get(&cell).map(|new| &new.kind);

        let mut bricks = Bricks::new(plan.layout(field));
        let revised: Vec<_> =
            self.bricks.kinds().iter().map(|old| kinds(&old.id).map(|new| bricks.register(&new))).collect();
        for old in self.bricks.all() {
            let cell @ (column, row) = (old.column + shift.x, old.row + shift.y);
            let Some(kind) = revised[old.kind as usize].filter(|_| !redrawn(cell)) else { continue };
            let color = match (before.get(&cell), after.get(&cell)) {
                (Some(was), Some(is)) if was.color != is.color => is.color,
                _ => old.color,
            };
            // An edit never breaks a brick, so one that it has weakened keeps at least one hit.
            let damage =
                bricks.kinds()[kind as usize].hits.map_or(old.damage, |hits| old.damage.min(hits - 1));
            bricks.insert(Brick { id: old.id, column, row, kind, color, damage });
        }
        self.replace_bricks(bricks);
        self.add_planned(plan.bricks.iter().filter(|new| redrawn((new.column, new.row))), kinds);
        (plan != old_plan).then(|| Event::new(EventKind::LevelEdited, Vec2::ZERO, Subject::Shift(shift)))
    }

    fn add_planned<'a>(
        &mut self,
        planned: impl Iterator<Item = &'a PlannedBrick>,
        kinds: impl Fn(&Name) -> Option<BrickKind>,
    ) {
        for brick in planned {
            if let Some(kind) = kinds(&brick.kind) {
                self.add_brick(&kind, brick.column, brick.row, brick.color);
            }
        }
    }

    /// Takes away everything that moves.
    pub(crate) fn remove_moving_things(&mut self) {
        self.balls.clear();
        self.capsules.clear();
        self.actors.clear();
        self.shots.clear();
    }
}
