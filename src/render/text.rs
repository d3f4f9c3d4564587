//! Draws labels with glyphon. The fonts are built in, so text looks the same everywhere. The system's fonts are
//! read only for a character that the built-in ones lack.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{UVec2, Vec2};
use glyphon::{
    Attrs, Buffer, CacheKey, Family, FontSystem, Metrics, Shaping, SwashImage, TextArea, TextAtlas,
    TextRenderer, Weight, fontdb,
};

use super::typefaces::FallbackWithoutPacks;
use super::{Font, Gpu, Label, Layer, Typefaces, fallback_fonts};

/// Text is shaped once at this size, and scaled as its glyphs are drawn.
pub(super) const SHAPED_SIZE: f32 = 32.0;
const LINE_HEIGHT: f32 = 1.25;
/// The height of the built-in font's capitals, in ems.
const CAPITAL_HEIGHT: f32 = 0.727;
const PARAGRAPH_SEPARATOR: char = '\u{2029}';
/// After this many labels have been laid out, any shaped text and glyphs that they did not use are dropped.
const TRIM_AFTER: usize = 2_000;

pub(super) struct ShapedText {
    pub buffer: Buffer,
    pub width: f32,
    in_use: bool,
}

pub(super) struct Text {
    fonts: Fonts,
    /// The compiled shader.
    cache: glyphon::Cache,
    atlas: TextAtlas,
    viewport: glyphon::Viewport,
    /// A renderer for each layer, with the labels that it has prepared.
    renderers: Vec<(TextRenderer, Option<Vec<Label>>)>,
    labels_since_trim: usize,
    shaped: HashMap<(String, Font, Option<Arc<str>>), ShapedText>,
}

impl Text {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self::with_cache(gpu, format, glyphon::Cache::new(&gpu.device))
    }

    /// Another that shares this one's shader.
    pub fn fork(&self, gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self::with_cache(gpu, format, self.cache.clone())
    }

    fn with_cache(gpu: &Gpu, format: wgpu::TextureFormat, cache: glyphon::Cache) -> Self {
        Self {
            fonts: Fonts::default(),
            atlas: TextAtlas::new(&gpu.device, &gpu.queue, &cache, format),
            viewport: glyphon::Viewport::new(&gpu.device, &cache),
            cache,
            renderers: Vec::new(),
            labels_since_trim: 0,
            shaped: HashMap::new(),
        }
    }

    /// Lays out the layers whose labels have changed.
    pub fn prepare(&mut self, gpu: &Gpu, layers: &[Layer], typefaces: &Typefaces, size: UVec2) {
        let has_other_fonts = self.fonts.set_typefaces(typefaces);
        if has_other_fonts {
            self.shaped.clear();
        }
        let resolution = glyphon::Resolution { width: size.x, height: size.y };
        if has_other_fonts || self.labels_since_trim > TRIM_AFTER || self.viewport.resolution() != resolution
        {
            self.viewport.update(&gpu.queue, resolution);
            self.shaped.retain(|_, shaped| std::mem::take(&mut shaped.in_use));
            // After a trim any glyph may be evicted, so every layer must be prepared again.
            self.atlas.trim();
            self.renderers.iter_mut().for_each(|(_, prepared)| *prepared = None);
            self.labels_since_trim = 0;
        }
        while self.renderers.len() < layers.len() {
            self.renderers
                .push((TextRenderer::new(&mut self.atlas, &gpu.device, Default::default(), None), None));
        }
        for (layer, (renderer, prepared)) in layers.iter().zip(&mut self.renderers) {
            if prepared.as_ref() == Some(&layer.labels) {
                continue;
            }
            layer.labels.clone_into(prepared.get_or_insert_default());
            self.labels_since_trim += layer.labels.len();
            let key = |label: &Label| (label.text.clone(), label.font, label.typeface.clone());
            for label in &layer.labels {
                self.shaped.entry(key(label)).or_insert_with(|| self.fonts.shape_label(label)).in_use = true;
            }
            let areas = layer.labels.iter().map(|label| text_area(label, &self.shaped[&key(label)]));
            // It fails only if the glyphs outgrow the largest texture. The rest is still worth drawing.
            let _ = renderer.prepare(
                &gpu.device,
                &gpu.queue,
                &mut self.fonts.system,
                &mut self.atlas,
                &self.viewport,
                areas,
                &mut self.fonts.rasteriser,
            );
        }
    }

    pub fn draw(&self, layer: usize, pass: &mut wgpu::RenderPass) {
        // It fails only if the atlas or the viewport has changed since `prepare`.
        let _ = self.renderers[layer].0.render(&self.atlas, &self.viewport, pass);
    }
}

