//! Checks the values that scripts give against the schema, and converts them to Rust values.
//!
//! What a check charges to the budget, and the order in which it finds faults, decide how a game goes. Replays
//! depend on both.

mod advice;
mod arguments;
mod checker;
mod conversions;
mod copy;
mod fault;
mod tree;

pub use arguments::{Args, Signature};
pub use checker::{Checker, FromScript};
pub use conversions::{FromLiteral, OrFalse};
pub use fault::Fault;
pub use tree::{Attachments, LIST_EDIT, TreeReader, WRAP, Wrapping, default_value};
