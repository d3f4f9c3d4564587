//! A level's groups as data to edit, which can be written back into the TOML that it was read from.

mod entries;
mod keys;
mod lists;
mod tree;
mod writing;

pub(crate) use entries::{BrickEntry, BrickId, GroupEntry, GroupId};
pub(crate) use tree::{Comments, GroupTree};
