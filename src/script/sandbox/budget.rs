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
use std::time::Duration;

use mlua::{Lua, ffi};

use super::locale::CLocale;
use crate::system::clock::{self, Instant};
use crate::system::os::Os;

/// What each definition may spend in a tick.
pub const PER_TICK: i64 = 3_000_000;
/// What a definition gets on top for each physics event that it handles.
pub const PER_PHYSICS_EVENT: i64 = 2_000;
/// What all of a pack's definitions together may spend in a tick, not counting what they get for physics events.
pub const PER_PACK_TICK: i64 = 4 * PER_TICK;
/// What each pack may spend while it loads, and again as each level is chosen and as it starts.
pub const PER_LOAD: i64 = 20_000_000;
const MAX_STRING_BYTES: usize = 1 << 20;
/// Copying this many bytes takes as long as one instruction.
pub(super) const BYTES_COPIED_PER_UNIT: usize = 256;
/// The work of compiling a byte of source text.
pub(super) const COMPILE_COST_PER_BYTE: i64 = 2;
/// Library functions count their work in parts of a unit, since many of their steps are cheaper than an instruction.
const PARTS_PER_UNIT: i64 = 8;

/// The script that takes the heap past this is stopped. What it holds on to cannot be freed, so the
/// others then get [`EXTRA_HEAP_KB`] more.
const HEAP_KB: c_int = 96 << 10;
const EXTRA_HEAP_KB: c_int = 16 << 10;
/// Past this, allocations fail outright, and the error cannot say which line was running.
const HARD_HEAP_BYTES: usize = 224 << 20;

/// How many instructions run between two checks of the budget.
const HOOK_INTERVAL: c_int = 40;
/// Lua shares strings shorter than this, so whether they are allocated depends on the collector.
const ALWAYS_ALLOCATED: usize = 128;
/// A string's header has two pointers. It is charged as if they had 64 bits, so that a browser charges the same.
const NARROW_HEADER_BYTES: usize = 2 * (8 - size_of::<usize>());

/// Comparing or coercing huge strings is slow inside single instructions, where work cannot be
/// counted. So processor time is limited too, to far more than the whole budget takes in ordinary code.
/// A browser cannot tell that from time for which the page was kept waiting, so it allows more.
const MAX_OVERTIME: Duration = Duration::from_millis(if IS_BROWSER { 3_000 } else { 400 });
/// The most overtime between two checks. In a browser, a few long waits must not stop a script.
const MAX_OVERTIME_AT_ONCE: Duration = if IS_BROWSER { Duration::from_millis(100) } else { Duration::MAX };
const IS_BROWSER: bool = matches!(Os::CURRENT, Os::Browser);
/// How long a unit of work may take, which is many times the usual. Any more time than this counts as overtime.
const ALLOWED_NANOS_PER_UNIT: u64 = 400;

const OVER_BUDGET: &CStr = c"over budget: too much work at once (an endless loop?)";

pub const OUT_OF_MEMORY: &CStr = c"out of memory: scripts may use 96 MB in all";
const LONG_STRING: &CStr = c"out of memory: a string can be 1 MB at most";

/// A Lua state's present limit, in KB.
struct HeapLimit(Cell<c_int>);

/// What is left to spend.
#[derive(Clone, Copy, Debug)]
pub struct Account {
    pub work: i64,
    /// What library functions have done since the last check of the budget, in parts of a unit.
    unpaid_parts: i64,
    overtime: Duration,
}

impl Account {
    pub const fn new(work: i64) -> Self {
        Self { work, unpaid_parts: 0, overtime: Duration::ZERO }
    }
}

const UNMETERED: Account = Account::new(i64::MAX);

thread_local! {
    static ACCOUNT: Cell<Account> = const { Cell::new(UNMETERED) };
    static HEAP_LIMIT: Cell<c_int> = const { Cell::new(c_int::MAX) };
    /// The state or coroutine that is being metered, or null.
    static STATE: Cell<*mut ffi::lua_State> = const { Cell::new(std::ptr::null_mut()) };
    /// The message with which the script is stopped if its account runs out.
    static REASON: Cell<&'static CStr> = const { Cell::new(OVER_BUDGET) };
    /// How many metered calls there have been.
    static CALLS: Cell<usize> = const { Cell::new(0) };
    /// The number of the metered call that is running.
    static CALL: Cell<usize> = const { Cell::new(0) };
    /// The thread's processor time, and when it was read.
    static LAST_CPU_TIME: Cell<Option<(Duration, Instant)>> = const { Cell::new(None) };
    /// When the time was last checked, and the work that was left then.
    static LAST_TIME_CHECK: Cell<Option<(Instant, i64)>> = const { Cell::new(None) };
}

/// mlua's allocator, which keeps the heap's limit. It is the same function for every state.
static ALLOCATE: OnceLock<ffi::lua_Alloc> = OnceLock::new();

