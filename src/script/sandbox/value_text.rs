//! Writes any Lua value on one line, much as a script would: `{ 1, 2, name = "ice" }`.
//!
//! It only reads. It runs no metamethod, makes no Lua object, raises no error and charges nothing, so it can be used in
//! the middle of a script, or in a hook, without changing the game.
#![allow(unsafe_code, reason = "a hook has only Lua's own stack, and mlua would make objects as it reads")]

use std::ffi::{CStr, c_int};
use std::fmt::Write;
use std::time::Duration;

use mlua::{Lua, Value, ffi};

use super::key_ranks::{self, Address};
use super::literals::{MAX_NAME_CHARS, float_text, is_lua_name, quoted, start_of};
use super::time_limit::TimeLimit;
use crate::pack::one_line;

/// Putting keys in order means looking at them all, so one value may look at only this many.
const MAX_KEYS_READ: usize = 200_000;
/// A metatable's fields are searched one by one, since looking one up would make a string.
const MAX_METATABLE_FIELDS: usize = 200;

type State = *mut ffi::lua_State;

/// How much of a value is written. What is left out shows as `…`.
#[derive(Clone, Copy)]
pub struct Limits {
    /// How many tables can be inside each other.
    pub depth: usize,
    /// How many entries are written, in all the tables together.
    pub entries: usize,
    /// How many characters of each string are written.
    pub chars: usize,
    /// A table that was large and has been emptied is slow to walk, however little of it is written.
    pub time: Duration,
}

impl Limits {
    /// For `print`, the console and whatever else has the room.
    pub const FULL: Self = Self { depth: 6, entries: 200, chars: 200, time: Duration::from_millis(100) };
}

/// Writes a value. Inside `printing::with_translations`, references to messages show as their English.
pub fn describe(lua: &Lua, value: &Value, limits: Limits) -> String {
    let mut text = String::new();
    // SAFETY: the value is on top of the stack, and nothing in `describe_at` raises.
    let done = unsafe { lua.exec_raw::<()>(value, |state| text = describe_at(state, -1, limits)) };
    if done.is_ok() { text } else { value.type_name().to_owned() }
}

/// Like [`describe`], for a value on Lua's stack, which is left as it was.
///
/// # Safety
/// `state` must be live, and must have a value at `index`.
pub unsafe fn describe_at(state: State, index: c_int, limits: Limits) -> String {
    let time = TimeLimit::start(limits.time);
    let mut writer =
        Writer { state, limits, time, keys_left: MAX_KEYS_READ, open: Vec::new(), text: String::new() };
    // SAFETY: the caller's promises are the same.
    unsafe { writer.value(ffi::lua_absindex(state, index)) };
    writer.text
}

/// Whether the value's own metatable has a `__tostring`.
///
/// # Safety
/// As for [`describe_at`].
pub(super) unsafe fn has_tostring(state: State, index: c_int) -> bool {
    // SAFETY: the caller's promises are the same.
    unsafe { read_metafield(state, index, b"__tostring", || ()).is_some() }
}

/// A key's place in the order of `pairs`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Position<'a> {
    Bool(bool),
    Integer(i64),
    /// The bits of the number, changed so that they sort as the numbers do.
    Float(i64),
    Text(&'a [u8]),
    Object(i64),
}

struct Writer {
    state: State,
    /// `entries` goes down as they are written.
    limits: Limits,
    time: TimeLimit,
    keys_left: usize,
    /// The tables that are being written, outermost first.
    open: Vec<Address>,
    text: String,
}

