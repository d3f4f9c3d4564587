//! Signing a high score, by typing or on a keyboard on screen.

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::menu::Menu;
use crate::pack::literal;
use crate::store::Score;
use crate::ui::{Row, Style, ui_text};

/// A name can have at most this many characters.
pub(super) const MAX_NAME: usize = 16;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÚÜÑÇÀÈÖÄ-0123456789.' ";

pub struct NameEntry {
    /// The id of the score.
    score: String,
    text: String,
    /// Until the player changes it, the text is the old name, which the first letter replaces.
    is_edited: bool,
    /// Whether the keys on screen are lower case.
    lower_case: bool,
}

impl NameEntry {
    pub fn new(id: &str, score: Option<&Score>) -> Self {
        let text = score.map(|score| literal(&score.name)).unwrap_or_default();
        Self { score: id.to_owned(), text, is_edited: false, lower_case: false }
    }

    pub fn menu(&self) -> Menu<RowAction> {
        let mut menu = Menu::new(Style::Keyboard, ui_text("your-name"));
        menu.page.lines = vec![self.text.clone()];
        let letters = if self.lower_case { LETTERS.to_lowercase() } else { LETTERS.to_owned() };
        for letter in letters.chars() {
            menu.add(Row::new(if letter == ' ' { '␣' } else { letter }), RowAction::Letter(letter));
        }
        menu.add(Row::new(if self.lower_case { "ABC" } else { "abc" }), RowAction::Shift);
        menu.add(Row::new(ui_text("erase")), RowAction::Erase);
        menu.add(Row::new(ui_text("done")), RowAction::Sign);
        menu
    }

    /// The last row, which signs the score.
    pub fn done_row() -> usize {
        LETTERS.chars().count() + 2
    }

    pub fn add(&mut self, letter: char) {
        if !self.is_edited {
            self.text.clear();
            self.is_edited = true;
        }
        self.text = literal(&format!("{}{letter}", self.text)).trim_start().chars().take(MAX_NAME).collect();
    }

    /// Returns whether the text had anything in it that a name can have.
    pub fn type_text(&mut self, text: &str) -> bool {
        let letters = literal(text);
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
        self.lower_case = !self.lower_case;
    }

    pub fn sign(&self) -> Action {
        Action::SignScore { score: self.score.clone(), name: self.text.trim().to_owned() }
    }
}
