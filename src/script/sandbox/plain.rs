//! Moves plain data between Lua and Rust.

use mlua::{IntoLua, Lua, Table, Value};
use rustc_hash::FxHashMap;

use super::budget;
use crate::rules::{Data, Json, Tree};
use crate::sim::{Key, Plain, Slot};

/// The largest that one piece of plain data can be, by [`Plain::bytes`]. It is about 130,000 numbers.
pub const MAX_BYTES: usize = 4 << 20;
/// Copying stops at this much, whatever is being copied.
const MAX_COPY_BYTES: i64 = 96 << 20;
/// The work of taking one entry out of a table.
pub const ENTRY_COST: i64 = 10;

pub fn key_of(value: &Value) -> Option<Key> {
    Some(match value {
        Value::Boolean(flag) => Key::Bool(*flag),
        Value::Integer(number) => Key::Integer(*number),
        Value::Number(number) if !number.is_nan() => Key::Float(number.to_bits()),
        Value::String(text) => string_key(&text.as_bytes()),
        _ => return None,
    })
}

pub(super) fn string_key(bytes: &[u8]) -> Key {
    match std::str::from_utf8(bytes) {
        Ok(text) => Key::Text(text.to_owned()),
        Err(_) => Key::Bytes(bytes.iter().copied().map(char::from).collect()),
    }
}

pub fn key_to_lua(lua: &Lua, key: &Key) -> mlua::Result<Value> {
    match key {
        Key::Bool(flag) => Ok(Value::Boolean(*flag)),
        Key::Integer(number) => Ok(Value::Integer(*number)),
        Key::Float(bits) => Ok(Value::Number(f64::from_bits(*bits))),
        Key::Text(text) => text.as_str().into_lua(lua),
        Key::Bytes(bytes) => {
            lua.create_string(bytes.chars().map(|byte| byte as u8).collect::<Vec<_>>()).map(Value::String)
        }
    }
}

pub fn key_text(key: &Key) -> String {
    match key {
        Key::Bool(flag) => flag.to_string(),
        Key::Integer(number) => number.to_string(),
        Key::Float(bits) => f64::from_bits(*bits).to_string(),
        Key::Text(text) | Key::Bytes(text) => text.clone(),
    }
}

/// The work of looking at a value. Long strings count, since one can be stored many times.
pub fn cost_of(value: &Value) -> i64 {
    ENTRY_COST + value.as_string().map_or(0, |text| text.as_bytes().len() as i64 / 8)
}

/// A table's keys in an order that is the same in every process.
pub fn sorted_keys(table: &Table) -> mlua::Result<Vec<Key>> {
    Ok(sorted_entries(table)?.into_iter().map(|(key, _)| key).collect())
}

/// A table's keys in that same order, each with its value if that is a number or a boolean. Other values are left
/// out, because mlua can refer to only so many at once.
pub fn sorted_entries(table: &Table) -> mlua::Result<Vec<(Key, Option<Value>)>> {
    let mut entries = Vec::new();
    table.for_each(|key: Value, value: Value| {
        budget::charge(cost_of(&key))?;
        let unordered = || mlua::Error::runtime("a key must be a string, a number or a boolean");
        let is_unboxed = matches!(value, Value::Boolean(_) | Value::Integer(_) | Value::Number(_));
        entries.push((key_of(&key).ok_or_else(unordered)?, is_unboxed.then_some(value)));
        Ok(())
    })?;
    entries.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    Ok(entries)
}

/// What is not plain in some data, and the keys that lead to it.
#[derive(Debug)]
pub struct NotPlain {
    pub path: Vec<String>,
    pub what: String,
}

impl NotPlain {
    pub fn describe(&self, root: &str) -> String {
        let path: String = self.path.iter().map(|key| format!(".{key}")).collect();
        format!("`{root}{path}` {}", self.what)
    }
}

impl From<mlua::Error> for NotPlain {
    fn from(error: mlua::Error) -> Self {
        Self { path: Vec::new(), what: format!("cannot be read ({})", super::errors::cause(&error)) }
    }
}

/// Copies data out of Lua. What is not plain is left out, and the first such thing is returned.
pub fn capture(lua: &Lua, root: &Value) -> mlua::Result<(Plain, Option<NotPlain>)> {
    let mut walk =
        Walk { tables: lua.create_table()?, seen: FxHashMap::default(), parents: Vec::new(), fault: None };
    let mut plain = Plain { root: walk.slot(root, None)?, tables: Vec::new() };
    let mut copied = 0;
    while plain.tables.len() < walk.parents.len() {
        let index = plain.tables.len();
        let table: Table = walk.tables.raw_get(index + 1)?;
        let mut keys = Vec::new();
        let mut has_invalid_key = false;
        table.for_each(|key: Value, value: Value| {
            match key_of(&key) {
                Some(key) => keys.push(key),
                None => has_invalid_key = true,
            }
            let cost = cost_of(&key) + cost_of(&value);
            // A unit of work is about eight bytes of a string.
            copied += 8 * (cost - 2 * ENTRY_COST) + 32;
            if copied > MAX_COPY_BYTES {
                return Err(mlua::Error::runtime(format!(
                    "there is more than {} MB of data",
                    MAX_COPY_BYTES >> 20
                )));
            }
            budget::charge(cost)
        })?;
        if has_invalid_key || table.has_metatable() {
            let what =
                if has_invalid_key { "has a key that is a table or a function" } else { "has a metatable" };
            walk.refuse(walk.parents[index].clone(), what);
        }
        keys.sort_unstable();
        let mut entries = Vec::with_capacity(keys.len());
        for key in keys {
            let value = table.raw_get(key_to_lua(lua, &key)?)?;
            match walk.slot(&value, Some((index, &key)))? {
                Slot::Nil => {}
                slot => entries.push((key, slot)),
            }
        }
        plain.tables.push(entries);
    }
    Ok((plain, walk.fault))
}