/// Each method needs a live state, and an absolute index at which it has a value.
impl Writer {
    unsafe fn value(&mut self, index: c_int) {
        let state = self.state;
        // SAFETY: each value is read as the type that it has, so none is converted.
        let text = unsafe {
            match ffi::lua_type(state, index) {
                ffi::LUA_TTABLE => return self.table(index),
                ffi::LUA_TBOOLEAN => (ffi::lua_toboolean(state, index) != 0).to_string(),
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                    ffi::lua_tointeger(state, index).to_string()
                }
                ffi::LUA_TNUMBER => float_text(ffi::lua_tonumber(state, index)),
                ffi::LUA_TSTRING => {
                    quoted(&cut(string_at(state, index).unwrap_or_default(), self.limits.chars))
                }
                // mlua names userdata after its Rust type, so `ctx` is a `Ctx`.
                ffi::LUA_TUSERDATA => {
                    name_of(state, index).map_or("userdata".into(), |name| name.to_lowercase())
                }
                other => CStr::from_ptr(ffi::lua_typename(state, other)).to_string_lossy().into_owned(),
            }
        };
        self.text += &text;
    }

    unsafe fn table(&mut self, index: c_int) {
        let state = self.state;
        // SAFETY: `stack_entries` leaves a key and a value on the stack for each entry that it reports.
        unsafe {
            let (address, top) = (ffi::lua_topointer(state, index), ffi::lua_gettop(state));
            if self.open.contains(&address) {
                return self.text.push_str("<cycle>");
            }
            if self.time.is_over() {
                return self.text.push_str("{…}");
            }
            self.text.extend(name_of(state, index).map(|name| name + " "));
            let wanted = if self.open.len() < self.limits.depth { self.limits.entries } else { 0 };
            let (stacked, count) = self.stack_entries(index, wanted);
            if stacked == 0 {
                return self.text.push_str(if count == Some(0) { "{}" } else { "{…}" });
            }
            self.open.push(address);
            let (mut written, mut next_item) = (0, 1);
            while written < stacked && (written == 0 || (self.limits.entries > 0 && !self.time.is_over())) {
                self.limits.entries -= 1;
                self.text += if written == 0 { "{ " } else { ", " };
                let key = top + 1 + 2 * written as c_int;
                if ffi::lua_isinteger(state, key) != 0 && ffi::lua_tointeger(state, key) == next_item {
                    next_item += 1;
                } else {
                    self.key(key);
                }
                self.value(key + 1);
                written += 1;
            }
            let _ = match count {
                Some(count) if count == written => write!(self.text, " }}"),
                Some(count) => write!(self.text, ", … {} more }}", count - written),
                None => write!(self.text, ", … }}"),
            };
            self.open.pop();
            ffi::lua_settop(state, top);
        }
    }

    unsafe fn key(&mut self, index: c_int) {
        // SAFETY: the key stays on the stack.
        unsafe {
            let text = string_at(self.state, index).filter(|key| key.len() <= MAX_NAME_CHARS);
            if let Some(name) = text.and_then(|key| str::from_utf8(key).ok()).filter(|key| is_lua_name(key)) {
                self.text += name;
            } else {
                self.text.push('[');
                self.value(index);
                self.text.push(']');
            }
        }
        self.text += " = ";
    }

    /// Pushes the keys and values of a table's first `wanted` entries, in order. Returns how many entries that was, and
    /// how many the table has if they were all counted.
    unsafe fn stack_entries(&mut self, table: c_int, wanted: usize) -> (usize, Option<usize>) {
        let state = self.state;
        // SAFETY: there is room for the entries, and for a key and a value above them. The table does not change, so it
        // keeps its strings alive, and both walks meet its keys in the same order.
        unsafe {
            let (address, top) = (ffi::lua_topointer(state, table), ffi::lua_gettop(state));
            if ffi::lua_checkstack(state, 2 * wanted as c_int + 2) == 0 {
                return (0, None);
            }
            let (mut keys, mut is_whole) = (Vec::new(), true);
            ffi::lua_pushnil(state);
            while is_whole && ffi::lua_next(state, table) != 0 {
                is_whole = wanted > 0 && self.keys_left > 0;
                self.keys_left = self.keys_left.saturating_sub(1);
                keys.push((position_at(state, -2, address), keys.len()));
                ffi::lua_pop(state, 1);
            }
            let count = is_whole.then_some(keys.len());
            keys.sort_unstable();
            keys.truncate(wanted);

            // Each chosen entry's turn in the walk, and the slot that its key goes in.
            let mut chosen: Vec<_> = keys.iter().map(|&(_, turn)| turn).zip((top + 1..).step_by(2)).collect();
            chosen.sort_unstable();
            ffi::lua_settop(state, top);
            ffi::lua_settop(state, top + 2 * chosen.len() as c_int + 1);
            let mut walked = 0;
            for &(turn, slot) in &chosen {
                while walked <= turn {
                    ffi::lua_next(state, table);
                    ffi::lua_copy(state, -2, slot);
                    ffi::lua_replace(state, slot + 1);
                    walked += 1;
                }
            }
            ffi::lua_pop(state, 1);
            (chosen.len(), count)
        }
    }
}

