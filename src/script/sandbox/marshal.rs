//! Builds and measures tables directly through Lua's C interface, for speed, because every handler's call needs it.
#![allow(
    unsafe_code,
    reason = "mlua protects each field with a call of its own, which took half of the rules' time"
)]

use std::ffi::{CStr, c_int};

use mlua::{IntoLua, Lua, Table, Value, ffi};

use super::budget;
use super::plain::ENTRY_COST;
use crate::sim::Color;

/// A field's value.
#[derive(Clone, Copy)]
pub enum Scalar<'a> {
    Nil,
    /// A nil that is not charged for.
    Absent,
    Bool(bool),
    Integer(i64),
    Number(f64),
    Text(&'a str),
    Color(Color),
}

impl IntoLua for Scalar<'_> {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        match self {
            Self::Nil | Self::Absent => Ok(Value::Nil),
            Self::Bool(flag) => Ok(Value::Boolean(flag)),
            Self::Integer(number) => Ok(Value::Integer(number)),
            Self::Number(number) => Ok(Value::Number(number)),
            Self::Text(text) => text.into_lua(lua),
            Self::Color(color) => lua.create_string(color.digits()).map(Value::String),
        }
    }
}

/// A field's name and value.
pub type Entry<'a> = (&'static CStr, Scalar<'a>);

/// Makes an array of [`Entry`] from `c"name": value, …`.
macro_rules! fields {
    ($($name:literal: $value:expr),* $(,)?) => { [$(($name, $crate::script::sandbox::marshal::Scalar::from($value))),*] };
}
pub(crate) use fields;

macro_rules! scalars {
    ($($from:ty => $variant:ident $(as $to:ty)?),*) => {
        $(impl<'a> From<$from> for Scalar<'a> {
            fn from(value: $from) -> Self {
                Self::$variant(value $(as $to)?)
            }
        })*
    };
}
scalars!(bool => Bool, i64 => Integer, i32 => Integer as i64, u32 => Integer as i64, u64 => Integer as i64, usize => Integer as i64);
scalars!(f64 => Number, f32 => Number as f64, &'a str => Text, Color => Color);

impl<'a, T: Into<Scalar<'a>>> From<Option<T>> for Scalar<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nil, Into::into)
    }
}

/// The value of a field that a table gained after release 1. It is free while it is nil, so an older script's work
/// costs what it did.
pub fn added<'a>(value: Option<impl Into<Scalar<'a>>>) -> Scalar<'a> {
    value.map_or(Scalar::Absent, Into::into)
}

fn charge_for(entries: &[Entry]) -> mlua::Result<()> {
    let charged = entries.iter().filter(|(_, value)| !matches!(value, Scalar::Absent)).count();
    budget::charge(ENTRY_COST * (1 + charged as i64))
}

pub fn record(lua: &Lua, entries: &[Entry]) -> mlua::Result<Table> {
    charge_for(entries)?;
    // SAFETY: the call is protected, it needs two free slots, and nothing in it needs dropping if Lua raises.
    unsafe { lua.exec_raw((), |state| push_record(state, entries)) }
}

pub fn maybe_record<const N: usize>(lua: &Lua, entries: Option<[Entry; N]>) -> mlua::Result<Value> {
    entries.map_or(Ok(Value::Nil), |entries| record(lua, &entries).map(Value::Table))
}

pub fn records<'a, const N: usize>(
    lua: &Lua,
    rows: impl Iterator<Item = [Entry<'a>; N]>,
) -> mlua::Result<Value> {
    let rows = rows.map(|row| charge_for(&row).map(|()| row)).collect::<mlua::Result<Vec<_>>>()?;
    // SAFETY: the call is protected and needs three free slots. It only borrows the rows, so nothing in it needs
    // dropping if Lua raises.
    unsafe {
        lua.exec_raw((), |state| {
            ffi::lua_createtable(state, rows.len() as c_int, 0);
            for (position, row) in (1..).zip(&rows) {
                push_record(state, row);
                ffi::lua_rawseti(state, -2, position);
            }
        })
    }
}

