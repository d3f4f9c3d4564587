//! A level's bricks as they are being edited.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::pack::{Cells, Paint};
use crate::sim::Layout;

/// A row, then a column.
pub type Cell = (i32, i32);

/// A rectangle of cells, given by its top-left and bottom-right cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellRange(pub Cell, pub Cell);

impl CellRange {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)))
    }

    pub fn contains(self, (row, column): Cell) -> bool {
        (self.0.0..=self.1.0).contains(&row) && (self.0.1..=self.1.1).contains(&column)
    }

    pub fn moved(self, (rows, columns): Cell) -> Self {
        Self((self.0.0 + rows, self.0.1 + columns), (self.1.0 + rows, self.1.1 + columns))
    }
}

pub struct BrickGrid {
    pub layout: Layout,
    /// The cells that lie in the field, above the paddle.
    pub editable: CellRange,
    cells: Rc<Cells>,
    /// The lowest y that a new brick may reach.
    floor: f32,
    /// This number goes up with every change.
    pub version: u64,
}

impl BrickGrid {
    pub fn new(cells: Rc<Cells>, layout: Layout, floor: f32) -> Self {
        let first = ((-layout.origin - 1e-3) / layout.cell).ceil().as_ivec2();
        let last = ((layout.field.with_y(floor) - layout.origin + layout.gap + 1e-3) / layout.cell)
            .floor()
            .as_ivec2()
            - 1;
        let lowest = cells.keys().next_back().map_or(last.y, |(row, _)| last.y.max(*row));
        let editable = CellRange((first.y, first.x), (lowest.max(first.y), last.x.max(first.x)));
        Self { layout, editable, cells, floor, version: 0 }
    }

    /// Takes other bricks, and another layout.
    pub fn replace(&mut self, cells: Rc<Cells>, layout: Layout) {
        *self = Self { version: self.version + 1, ..Self::new(cells, layout, self.floor) };
    }

    pub fn cells(&self) -> &Rc<Cells> {
        &self.cells
    }

    /// Changes a cell, as a part of the step that is being made.
    pub fn set(&mut self, cell: Cell, paint: Option<Paint>) {
        if self.editable.contains(cell) && self.cells.get(&cell) != paint.as_ref() {
            self.version += 1;
            let cells = Rc::make_mut(&mut self.cells);
            match paint {
                Some(paint) => cells.insert(cell, paint),
                None => cells.remove(&cell),
            };
        }
    }

    /// A cell's mirror image across the middle of the field.
    pub fn opposite(&self, (row, column): Cell) -> Cell {
        (row, self.editable.0.1 + self.editable.1.1 - column)
    }

    /// The cells that hold the same as `start`, and are joined to it side by side.
    pub fn region(&self, start: Cell) -> BTreeSet<Cell> {
        let (mut region, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(cell @ (row, column)) = open.pop() {
            if self.editable.contains(cell)
                && self.cells.get(&cell) == self.cells.get(&start)
                && region.insert(cell)
            {
                open.extend([(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]);
            }
        }
        region
    }

    /// Moves or copies each brick in an area to the cell that `to` gives. Where that is `None`, the brick is
    /// not put back.
    pub fn move_bricks(&mut self, area: CellRange, copying: bool, to: impl Fn(Cell) -> Option<Cell>) {
        let bricks: Vec<_> = self
            .cells
            .iter()
            .filter(|(cell, _)| area.contains(**cell))
            .map(|(cell, paint)| (*cell, paint.clone()))
            .collect();
        if !copying {
            for (cell, _) in &bricks {
                self.set(*cell, None);
            }
        }
        for (cell, paint) in bricks {
            if let Some(destination) = to(cell) {
                self.set(destination, Some(paint));
            }
        }
    }

    /// Makes the right half the left one's mirror image.
    pub fn mirror(&mut self) {
        let CellRange((top, left), (bottom, right)) = self.editable;
        let sum = left + right;
        self.move_bricks(CellRange((top, sum.div_euclid(2) + 1), (bottom, right)), false, |_| None);
        self.move_bricks(CellRange((top, left), (bottom, sum.div_euclid(2))), true, |(row, column)| {
            Some((row, sum - column))
        });
    }

    /// Shortens a move as far as is needed to keep an area within the editable cells.
    pub fn clamp_move(&self, CellRange(first, last): CellRange, (rows, columns): Cell) -> Cell {
        let CellRange(least, most) = self.editable;
        (
            rows.min(most.0 - last.0).max(least.0 - first.0),
            columns.min(most.1 - last.1).max(least.1 - first.1),
        )
    }
}
