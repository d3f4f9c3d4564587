//! What the rules say of a pack's profiles, and of data that comes from another version of the pack.

use std::collections::BTreeMap;

use semver::Version;

use super::profile::{PackProfiles, ProfileChange, ProfileEdit, Tree};
use super::{Rules, bare, pack_of};
use crate::sim::Name;

impl Rules {
    pub(crate) fn version_of(&self, pack: &str) -> Option<&Version> {
        self.packs.iter().find(|loaded| loaded.id() == pack).map(|pack| &pack.manifest.version)
    }

    /// The declared values of those of a pack's definitions that have a `profile`.
    pub(crate) fn declared_profiles(&self, pack: &str) -> PackProfiles {
        let own = self.definitions.iter().filter(|definition| pack_of(&definition.id) == pack);
        own.filter(|definition| definition.behaviour.profile.is_some())
            .map(|definition| (bare(&definition.id).to_owned(), definition.initial_profile.clone()))
            .collect()
    }

    /// The change that turns `before` into `after`. A profile that either lacks has its declared values there.
    pub(crate) fn profile_change(
        &self,
        pack: &str,
        version: &Version,
        before: &PackProfiles,
        after: &PackProfiles,
    ) -> ProfileChange {
        let edit = |(name, after): (&String, &Tree)| {
            let definition = self.definition(&format!("{pack}:{name}"));
            let declared =
                definition.map(|definition| definition.initial_profile.clone()).unwrap_or_default();
            let rules = definition.and_then(|definition| definition.behaviour.profile_merge.clone());
            let before = before.get(name).unwrap_or(&declared).clone();
            (
                name.clone(),
                ProfileEdit { declared, rules: rules.unwrap_or_default(), before, after: after.clone() },
            )
        };
        ProfileChange {
            pack: pack.to_owned(),
            version: version.clone(),
            edits: after.iter().map(edit).collect(),
        }
    }

    /// Each former id that no definition has any more, with the id of the definition that took its place.
    pub(crate) fn renames(&self, pack: &str) -> Vec<(Name, Name)> {
        let own = self.definitions.iter().filter(|definition| pack_of(&definition.id) == pack);
        let renames =
            own.flat_map(|definition| definition.former_ids().map(|id| (id, definition.id.clone())));
        renames.filter(|(former, _)| self.definition(former).is_none()).collect()
    }

    /// The packs that have a later version here than in `old`, each with its version there.
    pub(crate) fn upgrades_from<'a>(&'a self, old: &'a Self) -> impl Iterator<Item = (&'a str, &'a Version)> {
        self.packs.iter().filter_map(|pack| {
            let earlier = old.version_of(pack.id()).filter(|earlier| **earlier < pack.manifest.version)?;
            Some((pack.id(), earlier))
        })
    }

    /// The renames that apply to a game that comes from the rules `old`.
    pub(crate) fn renames_from(&self, old: &Self) -> BTreeMap<Name, Name> {
        let renames = self.upgrades_from(old).flat_map(|(pack, _)| self.renames(pack));
        renames.filter(|(_, new)| old.definition(new).is_none()).collect()
    }
}
