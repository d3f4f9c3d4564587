//! The bricks. Most are plain boxes in a uniform grid that covers the whole field, at most one to a cell. The others
//! each have a body, with a shape and perhaps a place of its own.

mod body;
mod moving;
mod placing;
mod restoring;

use glam::{DVec2, IVec2, Vec2};
use rustc_hash::FxHashMap;

use self::body::Body;
pub(crate) use self::body::{BrickShape, Placement, Sweep};
pub(crate) use self::placing::Refusal;
pub(crate) use self::restoring::BrickParts;
pub(super) use self::restoring::are_own_values;
use super::groups::Group;
use super::occupancy::{Blocks, CellContents, Occupancy};
use super::{Color, Id, Name, Rect, Solid};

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
        // A file can ask for more cells than 32 bits can count.
        (size.x as usize).saturating_mul(size.y as usize)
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

/// A kind of brick, with the shape that its bricks have.
pub(crate) type ShapedKind = (BrickKind, BrickShape);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    pub id: Id,
    /// The column and the row of a brick that is off the grid are those of the cell under its centre.
    pub column: i32,
    pub row: i32,
    /// The index of the brick's kind in [`Bricks::kinds`].
    pub kind: u32,
    /// Hits taken, rather than hits left, so that an edit to the kind keeps the damage.
    pub(crate) damage: u32,
    pub color: Option<Color>,
    /// How many hits break it when it is whole, in place of its kind's number.
    pub(crate) hits: Option<u32>,
    /// [`Bricks`] sets this.
    pub(crate) form: Form,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// An upright box that fills its cell.
    #[default]
    Plain,
    /// It holds a cell, but is hit as its body.
    Shaped,
    /// It has a body and no cell.
    Free,
}

impl Brick {
    pub(crate) const MAX_HITS: u32 = 1_000_000;
    /// The limit on a brick's own width and height, in field units.
    pub(crate) const MAX_SIZE: f32 = 8192.0;

    /// An undamaged brick with nothing of its own.
    pub(crate) fn new(id: Id, kind: u32) -> Self {
        Self { id, column: 0, row: 0, kind, damage: 0, color: None, hits: None, form: Form::Plain }
    }

    /// Whether it is a plain box that fills its cell. All other bricks are in [`Bricks::free_solids`].
    #[inline]
    pub(crate) fn is_on_grid(&self) -> bool {
        self.form == Form::Plain
    }

    /// Whether it holds a cell, whatever its shape.
    pub(crate) fn has_cell(&self) -> bool {
        self.form != Form::Free
    }

    pub(crate) fn holds_cell(&self, column: i32, row: i32) -> bool {
        self.has_cell() && (self.column, self.row) == (column, row)
    }

    /// Takes the column and the row of a point, within the range that verbs accept.
    fn follow(&mut self, layout: &Layout, center: DVec2) {
        const FURTHEST: IVec2 = IVec2::splat(99_000);
        (self.column, self.row) = layout.cell_at(center).clamp(-FURTHEST, FURTHEST).into();
    }
}

