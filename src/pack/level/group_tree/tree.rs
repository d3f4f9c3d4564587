//! The groups and the bricks of a level, each with the TOML that it was read from.

use std::collections::BTreeMap;
use std::rc::Rc;

use toml_edit::{DocumentMut, Item};

use super::entries::{BrickEntry, BrickId, GroupEntry, GroupId};
use super::keys::all_comments;
use super::lists::{Element, elements_of};
use crate::sim::{Frame, GroupBrick, PlannedGroup};

/// An entry's text, and the values that the text has. Only what differs from these is written anew.
#[derive(Clone)]
pub(super) struct Written<T> {
    pub values: T,
    pub element: Element,
    /// Whether it comes from another text, whose layout and names of bricks may not suit this one.
    pub is_foreign: bool,
}

/// Whether a copy has the comments that are above and beside its original.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Keep,
    Drop,
}

#[derive(Clone)]
pub struct GroupTree {
    pub groups: BTreeMap<GroupId, GroupEntry>,
    pub bricks: BTreeMap<BrickId, BrickEntry>,
    pub(super) written_groups: BTreeMap<GroupId, Rc<Written<GroupEntry>>>,
    pub(super) written_bricks: BTreeMap<BrickId, Rc<Written<BrickEntry>>>,
    /// The whole level as it was read.
    pub(super) toml: Rc<DocumentMut>,
    /// Comments above the first group that a blank line parts from it. They stay where they are.
    pub(super) heading: String,
    next_id: u32,
}

impl GroupTree {
    /// `planned` are the groups that `toml` was read as.
    pub fn read(toml: &DocumentMut, planned: &[PlannedGroup]) -> Self {
        let mut tree = Self {
            groups: BTreeMap::new(),
            bricks: BTreeMap::new(),
            written_groups: BTreeMap::new(),
            written_bricks: BTreeMap::new(),
            toml: toml.clone().into(),
            heading: String::new(),
            next_id: 0,
        };
        let mut elements = elements_of(toml.get("groups"));
        if let Some(first) = elements.first_mut().filter(|first| first.item.is_table())
            && let Some(end) = first.before.rfind("\n\n")
        {
            tree.heading = first.before.drain(..=end).collect();
        }
        tree.read_groups(elements, None, &mut planned.iter());
        tree
    }

    fn read_groups(
        &mut self,
        elements: Vec<Element>,
        parent: Option<GroupId>,
        planned: &mut std::slice::Iter<PlannedGroup>,
    ) {
        for element in elements {
            let Some(PlannedGroup { name, motion, bricks, .. }) = planned.next() else { return };
            let values = GroupEntry {
                parent,
                name: name.clone(),
                at: motion.at,
                angle: written_angle(&element.item),
                spin: motion.spin,
                path: motion.path.as_ref().map(|path| path.spec().clone()),
            };
            let id = self.add_group(values.clone());
            let rings = bricks.chunk_by(|a, b| a.entry == b.entry);
            for (element, ring) in elements_of(element.item.get("bricks")).into_iter().zip(rings) {
                let first = &ring[0];
                let values = BrickEntry {
                    at: first.pose.position,
                    size: first.size,
                    angle: written_angle(&element.item),
                    collider: first.collider.clone(),
                    ring: ring.len() as u32,
                    hits: first.hits,
                    bounce: first.bounce,
                    ..BrickEntry::new(id, first.kind.clone(), first.color)
                };
                let brick = self.add_brick(values.clone());
                self.written_bricks.insert(brick, Written { values, element, is_foreign: false }.into());
            }
            self.read_groups(elements_of(element.item.get("groups")), Some(id), planned);
            self.written_groups.insert(id, Written { values, element, is_foreign: false }.into());
        }
    }

