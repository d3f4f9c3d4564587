//! Gives a table's keys an order that is the same in every process, and in a restored game.
//!
//! Booleans, numbers and strings come first, by value. Tables, functions and other objects follow in the order that
//! they were added to that table. Their order of creation would not do, because a restore creates the tables in
//! `ctx.state` anew. `lua_config.h` reports each key that is added.
#![allow(unsafe_code, reason = "the interpreter calls into this file from C")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ffi::c_void;
use std::ops::Bound::{Excluded, Unbounded};
use std::rc::Rc;

use mlua::{Lua, Table, Value, ffi};
use rustc_hash::FxHashMap;

use super::budget;
use super::plain::{cost_of, key_of, key_to_lua, string_key};
use crate::sim::Key;

/// The registry's list of the keys of each sorted table, as Lua values.
const KEY_LISTS: &str = "rebote.key_lists";
/// Sorted keys are forgotten once they have taken this much work, which bounds their memory.
const MAX_REMEMBERED_WORK: i64 = 2_000_000;
/// `pairs` sorts a table this small each time, as that is cheaper than remembering it.
const FEW_KEYS: usize = 16;
/// Roughly what a table's ranks take up, and each rank in them.
const RANKS_BYTES: usize = 160;
const RANK_BYTES: usize = 32;

type Address = *const c_void;

/// A key's place in the order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Position {
    Plain(Key),
    /// An object, by its rank.
    Object(i64),
}

/// When each object became a key of one table. A removed key keeps its rank, since `next` can be given one.
#[derive(Default)]
struct Ranks {
    of: FxHashMap<Address, i64>,
    last: i64,
}

impl Ranks {
    fn bytes(&self) -> usize {
        if self.of.is_empty() { 0 } else { RANKS_BYTES + RANK_BYTES * self.of.len() }
    }
}

/// One table's keys as they were when they were sorted, and those that have been added since.
struct SortedKeys {
    positions: Vec<Position>,
    /// Where the same keys are in [`KEY_LISTS`].
    list_number: usize,
    /// The keys before this index have been removed.
    first: Cell<usize>,
    /// How many removed keys have been stepped over.
    skipped: Cell<usize>,
    added: RefCell<BTreeSet<Key>>,
    has_added_objects: Cell<bool>,
}

/// The tables that have been sorted in one metered call. They are not kept for the next, because a restored game would
/// not have them, and would then be charged differently.
#[derive(Default)]
struct Remembered {
    call: usize,
    work: i64,
    lists: usize,
    tables: FxHashMap<Address, Rc<SortedKeys>>,
}

// Neither is borrowed during a call into Lua, since the collector reports to them.
thread_local! {
    static RANKS: RefCell<FxHashMap<Address, Ranks>> = RefCell::default();
    static REMEMBERED: RefCell<Remembered> = RefCell::default();
}

unsafe extern "C" {
    fn rebote_track_table(table: Address);
}

/// The entry that follows the key `after`, or two nils at the end.
pub(super) fn next_entry(lua: &Lua, (table, after): (Table, Value)) -> mlua::Result<(Value, Value)> {
    let address = table.to_pointer();
    let after = (!after.is_nil()).then(|| position_of(address, &after)).transpose()?;
    loop {
        let (keys, list) = match recall(lua, address)? {
            Some(known) => known,
            None => {
                let (positions, list) = sort(lua, &table)?;
                (remember(lua, &table, positions, &list)?, list)
            }
        };
        let listed = keys.listed_after(&table, &list, after.as_ref())?;
        let following = match (listed, keys.added_after(lua, &table, after.as_ref())?) {
            (Some((index, _)), Some((position, key))) if position < keys.positions[index] => key,
            (Some((_, key)), _) | (None, Some((_, key))) => key,
            (None, None) if keys.has_added_objects.get() => {
                forget(address);
                continue;
            }
            (None, None) => return Ok((Value::Nil, Value::Nil)),
        };
        let value = table.raw_get(&following)?;
        return Ok((following, value));
    }
}

/// A list of a table's keys in order, and how many at its start to skip. It may have keys that have been removed.
pub(super) fn key_list(lua: &Lua, table: Table) -> mlua::Result<(Table, usize)> {
    if let Some((keys, list)) = recall(lua, table.to_pointer())?
        && keys.added.borrow().is_empty()
        && !keys.has_added_objects.get()
    {
        keys.listed_after(&table, &list, None)?;
        return Ok((list, keys.first.get()));
    }
    let (positions, list) = sort(lua, &table)?;
    if positions.len() > FEW_KEYS {
        remember(lua, &table, positions, &list)?;
    } else {
        forget(table.to_pointer());
    }
    Ok((list, 0))
}

