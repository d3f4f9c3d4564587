//! Text as quads, so that it can be part of the world. It takes its place among the other quads, turns and glows.
//!
//! Each glyph is kept once, as a distance field in one texture, and the quads for each string are kept too.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glam::{IVec2, UVec2, Vec2};
use glyphon::cosmic_text::CacheKeyFlags;
use glyphon::{CacheKey, LayoutGlyph, SwashContent};
use rustc_hash::FxHashMap;

use super::distance_field::DistanceField;
use super::text::SHAPED_SIZE;
use super::text_metrics::with_fonts;
use super::{Font, Fonts, Quad, Rgba, Typefaces, fallback_fonts};

/// The width and the height of the texture, which every device can hold.
pub(super) const SHEET_SIDE: u32 = 2048;
/// The size in pixels that a glyph is drawn at before its distances are measured.
const DRAWN_SIZE: i32 = 256;
/// The distance between lines, in ems.
const LINE_PITCH: f32 = 1.2;
/// Past this many letters, all strings are dropped. Each string counts for some more than it has.
const MAX_KEPT_LETTERS: usize = 400_000;
const LETTERS_A_STRING: usize = 40;
/// New text waits for the next frame once a frame has done this much work. The unit is about a microsecond.
const WORK_A_FRAME: usize = 200_000;
const WORK_A_LETTER: usize = 10;
/// A letter that no font has is looked for in all of them.
const WORK_A_MISSING_LETTER: usize = 100;
const PIXELS_A_UNIT_OF_WORK: usize = 100;
/// A full texture is emptied at most once in this many frames, in case one frame needs more than it holds.
const FRAMES_BETWEEN_RESETS: u32 = 120;

/// All that decides a string's quads, besides its characters.
#[derive(Clone, PartialEq)]
pub struct TextStyle {
    /// The id of a pack's font. Without one, it is the built-in bold.
    pub typeface: Option<Arc<str>>,
    /// Whether it is shown large enough to need glyphs of twice the detail.
    pub is_large: bool,
    /// The width that lines are broken at, in ems.
    pub wrap: Option<f32>,
    /// Where shorter lines go: 0 is at the left, and 1 at the right.
    pub justify: f32,
}

/// A string as white quads, measured in ems from its top left corner.
#[derive(Default)]
pub struct TextQuads {
    pub size: Vec2,
    pub quads: Vec<Quad>,
}

impl TextQuads {
    /// How far a glyph's outline and blur can reach from its edge, in ems.
    pub const REACH: f32 = 0.125;
}

/// The packs' fonts, and the glyphs that have been used. Clones share them.
#[derive(Clone, Default)]
pub struct Glyphs(Arc<Mutex<Sheet>>);

#[derive(Default)]
pub(super) struct Sheet {
    typefaces: Typefaces,
    /// How often it has been emptied.
    pub resets: u32,
    frames_since_reset: u32,
    revision: u32,
    /// The work that this frame has done, and whether it has had to leave any text out.
    work: usize,
    is_behind: bool,
    is_full: bool,
    /// Whether any text was set before the fallback fonts came.
    lacks_fallbacks: bool,
    allocator: Option<etagere::AtlasAllocator>,
    /// Each glyph's top left corner in the texture, and its texels.
    pub placed: Vec<(UVec2, DistanceField)>,
    /// Each glyph's quad, in ems from its origin, by the glyph and whether it is large. A blank one has none.
    quads: FxHashMap<(CacheKey, bool), Option<Quad>>,
    strings: FxHashMap<Box<str>, Vec<(TextStyle, Arc<TextQuads>)>>,
    kept_letters: usize,
}

impl std::fmt::Debug for Glyphs {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Glyphs")
    }
}

impl PartialEq for Glyphs {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Glyphs {
    pub(crate) fn with_typefaces(typefaces: Typefaces) -> Self {
        Self(Arc::new(Mutex::new(Sheet { typefaces, ..Sheet::default() })))
    }

