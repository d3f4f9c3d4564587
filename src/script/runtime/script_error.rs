//! A failure of a script during a game, and what it has switched off.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use crate::pack::{ErrorContext, Problem};
use crate::sim::Name;

pub struct ScriptError {
    pub problem: Problem,
    pub(crate) context: Arc<ErrorContext>,
    pub tick: u64,
    pub switched_off: Vec<SwitchedOff>,
}

/// Something that no longer runs, because of a failure.
#[derive(Clone, PartialEq)]
pub enum SwitchedOff {
    Pack(Rc<str>),
    Definition(Name),
    /// The wrappers that a pack has put round a definition's functions.
    Wrappers {
        pack: Rc<str>,
        definition: Name,
    },
    /// The `bot` function of a definition.
    Bot(Name),
}

impl fmt::Display for SwitchedOff {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pack(pack) => write!(out, "all of pack `{pack}`"),
            Self::Definition(id) => write!(out, "`{id}`"),
            Self::Wrappers { pack, definition } => {
                write!(out, "the wrapping of `{definition}` by pack `{pack}`")
            }
            Self::Bot(id) => write!(out, "the `bot` of `{id}`"),
        }
    }
}
