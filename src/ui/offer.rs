//! Draws the cards that a player is offered a choice of.

use glam::Vec2;

use super::colors::{bright, muted, panel};
use super::layer_builder::LayerBuilder;
use crate::render::{Font, Quad};
use crate::scene::{Layout, paint};
use crate::sim::Offer;

const CARD_HEIGHT: f32 = 270.0;
const GAP: f32 = 18.0;
const TEXT_HEIGHT: f32 = 112.0;

/// The centre and the size of one of `count` cards, in pixels.
pub(super) fn card_bounds(layout: &Layout, card: usize, count: usize) -> (Vec2, Vec2) {
    let pitch = (layout.size.x / layout.unit / count as f32 - 4.0).min(228.0);
    let center = layout.size / 2.0 + Vec2::X * pitch * layout.unit * (card as f32 - (count - 1) as f32 / 2.0);
    (center, Vec2::new(pitch - GAP, CARD_HEIGHT) * layout.unit)
}

impl LayerBuilder<'_> {
    pub(super) fn offer(&mut self, offer: &Offer, selected: usize, keys: &str) {
        self.dim(0.85);
        let middle = self.layout.size / 2.0;
        let unit = self.layout.unit;
        self.write(
            self.label(&offer.title, self.offset(middle, 0.0, -196.0), 36.0, Font::Bold, bright())
                .within(0.9 * self.layout.size.x),
        );
        self.write(self.label(keys, self.offset(middle, 0.0, 180.0), 16.0, Font::Regular, muted()));
        for (position, card) in offer.cards.iter().enumerate() {
            let face = self.game.rules.card_face(card);
            let chosen = position == selected;
            let (center, size) = card_bounds(self.layout, position, offer.cards.len());
            let center = self.offset(center, 0.0, if chosen { -10.0 } else { 0.0 });
            let color = face.color.map_or(self.accent, paint);
            let background =
                Quad::new(center, size, panel().mix(color, if chosen { 0.07 } else { 0.02 })).shaded(panel());
            let emblem_at = self.offset(center, 0.0, -74.0);
            let width = size.x - 24.0 * unit;
            let (rim, light) = if chosen { (3.5, 1.0) } else { (1.5, 0.25) };
            self.layer.quads.push(background.rounded(16.0 * unit).rimmed(rim * unit, color.lit(light)));
            let glyph = if face.glyph.is_empty() { (position + 1).to_string() } else { face.glyph };
            self.emblem(&glyph, emblem_at, 34.0, color, false);
            self.write(
                self.label(face.name, self.offset(center, 0.0, -10.0), 22.0, Font::Bold, color).within(width),
            );
            // The text takes the largest size at which it fits.
            let wrapped = [15.0, 13.0, 11.0].map(|size| (size, self.wrap(&face.text, width / unit, size)));
            let fits = |(size, lines): &&(f32, Vec<_>)| 1.4 * size * lines.len() as f32 <= TEXT_HEIGHT;
            let (size, lines) = wrapped.iter().find(fits).unwrap_or(&wrapped[2]);
            for (row, line) in lines.iter().take((TEXT_HEIGHT / 1.4 / size) as usize).enumerate() {
                let at = self.offset(center, 0.0, 24.0 + 1.4 * size * row as f32);
                self.write(self.label(line, at, *size, Font::Regular, bright() * 0.85).within(width));
            }
        }
    }
}
