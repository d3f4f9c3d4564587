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
    bytes: BTreeMap<String, usize>,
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
        self.slots.get(&(definition.clone(), owner)).map(|info| self.tables.raw_get(info.slot)).transpose()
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
        self.slots.insert(key, TableInfo { slot: self.last_slot, bytes: 0, uses_until_check: 0 });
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
        let total = self.bytes.entry(pack_of(definition).to_owned()).or_default();
        if let Some(info) = self.slots.get_mut(&(definition.clone(), owner)) {
            info.uses_until_check = uses_until_check;
            *total = (*total + bytes).saturating_sub(info.bytes);
            info.bytes = bytes;
        }
        *total
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Name, Owner) -> bool) -> mlua::Result<()> {
        let mut ended = self.slots.extract_if(.., |(definition, owner), _| !keep(definition, *owner));
        ended.try_for_each(|((definition, _), info)| {
            if let Some(total) = self.bytes.get_mut(pack_of(&definition)) {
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
                states.insert((definition.clone(), *owner), &list.raw_get(position)?)?;
                states.measure(definition, *owner, (*bytes).min(1 << 30), *uses_until_check);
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
    for (key, value) in &definition.initial_state {
        table.raw_set(key.as_str(), plain::restore(lua, value)?)?;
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
                add_new_keys(lua, &live, &old, &new, visited)?
            }
            _ => {}
        }
    }
    Ok(())
}
