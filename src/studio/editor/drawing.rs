//! A level's bricks as they are being edited, with every step to undo.

use std::collections::{BTreeMap, BTreeSet};

use crate::pack::{Cells, Paint};
use crate::sim::Layout;

/// A row, then a column.
pub type Cell = (i32, i32);
/// What some cells hold. Swapping it with the drawing undoes a step, and swapping it again redoes that.
type Step = BTreeMap<Cell, Option<Paint>>;

/// Its first and its last cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area(pub Cell, pub Cell);

impl Area {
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

pub struct Drawing {
    pub layout: Layout,
    /// The cells that lie in the field, above the paddle.
    pub room: Area,
    cells: Cells,
    /// The step that is being made.
    stroke: Step,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Goes up with every change.
    pub version: u64,
}

impl Drawing {
    /// `floor` is the lowest y that a new brick may reach.
    pub fn new(cells: Cells, layout: Layout, floor: f32) -> Self {
        let first = ((-layout.origin - 1e-3) / layout.cell).ceil().as_ivec2();
        let last = ((layout.field.with_y(floor) - layout.origin + layout.gap + 1e-3) / layout.cell)
            .floor()
            .as_ivec2()
            - 1;
        let lowest = cells.keys().next_back().map_or(last.y, |(row, _)| last.y.max(*row));
        let room = Area((first.y, first.x), (lowest.max(first.y), last.x.max(first.x)));
        Self { layout, room, cells, stroke: Step::new(), done: Vec::new(), undone: Vec::new(), version: 0 }
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// As a part of the step that is being made.
    pub fn set(&mut self, cell: Cell, paint: Option<Paint>) {
        if self.room.contains(cell) && self.cells.get(&cell) != paint.as_ref() {
            let old = self.put(cell, paint);
            self.stroke.entry(cell).or_insert(old);
        }
    }

    fn put(&mut self, cell: Cell, paint: Option<Paint>) -> Option<Paint> {
        self.version += 1;
        match paint {
            Some(paint) => self.cells.insert(cell, paint),
            None => self.cells.remove(&cell),
        }
    }

    pub fn finish_step(&mut self) {
        self.stroke.retain(|cell, old| self.cells.get(cell) != old.as_ref());
        if !self.stroke.is_empty() {
            self.done.push(std::mem::take(&mut self.stroke));
            self.undone.clear();
        }
    }

    /// Takes back what the step that is being made has done so far.
    pub fn cancel_step(&mut self) {
        let stroke = std::mem::take(&mut self.stroke);
        self.swap(stroke);
    }

    fn swap(&mut self, step: Step) -> Step {
        step.into_iter().map(|(cell, paint)| (cell, self.put(cell, paint))).collect()
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn steps(&self) -> (bool, bool) {
        (!self.done.is_empty(), !self.undone.is_empty())
    }

    pub fn undo(&mut self) {
        self.finish_step();
        let step = self.done.pop().map(|step| self.swap(step));
        self.undone.extend(step);
    }

    pub fn redo(&mut self) {
        self.finish_step();
        let step = self.undone.pop().map(|step| self.swap(step));
        self.done.extend(step);
    }

    /// The cell across the middle of the field.
    pub fn opposite(&self, (row, column): Cell) -> Cell {
        (row, self.room.0.1 + self.room.1.1 - column)
    }

    /// The cells that hold the same as `start`, and are joined to it side by side.
    pub fn region(&self, start: Cell) -> BTreeSet<Cell> {
        let (mut region, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(cell @ (row, column)) = open.pop() {
            if self.room.contains(cell)
                && self.cells.get(&cell) == self.cells.get(&start)
                && region.insert(cell)
            {
                open.extend([(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]);
            }
        }
        region
    }

    /// Takes the bricks in an area to other cells, or with `None` away.
    pub fn carry(&mut self, area: Area, copying: bool, to: impl Fn(Cell) -> Option<Cell>) {
        let lifted: Vec<_> = self
            .cells
            .iter()
            .filter(|(cell, _)| area.contains(**cell))
            .map(|(cell, paint)| (*cell, paint.clone()))
            .collect();
        lifted.iter().filter(|_| !copying).for_each(|(cell, _)| self.set(*cell, None));
        for (cell, paint) in lifted {
            to(cell).into_iter().for_each(|cell| self.set(cell, Some(paint.clone())));
        }
    }

    /// Makes the right half the left one's mirror image.
    pub fn mirror(&mut self) {
        let (Area((top, left), (bottom, right)), sum) = (self.room, self.room.0.1 + self.room.1.1);
        self.carry(Area((top, sum.div_euclid(2) + 1), (bottom, right)), false, |_| None);
        self.carry(Area((top, left), (bottom, sum.div_euclid(2))), true, |(row, column)| {
            Some((row, sum - column))
        });
    }

    /// As much of a move as keeps an area in the room.
    pub fn limit(&self, Area(first, last): Area, (rows, columns): Cell) -> Cell {
        let Area(least, most) = self.room;
        (
            rows.min(most.0 - last.0).max(least.0 - first.0),
            columns.min(most.1 - last.1).max(least.1 - first.1),
        )
    }
}
