//! Which cells of the grid hold a brick, stored in forms that are quick to query. Cells count from 0 here.

use glam::{IVec2, Vec2};

/// The broad phase sees cells of at least this many field units, however small the bricks are.
const COARSE: f32 = 8.0;
/// How many cells of a row one read of `bits` covers.
const SPAN: i32 = 56;

#[derive(Clone, Debug)]
pub(super) struct Occupancy {
    /// A bit for each cell, row after row.
    bits: Vec<u8>,
    /// How many bytes a row has.
    stride: usize,
    /// How many cells wide and tall a coarse cell is.
    factor: IVec2,
    /// How many cells before the grid the first coarse cell starts.
    coarse_offset: IVec2,
    coarse_columns: usize,
    /// How many bricks each coarse cell has.
    counts: Vec<u8>,
    /// For each coarse cell, four bits in reading order that say which of the 2 × 2 cells starting there have bricks.
    /// One look-up then shows that a ball whose path stays within those cells can hit no brick.
    blocks: Vec<u8>,
}

/// How a rectangle of cells is filled with bricks.
pub(super) enum CellContents {
    Nothing,
    /// A full rectangle of bricks between these two corner cells, and nothing else.
    Block(IVec2, IVec2),
    Other,
}

impl Occupancy {
    /// `first` is the level's own column and row for the grid's first cell. Coarse cells are aligned with the level's
    /// column 0 and row 0.
    pub fn new(first: IVec2, size: IVec2, cell: Vec2) -> Self {
        let factor = (COARSE / cell).ceil().as_ivec2().max(IVec2::ONE);
        let (coarse_offset, stride) = (first.rem_euclid(factor) + factor, size.x as usize / 8 + 1);
        let coarse = (size + coarse_offset) / factor + 2;
        let blocks = vec![0; coarse.x as usize * coarse.y as usize];
        Self {
            bits: vec![0; stride * size.y as usize + 8],
            stride,
            factor,
            coarse_offset,
            coarse_columns: coarse.x as usize,
            counts: blocks.clone(),
            blocks,
        }
    }

    pub fn bytes(&self) -> usize {
        self.bits.len() + 2 * self.blocks.len()
    }

    /// Fills an empty cell, or empties a filled one. It must really change, since its bit is toggled.
    pub fn set(&mut self, cell: IVec2, filled: bool) {
        self.bits[cell.y as usize * self.stride + cell.x as usize / 8] ^= 1 << (cell.x % 8);
        let (coarse, columns) = ((cell + self.coarse_offset) / self.factor, self.coarse_columns);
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
    fn row_bits(&self, row: i32, from: i32, to: i32) -> u64 {
        let bytes = self.bits[row as usize * self.stride + from as usize / 8..]
            .first_chunk()
            .copied()
            .unwrap_or_default();
        (u64::from_le_bytes(bytes) >> (from & 7)) & ((2 << (to - from).min(SPAN - 1)) - 1)
    }

    /// Visits the filled cells between the corners `from` and `to`, in reading order.
    #[inline(always)]
    pub fn for_each(&self, from: IVec2, to: IVec2, mut visit: impl FnMut(IVec2)) {
        for row in from.y..to.y + 1 {
            let mut column = from.x;
            while column <= to.x {
                let mut found = self.row_bits(row, column, to.x);
                while found != 0 {
                    visit(IVec2::new(column + found.trailing_zeros() as i32, row));
                    found &= found - 1;
                }
                column += SPAN;
            }
        }
    }

    #[inline(always)]
    pub fn contents(&self, from: IVec2, to: IVec2) -> CellContents {
        if (to - from).max_element() >= SPAN {
            return CellContents::Other;
        }
        // `any` has a bit for each column with a brick, and `rows` for each row with one. `all` has a bit for each
        // column that has a brick in every one of those rows.
        let (mut any, mut all, mut rows) = (0, u64::MAX, 0u64);
        for down in 0..to.y - from.y + 1 {
            let run = self.row_bits(from.y + down, from.x, to.x);
            (any, all) = (any | run, all & if run == 0 { u64::MAX } else { run });
            rows |= u64::from(run != 0) << down;
        }
        let is_unbroken = |bits: u64| (bits + (bits & bits.wrapping_neg())) & bits == 0;
        match any {
            0 => CellContents::Nothing,
            _ if (any == all) & is_unbroken(any) & is_unbroken(rows) => CellContents::Block(
                from + IVec2::new(any.trailing_zeros() as i32, rows.trailing_zeros() as i32),
                from + IVec2::new(any.ilog2() as i32, rows.ilog2() as i32),
            ),
            _ => CellContents::Other,
        }
    }

    /// The coarse cells, given where the grid's first cell has its corner in the field.
    pub fn blocks(&self, corner: Vec2, cell: Vec2) -> Blocks<'_> {
        Blocks {
            bits: &self.blocks,
            columns: self.coarse_columns as u32,
            origin: corner - self.coarse_offset.as_vec2() * cell,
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
    /// The bits of a 2 × 2 block that an area covers. `wide` is 1 if the area reaches the second column, and `tall` is
    /// 1 if it reaches the second row. Otherwise they are 0.
    #[inline(always)]
    pub fn mask(wide: u32, tall: u32) -> u32 {
        1 | wide << 1 | tall << 2 | (wide & tall) << 3
    }
}