/// Copies data out of Lua, if all of it is plain and it is within the limit.
pub fn capture_strictly(lua: &Lua, root: &Value) -> Result<Plain, NotPlain> {
    let (plain, fault) = capture(lua, root)?;
    if plain.bytes() > MAX_BYTES {
        return Err(NotPlain {
            path: Vec::new(),
            what: format!("is over the limit of {} MB", MAX_BYTES >> 20),
        });
    }
    fault.map_or(Ok(plain), Err)
}

/// A breadth-first walk. The tables wait in a Lua list, since mlua can hold only so many.
struct Walk {
    tables: Table,
    seen: FxHashMap<*const std::ffi::c_void, u32>,
    /// For each table, the table and key under which it was found.
    parents: Vec<Option<(usize, Key)>>,
    fault: Option<NotPlain>,
}

impl Walk {
    fn slot(&mut self, value: &Value, parent: Option<(usize, &Key)>) -> mlua::Result<Slot> {
        let owned = || parent.map(|(table, key)| (table, key.clone()));
        if let Value::Table(table) = value {
            let next = self.parents.len() as u32;
            let index = *self.seen.entry(table.to_pointer()).or_insert(next);
            if index == next {
                self.parents.push(owned());
                self.tables.raw_push(table)?;
            }
            return Ok(Slot::Table(index));
        }
        let scalar = key_of(value);
        if scalar.is_none() && !value.is_nil() {
            self.refuse(
                owned(),
                &if value.is_number() { "is NaN".to_owned() } else { format!("is a {}", value.type_name()) },
            );
        }
        Ok(scalar.map_or(Slot::Nil, Slot::Scalar))
    }

    fn refuse(&mut self, place: Option<(usize, Key)>, what: &str) {
        if self.fault.is_none() {
            let upwards = std::iter::successors(place, |(table, _)| self.parents[*table].clone());
            let mut path: Vec<_> = upwards.take(16).map(|(_, key)| key_text(&key)).collect();
            path.reverse();
            self.fault = Some(NotPlain {
                path,
                what: format!("{what}, but only numbers, strings, booleans and plain tables can be saved"),
            });
        }
    }
}

/// A fresh copy of the data in Lua.
pub fn restore(lua: &Lua, plain: &Plain) -> mlua::Result<Value> {
    let tables = lua.create_table()?;
    for entries in &plain.tables {
        budget::charge(ENTRY_COST * (1 + entries.len() as i64))?;
        tables.raw_push(lua.create_table()?)?;
    }
    let value = |slot: &Slot| match slot {
        Slot::Nil => Ok(Value::Nil),
        Slot::Scalar(key) => key_to_lua(lua, key),
        Slot::Table(index) => tables.raw_get(i64::from(*index) + 1),
    };
    for (index, entries) in plain.tables.iter().enumerate() {
        let table: Table = tables.raw_get(index + 1)?;
        for (key, slot) in entries {
            table.raw_set(key_to_lua(lua, key)?, value(slot)?)?;
        }
    }
    value(&plain.root)
}

pub fn tree_to_lua(lua: &Lua, tree: &Tree) -> mlua::Result<Table> {
    budget::charge(ENTRY_COST * (1 + tree.0.len() as i64))?;
    let table = lua.create_table()?;
    for (key, data) in &tree.0 {
        let value = match data {
            Data::Scalar(scalar) => key_to_lua(lua, scalar)?,
            Data::Table(inner) => Value::Table(tree_to_lua(lua, inner)?),
        };
        table.raw_set(key_to_lua(lua, key)?, value)?;
    }
    Ok(table)
}

pub fn json_to_lua(lua: &Lua, json: &Json) -> mlua::Result<Value> {
    budget::charge(ENTRY_COST)?;
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => Value::Boolean(*flag),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| Value::Number(number.as_f64().unwrap_or(0.0)), Value::Integer)
        }
        Json::String(text) => text.as_str().into_lua(lua)?,
        Json::Array(items) => {
            let list = lua.create_table_with_capacity(items.len(), 0)?;
            items.iter().try_for_each(|item| list.raw_push(json_to_lua(lua, item)?))?;
            Value::Table(list)
        }
        Json::Object(fields) => {
            let table = lua.create_table_with_capacity(0, fields.len())?;
            fields
                .iter()
                .try_for_each(|(name, field)| table.raw_set(name.as_str(), json_to_lua(lua, field)?))?;
            Value::Table(table)
        }
    })
}
