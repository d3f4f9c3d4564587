//! Counts a script's work, so that one that runs away stops at the same point on every machine.
//!
//! The unit is one Lua instruction. Library calls, verbs and long strings are charged by what
//! they cost in that unit.
#![allow(
    unsafe_code,
    reason = "mlua's own hook lets `__close` run unmetered, and it cannot meter allocations"
)]

use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use mlua::{Lua, ffi};

/// What each definition may spend in a tick, and what it gets on top for each physics event.
pub const PER_TICK: i64 = 3_000_000;
pub const PER_PHYSICS_EVENT: i64 = 2_000;
/// What all of a pack's definitions together may spend in a tick, before that allowance.
pub const PER_PACK_TICK: i64 = 4 * PER_TICK;
/// What each pack may spend while it loads, and again as each level is chosen and as it starts.
pub const PER_LOAD: i64 = 20_000_000;
const MAX_STRING_BYTES: usize = 1 << 20;

/// The script that takes the heap past this is stopped. What it holds on to cannot be freed, so the
/// others then get [`RELIEF_KB`] more.
const HEAP_KB: c_int = 96 << 10;
const RELIEF_KB: c_int = 16 << 10;
/// Here allocations fail outright, which is too abrupt to say on which line.
const HARD_HEAP_BYTES: usize = 224 << 20;

/// Instructions between two looks at the budget.
const STRIDE: c_int = 40;
/// Lua shares strings shorter than this, so whether they are allocated depends on the collector.
const ALWAYS_ALLOCATED: usize = 128;

/// Comparing or coercing huge strings is slow inside single instructions, where work cannot be
/// counted. So processor time is a backstop, far beyond what the whole budget takes in ordinary code.
const BACKSTOP: Duration = Duration::from_millis(400);
/// What a unit of work may take before the rest counts towards that: many times the usual.
const BACKSTOP_NANOS_PER_UNIT: u64 = 400;

const OVER_BUDGET: &CStr = c"over budget: too much work at once (an endless loop?)";

pub const OUT_OF_MEMORY: &CStr = c"out of memory: scripts may use 96 MB in all";
const LONG_STRING: &CStr = c"out of memory: a string can be 1 MB at most";

/// A Lua state's present limit, in KB.
struct HeapLimit(Cell<c_int>);

/// What is left to spend.
#[derive(Clone, Copy, Debug)]
pub struct Account {
    pub work: i64,
    overtime: Duration,
}

impl Account {
    pub const fn new(work: i64) -> Self {
        Self { work, overtime: Duration::ZERO }
    }
}

const UNMETERED: Account = Account::new(i64::MAX);

thread_local! {
    static ACCOUNT: Cell<Account> = const { Cell::new(UNMETERED) };
    static HEAP_LIMIT: Cell<c_int> = const { Cell::new(c_int::MAX) };
    /// The state that is being metered, and why it would be stopped.
    static STATE: Cell<*mut ffi::lua_State> = const { Cell::new(std::ptr::null_mut()) };
    static REASON: Cell<&'static CStr> = const { Cell::new(OVER_BUDGET) };
    static CALLS: Cell<i64> = const { Cell::new(0) };
    /// The thread's processor time, and when it was read.
    static LAST_CPU_TIME: Cell<Option<(Duration, Instant)>> = const { Cell::new(None) };
    /// When it ended, and the work that was left then.
    static LAST_STRIDE: Cell<Option<(Instant, i64)>> = const { Cell::new(None) };
}

/// mlua's allocator, which keeps the heap's limit. It is the same function for every state.
static ALLOCATE: OnceLock<ffi::lua_Alloc> = OnceLock::new();

/// Runs `work` and takes what it spends from `account`.
pub fn metered<T>(
    lua: &Lua,
    account: &mut Account,
    work: impl FnOnce() -> mlua::Result<T>,
) -> mlua::Result<T> {
    let outer = ACCOUNT.replace(*account);
    let limit = lua.app_data_ref::<HeapLimit>();
    let outer_state = STATE.replace(lua.state());
    let outer_limit = HEAP_LIMIT.replace(limit.as_ref().map_or(HEAP_KB, |limit| limit.0.get()));
    CALLS.set(CALLS.get() + 1);
    LAST_STRIDE.set(None);
    check_time();
    // SAFETY: the state is live while `lua` is. Setting the hook also restarts its count, which
    // makes each call's cost independent of the calls before it.
    unsafe { ffi::lua_sethook(lua.state(), Some(hook), ffi::LUA_MASKCOUNT, STRIDE) };
    // A script that catches the error on its way out has still run over.
    let result =
        charge(0).and_then(|()| work()).inspect(|_| check_time()).and_then(|value| charge(0).map(|()| value));
    *account = ACCOUNT.replace(outer);
    let raised = HEAP_LIMIT.replace(outer_limit);
    limit.inspect(|limit| limit.0.set(raised));
    STATE.set(outer_state);
    REASON.set(OVER_BUDGET);
    result
}

/// Runs `work` at no cost to the script that is waiting for it.
pub fn unmetered<T>(work: impl FnOnce() -> T) -> T {
    let outer = ACCOUNT.replace(UNMETERED);
    let (outer_state, outer_limit) = (STATE.replace(std::ptr::null_mut()), HEAP_LIMIT.replace(c_int::MAX));
    let result = work();
    ACCOUNT.set(outer);
    STATE.set(outer_state);
    HEAP_LIMIT.set(outer_limit);
    LAST_STRIDE.set(None);
    result
}

pub fn charge(work: i64) -> mlua::Result<()> {
    if spend(work) { Ok(()) } else { Err(mlua::Error::runtime(REASON.get().to_string_lossy())) }
}