    pub(crate) fn typefaces(&self) -> Typefaces {
        self.sheet().typefaces.clone()
    }

    /// Call it before a frame's first text. It makes room if the texture is full.
    pub(crate) fn begin_frame(&self) {
        let sheet = &mut *self.sheet();
        sheet.frames_since_reset = sheet.frames_since_reset.saturating_add(1);
        sheet.revision += u32::from(std::mem::take(&mut sheet.is_behind));
        sheet.work = 0;
        let has_more_fonts = sheet.lacks_fallbacks && !fallback_fonts::are_missing();
        if has_more_fonts || (sheet.is_full && sheet.frames_since_reset > FRAMES_BETWEEN_RESETS) {
            let (resets, revision) = (sheet.resets + 1, sheet.revision + 1);
            *sheet = Sheet { typefaces: sheet.typefaces.clone(), resets, revision, ..Sheet::default() };
        }
    }

    /// A number that changes whenever the quads that were given out are no longer valid, or were incomplete.
    pub(crate) fn revision(&self) -> u32 {
        self.sheet().revision
    }

    /// Whether the last frame had too much new text, and left some for the next.
    pub(crate) fn is_behind(&self) -> bool {
        self.sheet().is_behind
    }

    pub(crate) fn lay_out(&self, text: &str, style: &TextStyle) -> Arc<TextQuads> {
        self.sheet().lay_out(text, style)
    }

    pub(super) fn sheet(&self) -> MutexGuard<'_, Sheet> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sheet {
    fn lay_out(&mut self, text: &str, style: &TextStyle) -> Arc<TextQuads> {
        if let Some((_, known)) = self.strings.get(text).into_iter().flatten().find(|(own, _)| own == style) {
            return known.clone();
        }
        if self.must_wait() {
            return Arc::default();
        }
        self.lacks_fallbacks |= fallback_fonts::are_missing();
        let is_number =
            text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit() || b",.".contains(&byte));
        let laid_out = Arc::new(match is_number {
            true => self.join_digits(text, style),
            false => with_fonts(&self.typefaces.clone(), |fonts| self.shape(fonts, text, style)),
        });
        if self.is_behind {
            return Arc::default();
        }
        if self.kept_letters >= MAX_KEPT_LETTERS {
            self.strings.clear();
            self.kept_letters = 0;
        }
        self.kept_letters += LETTERS_A_STRING + laid_out.quads.len().max(text.chars().count());
        let styles = self.strings.entry(text.into()).or_default();
        // A width that is being tweened makes a new style in every frame, and the list is searched in order.
        styles.truncate(15);
        styles.insert(0, (style.clone(), laid_out.clone()));
        laid_out
    }

    /// Whether the frame can do no more work. Call it only when there is some to do.
    fn must_wait(&mut self) -> bool {
        self.is_behind = self.work > WORK_A_FRAME;
        self.is_behind
    }

    /// Numbers change all the time, and setting their digits side by side is far quicker than shaping them.
    fn join_digits(&mut self, text: &str, style: &TextStyle) -> TextQuads {
        let mut number = TextQuads::default();
        for index in 0..text.len() {
            let digit = self.lay_out(&text[index..=index], style);
            number.quads.extend(digit.quads.iter().map(|quad| quad.placed(Vec2::X * number.size.x, 0.0)));
            number.size = digit.size + Vec2::X * number.size.x;
        }
        number
    }

