//! The Rust half of `print`, which shows what is in tables.
//!
//! The prelude's half calls `tostring` on each argument and joins the results, and the script is charged for that line.
//! Recorded games depend on that charge, so the tables are written here, from the prelude's own frame and for free.
#![allow(unsafe_code, reason = "mlua cannot read the arguments of a running function")]

use std::cell::Cell;
use std::time::Duration;

use mlua::{Lua, LuaString, ffi};

use super::value_text::{self, Limits};
use super::{budget, printing};
use crate::system::clock;

const CALL_COST: i64 = 200;
const COST_PER_BYTE: i64 = 2;
/// Writing tables is free, so it has a limit of its own for each tick. Past it they show as `tostring` has them.
const TIME_FOR_TABLES: Duration = Duration::from_millis(100);

thread_local! {
    static TIME_LEFT: Cell<Duration> = const { Cell::new(TIME_FOR_TABLES) };
}

/// Call it as a tick, a load or a test starts.
pub fn renew_time_for_tables() {
    TIME_LEFT.set(TIME_FOR_TABLES);
}

pub(super) fn print_line(lua: &Lua, line: LuaString) -> mlua::Result<()> {
    budget::charge(CALL_COST + COST_PER_BYTE * line.as_bytes().len() as i64)?;
    // SAFETY: the state is the one that is running this function.
    match unsafe { line_with_tables(lua.state()) } {
        Some(expanded) => timed(|| printing::print(&expanded)),
        None => printing::print(&line.to_string_lossy()),
    }
    Ok(())
}

/// The line with the contents of each table that has no `__tostring`, or `None` if it shows no such table.
///
/// # Safety
/// `state` must be running a Rust function that the prelude's `print` has called.
unsafe fn line_with_tables(state: *mut ffi::lua_State) -> Option<String> {
    // SAFETY: there is room for the list, an argument and its text. Nothing here raises.
    unsafe {
        let (top, mut caller) = (ffi::lua_gettop(state), std::mem::zeroed::<ffi::lua_Debug>());
        if ffi::lua_checkstack(state, 3) == 0 || ffi::lua_getstack(state, 1, &mut caller) == 0 {
            return None;
        }
        // The first local is the list of what `tostring` gave, and the arguments count down from -1.
        ffi::lua_getlocal(state, &caller, 1);
        let (texts, argument) = (top + 1, top + 2);
        let (mut parts, mut has_table) = (Vec::new(), false);
        for number in 1.. {
            if ffi::lua_istable(state, texts) == 0 || ffi::lua_getlocal(state, &caller, -number).is_null() {
                break;
            }
            ffi::lua_rawgeti(state, texts, number.into());
            let limits = Limits { time: TIME_LEFT.get(), ..Limits::FULL };
            let describe = || {
                (!value_text::has_tostring(state, argument))
                    .then(|| value_text::describe_at(state, argument, limits))
            };
            let may_show = ffi::lua_istable(state, argument) != 0 && !limits.time.is_zero();
            let contents = if may_show { timed(describe) } else { None };
            has_table |= contents.is_some();
            parts.push(contents.unwrap_or_else(|| {
                String::from_utf8_lossy(value_text::string_at(state, -1).unwrap_or_default()).into_owned()
            }));
            ffi::lua_settop(state, texts);
        }
        ffi::lua_settop(state, top);
        has_table.then(|| parts.join("\t"))
    }
}

/// Takes the time of `work` from what is left for tables, in place of counting it against the script.
fn timed<T>(work: impl FnOnce() -> T) -> T {
    let started = clock::thread_cpu_time();
    let result = budget::untimed(work);
    TIME_LEFT.set(TIME_LEFT.get().saturating_sub(clock::thread_cpu_time().saturating_sub(started)));
    result
}
