//! Runs a pack's migrations, which bring the profiles and the state of an older version up to date.

use std::sync::Arc;

use mlua::{Table, Value};
use semver::Version;

use super::host::Host;
use super::profiles::capture_profile;
use crate::pack::{CallKind, ErrorContext, Problem};
use crate::rules::{Definition, PackProfiles, Place, Rules, Tree, bare, pack_of};
use crate::script::api::error_advice::with_advice;
use crate::script::api::states::{self, States};
use crate::script::load::scripts::host_problem;
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors::explain;
use crate::script::sandbox::{call_stack, plain};
use crate::sim::{Name, Owner};

/// Why a migration failed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Lua(#[from] mlua::Error),
    #[error(transparent)]
    Script(#[from] Problem),
}

impl Failure {
    fn into_problem(self) -> Problem {
        match self {
            Self::Lua(error) => host_problem(&error),
            Self::Script(problem) => problem,
        }
    }
}

impl Host {
    /// Takes over the state and the profiles of a game under other rules, which is left as it is.
    pub fn take_over(&mut self, old: &Self) -> Result<(), Problem> {
        let (saved, old_rules) = (old.save_states()?, &old.scripts.rules);
        let (lua, rules) = (&self.scripts.sandbox.lua, &self.scripts.rules);
        let migrated = || {
            let mut states = States::restore(lua, &saved)?;
            let renames = rules.renames_from(old_rules);
            for (pack, version) in rules.upgrades_from(old_rules) {
                // A table that the game has not used yet has the values that the old version declared.
                for definition in old_rules.definitions.iter().filter(|old| pack_of(&old.id) == pack) {
                    let heir = rules.definition(renames.get(&definition.id).unwrap_or(&definition.id));
                    for owner in [Owner::Run, Owner::PROFILE] {
                        let has_values = !states::declared(lua, definition, owner)?.is_empty();
                        if has_values && heir.is_none_or(|heir| heir.behaviour.migrate.is_some()) {
                            states.get(lua, definition, owner)?;
                        }
                    }
                }
                self.migrate_pack(&mut states, pack, version)?;
            }
            states.follow_rules(lua, old_rules, rules)?;
            Ok(states)
        };
        self.shared.borrow_mut().states = migrated().map_err(Failure::into_problem)?;
        self.count_as_stored(old.profile_changes());
        Ok(())
    }

    /// Starts a test's game from tables that this `version` of `pack` left, or else the loaded one.
    pub fn start_from(
        &mut self,
        pack: &str,
        version: Option<&Version>,
        tables: &[(Name, Owner, Tree)],
    ) -> Result<(), Problem> {
        let (lua, rules) = (&self.scripts.sandbox.lua, &self.scripts.rules);
        let start = || {
            let mut states = States::new(lua)?;
            for (id, owner, tree) in tables {
                states.set(id, *owner, &plain::tree_to_lua(lua, tree)?)?;
            }
            if let Some(version) = version {
                self.migrate_pack(&mut states, pack, version)?;
            }
            states.follow_rules(lua, &Rules::default(), rules)?;
            Ok(states)
        };
        self.shared.borrow_mut().states = start().map_err(Failure::into_problem)?;
        Ok(())
    }

    /// Brings the profiles that an older version of a pack stored up to date. The game is not touched.
    pub fn migrate_profiles(
        &self,
        pack: &str,
        version: &Version,
        profiles: &PackProfiles,
    ) -> Result<PackProfiles, Problem> {
        let lua = &self.scripts.sandbox.lua;
        let migrate = || {
            let mut states = States::new(lua)?;
            for (name, tree) in profiles {
                states.set(
                    &format!("{pack}:{name}").into(),
                    Owner::PROFILE,
                    &plain::tree_to_lua(lua, tree)?,
                )?;
            }
            self.migrate_pack(&mut states, pack, version)?;
            let mut migrated = PackProfiles::new();
            for id in states.ids_in(pack, Owner::PROFILE) {
                let Some(table) = states.existing(&id, Owner::PROFILE)? else { continue };
                let mut tree = capture_profile(lua, table)
                    .map_err(|fault| Problem::new(&id, fault.describe("profile")))?;
                if let Some(definition) = self.scripts.rules.definition(&id) {
                    tree.fill_from(&definition.initial_profile);
                }
                migrated.insert(bare(&id).to_owned(), tree);
            }
            Ok(migrated)
        };
        migrate().map_err(Failure::into_problem)
    }