    fn shape(&mut self, fonts: &mut Fonts, text: &str, style: &TextStyle) -> TextQuads {
        let typeface = style.typeface.as_ref();
        // Capitals and digits are centred in their line, whatever room the font leaves for accents.
        let baseline = (LINE_PITCH + fonts.capital_height(typeface)) / 2.0;
        let (mut lines, mut work) = (Vec::new(), 0);
        for paragraph in text.split('\n') {
            let shaped =
                fonts.shape(paragraph, Font::Bold, typeface, style.wrap.map(|ems| ems * SHAPED_SIZE));
            for run in shaped.buffer.layout_runs() {
                let work_for = |glyph: &LayoutGlyph| {
                    if glyph.glyph_id == 0 { WORK_A_MISSING_LETTER } else { WORK_A_LETTER }
                };
                work += WORK_A_LETTER + run.glyphs.iter().map(work_for).sum::<usize>();
                // A line that runs from right to left starts at the far side of the width that it was wrapped to.
                let left = run.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
                let down = baseline + LINE_PITCH * lines.len() as f32;
                let place = |glyph: &LayoutGlyph| {
                    let origin = Vec2::new(glyph.x - left, glyph.y) / SHAPED_SIZE
                        + Vec2::new(glyph.x_offset, down - glyph.y_offset);
                    Some(self.quad_of(fonts, glyph, style.is_large)?.placed(origin, 0.0))
                };
                let quads: Vec<_> = run.glyphs.iter().filter_map(place).collect();
                lines.push((run.line_w / SHAPED_SIZE, quads));
            }
        }
        // It is counted last, so that however long the text is, a frame can add some of its glyphs.
        self.work += work;
        let width = lines.iter().map(|(width, _)| *width).fold(0.0, f32::max);
        let quads = lines.iter().flat_map(|(own, quads)| {
            quads.iter().map(move |quad| quad.placed(Vec2::X * (width - own) * style.justify, 0.0))
        });
        TextQuads { size: Vec2::new(width, LINE_PITCH * lines.len() as f32), quads: quads.collect() }
    }

    fn quad_of(&mut self, fonts: &mut Fonts, glyph: &LayoutGlyph, is_large: bool) -> Option<Quad> {
        let (size, flags) = (DRAWN_SIZE as f32, CacheKeyFlags::DISABLE_HINTING);
        let (key, ..) =
            CacheKey::new(glyph.font_id, glyph.glyph_id, size, (0.0, 0.0), glyph.font_weight, flags);
        if let Some(&known) = self.quads.get(&(key, is_large)) {
            return known;
        }
        if self.must_wait() {
            return None;
        }
        let quad = self.add(fonts, key, if is_large { 2 } else { 4 });
        self.quads.insert((key, is_large), quad);
        quad
    }

    /// Adds a glyph to the texture, with a texel for every `step` pixels each way.
    fn add(&mut self, fonts: &mut Fonts, key: CacheKey, step: i32) -> Option<Quad> {
        if self.is_full {
            return None;
        }
        let image = fonts.picture_of(key).filter(|image| !image.data.is_empty())?;
        self.work += image.data.len() / PIXELS_A_UNIT_OF_WORK;
        let coverage = match image.content {
            SwashContent::Mask => image.data,
            _ => image.data.chunks(4).map(|pixel| pixel[3]).collect(),
        };
        let place = image.placement;
        let (pixels, margin) = (
            IVec2::new(place.width as i32, place.height as i32),
            (TextQuads::REACH * DRAWN_SIZE as f32) as i32,
        );
        if pixels.max_element() / step > SHEET_SIDE as i32 / 2 {
            return None;
        }
        let field = DistanceField::of(&coverage, pixels, step, margin / step);
        self.work += field.edge_length / step as usize;
        let side = SHEET_SIDE as i32;
        let allocator =
            self.allocator.get_or_insert_with(|| etagere::AtlasAllocator::new(etagere::size2(side, side)));
        let room = allocator.allocate(etagere::size2(field.size.x as i32, field.size.y as i32));
        self.is_full = room.is_none();
        let corner = room.map(|room| IVec2::from(room.rectangle.min.to_array()).as_uvec2())?;
        let size = (field.size.as_ivec2() * step).as_vec2() / DRAWN_SIZE as f32;
        let top_left = (IVec2::new(place.left, -place.top) - margin).as_vec2() / DRAWN_SIZE as f32;
        let quad = Quad::new(top_left + size / 2.0, size, Rgba::WHITE).glyph(
            corner,
            field.size,
            (margin / step) as f32,
        );
        self.placed.push((corner, field));
        Some(quad)
    }
}
