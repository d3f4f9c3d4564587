//! Levels: reading them into plans, editing them and writing them.
//!
//! A native level is one of Rebote's own TOML files, or a script's table of the same shape. A foreign level
//! is in another game's format, or is a picture.

mod actors;
mod editing;
mod fault;
mod file;
mod foreign;
mod grid;
mod group_tree;
mod groups;
mod join;
mod listing;
mod locate;
mod set;
mod spec;
mod to_code;
mod to_toml;

pub(crate) use actors::PlacedActor;
pub(crate) use editing::marks_of;
pub use editing::{Cells, Paint, cells_of};
pub(crate) use fault::fit_fault;
pub(crate) use file::level_as_json;
pub use file::{LevelFile, read_level};
pub use foreign::{Format, Import, Importer, read_foreign};
pub(crate) use group_tree::{BrickEntry, BrickId, Comments, GroupEntry, GroupId, GroupTree};
pub(crate) use groups::{GroupBrickSpec, MAX_RING, plan_bricks};
pub(crate) use join::Join;
pub use set::LevelSet;
pub use spec::{BrickNames, LevelSpec};
pub(crate) use to_code::Naming;
