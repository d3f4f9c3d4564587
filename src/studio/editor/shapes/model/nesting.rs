//! Copies and deletes items, and puts them into groups and takes them out with nothing moving on screen.

use glam::DVec2;

use super::arrangement::{Arrangement, Item, Refusal};
use super::paths::turn_path;
use super::rounding::{tidy_angle, tidy_point};
use crate::pack::{BrickId, Comments, GroupEntry, GroupId, GroupTree};
use crate::sim::{MAX_GROUP_NAME_CHARS, Pose};

/// Pivots that are nearer than this are taken as the same.
const SAME_PLACE: f64 = 0.05;

impl Arrangement {
    /// The group for ungrouped bricks, which is made if there is none.
    pub fn plain_group(&mut self) -> GroupId {
        let last = self.tree.groups.keys().copied().rfind(|&id| self.is_plain(id));
        last.unwrap_or_else(|| self.tree.add_group(GroupEntry::default()))
    }

    /// Adds an empty, upright group with its pivot at a point of the field.
    pub fn add_group(&mut self, parent: Option<GroupId>, position: DVec2) -> GroupId {
        let id = self.tree.add_group(GroupEntry { parent, ..GroupEntry::default() });
        self.set_anchor(id, position);
        id
    }

    /// Adds a copy of one of `from`'s items, with all that is in it and with the same values.
    pub fn copy_item(
        &mut self,
        from: &GroupTree,
        item: Item,
        parent: Option<GroupId>,
        comments: Comments,
    ) -> Item {
        match item {
            Item::Brick(id) => {
                let group = parent.unwrap_or_else(|| self.plain_group());
                Item::Brick(self.tree.copy_brick(from, id, group, comments))
            }
            Item::Group(id) => {
                let copy = self.copy_empty_group(from, id, parent, comments);
                let bricks = from.bricks_of(id).map(Item::Brick);
                for inner in bricks.chain(from.children(Some(id)).map(Item::Group)) {
                    self.copy_item(from, inner, Some(copy), comments);
                }
                Item::Group(copy)
            }
        }
    }

    pub(super) fn copy_empty_group(
        &mut self,
        from: &GroupTree,
        id: GroupId,
        parent: Option<GroupId>,
        comments: Comments,
    ) -> GroupId {
        let name = from.groups[&id].name.as_deref().map(|name| self.free_name(name));
        let copy = self.tree.copy_group(from, id, parent, comments);
        self.group_mut(copy).name = name;
        copy
    }

