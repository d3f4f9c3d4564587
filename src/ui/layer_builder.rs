//! The layer that the interface is filling in, and the drawing steps that the other files share.

use glam::Vec2;

use super::colors::panel;
use crate::pack::Translations;
use crate::render::{Font, Label, Layer, Quad, Rgba, text_width, wrap_text};
use crate::rules::Game;
use crate::scene::{DisplayOptions, Layout, Scene, paint};
use crate::sim::{Look, Style};

/// A layer that is being filled in. Sizes are in the layout's units, and positions are in pixels.
pub(super) struct LayerBuilder<'a> {
    pub layer: Layer,
    pub layout: &'a Layout,
    /// No text is set smaller than this many pixels, though it may still shrink to fit.
    pub smallest_text: f32,
    pub look: &'a Look,
    pub accent: Rgba,
    pub game: &'a Game,
    pub scene: &'a Scene,
    pub display: &'a DisplayOptions,
    pub translations: &'a Translations,
    pub language: &'a str,
}

impl LayerBuilder<'_> {
    pub fn label(&self, text: impl Into<String>, at: Vec2, size: f32, font: Font, color: Rgba) -> Label {
        Label::new(text, at, (size * self.layout.unit).max(self.smallest_text), font, color)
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

    /// The width of a text in the player's language.
    pub fn width_of(&self, text: &str, size: f32, font: Font) -> f32 {
        text_width(&self.localised(text), font, size)
    }

    /// Translates a text and breaks it into lines that fit in `width`, in the regular font.
    pub fn wrap(&self, text: &str, width: f32, size: f32) -> Vec<String> {
        wrap_text(&self.localised(text), Font::Regular, size, width).lines
    }

    /// Runs `draw` unless the style hides it, and gives the text that it adds the style's font and colours.
    pub fn styled(&mut self, style: &Style, draw: impl FnOnce(&mut Self)) {
        if !style.is_shown() {
            return;
        }
        let first = self.layer.labels.len();
        draw(self);
        for label in &mut self.layer.labels[first..] {
            if let Some(color) = if label.font == Font::Caption { style.label_color } else { style.color } {
                label.color = paint(color) * label.color.0[3];
            }
            label.typeface = label.typeface.take().or_else(|| style.font.clone());
        }
    }

    /// The pixel at a place in the field, from (0, 0) at its top left to (1, 1). If the camera does not show that
    /// place, it is the nearest that it does.
    pub fn on_field(&self, x: f32, y: f32) -> Vec2 {
        let (layout, world) = (self.layout, &self.game.world);
        let pixel = layout.through_camera(world, 1.0, self.display.shake).across_field(x, y);
        if world.camera.is_none() {
            pixel
        } else {
            pixel.max(layout.offset).min(layout.across_field(1.0, 1.0))
        }
    }

    /// Darkens all that has been drawn so far.
    pub fn dim(&mut self, opacity: f32) {
        let size = self.layout.size;
        self.layer.quads.push(Quad::new(size / 2.0, size + 2.0, panel().lit(0.4) * opacity));
    }
}
