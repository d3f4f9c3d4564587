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
pub use files::{Contents, Files, Kind};
pub use level::{
    BrickNames, Cells, Format, Import, Importer, LevelFault, LevelFile, LevelSet, LevelSpec, Paint, cells_of,
    read_foreign, read_level,
};
pub use library::{Installed, Library, write_zip};
pub use locale::{Argument, DEFAULT_LANGUAGE, Translations, grouped, literal, reference};
pub use manifest::Manifest;
pub use order::load_order;
pub use problem::{Problem, Severity, printable, suggestion};
pub use source::{Allowance, CONTENT_FOLDERS, Source};
pub use text::{SourceText, decode, encode_like, encoding_of};
pub use write::write_atomically;

/// The pack that ships with the game.
pub const BASE: &str = "base";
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
    pub fn qualify(&self, name: &str) -> crate::sim::Name {
        format!("{}:{name}", self.id()).into()
    }
}
