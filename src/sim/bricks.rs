//! Bricks in a uniform grid that covers the whole field, at most one to a cell.

use glam::{DVec2, IVec2, Vec2};
use rustc_hash::FxHashMap;

use super::occupancy::{Blocks, CellContents, Occupancy};
use super::{Color, Id, Name, Rect};

/// Where the grid lies in the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub field: Vec2,
    /// The top-left corner of the brick in column 0, row 0.
    pub origin: Vec2,
    /// The grid's pitch. A brick starts at its cell's top-left corner, and is `gap` narrower and shorter.
    pub cell: Vec2,
    pub gap: f32,
}

impl Layout {
    #[inline]
    pub fn rect(&self, column: i32, row: i32) -> Rect {
        let corner = |cell: DVec2| self.origin.as_dvec2() + cell * self.cell.as_dvec2();
        let cell = IVec2::new(column, row).as_dvec2();
        Rect { min: corner(cell), max: corner(cell + 1.0) - f64::from(self.gap) }
    }

    pub(crate) fn cell_at(&self, point: DVec2) -> IVec2 {
        ((point - self.cell_origin()) / self.cell.as_dvec2()).floor().as_ivec2()
    }

    /// Whether a brick in this cell lies wholly in the field.
    pub fn holds(&self, column: i32, row: i32) -> bool {
        let rect = self.rect(column, row).grown(-1e-3);
        rect.min.cmpge(DVec2::ZERO).all() && rect.max.cmple(self.field.as_dvec2()).all()
    }

    /// Roughly how many cells a search reads, if it extends `reach` from its centre in each direction.
    pub(crate) fn cells_in(&self, reach: DVec2) -> usize {
        ((2.0 * reach).min(self.field.as_dvec2()) / self.cell.as_dvec2() + 2.0).element_product() as usize
    }

    pub(super) fn cell_count(&self) -> usize {
        let (_, size) = self.extent();
        size.x as usize * size.y as usize
    }

    fn cell_origin(&self) -> DVec2 {
        self.origin.as_dvec2() - f64::from(self.gap) / 2.0
    }

    /// The grid's first cell and its size in cells, including a border of one cell all round the field.
    fn extent(&self) -> (IVec2, IVec2) {
        let first = self.cell_at(DVec2::ZERO) - 1;
        (first, self.cell_at(self.field.as_dvec2()) + 2 - first)
    }
}

/// The properties of a kind of brick that the simulation uses.
#[derive(Clone, Debug, PartialEq)]
pub struct BrickKind {
    pub id: Name,
    /// How many hits break it. `None` if it is unbreakable.
    pub hits: Option<u32>,
    pub required: bool,
    pub points: i64,
    pub hit_points: i64,
    pub pierceable: bool,
    /// Degrees of jitter that it adds to a rebound.
    pub scatter: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    pub id: Id,
    pub column: i32,
    pub row: i32,
    /// The index of the brick's kind in [`Bricks::kinds`].
    pub kind: u32,
    /// Hits taken, rather than hits left, so that an edit to the kind keeps the damage.
    pub(crate) damage: u32,
    pub color: Option<Color>,
}

#[derive(Clone, Debug)]
pub struct Bricks {
    layout: Layout,
    kinds: Vec<BrickKind>,
    bricks: Vec<Brick>,
    /// How many bricks of each kind there are.
    counts: Vec<usize>,
    first: IVec2,
    size: IVec2,
    /// The top-left corner of the first cell.
    corner: DVec2,
    /// How many cells there are to a field unit.
    per_unit: DVec2,
    /// For each cell, a position in `bricks`, or `EMPTY`.
    cells: Vec<u32>,
    occupancy: Occupancy,
    /// The cell of each brick. It is never iterated over, so its order cannot affect the game.
    cell_of: FxHashMap<Id, usize>,
}

const EMPTY: u32 = u32::MAX;

impl Bricks {
    pub(crate) const MAX_CELLS: usize = 1 << 21;

