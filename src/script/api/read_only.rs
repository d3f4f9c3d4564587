//! What a function that can only read the game gets through `ctx`, in place of the game's state and random numbers.

use std::collections::BTreeMap;

use mlua::{Lua, Table, Value};

use super::states::{self, States};
use crate::rules::Definition;
use crate::script::sandbox::plain;
use crate::sim::{Name, Owner, Plain, Rng};

/// The functions that can only read the game.
#[derive(Clone, Copy)]
pub enum Reader {
    /// A replay is played without it.
    Bot,
    /// It runs whenever the engine sees fit, as after a reload.
    Screen,
    /// It runs only while a designer is looking.
    Watch,
}

impl Reader {
    pub(super) fn refusal_of(self, verb: &str) -> String {
        let rest = match self {
            Self::Bot => "a bot's function can only read it and return an input",
            Self::Watch => "a watch can only read it",
            Self::Screen => {
                "a screen's function can only read it; do that in a handler, such as `card_chosen`"
            }
        };
        format!("ctx:{verb} changes the game, and {rest}")
    }

    fn refusal_of_write(self) -> &'static str {
        match self {
            Self::Bot => "a bot's function cannot change the game's state; keep its own in `bot.state`",
            Self::Watch => "a watch cannot change the game's state",
            Self::Screen => {
                "a screen's function cannot change the game's state; do that in a handler, such as `card_chosen`"
            }
        }
    }
}

pub struct ReadOnlyCall {
    pub(super) reader: Reader,
    pub rng: Rng,
    /// The copies of state that the function has been given, each with what it held at first.
    copies: BTreeMap<(Name, Owner), (Table, Plain)>,
}

impl ReadOnlyCall {
    pub fn new(reader: Reader, rng: Rng) -> Self {
        Self { reader, rng, copies: BTreeMap::new() }
    }

    /// A copy of a table of state. Even making an empty table in the game would change its hash.
    pub(super) fn copy_of_state(
        &mut self,
        lua: &Lua,
        states: &States,
        definition: &Definition,
        owner: Owner,
    ) -> mlua::Result<Table> {
        let key = (definition.id.clone(), owner);
        if let Some((copy, _)) = self.copies.get(&key) {
            return Ok(copy.clone());
        }
        let original = match states.existing(&definition.id, owner)? {
            Some(table) => table,
            None => states::declared(lua, definition, owner)?,
        };
        let (contents, _) = plain::capture(lua, &Value::Table(original))?;
        let copy: Table = lua.unpack(plain::restore(lua, &contents)?)?;
        self.copies.insert(key, (copy.clone(), contents));
        Ok(copy)
    }

    /// The message for a function that wrote to one of its copies, which its author would take for a change that lasts.
    pub fn find_write(&self, lua: &Lua) -> mlua::Result<Option<&'static str>> {
        for (copy, contents) in self.copies.values() {
            if plain::capture(lua, &Value::Table(copy.clone()))?.0 != *contents {
                return Ok(Some(self.reader.refusal_of_write()));
            }
        }
        Ok(None)
    }
}
