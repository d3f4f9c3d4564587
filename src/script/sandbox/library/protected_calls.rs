//! `pcall` and `xpcall`. Both are Lua's `xpcall`, with a message handler of ours.

use std::ffi::{CStr, c_int};

use mlua::{Lua, Value, ffi};

use super::{State, call_first_upvalue};
use crate::script::sandbox::{budget, errors};

/// The registry's function that gives the text of an error from Rust.
const ERROR_TEXT: &CStr = c"rebote.error_text";
const LUA_ERROR_COST: i64 = 100;
/// An error from Rust also makes a traceback, and often looks for a name to suggest.
const RUST_ERROR_COST: i64 = 500;

pub(super) fn register(lua: &Lua) -> mlua::Result<()> {
    let text = |lua: &Lua, value: Value| match value.as_error() {
        Some(error) => lua.create_string(errors::cause(error)).map(Value::String),
        None => Ok(value),
    };
    lua.set_named_registry_value(&ERROR_TEXT.to_string_lossy(), lua.create_function(text)?)
}

pub(super) unsafe extern "C-unwind" fn pcall(state: State) -> c_int {
    // SAFETY: there is a first argument for the handler to go after.
    unsafe {
        ffi::luaL_checkany(state, 1);
        ffi::lua_pushcfunction(state, handle_error);
        ffi::lua_insert(state, 2);
        budget::pay(state, 5);
    }
    0
}

pub(super) unsafe extern "C-unwind" fn xpcall(state: State) -> c_int {
    unsafe extern "C-unwind" fn handle_and_pass_on(state: State) -> c_int {
        // SAFETY: this is a message handler, and the script's own is its upvalue.
        unsafe {
            handle_error(state);
            // The error that stops a script is handled with the budget's hook off, so no script may see it.
            if budget::remaining() >= 0 {
                call_first_upvalue(state);
                ffi::lua_settop(state, 1);
            }
        }
        1
    }
    // SAFETY: the second argument is checked before it is replaced.
    unsafe {
        ffi::luaL_checktype(state, 2, ffi::LUA_TFUNCTION);
        ffi::lua_pushvalue(state, 2);
        ffi::lua_pushcclosure(state, handle_and_pass_on, 1);
        ffi::lua_replace(state, 2);
        budget::pay(state, 10);
    }
    0
}

/// Charges for the error on top of the stack. An error from Rust is userdata, so it is replaced by its text.
pub(super) unsafe extern "C-unwind" fn handle_error(state: State) -> c_int {
    // SAFETY: the error is on top, and `register` has put the function in the registry.
    unsafe {
        if ffi::lua_type(state, -1) == ffi::LUA_TUSERDATA {
            budget::spend(RUST_ERROR_COST);
            ffi::lua_getfield(state, ffi::LUA_REGISTRYINDEX, ERROR_TEXT.as_ptr());
            ffi::lua_insert(state, -2);
            ffi::lua_call(state, 1, 1);
        } else {
            budget::spend(LUA_ERROR_COST);
        }
    }
    1
}
