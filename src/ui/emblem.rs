//! Draws an icon or a glyph in a ring, which is how the interface shows a power-up or a medal.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::colors::bright;
use super::layer_builder::LayerBuilder;
use crate::render::{Font, Quad, Rgba};
use crate::rules::{MedalDef, PowerUpDef};
use crate::scene::PictureContext;
use crate::sim::Art;

/// An icon's side, in the radii of its ring.
const ICON_IN_RING: f32 = 1.52;

/// What an emblem shows: its art, or its glyph if it has none.
#[derive(Clone, Copy)]
pub(super) struct Symbol<'a> {
    pub glyph: &'a str,
    pub art: Option<&'a Art>,
}

impl<'a> From<&'a String> for Symbol<'a> {
    fn from(glyph: &'a String) -> Self {
        Self { glyph, art: None }
    }
}

impl<'a> From<&'a PowerUpDef> for Symbol<'a> {
    fn from(powerup: &'a PowerUpDef) -> Self {
        Self { glyph: &powerup.glyph, art: Some(&powerup.art) }
    }
}

impl<'a> From<&'a MedalDef> for Symbol<'a> {
    fn from(medal: &'a MedalDef) -> Self {
        Self { glyph: &medal.glyph, art: Some(&medal.art) }
    }
}

impl LayerBuilder<'_> {
    /// A symbol in a ring. If it stands for something bad, a glyph is in a diamond, and an icon's ring has spikes.
    /// The opacity of `color` fades it.
    pub(super) fn emblem<'s>(
        &mut self,
        symbol: impl Into<Symbol<'s>>,
        at: Vec2,
        radius: f32,
        color: Rgba,
        bad: bool,
    ) {
        let (Symbol { glyph, art }, unit) = (symbol.into(), self.layout.unit);
        let (art, opacity) = (art.filter(|art| !art.0.is_empty()), color.0[3]);
        let square = |side: f32, fill| Quad::new(at, Vec2::splat(side * radius * unit), fill);
        let Some(art) = art else {
            let face = if bad {
                square(1.7, color.lit(0.08)).rotated(FRAC_PI_4)
            } else {
                square(2.0, color.lit(0.08)).pill()
            };
            self.layer.quads.push(face.rimmed((radius / 12.0).clamp(1.4, 2.2) * unit, color));
            let label = self.label(glyph, at, radius * 1.05, Font::Bold, bright() * opacity);
            return self.write(label.within(1.5 * radius * unit));
        };
        let (first, color) = (self.layer.quads.len(), color * opacity.max(1e-3).recip());
        if bad {
            self.layer.quads.extend([square(1.78, color), square(1.78, color).rotated(FRAC_PI_4)]);
        }
        self.ringed_icon(art, at, radius * unit, color, 1.0);
        self.layer.quads[first..].iter_mut().for_each(|quad| *quad = quad.faded(opacity));
    }

    /// Draws an icon in a ring whose radius is in pixels. `light` dims it.
    pub(super) fn ringed_icon(&mut self, art: &Art, at: Vec2, radius: f32, color: Rgba, light: f32) {
        let (lit, rim) = (color.lit(light), (0.075 * radius).min(2.4 * self.layout.unit));
        self.layer.quads.push(Quad::circle(at, radius, lit.lit(0.04)).shaded(lit.lit(0.014)));
        self.drawn_icon(art, at, ICON_IN_RING * radius, color, light);
        self.layer.quads.push(Quad::circle(at, radius, Rgba::CLEAR).rimmed(rim, lit.lit(0.65)));
    }

    /// Draws an icon in a square that is `side` pixels across. `light` dims it.
    pub(super) fn drawn_icon(&mut self, art: &Art, at: Vec2, side: f32, color: Rgba, light: f32) {
        let Self { game, layout, display, language, .. } = *self;
        let context = PictureContext { game, layout, display, language };
        self.layer.quads.extend(self.scene.icon_quads(context, art, (at, side), color, light));
    }
}
