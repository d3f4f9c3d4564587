//! Moves, turns and resizes the selection. Every amount is in the field's terms, whatever the groups' own are.

use glam::{DVec2, Vec2};

use super::arrangement::{Arrangement, Item, PlacedBrick, Refusal};
use super::paths::{map_points, turn_path, turned};
use super::rounding::{round_length, tidy, tidy_angle, tidy_point};
use crate::pack::{BrickId, GroupId};
use crate::sim::{Brick, Collider, ColliderFields, Frame, Pose, Rect};

/// The box round the selection, which its handles are on.
#[derive(Clone, Copy)]
pub struct SelectionBox {
    /// Its centre, and how it is turned.
    pub frame: Frame,
    pub half_size: DVec2,
    /// The point that the selection turns about.
    pub pivot: DVec2,
    /// Whether its width and height can change apart. Circles, arcs, rings and groups keep their proportions.
    pub can_stretch: bool,
}

impl SelectionBox {
    /// The point of the field at an offset from its centre.
    pub fn point(&self, offset: DVec2) -> DVec2 {
        self.frame.outer(Pose { position: offset, angle: 0.0 }).position
    }
}

impl Arrangement {
    /// The bricks by which an item is held: all of a group's, or one copy of a ring.
    pub(super) fn held_bricks(&self, item: Item, copy: u32) -> Vec<PlacedBrick> {
        let mut bricks = self.placed_where(|id| self.is_within(Item::Brick(id), item));
        bricks.retain(|brick| item != Item::Brick(brick.id) || brick.copy == copy);
        bricks
    }

    /// The bricks by which the whole selection is held.
    pub fn held_selection(&self) -> Vec<PlacedBrick> {
        let mut bricks = self.placed_where(|id| self.is_selected(Item::Brick(id)));
        bricks.retain(|brick| {
            self.selection.get(&Item::Brick(brick.id)).is_none_or(|&copy| copy == brick.copy)
        });
        bricks
    }

    pub fn selection_box(&self) -> Option<SelectionBox> {
        let selected = self.selected();
        let own = match selected[..] {
            [] => return None,
            [(Item::Brick(id), copy)] => Some(self.brick_pose(id, copy)),
            [(Item::Group(id), _)] if !self.is_plain(id) => Some(self.frame(Some(id)).pose),
            _ => None,
        };
        let frame = Frame::new(own.unwrap_or_default());
        let local = |brick: &PlacedBrick| {
            let centre = brick.solid.center();
            let inner = frame.inner(Pose { position: centre, angle: 0.0 });
            brick.solid.moved(inner.position - centre, inner.angle).bounds()
        };
        let bounds = self.held_selection().iter().map(local).reduce(Rect::union);
        let bounds = bounds.unwrap_or(Rect::around(DVec2::ZERO, DVec2::ONE));
        let centre = frame.outer(Pose { position: bounds.center(), angle: 0.0 });
        let can_stretch = match selected[..] {
            [(Item::Brick(id), _)] => {
                matches!(self.collider(&self.tree.bricks[&id]), Collider::Box { .. } | Collider::Polygon(_))
            }
            _ => selected
                .iter()
                .all(|(item, _)| matches!(item, Item::Brick(id) if self.tree.bricks[id].ring == 1)),
        };
        let pivot = own.unwrap_or(centre).position;
        Some(SelectionBox { frame: Frame::new(centre), half_size: bounds.size() / 2.0, pivot, can_stretch })
    }

    /// Where an item is: a brick's centre, or a group's `at`.
    pub fn anchor(&self, item: Item, copy: u32) -> DVec2 {
        match item {
            Item::Brick(id) => self.brick_pose(id, copy).position,
            Item::Group(id) => self.path_frame(id).pose.position,
        }
    }

    pub(super) fn place_item(&mut self, item: Item, copy: u32, position: DVec2, turn: f64) {
        match item {
            Item::Brick(id) => {
                let angle = self.brick_pose(id, copy).angle + turn;
                self.set_brick_pose(id, copy, Pose { position, angle });
            }
            Item::Group(id) => {
                self.set_anchor(id, position);
                let group = self.group_mut(id);
                group.angle = tidy_angle(group.angle, group.angle + turn);
            }
        }
    }

    pub fn translate(&mut self, by: DVec2) {
        for (item, copy) in self.selected() {
            self.place_item(item, copy, self.anchor(item, copy) + by, 0.0);
        }
    }

