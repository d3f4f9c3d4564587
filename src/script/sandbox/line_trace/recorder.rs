//! The hook that records a call's steps. It takes the place of the budget's hook for that call alone, and hands every
//! count of instructions on to it, so the call is charged and stopped just as it would have been.
#![allow(unsafe_code, reason = "mlua's own hook would replace the budget's")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::time::Duration;

use mlua::{Lua, RegistryKey, ffi};
use rustc_hash::FxHashMap;

use super::reading::{Reader, function_of};
use super::values::{StepValues, Variable};
use super::{LineTrace, MAX_STEPS, Step, TracedFunction};
use crate::script::sandbox::budget;
use crate::script::sandbox::time_limit::TimeLimit;

/// Values are kept from this many steps before the one that is wanted, until they take this much memory or time.
const STEPS_BEFORE_WANTED: usize = 30;
const MAX_VALUE_BYTES: usize = 16 << 20;
const MAX_VALUE_TIME: Duration = Duration::from_millis(300);

type State = *mut ffi::lua_State;
type FindKey = Box<dyn Fn() -> Option<i64>>;

/// A table that is read at every step, whether or not a local has it.
pub struct Watched {
    pub name: &'static str,
    /// The table itself, or what stands in for it until `inside` has it.
    pub table: Option<RegistryKey>,
    /// Another table that comes to hold it, and a function that says at which key.
    pub inside: Option<(RegistryKey, FindKey)>,
}

/// One call of any function, a script's or not.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// Its position among the trace's functions, if it is a script's.
    function: Option<usize>,
    last_step: Option<usize>,
    caller: Option<usize>,
    /// How many of the scripts' functions are below it in its coroutine.
    depth: usize,
}

#[derive(Default)]
struct Recorder {
    trace: LineTrace,
    /// The step whose values must be kept.
    wanted: usize,
    value_bytes: usize,
    /// It starts after the wanted step.
    value_time: Option<TimeLimit>,
    watched: Vec<Watched>,
    function_positions: BTreeMap<TracedFunction, usize>,
    /// An error unwinds frames with no hook, so they are found by Lua's own record of each, and not kept as a stack.
    frames: FxHashMap<*const c_void, Frame>,
    /// The main thread and the coroutines that are running, each with the step that resumed it.
    threads: Vec<(State, Option<usize>)>,
    /// The step that the last hook came from.
    running: Option<usize>,
}

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
    static BUDGET_HOOK: Cell<Option<ffi::lua_Hook>> = const { Cell::new(None) };
}

/// Gets ready to record a call, with the values at the step `wanted` and as many after it as fit.
pub fn prepare(wanted: usize) {
    let trace =
        LineTrace { first_with_values: wanted.saturating_sub(STEPS_BEFORE_WANTED), ..LineTrace::default() };
    RECORDER.set(Some(Recorder { trace, wanted, ..Recorder::default() }));
}

pub fn watch(watched: Watched) {
    RECORDER.with_borrow_mut(|recorder| recorder.as_mut().map(|recorder| recorder.watched.push(watched)));
}

/// Starts recording. This restarts the count of instructions, so call it once the call is being metered and before
/// any of its Lua has run. The next metered call puts the budget's hook back.
pub fn set_hook(lua: &Lua) {
    const EVERYTHING: i32 = ffi::LUA_MASKCOUNT | ffi::LUA_MASKLINE | ffi::LUA_MASKCALL | ffi::LUA_MASKRET;
    let state = lua.state();
    // SAFETY: the state is live while `lua` is.
    unsafe {
        BUDGET_HOOK.set(ffi::lua_gethook(state));
        ffi::lua_sethook(state, Some(hook), EVERYTHING, ffi::lua_gethookcount(state));
    }
}

pub fn finish() -> Option<LineTrace> {
    RECORDER.take().map(|recorder| recorder.trace)
}

unsafe extern "C-unwind" fn hook(state: State, record: *mut ffi::lua_Debug) {
    let is_recording =
        RECORDER.with_borrow(|recorder| recorder.as_ref().is_some_and(|own| !own.trace.is_cut));
    // SAFETY: Lua calls a hook with a live state and its own record. Only the budget's hook can raise, and nothing in
    // this frame needs dropping then.
    unsafe {
        if (*record).event == ffi::LUA_HOOKCOUNT {
            if !is_recording && ffi::lua_gethookmask(state) != ffi::LUA_MASKCOUNT {
                // The count has only just restarted, so restarting it again changes nothing.
                ffi::lua_sethook(state, Some(hook), ffi::LUA_MASKCOUNT, ffi::lua_gethookcount(state));
            }
            if let Some(budget_hook) = BUDGET_HOOK.get() {
                budget_hook(state, record);
            }
        } else if is_recording {
            budget::untimed(|| {
                RECORDER.with_borrow_mut(|recorder| recorder.as_mut().map(|own| own.note(state, record)))
            });
        }
    }
}

/// The address of Lua's own record of a call. No two calls that are in progress share one.
///
/// # Safety
/// The record must have come from a hook or from `lua_getstack`.
unsafe fn call_address(record: *const ffi::lua_Debug) -> *const c_void {
    // SAFETY: that address is the last field, `i_ci`, which mlua keeps private.
    unsafe { record.add(1).cast::<*const c_void>().sub(1).read() }
}

