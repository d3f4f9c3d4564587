//! Moves through a call's steps. A call that fails has one more position after its last step, for the error.

use crate::pack::Problem;
use crate::rules::Place;
use crate::script::LineTrace;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stride {
    Into,
    Over,
    Out,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Backwards,
    Forwards,
}

#[derive(Clone, Copy)]
pub(super) struct Positions<'a> {
    lines: &'a LineTrace,
    /// The step at which the error was raised.
    failed_step: Option<usize>,
}

impl<'a> Positions<'a> {
    /// `lines` must have a step.
    pub fn new(lines: &'a LineTrace, failure: Option<&Problem>) -> Self {
        let failed_step = failure.filter(|_| !lines.is_cut).map(|problem| {
            // The error can come in the rest of a line, after a function that the line called has returned.
            let is_there = |&step: &usize| {
                let step = lines.steps[step];
                let name = lines.functions[step.function].place.path.rsplit('/').next().unwrap_or_default();
                !step.is_return && problem.line == Some(step.line) && problem.file.ends_with(name)
            };
            let last = lines.steps.len() - 1;
            lines.stack(last).find(is_there).unwrap_or(last)
        });
        Self { lines, failed_step }
    }

    pub fn last(self) -> usize {
        self.lines.steps.len() - usize::from(self.failed_step.is_none())
    }

    pub fn is_error(self, position: usize) -> bool {
        position == self.lines.steps.len()
    }

    /// The step whose line and values a position shows.
    pub fn step_at(self, position: usize) -> usize {
        self.failed_step.filter(|_| self.is_error(position)).unwrap_or(position)
    }

    /// Where one stride leads. If no step lies that way at the right depth, it leads to the end.
    pub fn after(self, position: usize, stride: Stride, direction: Direction) -> usize {
        let steps = &self.lines.steps;
        let depth = steps[self.step_at(position)].depth;
        let stops = |&step: &usize| match stride {
            Stride::Into => true,
            Stride::Over => steps[step].depth <= depth,
            Stride::Out => steps[step].depth < depth,
        };
        match direction {
            Direction::Backwards => (0..position).rfind(stops).unwrap_or(0),
            Direction::Forwards => (position + 1..steps.len()).find(stops).unwrap_or(self.last()),
        }
    }

    /// The next step that runs this line, or else the first.
    pub fn next_run(self, position: usize, line: &Place) -> Option<usize> {
        let steps = &self.lines.steps;
        (position + 1..steps.len()).chain(0..steps.len()).find(|&step| {
            !steps[step].is_return && steps[step].line == line.line && self.lines.place(step) == *line
        })
    }
}
