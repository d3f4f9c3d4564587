//! Moves the groups, and the bricks that they carry.

use super::Bricks;
use super::body::Sweep;
use crate::sim::Id;
use crate::sim::groups::{Frame, Group, Pose};

impl Bricks {
    /// The groups, oldest first. So a parent comes before the groups inside it.
    pub(crate) fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// How many groups a group is inside, counting itself.
    pub(crate) fn depth_of(&self, group: Option<Id>) -> usize {
        let find = |id: Option<Id>| self.group(id?);
        std::iter::successors(find(group), |group| find(group.parent)).count()
    }

    /// Adds a group, which must be newer than all the others.
    pub(crate) fn add_group(&mut self, mut group: Group) {
        group.frame = Frame::new(self.frame_of(group.parent).outer(group.local_pose()));
        self.groups.push(group);
    }

    /// A group's handle and those of all the groups inside it, in order.
    pub(crate) fn family_of(&self, id: Id) -> Vec<Id> {
        let mut family = Vec::new();
        for group in &self.groups {
            if group.id == id || group.parent.is_some_and(|parent| family.binary_search(&parent).is_ok()) {
                family.push(group.id);
            }
        }
        family
    }

    /// Removes a group with all that is inside it.
    pub(crate) fn remove_group(&mut self, id: Id) {
        let family = self.family_of(id);
        let is_inside = |group: Id| family.binary_search(&group).is_ok();
        let members = self.bodies().filter(|(_, body)| body.placement.group.is_some_and(is_inside));
        for brick in members.map(|(brick, _)| brick.id).collect::<Vec<_>>() {
            self.remove(brick);
        }
        self.groups.retain(|group| !is_inside(group.id));
    }

    /// Overwrites the group with this id. Returns how many groups and bricks that moved, and whether any went too far for the
    /// next tick to sweep it.
    pub(in crate::sim) fn replace_group(&mut self, group: Group) -> (usize, bool) {
        let Ok(index) = self.groups.binary_search_by_key(&group.id, |group| group.id) else {
            return (0, false);
        };
        self.groups.iter_mut().for_each(|other| other.moved = false);
        self.groups[index] = group;
        let (mut count, mut jumped) = (0, false);
        for later in index..self.groups.len() {
            let parent = self.groups[later].parent.and_then(|parent| self.group(parent));
            if later == index || parent.is_some_and(|parent| parent.moved) {
                count += usize::from(self.update_frame(later));
            }
        }
        for index in 0..self.bodies.len() {
            if let Some(pose) = self.carried_pose(index) {
                self.set_pose(index, pose);
                let body = &mut self.bodies[index];
                if !body.sweep.reaches(pose) {
                    body.set_sweep(Sweep::at_rest(pose));
                    jumped = true;
                }
                count += 1;
            }
        }
        self.is_settled &= count == 0;
        (count, jumped)
    }

    /// Moves the groups through one tick, and works out how each brick moves in it.
    pub(in crate::sim) fn advance(&mut self) {
        let mut any_moved = false;
        for index in 0..self.groups.len() {
            let parent = self.groups[index].parent.and_then(|parent| self.group(parent));
            let is_carried = parent.is_some_and(|parent| parent.moved);
            let group = &mut self.groups[index];
            group.moved = false;
            if group.advance() || is_carried {
                any_moved |= self.update_frame(index);
            }
        }
        if self.is_settled && !any_moved {
            return;
        }
        self.is_settled = true;
        for index in 0..self.bodies.len() {
            let carried = self.carried_pose(index);
            let body = &mut self.bodies[index];
            let sweep = Sweep { from: body.sweep.to, to: carried.unwrap_or(body.pose) };
            if sweep != body.sweep {
                body.set_sweep(sweep);
                self.is_settled = false;
            }
            if let Some(pose) = carried {
                self.set_pose(index, pose);
            }
        }
    }

    /// Works out where a group is, and returns whether that has changed.
    fn update_frame(&mut self, index: usize) -> bool {
        let pose = self.frame_of(self.groups[index].parent).outer(self.groups[index].local_pose());
        let group = &mut self.groups[index];
        group.moved = pose != group.frame.pose;
        group.frame = Frame::new(pose);
        group.moved
    }

    /// Where a body now belongs, if its group has just moved.
    fn carried_pose(&self, index: usize) -> Option<Pose> {
        let placement = &self.bodies[index].placement;
        let group = self.group(placement.group?).filter(|group| group.moved)?;
        Some(group.frame.outer(Pose { position: placement.at?, angle: placement.angle }))
    }

    fn set_pose(&mut self, index: usize, pose: Pose) {
        let body = &mut self.bodies[index];
        body.set_pose(pose);
        self.bricks[body.position as usize].follow(&self.layout, pose.position);
    }
}
