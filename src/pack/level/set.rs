//! Summaries of level sets for the menus. Making one does not need any rules to be loaded.

use std::path::{Path, PathBuf};

use super::LevelSpec;
use super::foreign::authors_of_levels;
use crate::pack::file_type::is_toml;
use crate::pack::{Files, Problem, Source, literal};
use crate::system::files;

const MAX_NAME_CHARS: usize = 48;

impl Files {
    /// What players see loose levels called: a lone level's own name, or else their title. Scores go by the title.
    pub(crate) fn set_name(&self) -> String {
        self.name_of_lone_level().unwrap_or_else(|| self.title())
    }

    /// Menus ask in every frame, so only the line with the name is parsed.
    fn name_of_lone_level(&self) -> Option<String> {
        let path = self.contents.keys().next().filter(|path| self.contents.len() == 1 && is_toml(path))?;
        let source = self.text(path)?;
        let lines = source.text.lines().map(str::trim_start).take_while(|line| !line.starts_with('['));
        let name = lines
            .filter(|line| line.starts_with("name"))
            .find_map(|line| line.parse::<toml::Table>().ok()?.remove("name"))?;
        Some(name.as_str()?.trim().chars().take(MAX_NAME_CHARS).collect::<String>())
            .filter(|name| !name.is_empty())
    }
}

/// A file or a folder of loose levels.
pub struct LevelSet {
    pub path: PathBuf,
    pub files: Files,
    pub levels: usize,
    /// Each author once, in the order in which they first appear.
    pub authors: Vec<String>,
}

impl LevelSet {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let files = Source::Levels(path.to_owned()).read()?;
        let mut level_authors = Vec::new();
        for (name, format) in files.foreign_levels() {
            if let Some(source) = files.text(name) {
                level_authors.extend(authors_of_levels(format, source));
            }
        }
        level_authors.extend(
            files.levels().filter_map(|(_, source)| Some(source.parse_toml::<LevelSpec>().ok()?.author)),
        );
        let mut authors = Vec::new();
        for author in level_authors.iter().map(|author| literal(author.trim())) {
            if !author.is_empty() && !authors.contains(&author) {
                authors.push(author);
            }
        }
        Ok(Self { path: path.to_owned(), levels: level_authors.len(), files, authors })
    }

    /// Finds the level sets in these folders, sorted by name. If two have the same files, only the first is kept.
    pub fn find_in(folders: &[PathBuf]) -> Vec<Self> {
        let entries = folders.iter().flat_map(|folder| files::list(folder).unwrap_or_default());
        let shown = entries.filter(|entry| !Source::ignores(&entry.name));
        let mut sets: Vec<_> =
            shown.flat_map(|entry| Self::open(&entry.path)).filter(|set| set.levels > 0).collect();
        sets.sort_by_cached_key(|set| {
            [set.files.set_name(), set.files.title()].map(|name| name.to_lowercase())
        });
        sets.dedup_by(|one, other| one.files.contents == other.files.contents);
        sets
    }
}
