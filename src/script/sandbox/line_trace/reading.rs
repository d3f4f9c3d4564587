//! Copies values out of a running Lua function.
//!
//! It makes no Lua object, calls no function or metamethod and writes to no table, so the script cannot tell.
#![allow(unsafe_code, reason = "mlua can read neither locals nor upvalues, and its reads allocate")]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::time::Duration;

use mlua::ffi;

use super::TracedFunction;
use super::values::{TracedTable, TracedValue, Variable};
use crate::rules::Place;
use crate::script::sandbox::literals::start_of;
use crate::script::sandbox::time_limit::TimeLimit;
use crate::script::sandbox::value_text::string_at;

const MAX_DEPTH: usize = 6;
const MAX_TABLE_ENTRIES: usize = 200;
/// Once this many entries have been read for one variable, or for one step, no more tables are opened for it.
const MAX_VARIABLE_ENTRIES: usize = 1_000;
const MAX_STEP_ENTRIES: usize = 5_000;
/// A table that was large and has been emptied is slow to walk, so a step's tables have a limit on their time too.
const MAX_STEP_TIME: Duration = Duration::from_millis(40);
const MAX_TEXT_CHARS: usize = 200;
const MAX_VARARGS: c_int = 20;
/// A key and a value for each level of tables, and a few for the function and the value that is being read.
const SLOTS: c_int = 2 * MAX_DEPTH as c_int + 5;

/// Reads the values of one step.
pub(super) struct Reader {
    state: *mut ffi::lua_State,
    /// The tables that are being read, outermost first.
    open_tables: Vec<*const c_void>,
    entries: usize,
    /// The count of entries at which tables are no longer opened.
    limit: usize,
    time: TimeLimit,
    /// About how much memory the copies take.
    pub bytes: usize,
}

impl Reader {
    /// # Safety
    /// `state` must be running a hook for as long as the reader is used.
    pub unsafe fn new(state: *mut ffi::lua_State) -> Option<Self> {
        // SAFETY: the state is live, and this cannot raise.
        let has_room = unsafe { ffi::lua_checkstack(state, SLOTS) } != 0;
        let time = TimeLimit::start(MAX_STEP_TIME);
        has_room.then_some(Self { state, open_tables: Vec::new(), entries: 0, limit: 0, time, bytes: 0 })
    }

    /// # Safety
    /// `frame` must be the hook's own record.
    pub unsafe fn locals(&mut self, frame: *mut ffi::lua_Debug) -> Vec<Variable> {
        let mut locals = Vec::new();
        // SAFETY: each call that gives a name has pushed a value.
        unsafe {
            for number in 1.. {
                let Some(name) = text_at(ffi::lua_getlocal(self.state, frame, number)) else { break };
                // Lua's own slots have names such as `(for state)`.
                if name.starts_with('(') {
                    ffi::lua_pop(self.state, 1);
                } else {
                    locals.push(self.pop_variable(name));
                }
            }
            let mut varargs = TracedTable::default();
            for number in 1..=MAX_VARARGS {
                if ffi::lua_getlocal(self.state, frame, -number).is_null() {
                    break;
                }
                varargs.entries.push((TracedValue::Integer(number.into()), self.pop()));
                varargs.is_cut = number == MAX_VARARGS;
            }
            if !varargs.entries.is_empty() {
                locals.push(Variable { name: "...".to_owned(), value: TracedValue::Table(varargs) });
            }
        }
        locals
    }

    /// # Safety
    /// `frame` must be the hook's own record.
    pub unsafe fn upvalues(&mut self, frame: *mut ffi::lua_Debug) -> Vec<Variable> {
        let mut upvalues = Vec::new();
        // SAFETY: `f` pushes the function, and each call that gives a name has pushed a value.
        unsafe {
            ffi::lua_getinfo(self.state, c"f".as_ptr(), frame);
            for number in 1.. {
                let Some(name) = text_at(ffi::lua_getupvalue(self.state, -1, number)) else { break };
                if name == "_ENV" {
                    ffi::lua_pop(self.state, 1);
                } else {
                    upvalues.push(self.pop_variable(name));
                }
            }
            ffi::lua_pop(self.state, 1);
        }
        upvalues
    }

    /// # Safety
    /// `frame` must be a return hook's own record.
    pub unsafe fn results(&mut self, frame: *mut ffi::lua_Debug) -> Vec<TracedValue> {
        // SAFETY: `r` says which of the frame's slots hold the results, and a slot that has a name has been pushed.
        unsafe {
            ffi::lua_getinfo(self.state, c"r".as_ptr(), frame);
            let (first, count) = (c_int::from((*frame).ftransfer), c_int::from((*frame).ntransfer));
            (first..first + count.min(MAX_VARARGS))
                .map_while(|slot| (!ffi::lua_getlocal(self.state, frame, slot).is_null()).then(|| self.pop()))
                .collect()
        }
    }

