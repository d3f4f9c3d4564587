//! Finds the level files among a pack's files.

use super::Format;
use crate::pack::{Files, Kind, SourceText};

impl Files {
    /// The name and the text of each native level. A single loose file that is in no foreign format counts as
    /// one, whatever its extension.
    pub fn levels(&self) -> impl Iterator<Item = (&str, SourceText)> {
        let mut paths: Vec<_> = self.of(Kind::LEVELS).collect();
        if self.loose
            && paths.is_empty()
            && self.contents.len() == 1
            && self.foreign_levels().next().is_none()
        {
            paths
                .extend(self.contents.keys().map(|path| (path.as_str(), path.trim_start_matches("levels/"))));
        }
        paths.into_iter().filter_map(|(path, name)| Some((name, self.text(path)?)))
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
        let others = self
            .contents
            .iter()
            .filter(|(path, _)| self.loose && self.contents.len() > 1 && !path.ends_with(".toml"));
        others.filter(|(path, bytes)| Format::of(path, bytes).is_none()).map(|(path, _)| path.as_str())
    }

    pub(crate) fn has_levels(&self) -> bool {
        self.levels().next().is_some() || self.foreign_levels().next().is_some()
    }
}
