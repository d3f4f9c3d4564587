//! What goes over the world: labels, and the layers that hold them.

use std::sync::Arc;

use glam::Vec2;

use super::{Quad, Rgba};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Bold,
    /// In capitals and spaced out, for small headings.
    Caption,
    Mono,
}

/// One line of text, in pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Vec2,
    /// Which point of the text is there: (0, 0) is its top left, (1, 1) its bottom right.
    pub(crate) anchor: Vec2,
    pub size: f32,
    pub font: Font,
    pub color: Rgba,
    /// Longer text shrinks to fit.
    pub(crate) max_width: f32,
    /// The id of a pack's font. `font` is used for the characters that it lacks.
    pub(crate) typeface: Option<Arc<str>>,
}

impl Label {
    /// A label that is centred on `at`.
    pub fn new(text: impl Into<String>, at: Vec2, size: f32, font: Font, color: Rgba) -> Self {
        Self {
            text: text.into(),
            at,
            anchor: Vec2::splat(0.5),
            size,
            font,
            color,
            max_width: f32::INFINITY,
            typeface: None,
        }
    }

    /// Aligns the text: with 0 it starts at `at`, and with 1 it ends there.
    pub(crate) fn aligned(self, x: f32) -> Self {
        Self { anchor: Vec2::new(x, 0.5), ..self }
    }

    /// Sets it in a pack's font, if one is given.
    pub(crate) fn in_font(self, typeface: Option<&Arc<str>>) -> Self {
        Self { typeface: typeface.cloned(), ..self }
    }

    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

/// Quads and text that go over the glow, placed in pixels. The text is drawn last.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub quads: Vec<Quad>,
    pub labels: Vec<Label>,
}
