//! Runs the packs' scripts, and turns what they declare into rules.

mod draft;
pub mod link;
pub mod loader;
pub mod modules;
pub mod patch;
pub mod scripts;
pub mod tunable;
