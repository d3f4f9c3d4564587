//! A menu page as plain data. It holds what the page shows, and not what its rows do.

use crate::sim::{Art, Color, Name};

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub style: Style,
    /// How a list shows its rows.
    pub(crate) arrangement: Arrangement,
    pub title: String,
    /// Large text under a card's title, such as the final score.
    pub(crate) headline: String,
    /// Lines of text under the title.
    pub lines: Vec<String>,
    /// Whether a card's lines are sentences, which are wrapped in a window as all lines are on a phone.
    pub(crate) has_sentences: bool,
    /// How much of some work is done, from 0 to 1. A card shows it as a bar in place of its headline.
    pub(crate) progress: Option<f32>,
    /// The players' standings, which a card shows side by side above its rows.
    pub(crate) panels: Vec<PlayerPanel>,
    pub rows: Vec<Row>,
    pub selected: usize,
    /// The first line in view. The page scrolls further if the selected row would be out of view.
    pub(crate) scroll: usize,
    /// A script's screen that is shown in its place, by its position among those of the pause menu.
    pub(crate) script_screen: Option<usize>,
    /// The parts that its cells are divided into.
    pub(crate) sections: Vec<Section>,
    /// The medals that each of its levels has, in the order of a row's emblems.
    pub(crate) medals: Vec<Medal>,
    /// The large picture of [`Arrangement::Poster`], which has the page's lines under it.
    pub(crate) poster: Option<Icon>,
    /// The names of a table's vacant places, and the row that they go before. They are shown as far as there is room.
    pub(crate) vacancies: (usize, Vec<String>),
}

/// In all but the first, a page's rows are its controls and then its cells, which are shown several to a line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrangement {
    #[default]
    Rows,
    /// The cells are large pictures.
    Tiles,
    /// The cells are small pictures, under one control that says what they are.
    Gallery,
    /// The cells are places on a winding path, and the sections are the regions that it crosses.
    Map,
    /// There are no cells, and one large picture takes their place.
    Poster,
}

/// Some cells that belong together.
#[derive(Clone, Debug, Default)]
pub struct Section {
    /// It is empty if the section has no heading.
    pub name: String,
    pub background: Option<Color>,
    pub accent: Option<Color>,
    pub art: Art,
    pub scenery: Art,
}

#[derive(Clone, Debug)]
pub struct Medal {
    pub emblem: Emblem,
    pub name: String,
    pub description: String,
}

/// What a row has if it is a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    /// Its position among the page's sections.
    pub section: Option<usize>,
    /// The level that it stands for, from 1.
    pub level: Option<u32>,
    pub is_boss: bool,
}

impl Page {
    /// How many rows come before the first cell.
    pub(crate) fn control_count(&self) -> usize {
        self.rows.iter().take_while(|row| row.cell.is_none()).count()
    }

    pub(crate) fn has_cells(&self) -> bool {
        self.rows.last().is_some_and(|row| row.cell.is_some())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    /// The rows are on the left. On the right is the game, above the selected row's description.
    #[default]
    List,
    /// The title screen: the rows and the game are under the logo, and there is no Back button.
    Title,
    /// A card in the middle, over the game.
    Card,
    /// An on-screen keyboard. The page's lines are the text that has been typed, and its rows are the keys. The
    /// last keys, which have words on them, are wide.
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
    /// Whether it is the page's main action, which stands out.
    pub(crate) is_primary: bool,
    pub(crate) cell: Option<Cell>,
    /// For a choice that shows all its values side by side if it has room: those, and the position of its own.
    pub(crate) tabs: Option<(Vec<String>, usize)>,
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

/// What a row shows to the left of its label, or a cell above it.
#[derive(Clone, Debug)]
pub enum Icon {
    Emblem(Emblem),
    /// The brick, actor or capsule with this id, as it looks in play.
    Picture(Name),
    /// It has this colour, or else the one that suits its row.
    Pictogram(Pictogram, Option<Color>),
    /// The picture of the mode with this id.
    Mode(Name),
    /// The pictures of some modes, side by side.
    Modes(Vec<Name>),
    /// Several levels, and none in particular.
    Sheaf,
    /// A level's bricks, as they start.
    Level {
        mode: Name,
        level: Name,
    },
}

/// The interface's own small drawings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pictogram {
    Play,
    Tiles,
    Bookmark,
    Trophy,
    Book,
    Box,
    Gear,
    Power,
    Screen,
    Speaker,
    Gamepad,
    Person,
    Globe,
    Export,
    Import,
    Again,
    Film,
    Pencil,
    Home,
    Bin,
    Tick,
    Lock,
    Folder,
    Back,
    Crown,
    Ghost,
    Keys,
    Sliders,
    Plus,
    Cross,
    Lens,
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

    pub(crate) fn section(&self) -> Option<usize> {
        self.cell?.section
    }

    /// A level's medals, with `None` for one that is yet to be won.
    pub(crate) fn medals(&self) -> &[Option<Emblem>] {
        if let Value::Emblems(medals) = &self.value { medals } else { &[] }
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
