//! Draws labels with glyphon. The fonts are built in, so text looks the same everywhere. The system's fonts are
//! read only for a character that the built-in ones lack.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{UVec2, Vec2};
use glyphon::{
    Attrs, Buffer, Family, FontSystem, Metrics, Shaping, TextArea, TextAtlas, TextRenderer, Weight, fontdb,
};

use super::{Font, Gpu, Label, Layer};

/// Text is shaped once at this size, and scaled as its glyphs are drawn.
pub(super) const SHAPED_SIZE: f32 = 32.0;
const LINE_HEIGHT: f32 = 1.25;
/// After this many labels have been laid out, any shaped text and glyphs that they did not use are dropped.
const TRIM_AFTER: usize = 2_000;

pub(super) struct ShapedText {
    pub buffer: Buffer,
    pub width: f32,
    in_use: bool,
}

pub(super) struct Text {
    fonts: Fonts,
    glyphs: glyphon::SwashCache,
    atlas: TextAtlas,
    viewport: glyphon::Viewport,
    /// A renderer for each layer, with the labels that it has prepared.
    renderers: Vec<(TextRenderer, Option<Vec<Label>>)>,
    labels_since_trim: usize,
    shaped: HashMap<(String, Font), ShapedText>,
}

impl Text {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = glyphon::Cache::new(&gpu.device);
        Self {
            fonts: Fonts::default(),
            glyphs: glyphon::SwashCache::new(),
            atlas: TextAtlas::new(&gpu.device, &gpu.queue, &cache, format),
            viewport: glyphon::Viewport::new(&gpu.device, &cache),
            renderers: Vec::new(),
            labels_since_trim: 0,
            shaped: HashMap::new(),
        }
    }

    /// Lays out the layers whose labels have changed.
    pub fn prepare(&mut self, gpu: &Gpu, layers: &[Layer], size: UVec2) {
        let resolution = glyphon::Resolution { width: size.x, height: size.y };
        if self.labels_since_trim > TRIM_AFTER || self.viewport.resolution() != resolution {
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
            for label in &layer.labels {
                let key = (label.text.clone(), label.font);
                self.shaped
                    .entry(key)
                    .or_insert_with(|| self.fonts.shape(&label.text, label.font, None))
                    .in_use = true;
            }
            let areas = layer
                .labels
                .iter()
                .map(|label| text_area(label, &self.shaped[&(label.text.clone(), label.font)]));
            // It fails only if the glyphs outgrow the largest texture. The rest is still worth drawing.
            let _ = renderer.prepare(
                &gpu.device,
                &gpu.queue,
                &mut self.fonts.system,
                &mut self.atlas,
                &self.viewport,
                areas,
                &mut self.glyphs,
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
}

impl Default for Fonts {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        for font in [
            damascene_fonts_inter::INTER_VARIABLE,
            dejavu::sans::bold(),
            dejavu::sans::regular(),
            dejavu::sans_mono::regular(),
        ] {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        Self {
            system: FontSystem::new_with_locale_and_db("en".to_owned(), database),
            system_fonts_loaded: false,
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
        let shaped = self.shape(&label.text, label.font, None);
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

    /// Shapes text at [`SHAPED_SIZE`]. With a `width`, it is broken into lines that are no wider.
    pub(super) fn shape(&mut self, text: &str, font: Font, width: Option<f32>) -> ShapedText {
        let shaped = shape(&mut self.system, text, font, width);
        if shaped.is_complete() || self.system_fonts_loaded {
            return shaped;
        }
        self.system_fonts_loaded = true;
        self.system.db_mut().load_system_fonts();
        shape(&mut self.system, text, font, width)
    }
}

impl ShapedText {
    fn is_complete(&self) -> bool {
        self.buffer.layout_runs().flat_map(|run| run.glyphs).all(|glyph| glyph.glyph_id != 0)
    }
}

fn shape(fonts: &mut FontSystem, text: &str, font: Font, width: Option<f32>) -> ShapedText {
    let inter = Attrs::new().family(Family::Name("Inter Variable"));
    let attrs = match font {
        Font::Regular => inter.weight(Weight::MEDIUM),
        Font::Bold => inter.weight(Weight::EXTRA_BOLD),
        Font::Caption => inter.weight(Weight::SEMIBOLD).letter_spacing(0.14),
        Font::Mono => Attrs::new().family(Family::Name("DejaVu Sans Mono")),
    };
    let mut buffer = Buffer::new_empty(Metrics::new(SHAPED_SIZE, SHAPED_SIZE * LINE_HEIGHT));
    buffer.set_size(width, None);
    let text = text.replace(char::is_control, " ");
    buffer.set_text(
        &if font == Font::Caption { text.to_uppercase() } else { text },
        &attrs,
        Shaping::Advanced,
        None,
    );
    buffer.shape_until_scroll(fonts, false);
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
