//! How bricks look. Strength and damage show in their pattern, not only in their colour.

use glam::Vec2;

use super::{Canvas, paint};
use crate::render::{Quad, Rgba};
use crate::script::{BrickStyle, Game};
use crate::sim::{Brick, Color, Id};

/// Smaller bricks than this many field units are plain tiles.
const DETAILED_FROM: f32 = 10.0;
const MAX_PIPS: u32 = 4;
const ARRIVAL_SECONDS: f32 = 0.28;

pub(super) fn color_of(game: &Game, kind: &str, own: Option<Color>, hits_left: Option<u32>) -> Rgba {
    own.or_else(|| game.rules.breakable(kind).map(|kind| kind.color_at(hits_left))).map_or(Rgba::WHITE, paint)
}

impl Canvas<'_> {
    pub(super) fn bricks(&mut self, level_age: f32, flash_of: impl Fn(Id) -> f32) {
        let (bricks, field) = (&self.game.world.bricks, self.game.world.field());
        for brick in bricks.all() {
            let rect = bricks.rect(brick);
            let (center, size) = (rect.center().as_vec2(), rect.size().as_vec2());
            // They drop in as a wave from the top left.
            let delay = 0.22 * (center / field).element_sum();
            let arrived = 1.0 - (1.0 - ((level_age - delay) / ARRIVAL_SECONDS).clamp(0.0, 1.0)).powi(3);
            let flash = flash_of(brick.id);
            let first = self.frame.quads.len();
            self.brick(brick, center - Vec2::Y * 14.0 * (1.0 - arrived), size, flash);
            if arrived < 1.0 {
                self.frame.quads[first..]
                    .iter_mut()
                    .for_each(|quad| *quad = quad.faded(0.15 + 0.85 * arrived));
            }
        }
    }

    fn brick(&mut self, brick: &Brick, center: Vec2, size: Vec2, flash: f32) {
        let bricks = &self.game.world.bricks;
        let (id, hits_left) = (&bricks.kind_of(brick).id, bricks.hits_left(brick));
        let Some(kind) = self.game.rules.brick(id) else { return };
        if kind.style == BrickStyle::Hidden && brick.damage == 0 && flash == 0.0 {
            return;
        }
        let color = color_of(self.game, id, brick.color, hits_left).mix(Rgba::WHITE.lit(1.6), 0.7 * flash);
        let glyph = kind.breakable.glyph.as_ref().filter(|_| size.min_element() >= DETAILED_FROM);
        if let Some(picture) = self.sprite(kind.breakable.sprite.as_ref(), center, size, brick.color, flash) {
            self.frame.quads.push(picture);
            if brick.damage > 0 {
                self.crack(brick, center, size, Rgba::BLACK * 0.8);
            }
        } else if matches!(kind.style, BrickStyle::Flat | BrickStyle::Plated) {
            let plated = kind.style == BrickStyle::Plated && hits_left.is_none_or(|left| left > 1);
            let (inset, radius) = (size.min_element() * 0.4, size.min_element() / 8.0);
            self.frame.quads.push(Quad::new(center, size, color.lit(0.8)).rounded(radius));
            self.frame.quads.extend(plated.then(|| {
                Quad::new(center, size - inset, color.mix(Rgba::WHITE, 0.45).lit(0.85)).rounded(radius / 2.0)
            }));
        } else {
            self.gem(brick, center, size, color, glyph.is_none());
        }
        if let Some(glyph) = glyph {
            self.write(glyph, center, size.min_element() * 0.7, size.x * 0.8, Rgba::WHITE);
        }
    }

    fn gem(&mut self, brick: &Brick, center: Vec2, size: Vec2, color: Rgba, with_pips: bool) {
        let bricks = &self.game.world.bricks;
        let (quads, thickness) = (&mut self.frame.quads, size.min_element());
        if thickness < DETAILED_FROM {
            return quads.push(Quad::new(center, size, color.lit(0.8)).rounded(thickness / 6.0));
        }
        let radius = (thickness / 5.0).min(6.0);
        let Some(hits_left) = bricks.hits_left(brick) else {
            // A dull plate with a rivet at each end.
            quads.push(
                Quad::new(center, size, color.lit(0.26))
                    .shaded(color.lit(0.09))
                    .rounded(1.5)
                    .rimmed(1.3, color.lit(0.6)),
            );
            let rivet = Vec2::X * (size.x / 2.0 - (thickness * 0.34).min(size.x / 4.0));
            return quads.extend(
                [center - rivet, center + rivet]
                    .map(|at| Quad::circle(at, thickness * 0.085, color.lit(0.75))),
            );
        };
        let rim = color.mix(Rgba::WHITE, 0.08).lit(1.65);
        if hits_left == 1 {
            quads.push(
                Quad::new(center, size, color.lit(0.62))
                    .shaded(color.lit(0.26))
                    .rounded(radius)
                    .rimmed(1.3, rim),
            );
        } else {
            // Armour: a thick frame round a dark core, with a light for each hit left.
            quads.push(
                Quad::new(center, size, color.lit(0.8))
                    .shaded(color.lit(0.42))
                    .rounded(radius)
                    .rimmed(1.3, rim),
            );
            quads.push(
                Quad::new(center, size - thickness * 0.36, color.lit(0.05))
                    .shaded(color.lit(0.13))
                    .rounded(radius * 0.5),
            );
            let pitch = (thickness * 0.42).min(size.x * 0.7 / hits_left as f32);
            let pip = |n: u32| center + Vec2::X * pitch * (n as f32 - (hits_left - 1) as f32 / 2.0);
            match hits_left {
                _ if !with_pips => {}
                ..=MAX_PIPS => quads.extend((0..hits_left).map(|n| Quad::circle(pip(n), pitch * 0.29, rim))),
                _ => self.write(&hits_left.to_string(), center, thickness * 0.55, size.x * 0.8, rim),
            }
        }
        if brick.damage > 0 && hits_left == 1 {
            self.crack(brick, center, size, color.lit(0.03));
        }
    }

    fn crack(&mut self, brick: &Brick, center: Vec2, size: Vec2, color: Rgba) {
        let lean = if brick.id.is_multiple_of(2) { 1.0 } else { -1.0 };
        let points = [(-0.14, -0.44), (0.03, -0.1), (-0.06, 0.12), (0.13, 0.44)]
            .map(|(x, y)| center + size * Vec2::new(x * lean, y));
        self.frame.quads.extend(points.windows(2).map(|ends| Quad::line(ends[0], ends[1], 1.6, color)));
    }
}
