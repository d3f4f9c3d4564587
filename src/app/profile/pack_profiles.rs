//! The packs' profiles: reading them for a game, and storing what games change in them.

use crate::pack::{Problem, decode};
use crate::rules::{Profiles, Tree};
use crate::session::{ProfileFile, ProfileWrite, Session};
use crate::store::{self, Fault, FileError, Home, ProfilePlace, SaveSummary};

/// A save carries at most this much of the writes that are waiting, so that its summary stays within its own limit.
const MAX_CARRIED_BYTES: usize = 6 << 20;

pub struct PackProfiles {
    place: Option<ProfilePlace>,
    /// The file as it was when it was last read or written.
    known: ProfileFile,
    waiting: Vec<ProfileWrite>,
}

impl PackProfiles {
    /// Also takes up the writes that saves carry and that never reached the file.
    pub fn open(home: &Home, saves: &[SaveSummary]) -> Self {
        let mut profiles =
            Self { place: home.profile_place(), known: ProfileFile::default(), waiting: Vec::new() };
        let Some(file) = profiles.refresh() else { return profiles };
        let carried = saves.iter().flat_map(|save| &save.profile_writes);
        let writes = carried.filter_map(|json| serde_json::from_str::<ProfileWrite>(json).ok());
        let is_for_it =
            |write: &ProfileWrite| file.id() == Some(&write.file) || write.file == profiles.path();
        let mut waiting: Vec<_> = writes.filter(|write| is_for_it(write) && file.lacks(write)).collect();
        waiting.sort_by(|a, b| a.id.cmp(&b.id));
        Self { waiting, ..profiles }
    }

    pub fn path(&self) -> String {
        let path = self.place.as_ref().map(ProfilePlace::path::<ProfileFile>);
        path.unwrap_or_default().display().to_string()
    }

    /// Reads the file without changing it. Any trouble is left for the next write to report.
    pub fn refresh(&mut self) -> Option<ProfileFile> {
        let file: ProfileFile = self.place.as_ref()?.read(decode).ok()?;
        self.known = file.clone();
        Some(file)
    }

    pub fn has_pack(&self, id: &str) -> bool {
        self.known.has_pack(id)
    }

    /// What is stored for a definition, for the menus.
    pub fn profile_of(&self, id: &str) -> Option<&Tree> {
        self.known.profile_of(id)
    }

    /// The profiles that a game starts with, for one that will store nothing.
    pub fn peek(&mut self, session: &Session, problems: &mut Vec<Problem>) -> Profiles {
        self.refresh().unwrap_or_default().load(session, problems)
    }

    /// Migrates the file for a game's packs, and returns the profiles that such a game starts with.
    pub fn load(
        &mut self,
        session: &Session,
        problems: &mut Vec<Problem>,
        file_errors: &mut Vec<FileError>,
    ) -> Profiles {
        let mut profiles = Profiles::new();
        if self.refresh().unwrap_or_default().concerns(session) || !self.waiting.is_empty() {
            self.update(file_errors, |file| profiles = file.load(session, problems));
        }
        profiles
    }

    /// Takes what a game has changed, for the next [`Self::store`].
    pub fn collect(&mut self, session: &mut Session) {
        let changes = session.take_profile_changes();
        if self.place.is_some() && !changes.is_empty() {
            let file = self.known.id().map_or_else(|| self.path(), str::to_owned);
            self.waiting.push(ProfileWrite { id: store::fresh_id(), file, changes });
        }
    }

    /// The JSON of the writes that are waiting, for a save to carry.
    pub fn to_carry(&self) -> Vec<String> {
        let mut bytes = 0;
        let writes = self.waiting.iter().filter_map(|write| serde_json::to_string(write).ok());
        let fits = |json: &String| {
            bytes += json.len();
            bytes <= MAX_CARRIED_BYTES
        };
        writes.take_while(fits).collect()
    }

    /// Merges the writes that are waiting into the file. Returns whether none is left.
    pub fn store(&mut self, file_errors: &mut Vec<FileError>) -> bool {
        if !self.waiting.is_empty() {
            self.update(file_errors, |_| {});
        }
        self.waiting.is_empty()
    }

    /// Forgets all that is stored for a pack. Returns whether that worked.
    pub fn reset(&mut self, pack: &str, file_errors: &mut Vec<FileError>) -> bool {
        self.update(file_errors, |file| file.reset(pack))
    }

    /// Does [`ProfileFile::import`] to the file. If that cannot be written, nothing has changed.
    pub fn import(
        &mut self,
        other: ProfileFile,
        session: impl FnOnce() -> Option<Session>,
        file_errors: &mut Vec<FileError>,
    ) -> (usize, Vec<String>) {
        let mut result = Default::default();
        let is_stored = self.update(file_errors, |file| result = file.import(other, session));
        if is_stored { result } else { Default::default() }
    }

    /// Merges the writes that are waiting, and then makes another change. Returns whether the file has them.
    fn update(&mut self, file_errors: &mut Vec<FileError>, change: impl FnOnce(&mut ProfileFile)) -> bool {
        let Some(place) = &self.place else { return false };
        let (errors_before, mut known) = (file_errors.len(), Default::default());
        let is_stored = place.update(decode, file_errors, |file: &mut ProfileFile| {
            file.merge_once(&self.waiting);
            change(file);
            known = file.clone();
        });
        if is_stored {
            self.known = known;
        }
        // A later release's file will never take them.
        if is_stored || file_errors[errors_before..].iter().any(|error| error.fault == Fault::Newer) {
            self.waiting.clear();
        }
        is_stored
    }
}
