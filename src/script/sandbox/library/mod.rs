//! Adapts Lua's standard library, so that it is charged for and repeatable.
//!
//! Lua's own C functions do the work wherever they can, so results and error messages are Lua's. They are changed in
//! three ways: `lua_config.h` redirects some of their steps, some get a [`Preparation`], and a few are replaced.
//!
//! The functions here are called by Lua with a live state and twenty free slots. A Lua error jumps over their frames,
//! so none holds anything that needs dropping while it calls Lua.
#![allow(
    unsafe_code,
    reason = "a wrapper made with mlua would add a frame, and so change Lua's error messages"
)]

mod arguments;
mod basic;
mod coroutines;
mod iteration;
mod maths;
mod patterns;
mod protected_calls;
mod searches;
mod strings;
mod tables;

use std::ffi::c_int;

use mlua::{Function, IntoLua, Lua, Table, Value, ffi};

type State = *mut ffi::lua_State;

/// Runs before one of Lua's functions, in the same frame. It can charge for the call, refuse it or change its arguments.
type Preparation = ffi::lua_CFunction;

/// The library, the function's name, and its preparation.
const PREPARED: &[(&str, &str, Preparation)] = &[
    ("_G", "setmetatable", basic::setmetatable),
    ("_G", "tonumber", basic::tonumber),
    ("string", "byte", strings::byte),
    ("string", "format", strings::format),
    ("string", "lower", strings::whole_string),
    ("string", "upper", strings::whole_string),
    ("string", "reverse", strings::whole_string),
    ("string", "sub", strings::sub),
    ("string", "rep", strings::rep),
    ("string", "pack", strings::pack),
    ("string", "packsize", strings::packsize),
    ("string", "unpack", strings::unpack),
    ("string", "find", searches::find),
    ("string", "match", searches::first_match),
    ("string", "gsub", searches::gsub),
    ("table", "remove", tables::allow_false::<2>),
    ("table", "concat", tables::allow_false::<4>),
    ("table", "unpack", tables::unpack),
    ("utf8", "codepoint", strings::byte),
    ("utf8", "len", strings::utf8_len),
    ("utf8", "offset", strings::utf8_offset),
];

/// Changes the state's own library in place. Lua looks there for the name to put in an error message.
pub(super) fn adapt(lua: &Lua) -> mlua::Result<()> {
    let globals = lua.globals();
    let library = |name: &str| globals.get::<Table>(name);
    for &(library_name, name, preparation) in PREPARED {
        let library = library(library_name)?;
        library.set(name, prepared(lua, preparation, library.get(name)?)?)?;
    }
    let xpcall: Function = globals.get("xpcall")?;
    protected_calls::register(lua)?;
    globals.set("pcall", prepared(lua, protected_calls::pcall, xpcall.clone())?)?;
    globals.set("xpcall", prepared(lua, protected_calls::xpcall, xpcall)?)?;

    let (next, pairs) = iteration::next_and_pairs(lua)?;
    globals.set("next", next)?;
    globals.set("pairs", pairs)?;
    library("table")?.set("sort", closure(lua, tables::sort, [])?)?;
    let string = library("string")?;
    string.set("gmatch", closure(lua, searches::gmatch, [string.get("gmatch")?])?)?;
    coroutines::mark_main_thread(lua);
    Ok(())
}

/// Gives a pack a `load` and a `getmetatable` that hand out only its own globals and its own metatable for strings. Its
/// code can run in the middle of another pack's, as a metamethod of something that a wrapper has passed on.
pub(super) fn add_own_functions(lua: &Lua, globals: &Table, string_metatable: &Table) -> mlua::Result<()> {
    let like_a_string = lua.create_table()?;
    like_a_string.set_metatable(Some(string_metatable.clone()))?;
    let functions: [(&str, Preparation, &Table); 2] =
        [("load", basic::load, globals), ("getmetatable", basic::getmetatable, &like_a_string)];
    for (name, preparation, own) in functions {
        let preparation = Value::Function(closure(lua, preparation, [])?);
        let upvalues = [preparation, lua.globals().get(name)?, Value::Table(own.clone())];
        globals.raw_set(name, closure(lua, call_both, upvalues)?)?;
    }
    Ok(())
}

/// Wraps a Lua function in a C function. Level 3 of an error is then always the caller, even after a tail call.
pub(in crate::script) fn as_builtin(lua: &Lua, function: Function) -> mlua::Result<Function> {
    closure(lua, call_first_upvalue, [function.into_lua(lua)?])
}

unsafe extern "C-unwind" fn call_first_upvalue(state: State) -> c_int {
    // SAFETY: the closure was made with a function as its first upvalue.
    unsafe {
        ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
        ffi::lua_insert(state, 1);
        ffi::lua_call(state, ffi::lua_gettop(state) - 1, ffi::LUA_MULTRET);
        ffi::lua_gettop(state)
    }
}

unsafe extern "C-unwind" fn call_both(state: State) -> c_int {
    // SAFETY: the first two upvalues are C functions. A preparation that reads a third has been given one.
    unsafe {
        run_in_this_frame(state, 1);
        run_in_this_frame(state, 2)
    }
}

fn prepared(lua: &Lua, preparation: Preparation, original: Function) -> mlua::Result<Function> {
    let preparation = closure(lua, preparation, [])?;
    closure(lua, call_both, [Value::Function(preparation), Value::Function(original)])
}

/// Runs the C function in an upvalue on the running function's own arguments and upvalues.
///
/// # Safety
/// The running function must have any upvalues that the other expects.
unsafe fn run_in_this_frame(state: State, upvalue: c_int) -> c_int {
    // SAFETY: the frame is one that Lua made for a C function.
    unsafe {
        ffi::lua_tocfunction(state, ffi::lua_upvalueindex(upvalue)).map_or(0, |function| function(state))
    }
}

fn closure<const N: usize>(
    lua: &Lua,
    function: ffi::lua_CFunction,
    upvalues: [Value; N],
) -> mlua::Result<Function> {
    let upvalues = mlua::MultiValue::from_iter(upvalues);
    // SAFETY: the upvalues are on top of the stack, and every caller passes the ones that its function expects.
    unsafe { lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, function, N as c_int)) }
}