/// Makes the next walk of a table sort its keys again.
pub(super) fn forget(table: Address) {
    REMEMBERED.with_borrow_mut(|remembered| remembered.tables.remove(&table));
}

impl SortedKeys {
    /// The index and the key of the first sorted entry after `after` that is still there.
    fn listed_after(
        &self,
        table: &Table,
        list: &Table,
        after: Option<&Position>,
    ) -> mlua::Result<Option<(usize, Value)>> {
        let start = self.positions.partition_point(|position| Some(position) <= after).max(self.first.get());
        for (index, position) in self.positions.iter().enumerate().skip(start) {
            budget::charge(4)?;
            let key: Value = list.raw_get(index + 1)?;
            let is_present = !table.raw_get::<Value>(&key)?.is_nil();
            // An object that was removed and added again has moved to the end.
            let is_in_place =
                matches!(position, Position::Plain(_)) || *position == position_of(table.to_pointer(), &key)?;
            if is_present && is_in_place {
                return Ok(Some((index, key)));
            }
            if index == self.first.get() {
                self.first.set(index + 1);
            } else {
                self.skipped.set(self.skipped.get() + 1);
            }
        }
        Ok(None)
    }

    /// The first added key after `after` that is still there.
    fn added_after(
        &self,
        lua: &Lua,
        table: &Table,
        after: Option<&Position>,
    ) -> mlua::Result<Option<(Position, Value)>> {
        let from = match after {
            None => Unbounded,
            Some(Position::Plain(key)) => Excluded(key),
            Some(Position::Object(_)) => return Ok(None),
        };
        loop {
            let first = self.added.borrow().range((from, Unbounded)).next().cloned();
            let Some(key) = first else { return Ok(None) };
            let value = key_to_lua(lua, &key)?;
            budget::charge(cost_of(&value))?;
            if !table.raw_get::<Value>(&value)?.is_nil() {
                return Ok(Some((Position::Plain(key), value)));
            }
            self.added.borrow_mut().remove(&key);
        }
    }
}

fn position_of(table: Address, key: &Value) -> mlua::Result<Position> {
    let rank = || RANKS.with_borrow(|ranks| ranks.get(&table)?.of.get(&key.to_pointer()).copied());
    let position = key_of(key).map(Position::Plain).or_else(|| rank().map(Position::Object));
    position.ok_or_else(|| mlua::Error::runtime("invalid key to 'next'"))
}

/// The positions of a table's keys in order, and a list of the keys in that order.
fn sort(lua: &Lua, table: &Table) -> mlua::Result<(Vec<Position>, Table)> {
    let (address, list, mut positions) = (table.to_pointer(), lua.create_table()?, Vec::new());
    table.for_each(|key: Value, _: Value| {
        budget::charge(cost_of(&key))?;
        let position = position_of(address, &key)?;
        // mlua can refer to only so many objects at once, so they wait in the list, below index 1.
        if let Position::Object(rank) = position {
            list.raw_set(-rank, key)?;
        }
        positions.push(position);
        Ok(())
    })?;
    positions.sort_unstable();
    for (index, position) in (1..).zip(&positions) {
        let key = match position {
            Position::Plain(key) => key_to_lua(lua, key)?,
            Position::Object(rank) => list.raw_get(-rank)?,
        };
        list.raw_set(index, key)?;
    }
    Ok((positions, list))
}

/// A table's sorted keys from earlier in this call, unless it has changed so much that sorting again is cheaper.
fn recall(lua: &Lua, table: Address) -> mlua::Result<Option<(Rc<SortedKeys>, Table)>> {
    let Some(keys) = remembered_keys(table).filter(|keys| keys.skipped.get() <= keys.positions.len()) else {
        return Ok(None);
    };
    let list = lua.named_registry_value::<Table>(KEY_LISTS)?.raw_get(keys.list_number)?;
    Ok(Some((keys, list)))
}

fn remembered_keys(table: Address) -> Option<Rc<SortedKeys>> {
    REMEMBERED.with_borrow(|remembered| {
        remembered.tables.get(&table).filter(|_| remembered.call == budget::call_number()).cloned()
    })
}

