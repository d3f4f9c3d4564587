//! A level's groups at one moment of its clock, with what is selected.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{DVec2, Vec2};

use super::rounding::{tidy_angle, tidy_point};
use crate::pack::{BrickEntry, BrickId, BrickNames, GroupEntry, GroupId, GroupTree};
use crate::rules::{Rules, pack_of};
use crate::sim::{Collider, Frame, Name, Pose, Rect, Solid};

/// Why a change was not made, as a sentence for the designer.
#[derive(Clone, Debug)]
pub struct Refusal(pub String);

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Item {
    Group(GroupId),
    Brick(BrickId),
}

/// One brick where it lies in the field. A ring has one for each copy.
pub struct PlacedBrick {
    pub id: BrickId,
    pub copy: u32,
    pub solid: Solid,
    pub bounds: Rect,
}

#[derive(Clone)]
pub struct Arrangement {
    pub tree: GroupTree,
    /// Each selected item. For a ring, the number is that of the copy by which it is held.
    pub selection: BTreeMap<Item, u32>,
    pub tick: u64,
    pub field: DVec2,
    /// The size of a brick that has none of its own.
    pub default_size: Vec2,
    pub level: Name,
    pub rules: Rc<Rules>,
}

impl Arrangement {
    /// The full id of the brick that the level means by a name.
    pub fn resolve(&self, name: &str) -> Option<Name> {
        self.rules.bricks_for(pack_of(&self.level)).by_name(name).ok()
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        let groups = self.tree.groups.keys().copied().map(Item::Group);
        groups.chain(self.tree.bricks.keys().copied().map(Item::Brick))
    }

    /// Each group, followed by its bricks.
    pub fn in_written_order(&self) -> Vec<Item> {
        let with_bricks = |id| [Item::Group(id)].into_iter().chain(self.tree.bricks_of(id).map(Item::Brick));
        self.tree.plan().1.into_iter().flat_map(with_bricks).collect()
    }

    pub fn has(&self, item: Item) -> bool {
        match item {
            Item::Group(id) => self.tree.groups.contains_key(&id),
            Item::Brick(id) => self.tree.bricks.contains_key(&id),
        }
    }

    pub fn group_mut(&mut self, id: GroupId) -> &mut GroupEntry {
        self.tree.groups.get_mut(&id).expect("a group of this arrangement")
    }

    pub fn brick_mut(&mut self, id: BrickId) -> &mut BrickEntry {
        self.tree.bricks.get_mut(&id).expect("a brick of this arrangement")
    }

    pub fn parent(&self, item: Item) -> Option<GroupId> {
        match item {
            Item::Group(id) => self.tree.groups.get(&id)?.parent,
            Item::Brick(id) => Some(self.tree.bricks.get(&id)?.group),
        }
    }

    /// A group and those that it is inside, innermost first.
    pub fn lineage(&self, group: Option<GroupId>) -> impl Iterator<Item = GroupId> {
        std::iter::successors(group, |&group| self.parent(Item::Group(group)))
    }

    /// Whether `item` is `outer`, or is inside it.
    pub fn is_within(&self, item: Item, outer: Item) -> bool {
        item == outer || self.lineage(self.parent(item)).any(|group| Item::Group(group) == outer)
    }

    /// The groups and then the bricks that are directly inside a group.
    pub fn contents(&self, group: GroupId) -> Vec<Item> {
        let groups = self.tree.children(Some(group)).map(Item::Group);
        groups.chain(self.tree.bricks_of(group).map(Item::Brick)).collect()
    }

    pub fn is_still(&self, group: Option<GroupId>) -> bool {
        self.lineage(group)
            .map(|id| &self.tree.groups[&id])
            .all(|group| group.spin == 0.0 && group.path.is_none())
    }

    /// Whether a group only holds bricks by the field's own coordinates. The tools take those as ungrouped.
    pub fn is_plain(&self, group: GroupId) -> bool {
        self.tree.groups[&group] == GroupEntry::default()
    }

    /// Where a group is in the field. With none, this is the field's own frame.
    pub fn frame(&self, group: Option<GroupId>) -> Frame {
        self.frame_at(group, self.tick)
    }

    pub fn frame_at(&self, group: Option<GroupId>, tick: u64) -> Frame {
        let Some(group) = group.map(|id| &self.tree.groups[&id]) else { return Frame::default() };
        Frame::new(self.frame_at(group.parent, tick).outer(group.poses()(tick)))
    }

    /// The frame in which a brick's own `at` and `angle` give one copy of its ring.
    pub fn copy_frame(&self, id: BrickId, copy: u32) -> Frame {
        let brick = &self.tree.bricks[&id];
        turned_for_copy(&self.frame(Some(brick.group)), brick, copy)
    }

