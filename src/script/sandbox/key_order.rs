//! Gives a table's keys an order that is the same in every process, and in a restored game.
//!
//! Booleans, numbers and strings come first, by value. Objects follow, by their rank. The last few tables to be sorted
//! are remembered, and `lua_config.h` reports each key that is added to them, so `next` does not sort at every step.
#![allow(unsafe_code, reason = "the interpreter calls into this file from C")]

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::ops::Bound::{Excluded, Unbounded};
use std::rc::Rc;

use mlua::{Function, Lua, Table, Value, ffi};

use super::budget;
use super::key_ranks::{self, Address};
use super::plain::{ENTRY_COST, cost_of, key_of, key_to_lua, string_key};
use crate::sim::Key;

const REMEMBERED_TABLES: usize = 32;
/// `pairs` sorts a table this small each time, as that is cheaper than remembering it.
const FEW_KEYS: usize = 16;

/// A key's place in the order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Position {
    Plain(Key),
    /// An object, by its rank.
    Object(i64),
}

/// One table's keys as they were when they were sorted, and those that have been added since.
struct SortedKeys {
    table: Table,
    address: Address,
    positions: Vec<Position>,
    /// The same keys, as Lua values.
    list: Table,
    /// The keys before this index have been removed.
    first: Cell<usize>,
    /// How many other removed keys have been stepped over.
    skipped: Cell<usize>,
    /// Each added key that is not an object, with the number of additions before it.
    added: RefCell<BTreeMap<Key, usize>>,
    additions: Cell<usize>,
    has_added_objects: Cell<bool>,
    is_outdated: Cell<bool>,
}

thread_local! {
    /// The most recently used is first.
    static REMEMBERED: RefCell<VecDeque<Rc<SortedKeys>>> = RefCell::default();
}

unsafe extern "C" {
    fn rebote_track_table(table: Address);
}

/// Forgets every table. This must follow each call of a script: a restored game would not remember them, and would
/// then be charged differently.
pub(super) fn forget_all() {
    REMEMBERED.with_borrow_mut(VecDeque::clear);
}

/// Makes the next walk of a table sort its keys again.
pub(super) fn forget(table: Address) {
    find(table).inspect(|keys| keys.is_outdated.set(true));
}

/// The entry that follows the key `after`, or two nils at the end.
pub(super) fn next_entry(lua: &Lua, (table, after): (Table, Value)) -> mlua::Result<(Value, Value)> {
    let after = (!after.is_nil()).then(|| position_of(table.to_pointer(), &after)).transpose()?;
    loop {
        let keys = match recall(&table) {
            Some(keys) => keys,
            None => remember(sort(lua, &table)?),
        };
        match keys.key_after(lua, after.as_ref())? {
            Some(key) => return Ok((key.clone(), table.raw_get(key)?)),
            None if keys.has_added_objects.get() => keys.is_outdated.set(true),
            None => return Ok((Value::Nil, Value::Nil)),
        }
    }
}

/// The keys that a table has now, in order, for `pairs`. Returns a list, how many at its start to skip, and perhaps a
/// function that makes a list of the rest. The lists may have keys that have been removed.
pub(super) fn key_list(lua: &Lua, table: Table) -> mlua::Result<(Table, usize, Option<Function>)> {
    if let Some(keys) = recall(&table)
        && let Some(first) = keys.key_after(lua, None)?
    {
        if keys.additions.get() == 0 {
            return Ok((keys.list.clone(), keys.first.get(), None));
        }
        // A loop often wants only one key, so the table is not sorted again until it asks for a second.
        let rest = later_keys(lua, &keys, position_of(keys.address, &first)?)?;
        return Ok((lua.create_sequence_from([first])?, 0, Some(rest)));
    }
    let keys = sort(lua, &table)?;
    let list = keys.list.clone();
    if keys.positions.len() > FEW_KEYS {
        remember(keys);
    }
    Ok((list, 0, None))
}

/// A function that takes the table and lists its keys after `first`, without those that are added from now on.
fn later_keys(lua: &Lua, keys: &Rc<SortedKeys>, first: Position) -> mlua::Result<Function> {
    budget::charge(5 * ENTRY_COST)?;
    // A script can keep the function, so it must not keep the keys alive.
    let old = Rc::downgrade(keys);
    let (additions, last_rank) = (keys.additions.get(), key_ranks::last_rank(keys.address));
    lua.create_function(move |lua, table: Table| {
        let old = old.upgrade();
        let was_there = |position: &Position| match (position, &old) {
            (Position::Object(rank), _) => *rank <= last_rank,
            (Position::Plain(key), Some(old)) => {
                old.positions.binary_search(position).is_ok()
                    || old.added.borrow().get(key).is_some_and(|&before| before < additions)
            }
            (Position::Plain(_), None) => true,
        };
        let (now, list) = (remember(sort(lua, &table)?), lua.create_table()?);
        let wanted =
            (1..).zip(&now.positions).filter(|(_, position)| **position > first && was_there(position));
        for (to, (from, _)) in (1..).zip(wanted) {
            list.raw_set(to, now.list.raw_get::<Value>(from)?)?;
        }
        Ok(list)
    })
}

