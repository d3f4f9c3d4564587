//! Makes `#` and `^` repeatable.
//!
//! On a table with holes, Lua's `#` depends on how the table lies in memory, which differs between
//! processes and after a restore. Its `^` is the platform's `pow`. Neither can be overridden, so the
//! source is rewritten: `#x` becomes `false^x` and `a^b` becomes `a^true^b`. Both keep their
//! precedence and their line, and the prelude gives booleans a `__pow` that does the work.

use std::ffi::c_int;

use mlua::{Function, Lua, ffi};

pub(super) fn rewrite(source: &str) -> String {
    let replaced = lua_tokens(source).map(|(_, token)| match token {
        "#" => " false^",
        "^" => "^true^",
        other => other,
    });
    replaced.collect()
}

/// Cuts all of a script into comments, strings, words, runs of spaces and single other characters, each with its offset.
pub fn lua_tokens(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &source[start..];
        let run = |of: fn(&u8) -> bool| rest.bytes().take_while(of).count();
        let length = match rest.as_bytes() {
            [] => return None,
            [b'-', b'-', ..] => long_bracket(&rest[2..])
                .map_or_else(|| rest.find('\n').unwrap_or(rest.len()), |length| length + 2),
            [b'"' | b'\'', ..] => quoted(rest.as_bytes()),
            [b'[', ..] => long_bracket(rest).unwrap_or(1),
            [b' ', ..] => run(|&byte| byte == b' '),
            _ => run(|&byte| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()).max(1),
        };
        start += length;
        Some((start - length, &rest[..length]))
    })
}

/// The length of the `[==[ ... ]==]` that `text` starts with.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.bytes().take_while(|&byte| byte == b'=').count();
    let inside = text[1 + level..].strip_prefix('[')?;
    Some(2 * (level + 2) + inside.find(&format!("]{}]", "=".repeat(level)))?)
}

fn quoted(text: &[u8]) -> usize {
    let mut end = 1;
    while end < text.len() && text[end] != text[0] {
        end += if text[end] == b'\\' { 2 } else { 1 };
    }
    text.len().min(end + 1)
}

/// Like `#`, but a table's length depends on its contents alone. With a second argument, `__len` is
/// not asked.
#[allow(unsafe_code, reason = "this runs for every `#`, and through mlua it would be ten times slower")]
pub(super) fn length_function(lua: &Lua) -> mlua::Result<Function> {
    unsafe extern "C-unwind" fn length(state: *mut ffi::lua_State) -> c_int {
        // SAFETY: Lua calls this with a live state and twenty free slots, of which it uses two.
        // Nothing here needs dropping if `lua_len` raises.
        unsafe {
            let raw = ffi::lua_gettop(state) > 1;
            if ffi::lua_type(state, 1) != ffi::LUA_TTABLE
                || (!raw && ffi::luaL_getmetafield(state, 1, c"__len".as_ptr()) != ffi::LUA_TNIL)
            {
                ffi::lua_len(state, 1);
                return 1;
            }
            let present = |index: i64| {
                let found = ffi::lua_rawgeti(state, 1, index) != ffi::LUA_TNIL;
                ffi::lua_pop(state, 1);
                found
            };
            let (mut last_present, mut absent) = (0, 1);
            while absent < 1 << 40 && present(absent) {
                (last_present, absent) = (absent, 2 * absent);
            }
            while absent - last_present > 1 {
                let middle = last_present.midpoint(absent);
                if present(middle) {
                    last_present = middle;
                } else {
                    absent = middle;
                }
            }
            ffi::lua_pushinteger(state, last_present);
            1
        }
    }
    // SAFETY: `length` keeps to the rules of a Lua C function.
    unsafe { lua.create_c_function(length) }
}
