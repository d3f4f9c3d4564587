//! The failures of a game's scripts, and what they have switched off.

use std::rc::Rc;

use super::Session;
use crate::pack::{Problem, ProblemWithContext};
use crate::script::{ScriptError, SwitchedOff};

impl Session {
    /// Every failure of a script since the game was started or last restored, oldest first.
    pub(crate) fn errors(&self) -> &[Rc<ScriptError>] {
        &self.errors
    }

    pub(crate) fn switched_off(&self) -> Vec<SwitchedOff> {
        self.host.switched_off(&self.game())
    }

    /// Every problem since the start, each with what its script was doing in this game.
    pub(super) fn problems_with_context(&self) -> Vec<ProblemWithContext> {
        // After a reload the same problem can come again, at another tick.
        let mut unused: Vec<_> = self.errors.iter().collect();
        let with_context = |problem: &Problem| match unused.iter().position(|error| error.problem == *problem)
        {
            Some(position) => ProblemWithContext {
                problem: problem.clone(),
                context: Some(unused.remove(position).context.clone()),
            },
            None => ProblemWithContext::of(problem),
        };
        self.problems.iter().map(with_context).collect()
    }
}
