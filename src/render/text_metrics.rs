//! Measures and wraps text as it will be drawn, for the code that lays a frame out.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::text::SHAPED_SIZE;
use super::{Font, Fonts, Typefaces};

/// A page is laid out afresh in every frame, so results are kept. Past this many, all are dropped.
const MAX_KEPT: usize = 8_000;

/// Text that has been broken into lines.
#[derive(Clone, Default)]
pub struct Lines {
    pub lines: Vec<String>,
    /// The width of the widest.
    pub width: f32,
}

/// A text, its font, the id of any pack's font, and the width that it was wrapped to.
type Key = (String, Font, Option<Arc<str>>, Option<u32>);

#[derive(Default)]
struct Measurer {
    fonts: Fonts,
    /// The results at [`SHAPED_SIZE`].
    kept: HashMap<Key, Lines>,
}

thread_local! {
    static MEASURER: RefCell<Measurer> = RefCell::default();
}

/// Makes these the packs' fonts for all that is measured from now on.
pub fn measure_with(typefaces: &Typefaces) {
    with_fonts(typefaces, |_| ());
}

pub(super) fn with_fonts<T>(typefaces: &Typefaces, work: impl FnOnce(&mut Fonts) -> T) -> T {
    MEASURER.with_borrow_mut(|Measurer { fonts, kept }| {
        if fonts.set_typefaces(typefaces) {
            kept.clear();
        }
        work(fonts)
    })
}

/// The width of one line of text, in the same unit as `size`.
pub fn text_width(text: &str, font: Font, size: f32) -> f32 {
    text_width_in(text, font, None, size)
}

/// Like [`text_width`], in a pack's font if one is given.
pub fn text_width_in(text: &str, font: Font, typeface: Option<&Arc<str>>, size: f32) -> f32 {
    lay_out(text, font, typeface, None).width * size / SHAPED_SIZE
}

/// Breaks text at its line feeds, and wherever else it must to fit in `width`, which is in the same unit as `size`.
pub fn wrap_text(text: &str, font: Font, size: f32, width: f32) -> Lines {
    wrap_text_in(text, font, None, size, width)
}

/// Like [`wrap_text`], in a pack's font if one is given.
pub fn wrap_text_in(text: &str, font: Font, typeface: Option<&Arc<str>>, size: f32, width: f32) -> Lines {
    let scale = size / SHAPED_SIZE;
    let mut wrapped = Lines::default();
    for paragraph in text.split('\n') {
        let Lines { lines, width } = lay_out(paragraph, font, typeface, Some((width / scale) as u32));
        wrapped.lines.extend(lines);
        wrapped.width = wrapped.width.max(width * scale);
    }
    wrapped
}

fn lay_out(text: &str, font: Font, typeface: Option<&Arc<str>>, width: Option<u32>) -> Lines {
    MEASURER.with_borrow_mut(|Measurer { fonts, kept }| {
        if kept.len() >= MAX_KEPT {
            kept.clear();
        }
        let shape = || {
            let shaped = fonts.shape(text, font, typeface, width.map(|width| width as f32));
            // In text that runs from right to left, a line's glyphs are not in the order of its characters.
            let lines = shaped.buffer.layout_runs().map(|line| {
                let start = line.glyphs.iter().map(|glyph| glyph.start).min().unwrap_or(0);
                let end = line.glyphs.iter().map(|glyph| glyph.end).max().unwrap_or(0);
                line.text[start..end].trim_end().to_owned()
            });
            Lines { lines: lines.collect(), width: shaped.width }
        };
        kept.entry((text.to_owned(), font, typeface.cloned(), width)).or_insert_with(shape).clone()
    })
}
