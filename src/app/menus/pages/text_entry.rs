//! Entering a name for a high score, a seed, a catalogue's address or words to search for, by typing, by pasting or
//! on a keyboard on screen.

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::catalogue_action::CatalogueAction;
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::pack::literal;
use crate::store::Score;
use crate::ui::{Row, Screen, Style, Value, ui_text};

/// A name can have at most this many characters.
pub(super) const MAX_NAME: usize = 16;
/// Any number with this many digits fits in one of Lua's integers.
const MAX_SEED_DIGITS: usize = 18;
/// This is more than an address may have, so that a longer one is refused and not cut short.
const MAX_ADDRESS: usize = 4096;
const MAX_SEARCH: usize = 40;
/// Of a longer text, only the end is shown.
const MAX_SHOWN: usize = 40;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÚÜÑÇÀÈÖÄ-0123456789.' ";
const DIGITS: &str = "1234567890";
const ADDRESS_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./:-_~%+@[] ";

pub struct TextEntry {
    subject: Subject,
    text: String,
    /// Until the player changes it, the text is the old one, which the first key replaces.
    is_edited: bool,
    /// How the keys on screen are.
    is_lower_case: bool,
}

enum Subject {
    /// `score` is the id of the score.
    Name {
        score: String,
    },
    Seed,
    /// `replaces` is the address that is being corrected.
    Address {
        replaces: Option<String>,
    },
    Search,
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
    fn new(subject: Subject, text: String) -> Self {
        let is_address = matches!(subject, Subject::Address { .. });
        let is_lower_case = is_address || matches!(subject, Subject::Search);
        // An address is long, so the player corrects the old one and does not type it again.
        Self { subject, text, is_edited: is_address, is_lower_case }
    }

    pub fn name(id: &str, score: Option<&Score>) -> Self {
        let text = score.map(|score| literal(&score.name)).unwrap_or_default();
        Self::new(Subject::Name { score: id.to_owned() }, text)
    }

    pub fn seed(data: &MenuData) -> Self {
        let seed = data.setup.chosen_seed(data.chosen_mode(), data.rules());
        Self::new(Subject::Seed, seed.map(|seed| seed.to_string()).unwrap_or_default())
    }

    pub fn address(replaces: Option<String>) -> Self {
        let text = literal(replaces.as_deref().unwrap_or_default());
        Self::new(Subject::Address { replaces }, text)
    }

    pub fn search(words: String) -> Self {
        Self::new(Subject::Search, words)
    }

    pub fn screen(&self) -> Screen {
        if matches!(self.subject, Subject::Seed) { Screen::Seed } else { Screen::Name }
    }

    pub fn menu(&self) -> Menu<RowAction> {
        let (title, keys) = match self.subject {
            Subject::Name { .. } => ("your-name", LETTERS),
            Subject::Seed => ("type-seed", DIGITS),
            Subject::Address { .. } => ("catalogue-address", ADDRESS_LETTERS),
            Subject::Search => ("search-packs", LETTERS),
        };
        let mut menu = Menu::new(Style::Keyboard, ui_text(title));
        let hidden = self.text.chars().count().saturating_sub(MAX_SHOWN);
        let shown = (hidden > 0).then_some('…').into_iter().chain(self.text.chars().skip(hidden));
        menu.page.lines = vec![shown.collect()];
        let keys = if self.is_lower_case { keys.to_lowercase() } else { keys.to_owned() };
        for letter in keys.chars() {
            menu.add(Row::new(if letter == ' ' { '␣' } else { letter }), RowAction::Letter(letter));
        }
        match self.subject {
            Subject::Seed => menu.add(Row::new(ui_text("any-seed")), RowAction::ClearText),
            Subject::Search => menu.add(Row::new(ui_text("all-packs")), RowAction::ClearText),
            _ => menu.add(Row::new(if self.is_lower_case { "ABC" } else { "abc" }), RowAction::Shift),
        }
        if matches!(self.subject, Subject::Address { .. }) {
            menu.add(Row::new(ui_text("paste-key")), Action::Paste);
        }
        menu.add(Row::new(ui_text("erase")), RowAction::Erase);
        menu.add(Row::new(ui_text("done")), RowAction::Sign);
        menu
    }

    /// The last row, which finishes the entry.
    pub fn done_row(&self) -> usize {
        self.menu().actions.len() - 1
    }

    pub fn add(&mut self, letters: &str) {
        // A whole address that is pasted takes the place of any other.
        if !self.is_edited || (matches!(self.subject, Subject::Address { .. }) && letters.contains("://")) {
            self.clear();
        }
        let most = match self.subject {
            Subject::Name { .. } => MAX_NAME,
            Subject::Seed => MAX_SEED_DIGITS,
            Subject::Address { .. } => MAX_ADDRESS,
            Subject::Search => MAX_SEARCH,
        };
        self.text = format!("{}{letters}", self.text).trim_start().chars().take(most).collect();
    }

    /// Returns whether the text had anything in it that the entry can have.
    pub fn type_text(&mut self, text: &str) -> bool {
        let mut letters = literal(text);
        letters.retain(|letter| letter.is_ascii_digit() || !matches!(self.subject, Subject::Seed));
        if !letters.is_empty() {
            self.add(&letters);
        }
        !letters.is_empty()
    }

    pub fn erase(&mut self) {
        self.is_edited = true;
        self.text.pop();
    }

    pub fn clear(&mut self) {
        self.is_edited = true;
        self.text.clear();
    }

    pub fn toggle_case(&mut self) {
        self.is_lower_case = !self.is_lower_case;
    }

    pub fn finish(&self) -> Action {
        let text = self.text.trim().to_owned();
        match &self.subject {
            Subject::Name { score } => Action::SignScore { score: score.clone(), name: text },
            Subject::Seed => Action::SetSeed(text.parse().ok()),
            Subject::Address { replaces } => CatalogueAction::Add { text, replaces: replaces.clone() }.into(),
            Subject::Search => CatalogueAction::Search(text).into(),
        }
    }
}
