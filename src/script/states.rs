//! The tables in which scripts keep their state.

use std::collections::BTreeMap;

use mlua::{Lua, Table, Value};
use serde::{Deserialize, Serialize};

use super::{Definition, Rules, pack_of, plain};
use crate::sim::{Key, Name, Owner, Plain};

/// Each definition's table for each owner. One is made when it is first asked for.
pub struct States {
    /// Where in `tables` each is.
    slots: BTreeMap<(Name, Owner), Held>,
    /// What all of each pack's came to.
    bytes: BTreeMap<String, usize>,
    /// Held in Lua, since mlua can refer to only so many tables at once.
    tables: Table,
    last_slot: i64,
}

#[derive(Clone, Copy)]
struct Held {
    slot: i64,
    /// Its size when it was last checked, and the uses left until the next check.
    bytes: usize,
    grace: usize,
}

/// All script state, outside Lua.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedStates {
    /// Each with its size and the uses left until its next check.
    owners: Vec<(Name, Owner, usize, usize)>,
    /// A list with a table for each of `owners`.
    tables: Plain,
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
        self.slots.get(&(definition.clone(), owner)).map(|held| self.tables.raw_get(held.slot)).transpose()
    }

    pub fn get(&mut self, lua: &Lua, definition: &Definition, owner: Owner) -> mlua::Result<Table> {
        if let Some(table) = self.existing(&definition.id, owner)? {
            return Ok(table);
        }
        let table = if owner == Owner::Run { declared(lua, definition)? } else { lua.create_table()? };
        self.insert((definition.id.clone(), owner), &table)?;
        Ok(table)
    }

    fn insert(&mut self, key: (Name, Owner), table: &Table) -> mlua::Result<()> {
        self.last_slot += 1;
        self.tables.raw_set(self.last_slot, table)?;
        self.slots.insert(key, Held { slot: self.last_slot, bytes: 0, grace: 0 });
        Ok(())
    }

    /// Counts a use of a table.
    pub(crate) fn is_due_for_check(&mut self, definition: &Name, owner: Owner) -> bool {
        self.slots.get_mut(&(definition.clone(), owner)).is_some_and(|held| {
            held.grace = held.grace.saturating_sub(1);
            held.grace == 0
        })
    }

    /// Notes a table's size, and returns the total for its pack.
    pub fn measure(&mut self, definition: &Name, owner: Owner, bytes: usize, grace: usize) -> usize {
        let total = self.bytes.entry(pack_of(definition).to_owned()).or_default();
        if let Some(held) = self.slots.get_mut(&(definition.clone(), owner)) {
            held.grace = grace;
            *total = (*total + bytes).saturating_sub(std::mem::replace(&mut held.bytes, bytes));
        }
        *total
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Name, Owner) -> bool) -> mlua::Result<()> {
        let mut ended = self.slots.extract_if(.., |(definition, owner), _| !keep(definition, *owner));
        ended.try_for_each(|((definition, _), held)| {
            if let Some(total) = self.bytes.get_mut(pack_of(&definition)) {
                *total = total.saturating_sub(held.bytes);
            }
            self.tables.raw_set(held.slot, Value::Nil)
        })
    }

    pub fn save(&self, lua: &Lua) -> mlua::Result<SavedStates> {
        let list = lua.create_table()?;
        self.slots.values().try_for_each(|held| list.raw_push(self.tables.raw_get::<Table>(held.slot)?))?;
        let (tables, _) = plain::capture(lua, &Value::Table(list))?;
        Ok(SavedStates {
            owners: self
                .slots
                .iter()
                .map(|((definition, owner), held)| (definition.clone(), *owner, held.bytes, held.grace))
                .collect(),
            tables,
        })
    }

    pub fn restore(lua: &Lua, saved: &SavedStates) -> mlua::Result<Self> {
        let mut states = Self::new(lua)?;
        if let Value::Table(list) = plain::restore(lua, &saved.tables)? {
            for (position, (definition, owner, bytes, grace)) in (1..).zip(&saved.owners) {
                states.insert((definition.clone(), *owner), &list.raw_get(position)?)?;
                states.measure(definition, *owner, (*bytes).min(1 << 30), *grace);
            }
        }
        Ok(states)
    }

    /// Adds the keys that `new` declares and `old` did not, and drops the state of what is gone.
    pub(crate) fn migrate(&mut self, lua: &Lua, old: &Rules, new: &Rules) -> mlua::Result<()> {
        self.retain(|definition, _| new.definition(definition).is_some())?;
        for definition in &new.definitions {
            if let (Some(live), Some(before)) =
                (self.existing(&definition.id, Owner::Run)?, old.definition(&definition.id))
            {
                add_new_keys(
                    lua,
                    &live,
                    &declared(lua, before)?,
                    &declared(lua, definition)?,
                    &mut Vec::new(),
                )?;
            }
        }
        Ok(())
    }
}

/// A fresh copy of what a definition's state starts as.
pub fn declared(lua: &Lua, definition: &Definition) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    for (key, value) in &definition.behaviour.state {
        table.raw_set(key.as_str(), plain::restore(lua, &value.0)?)?;
    }
    Ok(table)
}

fn add_new_keys(
    lua: &Lua,
    live: &Table,
    old: &Table,
    new: &Table,
    visited: &mut Vec<*const std::ffi::c_void>,
) -> mlua::Result<()> {
    // Declared state can contain itself, and this bounds the depth too.
    if visited.contains(&new.to_pointer()) || visited.len() >= 200 {
        return Ok(());
    }
    visited.push(new.to_pointer());
    for key in plain::sorted_keys(new)?.iter().filter(|key| matches!(key, Key::Text(_))) {
        let key = plain::key_to_lua(lua, key)?;
        match (live.raw_get(&key)?, old.raw_get(&key)?, new.raw_get(&key)?) {
            (Value::Nil, Value::Nil, fresh) => live.raw_set(key, fresh)?,
            (Value::Table(live), Value::Table(old), Value::Table(new)) => {
                add_new_keys(lua, &live, &old, &new, visited)?
            }
            _ => {}
        }
    }
    Ok(())
}
