//! What is chosen before a game starts, and why one may not start.

use std::collections::BTreeMap;

use crate::pack::Problem;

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
