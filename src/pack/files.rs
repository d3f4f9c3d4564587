//! A pack's files in memory, and the kinds of file that a pack can have.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::unicode::in_any_spelling;
use super::{MANIFEST, Problem, SourceText, decode};

/// Files by their path, with `/` between folders.
pub type Contents = BTreeMap<String, Arc<[u8]>>;

/// A kind of file in a pack: the folder that it is found under, and its extensions.
#[derive(Clone, Copy)]
pub struct Kind(pub &'static str, pub &'static [&'static str]);

impl Kind {
    pub const SCRIPTS: Self = Self("scripts", &["lua"]);
    pub const TESTS: Self = Self("tests", &["lua"]);
    pub const LEVELS: Self = Self("levels", &["toml"]);
    pub(crate) const SOUNDS: Self = Self("assets/sounds", &["wav", "ogg"]);
    pub const MUSIC: Self = Self("assets/music", &["wav", "ogg"]);
    pub(crate) const SPRITES: Self = Self("assets/sprites", &["png"]);
    pub const LOCALE: Self = Self("assets/locale", &["ftl"]);
    pub(crate) const BACKDROPS: Self = Self("shaders/backdrops", &["wgsl"]);
    pub(crate) const FONTS: Self = Self("assets/fonts", &["ttf", "otf"]);
    pub(crate) const SCREEN_EFFECTS: Self = Self("shaders/effects", &["wgsl"]);
    /// The kinds that release 1 had.
    pub const ALL: [Self; 8] = [
        Self::SCRIPTS,
        Self::TESTS,
        Self::LEVELS,
        Self::SOUNDS,
        Self::MUSIC,
        Self::SPRITES,
        Self::LOCALE,
        Self::BACKDROPS,
    ];

    /// Every kind of file that is read.
    pub(crate) fn every() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain([Self::FONTS, Self::SCREEN_EFFECTS])
    }

    /// Whether the file of this kind and name only holds code for the other shaders in its folder.
    pub(crate) fn is_shared_shader(self, name: &str) -> bool {
        self.1 == ["wgsl"] && name == "_shared"
    }
}

/// A pack's files, read into memory in one go. Two reads are equal when nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Files {
    /// What to put before a path so that a person can find the file.
    pub origin: String,
    pub contents: Contents,
    /// Whether these are loose levels: level files that were given on their own, with no manifest.
    pub loose: bool,
}

impl Files {
    /// A file's path as it is shown in messages.
    pub fn display(&self, path: &str) -> String {
        let path = if self.loose { path.trim_start_matches("levels/") } else { path };
        match self.origin.as_str() {
            "" | "." => path.to_owned(),
            // `Path::join` would mix both kinds of slash on Windows.
            origin => format!("{}/{path}", origin.trim_end_matches(std::path::is_separator)),
        }
    }

    /// The path of the file that `path` names, however its accents are written.
    pub(crate) fn find(&self, path: &str) -> Option<&str> {
        in_any_spelling(path, |path| Some(self.contents.get_key_value(path)?.0.as_str()))
    }

    pub fn text(&self, path: &str) -> Option<SourceText> {
        let bytes = self.contents.get(path)?;
        Some(SourceText { file: self.display(path), text: decode(bytes) })
    }

    /// The files that can affect a game. Tests, the README and the licence cannot.
    pub(crate) fn in_play(&self) -> impl Iterator<Item = (&String, &Arc<[u8]>)> {
        self.contents
            .iter()
            .filter(|(path, _)| *path == MANIFEST || (path.contains('/') && !path.starts_with(Kind::TESTS.0)))
    }

    /// The title of loose levels: the name of their file if there is only one, or else of their folder.
    pub fn title(&self) -> String {
        let only = self.contents.keys().next().filter(|_| self.contents.len() == 1);
        Path::new(only.unwrap_or(&self.origin)).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Each file of a kind: its path, and its name without the folder or the extension.
    pub fn of(&self, Kind(folder, extensions): Kind) -> impl Iterator<Item = (&str, &str)> {
        self.contents.keys().filter_map(move |path| {
            let (name, found) = path.strip_prefix(folder)?.strip_prefix('/')?.rsplit_once('.')?;
            extensions
                .iter()
                .any(|extension| extension.eq_ignore_ascii_case(found))
                .then_some((path.as_str(), name))
        })
    }

    /// Refuses file names that would work on some systems but not on others, because of their letter case.
    pub(crate) fn check_names(&self) -> Result<(), Problem> {
        let mut seen = BTreeMap::new();
        for path in self.contents.keys() {
            let lower = path.to_lowercase();
            let folders = Kind::ALL.iter().map(|Kind(folder, _)| format!("{folder}/"));
            let expected = folders
                .chain([MANIFEST.to_owned()])
                .find(|start| lower.starts_with(start) && !path.starts_with(start));
            if let Some(expected) = expected {
                return Err(Problem::new(
                    self.display(path),
                    format!("letter case matters; the name must start `{expected}`"),
                ));
            }
            if let Some(other) = seen.insert(lower, path) {
                return Err(Problem::new(
                    self.display(path),
                    format!("this name differs from `{other}` only in letter case"),
                ));
            }
        }
        Ok(())
    }
}
