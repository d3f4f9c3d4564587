//! A level's request for a place in a mode's list of levels.

use serde::Deserialize;

use super::fault::{LevelFault, fault};

/// The names are as the file writes them. With neither `after` nor `before`, the level goes last.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { mode = \"campaign\", after = \"first_level\" }")]
pub(crate) struct Join {
    pub mode: String,
    pub after: Option<String>,
    pub before: Option<String>,
}

impl Join {
    pub(super) fn check(&self) -> Result<(), LevelFault> {
        if self.after.is_some() && self.before.is_some() {
            return Err(fault(&["join"], "`join` takes `after` or `before`, and not both".to_owned()));
        }
        Ok(())
    }

    /// The level that it asks to be next to.
    pub fn neighbour(&self) -> Option<&str> {
        self.after.as_deref().or(self.before.as_deref())
    }
}