/// # Safety
/// The state must have a key of `table` at `index`, and the table must outlive the result.
unsafe fn position_at<'a>(state: State, index: c_int, table: Address) -> Position<'a> {
    // SAFETY: each key is read as the type that it has.
    unsafe {
        match ffi::lua_type(state, index) {
            ffi::LUA_TBOOLEAN => Position::Bool(ffi::lua_toboolean(state, index) != 0),
            ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                Position::Integer(ffi::lua_tointeger(state, index))
            }
            ffi::LUA_TNUMBER => {
                let bits = ffi::lua_tonumber(state, index).to_bits() as i64;
                Position::Float(if bits < 0 { bits ^ i64::MAX } else { bits })
            }
            ffi::LUA_TSTRING => Position::Text(string_at(state, index).unwrap_or_default()),
            _ => Position::Object(key_ranks::rank_of(table, ffi::lua_topointer(state, index)).unwrap_or(0)),
        }
    }
}

/// The bytes of a string, or `None` for any other value.
///
/// # Safety
/// The state must be live, and the string must outlive the result.
pub(super) unsafe fn string_at<'a>(state: State, index: c_int) -> Option<&'a [u8]> {
    // SAFETY: only a string is read, so nothing is converted in place.
    unsafe {
        (ffi::lua_type(state, index) == ffi::LUA_TSTRING).then(|| {
            let mut length = 0;
            let bytes = ffi::lua_tolstring(state, index, &mut length);
            std::slice::from_raw_parts(bytes.cast(), length)
        })
    }
}

/// The `__name` in a value's metatable.
unsafe fn name_of(state: State, index: c_int) -> Option<String> {
    // SAFETY: the field is on top of the stack while it is read.
    unsafe {
        read_metafield(state, index, b"__name", || {
            string_at(state, -1).map(|name| cut(name, MAX_NAME_CHARS))
        })?
    }
    .map(|name| one_line(&name))
}

/// Calls `read` with a field of a value's metatable on top of the stack, if there is such a field.
unsafe fn read_metafield<T>(state: State, index: c_int, name: &[u8], read: impl FnOnce() -> T) -> Option<T> {
    // SAFETY: there is room for the metatable, a key and a value.
    unsafe {
        let top = ffi::lua_gettop(state);
        if ffi::lua_checkstack(state, 3) == 0 || ffi::lua_getmetatable(state, index) == 0 {
            return None;
        }
        ffi::lua_pushnil(state);
        let mut is_found = false;
        for _ in 0..MAX_METATABLE_FIELDS {
            if ffi::lua_next(state, top + 1) == 0 {
                break;
            }
            is_found = string_at(state, -2) == Some(name);
            if is_found {
                break;
            }
            ffi::lua_pop(state, 1);
        }
        let result = is_found.then(read);
        ffi::lua_settop(state, top);
        result
    }
}

fn cut(bytes: &[u8], chars: usize) -> String {
    let (text, is_cut) = start_of(bytes, chars);
    if is_cut { text + "…" } else { text }
}
