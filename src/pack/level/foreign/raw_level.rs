//! What the readers of foreign formats return.

use std::collections::BTreeMap;

use super::indexed_text::IndexedText;
use crate::pack::Problem;
use crate::sim::{Color, Datum};

/// A level as rows of characters, before a mode has said what they mean.
#[derive(Default)]
pub(super) struct RawLevel {
    pub name: String,
    pub author: String,
    pub line: u32,
    pub bricks: Vec<Row>,
    pub grids: BTreeMap<String, Vec<Row>>,
    pub data: BTreeMap<String, Datum>,
    /// Each character's colour, if the level is a picture.
    pub colors: BTreeMap<char, Color>,
    /// The side of a cell and the top of the grid, if the level is a picture.
    pub cell_and_top: Option<(f32, f32)>,
}

pub(super) struct Row {
    pub text: String,
    /// The line and the column of its first character, from 1. Both are 0 in a file that has no lines.
    pub line: u32,
    pub column: u32,
}

impl Row {
    pub fn problem(&self, source: &IndexedText, cell: usize, message: String) -> Problem {
        match self.line {
            0 => Problem::new(&source.file, message),
            line => Problem { column: Some(self.column + cell as u32), ..source.problem_on(line, message) },
        }
    }
}
