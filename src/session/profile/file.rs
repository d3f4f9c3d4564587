//! What `profile.json` holds, and how games' changes go into it exactly once.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::versions::StoredPack;
use crate::pack::Problem;
use crate::rules::{ProfileChange, Profiles, Tree, bare, pack_of};
use crate::session::Session;
use crate::store::{self, Record};

/// How many of the latest writes the file remembers.
const MAX_WRITES: usize = 64;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `format` and `packs`")]
pub(crate) struct ProfileFile {
    format: u32,
    packs: BTreeMap<String, StoredPack>,
    /// Tells this file from one that has taken its place. Only a window, which has saves, gives it one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// The ids of the latest writes that it has had. A later id sorts after an earlier one.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    writes: BTreeSet<String>,
}

impl Record for ProfileFile {
    const FILE: &str = "profile.json";
    const FORMAT: u32 = 1;
}

impl Default for ProfileFile {
    fn default() -> Self {
        Self { format: Self::FORMAT, packs: BTreeMap::new(), id: None, writes: BTreeSet::new() }
    }
}

/// Changes that are on their way to the file. A save carries them until then, and their id keeps them from being
/// merged twice.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ProfileWrite {
    pub id: String,
    /// The id of the file that they are for, or its path if it could not be given one.
    pub file: String,
    pub changes: Vec<ProfileChange>,
}

impl ProfileFile {
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Whether a pack has anything stored.
    pub fn has_pack(&self, id: &str) -> bool {
        self.packs.contains_key(id)
    }

    /// What is stored for a definition, as the newest version of its pack left it.
    pub fn profile_of(&self, id: &str) -> Option<&Tree> {
        self.packs.get(pack_of(id))?.profiles.get(bare(id))
    }

    /// Whether a game has any profile to read from this file or to add to it.
    pub fn concerns(&self, session: &Session) -> bool {
        !self.packs_of(session).is_empty()
    }

    fn packs_of(&self, session: &Session) -> Vec<String> {
        let rules = &session.game().rules;
        let has_profile = |id: &&str| self.packs.contains_key(*id) || !rules.declared_profiles(id).is_empty();
        // Finding the packs that take part is slow.
        if !rules.packs.iter().any(|pack| has_profile(&pack.id())) {
            return Vec::new();
        }
        let taking_part = rules.packs_in_game(&session.options().mode).into_iter().map(|pack| pack.id());
        taking_part.filter(has_profile).map(str::to_owned).collect()
    }

    /// Brings the packs that take part in a game up to their loaded versions, and returns the profiles that such a
    /// game starts with. A migration that fails adds a problem, and leaves what it was given for a later try.
    pub fn load(&mut self, session: &Session, problems: &mut Vec<Problem>) -> Profiles {
        let (rules, mut profiles) = (session.game().rules.clone(), Profiles::new());
        for pack in self.packs_of(session) {
            let Some(version) = rules.version_of(&pack) else { continue };
            let stored = self.packs.entry(pack.clone()).or_insert_with(|| StoredPack::new(version));
            for (name, mut tree) in stored.load(&pack, version, session, problems) {
                let Some(definition) = rules.definition(&format!("{pack}:{name}")) else { continue };
                tree.fill_from(&definition.initial_profile);
                if tree != definition.initial_profile {
                    profiles.insert(definition.id.clone(), tree);
                }
            }
        }
        profiles
    }

    pub fn merge(&mut self, changes: &[ProfileChange]) {
        for change in changes {
            self.packs
                .entry(change.pack.clone())
                .or_insert_with(|| StoredPack::new(&change.version))
                .merge(change);
        }
    }

    /// Merges each write that it has not had yet.
    pub fn merge_once(&mut self, writes: &[ProfileWrite]) {
        self.id.get_or_insert_with(store::fresh_id);
        for write in writes {
            if self.writes.insert(write.id.clone()) {
                self.merge(&write.changes);
            }
        }
        while self.writes.len() > MAX_WRITES {
            self.writes.pop_first();
        }
    }

    /// Whether it has certainly not had this write, which a save carried.
    pub fn lacks(&self, write: &ProfileWrite) -> bool {
        let is_forgotten = self.writes.len() >= MAX_WRITES && self.writes.first() > Some(&write.id);
        !is_forgotten && !self.writes.contains(&write.id)
    }

    /// Takes in another machine's file. `session` is called only if both have data for a pack, and gives a game under
    /// the installed packs. Returns how many packs' data has changed, and the ids of those that could not be combined.
    pub fn import(&mut self, other: Self, session: impl FnOnce() -> Option<Session>) -> (usize, Vec<String>) {
        let session = LazyCell::new(session);
        let (mut changed, mut not_combined) = (0, Vec::new());
        for (pack, theirs) in other.packs {
            let before = self.packs.get(&pack).cloned();
            let own = self.packs.entry(pack.clone()).or_insert_with(|| theirs.clone());
            if *own != theirs
                && !(*session).as_ref().is_some_and(|session| own.combine(&pack, theirs, session))
            {
                not_combined.push(pack);
            }
            changed += usize::from(before.as_ref() != Some(own));
        }
        (changed, not_combined)
    }

    pub fn reset(&mut self, pack: &str) {
        self.packs.remove(pack);
    }
}
