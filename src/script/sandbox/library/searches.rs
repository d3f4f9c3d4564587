//! Charges for `find`, `match`, `gmatch` and `gsub`.

use std::ffi::c_int;

use mlua::ffi;

use super::arguments::{Arguments, costs};
use super::patterns::{Cursor, Search};
use super::{State, run_in_this_frame};
use crate::script::sandbox::budget::{self, pay};

/// The work of starting a search.
const SEARCH_COST: i64 = 5;
/// `memchr` and `memcmp` look at this many bytes in the time of one instruction.
const BYTES_COMPARED_PER_UNIT: usize = 64;

costs! {
    fn find(arguments) {
        let pattern = arguments.text(2);
        // Without special characters Lua compares bytes, whatever the pattern would have meant.
        if arguments.is_true(4) || !pattern.iter().any(|byte| b"^$*+?.([%-".contains(byte)) {
            let text = arguments.text(1);
            plain_search_cost(text.get(arguments.start(3)..).unwrap_or_default(), pattern)
        } else {
            first_match_cost(arguments)
        }
    }

    fn first_match(arguments) {
        first_match_cost(arguments)
    }

    fn gsub(arguments) {
        let replacement = arguments.string_length(3) as i64;
        let mut search = Search::new(arguments.text(1), arguments.text(2), budget::remaining()).with_anchor();
        let matches = search.run(&mut Cursor::starting_at(0), arguments.integer(4).unwrap_or(i64::MAX));
        SEARCH_COST + search.work() + matches * replacement / 4
    }
}

fn first_match_cost(arguments: Arguments) -> i64 {
    let mut search = Search::new(arguments.text(1), arguments.text(2), budget::remaining()).with_anchor();
    search.run(&mut Cursor::starting_at(arguments.start(3)), 1);
    SEARCH_COST + search.work()
}

/// Lua skips to each place where the first byte is right, and compares the rest there.
fn plain_search_cost(text: &[u8], wanted: &[u8]) -> i64 {
    let Some(&first) = wanted.first() else { return SEARCH_COST };
    let starts = &text[..(text.len() + 1).saturating_sub(wanted.len())];
    let (mut cost, mut searched) = (SEARCH_COST + wanted.len() as i64 / 8, starts.len());
    for (tried, at) in memchr::memchr_iter(first, starts).enumerate() {
        let blocks = text[at..at + wanted.len()].chunks(BYTES_COMPARED_PER_UNIT);
        let equal = blocks.zip(wanted.chunks(BYTES_COMPARED_PER_UNIT)).take_while(|(a, b)| a == b).count();
        // A try that fails in its first block takes half of an instruction's time.
        cost += (equal + tried % 2) as i64;
        if equal * BYTES_COMPARED_PER_UNIT >= wanted.len() || cost > budget::remaining() {
            searched = at;
            break;
        }
    }
    cost + (searched / BYTES_COMPARED_PER_UNIT) as i64
}

// The upvalues of `gmatch`'s iterator. The first three are those of Lua's own iterator.
const TEXT: c_int = 1;
const PATTERN: c_int = 2;
const LUA_ITERATOR: c_int = 4;
const AT: c_int = 5;
const LAST_END: c_int = 6;

/// Its upvalue is Lua's own `gmatch`. Each match is charged as it is asked for, since a loop may stop early.
pub(super) unsafe extern "C-unwind" fn gmatch(state: State) -> c_int {
    // SAFETY: Lua's `gmatch` uses no upvalues, and returns a C closure that has three.
    unsafe {
        let start = Arguments::of(state).start(3);
        run_in_this_frame(state, 1);
        let iterator = ffi::lua_gettop(state);
        for upvalue in 1..LUA_ITERATOR {
            ffi::lua_getupvalue(state, iterator, upvalue);
        }
        ffi::lua_pushvalue(state, iterator);
        ffi::lua_pushinteger(state, start as i64);
        ffi::lua_pushnil(state);
        ffi::lua_pushcclosure(state, next_match, LAST_END);
    }
    1
}

unsafe extern "C-unwind" fn next_match(state: State) -> c_int {
    let upvalue = ffi::lua_upvalueindex;
    // SAFETY: `gmatch` made this closure, so it has the upvalues that Lua's iterator expects.
    unsafe {
        let values = Arguments::of(state);
        let offset = |index| values.integer(upvalue(index)).map(|offset| offset as usize);
        let mut cursor = Cursor { at: offset(AT).unwrap_or(0), last_end: offset(LAST_END) };
        let work = {
            let mut search =
                Search::new(values.text(upvalue(TEXT)), values.text(upvalue(PATTERN)), budget::remaining());
            search.run(&mut cursor, 1);
            search.work()
        };
        pay(state, 1 + work);
        if let Some(end) = cursor.last_end {
            ffi::lua_pushinteger(state, end as i64);
            ffi::lua_copy(state, -1, upvalue(AT));
            ffi::lua_replace(state, upvalue(LAST_END));
        }
        run_in_this_frame(state, LUA_ITERATOR)
    }
}