/// Replaces the thread's meter, and puts the outer one back when it is dropped. That happens after a panic too, so
/// `STATE` never points at a Lua state that has gone.
struct MeterGuard {
    account: Account,
    state: *mut ffi::lua_State,
    heap_limit: c_int,
    call: usize,
}

impl MeterGuard {
    fn replace(account: Account, state: *mut ffi::lua_State, heap_limit: c_int) -> Self {
        CALLS.set(CALLS.get().wrapping_add(1));
        Self {
            call: CALL.replace(CALLS.get()),
            account: ACCOUNT.replace(account),
            state: STATE.replace(state),
            heap_limit: HEAP_LIMIT.replace(heap_limit),
        }
    }
}

impl Drop for MeterGuard {
    fn drop(&mut self) {
        ACCOUNT.set(self.account);
        STATE.set(self.state);
        HEAP_LIMIT.set(self.heap_limit);
        CALL.set(self.call);
    }
}

/// Runs `work` and takes what it spends from `account`. All of a pack's code runs inside this, so it also keeps the
/// thread in the "C" locale.
pub fn metered<T>(
    lua: &Lua,
    account: &mut Account,
    work: impl FnOnce() -> mlua::Result<T>,
) -> mlua::Result<T> {
    let limit = lua.app_data_ref::<HeapLimit>();
    let _meter =
        MeterGuard::replace(*account, lua.state(), limit.as_ref().map_or(HEAP_KB, |limit| limit.0.get()));
    let _locale = CLocale::enter();
    LAST_TIME_CHECK.set(None);
    check_time();
    // SAFETY: the state is live while `lua` is. Setting the hook also restarts its count, which
    // makes each call's cost independent of the calls before it.
    unsafe { ffi::lua_sethook(lua.state(), Some(hook), ffi::LUA_MASKCOUNT, HOOK_INTERVAL) };
    // A script that catches the error on its way out has still run over.
    let result =
        charge(0).and_then(|()| work()).inspect(|_| check_time()).and_then(|value| charge(0).map(|()| value));
    *account = ACCOUNT.get();
    if let Some(limit) = limit {
        limit.0.set(HEAP_LIMIT.get());
    }
    REASON.set(OVER_BUDGET);
    result
}

/// Runs `work` at no cost to the script that is waiting for it.
pub fn unmetered<T>(work: impl FnOnce() -> T) -> T {
    let _meter = MeterGuard::replace(UNMETERED, std::ptr::null_mut(), c_int::MAX);
    let result = work();
    LAST_TIME_CHECK.set(None);
    result
}

/// Runs `work` without counting the time that it takes against the script that is waiting for it.
pub fn untimed<T>(work: impl FnOnce() -> T) -> T {
    let started = clock::now();
    let result = work();
    LAST_TIME_CHECK.set(LAST_TIME_CHECK.get().map(|(last, left)| (last + (clock::now() - started), left)));
    result
}

pub fn charge(work: i64) -> mlua::Result<()> {
    if spend(work) { Ok(()) } else { Err(mlua::Error::runtime(REASON.get().to_string_lossy())) }
}

/// A number that differs from one metered call to the next.
pub(super) fn call_number() -> usize {
    CALL.get()
}

/// Meters `coroutine` in place of its caller, while `resume` runs it.
///
/// # Safety
/// The coroutine must stay live, and `resume` must not raise a Lua error.
pub(super) unsafe fn in_coroutine<T>(coroutine: *mut ffi::lua_State, resume: impl FnOnce() -> T) -> T {
    let caller = STATE.replace(coroutine);
    let result = resume();
    STATE.set(caller);
    result
}

/// Charges for the work that a library function is about to do, and raises a Lua error if the script must stop.
///
/// # Safety
/// `state` must be running a C function that has two free slots, and no frame above it may need dropping.
pub(super) unsafe fn pay(state: *mut ffi::lua_State, work: i64) {
    // SAFETY: the caller's promises are the same.
    unsafe { pay_parts(state, work.saturating_mul(PARTS_PER_UNIT)) }
}

/// Like [`pay`], for work in eighths of a unit.
///
/// # Safety
/// As for [`pay`].
pub(super) unsafe fn pay_parts(state: *mut ffi::lua_State, parts: i64) {
    let mut account = ACCOUNT.get();
    let parts = account.unpaid_parts.saturating_add(parts.max(0));
    let is_due = parts >= i64::from(HOOK_INTERVAL) * PARTS_PER_UNIT || account.work < 0;
    account.unpaid_parts = if is_due { 0 } else { parts };
    ACCOUNT.set(account);
    if is_due {
        // SAFETY: the caller's promises are the same.
        unsafe { spend_or_stop(state, parts / PARTS_PER_UNIT) }
    }
}

