//! The globals that the studio's watches see: `ctx`, every definition's state by name, and a library that is read-only.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::{AnyUserData, Error, Function, IntoLua, Lua, Table, Value};

use super::call::{Call, Shared, enter};
use crate::rules::Category;
use crate::script::sandbox::{Environment, Sandbox, budget};
use crate::sim::{Id, Owner};

/// These could keep data from one call to the next, in the heap that the game's scripts need.
const WITHHELD: [&str; 4] = ["_G", "rawset", "load", "getmetatable"];
const LIBRARIES: [&str; 5] = ["coroutine", "math", "string", "table", "utf8"];
/// The work of finding a definition by its name.
const LOOK_UP_COST: i64 = 100;

/// What watches need in a Lua state.
pub struct WatchEnvironment {
    pub environment: Environment,
    /// The environment's globals, in a form through which nothing can be assigned.
    pub globals: Table,
    /// The latest expressions, by their text.
    pub compiled: BTreeMap<String, Function>,
}

impl WatchEnvironment {
    pub fn new(sandbox: &Sandbox, ctx: &AnyUserData, shared: &Rc<RefCell<Shared>>) -> mlua::Result<Self> {
        let environment = sandbox.environment(&Default::default())?;
        let globals = adapt(&sandbox.lua, &environment.globals, ctx, shared)?;
        Ok(Self { environment, globals, compiled: BTreeMap::new() })
    }
}

fn adapt(lua: &Lua, globals: &Table, ctx: &AnyUserData, shared: &Rc<RefCell<Shared>>) -> mlua::Result<Table> {
    for name in WITHHELD {
        globals.raw_set(name, Value::Nil)?;
    }
    for name in LIBRARIES {
        globals.raw_set(name, read_only(lua, globals.raw_get::<Table>(name)?)?)?;
    }
    globals.raw_set("ctx", ctx)?;
    type OwnerOf = fn(&Call) -> Owner;
    let owners: [(_, OwnerOf); 3] = [
        ("state", |_| Owner::Run),
        ("level_state", |call| Owner::Handle(call.game.world.level_handle)),
        ("profile", |_| Owner::PROFILE),
    ];
    for (global, owner_of) in owners {
        let shared = shared.clone();
        let index = lua.create_function(move |lua, (_, name): (Value, String)| {
            enter(lua, &shared, |call| {
                let owner = owner_of(call);
                state_of(call, &name, owner)
            })
        })?;
        globals.raw_set(global, read_only(lua, index)?)?;
    }
    let shared = shared.clone();
    let state_for = lua.create_function(move |lua, (name, handle): (String, Id)| {
        enter(lua, &shared, |call| state_of(call, &name, Owner::Handle(handle)))
    })?;
    globals.raw_set("state_for", state_for)?;
    read_only(lua, globals)
}

/// A copy of a definition's table. A bare name means what it does in the mode's pack, or else on the command line.
fn state_of(call: &mut Call, name: &str, owner: Owner) -> mlua::Result<Value> {
    budget::charge(LOOK_UP_COST + name.len() as i64)?;
    let rules = &call.game.rules;
    let id = match rules.names.find(Category::Definition, &call.running.pack, name) {
        Some(id) => id.clone(),
        // That error would go on to list every definition.
        None => rules
            .resolve_option(Category::Definition, name)
            .map_err(|message| Error::runtime(message.split("; there are: ").next().unwrap_or_default()))?,
    };
    let (Some(definition), Some(read_only)) = (rules.definition(&id), &mut call.read_only) else {
        return Ok(Value::Nil);
    };
    read_only.copy_of_state(call.lua, call.states, definition, owner).map(Value::Table)
}

/// An empty table that reads through `index`, which is a table or a function, and refuses to be written to.
fn read_only(lua: &Lua, index: impl IntoLua) -> mlua::Result<Table> {
    let refuse = lua.create_function(|_, ()| {
        Err::<(), _>(Error::runtime("a watch can only assign to its own `local` variables"))
    })?;
    let metatable = lua.create_table()?;
    metatable.raw_set("__index", index)?;
    metatable.raw_set("__newindex", refuse)?;
    metatable.raw_set("__metatable", false)?;
    let table = lua.create_table()?;
    table.set_metatable(Some(metatable))?;
    Ok(table)
}
