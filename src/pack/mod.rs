//! Packs as files: where they come from, their manifests, their order and their levels.

mod archive;
mod files;
mod fluent;
mod level;
mod library;
mod locale;
mod manifest;
mod order;
mod problem;
mod source;
mod text;
mod write;

pub use archive::zip_up;
pub(crate) use files::Contents;
pub use files::{Files, Kind};
pub(crate) use level::{
    BrickNames, Format, Import, Importer, LevelFile, LevelSet, LevelSpec, Paint, read_foreign, read_level,
};
pub use level::{Cells, cells_of};
pub use library::Library;
pub(crate) use library::{Installed, write_zip};
pub use locale::{Argument, Translations, reference};
pub(crate) use locale::{DEFAULT_LANGUAGE, figure, grouped, literal};
pub(crate) use manifest::Manifest;
pub use order::load_order;
pub use problem::{Problem, Severity};
pub(crate) use problem::{printable, suggestion};
pub use source::Source;
pub(crate) use source::{Allowance, CONTENT_FOLDERS};
pub(crate) use text::encoding_of;
pub use text::{SourceText, decode, encode_like};
pub use write::write_atomically;

/// The pack that ships with the game.
pub(crate) const BASE: &str = "base";
/// The id of the pack that stands for `--levels`. No manifest can claim it.
pub const LOOSE_LEVELS: &str = "_levels";
pub const MANIFEST: &str = "pack.toml";

#[derive(Clone, Debug)]
pub struct Pack {
    pub manifest: Manifest,
    pub files: Files,
}

impl Pack {
    pub fn open(files: Files) -> Result<Self, Problem> {
        Ok(Self { manifest: Manifest::read(&files)?, files })
    }

    pub fn id(&self) -> &str {
        &self.manifest.id
    }

    /// The full id of something in this pack.
    pub(crate) fn qualify(&self, name: &str) -> crate::sim::Name {
        format!("{}:{name}", self.id()).into()
    }
}

/// Among a pack's backdrops, the file of functions that all the others can call.
pub(crate) const SHARED_BACKDROP: &str = "_shared";
