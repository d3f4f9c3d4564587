//! Adding and changing bricks and groups, so that no ball is left inside a brick.

use glam::IVec2;

use super::World;
use crate::sim::{Brick, BrickKind, BrickShape, Bricks, Color, Group, Id, Placement, Refusal, ShapedKind};

impl World {
    /// Swaps in another grid. Balls are moved clear of it by [`Self::make_room`].
    pub fn replace_bricks(&mut self, bricks: Bricks) {
        self.bricks = bricks;
        self.scratch.bricks_added = true;
    }

    /// Adds a brick, and returns its handle. `None` if the cell is taken or outside the field.
    pub fn add_brick(&mut self, kind: &BrickKind, column: i32, row: i32, color: Option<Color>) -> Option<Id> {
        let brick = Brick { column, row, color, ..self.new_brick(&(kind.clone(), BrickShape::default())) };
        self.place_brick(brick, Placement::default()).ok()
    }

    /// A brick with a new handle, which is not yet in the field.
    pub(crate) fn new_brick(&mut self, (kind, shape): &ShapedKind) -> Brick {
        Brick::new(self.new_id(), self.bricks.register(kind, shape))
    }

    /// Puts a new brick in the field, and returns its handle.
    pub(crate) fn place_brick(&mut self, brick: Brick, placement: Placement) -> Result<Id, Refusal> {
        self.scratch.bricks_added = true;
        self.bricks.place(brick, placement, None).map(|()| brick.id)
    }

    /// Overwrites the brick with this id, and its placement.
    pub(crate) fn change_brick(&mut self, brick: Brick, placement: Placement) -> Result<(), Refusal> {
        self.scratch.bricks_added |= self.bricks.replace(brick, placement)?;
        Ok(())
    }

    /// Moves every brick that holds a cell by whole cells. Returns false, and moves none, if any would leave the field.
    pub(crate) fn shift_bricks(&mut self, by: IVec2) -> bool {
        let shifted = |brick: &Brick| Brick { column: brick.column + by.x, row: brick.row + by.y, ..*brick };
        let mut bricks: Vec<_> =
            self.bricks.all().iter().filter(|brick| brick.has_cell()).map(shifted).collect();
        if !bricks.iter().all(|brick| self.bricks.layout().holds(brick.column, brick.row)) {
            return false;
        }
        // Those in front go first, so that each finds its new cell empty.
        bricks.sort_by_key(|brick| -IVec2::new(brick.column, brick.row).dot(by.signum()));
        bricks.into_iter().all(|brick| self.change_brick(brick, self.bricks.placement(&brick)).is_ok())
    }

    /// Overwrites the group with this id, and returns how many groups and bricks that moved.
    pub(crate) fn change_group(&mut self, group: Group) -> usize {
        let (moved, jumped) = self.bricks.replace_group(group);
        self.scratch.bricks_added |= jumped;
        moved
    }
}
