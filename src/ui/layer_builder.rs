//! The layer that the interface is filling in, and the drawing steps that the other files share.

use glam::Vec2;

use super::colors::panel;
use crate::pack::Translations;
use crate::render::{Font, Label, Layer, Quad, Rgba};
use crate::rules::Game;
use crate::scene::Layout;

/// A layer that is being filled in. Sizes are in the layout's units, and positions are in pixels.
pub(super) struct LayerBuilder<'a> {
    pub layer: Layer,
    pub layout: &'a Layout,
    pub accent: Rgba,
    pub game: &'a Game,
    pub translations: &'a Translations,
    pub language: &'a str,
}

impl LayerBuilder<'_> {
    pub fn label(&self, text: impl Into<String>, at: Vec2, size: f32, font: Font, color: Rgba) -> Label {
        Label::new(text, at, size * self.layout.unit, font, color)
    }

    pub fn write(&mut self, label: Label) {
        self.layer.labels.push(label);
    }

    /// The pixel that is `x` units to the right of `at`, and `y` units below it.
    pub fn offset(&self, at: Vec2, x: f32, y: f32) -> Vec2 {
        at + Vec2::new(x, y) * self.layout.unit
    }

    /// The text in the player's language.
    pub fn localised(&self, text: &str) -> String {
        self.translations.localise(text, self.language)
    }

    /// Translates a text and breaks it into lines, which are about as wide as `width` at most.
    pub fn wrap(&self, text: &str, width: f32, size: f32) -> Vec<String> {
        /// The width of an average character, as a share of the text's size.
        const CHARACTER_WIDTH: f32 = 0.53;
        let columns = ((width / size / CHARACTER_WIDTH) as usize).max(1);
        textwrap::wrap(&self.localised(text), columns).into_iter().map(Into::into).collect()
    }

    /// Darkens all that has been drawn so far.
    pub fn dim(&mut self, opacity: f32) {
        let size = self.layout.size;
        self.layer.quads.push(Quad::new(size / 2.0, size + 2.0, panel().lit(0.4) * opacity));
    }
}
