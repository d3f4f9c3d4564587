//! One pack's stored profiles, under each version of the pack that has been played.
//!
//! A game changes only its own version's data, so an old save or an old copy of the pack cannot spoil a newer one's.
//! When the newest version is loaded, it migrates what the older ones have gained since it last did, and merges that in.

use semver::Version;
use serde::{Deserialize, Serialize};

use crate::pack::Problem;
use crate::rules::{PackProfiles, ProfileChange};
use crate::session::Session;

/// How many older versions' data is kept once all of it has been migrated.
const MAX_OLDER: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `version` and `profiles`")]
pub(super) struct StoredPack {
    /// The newest version that has been played.
    version: Version,
    pub profiles: PackProfiles,
    /// The oldest comes first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    older: Vec<Older>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `version` and `profiles`")]
struct Older {
    version: Version,
    profiles: PackProfiles,
    /// If anything waits to be migrated, the profiles as they were when they last were. Empty means never.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    changed_from: Option<PackProfiles>,
}

impl StoredPack {
    pub fn new(version: &Version) -> Self {
        Self { version: version.clone(), profiles: PackProfiles::new(), older: Vec::new() }
    }

    pub fn merge(&mut self, change: &ProfileChange) {
        self.raise_to(&change.version);
        let profiles = if change.version == self.version {
            &mut self.profiles
        } else {
            let position = self.older.partition_point(|older| older.version < change.version);
            if self.older.get(position).is_none_or(|older| older.version != change.version) {
                let profiles =
                    change.edits.iter().map(|(name, edit)| (name.clone(), edit.before.clone())).collect();
                self.older.insert(
                    position,
                    Older { version: change.version.clone(), profiles, changed_from: None },
                );
            }
            let Older { profiles, changed_from, .. } = &mut self.older[position];
            changed_from.get_or_insert_with(|| profiles.clone());
            profiles
        };
        for (name, edit) in &change.edits {
            edit.apply(profiles.entry(name.clone()).or_insert_with(|| edit.declared.clone()));
        }
    }

    /// Makes this the newest version, if it is newer. It has no data until the others' is migrated.
    fn raise_to(&mut self, version: &Version) {
        if *version > self.version {
            let version = std::mem::replace(&mut self.version, version.clone());
            let profiles = std::mem::take(&mut self.profiles);
            self.older.push(Older { version, profiles, changed_from: Some(PackProfiles::new()) });
        }
    }

    /// Takes in what another machine has stored for the pack. Returns false, and changes nothing, unless `session` has
    /// a version of the pack that both can be migrated to, since only the pack knows which of two values is better.
    pub fn combine(&mut self, pack: &str, mut other: Self, session: &Session) -> bool {
        let rules = session.game().rules.clone();
        let is_new_enough = |version: &&Version| self.version <= **version && other.version <= **version;
        let Some(version) = rules.version_of(pack).filter(is_new_enough) else { return false };
        let (mut own, mut problems) = (self.clone(), Vec::new());
        let mut combined = other.load(pack, version, session, &mut problems);
        let own_profiles = own.load(pack, version, session, &mut problems);
        if !problems.is_empty() {
            return false;
        }
        for (name, edit) in rules.profile_change(pack, version, &PackProfiles::new(), &own_profiles).edits {
            let profile =
                combined.get(&name).map_or_else(|| edit.after.clone(), |other| edit.combined_with(other));
            combined.insert(name, profile);
        }
        *self = Self { profiles: combined, ..own };
        true
    }

    /// The profiles for this version of the pack, which `session` has loaded.
    pub fn load(
        &mut self,
        pack: &str,
        version: &Version,
        session: &Session,
        problems: &mut Vec<Problem>,
    ) -> PackProfiles {
        let migrate =
            |from: &Version, profiles: &PackProfiles| session.host.migrate_profiles(pack, from, profiles);
        if *version < self.version {
            return match self.older.iter().rfind(|older| older.version <= *version) {
                Some(own) if own.version == *version => own.profiles.clone(),
                Some(older) => migrate(&older.version, &older.profiles)
                    .map_err(|problem| problems.push(problem))
                    .unwrap_or_default(),
                None => PackProfiles::new(),
            };
        }
        self.raise_to(version);
        let rules = session.game().rules.clone();
        // What the latest version left comes first, since the others' changes were made after it had taken over.
        for position in (0..self.older.len()).rev() {
            let Older { version: from, profiles, changed_from: Some(before) } = &self.older[position] else {
                continue;
            };
            match migrate(from, before).and_then(|before| Ok((before, migrate(from, profiles)?))) {
                Ok((before, after)) => {
                    self.merge(&rules.profile_change(pack, version, &before, &after));
                    self.older[position].changed_from = None;
                }
                Err(problem) => problems.push(problem),
            }
        }
        let spare = self.older.len().saturating_sub(MAX_OLDER);
        self.older.extract_if(..spare, |older| older.changed_from.is_none()).for_each(drop);
        for (name, declared) in rules.declared_profiles(pack) {
            self.profiles.entry(name).or_insert_with(|| declared.clone()).fill_from(&declared);
        }
        self.profiles.clone()
    }
}