pub struct Fonts {
    system: FontSystem,
    system_fonts_loaded: bool,
    lacks_fallbacks: bool,
    rasteriser: glyphon::SwashCache,
    typefaces: Typefaces,
    /// Where each of the packs' fonts is in `system`, and its weight.
    faces: HashMap<Arc<str>, (fontdb::ID, Weight)>,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        for font in [damascene_fonts_inter::INTER_VARIABLE].into_iter().chain(fallback_fonts::files()) {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        Self {
            system: FontSystem::new_with_locale_and_db_and_fallback(
                "en".to_owned(),
                database,
                FallbackWithoutPacks::default(),
            ),
            rasteriser: glyphon::SwashCache::new(),
            typefaces: Typefaces::default(),
            faces: HashMap::new(),
            system_fonts_loaded: false,
            lacks_fallbacks: fallback_fonts::are_missing(),
        }
    }
}

/// The size and position that a label is drawn with.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// The top-left corner. This and `size` are in pixels.
    pub corner: Vec2,
    pub size: Vec2,
    /// Its size as a share of the size that was asked for. It is less than 1 if it had to shrink to fit.
    pub shrunk_to: f32,
    /// Whether the built-in fonts have every character of it.
    pub built_in: bool,
    /// Whether every character of it is in some font, whether built in or the system's.
    pub complete: bool,
}

impl Fonts {
    pub fn measure(&mut self, label: &Label) -> Measure {
        let shaped = self.shape_label(label);
        let area = text_area(label, &shaped);
        let glyphs = || shaped.buffer.layout_runs().flat_map(|run| run.glyphs);
        let is_built_in = |id| {
            self.system.db().face(id).is_some_and(|face| matches!(face.source, fontdb::Source::Binary(_)))
        };
        Measure {
            corner: Vec2::new(area.left, area.top),
            size: Vec2::new(shaped.width, SHAPED_SIZE * LINE_HEIGHT) * area.scale,
            shrunk_to: area.scale * SHAPED_SIZE / label.size,
            built_in: shaped.is_complete() && glyphs().all(|glyph| is_built_in(glyph.font_id)),
            complete: shaped.is_complete(),
        }
    }

    /// Replaces the packs' fonts. Returns whether the fonts are other ones than before.
    pub(super) fn set_typefaces(&mut self, typefaces: &Typefaces) -> bool {
        if self.lacks_fallbacks && !fallback_fonts::are_missing() {
            *self = Self::default();
        } else if self.typefaces == *typefaces {
            return false;
        }
        // The system's caches never drop a font, so a new one is started.
        let (locale, mut database) = (self.system.locale().to_owned(), std::mem::take(self.system.db_mut()));
        self.faces.drain().for_each(|(_, (face, _))| database.remove_face(face));
        for (id, typeface) in typefaces.0.iter() {
            let face = typeface.face_named(id);
            let weight = face.weight;
            self.faces.insert(id.clone(), (database.push_face_info(face), weight));
        }
        self.system = FontSystem::new_with_locale_and_db_and_fallback(
            locale,
            database,
            FallbackWithoutPacks::default(),
        );
        self.typefaces = typefaces.clone();
        true
    }

    fn pack_font(&mut self, typeface: Option<&Arc<str>>) -> Option<(Arc<glyphon::Font>, Weight)> {
        let &(face, weight) = self.faces.get(typeface?)?;
        Some((self.system.get_font(face, weight)?, weight))
    }

    /// The height of a font's capitals, in ems.
    pub(super) fn capital_height(&mut self, typeface: Option<&Arc<str>>) -> f32 {
        let Some((font, _)) = self.pack_font(typeface) else { return CAPITAL_HEIGHT };
        let height = font.metrics().cap_height.unwrap_or(0.0) / f32::from(font.metrics().units_per_em);
        if (0.2..=1.5).contains(&height) { height } else { CAPITAL_HEIGHT }
    }