    pub fn brick_pose(&self, id: BrickId, copy: u32) -> Pose {
        self.copy_frame(id, copy).outer(self.tree.bricks[&id].pose())
    }

    /// Puts one copy of a brick at a pose in the field. The other copies of its ring follow.
    pub fn set_brick_pose(&mut self, id: BrickId, copy: u32, pose: Pose) {
        let local = self.copy_frame(id, copy).inner(pose);
        let brick = self.brick_mut(id);
        brick.at = tidy_point(brick.at, local.position);
        brick.angle = tidy_angle(brick.angle, local.angle);
    }

    /// The frame of a group's path: it is at the group's `at`, and turned as its parent is.
    pub fn path_frame(&self, id: GroupId) -> Frame {
        let group = &self.tree.groups[&id];
        Frame::new(self.frame(group.parent).outer(Pose { position: group.at, angle: 0.0 }))
    }

    /// Puts a group's `at` at a point of the field.
    pub fn set_anchor(&mut self, id: GroupId, position: DVec2) {
        let local = self.frame(self.tree.groups[&id].parent).inner(Pose { position, angle: 0.0 });
        let group = self.group_mut(id);
        group.at = tidy_point(group.at, local.position);
    }

    /// A brick's own collider, or else its kind's.
    pub fn collider(&self, brick: &BrickEntry) -> Collider {
        let of_kind = || self.rules.brick(&brick.kind)?.shape().collider;
        brick.collider.clone().or_else(of_kind).unwrap_or(Collider::Box { corner: 0.0 })
    }

    pub fn size(&self, brick: &BrickEntry) -> Vec2 {
        brick.size.unwrap_or(self.default_size)
    }

    /// A brick's shape at the origin, unturned.
    pub fn outline(&self, brick: &BrickEntry) -> Solid {
        Solid::new(&self.collider(brick), self.size(brick), Vec2::ZERO, 0.0)
    }

    /// Every brick in the field, in the order that they are written.
    pub fn placed(&self) -> Vec<PlacedBrick> {
        self.placed_where(|_| true)
    }

    pub fn placed_where(&self, is_wanted: impl Fn(BrickId) -> bool) -> Vec<PlacedBrick> {
        let (mut frames, mut placed) = (BTreeMap::new(), Vec::new());
        for (&id, brick) in self.tree.bricks.iter().filter(|(id, _)| is_wanted(**id)) {
            let frame = frames.entry(brick.group).or_insert_with(|| self.frame(Some(brick.group)));
            let outline = self.outline(brick);
            for copy in 0..brick.ring {
                let pose = turned_for_copy(frame, brick, copy).outer(brick.pose());
                let solid = outline.moved(pose.position, pose.angle);
                placed.push(PlacedBrick { id, copy, bounds: solid.bounds(), solid });
            }
        }
        placed
    }

    pub fn select(&mut self, items: impl IntoIterator<Item = Item>) {
        self.selection = items.into_iter().map(|item| (item, 0)).collect();
    }

    /// Whether an item is selected, or is inside a group that is.
    pub fn is_selected(&self, item: Item) -> bool {
        self.selection.contains_key(&item) || self.is_in_selected_group(item)
    }

    fn is_in_selected_group(&self, item: Item) -> bool {
        self.lineage(self.parent(item)).any(|group| self.selection.contains_key(&Item::Group(group)))
    }

    /// What is selected, without what a selected group already carries.
    pub fn selected(&self) -> Vec<(Item, u32)> {
        let outermost = self.selection.iter().filter(|(item, _)| !self.is_in_selected_group(**item));
        outermost.map(|(&item, &copy)| (item, copy)).collect()
    }

    /// The selected bricks, with all that are in the selected groups.
    pub fn selected_bricks(&self) -> Vec<BrickId> {
        self.tree.bricks.keys().copied().filter(|&id| self.is_selected(Item::Brick(id))).collect()
    }

    pub fn only_group(&self) -> Option<GroupId> {
        if let [(Item::Group(id), _)] = self.selected()[..] { Some(id) } else { None }
    }

    pub fn only_brick(&self) -> Option<(BrickId, u32)> {
        if let [(Item::Brick(id), copy)] = self.selected()[..] { Some((id, copy)) } else { None }
    }
}

pub(super) fn turned_for_copy(group: &Frame, brick: &BrickEntry, copy: u32) -> Frame {
    if copy == 0 {
        return *group;
    }
    let angle = 360.0 * f64::from(copy) / f64::from(brick.ring);
    Frame::new(group.outer(Pose { position: DVec2::ZERO, angle }))
}
