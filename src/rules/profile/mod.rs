//! What a definition remembers from run to run: its data, how it is declared, and how two games' changes to it merge.

mod merge;
mod tree;

use std::collections::BTreeMap;

use semver::Version;
use serde::{Deserialize, Serialize};

pub(crate) use merge::{Merge, MergeRules};
pub(crate) use tree::{Data, MAX_PROFILE_BYTES, Tree};

use super::Json;
use super::schema::{LABEL, Shape, Ty, Typed, record};
use crate::sim::Name;

/// The profiles that a game starts with, by the full ids of their definitions.
pub(crate) type Profiles = BTreeMap<Name, Tree>;

/// One pack's profiles, by the names of their definitions.
pub(crate) type PackProfiles = BTreeMap<String, Tree>;

/// What a game has done to one pack's profiles since it last stored them.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ProfileChange {
    pub pack: String,
    /// The version of the pack that the game ran.
    pub version: Version,
    pub edits: BTreeMap<String, ProfileEdit>,
}

/// What a game has done to one definition's profile. It can be merged without the pack.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ProfileEdit {
    pub declared: Tree,
    pub rules: MergeRules,
    pub before: Tree,
    pub after: Tree,
}

impl ProfileEdit {
    pub fn apply(&self, stored: &mut Tree) {
        stored.fill_from(&self.declared);
        *stored = merge::merge(&self.rules, &self.before, &self.after, stored);
    }

    /// Combines the profile that it ends with and one from another machine.
    pub fn combined_with(&self, other: &Tree) -> Tree {
        merge::combine(&self.rules, &self.declared, &self.after, other)
    }
}

record! {
    /// How a definition's data is brought up to date when its pack's version goes up.
    pub(crate) struct Migration {
        /// The name that the definition had before, or a list of such names. Its profile and its state move here.
        pub from: Option<Json> [Ty::Either(&[LABEL, Ty::List(&LABEL)])],
        /// Changes a profile that an older version stored. `old` has that `version`, and its `major`, `minor` and
        /// `patch`. `all` has each of the pack's profiles, by its definition's name.
        pub profile: Option<usize> [Ty::Function("fun(profile: table, old: { version: string, major: integer, minor: integer, patch: integer }, all: table<string, table>): table?")],
        /// Changes the `ctx.state` of a game that began under an older version, in the same way.
        pub state: Option<usize> [Ty::Function("fun(state: table, old: { version: string, major: integer, minor: integer, patch: integer }, all: table<string, table>): table?")],
    }
}

impl Typed for Migration {
    const TY: Ty = Ty::Record(&Shape { name: "Migration", groups: &[Self::FIELDS] });
}