    fn migrate_pack(&self, states: &mut States, pack: &str, version: &Version) -> Result<(), Failure> {
        let (lua, rules) = (&self.scripts.sandbox.lua, &self.scripts.rules);
        let own = || rules.definitions.iter().filter(|definition| pack_of(&definition.id) == pack);
        if own().all(|definition| definition.behaviour.migrate.is_none()) {
            return Ok(());
        }
        for (former, id) in rules.renames(pack) {
            states.rename(&former, &id);
        }
        let mut account = Account::new(budget::PER_LOAD);
        for owner in [Owner::PROFILE, Owner::Run] {
            let (all, ids) = (lua.create_table()?, states.ids_in(pack, owner));
            for id in &ids {
                all.raw_set(bare(id), states.existing(id, owner)?)?;
            }
            for definition in own().filter(|definition| ids.contains(&definition.id)) {
                self.call_migration(definition, owner, version, &all, &mut account)?;
            }
            states.retain(|id, other| other != owner || pack_of(id) != pack)?;
            for key in plain::sorted_keys(&all)? {
                if let Value::Table(table) = all.raw_get(plain::key_to_lua(lua, &key)?)? {
                    states.set(&format!("{pack}:{}", plain::key_text(&key)).into(), owner, &table)?;
                }
            }
        }
        Ok(())
    }

    /// Calls a definition's migration for its table among `all`, if it has one.
    fn call_migration(
        &self,
        definition: &Definition,
        owner: Owner,
        version: &Version,
        all: &Table,
        account: &mut Account,
    ) -> Result<(), Failure> {
        let (lua, rules, name) = (&self.scripts.sandbox.lua, &self.scripts.rules, bare(&definition.id));
        let Some(migration) = &definition.behaviour.migrate else { return Ok(()) };
        let (field, function) =
            if owner == Owner::PROFILE { ("profile", migration.profile) } else { ("state", migration.state) };
        let (Some(function), Value::Table(table)) = (function, all.raw_get(name)?) else { return Ok(()) };
        if self.scripts.wrappings.contains_key(&function) {
            let message = format!("the migration of `{}` cannot be wrapped; replace it", definition.id);
            return Err(rules.problem_with(definition, message).into());
        }
        let (function, author) = &self.scripts.functions[function];
        let old = lua.create_table_from([
            ("major", version.major),
            ("minor", version.minor),
            ("patch", version.patch),
        ])?;
        old.raw_set("version", version.to_string())?;
        let called = self.scripts.environments[&**author].run(lua, account, || {
            if let Value::Table(replacement) = function.call((table, old, all))? {
                all.raw_set(name, replacement)?;
            }
            let (_, fault) = plain::capture(lua, &Value::Table(all.clone()))?;
            let fault = match (fault, all.raw_get(name)?) {
                (Some(fault), _) => Some(fault.describe("all")),
                (None, Value::Table(own)) if owner == Owner::PROFILE => {
                    capture_profile(lua, own).err().map(|fault| fault.describe(field))
                }
                (None, own) => plain::capture_strictly(lua, &own).err().map(|fault| fault.describe(field)),
            };
            fault.map_or(Ok(()), |message| Err(mlua::Error::runtime(message)))
        });
        called.map_err(|error| {
            let (place, message) = explain(&error, &rules.packs);
            let place =
                place.or_else(|| Place::of_function(function)).unwrap_or_else(|| definition.place.clone());
            let mut problem = with_advice(place.problem(&rules.packs, rules.translations.readable(&message)));
            problem.message +=
                &format!(" (in migrating the {field} of `{}` from version {version})", definition.id);
            let context = ErrorContext {
                definition: Some(definition.id.to_string()),
                ..ErrorContext::new(CallKind::Migration, field, call_stack::of_error(&error, &rules.packs))
            };
            problem.with_context(Arc::new(context)).into()
        })
    }
}