/// Stops the script at its next payment if it is making a string that is over the limit.
pub(super) fn limit_string(bytes: usize) {
    if bytes > MAX_STRING_BYTES && remaining() >= 0 {
        stop_for(LONG_STRING);
    }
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

pub(super) fn spend(work: i64) -> bool {
    let mut account = ACCOUNT.get();
    account.work = account.work.saturating_sub(work.max(0)).max(-1);
    ACCOUNT.set(account);
    account.work >= 0
}

/// Adds to the overtime any time since the last check that the work done does not account for. Stops the script if the
/// overtime passes its limit.
fn check_time() {
    /// How stale the last reading of processor time may be.
    const REFRESH: Duration = Duration::from_millis(20);
    let (now, mut account) = (clock::now(), ACCOUNT.get());
    let (last, had) = LAST_TIME_CHECK.replace(Some((now, account.work))).unwrap_or((now, account.work));
    let units = had.abs_diff(account.work).max(HOOK_INTERVAL as u64);
    let (waited, allowed) = (now - last, Duration::from_nanos(units.saturating_mul(ALLOWED_NANOS_PER_UNIT)));
    if waited > allowed || LAST_CPU_TIME.get().is_none_or(|(_, read)| now - read > REFRESH) {
        // A process that was merely kept waiting has used no processor time.
        let cpu = clock::thread_cpu_time();
        let used = LAST_CPU_TIME
            .replace(Some((cpu, now)))
            .map_or(Duration::ZERO, |(before, _)| cpu.saturating_sub(before));
        account.overtime += waited.min(used).saturating_sub(allowed).min(MAX_OVERTIME_AT_ONCE);
        ACCOUNT.set(account);
    }
    // Ordinary work makes up for the collector's pauses, which would otherwise add up over a long test.
    if waited < allowed && !account.overtime.is_zero() {
        account.overtime = account.overtime.saturating_sub(allowed - waited);
        ACCOUNT.set(account);
    }
    if account.overtime > MAX_OVERTIME && !STATE.get().is_null() {
        exhaust();
    }
}

unsafe extern "C-unwind" fn hook(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    // SAFETY: Lua calls a hook with a live state and room on its stack, and allows it to raise.
    unsafe { spend_or_stop(state, HOOK_INTERVAL.into()) }
}

/// Checks the heap and the time, spends `work`, and raises a Lua error if any of the three has run out.
///
/// # Safety
/// As for [`pay`]. It may also be called from a hook.
unsafe fn spend_or_stop(state: *mut ffi::lua_State, work: i64) {
    // SAFETY: the state is live, and both hooks and C functions may run the collector.
    unsafe {
        if ffi::lua_gc(state, ffi::LUA_GCCOUNT) > HEAP_LIMIT.get() && remaining() >= 0 {
            ffi::lua_gc(state, ffi::LUA_GCCOLLECT);
            let live = ffi::lua_gc(state, ffi::LUA_GCCOUNT);
            // A heap that stayed this near the limit would be collected all the time.
            if live > HEAP_LIMIT.get() - EXTRA_HEAP_KB / 2 {
                HEAP_LIMIT.set(HEAP_LIMIT.get().max(live + EXTRA_HEAP_KB));
                stop_for(OUT_OF_MEMORY);
            }
        }
    }
    check_time();
    if spend(work) {
        return;
    }
    // SAFETY: the caller has room on the stack and may raise. Nothing in this frame needs dropping.
    unsafe {
        // Every further instruction raises too, so `pcall` cannot swallow the error.
        ffi::lua_sethook(state, Some(hook), ffi::LUA_MASKCOUNT, 1);
        ffi::lua_pushstring(state, REASON.get().as_ptr());
        // Lua handles a hook's error with the hook off, so a pack's `__tostring` for strings would run unmetered.
        ffi::lua_pushnil(state);
        ffi::lua_setmetatable(state, -2);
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
    let bytes = new.saturating_add(NARROW_HEADER_BYTES);
    let long_string = block.is_null() && old == ffi::LUA_TSTRING as usize && bytes > ALWAYS_ALLOCATED;
    if long_string {
        // Lua keeps a header and a final zero with the bytes.
        if bytes > MAX_STRING_BYTES + 32 && !STATE.get().is_null() {
            // Stopping at the next instruction, rather than refusing, gives the error a line.
            stop_for(LONG_STRING);
            // SAFETY: the state is live while it is being metered, and a hook can be set at any time.
            unsafe { ffi::lua_sethook(STATE.get(), Some(hook), ffi::LUA_MASKCOUNT, 1) };
        }
        spend((bytes / BYTES_COPIED_PER_UNIT) as i64);
    }
    // SAFETY: these are Lua's own arguments, passed on to the allocator that they were meant for.
    ALLOCATE.get().map_or(std::ptr::null_mut(), |original| unsafe { original(data, block, old, new) })
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn a_panic_in_metered_work_leaves_no_state_being_metered() {
        let lua = Lua::new();
        let work = || metered::<()>(&lua, &mut Account::new(100), || panic!("a bug in a verb"));
        assert!(catch_unwind(AssertUnwindSafe(work)).is_err());
        assert!(STATE.get().is_null());
        assert_eq!(remaining(), UNMETERED.work);
    }
}