    /// An empty grid. The layout must have passed [`LevelPlan::fit_error`](super::LevelPlan::fit_error).
    pub fn new(layout: Layout) -> Self {
        let (first, size) = layout.extent();
        Self {
            layout,
            kinds: Vec::new(),
            bricks: Vec::new(),
            counts: Vec::new(),
            first,
            size,
            corner: layout.cell_origin() + first.as_dvec2() * layout.cell.as_dvec2(),
            per_unit: layout.cell.as_dvec2().recip(),
            cells: vec![EMPTY; layout.cell_count()],
            occupancy: Occupancy::new(first, size, layout.cell),
            cell_of: FxHashMap::default(),
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.bricks[..])
            + 4 * self.cells.len()
            + self.occupancy.bytes()
            + 24 * self.cell_of.capacity()
            + size_of_val(&self.kinds[..])
    }

    pub fn all(&self) -> &[Brick] {
        &self.bricks
    }

    /// The kinds that this level has used, in order of first use.
    pub fn kinds(&self) -> &[BrickKind] {
        &self.kinds
    }

    pub(crate) fn kind_of(&self, brick: &Brick) -> &BrickKind {
        &self.kinds[brick.kind as usize]
    }

    /// The position of `kind` in [`Self::kinds`], adding it if it is new.
    pub(crate) fn register(&mut self, kind: &BrickKind) -> u32 {
        let known = self.kinds.iter().position(|known| known.id == kind.id);
        known.unwrap_or_else(|| {
            self.kinds.push(kind.clone());
            self.counts.push(0);
            self.kinds.len() - 1
        }) as u32
    }

    /// The kinds that have at least one brick left, each with its count.
    pub(crate) fn remaining_kinds(&self) -> impl Iterator<Item = (&BrickKind, usize)> {
        self.kinds.iter().zip(self.counts.iter().copied()).filter(|&(_, count)| count > 0)
    }

    #[inline]
    pub(super) fn any_scatter(&self) -> bool {
        self.kinds.iter().any(|kind| kind.scatter > 0.0)
    }

    pub fn required(&self) -> usize {
        self.remaining_kinds().filter(|(kind, _)| kind.required).map(|(_, count)| count).sum()
    }

    /// How many more hits break the brick, or `None` if it is unbreakable.
    pub fn hits_left(&self, brick: &Brick) -> Option<u32> {
        self.kind_of(brick).hits.map(|hits| hits.saturating_sub(brick.damage))
    }

    pub fn rect(&self, brick: &Brick) -> Rect {
        self.layout.rect(brick.column, brick.row)
    }

    pub fn get(&self, id: Id) -> Option<&Brick> {
        self.in_cell(*self.cell_of.get(&id)?)
    }

    pub fn at(&self, column: i32, row: i32) -> Option<&Brick> {
        self.in_cell(self.index(column, row)?)
    }

    /// Overwrites the brick with this id. It stays in its cell.
    pub fn update(&mut self, brick: Brick) {
        if let Some(&cell) = self.cell_of.get(&brick.id) {
            let old = &mut self.bricks[self.cells[cell] as usize];
            self.counts[old.kind as usize] -= 1;
            self.counts[brick.kind as usize] += 1;
            *old = Brick { column: old.column, row: old.row, ..brick };
        }
    }

    /// Adds a brick. Returns false if its cell is taken or outside the field.
    pub fn insert(&mut self, brick: Brick) -> bool {
        let cell = self
            .index(brick.column, brick.row)
            .filter(|&cell| self.cells[cell] == EMPTY && self.layout.holds(brick.column, brick.row));
        let Some(cell) = cell else { return false };
        self.cells[cell] = self.bricks.len() as u32;
        self.cell_of.insert(brick.id, cell);
        self.counts[brick.kind as usize] += 1;
        self.bricks.push(brick);
        self.occupancy.set(IVec2::new(brick.column, brick.row) - self.first, true);
        true
    }

    pub fn remove(&mut self, id: Id) -> Option<Brick> {
        let cell = self.cell_of.remove(&id)?;
        let position = std::mem::replace(&mut self.cells[cell], EMPTY);
        let brick = self.bricks.swap_remove(position as usize);
        if let Some(moved) = self.bricks.get(position as usize) {
            self.cells[self.cell_of[&moved.id]] = position;
        }
        self.counts[brick.kind as usize] -= 1;
        self.occupancy.set(IVec2::new(brick.column, brick.row) - self.first, false);
        Some(brick)
    }

