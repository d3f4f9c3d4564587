//! One pack's globals and its own metatable for strings.
#![allow(unsafe_code, reason = "every handler's call switches these, and through mlua that is much slower")]

use std::cell::Cell;
use std::ffi::c_int;

use mlua::{Lua, RegistryKey, Table, ffi};

use super::budget::{self, Account};
use super::key_order;

thread_local! {
    /// Where the running pack's globals are in its state's registry.
    static RUNNING_GLOBALS: Cell<c_int> = const { Cell::new(ffi::LUA_REFNIL) };
}

pub struct Environment {
    pub globals: Table,
    globals_key: RegistryKey,
    string_metatable: RegistryKey,
}

impl Environment {
    pub(super) fn new(lua: &Lua, globals: Table, string_metatable: Table) -> mlua::Result<Self> {
        Ok(Self {
            globals_key: lua.create_registry_value(&globals)?,
            string_metatable: lua.create_registry_value(string_metatable)?,
            globals,
        })
    }

    /// Runs the pack's code in `work`, on `account`. Lua has one metatable for all strings, so the pack's own is in
    /// place for just that long. These calls nest only for different Lua states, as when a test plays a game.
    pub fn run<T>(
        &self,
        lua: &Lua,
        account: &mut Account,
        work: impl FnOnce() -> mlua::Result<T>,
    ) -> mlua::Result<T> {
        let outer = RUNNING_GLOBALS.replace(self.globals_key.id());
        set_string_metatable(lua, self.string_metatable.id());
        let result = budget::metered(lua, account, work);
        set_string_metatable(lua, ffi::LUA_REFNIL);
        key_order::forget_all();
        RUNNING_GLOBALS.set(outer);
        result
    }

    /// Makes this the running pack, in the middle of another's [`Self::run`].
    pub fn take_over(&self, lua: &Lua) {
        RUNNING_GLOBALS.set(self.globals_key.id());
        // The budget takes the metatable away as it stops a script, and that must stand.
        if budget::remaining() >= 0 {
            set_string_metatable(lua, self.string_metatable.id());
        }
    }
}

/// Pushes the globals of the pack that is running.
///
/// # Safety
/// `state` must be live, with a free slot.
pub(super) unsafe fn push_running_globals(state: *mut ffi::lua_State) {
    // SAFETY: any index of the registry can be read.
    unsafe { ffi::lua_rawgeti(state, ffi::LUA_REGISTRYINDEX, RUNNING_GLOBALS.get().into()) };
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