impl Recorder {
    /// # Safety
    /// These must be a hook's own arguments.
    unsafe fn note(&mut self, state: State, record: *mut ffi::lua_Debug) {
        let resumer = self.switch_to(state);
        // SAFETY: the caller's promise is the same.
        let (event, address) = unsafe { ((*record).event, call_address(record)) };
        let frame = match event {
            // SAFETY: the caller's promise is the same.
            ffi::LUA_HOOKCALL | ffi::LUA_HOOKTAILCALL => unsafe { self.new_frame(state, record) },
            _ => {
                let frame = self.frames.get(&address).copied().unwrap_or_default();
                // SAFETY: the caller's promise is the same.
                Frame { last_step: unsafe { self.add_step(state, record, frame, resumer) }, ..frame }
            }
        };
        self.frames.insert(address, frame);
        self.running = frame.last_step.or(frame.caller).or(resumer);
    }

    /// Notes which thread is running, and returns the step that resumed it.
    fn switch_to(&mut self, state: State) -> Option<usize> {
        match self.threads.iter().rposition(|(thread, _)| *thread == state) {
            Some(position) => self.threads.truncate(position + 1),
            None => self.threads.push((state, self.running)),
        }
        self.threads.last()?.1
    }

    /// # Safety
    /// These must be a call hook's own arguments.
    unsafe fn new_frame(&mut self, state: State, record: *mut ffi::lua_Debug) -> Frame {
        // SAFETY: `lua_getstack` fills in the record, for which zeros are valid, and `S` cannot raise.
        let (outer, function) = unsafe {
            let mut below: ffi::lua_Debug = std::mem::zeroed();
            // A tail call takes over its caller's record, but the caller is still worth showing.
            let outer = match (*record).event {
                ffi::LUA_HOOKTAILCALL => Some(call_address(record)),
                _ => (ffi::lua_getstack(state, 1, &mut below) != 0).then(|| call_address(&below)),
            };
            ffi::lua_getinfo(state, c"S".as_ptr(), record);
            (outer, function_of(&*record))
        };
        let outer = outer.and_then(|address| self.frames.get(&address).copied()).unwrap_or_default();
        let functions = &mut self.trace.functions;
        let function = function.map(|function| {
            *self.function_positions.entry(function).or_insert_with_key(|function| {
                functions.push(function.clone());
                functions.len() - 1
            })
        });
        let depth = outer.depth + usize::from(outer.last_step.is_some());
        Frame { function, last_step: None, caller: outer.last_step.or(outer.caller), depth }
    }

    /// Returns the new step, if the frame is a script's and there is room.
    ///
    /// # Safety
    /// These must be a line hook's or a return hook's own arguments.
    unsafe fn add_step(
        &mut self,
        state: State,
        record: *mut ffi::lua_Debug,
        frame: Frame,
        resumer: Option<usize>,
    ) -> Option<usize> {
        let (function, number) = (frame.function?, self.trace.steps.len());
        if number == MAX_STEPS {
            self.trace.is_cut = true;
            return None;
        }
        // SAFETY: the record is the hook's own, and `l` cannot raise.
        let (line, is_return) = unsafe {
            ffi::lua_getinfo(state, c"l".as_ptr(), record);
            (u32::try_from((*record).currentline).unwrap_or(0), (*record).event == ffi::LUA_HOOKRET)
        };
        let depth = frame.depth + resumer.map_or(0, |step| self.trace.steps[step].depth + 1);
        let (previous, caller) = (frame.last_step, frame.caller);
        self.trace.steps.push(Step { function, line, is_return, depth, previous, caller, resumer });
        if number == self.trace.steps_with_values().end
            && (number <= self.wanted || self.has_room_for_values())
        {
            // SAFETY: the caller's promise is the same.
            let values = unsafe { self.read_values(state, record, is_return) };
            self.trace.values.push(values.unwrap_or_default());
        }
        Some(number)
    }

    fn has_room_for_values(&mut self) -> bool {
        let time = self.value_time.get_or_insert_with(|| TimeLimit::start(MAX_VALUE_TIME));
        self.value_bytes < MAX_VALUE_BYTES && !time.is_over()
    }

    /// # Safety
    /// These must be a line hook's or a return hook's own arguments.
    unsafe fn read_values(
        &mut self,
        state: State,
        record: *mut ffi::lua_Debug,
        is_return: bool,
    ) -> Option<StepValues> {
        // SAFETY: the reader is used only within this hook, and a watched table stays in the registry with its key.
        unsafe {
            let mut reader = Reader::new(state)?;
            let read_watched = |Watched { name, table, inside }: &Watched| -> Option<Variable> {
                let held = inside.as_ref().and_then(|(holder, key)| Some((holder, Some(key()?))));
                let (table, key) = held.or(table.as_ref().map(|table| (table, None)))?;
                Some(reader.registered(name, table.id(), key))
            };
            let watched = self.watched.iter().filter_map(read_watched).collect();
            let results = if is_return { reader.results(record) } else { Vec::new() };
            let (locals, upvalues) = (reader.locals(record), reader.upvalues(record));
            self.value_bytes += size_of::<StepValues>() + reader.bytes;
            Some(StepValues { locals, upvalues, watched, results })
        }
    }
}
