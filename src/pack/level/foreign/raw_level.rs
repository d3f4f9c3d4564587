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
    pub palette: Option<Palette>,
    /// The colour of each character that is a pixel or a run of letters.
    pub colors: BTreeMap<char, Color>,
    pub layout: Option<OwnLayout>,
}

/// The colours that a level of a `levels.js` gives its letters, or why they are not known.
pub(super) type Palette = Result<BTreeMap<char, Color>, Problem>;

/// The layout of a level that is scaled to fit the field. What it leaves out is as the mode says.
#[derive(Clone, Copy)]
pub(super) struct OwnLayout {
    pub cell: [f32; 2],
    pub top: f32,
    pub left: Option<f32>,
    pub gap: Option<f32>,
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
