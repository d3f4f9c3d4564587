//! A standalone game's name, in glowing letters as large as fit.

use std::sync::Arc;

use glam::Vec2;

use super::logo::rainbow;
use crate::render::{Quad, Rgba, TextQuads, TextStyle};
use crate::sim::LookPart;
use crate::ui::Area;
use crate::ui::layer_builder::LayerBuilder;

/// The widths to try breaking the name at, as shares of its width on one line. They give about two, three and four lines.
const WRAPS: [f32; 6] = [0.8, 0.68, 0.58, 0.45, 0.38, 0.3];
/// Another line must make the letters this many times as large to be worth it.
const GAIN_A_LINE: f32 = 1.15;

impl LayerBuilder<'_> {
    /// Sets the name at the bottom of `area`, in the font that the game has for its banners.
    pub(super) fn game_name(&mut self, name: &str, area: &Area) {
        let size_of = |text: &TextQuads| (area.size / text.size.max(Vec2::splat(1e-3))).min_element();
        let text = self.best_wrapping(name, |text| size_of(text) / GAIN_A_LINE.powf(text.size.y));
        let size = size_of(&text);
        let corner = area.at(0.5, 1.0) - size * text.size * Vec2::new(0.5, 1.0);
        let letters = text.quads.iter().map(|quad| {
            let center = corner + Vec2::from(quad.center) * size;
            let letter =
                Quad { center: center.into(), half_size: quad.half_size.map(|half| half * size), ..*quad };
            (letter, rainbow(quad.center[0] / text.size.x))
        });
        let reach = 0.85 * TextQuads::REACH * size;
        let glow = letters.clone().map(|(letter, color)| {
            let light = color.additive() * 0.3;
            Quad { top: light, bottom: light, radius: 0.0, softness: 2.0 * reach, ..letter }
        });
        let faces = letters.map(|(letter, color)| Quad {
            top: color.mix(Rgba::WHITE, 0.6),
            bottom: color.lit(0.7),
            radius: 0.0,
            ..letter
        });
        self.layer.quads.extend(glow.chain(faces));
    }

    fn best_wrapping(&self, name: &str, merit: impl Fn(&TextQuads) -> f32) -> Arc<TextQuads> {
        let typeface = &self.look.part(LookPart::Banners).font;
        let lay_out = |text: &str, wrap| {
            let style = TextStyle { typeface: typeface.clone(), is_large: true, wrap, justify: 0.5 };
            self.scene.sprites.glyphs.lay_out(text, &style)
        };
        let line = lay_out(name, None);
        // A word is never broken, unless it is in a script that has no spaces and fills the whole name.
        let is_breakable = |word: &str| word == name && !word.is_ascii();
        let words = name.split(' ').filter(|word| !is_breakable(word));
        let widest_word = words.map(|word| lay_out(word, None).size.x).fold(0.0, f32::max);
        let wrapped = WRAPS.map(|share| lay_out(name, Some((share * line.size.x).max(1.01 * widest_word))));
        wrapped.into_iter().fold(line, |best, other| if merit(&other) > merit(&best) { other } else { best })
    }
}