/// # Safety
/// `state` must be in a protected call, with two free slots.
unsafe fn push_record(state: *mut ffi::lua_State, entries: &[Entry]) {
    // SAFETY: each value is pushed and then taken by `lua_setfield`, and a new table has no metatable to run.
    unsafe {
        ffi::lua_createtable(state, 0, entries.len() as c_int);
        for (name, value) in entries {
            match *value {
                Scalar::Nil | Scalar::Absent => continue,
                Scalar::Bool(flag) => ffi::lua_pushboolean(state, flag.into()),
                Scalar::Integer(number) => ffi::lua_pushinteger(state, number),
                Scalar::Number(number) => ffi::lua_pushnumber(state, number),
                Scalar::Text(text) => _ = ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len()),
                Scalar::Color(color) => _ = ffi::lua_pushlstring(state, color.digits().as_ptr().cast(), 7),
            }
            ffi::lua_setfield(state, -2, name.as_ptr());
        }
    }
}

/// Makes Lua look the fields of this type of userdata up in a table. mlua would go through a Rust function for each.
pub fn index_by(lua: &Lua, userdata: &mlua::AnyUserData, table: &Table) -> mlua::Result<()> {
    // SAFETY: the call is protected, and its two arguments are on top. mlua does not read `__index` itself.
    unsafe {
        lua.exec_raw((userdata, table), |state| {
            if ffi::lua_getmetatable(state, -2) != 0 {
                ffi::lua_pushvalue(state, -2);
                ffi::lua_setfield(state, -2, c"__index".as_ptr());
            }
            ffi::lua_settop(state, 0);
        })
    }
}

/// The number of entries and the rough size in bytes of a table, if it is small, shallow and all plain data.
pub fn size_if_plain(lua: &Lua, table: &Table) -> Option<(usize, usize)> {
    const DEPTH: c_int = 6;
    let (mut size, mut plain) = ((0, 0), false);
    // SAFETY: the table is the only argument, so it is on top, and the stack is grown for the whole walk.
    let walked = unsafe {
        lua.exec_raw::<()>(table, |state| {
            plain = ffi::lua_checkstack(state, 2 * DEPTH + 3) != 0 && walk(state, DEPTH, &mut size);
            ffi::lua_settop(state, 0);
        })
    };
    (walked.is_ok() && plain).then_some(size)
}

/// # Safety
/// A table must be on top of the stack, with two free slots for each of `depth`. After `false`, the stack has leftover values on it.
unsafe fn walk(state: *mut ffi::lua_State, depth: c_int, (entries, bytes): &mut (usize, usize)) -> bool {
    const MOST_ENTRIES: usize = 2_000;
    const LONGEST: usize = 1_000;
    // SAFETY: nothing here changes a table or converts a key, so `lua_next` keeps its place.
    unsafe {
        let size_of = |slot: c_int| match ffi::lua_type(state, slot) {
            ffi::LUA_TBOOLEAN => Some(16),
            ffi::LUA_TNUMBER => (!ffi::lua_tonumber(state, slot).is_nan()).then_some(16),
            ffi::LUA_TSTRING => {
                Some(16 + ffi::lua_rawlen(state, slot) as usize).filter(|&bytes| bytes < LONGEST)
            }
            _ => None,
        };
        if depth == 0 || ffi::lua_getmetatable(state, -1) != 0 {
            return false;
        }
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, -2) != 0 {
            let mut inner = (*entries + 1, *bytes);
            let value = if ffi::lua_istable(state, -1) != 0 {
                walk(state, depth - 1, &mut inner).then_some(16)
            } else {
                size_of(-1)
            };
            let Some((value, key)) =
                value.and_then(|value| Some((value, size_of(-2)?))).filter(|_| inner.0 < MOST_ENTRIES)
            else {
                return false;
            };
            (*entries, *bytes) = (inner.0, inner.1 + key + value);
            ffi::lua_pop(state, 1);
        }
        true
    }
}
