//! The background that the cards of offers and of screens share.

use glam::Vec2;

use super::Area;
use super::colors::{bright, panel};
use super::layer_builder::LayerBuilder;
use crate::render::{Quad, Rgba};

const CORNER: f32 = 16.0;

impl LayerBuilder<'_> {
    /// `color` tints the card, and `frame` is the colour of its edge, if it has one of its own. A selected card has a
    /// thick outline and a glow, so that it does not differ by colour alone.
    pub(super) fn card_frame(&mut self, area: Area, color: Rgba, frame: Option<Rgba>, is_selected: bool) {
        let unit = self.layout.unit;
        let shape = |grown: f32, fill| {
            Quad::new(area.center(), area.size + 2.0 * grown * unit, fill).rounded((CORNER + grown) * unit)
        };
        let edge = frame.unwrap_or(color);
        let (tint, rim, rim_color, glow) = match (is_selected, frame) {
            (true, _) => (0.11, 3.4, edge.mix(bright(), 0.6), 0.3),
            (false, Some(_)) => (0.05, 2.0, edge.lit(0.55), 0.05),
            (false, None) => (0.045, 1.5, edge.lit(0.24), 0.0),
        };
        let foot = panel().mix(color, 0.05 * tint);
        self.layer.quads.extend([
            shape(5.0, edge.additive() * glow).blurred(22.0 * unit),
            shape(0.0, panel().mix(color, tint)).shaded(foot).rimmed(rim * unit, rim_color),
        ]);
        if frame.is_some() {
            self.layer.quads.push(shape(-6.0, Rgba::CLEAR).rimmed(unit, edge * 0.14));
        }
    }

    /// A soft light behind a card's picture. `radius` is in pixels.
    pub(super) fn picture_light(&mut self, at: Vec2, radius: f32, color: Rgba) {
        self.layer.quads.push(Quad::circle(at, 1.2 * radius, color.additive() * 0.2).blurred(0.8 * radius));
    }
}
