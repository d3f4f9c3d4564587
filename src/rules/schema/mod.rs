//! The types of the values that scripts can give, and the macros that declare a field once for both Lua and Rust.
//!
//! `script` checks values against these types, and writes the reference page and the completion file from them.

mod groups;
mod levels;
mod look;
mod macros;
mod paddles;
mod shapes;
mod types;

pub(crate) use groups::{BRICK_HITS, GROUP_BRICK, GROUP_NAME, GROUP_SPIN, PATH};
pub use levels::NEXT_LEVEL;
pub(crate) use levels::{IMPORTS, LEVEL};
pub(crate) use look::{LOOK, WITH_LOOK};
pub(crate) use macros::{Typed, choice, field, fields, presence_of, record};
pub(crate) use paddles::{PADDLE_TRACK, SEAT};
pub(crate) use shapes::{BOUNCE, COLLIDER, OUTLINE_KEYS};
pub(crate) use types::{
    ANY_NUMBER, CELL, COORDINATE, COUNT, DATA, LABEL, LENGTH, SECONDS, default, extends, optional, required,
};
pub use types::{Field, Presence, Shape, Ty};
