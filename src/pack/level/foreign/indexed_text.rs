//! A file's text with an index of its lines, so that many problems can point into it without rescanning it.

use std::fmt::Display;

use crate::pack::Problem;

/// The most levels in one file, broken ones included.
pub(super) const MAX_LEVELS: usize = 5_000;
const MAX_WARNINGS: usize = 1_000;
/// A longer line is not quoted, since every level in a file can be on the same one.
const MAX_EXCERPT_BYTES: usize = 400;

pub(super) struct IndexedText {
    pub file: String,
    pub text: String,
    /// The byte offset at which each line starts.
    starts: Vec<usize>,
}

impl IndexedText {
    pub fn new(file: String, text: String) -> Self {
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { file, text, starts }
    }

    /// The line and the column of a byte, both from 1.
    pub fn line_and_column(&self, offset: usize) -> (u32, u32) {
        let line = self.starts.partition_point(|&start| start <= offset);
        let before = &self.text[self.starts[line - 1]..self.text.floor_char_boundary(offset)];
        let column = if before.len() > MAX_EXCERPT_BYTES { before.len() } else { before.chars().count() };
        (line as u32, column as u32 + 1)
    }

    pub fn problem_on(&self, line: u32, message: impl Display) -> Problem {
        let bounds = self.starts.get(line.saturating_sub(1) as usize..).and_then(<[_]>::first_chunk);
        let excerpt = bounds.map(|&[start, next]| &self.text[start..next - 1]);
        let excerpt = excerpt.filter(|text| text.len() <= MAX_EXCERPT_BYTES).map(str::to_owned);
        Problem { line: Some(line), excerpt, ..Problem::new(&self.file, message) }
    }

    pub fn problem_at(&self, offset: usize, message: impl Display) -> Problem {
        let (line, column) = self.line_and_column(offset);
        Problem { column: Some(column), ..self.problem_on(line, message) }
    }

    pub fn too_many_levels(&self) -> Problem {
        Problem::new(&self.file, format!("a file can have at most {MAX_LEVELS} levels"))
    }
}

/// Adds a warning, unless there are more already than anyone would read.
pub(super) fn warn(problems: &mut Vec<Problem>, warning: impl FnOnce() -> Problem) {
    if problems.len() < MAX_WARNINGS {
        problems.push(warning().warning());
    }
}
