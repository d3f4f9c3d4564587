//! Reads a library call's arguments ahead of Lua's own function.

use std::ffi::c_int;

use mlua::ffi;

use super::State;

/// An argument of the wrong type reads as absent here, so that Lua's function is the one to complain.
#[derive(Clone, Copy)]
pub(super) struct Arguments(State);

impl Arguments {
    /// # Safety
    /// `state` must be running a C function for as long as this is used, and its arguments must stay on the stack.
    pub unsafe fn of(state: State) -> Self {
        Self(state)
    }

    pub fn count(&self) -> c_int {
        // SAFETY: the state is live.
        unsafe { ffi::lua_gettop(self.0) }
    }

    /// A string's length. It is 0 for any other value.
    pub fn string_length(&self, index: c_int) -> usize {
        // SAFETY: the state is live.
        let is_string = unsafe { ffi::lua_type(self.0, index) } == ffi::LUA_TSTRING;
        if is_string { self.text(index).len() } else { 0 }
    }

    /// A string's bytes. A number is turned into a string in place, as Lua's function would do. That can raise a Lua
    /// error if the heap is full.
    pub fn text(&self, index: c_int) -> &[u8] {
        let mut length = 0;
        // SAFETY: the string stays on the stack, and so its bytes stay where they are.
        unsafe {
            let bytes = ffi::lua_tolstring(self.0, index, &mut length);
            if bytes.is_null() { &[] } else { std::slice::from_raw_parts(bytes.cast(), length) }
        }
    }

    pub fn integer(&self, index: c_int) -> Option<i64> {
        let mut is_integer = 0;
        // SAFETY: the state is live.
        let number = unsafe { ffi::lua_tointegerx(self.0, index, &mut is_integer) };
        (is_integer != 0).then_some(number)
    }

    pub fn is_true(&self, index: c_int) -> bool {
        // SAFETY: the state is live.
        unsafe { ffi::lua_toboolean(self.0, index) != 0 }
    }

    /// A position in the first argument, counted from 1. A negative one counts from the end of the string.
    pub fn position(&self, index: c_int) -> Option<i64> {
        let length = self.text(1).len() as i64;
        self.limit_position(index).map(|position| if position < 0 { length + position + 1 } else { position })
    }

    /// Lowers a huge position to one that is still past the end of any string, and returns it as it was given. Lua
    /// casts a position to `size_t`, so in a browser it would wrap round, and 2³² would be before the string's start.
    pub fn limit_position(&self, index: c_int) -> Option<i64> {
        const PAST_ANY_END: i64 = i32::MAX as i64;
        let position = self.integer(index)?;
        if position > PAST_ANY_END {
            // SAFETY: the argument is there, and a C function has a free slot.
            unsafe {
                ffi::lua_pushinteger(self.0, PAST_ANY_END);
                ffi::lua_replace(self.0, index);
            }
        }
        Some(position)
    }

    /// The offset in the first argument from which a search starts. It can be past the end.
    pub fn start(&self, index: c_int) -> usize {
        (self.position(index).unwrap_or(1).clamp(1, self.text(1).len() as i64 + 2) - 1) as usize
    }
}

/// Defines preparations that only charge for the call.
macro_rules! costs {
    ($($(#[$doc:meta])* fn $name:ident($arguments:ident) $cost:block)*) => {
        $($(#[$doc])*
        pub(super) unsafe extern "C-unwind" fn $name(state: super::State) -> std::ffi::c_int {
            let cost = |$arguments: Arguments| -> i64 { $cost };
            // SAFETY: Lua is calling a C function, and the cost is known before anything can stop the script.
            unsafe { $crate::script::sandbox::budget::pay(state, cost(Arguments::of(state))) };
            0
        })*
    };
}
pub(super) use costs;
