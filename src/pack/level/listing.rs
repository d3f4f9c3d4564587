//! Finds the level files among a pack's files.

use super::Format;
use crate::pack::file_type::is_toml;
use crate::pack::{Files, Kind, Problem, SourceText};

impl Files {
    /// The name and the text of each native level. A single loose file that is in no foreign format counts as
    /// one, whatever its extension.
    pub fn levels(&self) -> impl Iterator<Item = (&str, SourceText)> {
        self.level_paths().into_iter().filter_map(|(path, name)| Some((name, self.text(path)?)))
    }

    /// The path and the name of each native level.
    pub(crate) fn level_paths(&self) -> Vec<(&str, &str)> {
        let mut paths: Vec<_> = self.of(Kind::LEVELS).collect();
        if self.loose
            && paths.is_empty()
            && self.contents.len() == 1
            && self.foreign_levels().next().is_none()
        {
            paths
                .extend(self.contents.keys().map(|path| (path.as_str(), path.trim_start_matches("levels/"))));
        }
        paths
    }

    /// Why a native level could not be read. A loose file may never have been meant as one.
    pub(crate) fn explain_level(&self, path: &str, mut problem: Problem) -> Problem {
        let is_other_text = |source: SourceText| source.text.parse::<toml::Table>().is_err();
        if !is_toml(path) && self.text(path).is_some_and(is_other_text) {
            problem.message +=
                "; this is not an LBreakout set, a .js, a .json or a PNG, so it was read as TOML";
        }
        self.explain(path, problem)
    }

    /// The path and the format of each loose file that is in a foreign format.
    pub(crate) fn foreign_levels(&self) -> impl Iterator<Item = (&str, Format)> {
        self.contents
            .iter()
            .filter(|_| self.loose)
            .filter_map(|(path, bytes)| Some((path.as_str(), Format::of(path, bytes)?)))
    }

    /// The paths of the files in a folder of loose levels that are in no known format.
    pub(crate) fn unread_levels(&self) -> impl Iterator<Item = &str> {
        let others =
            self.contents.iter().filter(|(path, _)| self.loose && self.contents.len() > 1 && !is_toml(path));
        others.filter(|(path, bytes)| Format::of(path, bytes).is_none()).map(|(path, _)| path.as_str())
    }

    pub(crate) fn has_levels(&self) -> bool {
        !self.level_paths().is_empty() || self.foreign_levels().next().is_some()
    }
}
