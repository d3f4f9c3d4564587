//! Moves profiles in and out of a game's Lua state, and works out what the game has changed in them.

use std::collections::BTreeMap;

use mlua::{Lua, Table, Value};

use super::host::{Host, Unstored};
use crate::pack::Problem;
use crate::rules::{MAX_PROFILE_BYTES, PackProfiles, ProfileChange, Profiles, Tree, bare, pack_of};
use crate::script::load::scripts::host_problem;
use crate::script::sandbox::budget;
use crate::script::sandbox::plain::{self, NotPlain};
use crate::sim::Owner;

impl Host {
    /// Gives a game in which no handler has run yet the profiles that it starts with.
    pub fn set_profiles(&mut self, profiles: &Profiles) -> Result<(), Problem> {
        for (id, tree) in profiles.iter().filter(|(id, _)| self.scripts.rules.definition(id).is_some()) {
            let table = plain::tree_to_lua(&self.scripts.sandbox.lua, tree);
            let set = table.and_then(|table| self.shared.borrow_mut().states.set(id, Owner::PROFILE, &table));
            set.map_err(|error| host_problem(&error))?;
        }
        self.count_as_stored(Vec::new());
        Ok(())
    }

    /// What the game has changed since this was last called, or since it was started or restored.
    pub fn take_profile_changes(&mut self) -> Vec<ProfileChange> {
        let (Unstored { baseline, changes }, mut problems) = self.unstored_now();
        self.unstored = Unstored { baseline, changes: Vec::new() };
        self.problems.append(&mut problems);
        changes
    }

    /// Measures later changes from the profiles as they are now. `changes` are those that are still to be stored.
    pub(super) fn count_as_stored(&mut self, changes: Vec<ProfileChange>) {
        self.unstored = Unstored { baseline: self.profiles(&mut Vec::new()), changes };
    }

    /// What the game has changed since it last stored, which this does not count as doing.
    pub(super) fn profile_changes(&self) -> Vec<ProfileChange> {
        self.unstored_now().0.changes
    }

    fn unstored_now(&self) -> (Unstored, Vec<Problem>) {
        let (rules, mut unstored, mut problems) = (&self.scripts.rules, self.unstored.clone(), Vec::new());
        for (pack, live) in self.profiles(&mut problems) {
            let Some(version) = rules.version_of(&pack) else { continue };
            let before = unstored.baseline.entry(pack.clone()).or_default();
            // A profile that the game has not used, or has spoiled, counts as unchanged.
            let mut after = rules.declared_profiles(&pack);
            after.extend(before.clone().into_iter().chain(live));
            let change = rules.profile_change(&pack, version, before, &after);
            if change.edits.values().any(|edit| edit.before != edit.after) {
                unstored.changes.push(change);
            }
            *before = after;
        }
        (unstored, problems)
    }

    /// The profiles that are in use, by pack. One that cannot be stored is left out, and gets a problem.
    pub fn profiles(&self, problems: &mut Vec<Problem>) -> BTreeMap<String, PackProfiles> {
        let (rules, states) = (&self.scripts.rules, &self.shared.borrow().states);
        let mut packs = BTreeMap::<String, PackProfiles>::new();
        for definition in &rules.definitions {
            let id = &definition.id;
            let Ok(Some(table)) = states.existing(id, Owner::PROFILE) else { continue };
            let own = packs.entry(pack_of(id).to_owned()).or_default();
            let room = MAX_PROFILE_BYTES.saturating_sub(own.values().map(Tree::bytes).sum());
            let cause = match capture_profile(&self.scripts.sandbox.lua, table) {
                Ok(tree) if tree.bytes() <= room => {
                    own.insert(bare(id).to_owned(), tree);
                    continue;
                }
                Ok(_) => over_limit(),
                Err(fault) => fault.describe("profile"),
            };
            problems.push(
                rules.problem_with(definition, format!("the profile of `{id}` is not stored: {cause}")),
            );
        }
        packs
    }
}

/// Copies a profile out of Lua, at no cost to any script.
pub(super) fn capture_profile(lua: &Lua, table: Table) -> Result<Tree, NotPlain> {
    let data = budget::unmetered(|| plain::capture_strictly(lua, &Value::Table(table)))?;
    Tree::of(&data).map_err(|error| NotPlain { path: Vec::new(), what: error.to_string() })
}

pub(super) fn over_limit() -> String {
    format!("a pack can keep {} MB of profiles in all", MAX_PROFILE_BYTES >> 20)
}
