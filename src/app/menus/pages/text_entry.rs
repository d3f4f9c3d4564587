//! Entering a name for a high score, or a seed, by typing or on a keyboard on screen.

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::pack::literal;
use crate::store::Score;
use crate::ui::{Row, Screen, Style, Value, ui_text};

/// A name can have at most this many characters.
pub(super) const MAX_NAME: usize = 16;
/// Any number with this many digits fits in one of Lua's integers.
const MAX_SEED_DIGITS: usize = 18;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÚÜÑÇÀÈÖÄ-0123456789.' ";
const DIGITS: &str = "1234567890";

pub struct TextEntry {
    subject: Subject,
    text: String,
    /// Until the player changes it, the text is the old one, which the first key replaces.
    is_edited: bool,
}

enum Subject {
    /// `score` is the id of the score, and `lower_case` says how the keys on screen are.
    Name {
        score: String,
        lower_case: bool,
    },
    Seed,
}

/// Adds the row that opens the entry for a seed, if the chosen mode asks for one.
pub(super) fn add_seed_row(menu: &mut Menu<RowAction>, data: &MenuData) {
    if data.rules().asks_for_seed(data.chosen_mode()) {
        let seed = data.setup.chosen_seed(data.chosen_mode(), data.rules());
        let value = Value::Text(seed.map_or_else(|| ui_text("any-seed"), |seed| seed.to_string()));
        let row = Row::new(ui_text("type-seed")).with(value).about(ui_text("type-seed.description"));
        menu.add(row, Action::open(Screen::Seed));
    }
}

impl TextEntry {
    pub fn name(id: &str, score: Option<&Score>) -> Self {
        let text = score.map(|score| literal(&score.name)).unwrap_or_default();
        Self { subject: Subject::Name { score: id.to_owned(), lower_case: false }, text, is_edited: false }
    }

    pub fn seed(data: &MenuData) -> Self {
        let seed = data.setup.chosen_seed(data.chosen_mode(), data.rules());
        Self {
            subject: Subject::Seed,
            text: seed.map(|seed| seed.to_string()).unwrap_or_default(),
            is_edited: false,
        }
    }

    pub fn screen(&self) -> Screen {
        match self.subject {
            Subject::Name { .. } => Screen::Name,
            Subject::Seed => Screen::Seed,
        }
    }

    pub fn menu(&self) -> Menu<RowAction> {
        let (title, keys, other_key) = match self.subject {
            Subject::Name { lower_case: true, .. } => ("your-name", LETTERS.to_lowercase(), "ABC".to_owned()),
            Subject::Name { .. } => ("your-name", LETTERS.to_owned(), "abc".to_owned()),
            Subject::Seed => ("type-seed", DIGITS.to_owned(), ui_text("any-seed")),
        };
        let mut menu = Menu::new(Style::Keyboard, ui_text(title));
        menu.page.lines = vec![self.text.clone()];
        for letter in keys.chars() {
            menu.add(Row::new(if letter == ' ' { '␣' } else { letter }), RowAction::Letter(letter));
        }
        let is_seed = matches!(self.subject, Subject::Seed);
        menu.add(Row::new(other_key), if is_seed { RowAction::ClearSeed } else { RowAction::Shift });
        menu.add(Row::new(ui_text("erase")), RowAction::Erase);
        menu.add(Row::new(ui_text("done")), RowAction::Sign);
        menu
    }

    /// The last row, which finishes the entry.
    pub fn done_row(&self) -> usize {
        self.menu().actions.len() - 1
    }

    pub fn add(&mut self, letter: char) {
        if !self.is_edited {
            self.text.clear();
            self.is_edited = true;
        }
        let most = if matches!(self.subject, Subject::Seed) { MAX_SEED_DIGITS } else { MAX_NAME };
        self.text = literal(&format!("{}{letter}", self.text)).trim_start().chars().take(most).collect();
    }

    /// Returns whether the text had anything in it that the entry can have.
    pub fn type_text(&mut self, text: &str) -> bool {
        let mut letters = literal(text);
        letters.retain(|letter| letter.is_ascii_digit() || !matches!(self.subject, Subject::Seed));
        for letter in letters.chars() {
            self.add(letter);
        }
        !letters.is_empty()
    }

    pub fn erase(&mut self) {
        self.is_edited = true;
        self.text.pop();
    }

    pub fn toggle_case(&mut self) {
        if let Subject::Name { lower_case, .. } = &mut self.subject {
            *lower_case = !*lower_case;
        }
    }

    pub fn finish(&self) -> Action {
        match &self.subject {
            Subject::Name { score, .. } => {
                Action::SignScore { score: score.clone(), name: self.text.trim().to_owned() }
            }
            Subject::Seed => Action::SetSeed(self.text.parse().ok()),
        }
    }
}