    /// One group turns on its pivot, as its `angle` turns it. Several items turn as one, with their paths.
    pub fn turn(&mut self, degrees: f64) {
        let Some(SelectionBox { pivot, .. }) = self.selection_box() else { return };
        if let Some(id) = self.only_group().filter(|&id| !self.is_plain(id)) {
            let group = self.group_mut(id);
            group.angle = tidy_angle(group.angle, group.angle + degrees);
            return;
        }
        for (item, copy) in self.selected() {
            self.place_item(item, copy, pivot + turned(self.anchor(item, copy) - pivot, degrees), degrees);
            if let Item::Group(id) = item {
                self.group_mut(id).path.iter_mut().for_each(|path| turn_path(path, degrees));
            }
        }
    }

    /// Scales the selection along the axes of a frame, away from its origin.
    pub fn stretch(&mut self, frame: &Frame, scale: DVec2) -> Result<(), Refusal> {
        for (item, copy) in self.selected() {
            let local = frame.inner(Pose { position: self.anchor(item, copy), angle: 0.0 });
            let position = frame.outer(Pose { position: local.position * scale, ..local }).position;
            self.place_item(item, copy, position, 0.0);
            match item {
                Item::Brick(id) => {
                    let angle = self.brick_pose(id, copy).angle - frame.pose.angle;
                    let along = |axis| (turned(axis, angle) * scale).length();
                    self.resize_brick(id, DVec2::new(along(DVec2::X), along(DVec2::Y)))?;
                }
                Item::Group(id) => self.scale_group(id, scale.min_element())?,
            }
        }
        Ok(())
    }

    fn scale_group(&mut self, id: GroupId, scale: f64) -> Result<(), Refusal> {
        if let Some(path) = &mut self.group_mut(id).path {
            path.radius = path.radius.map(|radius| tidy(radius, radius * scale, 1));
            map_points(path, |point| point * scale);
        }
        for item in self.contents(id) {
            let at = match item {
                Item::Brick(inner) => {
                    self.resize_brick(inner, DVec2::splat(scale))?;
                    &mut self.brick_mut(inner).at
                }
                Item::Group(inner) => {
                    self.scale_group(inner, scale)?;
                    &mut self.group_mut(inner).at
                }
            };
            *at = tidy_point(*at, *at * scale);
        }
        Ok(())
    }

    /// Scales a brick along its own axes, through whichever of its `size` and its `collider` says how large it is.
    pub fn resize_brick(&mut self, id: BrickId, scale: DVec2) -> Result<(), Refusal> {
        let scaled = |length: f32, by: f64| {
            if (by - 1.0).abs() < 1e-6 { length } else { round_length(f64::from(length) * by) as f32 }
        };
        let pair = |pair: Vec2, by: DVec2| Vec2::new(scaled(pair.x, by.x), scaled(pair.y, by.y));
        let evenly = scale.min_element();
        let (collider, size) = (self.collider(&self.tree.bricks[&id]), self.size(&self.tree.bricks[&id]));
        let brick = self.brick_mut(id);
        let (size_scale, has_own_size) = match collider {
            Collider::Box { .. } => (scale, false),
            Collider::Circle { radius } => (DVec2::splat(evenly), radius.is_some()),
            Collider::Polygon(_) | Collider::Arc { .. } => (scale, true),
        };
        let new_size = pair(size, size_scale).clamp(Vec2::ONE, Vec2::splat(Brick::MAX_SIZE));
        if new_size != size && (!has_own_size || brick.size.is_some()) {
            brick.size = Some(new_size);
        }
        let mut fields = ColliderFields::from(collider.clone());
        fields.radius = fields.radius.map(|radius| scaled(radius, evenly).max(0.5));
        fields.thickness = fields.thickness.map(|thickness| scaled(thickness, evenly).max(1.0));
        fields.corner = fields.corner.map(|corner| scaled(corner, evenly));
        fields.points.iter_mut().flatten().for_each(|point| *point = pair(*point, scale));
        let resized = Collider::try_from(fields)?;
        if resized != collider && (has_own_size || brick.collider.is_some()) {
            brick.collider = Some(resized);
        }
        Ok(())
    }

    /// Changes the keys of a brick's collider. If that is its kind's, the brick gets one of its own.
    pub fn reshape(&mut self, id: BrickId, change: impl FnOnce(&mut ColliderFields)) -> Result<(), Refusal> {
        let old = self.collider(&self.tree.bricks[&id]);
        let mut fields = ColliderFields::from(old.clone());
        change(&mut fields);
        let new = Collider::try_from(fields)?;
        if new != old {
            self.brick_mut(id).collider = Some(new);
        }
        Ok(())
    }
}
