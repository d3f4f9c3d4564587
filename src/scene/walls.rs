//! How the walls look.

use glam::Vec2;

use super::canvas::Canvas;
use crate::render::{Quad, Rgba};

pub(super) const THICKNESS: f32 = 3.0;

impl Canvas<'_> {
    pub(super) fn wall_color(&self) -> Rgba {
        // With several seats the walls are nearly grey, so that colour on the field's edge always means a seat.
        let greyness =
            if self.game.world.seat_count() > 1 && self.game.world.outline.is_some() { 0.8 } else { 0.0 };
        self.accent.lit(0.75).mix(Rgba::WHITE.lit(0.4), greyness)
    }

    pub(super) fn walls(&mut self) {
        if let Some(outline) = &self.game.world.outline {
            return self.outline(outline);
        }
        let field = self.game.world.field();
        let color = self.wall_color();
        let closed = self.game.stats().has_floor();
        let horizontal = |y: f32| {
            Quad::new(Vec2::new(field.x / 2.0, y), Vec2::new(field.x + 2.0 * THICKNESS, THICKNESS), color)
                .pill()
        };
        // Where the bottom is open, the sides fade out towards it.
        let vertical = |x: f32| {
            Quad::new(Vec2::new(x, field.y / 2.0), Vec2::new(THICKNESS, field.y), color)
                .shaded(color * if closed { 1.0 } else { 0.03 })
        };
        self.frame.quads.extend([
            horizontal(-THICKNESS / 2.0),
            vertical(-THICKNESS / 2.0),
            vertical(field.x + THICKNESS / 2.0),
        ]);
        if closed {
            self.frame.quads.push(horizontal(field.y + THICKNESS / 2.0));
        }
    }
}