    /// Calls `visit` with the column and row of each brick whose cell `area` touches.
    #[inline(always)]
    pub(crate) fn for_each_near(&self, area: Rect, mut visit: impl FnMut(i32, i32)) {
        let (from, to) = self.window(area);
        self.occupancy.for_each(from, to, |cell| visit(self.first.x + cell.x, self.first.y + cell.y));
    }

    /// How the cells that `area` touches are filled. The result uses the level's own column and row numbers.
    #[inline(always)]
    pub(super) fn contents(&self, area: Rect) -> CellContents {
        let (from, to) = self.window(area);
        match self.occupancy.contents(from, to) {
            CellContents::Block(first, last) => CellContents::Block(self.first + first, self.first + last),
            other => other,
        }
    }

    /// The cell that holds a point in the field. It multiplies by `per_unit`, to avoid a division.
    #[inline(always)]
    pub(super) fn cell_under(&self, point: DVec2) -> IVec2 {
        self.first + self.window(Rect { min: point, max: point }).0
    }

    #[inline(always)]
    fn window(&self, area: Rect) -> (IVec2, IVec2) {
        // Truncating rounds down here, since no point lies above or to the left of the corner.
        let cell = |point: DVec2| {
            ((point - self.corner) * self.per_unit).as_ivec2().max(IVec2::ZERO).min(self.size - 1)
        };
        (cell(area.min), cell(area.max))
    }

    /// Calls `visit` with the boxes that a ball of `radius` meets in the brick at this cell.
    ///
    /// A seam no wider than the radius is filled in, so that a row of bricks is the flat wall it
    /// looks like and its hidden corners cannot bounce a ball twice.
    #[inline(always)]
    pub(crate) fn for_each_solid(&self, column: i32, row: i32, radius: f64, mut visit: impl FnMut(Rect)) {
        let (rect, gap) = (self.layout.rect(column, row), f64::from(self.layout.gap));
        if gap == 0.0 || gap > radius {
            return visit(rect);
        }
        let fill = |right: i32, down: i32| match self.at(column + right, row + down) {
            Some(_) => IVec2::new(right, down).as_dvec2() * gap / 2.0,
            None => DVec2::ZERO,
        };
        visit(Rect { min: rect.min + fill(-1, 0), max: rect.max + fill(1, 0) });
        visit(Rect { min: rect.min + fill(0, -1), max: rect.max + fill(0, 1) });
    }

    pub(super) fn blocks(&self) -> Blocks<'_> {
        self.occupancy.blocks(self.corner.as_vec2(), self.layout.cell)
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let cell = IVec2::new(column, row).saturating_sub(self.first);
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    fn in_cell(&self, cell: usize) -> Option<&Brick> {
        self.bricks.get(self.cells[cell] as usize)
    }
}

impl Bricks {
    /// Rebuilds a grid from the parts that a file stored. The error says what is invalid about them.
    pub(crate) fn from_parts(
        layout: Layout,
        kinds: Vec<BrickKind>,
        bricks: Vec<Brick>,
    ) -> Result<Self, &'static str> {
        let within = |value: Vec2, min: f32| value.min_element() >= min && value.max_element() <= 1e5;
        let sane = within(layout.field, 1.0)
            && within(layout.cell, 1.0)
            && within(layout.origin, -1e5)
            && (0.0..layout.cell.min_element()).contains(&layout.gap);
        if !sane || layout.cell_count() > Self::MAX_CELLS {
            return Err("the brick grid has an impossible size");
        }
        let mut grid = Self { counts: vec![0; kinds.len()], kinds, ..Self::new(layout) };
        for brick in bricks {
            let fresh = (brick.kind as usize) < grid.kinds.len() && grid.get(brick.id).is_none();
            if !(fresh && grid.insert(brick)) {
                return Err("a brick has no place in the grid");
            }
        }
        Ok(grid)
    }
}

/// A copy of a brick for an event. It can still be read after the brick, or its level, has gone.
#[derive(Clone, Debug)]
pub struct BrickView {
    pub id: Id,
    pub kind: Name,
    pub column: i32,
    pub row: i32,
    pub hits_left: Option<u32>,
    pub color: Option<Color>,
    pub size: Vec2,
}
