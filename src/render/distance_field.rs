//! Turns the picture of a glyph into distances from its edge, from which it can be drawn sharply at any size.

use glam::{IVec2, UVec2, Vec2};

/// Only this many pixels of a glyph's edge are measured from, since each is slow. A real glyph has a few thousand.
const MAX_EDGE_LENGTH: usize = 50_000;

/// A byte for each texel: 255 is `spread` texels or more inside the edge, and 0 is as far outside.
pub(super) struct DistanceField {
    pub size: UVec2,
    pub texels: Vec<u8>,
    /// How many pixels of its edge were measured from.
    pub edge_length: usize,
}

impl DistanceField {
    /// `coverage` has a byte for each pixel of a picture of this `size`. A texel is `step` pixels across, which must be
    /// even, and there is a margin of `spread` texels.
    pub fn of(coverage: &[u8], size: IVec2, step: i32, spread: i32) -> Self {
        let inside = |x: i32, y: i32| match (0..size.x).contains(&x) && (0..size.y).contains(&y) {
            true => f32::from(coverage[(y * size.x + x) as usize]) / 255.0 - 0.5,
            false => -0.5,
        };
        let cells = (size + step - 1) / step + 2 * spread;
        let mut squares = vec![f32::INFINITY; cells.element_product() as usize];
        let mut add_edge_point = |pixel: Vec2| {
            let at = (pixel + 0.5) / step as f32 + (spread as f32 - 0.5);
            let nearest = at.round().as_ivec2();
            let (first, last) = ((nearest - spread).max(IVec2::ZERO), (nearest + spread).min(cells - 1));
            for y in first.y..=last.y {
                let row = &mut squares[(y * cells.x) as usize..][first.x as usize..=last.x as usize];
                let down = (y as f32 - at.y).powi(2);
                for (x, square) in (first.x..).zip(row) {
                    *square = square.min((x as f32 - at.x).powi(2) + down);
                }
            }
        };
        let mut edge_length = 0;
        for y in -1..size.y {
            for x in -1..size.x {
                let here = inside(x, y);
                for (next, way) in [(inside(x + 1, y), Vec2::X), (inside(x, y + 1), Vec2::Y)] {
                    if here * next < 0.0 && edge_length < MAX_EDGE_LENGTH {
                        edge_length += 1;
                        add_edge_point(Vec2::new(x as f32, y as f32) + way * here / (here - next));
                    }
                }
            }
        }
        let texel = |(index, square): (i32, f32)| {
            // A texel's centre is where four pixels meet. If the edge crosses them, their coverage is the better measure.
            let IVec2 { x, y } = (IVec2::new(index % cells.x, index / cells.x) - spread) * step + step / 2;
            let mean = (inside(x - 1, y - 1) + inside(x, y - 1) + inside(x - 1, y) + inside(x, y)) / 4.0;
            let depth =
                if mean.abs() < 0.4 { 2.0 * mean / step as f32 } else { square.sqrt().copysign(mean) };
            (128.0 + 127.5 * depth / spread as f32) as u8
        };
        Self { size: cells.as_uvec2(), texels: (0..).zip(squares).map(texel).collect(), edge_length }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_gives_the_distances_to_its_sides() {
        let field = DistanceField::of(&[255; 64 * 64], IVec2::splat(64), 4, 4);
        assert_eq!(field.size, UVec2::splat(24));
        for (x, &texel) in field.texels[12 * 24..][..12].iter().enumerate() {
            let depth = (f32::from(texel) - 127.5) / 127.5 * 4.0;
            assert!((depth - (x as f32 - 3.5).min(4.0)).abs() < 0.05, "{x}: {depth}");
        }
    }
}
