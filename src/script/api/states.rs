//! The tables in which scripts keep their state.

use std::collections::BTreeMap;

use mlua::{Lua, Table, Value};

use crate::rules::{Definition, Rules, pack_of};
use crate::script::sandbox::plain;
use crate::sim::{Key, Name, Owner, Plain};

/// Each definition's table for each owner. One is made when it is first asked for.
pub struct States {
    slots: BTreeMap<(Name, Owner), TableInfo>,
    /// The total size of each pack's tables, as they were last checked.
    bytes: BTreeMap<(String, bool), usize>,
    /// The tables are kept in a Lua table, since mlua can refer to only so many tables at once.
    tables: Table,
    last_slot: i64,
}

#[derive(Clone, Copy)]
struct TableInfo {
    /// Its key in `States::tables`.
    slot: i64,
    /// Its size when it was last checked.
    bytes: usize,
    /// How many more times a handler may use it before it is checked again.
    uses_until_check: usize,
}

/// All script state, outside Lua.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedStates {
    /// Each table's definition and owner, its size, and the uses left until its next check.
    pub(crate) owners: Vec<(Name, Owner, usize, usize)>,
    /// A list with a table for each of `owners`.
    pub(crate) tables: Plain,
}

impl SavedStates {
    /// Each table, with its definition and its owner, as Lua would write it.
    pub fn described(&self) -> impl Iterator<Item = (&Name, Owner, impl Fn() -> String)> {
        let list = self.tables.entries(&self.tables.root);
        self.owners
            .iter()
            .zip(list)
            .map(|((definition, owner, ..), (_, table))| (definition, *owner, || self.tables.describe(table)))
    }

    pub fn bytes(&self) -> usize {
        2 * self.tables.bytes() + 80 * self.owners.len()
    }
}

impl States {
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        Ok(Self { slots: BTreeMap::new(), bytes: BTreeMap::new(), tables: lua.create_table()?, last_slot: 0 })
    }

    pub(crate) fn existing(&self, definition: &Name, owner: Owner) -> mlua::Result<Option<Table>> {
        self.key_in_holder(definition, owner).map(|slot| self.tables.raw_get(slot)).transpose()
    }

    /// The Lua table that holds all the tables of state.
    pub(crate) fn holder(&self) -> &Table {
        &self.tables
    }

    pub(crate) fn key_in_holder(&self, definition: &Name, owner: Owner) -> Option<i64> {
        self.slots.get(&(definition.clone(), owner)).map(|info| info.slot)
    }

    pub fn get(&mut self, lua: &Lua, definition: &Definition, owner: Owner) -> mlua::Result<Table> {
        if let Some(table) = self.existing(&definition.id, owner)? {
            return Ok(table);
        }
        let table = declared(lua, definition, owner)?;
        self.set(&definition.id, owner, &table)?;
        Ok(table)
    }

    /// Adds a table for an owner that has none.
    pub(crate) fn set(&mut self, definition: &Name, owner: Owner, table: &Table) -> mlua::Result<()> {
        self.last_slot += 1;
        self.tables.raw_set(self.last_slot, table)?;
        self.slots.insert(
            (definition.clone(), owner),
            TableInfo { slot: self.last_slot, bytes: 0, uses_until_check: 0 },
        );
        Ok(())
    }

    /// Counts a use of a table, and tells whether its contents should now be checked.
    pub(crate) fn is_due_for_check(&mut self, definition: &Name, owner: Owner) -> bool {
        self.slots.get_mut(&(definition.clone(), owner)).is_some_and(|info| {
            info.uses_until_check = info.uses_until_check.saturating_sub(1);
            info.uses_until_check == 0
        })
    }

    /// Notes a table's size, and returns the total for its pack.
    pub fn measure(
        &mut self,
        definition: &Name,
        owner: Owner,
        bytes: usize,
        uses_until_check: usize,
    ) -> usize {
        let total = self.bytes.entry(total_key(definition, owner)).or_default();
        if let Some(info) = self.slots.get_mut(&(definition.clone(), owner)) {
            info.uses_until_check = uses_until_check;
            *total = (*total + bytes).saturating_sub(info.bytes);
            info.bytes = bytes;
        }
        *total
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Name, Owner) -> bool) -> mlua::Result<()> {
        let mut ended = self.slots.extract_if(.., |(definition, owner), _| !keep(definition, *owner));
        ended.try_for_each(|((definition, owner), info)| {
            if let Some(total) = self.bytes.get_mut(&total_key(&definition, owner)) {
                *total = total.saturating_sub(info.bytes);
            }
            self.tables.raw_set(info.slot, Value::Nil)
        })
    }

    pub fn save(&self, lua: &Lua) -> mlua::Result<SavedStates> {
        let list = lua.create_table()?;
        self.slots.values().try_for_each(|info| list.raw_push(self.tables.raw_get::<Table>(info.slot)?))?;
        let (tables, _) = plain::capture(lua, &Value::Table(list))?;
        Ok(SavedStates {
            owners: self
                .slots
                .iter()
                .map(|((definition, owner), info)| {
                    (definition.clone(), *owner, info.bytes, info.uses_until_check)
                })
                .collect(),
            tables,
        })
    }

    pub fn restore(lua: &Lua, saved: &SavedStates) -> mlua::Result<Self> {
        let mut states = Self::new(lua)?;
        if let Value::Table(list) = plain::restore(lua, &saved.tables)? {
            for (position, (definition, owner, bytes, uses_until_check)) in (1..).zip(&saved.owners) {
                states.set(definition, *owner, &list.raw_get(position)?)?;
                states.measure(definition, *owner, (*bytes).min(1 << 30), *uses_until_check);
            }
        }
        Ok(states)
    }

    /// The definitions of a pack that have a table for this owner.
    pub(crate) fn ids_in(&self, pack: &str, owner: Owner) -> Vec<Name> {
        let own = self.slots.keys().filter(|(id, other)| *other == owner && pack_of(id) == pack);
        own.map(|(id, _)| id.clone()).collect()
    }

    /// Gives a definition's tables to another of its pack, apart from those that the other already has.
    pub(crate) fn rename(&mut self, former: &Name, new: &Name) {
        let moved: Vec<_> = self.slots.extract_if(.., |(id, _), _| id == former).collect();
        for ((_, owner), info) in moved {
            let id = if self.slots.contains_key(&(new.clone(), owner)) { former } else { new };
            self.slots.insert((id.clone(), owner), info);
        }
    }

    /// Adds the keys that `new` declares and `old` did not, and drops the state of what is gone.
    pub(crate) fn follow_rules(&mut self, lua: &Lua, old: &Rules, new: &Rules) -> mlua::Result<()> {
        self.retain(|definition, _| new.definition(definition).is_some())?;
        for definition in &new.definitions {
            for owner in [Owner::Run, Owner::PROFILE] {
                let Some(live) = self.existing(&definition.id, owner)? else { continue };
                let before = old.definition(&definition.id);
                let is_new = before.is_none() || owner == Owner::PROFILE;
                let before =
                    before.map_or_else(|| lua.create_table(), |before| declared(lua, before, owner))?;
                let fresh = declared(lua, definition, owner)?;
                add_new_keys(lua, &live, &before, &fresh, is_new, &mut Vec::new())?;
            }
        }
        Ok(())
    }
}

