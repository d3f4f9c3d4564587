//! Something about a level that a designer should look at.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FlagKind {
    Unclearable,
    Spike,
    Hard,
    WalledIn,
    Endless,
    Unfair,
    NeedsBot,
}

#[derive(Clone, Debug, Serialize)]
pub struct Flag {
    pub kind: FlagKind,
    pub message: String,
}
