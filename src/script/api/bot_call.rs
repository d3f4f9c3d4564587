//! What a bot's function gets through `ctx` in place of the game's own state and random numbers.

use std::collections::BTreeMap;

use mlua::{Lua, Table, Value};

use super::states::{self, States};
use crate::rules::Definition;
use crate::script::sandbox::plain;
use crate::sim::{Owner, Plain, Rng};

pub struct BotCall {
    pub rng: Rng,
    /// The copies of state that the function has been given, each with what it held at first.
    copies: BTreeMap<Owner, (Table, Plain)>,
}

impl BotCall {
    pub fn new(rng: Rng) -> Self {
        Self { rng, copies: BTreeMap::new() }
    }

    /// A copy of a table of state. Even making an empty table in the game would change its hash.
    pub(super) fn copy_of_state(
        &mut self,
        lua: &Lua,
        states: &States,
        definition: &Definition,
        owner: Owner,
    ) -> mlua::Result<Table> {
        if let Some((copy, _)) = self.copies.get(&owner) {
            return Ok(copy.clone());
        }
        let original = match states.existing(&definition.id, owner)? {
            Some(table) => table,
            None => states::declared(lua, definition, owner)?,
        };
        let (contents, _) = plain::capture(lua, &Value::Table(original))?;
        let copy: Table = lua.unpack(plain::restore(lua, &contents)?)?;
        self.copies.insert(owner, (copy.clone(), contents));
        Ok(copy)
    }

    /// Whether the function wrote to one of its copies, which its author would take for a change that lasts.
    pub fn has_changed_state(&self, lua: &Lua) -> mlua::Result<bool> {
        for (copy, contents) in self.copies.values() {
            if plain::capture(lua, &Value::Table(copy.clone()))?.0 != *contents {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
