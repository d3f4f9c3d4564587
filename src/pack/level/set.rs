//! What a list needs to know of a file of levels, without the rules that play it.

use std::path::{Path, PathBuf};

use super::foreign::Found;
use super::lines::Lines;
use super::{Format, LevelSpec, lbreakout, levels_js};
use crate::pack::{Files, Problem, Source, literal};

pub struct LevelSet {
    pub path: PathBuf,
    pub files: Files,
    pub levels: usize,
    /// Each once, in the order of their first levels.
    pub authors: Vec<String>,
}

impl LevelSet {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let files = Source::Levels(path.to_owned()).read()?;
        let mut by_level = Vec::new();
        for (name, format) in files.foreign_levels() {
            let found = match (format, files.text(name).map(|source| Lines::new(source.file, source.text))) {
                (Format::Lbreakout, Some(source)) => lbreakout::read(&source, &mut Vec::new()),
                (Format::LevelsJs, Some(source)) => {
                    levels_js::read(&source, &mut Vec::new()).unwrap_or_default()
                }
                _ => vec![Ok(Found::default())],
            };
            by_level.extend(found.into_iter().flatten().map(|level| level.author));
        }
        by_level.extend(
            files.levels().filter_map(|(_, source)| Some(source.parse_toml::<LevelSpec>().ok()?.author)),
        );
        let mut authors = Vec::new();
        for author in by_level.iter().map(|author| literal(author.trim())) {
            if !author.is_empty() && !authors.contains(&author) {
                authors.push(author);
            }
        }
        Ok(Self { path: path.to_owned(), levels: by_level.len(), files, authors })
    }

    /// The files and folders of levels in some folders, by name. Of two that are the same, the first is kept.
    pub fn find_in(folders: &[PathBuf]) -> Vec<Self> {
        let entries = folders.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let shown = entries.filter(|entry| !Source::ignores(&entry.file_name().to_string_lossy()));
        let mut sets: Vec<_> =
            shown.flat_map(|entry| Self::open(&entry.path())).filter(|set| set.levels > 0).collect();
        sets.sort_by_cached_key(|set| set.files.title().to_lowercase());
        sets.dedup_by(|one, other| one.files.contents == other.files.contents);
        sets
    }
}