    /// `name`, or else the same with a number after it that no group has.
    fn free_name(&self, name: &str) -> String {
        let stem = name
            .rsplit_once('_')
            .filter(|(_, end)| end.parse::<u32>().is_ok())
            .map_or(name, |(stem, _)| stem);
        let stem: String = stem.chars().take(MAX_GROUP_NAME_CHARS - "_1000".len()).collect();
        let is_free =
            |name: &String| self.tree.groups.values().all(|group| group.name.as_ref() != Some(name));
        let numbered = (2..=u32::MAX).map(|number| format!("{stem}_{number}"));
        [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Copies the selection where it is, and selects the copies.
    pub fn duplicate(&mut self) {
        let from = self.tree.clone();
        let copies = (self.selected().into_iter())
            .map(|(item, copy)| (self.copy_item(&from, item, self.parent(item), Comments::Drop), copy));
        self.selection = copies.collect();
    }

    pub fn remove(&mut self, item: Item) {
        match item {
            Item::Brick(id) => _ = self.tree.bricks.remove(&id),
            Item::Group(id) => {
                self.contents(id).into_iter().for_each(|inner| self.remove(inner));
                self.tree.groups.remove(&id);
            }
        }
        self.selection.remove(&item);
    }

    pub fn delete(&mut self) {
        self.selected().into_iter().for_each(|(item, _)| self.remove(item));
    }

    /// Removes the groups that have lost all that they had in `before`. One with a name stays, as a script may fill it.
    pub fn remove_emptied_groups(&mut self, before: &Self) {
        let left = before.items().filter(|&item| self.parent(item) != before.parent(item));
        let mut waiting: Vec<_> = left.filter_map(|item| before.parent(item)).collect();
        waiting.dedup();
        while let Some(id) = waiting.pop() {
            if self.tree.groups.get(&id).is_some_and(|group| group.name.is_none())
                && self.contents(id).is_empty()
            {
                waiting.extend(self.parent(Item::Group(id)));
                self.remove(Item::Group(id));
            }
        }
    }

    /// Moves an item into another group, or out of all. It returns the item, or the group that now holds a ring.
    pub fn reparent(&mut self, item: Item, target: Option<GroupId>) -> Item {
        match item {
            Item::Brick(id) if self.needs_own_pivot(id, target) => {
                let holder = self.wrap(id);
                self.reparent(Item::Group(holder), target)
            }
            Item::Brick(id) => {
                let pose = self.brick_pose(id, 0);
                self.brick_mut(id).group = target.unwrap_or_else(|| self.plain_group());
                self.set_brick_pose(id, 0, pose);
                item
            }
            Item::Group(id) => {
                let old = self.path_frame(id).pose;
                let turn = old.angle - self.frame(target).pose.angle;
                let group = self.group_mut(id);
                group.parent = target;
                group.angle = tidy_angle(group.angle, group.angle + turn);
                group.path.iter_mut().for_each(|path| turn_path(path, turn));
                self.set_anchor(id, old.position);
                item
            }
        }
    }

    /// Whether a brick is a ring whose centre is not the pivot of `target`.
    fn needs_own_pivot(&self, id: BrickId, target: Option<GroupId>) -> bool {
        let brick = &self.tree.bricks[&id];
        let [now, then] = [Some(brick.group), target].map(|group| self.frame(group).pose.position);
        brick.ring > 1 && now.distance(then) > SAME_PLACE
    }

    /// Puts a brick in a new group that lies exactly on its present one.
    fn wrap(&mut self, id: BrickId) -> GroupId {
        let parent = self.parent(Item::Brick(id));
        let holder = self.tree.add_group(GroupEntry { parent, ..GroupEntry::default() });
        self.brick_mut(id).group = holder;
        holder
    }

    /// Moves the selection into a group, or out of all.
    pub fn nest_in(&mut self, target: Option<GroupId>) -> Result<(), Refusal> {
        let selected = self.selected();
        if target.is_some_and(|target| self.is_selected(Item::Group(target))) {
            return Err(Refusal("a group cannot go inside itself".to_owned()));
        }
        let moved: Vec<_> = selected.into_iter().map(|(item, _)| self.reparent(item, target)).collect();
        self.select(moved);
        Ok(())
    }

    /// Puts the selection in a new group, inside the innermost one that holds it all, and selects that.
    pub fn group(&mut self) -> Option<GroupId> {
        let selected = self.selected();
        let holds_all = |&group: &GroupId| {
            !self.is_plain(group)
                && selected.iter().all(|&(item, _)| self.is_within(item, Item::Group(group)))
        };
        let parent = self.lineage(self.parent(selected.first()?.0)).find(holds_all);
        let ring_centre = selected.iter().find_map(|&(item, _)| {
            let is_ring = matches!(item, Item::Brick(id) if self.tree.bricks[&id].ring > 1);
            is_ring.then(|| self.frame(self.parent(item)).pose.position)
        });
        let pivot = ring_centre.or_else(|| Some(self.selection_box()?.frame.pose.position.round()))?;
        let group = self.add_group(parent, pivot);
        for (item, _) in selected {
            self.reparent(item, Some(group));
        }
        self.select([Item::Group(group)]);
        Some(group)
    }

    /// Replaces each selected group with its contents, and selects those.
    pub fn ungroup(&mut self) {
        let mut freed = Vec::new();
        for (item, _) in self.selected() {
            let id = match item {
                Item::Group(id) if !self.is_plain(id) => id,
                _ => {
                    freed.push(item);
                    continue;
                }
            };
            let parent = self.parent(item);
            let rings: Vec<_> =
                self.tree.bricks_of(id).filter(|&brick| self.needs_own_pivot(brick, parent)).collect();
            for ring in rings {
                self.break_ring(ring);
            }
            let (brick, group) = (self.tree.bricks_of(id).next(), self.tree.children(Some(id)).next());
            freed.extend(self.contents(id).into_iter().map(|inner| self.reparent(inner, parent)));
            self.tree.dissolve(id, brick, group);
        }
        self.select(freed);
    }

    /// Moves the point that a group turns about, and leaves its contents where they are.
    pub fn move_pivot(&mut self, id: GroupId, position: DVec2) {
        let old = self.frame(Some(id));
        if old.pose.position.distance(position) < SAME_PLACE {
            return;
        }
        // A ring is made about its group's pivot, so the rings get a group that stays behind.
        let rings: Vec<_> =
            self.tree.bricks_of(id).filter(|brick| self.tree.bricks[brick].ring > 1).collect();
        if let Some(&first) = rings.first() {
            let holder = self.wrap(first);
            rings.into_iter().for_each(|ring| self.brick_mut(ring).group = holder);
        }
        self.set_anchor(id, self.path_frame(id).pose.position + position - old.pose.position);
        let shift = old.inner(Pose { angle: 0.0, ..self.frame(Some(id)).pose }).position;
        for inner in self.contents(id) {
            let at = match inner {
                Item::Group(inner) => &mut self.group_mut(inner).at,
                Item::Brick(inner) => &mut self.brick_mut(inner).at,
            };
            *at = tidy_point(*at, *at - shift);
        }
    }

    /// Selects the groups that hold what is selected.
    pub fn select_parents(&mut self) {
        let outer = |item| self.parent(item).filter(|&group| !self.is_plain(group)).map_or(item, Item::Group);
        let parents: Vec<_> = self.selected().into_iter().map(|(item, _)| outer(item)).collect();
        self.select(parents);
    }

    pub fn select_all(&mut self) {
        let outermost = |id| if self.is_plain(id) { self.contents(id) } else { vec![Item::Group(id)] };
        let items: Vec<_> = self.tree.children(None).flat_map(outermost).collect();
        self.select(items);
    }
}
