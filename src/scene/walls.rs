//! How the walls look.

use glam::Vec2;

use super::canvas::Canvas;
use super::colors::paint;
use crate::render::{Quad, Rgba};
use crate::sim::LookPart;

const USUAL_THICKNESS: f32 = 3.0;

impl Canvas<'_> {
    pub(super) fn wall_color(&self) -> Rgba {
        if let Some(color) = self.look.part(LookPart::Walls).color {
            return paint(color).lit(0.75);
        }
        // With several seats the walls are nearly grey, so that colour on the field's edge always means a seat.
        let greyness =
            if self.game.world.seat_count() > 1 && self.game.world.outline.is_some() { 0.8 } else { 0.0 };
        self.accent.lit(0.75).mix(Rgba::WHITE.lit(0.4), greyness)
    }

    pub(super) fn wall_thickness(&self) -> f32 {
        USUAL_THICKNESS * self.look.part(LookPart::Walls).scale()
    }

    pub(super) fn walls(&mut self) {
        if let Some(outline) = &self.game.world.outline {
            return self.outline(outline);
        }
        if !self.shows(LookPart::Walls) {
            return;
        }
        let (field, thickness) = (self.game.world.field(), self.wall_thickness());
        let color = self.wall_color();
        let closed = self.game.stats().has_floor();
        let horizontal = |y: f32| {
            Quad::new(Vec2::new(field.x / 2.0, y), Vec2::new(field.x + 2.0 * thickness, thickness), color)
                .rounded(thickness.min(USUAL_THICKNESS) / 2.0)
        };
        // Where the bottom is open, the sides fade out towards it.
        let vertical = |x: f32| {
            Quad::new(Vec2::new(x, field.y / 2.0), Vec2::new(thickness, field.y), color)
                .shaded(color * if closed { 1.0 } else { 0.03 })
        };
        self.frame.quads.extend([
            horizontal(-thickness / 2.0),
            vertical(-thickness / 2.0),
            vertical(field.x + thickness / 2.0),
        ]);
        if closed {
            self.frame.quads.push(horizontal(field.y + thickness / 2.0));
        }
    }
}
