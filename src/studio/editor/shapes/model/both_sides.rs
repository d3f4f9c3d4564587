//! Repeats an edit on the other side of the field. The file records no pairs, so an item's twin is whatever lies at
//! its mirror image and moves as that does.

use std::collections::BTreeMap;

use glam::DVec2;

use super::arrangement::{Arrangement, Item, turned_for_copy};
use super::rounding::tidy_angle;
use crate::pack::{BrickId, Comments, GroupId};
use crate::sim::Frame;

/// Twins are compared at two moments, so that their motions must match too.
const MOMENTS: [u64; 2] = [0, 157];
/// How far a twin can be from the true mirror image, in field units. People round their numbers.
const TOLERANCE: f64 = 1.0;

struct Twins<'a> {
    arrangement: &'a Arrangement,
    frames: BTreeMap<GroupId, [Frame; 2]>,
}

impl<'a> Twins<'a> {
    fn of(arrangement: &'a Arrangement) -> Self {
        let frames = |&id: &GroupId| (id, MOMENTS.map(|tick| arrangement.frame_at(Some(id), tick)));
        Self { arrangement, frames: arrangement.tree.groups.keys().map(frames).collect() }
    }

    fn are_opposite(&self, a: [DVec2; 2], b: [DVec2; 2]) -> bool {
        a.into_iter().zip(b).all(|(a, b)| a.with_x(self.arrangement.field.x - a.x).distance(b) < TOLERANCE)
    }

    /// An item that lies on the middle line is its own twin.
    fn find(&self, item: Item) -> Option<Item> {
        match item {
            Item::Group(id) => self.group(id).map(Item::Group),
            Item::Brick(id) => self.brick(id).map(|(twin, _)| Item::Brick(twin)),
        }
    }

    fn group(&self, id: GroupId) -> Option<GroupId> {
        let tree = &self.arrangement.tree;
        let places = |id: GroupId| self.frames[&id].map(|frame| frame.pose.position);
        let is_alike = |other: GroupId| {
            tree.groups[&other].spin == -tree.groups[&id].spin
                && tree.bricks_of(other).count() == tree.bricks_of(id).count()
        };
        let mut candidates = [id].into_iter().chain(tree.groups.keys().copied());
        candidates
            .find(|&other| self.are_opposite(places(id), places(other)) && (other == id || is_alike(other)))
    }

    /// The twin, and which copy of its ring is opposite the brick's first.
    fn brick(&self, id: BrickId) -> Option<(BrickId, u32)> {
        let bricks = &self.arrangement.tree.bricks;
        let places = |id: BrickId, copy| {
            let brick = &bricks[&id];
            self.frames[&brick.group]
                .map(|frame| turned_for_copy(&frame, brick, copy).outer(brick.pose()).position)
        };
        let (own, ring) = (places(id, 0), bricks[&id].ring);
        let alike = bricks.iter().filter(|(_, other)| other.ring == ring).map(|(&other, _)| other);
        let mut copies =
            [id].into_iter().chain(alike).flat_map(|other| (0..ring).map(move |copy| (other, copy)));
        copies.find(|&(other, copy)| self.are_opposite(own, places(other, copy)))
    }
}

