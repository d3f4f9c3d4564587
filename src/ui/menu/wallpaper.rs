//! The wall of faint bricks behind the menus. It has the colours of the game, and leaves a gap for that to show in.

use glam::Vec2;

use crate::render::{Quad, Rgba};
use crate::scene::paint;
use crate::ui::Area;
use crate::ui::layer_builder::LayerBuilder;

/// The size of a brick with its gap, in units.
const BRICK: Vec2 = Vec2::new(84.0, 36.0);
/// The light in the wall's brightest channel, which keeps text readable on any background.
const LIGHT: f32 = 0.03;

/// A colour with its brightest channel at `light`.
pub(super) fn at_light(color: Rgba, light: f32) -> Rgba {
    let color = color.mix(Rgba::srgb([24, 32, 64]), 0.1);
    color.lit(light / color.0[..3].iter().copied().fold(1e-4, f32::max))
}

/// A number from 0 to 1 that looks random.
fn scatter(column: u32, row: u32) -> f32 {
    let bits = column.wrapping_mul(0x9e37_79b1) ^ row.wrapping_mul(0x7f4a_7c15);
    ((bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d) >> 24) as f32 / 255.0
}

impl LayerBuilder<'_> {
    pub(super) fn wallpaper(&mut self, game: &Area) {
        let (size, unit) = (self.layout.size, self.layout.unit);
        let base = at_light(paint(self.look.background.unwrap_or(self.game.mode().background)), LIGHT);
        let (top, bottom) = (base.lit(0.6) * 0.6, base.mix(self.accent.lit(0.05), 0.3) * 0.92);
        let color_at = |y: f32| top.mix(bottom, y / size.y);
        // The edges are on whole pixels, so that the four parts meet without a seam.
        let gap = game.inset(Vec2::splat(if game.size.x > 0.0 { -3.0 * unit } else { 0.0 }));
        let (from, to) = (gap.corner.round(), gap.at(1.0, 1.0).round());
        for (from, to) in [
            (Vec2::ZERO, size.with_y(from.y)),
            (Vec2::Y * to.y, size),
            (Vec2::Y * from.y, from.with_y(to.y)),
            (to.with_y(from.y), size.with_y(to.y)),
        ] {
            self.layer
                .quads
                .push(Quad::new(from.midpoint(to), to - from, color_at(from.y)).shaded(color_at(to.y)));
        }

        // A picture of any size has a bounded number of bricks.
        let pitch = BRICK * unit.max((size / BRICK).max_element() / 48.0);
        let counts = (size / pitch).ceil().as_uvec2();
        for (column, row) in (0..counts.y).flat_map(|row| (0..=counts.x).map(move |column| (column, row))) {
            let center = Vec2::new(column as f32 + 0.5 * (row % 2) as f32, -0.5 - row as f32) * pitch
                + Vec2::Y * size.y;
            let brick = Area::around(center, pitch - 5.0 * unit);
            // The wall is whole at the bottom, and broken away towards the top.
            let strength = 1.15 * center.y / size.y - scatter(column, row);
            if strength > 0.0 && brick.overlap(&gap) == 0.0 {
                let light = self.accent.additive() * (0.004 + 0.016 * strength);
                self.layer
                    .quads
                    .push(Quad::new(center, brick.size, light).shaded(light * 0.35).rounded(5.0 * unit));
            }
        }
        if game.size.x > 0.0 {
            let frame = Quad::new(from.midpoint(to), to - from + 4.0 * unit, Rgba::CLEAR);
            self.layer.quads.push(frame.rounded(6.0 * unit).rimmed(2.5 * unit, self.accent.lit(0.16)));
        }
    }
}
