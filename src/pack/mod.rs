//! Packs as files: where they come from, their manifests, their order and their levels.

mod level;
mod manifest;
mod order;
mod problem;
mod source;
mod text;
mod write;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub use level::{BrickNames, LevelFault, LevelFile, LevelSpec, read_level};
pub use manifest::Manifest;
pub use order::load_order;
pub use problem::{Problem, Severity, suggestion};
pub use source::{CONTENT_FOLDERS, Source};
pub use text::{SourceText, decode};
pub use write::write_atomically;

/// The pack that ships with the game.
pub const BASE: &str = "base";
/// The id of the pack that stands for `--levels`. No manifest can claim it.
pub const LOOSE_LEVELS: &str = "_levels";
pub const MANIFEST: &str = "pack.toml";

/// Files by their path, with `/` between folders.
pub type Contents = BTreeMap<String, Arc<[u8]>>;

/// A pack's files, read into memory in one go. Two reads are equal when nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Files {
    /// What to put before a path so that a person can find the file.
    pub origin: String,
    pub contents: Contents,
    /// Level files given on their own, with no manifest.
    pub loose: bool,
}

impl Files {
    pub fn display(&self, path: &str) -> String {
        let path = if self.loose { path.trim_start_matches("levels/") } else { path };
        match self.origin.as_str() {
            "" | "." => path.to_owned(),
            origin => Path::new(origin).join(path).display().to_string(),
        }
    }

    pub fn text(&self, path: &str) -> Option<SourceText> {
        let bytes = self.contents.get(path)?;
        Some(SourceText { file: self.display(path), text: decode(bytes) })
    }

    /// The name and text of each level. A lone file is a level whatever it is called.
    pub fn levels(&self) -> Vec<(&str, SourceText)> {
        let mut paths: Vec<_> = self.list("levels", "toml").collect();
        if self.loose && paths.is_empty() && self.contents.len() == 1 {
            paths
                .extend(self.contents.keys().map(|path| (path.as_str(), path.trim_start_matches("levels/"))));
        }
        paths.into_iter().filter_map(|(path, name)| Some((name, self.text(path)?))).collect()
    }

    /// Each file below `folder` with this extension: its path, and its name without either.
    pub fn list<'a>(
        &'a self,
        folder: &'a str,
        extension: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.contents.keys().filter_map(move |path| {
            let (name, found) = path.strip_prefix(folder)?.strip_prefix('/')?.rsplit_once('.')?;
            found.eq_ignore_ascii_case(extension).then_some((path.as_str(), name))
        })
    }
}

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
