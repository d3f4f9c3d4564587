//! Takes the whole stack of the packs' functions when a script fails.
//!
//! mlua asks Lua for a traceback whenever an error reaches Rust or starts there. That text shortens the names of files
//! and drops the middle of a deep stack, but making it is charged, so it has to stay as it is. `lua_config.h` reports
//! each traceback, and the stack is read then and kept under that text. A call that does not fail does nothing here.
#![allow(unsafe_code, reason = "the interpreter calls into this file from C")]

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mlua::{Function, ffi};

use super::literals::MAX_NAME_CHARS;
use super::tokens::code_tokens;
use super::value_text::string_at;
use super::{PRELUDE, budget};
use crate::pack::{Pack, SourceText, StackFrame, StackLine, one_line};
use crate::rules::Place;

/// Once its repeats are folded, a stack keeps this many of its innermost and its outermost calls.
const INNERMOST_CALLS: usize = 170;
const OUTERMOST_CALLS: usize = 30;
/// A run of up to this many calls is folded, if it comes at least `FEWEST_REPEATS` times in a row.
const LONGEST_REPEAT: usize = 12;
const FEWEST_REPEATS: usize = 5;
/// An error gets another traceback for each Rust function that it passes through, and only the first is wanted.
const STACKS_KEPT: usize = 200;
/// A longer line is not searched for the name of its function.
const MAX_LINE_BYTES: usize = 10_000;
const MAX_CODE_CHARS: usize = 200;
const TRACEBACK_HEADING: &str = "stack traceback:";

type State = *mut ffi::lua_State;

#[derive(Clone)]
enum Entry {
    Call(Call),
    Note(String),
}

/// A running function, as Lua describes it.
#[derive(Clone)]
struct Call {
    /// The chunk's name, which is `@pack/path` for a file.
    source: String,
    line: u32,
    /// The line at which the function starts. It is 0 for a whole chunk.
    first_line: u32,
    /// The name by which it was called.
    name: Option<String>,
}

struct FailedCoroutine {
    /// The number of the metered call that it ran in.
    call: usize,
    message: Vec<u8>,
    stack: Vec<Entry>,
}

thread_local! {
    /// The latest stacks, newest first, each with a digest of its traceback.
    static STACKS: RefCell<VecDeque<(u64, Vec<Entry>)>> = RefCell::default();
    static LAST_FAILED_COROUTINE: RefCell<Option<FailedCoroutine>> = const { RefCell::new(None) };
}

unsafe extern "C" {
    fn rebote_call_sites(state: State, sites: *mut *const c_void, room: usize) -> usize;
}

/// The stack at the point where an error was raised. It is empty if no script was running then.
pub fn of_error(error: &mlua::Error, packs: &[Pack]) -> Vec<StackLine> {
    resolve(&kept_stack(error).unwrap_or_default(), packs)
}

/// A stack that has only the first line of a function.
pub fn of_function(function: &Function, packs: &[Pack]) -> Vec<StackLine> {
    let info = function.info();
    let line = info.line_defined.unwrap_or(0) as u32;
    let source = info.source.filter(|source| source.starts_with('@'));
    let call = source.map(|source| Entry::Call(Call { source, line, first_line: line, name: None }));
    resolve(call.as_slice(), packs)
}

fn kept_stack(error: &mlua::Error) -> Option<Vec<Entry>> {
    let kept_under = |text: &str| {
        let digest = digest_of_traceback(text)?;
        STACKS.with_borrow(|stacks| Some(stacks.iter().find(|(own, _)| *own == digest)?.1.clone()))
    };
    match error {
        mlua::Error::CallbackError { traceback, cause } => {
            kept_stack(cause).or_else(|| kept_under(traceback))
        }
        mlua::Error::RuntimeError(text) => kept_under(text),
        _ => None,
    }
}