    /// A table in the registry, or the item that it has at `key`.
    ///
    /// # Safety
    /// The registry must have a table at `id`.
    pub unsafe fn registered(&mut self, name: &str, id: c_int, key: Option<i64>) -> Variable {
        // SAFETY: raw reads of tables cannot raise, and one value is left to be popped.
        unsafe {
            ffi::lua_rawgeti(self.state, ffi::LUA_REGISTRYINDEX, id.into());
            if let Some(key) = key {
                ffi::lua_rawgeti(self.state, -1, key);
                ffi::lua_remove(self.state, -2);
            }
            self.pop_variable(name.to_owned())
        }
    }

    /// # Safety
    /// A value must be on top of the stack.
    unsafe fn pop_variable(&mut self, name: String) -> Variable {
        self.bytes += size_of::<Variable>() + name.len();
        // SAFETY: the caller's promise is the same.
        Variable { name, value: unsafe { self.pop() } }
    }

    /// # Safety
    /// A value must be on top of the stack.
    unsafe fn pop(&mut self) -> TracedValue {
        self.limit = MAX_STEP_ENTRIES.min(self.entries + MAX_VARIABLE_ENTRIES);
        // SAFETY: the caller's promise is the same.
        unsafe {
            let value = self.read_top();
            ffi::lua_pop(self.state, 1);
            value
        }
    }

    /// # Safety
    /// A value must be on top of the stack.
    unsafe fn read_top(&mut self) -> TracedValue {
        let state = self.state;
        // SAFETY: each value is read as the type that it has, so nothing is converted, allocated or raised.
        unsafe {
            match ffi::lua_type(state, -1) {
                ffi::LUA_TNIL => TracedValue::Nil,
                ffi::LUA_TBOOLEAN => TracedValue::Bool(ffi::lua_toboolean(state, -1) != 0),
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, -1) != 0 => {
                    TracedValue::Integer(ffi::lua_tointeger(state, -1))
                }
                ffi::LUA_TNUMBER => TracedValue::Float(ffi::lua_tonumber(state, -1).to_bits()),
                ffi::LUA_TSTRING => {
                    let bytes = string_at(state, -1).unwrap_or_default();
                    let (text, is_cut) = start_of(bytes, MAX_TEXT_CHARS);
                    self.bytes += text.len();
                    TracedValue::Text(text, is_cut.then_some(bytes.len()))
                }
                ffi::LUA_TTABLE => self.read_table(),
                ffi::LUA_TFUNCTION => {
                    let mut info: ffi::lua_Debug = std::mem::zeroed();
                    ffi::lua_pushvalue(state, -1);
                    ffi::lua_getinfo(state, c">S".as_ptr(), &mut info);
                    let place = function_of(&info).map(|function| Box::new(function.place));
                    self.bytes += place.as_ref().map_or(0, |place| size_of::<Place>() + place.path.len());
                    TracedValue::Function(place)
                }
                ffi::LUA_TTHREAD => TracedValue::Other("coroutine"),
                _ => TracedValue::Other("userdata"),
            }
        }
    }

    /// # Safety
    /// A table must be on top of the stack.
    unsafe fn read_table(&mut self) -> TracedValue {
        let (state, mut table) = (self.state, TracedTable::default());
        // SAFETY: `new` has made room for the deepest walk. Nothing here changes a table or converts a key, so
        // `lua_next` keeps its place.
        unsafe {
            let address = ffi::lua_topointer(state, -1);
            if self.open_tables.contains(&address) {
                return TracedValue::OuterTable;
            }
            if self.time.is_over() {
                return TracedValue::Table(TracedTable { is_cut: true, ..table });
            }
            let may_open = self.open_tables.len() < MAX_DEPTH && self.entries < self.limit;
            self.open_tables.push(address);
            ffi::lua_pushnil(state);
            while ffi::lua_next(state, -2) != 0 {
                if !may_open || table.entries.len() == MAX_TABLE_ENTRIES || self.time.is_over() {
                    table.is_cut = true;
                    ffi::lua_pop(state, 2);
                    break;
                }
                self.entries += 1;
                let value = self.read_top();
                ffi::lua_pop(state, 1);
                let is_table = ffi::lua_istable(state, -1) != 0;
                table
                    .entries
                    .push((if is_table { TracedValue::Other("table") } else { self.read_top() }, value));
            }
            self.open_tables.pop();
        }
        table.entries.sort_by(|(a, _), (b, _)| a.compare_keys(b));
        self.bytes += table.entries.capacity() * 2 * size_of::<TracedValue>();
        TracedValue::Table(table)
    }
}

/// The function that a record describes, if it is in a pack's file.
///
/// # Safety
/// `lua_getinfo` must have just filled the record in with `S`.
pub(super) unsafe fn function_of(info: &ffi::lua_Debug) -> Option<TracedFunction> {
    // SAFETY: the source is a C string. That of a chunk from `load` can be long, so only a file's name is copied.
    let source = unsafe { (*info.source as u8 == b'@').then(|| text_at(info.source))?? };
    let place = Place::in_chunk(&source, usize::try_from(info.linedefined).ok()?)?;
    Some(TracedFunction { place, last_line: u32::try_from(info.lastlinedefined).ok()? })
}

/// # Safety
/// `text` must be null or a C string.
unsafe fn text_at(text: *const c_char) -> Option<String> {
    // SAFETY: the caller's promise is the same.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}
