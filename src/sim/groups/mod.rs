//! Groups, which carry bricks that are off the grid, and move them as one.

mod group;
mod path;
mod plan;
mod pose;

pub(crate) use group::{Group, Motion};
pub(crate) use path::{Path, PathMode, PathSpec};
pub(super) use plan::match_groups;
pub(crate) use plan::{GroupBrick, PlannedGroup, brick_ranges};
pub(crate) use pose::{Frame, Pose};

/// The most groups that a level can have at once.
pub(crate) const MAX_GROUPS: usize = 1_000;
/// How deep groups can nest, counting the outermost.
pub(crate) const MAX_GROUP_DEPTH: usize = 8;
/// The most bricks that can be off the grid at once.
pub(crate) const MAX_FREE_BRICKS: usize = 10_000;
/// The limit on each coordinate of a place in a group or on a path, in field units.
pub(crate) const MAX_OFFSET: f64 = 100_000.0;
/// The limit on a group's spin, in degrees a second.
pub(crate) const MAX_SPIN: f64 = 1_440.0;
pub(crate) const MAX_GROUP_NAME_CHARS: usize = 100;
