//! Charges for the `table` library, and replaces its `sort`.

use std::ffi::c_int;

use mlua::ffi;

use super::State;
use super::arguments::Arguments;
use crate::script::sandbox::budget::{pay, pay_parts};

/// Release 1 took `false` for nil as the position in `remove`, and as the last index in `concat` and `unpack`.
pub(super) unsafe extern "C-unwind" fn allow_false<const ARGUMENT: c_int>(state: State) -> c_int {
    // SAFETY: the argument is only replaced if it is there.
    unsafe {
        if ffi::lua_isboolean(state, ARGUMENT) != 0 && ffi::lua_toboolean(state, ARGUMENT) == 0 {
            ffi::lua_pushnil(state);
            ffi::lua_replace(state, ARGUMENT);
        }
    }
    0
}

/// As in release 1, asking for more items than any budget could pay for stops the script, even inside `pcall`.
pub(super) unsafe extern "C-unwind" fn unpack(state: State) -> c_int {
    // SAFETY: Lua is calling a C function.
    unsafe {
        let arguments = Arguments::of(state);
        let count =
            arguments.integer(3).unwrap_or(0).saturating_sub(arguments.integer(2).unwrap_or(1).max(0));
        if count > i32::MAX.into() {
            pay(state, count);
        }
        allow_false::<3>(state)
    }
}

/// Like `lua_geti`. Every loop in the library reads an item in each round.
#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn rebote_get_item(state: State, table: c_int, index: i64) -> c_int {
    // SAFETY: the library has room for the item. The other slot that an error needs is one of Lua's spare ones.
    unsafe {
        pay_parts(state, 1);
        ffi::lua_geti(state, table, index)
    }
}

const LIST: c_int = 1;
const ORDER: c_int = 2;

/// A stable merge sort. Lua's own picks its pivots by the clock. The list is not changed until the order is known, so
/// an error leaves it whole.
pub(super) unsafe extern "C-unwind" fn sort(state: State) -> c_int {
    // SAFETY: the stack holds the list, the order function and two tables, with at most five values above them.
    unsafe {
        ffi::luaL_checktype(state, LIST, ffi::LUA_TTABLE);
        let count = ffi::luaL_len(state, LIST);
        if count < 2 {
            return 0;
        }
        ffi::luaL_argcheck(state, (count < c_int::MAX.into()).into(), LIST, c"array too big".as_ptr());
        let is_callable = ffi::luaL_getmetafield(state, ORDER, c"__call".as_ptr()) != ffi::LUA_TNIL;
        if ffi::lua_toboolean(state, ORDER) != 0 && !is_callable {
            ffi::luaL_checktype(state, ORDER, ffi::LUA_TFUNCTION);
        }
        ffi::lua_settop(state, ORDER);
        ffi::lua_newtable(state);
        ffi::lua_newtable(state);
        let (mut from, mut to) = (ORDER + 1, ORDER + 2);
        for index in 1..=count {
            pay(state, 1);
            ffi::lua_geti(state, LIST, index);
            ffi::lua_rawseti(state, from, index);
        }
        let mut width = 1;
        while width < count {
            for start in (1..=count).step_by(2 * width as usize) {
                let (middle, end) = ((start + width).min(count + 1), (start + 2 * width).min(count + 1));
                merge(state, from, to, [start, middle, end]);
            }
            (from, to, width) = (to, from, 2 * width);
        }
        for index in 1..=count {
            ffi::lua_rawgeti(state, from, index);
            ffi::lua_seti(state, LIST, index);
        }
    }
    0
}

/// Merges the sorted runs `start..middle` and `middle..end` of the table `from` into the table `to`.
///
/// # Safety
/// [`sort`] must be running, with both tables on its stack.
unsafe fn merge(state: State, from: c_int, to: c_int, [start, middle, end]: [i64; 3]) {
    let (mut left, mut right) = (start, middle);
    // SAFETY: each round pops what it pushes.
    unsafe {
        let comes_before = |a: i64, b: i64| {
            ffi::lua_pushvalue(state, ORDER);
            ffi::lua_rawgeti(state, from, a);
            ffi::lua_rawgeti(state, from, b);
            let result = if ffi::lua_toboolean(state, ORDER) == 0 {
                ffi::lua_compare(state, -2, -1, ffi::LUA_OPLT)
            } else {
                ffi::lua_call(state, 2, 1);
                ffi::lua_toboolean(state, -1)
            };
            ffi::lua_settop(state, from.max(to));
            result != 0
        };
        for index in start..end {
            pay(state, 3);
            let takes_left = left < middle && (right >= end || !comes_before(right, left));
            let taken = if takes_left { &mut left } else { &mut right };
            ffi::lua_rawgeti(state, from, *taken);
            ffi::lua_rawseti(state, to, index);
            *taken += 1;
        }
    }
}
