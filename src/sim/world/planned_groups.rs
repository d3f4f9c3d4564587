//! Builds a level's groups in the world, and follows an edit to them.

use super::World;
use crate::sim::groups::match_groups;
use crate::sim::{
    Brick, BrickShape, Bricks, Group, GroupBrick, Id, MAX_GROUPS, Name, Placement, PlannedGroup, ShapedKind,
};

/// Which of a level's groups and their bricks are still there after an edit. A new level is an edit of an empty one.
pub(super) struct GroupEdit<'a> {
    before: &'a [PlannedGroup],
    after: &'a [PlannedGroup],
    /// For each group in `before`, its position in `after`, and the position there of each of its bricks.
    matches: Vec<Option<(u32, Vec<Option<u32>>)>>,
}

impl<'a> GroupEdit<'a> {
    pub fn new(before: &'a [PlannedGroup], after: &'a [PlannedGroup]) -> Self {
        let groups = before.iter().zip(match_groups(before, after));
        let matches = groups.map(|(old, new)| new.map(|new| (new, old.match_bricks(&after[new as usize]))));
        Self { before, after, matches: matches.collect() }
    }

    /// Copies the groups that are still there, as the edit has changed them.
    pub fn carry_groups(&self, from: &Bricks, to: &mut Bricks) {
        for mut group in from.groups().iter().cloned() {
            if let Some(old) = group.planned {
                let Some(&Some((new, _))) = self.matches.get(old as usize) else { continue };
                let (was, is) = (&self.before[old as usize], &self.after[new as usize]);
                group.follow_edit(&was.motion, &is.motion);
                follow(&mut group.name, &was.name, &is.name);
                group.planned = Some(new);
            }
            if group.parent.is_none_or(|parent| to.group(parent).is_some()) {
                to.add_group(group);
            }
        }
    }

    /// Changes a brick as the edit has. `None` if the edit has taken it away.
    pub fn carry_brick(&self, brick: &mut Brick, placement: &mut Placement) -> Option<()> {
        let Some((old_group, old)) = placement.planned else { return Some(()) };
        let (new_group, bricks) = self.matches.get(old_group as usize)?.as_ref()?;
        let new = (*bricks.get(old as usize)?)?;
        let was = &self.before[old_group as usize].bricks[old as usize];
        let is = &self.after[*new_group as usize].bricks[new as usize];
        placement.planned = Some((*new_group, new));
        follow(&mut brick.color, &was.color, &is.color);
        follow(&mut brick.hits, &was.hits, &is.hits);
        follow(&mut placement.angle, &was.pose.angle, &is.pose.angle);
        follow(&mut placement.size, &was.size, &is.size);
        follow(&mut placement.shape.collider, &was.collider, &is.collider);
        follow(&mut placement.shape.bounce, &was.bounce, &is.bounce);
        Some(())
    }

    /// For each group in `after` that was there before, whether each of its bricks was.
    fn kept(&self) -> Vec<Option<Vec<bool>>> {
        let mut kept = vec![None; self.after.len()];
        for (group, bricks) in self.matches.iter().flatten() {
            let mut were_there = vec![false; self.after[*group as usize].bricks.len()];
            bricks.iter().flatten().for_each(|&brick| were_there[brick as usize] = true);
            kept[*group as usize] = Some(were_there);
        }
        kept
    }
}

/// A value that the edit left alone stays as play has made it.
fn follow<T: Clone + PartialEq>(live: &mut T, was: &T, is: &T) {
    if was != is {
        live.clone_from(is);
    }
}

impl World {
    /// Adds the groups and the bricks that the edit has added.
    pub(super) fn add_planned_groups(
        &mut self,
        edit: &GroupEdit,
        kinds: impl Fn(&Name) -> Option<ShapedKind>,
    ) {
        // A group has no handle if a script has removed it or its parent.
        let mut handles: Vec<Option<Id>> = Vec::new();
        for ((position, planned), kept) in (0..).zip(edit.after).zip(edit.kept()) {
            let handle = match (&kept, planned.parent.map(|parent| handles[parent as usize])) {
                (Some(_), _) => self
                    .bricks
                    .groups()
                    .iter()
                    .find(|group| group.planned == Some(position))
                    .map(|group| group.id),
                (None, Some(None)) => None,
                (None, parent) => self.add_planned_group(planned, position, parent.flatten()),
            };
            handles.push(handle);
            for (index, brick) in (0..).zip(&planned.bricks) {
                let is_new = handle.is_some() && kept.as_ref().is_none_or(|kept| !kept[index as usize]);
                if let Some(kind) = is_new.then(|| kinds(&brick.kind)).flatten() {
                    self.add_group_brick(&kind, brick, handle, Some((position, index)));
                }
            }
        }
    }

    fn add_planned_group(&mut self, planned: &PlannedGroup, position: u32, parent: Option<Id>) -> Option<Id> {
        let id = (self.bricks.groups().len() < MAX_GROUPS).then(|| self.new_id())?;
        let group = Group::new(id, planned.name.clone(), parent, planned.motion.clone());
        self.bricks.add_group(Group { planned: Some(position), ..group });
        Some(id)
    }

    /// Adds a brick as a level writes it. `None` if there are too many.
    pub(crate) fn add_group_brick(
        &mut self,
        kind: &ShapedKind,
        written: &GroupBrick,
        group: Option<Id>,
        planned: Option<(u32, u32)>,
    ) -> Option<Id> {
        let brick = Brick { color: written.color, hits: written.hits, ..self.new_brick(kind) };
        self.place_brick(brick, written.placement(group, planned)).ok()
    }

    /// Where in the plan the level has a brick in this place. A new brick there takes over its part in any edit, as a
    /// brick that is put back in its cell does.
    pub(crate) fn planned_place(&self, placement: &Placement) -> Option<(u32, u32)> {
        let group = self.bricks.group(placement.group?)?.planned?;
        let drawn = &self.plan.groups.get(group as usize)?.bricks;
        Some((group, drawn.iter().position(|brick| Some(brick.pose.position) == placement.at)? as u32))
    }
}

impl GroupBrick {
    pub(crate) fn placement(&self, group: Option<Id>, planned: Option<(u32, u32)>) -> Placement {
        let shape = BrickShape { collider: self.collider.clone(), bounce: self.bounce };
        Placement {
            at: Some(self.pose.position),
            group,
            angle: self.pose.angle,
            size: self.size,
            shape,
            planned,
        }
    }
}
