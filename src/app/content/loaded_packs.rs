//! The packs that the window has read, whether they are switched on or off.

use crate::pack::{BASE, Files, Kind, Manifest, Problem, Severity, Source};
use crate::store::{Settings, setting};

/// News from whatever watches the packs' files.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// What each source holds now.
    Edited(Vec<Files>),
    /// A source cannot be read, and keeps the files that it had. The problem is a warning if the source has gone.
    Unreadable(Problem),
    /// The system cannot watch files, for this reason, so they are polled.
    Polling(String),
}

/// The changes that have not been applied yet. Files can be saved faster than they can be reloaded.
#[derive(Default)]
pub struct PendingChanges(Vec<Change>);

impl PendingChanges {
    /// An edit has all the files, so it replaces the edits and the errors that are waiting.
    pub fn push(&mut self, change: Change) {
        if matches!(change, Change::Edited(_)) {
            self.0.retain(|waiting| match waiting {
                Change::Edited(_) => false,
                Change::Unreadable(problem) => problem.severity == Severity::Warning,
                Change::Polling(_) => true,
            });
        }
        self.0.push(change);
    }

    pub fn take(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.0)
    }
}

#[derive(Clone)]
pub struct LoadedPacks {
    pub sources: Vec<Source>,
    /// What each source holds.
    pub files: Vec<Files>,
    /// The sources that the command line asked for, which are on whatever the settings say.
    kept_on: Vec<Source>,
    levels: LooseLevels,
}

/// Where the levels come from that are played in place of any mode's own.
#[derive(Clone)]
enum LooseLevels {
    /// The levels are the loose files among the sources, if there are any.
    CommandLine,
    /// The levels were chosen by a menu or a save, which may have chosen none.
    Chosen(Option<Files>),
}

impl LoadedPacks {
    pub fn read(sources: Vec<Source>, kept_on: Vec<Source>) -> Result<Self, Problem> {
        let files = sources.iter().map(Source::read).collect::<Result<_, _>>()?;
        Ok(Self { sources, files, kept_on, levels: LooseLevels::CommandLine })
    }

    /// The same sources, holding other files.
    pub fn with_files(&self, files: Vec<Files>) -> Self {
        Self { files, ..self.clone() }
    }

    /// These packs with a newly installed one, which replaces any of its `id`. `sources` are that pack and the ones
    /// that it needs.
    pub fn with_installed(&self, id: &str, sources: Vec<Source>) -> Result<Self, Problem> {
        self.with_all_installed(&[id.to_owned()], sources)
    }

    /// Like [`Self::with_installed`], for several packs. An updated pack keeps its position, since the watcher may
    /// already have reported its new files there.
    pub fn with_all_installed(&self, ids: &[String], sources: Vec<Source>) -> Result<Self, Problem> {
        let mut packs = self.clone();
        for source in sources {
            let files = source.read()?;
            let id = Manifest::id_of(&files).unwrap_or_default();
            match packs.position_of(&id) {
                Some(position) if ids.contains(&id) => {
                    (packs.sources[position], packs.files[position]) = (source, files)
                }
                Some(_) => {}
                None => {
                    packs.sources.push(source);
                    packs.files.push(files);
                }
            }
        }
        Ok(packs)
    }

    pub fn position_of(&self, id: &str) -> Option<usize> {
        self.files.iter().position(|files| Manifest::id_of(files).as_deref() == Some(id))
    }

    /// These packs, less any with this id.
    pub fn without(&self, id: &str) -> Self {
        let all = self.sources.iter().cloned().zip(self.files.iter().cloned());
        let (sources, files) = all.filter(|(_, files)| Manifest::id_of(files).as_deref() != Some(id)).unzip();
        Self { sources, files, ..self.clone() }
    }

    /// Whether the pack at this position cannot be switched off.
    pub fn is_kept_on(&self, position: usize) -> bool {
        self.kept_on.contains(&self.sources[position])
            || Manifest::id_of(&self.files[position]).is_none_or(|id| id == BASE)
    }

    pub fn is_on(&self, position: usize, settings: &Settings) -> bool {
        let off = settings.list(setting::PACKS_OFF);
        off.is_empty()
            || self.is_kept_on(position)
            || Manifest::id_of(&self.files[position]).is_none_or(|id| !off.contains(&id))
    }

    /// The levels that are played in place of any mode's own.
    pub fn levels(&self) -> Option<&Files> {
        match &self.levels {
            LooseLevels::CommandLine => self.files.iter().find(|files| files.loose),
            LooseLevels::Chosen(levels) => levels.as_ref(),
        }
    }

    pub fn choose_levels(&mut self, levels: Option<Files>) {
        self.levels = LooseLevels::Chosen(levels);
    }

    /// Goes back to the command line's levels.
    pub fn reset_levels(&mut self) {
        self.levels = LooseLevels::CommandLine;
    }

    /// The packs that are on, and the loose levels.
    pub fn active(&self, settings: &Settings) -> Vec<Files> {
        self.active_with(settings, self.levels())
    }

    /// The packs that are on, and these loose levels.
    pub fn active_with(&self, settings: &Settings, levels: Option<&Files>) -> Vec<Files> {
        let packs = self.files.iter().enumerate();
        let on = packs.filter(|(position, files)| !files.loose && self.is_on(*position, settings));
        on.map(|(_, files)| files).chain(levels).cloned().collect()
    }

    /// The contents of a pack's music file, whether that pack is on or off.
    pub fn music(&self, pack: &str, track: &str) -> Option<std::sync::Arc<[u8]>> {
        let files = &self.files[self.position_of(pack)?];
        let (path, _) = files.of(Kind::MUSIC).find(|(_, name)| *name == track)?;
        Some(files.contents[path].clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_many_edits_only_the_newest_is_applied() {
        let edit = |number: u32| {
            Change::Edited(vec![Files {
                origin: number.to_string(),
                contents: Default::default(),
                loose: false,
            }])
        };
        let error = |file| Change::Unreadable(Problem::new(file, "broken"));
        let gone = Change::Unreadable(Problem::new("other", "gone").warning());
        let mut pending = PendingChanges::default();
        for change in [gone.clone(), error("old")].into_iter().chain((1..=40).map(edit)).chain([error("new")])
        {
            pending.push(change);
        }
        assert_eq!(pending.take(), [gone, edit(40), error("new")]);
        assert_eq!(pending.take(), []);
    }
}
