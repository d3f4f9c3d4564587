//! Finds the values that a JavaScript or JSON file writes out, and the names that it gives them. Nothing is run.
//!
//! A mistake must spoil only the level that it is in, and leave the others their numbers, under which players' progress
//! is stored. A JSON5 parser reads no names or statements, and a JavaScript parser gives up at the first such mistake or
//! recovers by rules of its own. So the structure is read here, and only strings and numbers are left to `json5`.

mod parser;
mod script;
mod tokens;
mod value;

pub(super) use script::Script;
pub(super) use value::{Fault, Node, Value};
