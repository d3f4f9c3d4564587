//! Charges for the functions of `string` and `utf8` that do not search. The allocator charges for long results.

use std::ffi::c_int;

use mlua::ffi;

use super::State;
use super::arguments::{Arguments, costs};
use crate::script::sandbox::budget::{self, BYTES_COPIED_PER_UNIT, pay};

/// A C loop looks at this many bytes in the time of one instruction.
const BYTES_READ_PER_UNIT: i64 = 8;
/// The work of formatting or packing one value.
const VALUE_COST: i64 = 20;

costs! {
    fn whole_string(arguments) {
        arguments.text(1).len() as i64 / BYTES_READ_PER_UNIT
    }

    /// This serves `utf8.codepoint` too.
    fn byte(arguments) {
        let first = arguments.position(2).unwrap_or(1);
        bytes_between(arguments, first, arguments.position(3).unwrap_or(first)) / 2
    }

    fn utf8_len(arguments) {
        let (first, last) = (arguments.position(2).unwrap_or(1), arguments.position(3).unwrap_or(i64::MAX));
        bytes_between(arguments, first, last) / BYTES_READ_PER_UNIT
    }

    fn utf8_offset(arguments) {
        let characters = arguments.integer(2).unwrap_or(0).saturating_abs();
        characters.min(arguments.text(1).len() as i64) / BYTES_READ_PER_UNIT
    }

    fn format(arguments) {
        cost_of_values(arguments)
    }
}

fn bytes_between(arguments: Arguments, first: i64, last: i64) -> i64 {
    last.clamp(0, arguments.text(1).len() as i64) - (first.max(1) - 1)
}

/// The work of `format` or `pack`. `%q` reads a string byte by byte, and the other options copy it.
fn cost_of_values(arguments: Arguments) -> i64 {
    let format = arguments.text(1);
    let reads_bytes = format.windows(2).any(|option| option == b"%q");
    let bytes: i64 = (2..=arguments.count()).map(|index| arguments.string_length(index) as i64).sum();
    let bytes_per_unit = if reads_bytes { BYTES_READ_PER_UNIT } else { BYTES_COPIED_PER_UNIT as i64 };
    VALUE_COST * i64::from(arguments.count() - 1)
        + format.len() as i64 / BYTES_READ_PER_UNIT
        + bytes / bytes_per_unit
}

pub(super) unsafe extern "C-unwind" fn sub(state: State) -> c_int {
    // SAFETY: Lua is calling a C function.
    unsafe { Arguments::of(state) }.limit_position(2);
    0
}

pub(super) unsafe extern "C-unwind" fn rep(state: State) -> c_int {
    // SAFETY: Lua is calling a C function.
    unsafe {
        let arguments = Arguments::of(state);
        let (count, separator) = (arguments.integer(2).unwrap_or(0).max(0), arguments.text(3).len() as i64);
        let bytes = count.saturating_mul(arguments.text(1).len() as i64 + separator) - separator;
        pay(state, count / 4 + bytes.max(0) / BYTES_COPIED_PER_UNIT as i64);
        budget::limit_string(bytes.clamp(0, i32::MAX.into()) as usize);
        // This raises the error if the limit has been passed.
        pay(state, 0);
    }
    0
}

pub(super) unsafe extern "C-unwind" fn packsize(state: State) -> c_int {
    // SAFETY: Lua is calling a C function.
    unsafe {
        let arguments = Arguments::of(state);
        let format = arguments.text(1);
        pay(state, format.len() as i64);
        let has_native_size = |(at, option): (usize, &u8)| match option {
            b's' => !format.get(at + 1).is_some_and(u8::is_ascii_digit),
            other => b"lLT".contains(other),
        };
        if format.iter().enumerate().any(has_native_size) {
            let message = c"`l`, `L`, `T` and `s` differ in size between platforms; use `i8`, `I8` or `s8`";
            ffi::luaL_argerror(state, 1, message.as_ptr());
        }
    }
    0
}

pub(super) unsafe extern "C-unwind" fn pack(state: State) -> c_int {
    // SAFETY: Lua is calling a C function.
    unsafe {
        packsize(state);
        let arguments = Arguments::of(state);
        // An option such as `c1000` pads its string to that size.
        let size = |digits: &[u8]| {
            digits.iter().fold(0, |size: i64, digit| (10 * size + i64::from(digit - b'0')).min(1 << 32))
        };
        let padding: i64 = arguments.text(1).split(|byte| !byte.is_ascii_digit()).map(size).sum();
        pay(state, cost_of_values(arguments) + padding / BYTES_READ_PER_UNIT);
    }
    0
}

pub(super) unsafe extern "C-unwind" fn unpack(state: State) -> c_int {
    // SAFETY: Lua is calling a C function.
    unsafe {
        packsize(state);
        Arguments::of(state).limit_position(3);
        pay(state, VALUE_COST);
    }
    0
}

/// Like `luaL_checknumber`, but every NaN is the same one. Their signs differ from platform to platform.
#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn rebote_check_number(state: State, index: c_int) -> f64 {
    const QUIET_NAN: u64 = 0x7ff8 << 48;
    // SAFETY: the library passes the index of an argument.
    let number = unsafe { ffi::luaL_checknumber(state, index) };
    if number.is_nan() { f64::from_bits(QUIET_NAN) } else { number }
}

/// Like `luaL_addvalue`, which `concat`, `format` and `gsub` build their results with.
#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn rebote_append(buffer: *mut ffi::luaL_Buffer) {
    /// The length of a result is checked when it is finished. Past this, it is checked early, before it fills the heap.
    const MAX_UNFINISHED_BYTES: usize = 64 << 20;
    // SAFETY: the library passes its own live buffer, which Lua frees if the script is stopped.
    unsafe {
        let before = (*buffer).n;
        ffi::luaL_addvalue(buffer);
        if (*buffer).n > MAX_UNFINISHED_BYTES {
            budget::limit_string((*buffer).n);
        }
        pay((*buffer).L, 2 + (((*buffer).n - before) / BYTES_COPIED_PER_UNIT) as i64);
    }
}
