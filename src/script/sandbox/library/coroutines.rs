//! Meters coroutines, and keeps each within the call that made it, because a save cannot hold one.

use std::ffi::c_int;

use mlua::{Lua, ffi};

use super::State;
use super::protected_calls::handle_error;
use crate::script::sandbox::budget::{self, pay};
use crate::script::sandbox::call_stack::note_failed_coroutine;

/// This covers the instructions that a coroutine runs before its first check of the budget, too.
const CREATE_COST: i64 = 100;
const RESUME_COST: i64 = 10;
/// What the main thread has in place of a call's number.
const MAIN_THREAD: usize = 0;

unsafe extern "C-unwind" {
    // mlua declares this only when it builds Lua itself.
    fn lua_closethread(coroutine: State, from: State) -> c_int;
}

/// Where a coroutine keeps the number of the metered call that made it.
///
/// # Safety
/// The coroutine must be live.
unsafe fn creating_call(coroutine: State) -> *mut usize {
    // SAFETY: every Lua thread has room for a pointer beside it, which mlua does not use.
    unsafe { ffi::lua_getextraspace(coroutine).cast() }
}

pub(super) fn mark_main_thread(lua: &Lua) {
    // SAFETY: the state is live, and no coroutine has been made yet, so this is its main thread.
    unsafe { creating_call(lua.state()).write(MAIN_THREAD) }
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn rebote_new_coroutine(state: State) -> State {
    // SAFETY: the library is running, and has room for the coroutine. It inherits the budget's hook.
    unsafe {
        pay(state, CREATE_COST);
        let coroutine = ffi::lua_newthread(state);
        creating_call(coroutine).write(budget::call_number());
        coroutine
    }
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn rebote_resume(
    coroutine: State,
    from: State,
    given: c_int,
    results: *mut c_int,
) -> c_int {
    // SAFETY: these are the library's own arguments.
    unsafe { run(coroutine, from, || ffi::lua_resume(coroutine, from, given, results)) }
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn rebote_close_coroutine(coroutine: State, from: State) -> c_int {
    // SAFETY: these are the library's own arguments.
    unsafe { run(coroutine, from, || lua_closethread(coroutine, from)) }
}

/// Runs a coroutine's code through `switch`, which returns a status and never raises.
///
/// # Safety
/// `from` must be running a C function that keeps `coroutine` live.
unsafe fn run(coroutine: State, from: State, switch: impl FnOnce() -> c_int + Copy) -> c_int {
    // SAFETY: after a failure the error is on top of the coroutine's stack.
    unsafe {
        // A coroutine that was stopped by the budget has its hook off, so it must never be closed. In the same call
        // this payment fails, and in a later one the check below does.
        pay(from, RESUME_COST);
        if ![MAIN_THREAD, budget::call_number()].contains(&creating_call(coroutine).read()) {
            let message =
                c"a coroutine only runs in the handler that made it, because a save cannot hold one; \
                use `ctx:after` and `ctx.state`";
            ffi::luaL_error(from, message.as_ptr());
        }
        let status = budget::in_coroutine(coroutine, switch);
        if status != ffi::LUA_OK && status != ffi::LUA_YIELD {
            ffi::lua_xmove(coroutine, from, 1);
            // Lua's own errors say where they were raised. Ours rely on a traceback, which ends at the coroutine.
            let is_ours = ffi::lua_type(from, -1) == ffi::LUA_TUSERDATA || budget::remaining() < 0;
            handle_error(from);
            if is_ours && ffi::lua_type(from, -1) == ffi::LUA_TSTRING {
                prepend_place(coroutine, from);
            }
            note_failed_coroutine(coroutine, from);
            if budget::remaining() < 0 {
                ffi::lua_error(from);
            }
            ffi::lua_xmove(from, coroutine, 1);
            // Lua keeps a second copy of the error below the first, and `wrap` raises that one.
            if is_ours && ffi::lua_gettop(coroutine) > 1 {
                ffi::lua_copy(coroutine, -1, -2);
            }
        }
        status
    }
}

/// Puts the file and line at which a coroutine failed in front of the message on top of `from`.
///
/// # Safety
/// Both must be live, and `from` must be running a C function.
unsafe fn prepend_place(coroutine: State, from: State) {
    const MAX_DEPTH: c_int = 10;
    // SAFETY: `lua_getstack` fills in the record, for which zeros are valid, and `S` sets its source.
    unsafe {
        let mut frame: ffi::lua_Debug = std::mem::zeroed();
        for level in 0.. {
            if level > MAX_DEPTH || ffi::lua_getstack(coroutine, level, &mut frame) == 0 {
                return;
            }
            ffi::lua_getinfo(coroutine, c"Sl".as_ptr(), &mut frame);
            if *frame.source as u8 == b'@' {
                break;
            }
        }
        ffi::lua_pushfstring(from, c"%s:%d: ".as_ptr(), frame.short_src.as_ptr(), frame.currentline);
        ffi::lua_insert(from, -2);
        ffi::lua_concat(from, 2);
    }
}
