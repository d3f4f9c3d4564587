//! One pack's globals and its own metatable for strings.
#![allow(
    unsafe_code,
    reason = "every handler's call switches the metatable, and through mlua that is much slower"
)]

use std::ffi::c_int;

use mlua::{Lua, RegistryKey, Table, ffi};

use super::budget::{self, Account};
use super::{key_order, library};

pub struct Environment {
    pub globals: Table,
    string_metatable: RegistryKey,
}

impl Environment {
    pub(super) fn new(lua: &Lua, globals: Table, string_metatable: Table) -> mlua::Result<Self> {
        library::add_own_functions(lua, &globals, &string_metatable)?;
        Ok(Self { string_metatable: lua.create_registry_value(string_metatable)?, globals })
    }

    /// Runs the pack's code in `work`, on `account`. Lua has one metatable for all strings, so the pack's own is in
    /// place for just that long. These calls nest only for different Lua states, as when a test plays a game.
    pub fn run<T>(
        &self,
        lua: &Lua,
        account: &mut Account,
        work: impl FnOnce() -> mlua::Result<T>,
    ) -> mlua::Result<T> {
        set_string_metatable(lua, self.string_metatable.id());
        let result = budget::metered(lua, account, work);
        set_string_metatable(lua, ffi::LUA_REFNIL);
        key_order::forget_all();
        result
    }

    /// Gives strings this pack's metatable, in the middle of another's [`Self::run`].
    pub fn take_over(&self, lua: &Lua) {
        // The budget takes the metatable away as it stops a script, and that must stand.
        if budget::remaining() >= 0 {
            set_string_metatable(lua, self.string_metatable.id());
        }
    }
}

fn set_string_metatable(lua: &Lua, registry_index: c_int) {
    let state = lua.state();
    // SAFETY: no Lua code is running, or a Rust function has just been called, so the stack has free slots.
    // Lua never frees the names of its metamethods, so pushing one allocates nothing and cannot raise.
    // The registry holds a table or nil there.
    unsafe {
        ffi::lua_pushliteral(state, c"__index");
        ffi::lua_rawgeti(state, ffi::LUA_REGISTRYINDEX, registry_index.into());
        ffi::lua_setmetatable(state, -2);
        ffi::lua_pop(state, 1);
    }
}
