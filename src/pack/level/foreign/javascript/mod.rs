//! Finds the values that a JavaScript or JSON file writes out, and the names that it gives them. Nothing is run.

mod parser;
mod script;
mod tokens;
mod value;

pub(super) use script::Script;
pub(super) use value::{Fault, Node, Value};
