//! The Lua API: what a script can declare, and `ctx` with its properties, verbs and events.

pub mod call;
pub mod check;
pub mod ctx;
pub mod docs;
pub mod error_advice;
pub mod event_table;
pub mod hints;
mod macros;
pub mod observer;
pub mod properties;
pub mod read_only;
pub mod schema;
pub mod states;
pub mod verbs;
pub mod watch_globals;
