//! Building a level's bricks in the world, and following an edit to the level.

use std::rc::Rc;

use glam::{IVec2, Vec2};

use super::World;
use super::planned_groups::GroupEdit;
use crate::sim::{
    Actor, Brick, Bricks, Event, EventKind, LevelPlan, Name, Placement, PlannedBrick, ShapedKind, Subject,
};

impl World {
    /// Builds the next level. It must fit `field`.
    pub(crate) fn start_level(
        &mut self,
        plan: Rc<LevelPlan>,
        field: Vec2,
        kinds: impl Fn(&Name) -> Option<ShapedKind>,
    ) {
        self.replace_bricks(Bricks::new(plan.layout(field)));
        self.add_planned(plan.bricks.iter(), &kinds);
        self.add_planned_groups(&GroupEdit::new(&[], &plan.groups), kinds);
        self.plan = plan;
        self.level = self.level.saturating_add(1);
        self.level_handle = self.new_id();
        self.level_started = self.tick;
    }

    /// Adds an actor, and raises the event that says so.
    pub(crate) fn add_actor(&mut self, actor: Actor) {
        self.queue.push_back(actor.event(EventKind::ActorSpawned, actor.position, None));
        self.scratch.shapes_placed |= actor.collider.is_some();
        self.actors.push(actor);
    }

    /// Follows an edit to the level or to its kinds of brick. A brick that the edit left alone keeps
    /// its damage, or stays away if it was broken. If the level itself has changed, this returns the event
    /// that says so.
    pub(crate) fn revise_level(
        &mut self,
        plan: Rc<LevelPlan>,
        field: Vec2,
        kinds: impl Fn(&Name) -> Option<ShapedKind>,
    ) -> Option<Event> {
        let old_plan = std::mem::replace(&mut self.plan, plan.clone());
        let (after, shift) = (plan.by_cell(IVec2::ZERO), old_plan.shift_to(&plan));
        let before = old_plan.by_cell(shift);
        let redrawn = |cell| before.get(&cell).map(|old| &old.kind) != after.get(&cell).map(|new| &new.kind);

        let mut bricks = Bricks::new(plan.layout(field));
        let mut register = |id| kinds(id).map(|(kind, shape)| bricks.register(&kind, &shape));
        let revised: Vec<_> = self.bricks.kinds().iter().map(|old| register(&old.id)).collect();
        let groups = GroupEdit::new(&old_plan.groups, &plan.groups);
        groups.carry_groups(&self.bricks, &mut bricks);
        for old in self.bricks.all() {
            let Some(kind) = revised[old.kind as usize] else { continue };
            let (mut brick, mut placement) = (Brick { kind, ..*old }, self.bricks.placement(old));
            if old.has_cell() {
                let cell = (old.column + shift.x, old.row + shift.y);
                if redrawn(cell) {
                    continue;
                }
                (brick.column, brick.row) = cell;
                if let (Some(was), Some(is)) = (before.get(&cell), after.get(&cell))
                    && was.color != is.color
                {
                    brick.color = is.color;
                }
            }
            if groups.carry_brick(&mut brick, &mut placement).is_none() {
                continue;
            }
            // An edit never breaks a brick, so one that it has weakened keeps at least one hit.
            brick.damage = bricks.hits_of(&brick).map_or(old.damage, |hits| old.damage.min(hits - 1));
            // A brick is dropped if its cell has left the field, or its group has gone.
            _ = bricks.place(brick, placement, self.bricks.body(old).map(|body| body.sweep));
        }
        bricks.sort_bodies(|id| self.bricks.body_index(id));
        self.replace_bricks(bricks);
        self.add_planned(plan.bricks.iter().filter(|new| redrawn((new.column, new.row))), &kinds);
        self.add_planned_groups(&groups, kinds);
        (plan != old_plan).then(|| Event::new(EventKind::LevelEdited, Vec2::ZERO, Subject::Shift(shift)))
    }

    fn add_planned<'a>(
        &mut self,
        planned: impl Iterator<Item = &'a PlannedBrick>,
        kinds: impl Fn(&Name) -> Option<ShapedKind>,
    ) {
        for &PlannedBrick { column, row, ref kind, color } in planned {
            if let Some(kind) = kinds(kind) {
                let brick = Brick { column, row, color, ..self.new_brick(&kind) };
                _ = self.place_brick(brick, Placement::default());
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