/// The profiles of a pack have a limit of their own, so they are counted apart from its other tables.
fn total_key(definition: &Name, owner: Owner) -> (String, bool) {
    (pack_of(definition).to_owned(), owner == Owner::PROFILE)
}

/// A fresh copy of what a definition's table for this owner starts as.
pub fn declared(lua: &Lua, definition: &Definition, owner: Owner) -> mlua::Result<Table> {
    if owner == Owner::PROFILE {
        return plain::tree_to_lua(lua, &definition.initial_profile);
    }
    let table = lua.create_table()?;
    for (key, value) in definition.initial_state.iter().filter(|_| owner == Owner::Run) {
        table.raw_set(key.as_str(), plain::restore(lua, value)?)?;
    }
    Ok(table)
}

/// With `is_new`, a table that `old` does not declare is filled too. Release 1 left such a table of state alone.
fn add_new_keys(
    lua: &Lua,
    live: &Table,
    old: &Table,
    new: &Table,
    is_new: bool,
    visited: &mut Vec<*const std::ffi::c_void>,
) -> mlua::Result<()> {
    // Declared state can contain itself. Limiting the number of tables also limits the depth.
    if visited.contains(&new.to_pointer()) || visited.len() >= 200 {
        return Ok(());
    }
    visited.push(new.to_pointer());
    for key in plain::sorted_keys(new)?.iter().filter(|key| matches!(key, Key::Text(_))) {
        let key = plain::key_to_lua(lua, key)?;
        match (live.raw_get(&key)?, old.raw_get(&key)?, new.raw_get(&key)?) {
            (Value::Nil, Value::Nil, fresh) => live.raw_set(key, fresh)?,
            (Value::Table(live), Value::Table(old), Value::Table(new)) => {
                add_new_keys(lua, &live, &old, &new, is_new, visited)?
            }
            (Value::Table(live), Value::Nil, Value::Table(new)) if is_new => {
                add_new_keys(lua, &live, &lua.create_table()?, &new, is_new, visited)?
            }
            _ => {}
        }
    }
    Ok(())
}
