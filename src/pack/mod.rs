//! Packs as files: where they come from, their manifests, their order and their levels.

mod accented_paths;
mod archive;
mod file_type;
mod files;
mod fluent;
mod identity;
mod level;
mod library;
mod limits;
mod locale;
mod manifest;
mod order;
mod paths;
mod problem;
mod source;
mod text;
mod unicode;
mod write;

pub use archive::zip_up;
pub(crate) use files::Contents;
pub use files::{Files, Kind};
pub(crate) use level::{
    BrickNames, Format, GroupBrickSpec, Import, Importer, LevelFile, LevelSet, LevelSpec, MAX_RING, Paint,
    fit_fault, plan_bricks, read_foreign, read_level,
};
pub use level::{Cells, cells_of};
pub use library::Library;
pub(crate) use library::{Installed, write_zip};
pub(crate) use limits::{MAX_TEXT_BYTES, SizeBudget};
pub use locale::{Argument, Translations, reference};
pub(crate) use locale::{DEFAULT_LANGUAGE, decimal, figure, literal, script_text, with_commas};
pub(crate) use manifest::Manifest;
pub use order::load_order;
pub(crate) use paths::CONTENT_FOLDERS;
pub use problem::{Problem, Severity};
pub(crate) use problem::{name_list, one_line, printable, suggestion};
pub use source::Source;
pub(crate) use source::read_text_file;
pub(crate) use text::encoding_of;
pub(crate) use text::pasting_hint;
pub use text::{SourceText, decode, encode_like};
pub(crate) use unicode::{composed, in_any_spelling};
pub use write::write_atomically;

/// The pack that ships with the game.
pub(crate) const BASE: &str = "base";
/// The id of the pack that holds the files given with `--levels`. No manifest can use this id.
pub const LOOSE_LEVELS: &str = "_levels";
pub const MANIFEST: &str = "pack.toml";

/// A pack's files, together with its parsed manifest.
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
