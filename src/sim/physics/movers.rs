//! The things that balls can hit outside the grid of bricks, and a broad phase that finds those in an area.

use glam::{DVec2, UVec2};

use crate::sim::{Actor, Bricks, Id, MovingSolid, Rect, Touch};

/// With no more movers than this, testing them all is quicker than a grid.
const FEW: usize = 8;
/// The side of a cell in field units, unless the field is so large that there would be over `MAX_CELLS` across.
const CELL: f64 = 24.0;
const MAX_CELLS: f64 = 96.0;
/// A mover that covers more cells than this is not put in the grid, and is tested by every search.
const LARGE: u32 = 64;
const END: u32 = u32::MAX;

/// An actor, or a brick that is not a plain box in the grid, as it moves through one tick. It may be at rest.
#[derive(Clone, Debug)]
pub struct Mover {
    pub id: Id,
    pub motion: MovingSolid,
    /// Where an actor with no collider starts. Such a box pushes no ball, and lets one that is inside it fly out.
    pub upright: Option<Rect>,
    pub contact: Touch,
    pub bounce: f32,
    /// Degrees of jitter that it adds to a rebound.
    pub scatter: f32,
    pub is_brick: bool,
    pub is_pierceable: bool,
}

impl Mover {
    #[inline]
    fn of_actor(actor: &Actor) -> Self {
        Self {
            id: actor.id,
            motion: actor.motion(),
            upright: actor.collider.is_none().then(|| actor.start()),
            contact: actor.kind.contact,
            bounce: actor.kind.bounce.unwrap_or(1.0),
            scatter: 0.0,
            is_brick: false,
            is_pierceable: false,
        }
    }

    fn of_bricks(bricks: &Bricks) -> impl Iterator<Item = Self> {
        bricks.free_solids().map(|(brick, motion, bounce)| {
            let kind = bricks.kind_of(brick);
            Self {
                id: brick.id,
                motion,
                upright: None,
                contact: Touch::Bounce,
                bounce,
                scatter: kind.scatter,
                is_brick: true,
                is_pierceable: kind.pierceable,
            }
        })
    }

    /// Every mover but the upright actors, for a search between ticks, when there is no broad phase.
    pub(super) fn with_colliders(actors: &[Actor], bricks: &Bricks) -> impl Iterator<Item = Self> {
        actors
            .iter()
            .filter(|actor| actor.collider.is_some())
            .map(Self::of_actor)
            .chain(Self::of_bricks(bricks))
    }

    /// Whether balls are kept out of it.
    pub fn is_solid(&self) -> bool {
        self.contact == Touch::Bounce && self.upright.is_none()
    }
}

/// All the movers of one tick. It is kept from tick to tick, so that filling it allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Movers {
    /// The actors come first, in their own order.
    all: Vec<Mover>,
    /// The area that each passes through.
    bounds: Vec<Rect>,
    /// An area that holds all of `bounds`.
    area: Option<Rect>,
    has_solids: bool,
    grid: Grid,
}

/// A uniform grid over the field, with a linked list of movers for each cell. The edge cells reach out without end.
#[derive(Clone, Debug, Default)]
struct Grid {
    size: UVec2,
    per_unit: f64,
    /// For each cell, its first entry. It is empty if there are few movers.
    heads: Vec<u32>,
    /// A mover's index, and the next entry of the same cell.
    entries: Vec<(u32, u32)>,
    /// The movers that are in no cell.
    outside: Vec<u32>,
}

impl Grid {
    #[inline(always)]
    fn cell_at(&self, point: DVec2) -> UVec2 {
        (point * self.per_unit).as_uvec2().min(self.size - 1)
    }

    fn fill(&mut self, bounds: &[Rect], field: DVec2) {
        self.heads.clear();
        self.entries.clear();
        self.outside.clear();
        if bounds.len() <= FEW {
            return self.outside.extend(0..bounds.len() as u32);
        }
        self.per_unit = (1.0 / CELL).min(MAX_CELLS / field.max_element());
        self.size = (field * self.per_unit).as_uvec2() + 1;
        self.heads.resize(self.size.element_product() as usize, END);
        for (index, rect) in (0..).zip(bounds) {
            let (first, last) = (self.cell_at(rect.min), self.cell_at(rect.max));
            if (last - first + 1).element_product() > LARGE {
                self.outside.push(index);
                continue;
            }
            for row in first.y..last.y + 1 {
                for column in first.x..last.x + 1 {
                    let head = &mut self.heads[(row * self.size.x + column) as usize];
                    self.entries.push((index, *head));
                    *head = self.entries.len() as u32 - 1;
                }
            }
        }
    }
}

impl Movers {
    /// No movers at all.
    pub const NONE: &Self = &Self {
        all: Vec::new(),
        bounds: Vec::new(),
        area: None,
        has_solids: false,
        grid: Grid {
            size: UVec2::ONE,
            per_unit: 0.0,
            heads: Vec::new(),
            entries: Vec::new(),
            outside: Vec::new(),
        },
    };

    pub fn gather(&mut self, actors: &[Actor], bricks: &Bricks) {
        self.all.clear();
        self.all.extend(actors.iter().map(Mover::of_actor));
        self.all.extend(Mover::of_bricks(bricks));
        self.bounds.clear();
        self.bounds.extend(self.all.iter().enumerate().map(|(index, mover)| match mover.upright {
            Some(start) => start.union(actors[index].rect()),
            None => mover.motion.bounds(),
        }));
        self.area = self.bounds.iter().copied().reduce(Rect::union);
        self.has_solids = self.all.iter().any(Mover::is_solid);
        self.grid.fill(&self.bounds, bricks.layout().field.as_dvec2());
    }

    pub fn area(&self) -> Option<Rect> {
        self.area
    }

    pub fn has_solids(&self) -> bool {
        self.has_solids
    }

    pub fn get(&self, index: usize) -> &Mover {
        &self.all[index]
    }

    pub fn bounds_of(&self, index: usize) -> Rect {
        self.bounds[index]
    }

    /// Calls `test` with the index of each mover that passes through `area`, once each, until it returns true.
    #[inline(always)]
    pub fn any_in(&self, area: Rect, mut test: impl FnMut(usize) -> bool) -> bool {
        let grid = &self.grid;
        if grid
            .outside
            .iter()
            .any(|&index| self.bounds[index as usize].overlaps(area) && test(index as usize))
        {
            return true;
        }
        if grid.heads.is_empty() {
            return false;
        }
        let (first, last) = (grid.cell_at(area.min), grid.cell_at(area.max));
        for row in first.y..last.y + 1 {
            for column in first.x..last.x + 1 {
                let mut next = grid.heads[(row * grid.size.x + column) as usize];
                while let Some(&(index, following)) = grid.entries.get(next as usize) {
                    let bounds = self.bounds[index as usize];
                    // A mover that shares several cells with the area is taken in the first of them.
                    if bounds.overlaps(area)
                        && grid.cell_at(bounds.min).max(first) == UVec2::new(column, row)
                        && test(index as usize)
                    {
                        return true;
                    }
                    next = following;
                }
            }
        }
        false
    }

    #[inline(always)]
    pub fn for_each_in(&self, area: Rect, mut visit: impl FnMut(usize, &Mover)) {
        self.any_in(area, |index| {
            visit(index, &self.all[index]);
            false
        });
    }
}