impl Arrangement {
    /// Does to each item's twin what has been done to that item since `before`, and gives each new item a twin.
    pub fn mirror_changes(&mut self, before: &Self) {
        if self.tree.has_entries_of(&before.tree) {
            return;
        }
        let (edited, twins) = (self.clone(), Twins::of(before));
        let is_untouched = |item| match item {
            Item::Group(id) => edited.tree.groups.get(&id) == before.tree.groups.get(&id),
            Item::Brick(id) => edited.tree.bricks.get(&id) == before.tree.bricks.get(&id),
        };
        let stays = |item| before.has(item) && edited.has(item) && edited.parent(item) == before.parent(item);
        let mut changed: Vec<_> = before.items().filter(|&item| !is_untouched(item)).collect();
        changed.sort_by_key(|&item| before.lineage(before.parent(item)).count());
        self.tick = 0;
        for item in changed {
            let Some(twin) = twins.find(item).filter(|&twin| is_untouched(twin) && self.has(twin)) else {
                continue;
            };
            match (item, twin) {
                _ if !stays(item) => {
                    let mut inside = edited.items().filter(|&inner| edited.is_within(inner, twin));
                    if inside.all(is_untouched) {
                        self.remove(twin);
                    }
                }
                _ if !self.has(item) => {}
                (Item::Group(id), Item::Group(twin)) => self.follow_group(before, id, twin),
                (Item::Brick(id), _) => {
                    twins.brick(id).into_iter().for_each(|twin| self.follow_brick(before, id, twin))
                }
                _ => {}
            }
        }
        let has_arrived = |item| !stays(item) && !matches!(item, Item::Group(id) if edited.is_plain(id));
        let is_outermost =
            |item| !edited.lineage(edited.parent(item)).any(|group| has_arrived(Item::Group(group)));
        self.add_twins(edited.items().filter(|&item| has_arrived(item) && is_outermost(item)));
        self.tick = edited.tick;
    }

    fn follow_group(&mut self, before: &Self, id: GroupId, twin: GroupId) {
        let [from, to] = [id, twin].map(|group| self.frame(self.parent(Item::Group(group))));
        let mirror = self.middle_mirror(from, to);
        let [old, new] = [&before.tree, &self.tree].map(|tree| mirror.group(&tree.groups[&id]));
        let twin = self.group_mut(twin);
        twin.angle = tidy_angle(twin.angle, twin.angle + new.angle - old.angle);
        twin.spin = new.spin;
        follow(&mut twin.at, &old.at, new.at);
        follow(&mut twin.path, &old.path, new.path);
    }

    /// Only what has changed is passed on, so twins of different colours stay so.
    fn follow_brick(&mut self, before: &Self, id: BrickId, (twin, copy): (BrickId, u32)) {
        let is_recounted = before.tree.bricks[&id].ring != self.tree.bricks[&id].ring;
        let to = self.copy_frame(twin, if is_recounted { 0 } else { copy });
        let mirror = self.middle_mirror(self.copy_frame(id, 0), to);
        let [old, new] =
            [&before.tree, &self.tree].map(|tree| self.mirrored_brick(&tree.bricks[&id], &mirror));
        let twin = self.brick_mut(twin);
        if is_recounted || old.pose() != new.pose() || old.collider != new.collider {
            (twin.at, twin.angle, twin.ring, twin.collider) = (new.at, new.angle, new.ring, new.collider);
        }
        follow(&mut twin.kind, &old.kind, new.kind);
        follow(&mut twin.size, &old.size, new.size);
        follow(&mut twin.color, &old.color, new.color);
        follow(&mut twin.hits, &old.hits, new.hits);
        follow(&mut twin.bounce, &old.bounce, new.bounce);
    }

    fn add_twins(&mut self, items: impl Iterator<Item = Item>) {
        let now = self.clone();
        let twins = Twins::of(&now);
        for item in items.filter(|&item| now.has(item) && twins.find(item).is_none()) {
            let parent = now.parent(item);
            let is_ring = matches!(item, Item::Brick(id) if now.tree.bricks[&id].ring > 1);
            let spins = now.lineage(parent).any(|group| now.tree.groups[&group].spin != 0.0);
            let home = match parent.and_then(|parent| twins.group(parent)) {
                Some(twin) if Some(twin) != parent || !spins => Some(twin),
                None if now.is_still(parent) && !is_ring => parent,
                // No group moves as the image would have to.
                _ => continue,
            };
            let twin = self.copy_item(&now.tree, item, home, Comments::Drop);
            self.reflect(twin, &now.middle_mirror(now.frame(parent), now.frame(home)));
        }
    }
}

fn follow<T: PartialEq>(twin: &mut T, old: &T, new: T) {
    if *old != new {
        *twin = new;
    }
}