/// A traceback can be as long as any string, so its text is not kept.
fn digest_of_traceback(text: &str) -> Option<u64> {
    let (_, traceback) = text.rsplit_once(TRACEBACK_HEADING)?;
    Some(BuildHasherDefault::<DefaultHasher>::default().hash_one(traceback))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rebote_traceback_made(state: State, failed: State, message: *const c_char) {
    // SAFETY: the traceback is on top of `state`, and `message` is null or the text that it starts with.
    let (text, message, stack) = unsafe {
        let message = if message.is_null() { &[][..] } else { CStr::from_ptr(message).to_bytes() };
        (String::from_utf8_lossy(string_at(state, -1).unwrap_or_default()), message, read_stack(failed))
    };
    let Some(digest) = digest_of_traceback(&text) else { return };
    let stack = after_failed_coroutine(message, stack);
    STACKS.with_borrow_mut(|stacks| {
        stacks.truncate(STACKS_KEPT - 1);
        stacks.push_front((digest, stack));
    });
}

/// Keeps the stack of a coroutine that has just failed, in case its error is raised again outside it.
///
/// # Safety
/// Both must be live, and the error must be on top of `from`.
pub(super) unsafe fn note_failed_coroutine(coroutine: State, from: State) {
    // SAFETY: the caller's promises are the same.
    let (message, stack) = unsafe { (string_at(from, -1).unwrap_or_default(), read_stack(coroutine)) };
    let failed = FailedCoroutine {
        call: budget::call_number(),
        message: message.to_vec(),
        stack: after_failed_coroutine(message, stack),
    };
    LAST_FAILED_COROUTINE.set((!message.is_empty()).then_some(failed));
}

/// Puts the last failed coroutine's stack in front of `outer`, if this message passes its error on.
fn after_failed_coroutine(message: &[u8], outer: Vec<Entry>) -> Vec<Entry> {
    LAST_FAILED_COROUTINE.with_borrow(|failed| match failed {
        Some(failed) if failed.call == budget::call_number() && message.ends_with(&failed.message) => {
            let has_both = !failed.stack.is_empty() && !outer.is_empty();
            let note = has_both.then(|| Entry::Note("the calls above ran in a coroutine".to_owned()));
            failed.stack.iter().cloned().chain(note).chain(outer).collect()
        }
        _ => outer,
    })
}

/// Some levels of a stack, which come `times` times in a row.
struct Run {
    first: usize,
    length: usize,
    times: usize,
}

/// Cuts a stack into runs. Each site is the instruction that a level has reached.
fn find_runs(sites: &[*const c_void]) -> Vec<Run> {
    let (mut runs, mut first) = (Vec::new(), 0);
    while first < sites.len() {
        let rest = &sites[first..];
        let repeat = (1..=LONGEST_REPEAT.min(rest.len())).find_map(|length| {
            let times = rest.chunks(length).take_while(|chunk| **chunk == rest[..length]).count();
            (times >= FEWEST_REPEATS).then_some(Run { first, length, times })
        });
        let run = repeat.unwrap_or(Run { first, length: 1, times: 1 });
        first += run.length * run.times;
        runs.push(run);
    }
    runs
}

/// # Safety
/// `state` must be live.
unsafe fn read_stack(state: State) -> Vec<Entry> {
    // SAFETY: the function writes at most `room` sites, and returns how many there are.
    let sites = unsafe {
        let mut sites = vec![std::ptr::null(); rebote_call_sites(state, std::ptr::null_mut(), 0)];
        rebote_call_sites(state, sites.as_mut_ptr(), sites.len());
        sites
    };
    let runs = find_runs(&sites);
    let lua_calls = |levels: &[*const c_void]| levels.iter().filter(|site| !site.is_null()).count();
    let fitting = |runs: &mut dyn Iterator<Item = &Run>, mut room: usize| {
        let fits = |run: &&Run| {
            let calls = lua_calls(&sites[run.first..][..run.length]);
            room.checked_sub(calls).map(|left| room = left).is_some()
        };
        runs.take_while(fits).count()
    };
    let (inner, rest) = runs.split_at(fitting(&mut runs.iter(), INNERMOST_CALLS));
    let (middle, outer) = rest.split_at(rest.len() - fitting(&mut rest.iter().rev(), OUTERMOST_CALLS));

    let read_run = |run: &Run| {
        let levels = (run.first..run.first + run.length).filter(|&level| !sites[level].is_null());
        let has_lua_caller = |level: usize| sites.get(level + 1).is_some_and(|site| !site.is_null());
        // SAFETY: the state is live.
        let read = |level| unsafe { read_level(state, level, has_lua_caller(level)) };
        let mut entries: Vec<_> = levels.flat_map(read).flatten().collect();
        let more = run.times - 1;
        match entries.iter().filter(|entry| matches!(entry, Entry::Call(_))).count() {
            calls if calls == 0 || more == 0 => {}
            1 => entries.push(Entry::Note(format!("the call above repeats {more} more times"))),
            calls => entries.push(Entry::Note(format!("the {calls} calls above repeat {more} more times"))),
        }
        entries
    };
    let left_out: usize =
        middle.iter().map(|run| lua_calls(&sites[run.first..][..run.length]) * run.times).sum();
    let gap = (left_out > 0).then(|| Entry::Note(format!("{left_out} more calls are left out here")));
    inner.iter().flat_map(read_run).chain(gap).chain(outer.iter().flat_map(read_run)).collect()
}

/// The call of a Lua function at this level, unless it is the engine's, and a note if it took the place of others.
///
/// # Safety
/// `state` must be live.
unsafe fn read_level(state: State, level: usize, has_lua_caller: bool) -> [Option<Entry>; 2] {
    // SAFETY: `lua_getstack` fills in the record, for which zeros are valid, and `Slnt` sets the fields that are read.
    unsafe {
        let mut frame: ffi::lua_Debug = std::mem::zeroed();
        if ffi::lua_getstack(state, level as c_int, &mut frame) == 0 {
            return [None, None];
        }
        ffi::lua_getinfo(state, c"Slnt".as_ptr(), &mut frame);
        let text = |text: *const c_char| CStr::from_ptr(text).to_string_lossy().into_owned();
        // A name can be as long as a script, and many stacks are kept.
        let short = |name: *const c_char| {
            let bytes = CStr::from_ptr(name).to_bytes();
            String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_NAME_CHARS)]).into_owned()
        };
        let is_file = *frame.source as u8 == b'@';
        let source = text(if is_file { frame.source } else { frame.short_src.as_ptr() });
        let call = (source != PRELUDE).then(|| Call {
            source,
            line: frame.currentline.max(0) as u32,
            first_line: frame.linedefined.max(0) as u32,
            name: (!frame.name.is_null()).then(|| short(frame.name)),
        });
        // The engine's Lua makes tail calls of its own, where it has been called from C.
        let hides_calls = frame.istailcall != 0 && (call.is_some() || has_lua_caller);
        let note =
            hides_calls.then(|| "a tail call, `return f(…)`, hides the calls that came here".to_owned());
        [call.map(Entry::Call), note.map(Entry::Note)]
    }
}

