//! `next` and `pairs`, which go in the order that `key_order` gives.

use std::ffi::c_int;

use mlua::{Function, Lua, Value, ffi};

use super::{State, call_first_upvalue, closure};
use crate::script::sandbox::budget::pay;
use crate::script::sandbox::key_order;

pub(super) fn next_and_pairs(lua: &Lua) -> mlua::Result<(Function, Function)> {
    let next = closure(lua, next, [Value::Function(lua.create_function(key_order::next_entry)?)])?;
    let key_list = lua.create_function(key_order::key_list)?;
    let pairs = closure(lua, pairs, [Value::Function(next.clone()), Value::Function(key_list)])?;
    Ok((next, pairs))
}

unsafe extern "C-unwind" fn next(state: State) -> c_int {
    // SAFETY: the upvalue is `next_entry`, which returns two values.
    unsafe {
        ffi::luaL_checktype(state, 1, ffi::LUA_TTABLE);
        ffi::lua_settop(state, 2);
        pay(state, 10);
        call_first_upvalue(state);
        if ffi::lua_isnil(state, 1) != 0 { 1 } else { 2 }
    }
}

/// The first upvalue of both `pairs` and its iterator.
const NEXT: c_int = 1;
/// The other upvalue of `pairs`.
const KEY_LIST: c_int = 2;

// The iterator's other upvalues.
const TABLE: c_int = 2;
const KEYS: c_int = 3;
const INDEX: c_int = 4;
const LATER_KEYS: c_int = 5;
const LAST_KEY: c_int = 6;
const SKIPPED: c_int = 7;
const ITERATOR_UPVALUES: c_int = 7;

/// The iterator has its own list of the keys, so a loop never visits a key that it adds.
unsafe extern "C-unwind" fn pairs(state: State) -> c_int {
    // SAFETY: the upvalues are two functions, and the second returns `KEYS`, `INDEX` and `LATER_KEYS`.
    unsafe {
        ffi::luaL_checkany(state, 1);
        if ffi::luaL_getmetafield(state, 1, c"__pairs".as_ptr()) != ffi::LUA_TNIL {
            ffi::lua_pushvalue(state, 1);
            ffi::lua_call(state, 1, 3);
            return 3;
        }
        ffi::lua_pushvalue(state, ffi::lua_upvalueindex(NEXT));
        // As in Lua, any other value is left for `next` to refuse.
        if ffi::lua_istable(state, 1) != 0 {
            pay(state, 10);
            ffi::lua_pushvalue(state, 1);
            ffi::lua_pushvalue(state, ffi::lua_upvalueindex(KEY_LIST));
            ffi::lua_pushvalue(state, 1);
            ffi::lua_call(state, 1, 3);
            ffi::lua_pushnil(state);
            ffi::lua_pushinteger(state, 0);
            ffi::lua_pushcclosure(state, next_pair, ITERATOR_UPVALUES);
        }
        ffi::lua_pushvalue(state, 1);
        ffi::lua_pushnil(state);
    }
    3
}

unsafe extern "C-unwind" fn next_pair(state: State) -> c_int {
    let [table, keys, index, later_keys, last_key, skipped] =
        [TABLE, KEYS, INDEX, LATER_KEYS, LAST_KEY, SKIPPED].map(ffi::lua_upvalueindex);
    // SAFETY: `pairs` made this closure.
    unsafe {
        let increment = |counter: c_int| {
            let value = ffi::lua_tointeger(state, counter) + 1;
            ffi::lua_pushinteger(state, value);
            ffi::lua_replace(state, counter);
            value
        };
        // In Lua the iterator is `next`, and a script may use it as that, with any table and key.
        if ffi::lua_gettop(state) > 0 {
            ffi::lua_settop(state, 2);
            if ffi::lua_rawequal(state, 1, table) == 0 || ffi::lua_rawequal(state, 2, last_key) == 0 {
                return call_first_upvalue(state);
            }
        }
        while ffi::lua_rawgeti(state, keys, increment(index)) != ffi::LUA_TNIL {
            pay(state, 1);
            ffi::lua_pushvalue(state, -1);
            if ffi::lua_rawget(state, table) != ffi::LUA_TNIL {
                ffi::lua_copy(state, -2, last_key);
                return 2;
            }
            ffi::lua_pop(state, 2);
            increment(skipped);
        }
        if ffi::lua_isfunction(state, later_keys) != 0 {
            ffi::lua_pushvalue(state, later_keys);
            ffi::lua_pushvalue(state, table);
            ffi::lua_call(state, 1, 1);
            ffi::lua_replace(state, keys);
            ffi::lua_pushnil(state);
            ffi::lua_replace(state, later_keys);
            ffi::lua_pushinteger(state, 0);
            ffi::lua_replace(state, index);
            ffi::lua_settop(state, 0);
            return next_pair(state);
        }
        // The next loop would step over all these removed keys again.
        if 2 * ffi::lua_tointeger(state, skipped) > ffi::lua_tointeger(state, index) {
            key_order::forget(ffi::lua_topointer(state, table));
        }
    }
    1
}
