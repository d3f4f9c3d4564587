//! What is chosen before a game starts, and why one may not start.

use std::collections::BTreeMap;

use crate::pack::Problem;
use crate::rules::AddedOptions;

/// What is chosen before a game starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The mode's id. If it is empty, the mode is the one that the loose levels were made for.
    pub mode: String,
    /// Where in the progression to start, from 1.
    pub level: u32,
    pub seed: u64,
    pub settings: BTreeMap<String, String>,
    /// Whether clearing the first level wins the game.
    pub one_level: bool,
    /// The best score so far, for scripts to show.
    pub best: i64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: "base:campaign".to_owned(),
            level: 1,
            seed: 1,
            settings: BTreeMap::new(),
            one_level: false,
            best: 0,
        }
    }
}

impl Options {
    /// The same options, with all that opens through play open or not. Scripts read this as `ctx.unlocked`.
    pub fn with_unlocked(self, unlocked: bool) -> Self {
        let added = AddedOptions { unlocked, ..self.added() };
        self.with_added(added)
    }

    pub(crate) fn added(&self) -> AddedOptions {
        AddedOptions::read(&self.settings)
    }

    pub(crate) fn with_added(mut self, added: AddedOptions) -> Self {
        added.write(&mut self.settings);
        self
    }
}

#[derive(Debug)]
pub enum StartError {
    /// A pack or a level is at fault.
    Content(Vec<Problem>),
    /// The options ask for something that the packs do not have.
    Options(String),
}

impl From<Problem> for StartError {
    fn from(problem: Problem) -> Self {
        Self::Content(vec![problem])
    }
}
