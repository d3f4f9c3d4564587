//! The basic library: `getmetatable`, `setmetatable`, `tonumber`, `tostring` and `load`.

use std::ffi::{c_char, c_int, c_void};

use mlua::ffi;

use super::arguments::Arguments;
use super::{State, call_first_upvalue};
use crate::script::sandbox::budget::{COMPILE_COST_PER_BYTE, pay};

/// The upvalue that has the pack's own table, after the preparation and Lua's function.
const OWN_TABLE: c_int = 3;

/// Puts a table that has the pack's metatable for strings in place of a string.
pub(super) unsafe extern "C-unwind" fn getmetatable(state: State) -> c_int {
    // SAFETY: the closure was made with that table, and the argument is only replaced if there is one.
    unsafe {
        if ffi::lua_type(state, 1) == ffi::LUA_TSTRING {
            ffi::lua_copy(state, ffi::lua_upvalueindex(OWN_TABLE), 1);
        }
    }
    0
}

pub(super) unsafe extern "C-unwind" fn setmetatable(state: State) -> c_int {
    // SAFETY: the second argument is only read if it is a table.
    unsafe {
        if ffi::lua_istable(state, 2) != 0 {
            ffi::lua_pushliteral(state, c"__gc");
            if ffi::lua_rawget(state, 2) != ffi::LUA_TNIL {
                ffi::luaL_error(
                    state,
                    c"`__gc` is not available: it depends on when the collector runs".as_ptr(),
                );
            }
            ffi::lua_pop(state, 1);
        }
    }
    0
}

pub(super) unsafe extern "C-unwind" fn tonumber(state: State) -> c_int {
    // SAFETY: Lua is calling a C function.
    unsafe { pay(state, Arguments::of(state).string_length(1) as i64 / 4) };
    0
}

/// Makes `load` compile only text, for the pack's own globals.
pub(super) unsafe extern "C-unwind" fn load(state: State) -> c_int {
    const CHUNK: c_int = 1;
    const NAME: c_int = 2;
    const MODE: c_int = 3;
    /// Lua shows less than this. It caches its copy of a name, so the charge for a long one would vary.
    const MAX_NAME_BYTES: usize = 80;
    // SAFETY: the stack is filled up to `MODE` before any argument is replaced.
    unsafe {
        let arguments = Arguments::of(state);
        pay(state, 100 + COMPILE_COST_PER_BYTE * arguments.string_length(CHUNK) as i64);
        if arguments.count() == 0 {
            return 0;
        }
        if arguments.count() <= MODE {
            ffi::lua_settop(state, MODE);
            ffi::lua_pushvalue(state, ffi::lua_upvalueindex(OWN_TABLE));
        }
        if ffi::lua_isfunction(state, CHUNK) != 0 {
            ffi::lua_pushvalue(state, CHUNK);
            ffi::lua_pushcclosure(state, charged_reader, 1);
            ffi::lua_replace(state, CHUNK);
        } else if ffi::lua_isnil(state, NAME) != 0 && ffi::lua_isstring(state, CHUNK) != 0 {
            ffi::lua_copy(state, CHUNK, NAME);
        }
        let name = arguments.text(NAME);
        if !name.is_empty() {
            // A name that starts with `@` is a file's, and would put the blame for errors on that file's pack.
            let (prefix, name) = name.strip_prefix(b"@").map_or((c"", name), |rest| (c"=", rest));
            ffi::lua_pushstring(state, prefix.as_ptr());
            ffi::lua_pushlstring(state, name.as_ptr().cast(), name.len().min(MAX_NAME_BYTES));
            ffi::lua_concat(state, 2);
            ffi::lua_replace(state, NAME);
        }
        // Bytecode can break out of the interpreter.
        let mode = std::ffi::CStr::from_ptr(ffi::luaL_optstring(state, MODE, c"t".as_ptr()));
        ffi::lua_pushstring(state, if mode.to_bytes().contains(&b't') { c"t" } else { c"" }.as_ptr());
        ffi::lua_replace(state, MODE);
    }
    0
}

unsafe extern "C-unwind" fn charged_reader(state: State) -> c_int {
    // SAFETY: the script's reader is the first upvalue.
    unsafe {
        call_first_upvalue(state);
        ffi::lua_settop(state, 1);
        pay(state, 10 + COMPILE_COST_PER_BYTE * Arguments::of(state).string_length(1) as i64);
    }
    1
}

/// Like `luaL_tolstring`, but an object's text has no address.
#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn rebote_to_text(state: State, index: c_int, length: *mut usize) -> *const c_char {
    // SAFETY: the library passes the index of an argument, and has room for the result.
    unsafe {
        if ffi::lua_type(state, index) < ffi::LUA_TTABLE {
            return ffi::luaL_tolstring(state, index, length);
        }
        let top = ffi::lua_gettop(state);
        let has_tostring = ffi::luaL_getmetafield(state, index, c"__tostring".as_ptr()) != ffi::LUA_TNIL;
        ffi::lua_settop(state, top);
        if has_tostring {
            return ffi::luaL_tolstring(state, index, length);
        }
        if ffi::luaL_getmetafield(state, index, c"__name".as_ptr()) != ffi::LUA_TSTRING {
            ffi::lua_settop(state, top);
            ffi::lua_pushstring(state, ffi::luaL_typename(state, index));
        }
        ffi::lua_tolstring(state, -1, length)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn rebote_refuse_address(state: State, _: c_int) -> *const c_void {
    // SAFETY: `string.format` is running, and may raise.
    unsafe { ffi::luaL_error(state, c"`%%p` is not available: an address differs from run to run".as_ptr()) };
    std::ptr::null()
}