/// Differs from one metered call to the next.
pub fn call_number() -> i64 {
    CALLS.get()
}

pub fn remaining() -> i64 {
    ACCOUNT.get().work
}

fn stop_for(reason: &'static CStr) {
    REASON.set(reason);
    exhaust();
}

/// Stops the running script even if it catches the error that it is about to get.
pub fn exhaust() {
    ACCOUNT.set(Account::new(-1));
}

fn spend(work: i64) -> bool {
    let mut account = ACCOUNT.get();
    account.work = account.work.saturating_sub(work.max(0)).max(-1);
    ACCOUNT.set(account);
    account.work >= 0
}

/// Trips the backstop if the time since the last look was far more than its work explains.
fn check_time() {
    /// How stale the last reading of processor time may be.
    const REFRESH: Duration = Duration::from_millis(20);
    let (now, mut account) = (Instant::now(), ACCOUNT.get());
    let (last, had) = LAST_STRIDE.replace(Some((now, account.work))).unwrap_or((now, account.work));
    let units = had.abs_diff(account.work).max(STRIDE as u64);
    let (waited, allowed) = (now - last, Duration::from_nanos(units.saturating_mul(BACKSTOP_NANOS_PER_UNIT)));
    if waited > allowed || LAST_CPU_TIME.get().is_none_or(|(_, read)| now - read > REFRESH) {
        // A process that was merely kept waiting has used no processor time.
        let cpu = cpu_time::ThreadTime::try_now().map_or(Duration::ZERO, |time| time.as_duration());
        let used = LAST_CPU_TIME
            .replace(Some((cpu, now)))
            .map_or(Duration::ZERO, |(before, _)| cpu.saturating_sub(before));
        account.overtime += waited.min(used).saturating_sub(allowed);
        ACCOUNT.set(account);
    }
    // Ordinary work makes up for the collector's pauses, which would otherwise add up over a long test.
    if waited < allowed && !account.overtime.is_zero() {
        account.overtime = account.overtime.saturating_sub(allowed - waited);
        ACCOUNT.set(account);
    }
    if account.overtime > BACKSTOP && !STATE.get().is_null() {
        exhaust();
    }
}

unsafe extern "C-unwind" fn hook(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    // SAFETY: the state is live, and a hook may run the collector.
    unsafe {
        if ffi::lua_gc(state, ffi::LUA_GCCOUNT) > HEAP_LIMIT.get() && remaining() >= 0 {
            ffi::lua_gc(state, ffi::LUA_GCCOLLECT);
            let live = ffi::lua_gc(state, ffi::LUA_GCCOUNT);
            // So near the limit, it would be collecting all the time.
            if live > HEAP_LIMIT.get() - RELIEF_KB / 2 {
                HEAP_LIMIT.set(HEAP_LIMIT.get().max(live + RELIEF_KB));
                stop_for(OUT_OF_MEMORY);
            }
        }
    }
    check_time();
    if spend(STRIDE.into()) {
        return;
    }
    // SAFETY: Lua calls a hook with a live state and room on its stack, and allows it to raise.
    // Nothing in this frame needs dropping.
    unsafe {
        // Every further instruction raises too, so `pcall` cannot swallow the error.
        ffi::lua_sethook(state, Some(hook), ffi::LUA_MASKCOUNT, 1);
        ffi::lua_pushstring(state, REASON.get().as_ptr());
        ffi::lua_error(state);
    }
}

/// Limits the heap, and charges for long strings as they are made, which covers `..` as well as the
/// library.
pub(super) fn meter_allocations(lua: &Lua) -> mlua::Result<()> {
    lua.set_memory_limit(HARD_HEAP_BYTES)?;
    lua.set_app_data(HeapLimit(Cell::new(HEAP_KB)));
    // SAFETY: the new allocator passes every request that it grants to the old one, with the old
    // one's own data pointer.
    unsafe {
        lua.exec_raw((), |state| {
            let mut data = std::ptr::null_mut();
            let original = ffi::lua_getallocf(state, &mut data);
            ALLOCATE.get_or_init(|| original);
            ffi::lua_setallocf(state, allocate, data);
        })
    }
}

/// mlua frees its allocator's data only if it finds that allocator in place.
pub(super) fn stop_metering_allocations(lua: &Lua) {
    let (state, mut data) = (lua.state(), std::ptr::null_mut());
    if let Some(&original) = ALLOCATE.get() {
        // SAFETY: the state is live, and this is the allocator that its data pointer came with.
        unsafe {
            ffi::lua_getallocf(state, &mut data);
            ffi::lua_setallocf(state, original, data);
        }
    }
}

unsafe extern "C" fn allocate(data: *mut c_void, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
    // For a new block, `old` is the type of the object that it will hold.
    let long_string = block.is_null() && old == ffi::LUA_TSTRING as usize && new > ALWAYS_ALLOCATED;
    if long_string {
        // Lua keeps a header and a final zero with the bytes.
        if new > MAX_STRING_BYTES + 32 && !STATE.get().is_null() {
            // Stopping at the next instruction, rather than refusing, gives the error a line.
            stop_for(LONG_STRING);
            // SAFETY: the state is live while it is being metered, and a hook can be set at any time.
            unsafe { ffi::lua_sethook(STATE.get(), Some(hook), ffi::LUA_MASKCOUNT, 1) };
        }
        spend(new as i64 / 8);
    }
    // SAFETY: these are Lua's own arguments, passed on to the allocator that they were meant for.
    ALLOCATE.get().map_or(std::ptr::null_mut(), |original| unsafe { original(data, block, old, new) })
}