    pub(super) fn picture_of(&mut self, glyph: CacheKey) -> Option<SwashImage> {
        self.rasteriser.get_image_uncached(&mut self.system, glyph)
    }

    fn shape_label(&mut self, label: &Label) -> ShapedText {
        self.shape(&label.text, label.font, label.typeface.as_ref(), None)
    }

    /// Shapes text at [`SHAPED_SIZE`]. With a `width`, it is broken into lines that are no wider.
    pub(super) fn shape(
        &mut self,
        text: &str,
        font: Font,
        typeface: Option<&Arc<str>>,
        width: Option<f32>,
    ) -> ShapedText {
        let shaped = shape(self, text, font, typeface, width);
        if shaped.is_complete() || self.system_fonts_loaded {
            return shaped;
        }
        self.system_fonts_loaded = true;
        self.system.db_mut().load_system_fonts();
        shape(self, text, font, typeface, width)
    }
}

impl ShapedText {
    fn is_complete(&self) -> bool {
        self.buffer.layout_runs().flat_map(|run| run.glyphs).all(|glyph| glyph.glyph_id != 0)
    }
}

fn shape(
    fonts: &mut Fonts,
    text: &str,
    font: Font,
    typeface: Option<&Arc<str>>,
    width: Option<f32>,
) -> ShapedText {
    let inter = Attrs::new().family(Family::Name("Inter Variable"));
    let attrs = match font {
        Font::Regular => inter.weight(Weight::MEDIUM),
        Font::Bold => inter.weight(Weight::EXTRA_BOLD),
        Font::Caption => inter.weight(Weight::SEMIBOLD).letter_spacing(0.14),
        Font::Mono => Attrs::new().family(Family::Name("DejaVu Sans Mono")),
    };
    let mut buffer = Buffer::new_empty(Metrics::new(SHAPED_SIZE, SHAPED_SIZE * LINE_HEIGHT));
    buffer.set_size(width, None);
    // The shaper panics if one line has paragraphs that run in different directions.
    let text =
        text.replace(|character: char| character.is_control() || character == PARAGRAPH_SEPARATOR, " ");
    let text = if font == Font::Caption { text.to_uppercase() } else { text };
    if let Some((id, (own, weight))) = typeface.zip(fonts.pack_font(typeface)) {
        // A character that the pack's font lacks is set as it would be without that font.
        let (in_own, characters) =
            (attrs.clone().family(Family::Name(id)).weight(weight), own.as_swash().charmap());
        let spans = text.char_indices().map(|(start, character)| {
            let attrs = if characters.map(character) == 0 { &attrs } else { &in_own };
            (&text[start..start + character.len_utf8()], attrs.clone())
        });
        buffer.set_rich_text(spans, &attrs, Shaping::Advanced, None);
    } else {
        buffer.set_text(&text, &attrs, Shaping::Advanced, None);
    }
    buffer.shape_until_scroll(&mut fonts.system, false);
    let width = buffer.layout_runs().map(|run| run.line_w).fold(0.0, f32::max);
    ShapedText { buffer, width, in_use: true }
}

fn text_area<'a>(label: &Label, shaped: &'a ShapedText) -> TextArea<'a> {
    // Sizes are rounded down to a half, because each size takes room in the atlas for glyphs of its own.
    let size = ((2.0 * label.size.min(SHAPED_SIZE * label.max_width / shaped.width)).floor() / 2.0)
        .clamp(1.0, 1024.0);
    let scale = size / SHAPED_SIZE;
    let corner = label.at - label.anchor * Vec2::new(shaped.width * scale, size * LINE_HEIGHT);
    let [r, g, b, a] = label.color.to_bytes();
    TextArea {
        buffer: &shaped.buffer,
        // Text that starts on a whole pixel needs the same glyphs wherever it is.
        left: corner.x.round(),
        top: corner.y,
        scale,
        bounds: Default::default(),
        default_color: glyphon::Color::rgba(r, g, b, a),
        custom_glyphs: &[],
    }
}