/// Gives each call the name by which its file is known, and a name for its function.
fn resolve(entries: &[Entry], packs: &[Pack]) -> Vec<StackLine> {
    let mut last_file: Option<(&str, Option<SourceText>)> = None;
    let mut lines = Vec::new();
    for entry in entries {
        let call = match entry {
            Entry::Call(call) => call,
            Entry::Note(note) => {
                lines.push(StackLine::Note { note: note.clone() });
                continue;
            }
        };
        let place = Place::in_chunk(&call.source, call.line as usize);
        last_file.take_if(|(source, _)| *source != call.source);
        let (_, file) = last_file
            .get_or_insert_with(|| (&call.source, place.as_ref().and_then(|place| place.source(packs))));
        let code = |line: u32| file.as_ref()?.text.lines().nth((line as usize).checked_sub(1)?);
        let function = match code(call.first_line).and_then(declared_name).or_else(|| call.name.clone()) {
            _ if call.first_line == 0 => "the main chunk".to_owned(),
            Some(name) => format!("{name:.MAX_NAME_CHARS$}"),
            None => format!("the function at line {}", call.first_line),
        };
        lines.push(StackLine::Call(StackFrame {
            function: one_line(&function),
            file: one_line(file.as_ref().map_or(call.source.trim_start_matches('@'), |file| &file.file)),
            line: call.line,
            script: place.filter(|_| file.is_some()).map(|place| (place.pack, place.path)),
            code: one_line(&format!("{:.MAX_CODE_CHARS$}", code(call.line).unwrap_or_default().trim())),
        }));
    }
    lines
}

/// The name that a line gives to the only function that starts on it. Lua knows a function only by what its caller
/// calls it, and the engine calls a handler by no name.
pub fn declared_name(line: &str) -> Option<String> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    let tokens: Vec<_> = code_tokens(line).map(|(_, token)| token).collect();
    let mut parts = tokens.split(|&token| token == "function");
    let (Some(before), Some(after), None) = (parts.next(), parts.next(), parts.next()) else { return None };
    let named = after.split(|&token| token == "(").next().unwrap_or_default();
    match before {
        _ if !named.is_empty() => Some(named.concat()),
        [.., "[", key, "]", "="] if key.starts_with(['"', '\'']) => {
            Some(key.trim_matches(['"', '\'']).to_owned())
        }
        [.., "]", "="] => None,
        [.., table, ".", name, "="] if !matches!(*table, "]" | ")") => Some(format!("{table}.{name}")),
        [.., name, "="] => Some((*name).to_owned()),
        _ => None,
    }
}
