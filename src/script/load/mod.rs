//! Runs the packs' scripts, and turns what they declare into rules.

mod builder;
mod draft;
mod entry;
mod index;
pub mod link;
pub mod loader;
pub mod modules;
pub mod patch;
mod reading;
pub mod scripts;
pub mod tunable;
mod typed_json;
