//! Packs as files: where they come from, their manifests, their order and their levels.

mod accented_paths;
mod archive;
pub(crate) mod catalogue;
mod error_context;
mod file_type;
mod files;
mod fluent;
mod identity;
mod languages;
mod level;
mod level_code;
mod library;
mod limits;
mod locale;
mod manifest;
mod message_list;
mod order;
mod overlay;
mod paths;
mod problem;
mod recent_contexts;
mod rewriting;
mod source;
mod standalone;
mod template;
mod text;
mod unicode;
mod write;

pub use archive::zip_up;
pub(crate) use archive::{damaged as damaged_zip, list_files};
pub(crate) use error_context::{CallKind, ErrorContext, Moment, StackFrame, StackLine};
pub(crate) use files::Contents;
pub use files::{Files, Kind};
pub(crate) use fluent::{parts_of, placeables};
pub(crate) use languages::{DEFAULT_LANGUAGE, own_name};
pub(crate) use level::Naming;
pub(crate) use level::{BrickEntry, BrickId, Comments, GroupEntry, GroupId, GroupTree};
pub(crate) use level::{
    BrickNames, Format, GroupBrickSpec, Import, Importer, Join, LevelFile, LevelSet, LevelSpec, MAX_RING,
    Paint, PlacedActor, fit_fault, level_as_json, marks_of, plan_bricks, read_foreign, read_level,
};
pub use level::{Cells, cells_of};
pub(crate) use level_code::{CodeError, LevelCode};
pub use library::Library;
pub(crate) use library::{Installed, to_zip, write_zip};
pub(crate) use limits::{MAX_TEXT_BYTES, SizeBudget};
pub(crate) use locale::ControlNames;
pub use locale::{Argument, Translations, reference};
pub(crate) use locale::{decimal, figure, literal, script_text, with_commas};
pub(crate) use manifest::Manifest;
pub use order::load_order;
pub(crate) use order::manifest_problem;
pub(crate) use paths::CONTENT_FOLDERS;
pub use problem::{Problem, Severity};
pub(crate) use problem::{ProblemWithContext, name_list, one_line, printable, suggestion};
pub(crate) use rewriting::{encode_edit, encode_exact_edit, exact_text, is_text};
pub use source::Source;
pub(crate) use source::read_text_file;
pub(crate) use template::new_pack;
pub(crate) use text::pasting_hint;
pub use text::{SourceText, decode, encode_like};
pub(crate) use unicode::{composed, in_any_spelling};
pub use write::write_atomically;

/// The pack that ships with the game.
pub(crate) const BASE: &str = "base";
/// The id of the pack that holds the files given with `--levels`. No manifest can use this id.
pub const LOOSE_LEVELS: &str = "_levels";
pub const MANIFEST: &str = "pack.toml";
/// The picture that a pack can have for catalogues to show. No game reads it.
pub(crate) const COVER: &str = "cover.png";
/// The picture that a standalone game has for its icon.
pub(crate) const ICON: &str = "icon.png";
/// The message that translates a manifest's `description`.
pub(crate) const PACK_DESCRIPTION: &str = "pack-description";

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

    /// Opens a zip that is in memory. `origin` is only for errors to name.
    pub(crate) fn from_zip(bytes: &[u8], origin: &str) -> Result<Self, Problem> {
        let mut contents =
            archive::unpack(std::io::Cursor::new(bytes)).map_err(|message| Problem::new(origin, message))?;
        accented_paths::compose_paths(&mut contents);
        Self::open(Files { origin: origin.to_owned(), contents, loose: false })
    }

    pub fn id(&self) -> &str {
        &self.manifest.id
    }

    /// Whether it lists a pack under `depends` or `optional`. Every other pack depends on `base` without saying so.
    pub(crate) fn depends_on(&self, id: &str) -> bool {
        let Manifest { depends, optional, .. } = &self.manifest;
        id != self.id() && (id == BASE || depends.contains_key(id) || optional.contains_key(id))
    }

    /// Those of the loaded packs that it depends on, directly or through others. Both lists are in load order.
    pub(crate) fn dependencies<'a>(&self, loaded: &'a [Pack]) -> Vec<&'a Pack> {
        let mut found: Vec<&Pack> = Vec::new();
        for pack in loaded.iter().rev().filter(|pack| pack.id() != self.id()) {
            if self.depends_on(pack.id()) || found.iter().any(|later| later.depends_on(pack.id())) {
                found.push(pack);
            }
        }
        found.reverse();
        found
    }

    /// The full id of something in this pack.
    pub(crate) fn qualify(&self, name: &str) -> crate::sim::Name {
        format!("{}:{name}", self.id()).into()
    }
}