impl SortedKeys {
    /// The first key after `after` that is still there. It does not know of added objects.
    fn key_after(&self, lua: &Lua, after: Option<&Position>) -> mlua::Result<Option<Value>> {
        let candidates = [self.listed_after(after)?, self.added_after(lua, after)?];
        Ok(candidates.into_iter().flatten().min_by(|(a, _), (b, _)| a.cmp(b)).map(|(_, key)| key))
    }

    fn listed_after(&self, after: Option<&Position>) -> mlua::Result<Option<(Position, Value)>> {
        let start = self.positions.partition_point(|position| Some(position) <= after).max(self.first.get());
        for (index, position) in self.positions.iter().enumerate().skip(start) {
            let key: Value = self.list.raw_get(index + 1)?;
            // An object that was removed and added again has moved to the end.
            if self.has(&key)? && position_of(self.address, &key)? == *position {
                return Ok(Some((position.clone(), key)));
            }
            let counter = if index == self.first.get() { &self.first } else { &self.skipped };
            counter.update(|count| count + 1);
        }
        Ok(None)
    }

    fn added_after(&self, lua: &Lua, after: Option<&Position>) -> mlua::Result<Option<(Position, Value)>> {
        let from = match after {
            None => Unbounded,
            Some(Position::Plain(key)) => Excluded(key),
            Some(Position::Object(_)) => return Ok(None),
        };
        loop {
            let first = self.added.borrow().range((from, Unbounded)).next().map(|(key, _)| key.clone());
            let Some(key) = first else { return Ok(None) };
            let value = key_to_lua(lua, &key)?;
            if self.has(&value)? {
                return Ok(Some((Position::Plain(key), value)));
            }
            self.added.borrow_mut().remove(&key);
        }
    }

    fn has(&self, key: &Value) -> mlua::Result<bool> {
        budget::charge(cost_of(key) / 2)?;
        Ok(!self.table.raw_get::<Value>(key)?.is_nil())
    }
}

fn position_of(table: Address, key: &Value) -> mlua::Result<Position> {
    let rank = || key_ranks::rank_of(table, key.to_pointer()).map(Position::Object);
    key_of(key)
        .map(Position::Plain)
        .or_else(rank)
        .ok_or_else(|| mlua::Error::runtime("invalid key to 'next'"))
}

fn sort(lua: &Lua, table: &Table) -> mlua::Result<SortedKeys> {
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
    Ok(SortedKeys {
        table: table.clone(),
        address,
        positions,
        list,
        first: Cell::new(0),
        skipped: Cell::new(0),
        added: RefCell::default(),
        additions: Cell::new(0),
        has_added_objects: Cell::new(false),
        is_outdated: Cell::new(false),
    })
}

fn find(table: Address) -> Option<Rc<SortedKeys>> {
    REMEMBERED
        .with_borrow(|all| all.iter().find(|keys| keys.address == table && !keys.is_outdated.get()).cloned())
}

/// A table's sorted keys from earlier in this call, unless so many have gone that sorting again is cheaper.
fn recall(table: &Table) -> Option<Rc<SortedKeys>> {
    let keys = find(table.to_pointer()).filter(|keys| keys.skipped.get() <= keys.positions.len())?;
    REMEMBERED.with_borrow_mut(|all| {
        all.retain(|other| !Rc::ptr_eq(other, &keys));
        all.push_front(keys.clone());
    });
    Some(keys)
}

fn remember(keys: SortedKeys) -> Rc<SortedKeys> {
    forget(keys.address);
    // SAFETY: this is the address of a live table.
    unsafe { rebote_track_table(keys.address) };
    let keys = Rc::new(keys);
    REMEMBERED.with_borrow_mut(|all| {
        all.truncate(REMEMBERED_TABLES - 1);
        all.push_front(keys.clone());
    });
    keys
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
unsafe extern "C" fn rebote_key_added(state: *mut ffi::lua_State, table: Address) -> isize {
    // SAFETY: the interpreter has pushed the key.
    let is_object = unsafe { ffi::lua_type(state, -1) } >= ffi::LUA_TTABLE;
    if let Some(keys) = find(table) {
        let before = keys.additions.replace(keys.additions.get() + 1);
        // SAFETY: the interpreter has pushed the key.
        match unsafe { plain_key_on_top(state) } {
            Some(key) => {
                let bytes = if let Key::Text(text) | Key::Bytes(text) = &key { text.len() } else { 0 };
                budget::spend(ENTRY_COST / 2 + bytes as i64 / 8);
                keys.added.borrow_mut().entry(key).or_insert(before);
            }
            None => keys.has_added_objects.set(true),
        }
        // A table that is being filled, and not walked, should not go on paying for this.
        keys.is_outdated.set(before > keys.positions.len() + FEW_KEYS);
    }
    // SAFETY: the interpreter passes a live table, and has pushed the key.
    if is_object { unsafe { key_ranks::add(table, ffi::lua_topointer(state, -1)) } } else { 0 }
}
