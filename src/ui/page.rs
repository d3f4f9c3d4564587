//! A menu page as plain data. It holds what the page shows, and not what its rows do.

use crate::sim::{Art, Color, Name};

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub style: Style,
    pub title: String,
    /// Lines of text under the title.
    pub lines: Vec<String>,
    /// The players' standings, which a card shows side by side above its rows.
    pub(crate) panels: Vec<PlayerPanel>,
    pub rows: Vec<Row>,
    pub selected: usize,
    /// The first row in view. The page scrolls further if the selected row would be out of view.
    pub(crate) scroll: usize,
    /// A script's screen that is shown in its place, by its position among those of the pause menu.
    pub(crate) script_screen: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    /// The rows are on the left. On the right is the game, above the selected row's description.
    #[default]
    List,
    /// The title screen: the rows are on the left under the game's name, the game is on the right, and there is
    /// no Back button.
    Title,
    /// A card in the middle, over the game.
    Card,
    /// An on-screen keyboard. The page's lines are the text that has been typed, and its rows are the keys. The
    /// last three keys are wide.
    Keyboard,
    /// Playback controls under the game. The first row is a slider, and the rest are buttons.
    Transport,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub label: String,
    pub value: Value,
    pub(crate) icon: Option<Icon>,
    /// A line of small text under the label and the value. Only a card shows it.
    pub(crate) detail: String,
    /// Whether the row is greyed out, because it cannot be used just now.
    pub(crate) dim: bool,
    /// Paragraphs that are shown while it is selected.
    pub(crate) about: Vec<String>,
    /// A brick, actor or power-up that is shown in place of the game while the row is selected.
    pub(crate) preview: Option<Name>,
}

/// How one player stands.
#[derive(Clone, Debug)]
pub struct PlayerPanel {
    pub name: String,
    /// Their seat's colour, if they have one.
    pub color: Option<Color>,
    /// The large text, such as their score.
    pub headline: String,
    pub lines: [String; 2],
    /// Whether it stands out, because it is their turn or they have won.
    pub is_highlighted: bool,
}

/// What a row shows to the left of its label.
#[derive(Clone, Debug)]
pub enum Icon {
    Emblem(Emblem),
    /// The brick, actor or capsule with this id, as it looks in play.
    Picture(Name),
}

/// What a row shows to the right of its label.
#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    None,
    Text(String),
    /// One of several, with an arrow each side.
    Choice(String),
    /// The slider's position from 0 to 1, and its value as text.
    Slider(f32, String),
    Switch(bool),
    /// A row of emblems. `None` is an empty slot for one that is yet to be won.
    Emblems(Vec<Option<Emblem>>),
}

/// A symbol in a ring, or in a diamond if it is `bad`.
#[derive(Clone, Debug)]
pub struct Emblem {
    pub glyph: String,
    /// An icon that takes the place of the glyph.
    pub(crate) art: Option<Art>,
    pub color: Color,
    pub bad: bool,
}

/// What a player does to a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Accept,
    /// Moves to the previous value with -1, or to the next with 1.
    Step(isize),
    /// Moves the slider to this position, from 0 to 1.
    Slide(f32),
}

impl Row {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn with(self, value: Value) -> Self {
        Self { value, ..self }
    }

    /// Adds a paragraph to the description, unless it is empty.
    pub(crate) fn about(mut self, paragraph: impl Into<String>) -> Self {
        let paragraph = paragraph.into();
        if !paragraph.is_empty() {
            self.about.push(paragraph);
        }
        self
    }
}
