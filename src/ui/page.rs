//! A menu as plain data: what it says, and nothing of what it does.

use crate::sim::{Color, Name};

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub style: Style,
    pub title: String,
    /// Under the title.
    pub lines: Vec<String>,
    pub rows: Vec<Row>,
    pub selected: usize,
    /// The first row in view, unless the selected one needs another.
    pub(crate) scroll: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    /// Rows on the left. On the right is the game, over what the selected row has to say.
    #[default]
    List,
    /// Likewise, under the game's name, and with no way back.
    Title,
    /// In the middle, over the game.
    Card,
    /// The rows are keys, under the first line as a field of text. The last three are wide.
    Keyboard,
    /// Under the game: the first row is a slider, and the rest are buttons.
    Transport,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub label: String,
    pub value: Value,
    /// Before its label.
    pub(crate) emblem: Option<Emblem>,
    /// It cannot be used just now.
    pub(crate) dim: bool,
    /// Paragraphs that are shown while it is selected.
    pub(crate) about: Vec<String>,
    /// A definition that is shown then, in place of the game.
    pub(crate) specimen: Option<Name>,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    None,
    Text(String),
    /// One of several, with an arrow each side.
    Choice(String),
    /// From 0 to 1, and in words.
    Slider(f32, String),
    Switch(bool),
    /// `None` is a place for one that is yet to be won.
    Emblems(Vec<Option<Emblem>>),
}

#[derive(Clone, Debug)]
pub struct Emblem {
    pub glyph: String,
    pub color: Color,
    pub bad: bool,
}

/// What is done to a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Accept,
    /// -1 or 1.
    Step(isize),
    /// A place on its slider, from 0 to 1.
    Slide(f32),
}

impl Row {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn with(self, value: Value) -> Self {
        Self { value, ..self }
    }

    pub(crate) fn about(mut self, paragraph: impl Into<String>) -> Self {
        self.about.extend(Some(paragraph.into()).filter(|paragraph| !paragraph.is_empty()));
        self
    }
}
