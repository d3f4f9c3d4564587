//! The fonts that packs bring.

use std::collections::BTreeMap;
use std::sync::Arc;

use glyphon::cosmic_text::{Fallback, PlatformFallback};
use glyphon::fontdb::{self, FaceInfo, Language};
use skrifa::instance::Size;
use skrifa::outline::Hinting;
use skrifa::outline::pen::ControlBoundsPen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// The family that every pack's font is filed under, besides its own id.
const PACK_FAMILY: &str = "Rebote pack font";
/// How far a glyph may reach from its origin, in ems. Drawing a much larger one would use up the memory.
const MAX_GLYPH_REACH: f32 = 16.0;
/// The bytes that a font's outlines may take when unpacked. Glyphs can be made of each other, so a small file can hold
/// more than could ever be read.
const MAX_OUTLINE_BYTES: u64 = 512 << 20;

/// A font file that has been checked.
#[derive(Clone, Debug)]
pub struct Typeface {
    bytes: Arc<[u8]>,
    face: FaceInfo,
}

impl Typeface {
    pub fn decode(bytes: Arc<[u8]>) -> Result<Self, String> {
        let unreadable =
            |cause: &str| format!("this is not a TrueType or OpenType font that can be read: {cause}");
        let font = FontRef::from_index(&bytes, 0).map_err(|_| unreadable("it does not start as one does"))?;
        if font.table_directory.table_records().iter().any(|table| font.table_data(table.tag()).is_none()) {
            return Err(unreadable("its end is missing"));
        }
        let em = font.head().map(|head| f32::from(head.units_per_em())).unwrap_or(0.0);
        if em < 16.0 || font.hhea().is_err() || font.maxp().is_err() {
            return Err(unreadable("its header is damaged"));
        }
        if !font.charmap().has_map() {
            return Err(unreadable("it does not say which Unicode characters it has"));
        }
        let outlines = font.outline_glyphs();
        let sizes = outlines.iter().map(|(_, glyph)| glyph.draw_memory_size(Hinting::None) as u64);
        if sizes.sum::<u64>() > MAX_OUTLINE_BYTES {
            return Err(unreadable(&format!("its outlines unpack to over {} MB", MAX_OUTLINE_BYTES >> 20)));
        }
        let mut has_outlines = false;
        for (_, glyph) in outlines.iter() {
            let mut pen = ControlBoundsPen::default();
            let drawn = glyph.draw(Size::unscaled(), &mut pen);
            let Some(bounds) = pen.bounding_box().filter(|_| drawn.is_ok()) else { continue };
            let edges = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max];
            if edges.iter().any(|edge| edge.abs() > MAX_GLYPH_REACH * em) {
                return Err(unreadable(&format!(
                    "a glyph is more than {MAX_GLYPH_REACH} times the font's size"
                )));
            }
            has_outlines = true;
        }
        if !has_outlines {
            return Err(unreadable("it has no outlines, and a font of bitmaps alone cannot be scaled"));
        }
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(bytes.clone())));
        let face = database.faces().next().cloned().ok_or_else(|| unreadable("it has no name"))?;
        Ok(Self { bytes, face })
    }

    /// The face under the name `id`. The file's own family is dropped, so that two fonts cannot clash.
    pub(super) fn face_named(&self, id: &str) -> FaceInfo {
        FaceInfo {
            families: [id, PACK_FAMILY].map(|name| (name.to_owned(), Language::English_UnitedStates)).into(),
            post_script_name: String::new(),
            style: fontdb::Style::Normal,
            stretch: fontdb::Stretch::Normal,
            ..self.face.clone()
        }
    }
}

/// Every pack's fonts, by id. Clones share one list.
#[derive(Clone, Debug, Default)]
pub struct Typefaces(pub Arc<BTreeMap<Arc<str>, Typeface>>);

impl Typefaces {
    /// The font that was decoded from a file with these contents, if there is one.
    pub fn decoded_from(&self, bytes: &[u8]) -> Option<Typeface> {
        self.0.values().find(|typeface| *typeface.bytes == *bytes).cloned()
    }
}

impl PartialEq for Typefaces {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.0.is_empty() && other.0.is_empty())
    }
}

/// The platform's choice of fonts for a missing character, but never a pack's font.
pub(super) struct FallbackWithoutPacks(Vec<&'static str>);

impl Default for FallbackWithoutPacks {
    fn default() -> Self {
        Self([PlatformFallback.forbidden_fallback(), &[PACK_FAMILY]].concat())
    }
}

impl Fallback for FallbackWithoutPacks {
    fn common_fallback(&self) -> &[&'static str] {
        PlatformFallback.common_fallback()
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        &self.0
    }

    fn script_fallback(&self, script: unicode_script::Script, locale: &str) -> &[&'static str] {
        PlatformFallback.script_fallback(script, locale)
    }
}
