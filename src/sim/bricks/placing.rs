//! Puts bricks in cells, off the grid and in groups, and finds them by place.

use glam::{DVec2, IVec2, Vec2};

use super::body::{Body, Placement, Sweep};
use super::{Brick, Bricks, EMPTY, Form};
use crate::sim::groups::{Frame, Group, MAX_FREE_BRICKS, Pose};
use crate::sim::{Collider, Id, MovingSolid, Rect, Solid};

/// Why a brick cannot go where it was to be put.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Its cell is taken or outside the field, or it or its group has gone.
    NoPlace,
    TooMany,
}

impl Bricks {
    /// The shape that a brick is hit as, where it is now.
    pub(crate) fn solid(&self, brick: &Brick) -> Solid {
        self.body(brick).map_or_else(|| Solid::upright(self.rect(brick)), |body| body.solid.clone())
    }

    pub(crate) fn center(&self, brick: &Brick) -> DVec2 {
        self.pose(brick).position
    }

    pub(crate) fn pose(&self, brick: &Brick) -> Pose {
        self.body(brick).map_or_else(|| self.cell_pose(brick, 0.0), |body| body.pose)
    }

    /// A brick's width and height when it is not turned.
    pub(crate) fn size(&self, brick: &Brick) -> DVec2 {
        self.body(brick).map_or_else(|| self.rect(brick).size(), |body| body.outline.bounds().size())
    }

    /// A brick's own collider, or else its kind's.
    pub(crate) fn collider_of<'a>(&'a self, brick: &Brick, placement: &'a Placement) -> Option<&'a Collider> {
        placement.shape.collider.as_ref().or(self.shapes[brick.kind as usize].collider.as_ref())
    }