#[derive(Clone, Debug)]
pub struct Bricks {
    layout: Layout,
    kinds: Vec<BrickKind>,
    /// The shape of each kind.
    shapes: Vec<BrickShape>,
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
    /// The cells that hold a plain brick.
    occupancy: Occupancy,
    /// The cell of each brick that has one. It is never iterated over, so its order cannot affect the game.
    cell_of: FxHashMap<Id, usize>,
    bodies: Vec<Body>,
    /// The position in `bodies` of each brick that has one. It is never iterated over either.
    body_of: FxHashMap<Id, u32>,
    groups: Vec<Group>,
    /// Whether every body is known to be at rest, so that a tick need not look at them.
    is_settled: bool,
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
            shapes: Vec::new(),
            bricks: Vec::new(),
            counts: Vec::new(),
            first,
            size,
            corner: layout.cell_origin() + first.as_dvec2() * layout.cell.as_dvec2(),
            per_unit: layout.cell.as_dvec2().recip(),
            cells: vec![EMPTY; layout.cell_count()],
            occupancy: Occupancy::new(first, size, layout.cell),
            cell_of: FxHashMap::default(),
            bodies: Vec::new(),
            body_of: FxHashMap::default(),
            groups: Vec::new(),
            is_settled: true,
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.bricks[..])
            + 4 * self.cells.len()
            + self.occupancy.bytes()
            + 24 * (self.cell_of.capacity() + self.body_of.capacity())
            + size_of_val(&self.bodies[..])
            + size_of_val(&self.groups[..])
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

    /// The shape of each of [`Self::kinds`].
    pub(crate) fn shapes(&self) -> &[BrickShape] {
        &self.shapes
    }

    /// The position of `kind` in [`Self::kinds`], adding it if it is new.
    pub(crate) fn register(&mut self, kind: &BrickKind, shape: &BrickShape) -> u32 {
        let known = self.kinds.iter().position(|known| known.id == kind.id);
        known.unwrap_or_else(|| {
            self.kinds.push(kind.clone());
            self.shapes.push(shape.clone());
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

    /// How many hits break the brick when it is whole, or `None` if it is unbreakable.
    #[inline]
    pub(crate) fn hits_of(&self, brick: &Brick) -> Option<u32> {
        brick.hits.or(self.kind_of(brick).hits)
    }

    /// How many more hits break the brick, or `None` if it is unbreakable.
    pub fn hits_left(&self, brick: &Brick) -> Option<u32> {
        self.hits_of(brick).map(|hits| hits.saturating_sub(brick.damage))
    }

    /// The smallest upright box that holds the brick.
    pub fn rect(&self, brick: &Brick) -> Rect {
        self.body(brick).map_or_else(|| self.layout.rect(brick.column, brick.row), |body| body.bounds)
    }

    pub fn get(&self, id: Id) -> Option<&Brick> {
        self.bricks.get(self.position_of(id)?)
    }

    /// The brick that holds a cell.
    pub fn at(&self, column: i32, row: i32) -> Option<&Brick> {
        self.bricks.get(self.cells[self.index(column, row)?] as usize)
    }

    /// Overwrites the brick with this id. It stays in its place.
    pub fn update(&mut self, brick: Brick) {
        let Some(position) = self.position_of(brick.id) else { return };
        let old = self.bricks[position];
        let brick = Brick { column: old.column, row: old.row, form: old.form, ..brick };
        if brick.kind == old.kind {
            self.bricks[position] = brick;
        } else {
            // The new kind may have another shape. A brick is never refused the place that it has.
            _ = self.replace(brick, self.placement(&old));
        }
    }

    /// Adds a brick. Returns false if its cell is taken or outside the field.
    pub fn insert(&mut self, brick: Brick) -> bool {
        self.place(brick, Placement::default(), None).is_ok()
    }

    pub fn remove(&mut self, id: Id) -> Option<Brick> {
        let position = self.position_of(id)?;
        self.detach(position);
        let brick = self.bricks.swap_remove(position);
        if let Some(moved) = self.bricks.get(position) {
            if moved.has_cell() {
                self.cells[self.cell_of[&moved.id]] = position as u32;
            }
            if !moved.is_on_grid() {
                self.bodies[self.body_of[&moved.id] as usize].position = position as u32;
            }
        }
        self.counts[brick.kind as usize] -= 1;
        Some(brick)
    }

    /// Calls `visit` with the column and row of each plain brick whose cell `area` touches.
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
            Some(next) if next.is_on_grid() => IVec2::new(right, down).as_dvec2() * gap / 2.0,
            _ => DVec2::ZERO,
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

    /// A brick's position in [`Self::all`].
    #[inline]
    fn position_of(&self, id: Id) -> Option<usize> {
        let position = match self.cell_of.get(&id) {
            Some(&cell) => self.cells[cell],
            None => self.bodies[*self.body_of.get(&id)? as usize].position,
        };
        Some(position as usize)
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
    /// Its width and height when it is not turned.
    pub size: Vec2,
    pub(crate) solid: Solid,
    /// Whether it was a plain box in its cell.
    pub(crate) is_on_grid: bool,
    pub(crate) has_cell: bool,
    pub(crate) group: Option<Id>,
}
