//! The lines that one call of a script ran, and its values at each of them.

mod reading;
mod recorder;
mod values;

use std::ops::Range;

pub use recorder::{Watched, finish, prepare, set_hook, watch};
pub use values::{StepValues, TracedValue, Variable};

use crate::rules::Place;

/// Recording stops after this many steps. The call itself goes on.
pub const MAX_STEPS: usize = 100_000;

#[derive(Default)]
pub struct LineTrace {
    pub steps: Vec<Step>,
    pub functions: Vec<TracedFunction>,
    /// Whether the call ran on past the last step.
    pub is_cut: bool,
    /// Values take too much memory to keep for every step of a long call, so these start at `first_with_values`.
    values: Vec<StepValues>,
    first_with_values: usize,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct TracedFunction {
    /// Its first line.
    pub place: Place,
    pub last_line: u32,
}

/// A line that is about to run, or a function that is returning.
#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    /// Its position in [`LineTrace::functions`].
    pub function: usize,
    pub line: u32,
    pub is_return: bool,
    /// How many of the scripts' functions are waiting for this one.
    pub depth: usize,
    /// The step before it in the same call of the function.
    pub previous: Option<usize>,
    /// The step that called its function, within the same coroutine.
    caller: Option<usize>,
    /// The step that last resumed its coroutine.
    resumer: Option<usize>,
}

impl LineTrace {
    pub fn values(&self, step: usize) -> Option<&StepValues> {
        self.values.get(step.checked_sub(self.first_with_values)?)
    }

    pub fn steps_with_values(&self) -> Range<usize> {
        self.first_with_values..self.first_with_values + self.values.len()
    }

    pub fn place(&self, step: usize) -> Place {
        let Step { function, line, .. } = self.steps[step];
        Place { line, ..self.functions[function].place.clone() }
    }

    /// The step, and then the step of each function that is waiting for it.
    pub fn stack(&self, step: usize) -> impl Iterator<Item = usize> {
        // A coroutine's outer functions may have last run under an earlier `resume`, so only its newest step knows.
        let mut resumer = self.steps[step].resumer;
        std::iter::successors(Some(step), move |&inner| {
            self.steps[inner].caller.or_else(|| resumer.inspect(|&outer| resumer = self.steps[outer].resumer))
        })
    }
}