    pub(crate) fn placement(&self, brick: &Brick) -> Placement {
        self.body(brick).map(|body| body.placement.clone()).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn body(&self, brick: &Brick) -> Option<&Body> {
        if brick.is_on_grid() { None } else { self.bodies.get(*self.body_of.get(&brick.id)? as usize) }
    }

    /// The bricks that are not plain boxes in cells, each with its body.
    pub(crate) fn bodies(&self) -> impl ExactSizeIterator<Item = (&Brick, &Body)> + Clone {
        self.bodies.iter().map(|body| (&self.bricks[body.position as usize], body))
    }

    /// Each brick that is not a plain box in a cell, with its motion through the latest tick and its `bounce`.
    pub(crate) fn free_solids(&self) -> impl ExactSizeIterator<Item = (&Brick, MovingSolid, f32)> {
        self.bodies().map(|(brick, body)| (brick, body.motion.clone(), body.bounce.unwrap_or(1.0)))
    }

    /// Calls `visit` with each brick of either sort that may touch `area`. Test it with [`Self::solid`].
    pub(crate) fn for_each_in(&self, area: Rect, mut visit: impl FnMut(&Brick)) {
        self.for_each_near(area, |column, row| self.at(column, row).into_iter().for_each(&mut visit));
        self.bodies().filter(|(_, body)| body.bounds.overlaps(area)).for_each(|(brick, _)| visit(brick));
    }

    /// The brick that holds a cell, or else the oldest brick whose centre is over it.
    pub(crate) fn over_cell(&self, column: i32, row: i32) -> Option<&Brick> {
        self.at(column, row).or_else(|| {
            let bricks = self.bodies().map(|(brick, _)| brick);
            bricks.filter(|brick| (brick.column, brick.row) == (column, row)).min_by_key(|brick| brick.id)
        })
    }

    /// How many bricks hold no cell.
    pub(crate) fn free_count(&self) -> usize {
        self.bricks.len() - self.cell_of.len()
    }

    /// The size of a brick that has none of its own.
    pub(crate) fn default_size(&self) -> Vec2 {
        self.layout.cell - self.layout.gap
    }

    /// The frame of a group, or with none, of the field.
    pub(crate) fn frame_of(&self, group: Option<Id>) -> Frame {
        group.and_then(|id| self.group(id)).map(|group| group.frame).unwrap_or_default()
    }

    pub(crate) fn group(&self, id: Id) -> Option<&Group> {
        self.groups.get(self.groups.binary_search_by_key(&id, |group| group.id).ok()?)
    }

    /// Adds a brick. If it has been in play, `sweep` says where the physics has it.
    pub(crate) fn place(
        &mut self,
        brick: Brick,
        placement: Placement,
        sweep: Option<Sweep>,
    ) -> Result<(), Refusal> {
        self.check_place(&brick, &placement, None)?;
        self.counts[brick.kind as usize] += 1;
        self.bricks.push(brick);
        self.attach(self.bricks.len() - 1, placement, sweep);
        Ok(())
    }

    /// Overwrites the brick with this id, and its placement. Returns whether it may now lie on a ball, which it does
    /// not after a move that is small enough for the next tick to sweep.
    pub(crate) fn replace(&mut self, brick: Brick, placement: Placement) -> Result<bool, Refusal> {
        let position = self.position_of(brick.id).ok_or(Refusal::NoPlace)?;
        let old = self.bricks[position];
        self.check_place(&brick, &placement, Some(&old))?;
        let changes_cell = placement.at.is_none() && !old.holds_cell(brick.column, brick.row);
        let (sweep, old_outline) = match self.detach(position) {
            Some(body) => (body.sweep, body.outline),
            None => (Sweep::at_rest(self.cell_pose(&old, 0.0)), self.outline(&old, &Placement::default())),
        };
        let is_reshaped = self.outline(&brick, &placement) != old_outline;
        self.counts[old.kind as usize] -= 1;
        self.counts[brick.kind as usize] += 1;
        self.bricks[position] = brick;
        self.attach(position, placement, Some(sweep).filter(|_| !changes_cell));
        let is_swept = match self.body(&self.bricks[position]) {
            Some(body) => body.sweep == sweep,
            None => old.is_on_grid(),
        };
        Ok(changes_cell || is_reshaped || !is_swept)
    }

    /// Puts the bodies in order of `rank`. The physics breaks ties by their order, so a copy must keep it.
    pub(in crate::sim) fn sort_bodies(&mut self, rank: impl Fn(Id) -> Option<u32>) {
        self.bodies.sort_by_key(|body| rank(self.bricks[body.position as usize].id).unwrap_or(u32::MAX));
        for (index, body) in (0..).zip(&self.bodies) {
            self.body_of.insert(self.bricks[body.position as usize].id, index);
        }
    }

    pub(in crate::sim) fn body_index(&self, id: Id) -> Option<u32> {
        self.body_of.get(&id).copied()
    }

    /// Takes the brick at `position` out of its cell, and takes away its body.
    pub(super) fn detach(&mut self, position: usize) -> Option<Body> {
        let brick = self.bricks[position];
        if let Some(cell) = self.cell_of.remove(&brick.id) {
            self.cells[cell] = EMPTY;
        }
        if brick.is_on_grid() {
            self.occupancy.set(IVec2::new(brick.column, brick.row) - self.first, false);
            return None;
        }
        let index = self.body_of.remove(&brick.id)?;
        let body = self.bodies.swap_remove(index as usize);
        if let Some(moved) = self.bodies.get(index as usize) {
            self.body_of.insert(self.bricks[moved.position as usize].id, index);
        }
        Some(body)
    }

    /// Gives the brick at `position` its cell, its body or both.
    fn attach(&mut self, position: usize, placement: Placement, sweep: Option<Sweep>) {
        let brick = self.bricks[position];
        let form = self.form_of(&brick, &placement);
        self.bricks[position].form = form;
        if let Some(cell) = self.index(brick.column, brick.row).filter(|_| form != Form::Free) {
            self.cells[cell] = position as u32;
            self.cell_of.insert(brick.id, cell);
        }
        if form == Form::Plain {
            return self.occupancy.set(IVec2::new(brick.column, brick.row) - self.first, true);
        }
        let pose = match placement.at {
            Some(at) => self.frame_of(placement.group).outer(Pose { position: at, angle: placement.angle }),
            None => self.cell_pose(&brick, placement.angle),
        };
        if form == Form::Free {
            self.bricks[position].follow(&self.layout, pose.position);
        }
        let outline = self.outline(&brick, &placement);
        let bounce = placement.shape.bounce.or(self.shapes[brick.kind as usize].bounce);
        let mut body = Body::new(position as u32, placement, outline, bounce, pose);
        if let Some(sweep) = sweep.filter(|sweep| sweep.reaches(pose)) {
            body.set_sweep(sweep);
            self.is_settled = false;
        }
        self.body_of.insert(brick.id, self.bodies.len() as u32);
        self.bodies.push(body);
    }

    /// `old` is the same brick as it is now, if it is there already.
    fn check_place(&self, brick: &Brick, placement: &Placement, old: Option<&Brick>) -> Result<(), Refusal> {
        let Brick { column, row, .. } = *brick;
        let has_place = match placement.at {
            Some(_) => placement.group.is_none_or(|group| self.group(group).is_some()),
            None => {
                self.layout.holds(column, row)
                    && self.index(column, row).is_some()
                    && self.at(column, row).is_none_or(|holder| holder.id == brick.id)
            }
        };
        if !has_place {
            return Err(Refusal::NoPlace);
        }
        // Bricks in cells need no such limit, as the grid's size is one.
        let leaves_grid = placement.at.is_some() && old.is_none_or(Brick::has_cell);
        if leaves_grid && self.free_count() >= MAX_FREE_BRICKS {
            return Err(Refusal::TooMany);
        }
        Ok(())
    }

    fn form_of(&self, brick: &Brick, placement: &Placement) -> Form {
        let is_plain =
            || *placement == Placement::default() && self.shapes[brick.kind as usize] == Default::default();
        match placement.at {
            Some(_) => Form::Free,
            None if is_plain() => Form::Plain,
            None => Form::Shaped,
        }
    }

    fn outline(&self, brick: &Brick, placement: &Placement) -> Solid {
        let collider = self.collider_of(brick, placement).unwrap_or(&Collider::Box { corner: 0.0 });
        Solid::new(collider, placement.size.unwrap_or(self.default_size()), Vec2::ZERO, 0.0)
    }

    fn cell_pose(&self, brick: &Brick, angle: f64) -> Pose {
        Pose { position: self.layout.rect(brick.column, brick.row).center(), angle }
    }
}