fn remember(
    lua: &Lua,
    table: &Table,
    positions: Vec<Position>,
    list: &Table,
) -> mlua::Result<Rc<SortedKeys>> {
    let call = budget::call_number();
    if REMEMBERED.with_borrow(|remembered| remembered.call != call || remembered.work > MAX_REMEMBERED_WORK) {
        lua.set_named_registry_value(KEY_LISTS, lua.create_table()?)?;
        REMEMBERED.set(Remembered { call, ..Remembered::default() });
    }
    let list_number = REMEMBERED.with_borrow(|remembered| remembered.lists + 1);
    lua.named_registry_value::<Table>(KEY_LISTS)?.raw_set(list_number, list)?;
    // SAFETY: this is the address of a live table.
    unsafe { rebote_track_table(table.to_pointer()) };

    let work: i64 = positions.iter().map(storage_cost).sum();
    let keys = Rc::new(SortedKeys {
        positions,
        list_number,
        first: Cell::new(0),
        skipped: Cell::new(0),
        added: RefCell::default(),
        has_added_objects: Cell::new(false),
    });
    REMEMBERED.with_borrow_mut(|remembered| {
        remembered.lists = list_number;
        remembered.work += 40 + work;
        remembered.tables.insert(table.to_pointer(), keys.clone());
    });
    Ok(keys)
}

/// The work of keeping a key in order. A unit is also about eight bytes of memory.
fn storage_cost(position: &Position) -> i64 {
    match position {
        Position::Plain(Key::Text(text) | Key::Bytes(text)) => 6 + text.len() as i64 / 8,
        _ => 6,
    }
}

/// The key on top of the stack, unless it is an object.
///
/// # Safety
/// `state` must be live, with a value on its stack.
unsafe fn plain_key_on_top(state: *mut ffi::lua_State) -> Option<Key> {
    // SAFETY: each value is read as the type that it has, so nothing is converted, allocated or raised.
    unsafe {
        Some(match ffi::lua_type(state, -1) {
            ffi::LUA_TBOOLEAN => Key::Bool(ffi::lua_toboolean(state, -1) != 0),
            // A table stores a whole float as an integer.
            ffi::LUA_TNUMBER => {
                let mut is_whole = 0;
                let whole = ffi::lua_tointegerx(state, -1, &mut is_whole);
                if is_whole != 0 {
                    Key::Integer(whole)
                } else {
                    Key::Float(ffi::lua_tonumber(state, -1).to_bits())
                }
            }
            ffi::LUA_TSTRING => {
                let mut length = 0;
                let bytes = ffi::lua_tolstring(state, -1, &mut length);
                string_key(std::slice::from_raw_parts(bytes.cast(), length))
            }
            _ => return None,
        })
    }
}

/// Notes that the key on top of the stack has been added to `table`. Returns how many bytes that has taken.
#[unsafe(no_mangle)]
unsafe extern "C" fn rebote_key_added(state: *mut ffi::lua_State, table: Address) -> usize {
    let sorted = remembered_keys(table);
    // SAFETY: the interpreter has pushed the key.
    let (is_object, object) =
        unsafe { (ffi::lua_type(state, -1) >= ffi::LUA_TTABLE, ffi::lua_topointer(state, -1)) };
    if is_object {
        sorted.inspect(|keys| keys.has_added_objects.set(true));
        return RANKS.with_borrow_mut(|all| {
            let ranks = all.entry(table).or_default();
            let before = ranks.bytes();
            ranks.last += 1;
            ranks.of.insert(object, ranks.last);
            ranks.bytes() - before
        });
    }
    // SAFETY: the interpreter has pushed the key.
    if let Some((keys, key)) = sorted.and_then(|keys| Some((keys, unsafe { plain_key_on_top(state) }?))) {
        budget::spend(storage_cost(&Position::Plain(key.clone())));
        let mut added = keys.added.borrow_mut();
        added.insert(key);
        // A table that is being filled, and not walked, should not go on paying for this.
        if added.len() > keys.positions.len() + FEW_KEYS {
            forget(table);
        }
    }
    0
}

/// Drops what is known of a table, since another may get its address. Returns how many bytes that has freed.
#[unsafe(no_mangle)]
extern "C" fn rebote_table_freed(table: Address) -> usize {
    // A state can be closed while its thread ends, when these have already gone.
    let _ = REMEMBERED.try_with(|remembered| remembered.borrow_mut().tables.remove(&table));
    RANKS.try_with(|all| all.borrow_mut().remove(&table)).ok().flatten().map_or(0, |ranks| ranks.bytes())
}
