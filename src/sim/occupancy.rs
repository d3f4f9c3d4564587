//! Which cells of the grid hold a brick, in the forms that are quickest to ask. Cells count from 0 here.

use glam::{IVec2, Vec2};

/// The broad phase sees cells of at least this many field units, however small the bricks are.
const COARSE: f32 = 8.0;
/// How many cells of a row one read gives.
const SPAN: i32 = 56;

#[derive(Clone, Debug)]
pub(super) struct Occupancy {
    /// A bit for each cell, row after row, and the bytes to a row.
    bits: Vec<u8>,
    stride: usize,
    /// The cells to a coarse cell, and how far the first of those starts before the grid.
    factor: IVec2,
    lead: IVec2,
    coarse_columns: usize,
    /// The bricks in each coarse cell.
    counts: Vec<u8>,
    /// For each coarse cell, which of the 2 × 2 that start there have any, as bits in reading order. One
    /// look-up then clears a ball whose path stays within them.
    blocks: Vec<u8>,
}

/// What a window of cells holds.
pub(super) enum Filling {
    Nothing,
    /// Every cell from the first of these to the second, and no other.
    Block(IVec2, IVec2),
    Other,
}

impl Occupancy {
    /// `first` is the level's own number for the first cell. Coarse cells start at its cell 0.
    pub fn new(first: IVec2, size: IVec2, cell: Vec2) -> Self {
        let factor = (COARSE / cell).ceil().as_ivec2().max(IVec2::ONE);
        let (lead, stride) = (first.rem_euclid(factor) + factor, size.x as usize / 8 + 1);
        let coarse = (size + lead) / factor + 2;
        let blocks = vec![0; coarse.x as usize * coarse.y as usize];
        Self {
            bits: vec![0; stride * size.y as usize + 8],
            stride,
            factor,
            lead,
            coarse_columns: coarse.x as usize,
            counts: blocks.clone(),
            blocks,
        }
    }

    pub fn bytes(&self) -> usize {
        self.bits.len() + 2 * self.blocks.len()
    }

    /// The cell must have been the other way.
    pub fn set(&mut self, cell: IVec2, filled: bool) {
        self.bits[cell.y as usize * self.stride + cell.x as usize / 8] ^= 1 << (cell.x % 8);
        let (coarse, columns) = ((cell + self.lead) / self.factor, self.coarse_columns);
        let coarse = coarse.y as usize * columns + coarse.x as usize;
        let before = self.counts[coarse];
        self.counts[coarse] = if filled { before + 1 } else { before - 1 };
        if before == 0 || self.counts[coarse] == 0 {
            for (bit, back) in [0, 1, columns, columns + 1].into_iter().enumerate() {
                self.blocks[coarse - back] ^= 1 << bit;
            }
        }
    }

    /// A bit for each cell of a row from column `from` to `to`, or for the first [`SPAN`] of them.
    #[inline(always)]
    fn run(&self, row: i32, from: i32, to: i32) -> u64 {
        let bytes = self.bits[row as usize * self.stride + from as usize / 8..]
            .first_chunk()
            .copied()
            .unwrap_or_default();
        (u64::from_le_bytes(bytes) >> (from & 7)) & ((2 << (to - from).min(SPAN - 1)) - 1)
    }

    /// Visits the filled cells of a window in reading order.
    #[inline(always)]
    pub fn for_each(&self, from: IVec2, to: IVec2, mut visit: impl FnMut(IVec2)) {
        for row in from.y..to.y + 1 {
            let mut column = from.x;
            while column <= to.x {
                let mut found = self.run(row, column, to.x);
                while found != 0 {
                    visit(IVec2::new(column + found.trailing_zeros() as i32, row));
                    found &= found - 1;
                }
                column += SPAN;
            }
        }
    }

    #[inline(always)]
    pub fn filling(&self, from: IVec2, to: IVec2) -> Filling {
        if (to - from).max_element() >= SPAN {
            return Filling::Other;
        }
        // A bit for each column that has any, for each that is full wherever a row has any, and for each such row.
        let (mut any, mut all, mut rows) = (0, u64::MAX, 0u64);
        for down in 0..to.y - from.y + 1 {
            let run = self.run(from.y + down, from.x, to.x);
            (any, all) = (any | run, all & if run == 0 { u64::MAX } else { run });
            rows |= u64::from(run != 0) << down;
        }
        let is_unbroken = |bits: u64| (bits + (bits & bits.wrapping_neg())) & bits == 0;
        match any {
            0 => Filling::Nothing,
            _ if (any == all) & is_unbroken(any) & is_unbroken(rows) => Filling::Block(
                from + IVec2::new(any.trailing_zeros() as i32, rows.trailing_zeros() as i32),
                from + IVec2::new(any.ilog2() as i32, rows.ilog2() as i32),
            ),
            _ => Filling::Other,
        }
    }

    /// `corner` is that of the first cell, in the field.
    pub fn blocks(&self, corner: Vec2, cell: Vec2) -> Blocks<'_> {
        Blocks {
            bits: &self.blocks,
            columns: self.coarse_columns as u32,
            origin: corner - self.lead.as_vec2() * cell,
            per_unit: (cell * self.factor.as_vec2()).recip(),
        }
    }
}

/// The coarse cells, as the broad phase reads them.
pub(super) struct Blocks<'a> {
    pub bits: &'a [u8],
    pub columns: u32,
    pub origin: Vec2,
    pub per_unit: Vec2,
}

impl Blocks<'_> {
    /// The bits of a block that an area covers, if it is 0 or 1 cell wider and taller than one.
    #[inline(always)]
    pub fn mask(wide: u32, tall: u32) -> u32 {
        1 | wide << 1 | tall << 2 | (wide & tall) << 3
    }
}