    fn new_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id
    }

    pub fn add_group(&mut self, group: GroupEntry) -> GroupId {
        let id = GroupId(self.new_id());
        self.groups.insert(id, group);
        id
    }

    pub fn add_brick(&mut self, brick: BrickEntry) -> BrickId {
        let id = BrickId(self.new_id());
        self.bricks.insert(id, brick);
        id
    }

    /// Adds a copy of one of `from`'s groups, with nothing in it. `from` can be a clone of this tree.
    pub fn copy_group(
        &mut self,
        from: &Self,
        id: GroupId,
        parent: Option<GroupId>,
        comments: Comments,
    ) -> GroupId {
        let copy = self.add_group(GroupEntry { parent, ..from.groups[&id].clone() });
        let written = from.written_groups.get(&id).map(|written| self.copied(from, written, comments));
        self.written_groups.extend(written.map(|written| (copy, written)));
        copy
    }

    pub fn copy_brick(&mut self, from: &Self, id: BrickId, group: GroupId, comments: Comments) -> BrickId {
        let copy = self.add_brick(BrickEntry { group, ..from.bricks[&id].clone() });
        let written = from.written_bricks.get(&id).map(|written| self.copied(from, written, comments));
        self.written_bricks.extend(written.map(|written| (copy, written)));
        copy
    }

    fn copied<T: Clone>(&self, from: &Self, written: &Written<T>, comments: Comments) -> Rc<Written<T>> {
        let mut copy = written.clone();
        copy.is_foreign |= !Rc::ptr_eq(&self.toml, &from.toml);
        if comments == Comments::Drop {
            copy.element = Element::new(copy.element.item);
        }
        copy.into()
    }

    /// Takes away a group that has been emptied, and gives its comments to one of the entries that were in it.
    pub fn dissolve(&mut self, id: GroupId, brick: Option<BrickId>, group: Option<GroupId>) {
        self.groups.remove(&id);
        let Some(written) = self.written_groups.remove(&id) else { return };
        let comments = all_comments(&written.element);
        if let Some(heir) = brick.and_then(|brick| self.written_bricks.get_mut(&brick)) {
            Rc::make_mut(heir).element.comments.extend(comments);
        } else if let Some(heir) = group.and_then(|group| self.written_groups.get_mut(&group)) {
            Rc::make_mut(heir).element.comments.extend(comments);
        }
    }

    /// The comment that is written above a group, without its `#`. Its first line serves as a title.
    pub fn title_of(&self, id: GroupId) -> Option<&str> {
        let mut lines = self.written_groups.get(&id)?.element.before.lines();
        lines.find_map(|line| line.trim().strip_prefix('#')).map(str::trim)
    }

    pub fn children(&self, parent: Option<GroupId>) -> impl Iterator<Item = GroupId> {
        self.groups.iter().filter(move |(_, group)| group.parent == parent).map(|(&id, _)| id)
    }

    pub fn bricks_of(&self, group: GroupId) -> impl Iterator<Item = BrickId> {
        self.bricks.iter().filter(move |(_, brick)| brick.group == group).map(|(&id, _)| id)
    }

    pub fn has_entries_of(&self, other: &Self) -> bool {
        self.groups == other.groups && self.bricks == other.bricks
    }

    /// The groups as a level would plan them, with the id of each. A brick's `entry` is its id.
    pub fn plan(&self) -> (Vec<PlannedGroup>, Vec<GroupId>) {
        let mut bricks: BTreeMap<GroupId, Vec<GroupBrick>> = BTreeMap::new();
        for (&BrickId(entry), brick) in &self.bricks {
            bricks.entry(brick.group).or_default().extend((0..brick.ring).map(|copy| GroupBrick {
                entry,
                kind: brick.kind.clone(),
                pose: Frame::turned(360.0 * f64::from(copy) / f64::from(brick.ring)).outer(brick.pose()),
                size: brick.size,
                collider: brick.collider.clone(),
                color: brick.color,
                hits: brick.hits,
                bounce: brick.bounce,
            }));
        }
        let mut children: BTreeMap<Option<GroupId>, Vec<GroupId>> = BTreeMap::new();
        for (&id, group) in self.groups.iter().rev() {
            children.entry(group.parent).or_default().push(id);
        }
        let (mut planned, mut ids) = (Vec::new(), Vec::new());
        let mut waiting: Vec<_> = children.remove(&None).into_iter().flatten().map(|id| (id, None)).collect();
        while let Some((id, parent)) = waiting.pop() {
            let (group, position) = (&self.groups[&id], Some(planned.len() as u32));
            let bricks = bricks.remove(&id).unwrap_or_default();
            planned.push(PlannedGroup { name: group.name.clone(), parent, motion: group.motion(), bricks });
            ids.push(id);
            waiting.extend(children.remove(&Some(id)).into_iter().flatten().map(|child| (child, position)));
        }
        (planned, ids)
    }
}

/// A plan has each angle between -180 and 180, but the file may say 270.
fn written_angle(table: &Item) -> f64 {
    let angle = table.get("angle");
    angle.and_then(|angle| angle.as_float().or(angle.as_integer().map(|whole| whole as f64))).unwrap_or(0.0)
}
