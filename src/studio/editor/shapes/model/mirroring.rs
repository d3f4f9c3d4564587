//! Mirror images of bricks and groups, with their spins and paths.

use std::collections::BTreeMap;

use glam::DVec2;

use super::arrangement::{Arrangement, Item};
use super::paths::{map_points, set_phase, turn_path};
use super::rounding::{tidy_angle, tidy_point};
use crate::pack::{BrickEntry, Comments, GroupEntry, GroupId};
use crate::sim::{Collider, Frame, PathMode, PathSpec, Polygon, Pose};

#[derive(Clone, Copy, PartialEq)]
pub enum Flip {
    LeftRight,
    UpDown,
}

impl Flip {
    fn scale(self) -> DVec2 {
        match self {
            Self::LeftRight => DVec2::new(-1.0, 1.0),
            Self::UpDown => DVec2::new(1.0, -1.0),
        }
    }
}

/// A reflection in the field, of something that is measured in the frame `from` and is to be measured in `to`.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    pub flip: Flip,
    /// A point on its line.
    pub through: DVec2,
    pub from: Frame,
    pub to: Frame,
}

impl Mirror {
    fn pose(&self, local: Pose) -> Pose {
        let Pose { position, angle } = self.from.outer(local);
        let position = self.through + (position - self.through) * self.flip.scale();
        self.to.inner(Pose { position, angle: -angle })
    }

    /// The image of a group's own values. Its contents must then be flipped about its pivot.
    pub fn group(&self, group: &GroupEntry) -> GroupEntry {
        let pose = self.pose(Pose { position: group.at, angle: group.angle });
        let mut image = group.clone();
        image.at = tidy_point(group.at, pose.position);
        image.angle = tidy_angle(group.angle, pose.angle);
        image.spin = 0.0 - group.spin;
        image.path.iter_mut().for_each(|path| self.reflect_path(path));
        image
    }

    fn reflect_path(&self, path: &mut PathSpec) {
        let turn = -self.from.pose.angle - self.to.pose.angle;
        if path.radius.is_none() {
            map_points(path, |point| point * self.flip.scale());
            return turn_path(path, turn);
        }
        // A circle's image goes the other way round.
        if path.mode == PathMode::ToAndFro {
            set_phase(path, path.phase + 0.5);
        } else {
            set_phase(path, 1.0 - path.phase);
            (path.speed, path.period) = (path.speed.map(|speed| -speed), path.period.map(|period| -period));
        }
        turn_path(path, if self.flip == Flip::UpDown { turn + 180.0 } else { turn });
    }
}

impl Arrangement {
    /// The mirror down the middle of the field.
    pub(super) fn middle_mirror(&self, from: Frame, to: Frame) -> Mirror {
        Mirror { flip: Flip::LeftRight, through: self.field / 2.0, from, to }
    }

    pub(super) fn mirrored_brick(&self, brick: &BrickEntry, mirror: &Mirror) -> BrickEntry {
        let (mut pose, mut image) = (mirror.pose(brick.pose()), brick.clone());
        match self.collider(brick) {
            Collider::Arc { .. } if mirror.flip == Flip::UpDown => pose.angle += 180.0,
            Collider::Polygon(polygon) => {
                let points = polygon.points().iter().map(|&point| point * mirror.flip.scale().as_vec2());
                if !points.clone().all(|point| polygon.points().contains(&point))
                    && let Ok(flipped) = Polygon::new(points.collect(), Collider::MAX_POINTS)
                {
                    image.collider = Some(Collider::Polygon(flipped));
                }
            }
            _ => {}
        }
        image.at = tidy_point(brick.at, pose.position);
        image.angle = tidy_angle(brick.angle, pose.angle);
        image
    }

    pub(super) fn reflect(&mut self, item: Item, mirror: &Mirror) {
        match item {
            Item::Brick(id) => *self.brick_mut(id) = self.mirrored_brick(&self.tree.bricks[&id], mirror),
            Item::Group(id) if self.is_plain(id) => {
                self.contents(id).into_iter().for_each(|inner| self.reflect(inner, mirror));
            }
            Item::Group(id) => {
                *self.group_mut(id) = mirror.group(&self.tree.groups[&id]);
                let (from, to) = Default::default();
                let about_pivot = Mirror { flip: mirror.flip, through: DVec2::ZERO, from, to };
                self.contents(id).into_iter().for_each(|inner| self.reflect(inner, &about_pivot));
            }
        }
    }

    /// Turns the selection into its mirror image, where it is.
    pub fn flip(&mut self, flip: Flip) {
        let Some(selection) = self.selection_box() else { return };
        let anchor = self.only_group().filter(|&id| !self.is_plain(id)).map(|id| self.path_frame(id));
        let through = anchor.map_or(selection.pivot, |frame| frame.pose.position);
        for (item, copy) in self.selected() {
            let frame = match item {
                Item::Brick(id) => self.copy_frame(id, copy),
                Item::Group(_) => self.frame(self.parent(item)),
            };
            self.reflect(item, &Mirror { flip, through, from: frame, to: frame });
        }
    }

    /// Adds the selection's image across the middle of the field, and selects it. What a moving group carries, or
    /// what is a ring, gets images of its groups too.
    pub fn add_mirror_image(&mut self) {
        let from = self.tree.clone();
        let mut outer_copies: BTreeMap<GroupId, GroupId> = BTreeMap::new();
        let (mut copies, mut to_reflect) = (Vec::new(), Vec::new());
        for (item, _) in self.selected() {
            let is_ring = matches!(item, Item::Brick(id) if from.bricks[&id].ring > 1);
            let mut parent = self.parent(item);
            let needs_groups = is_ring || !self.is_still(parent);
            if needs_groups {
                let lineage: Vec<_> = self.lineage(parent.take()).collect();
                for outer in lineage.into_iter().rev() {
                    parent = Some(*outer_copies.entry(outer).or_insert_with(|| {
                        let copy = self.copy_empty_group(&from, outer, parent, Comments::Drop);
                        to_reflect.extend(parent.is_none().then_some(Item::Group(copy)));
                        copy
                    }));
                }
            }
            let copy = self.copy_item(&from, item, parent, Comments::Drop);
            to_reflect.extend((!needs_groups).then_some(copy));
            copies.push(copy);
        }
        for item in to_reflect {
            let frame = self.frame(self.parent(item));
            self.reflect(item, &self.middle_mirror(frame, frame));
        }
        self.select(copies);
    }
}
