//! A field to type in, over a list of places to choose from.

use egui::text::{CCursor, CCursorRange};
use egui::{Button, Id, Key, Modifiers, RichText, ScrollArea, TextEdit, Ui};

use super::choices::{Choice, Index, MAX_CHOICES, Search, new_scripts};
use super::find::MAX_QUERY_CHARS;
use super::focus::{focus, focus_and_select};
use crate::rules::Place;
use crate::studio::StudioContext;
use crate::studio::documents::Documents;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Search,
    NewScript,
}

pub struct Picker {
    pub purpose: Purpose,
    pub query: String,
    /// The query that the choices are for.
    answered: Option<String>,
    choices: Vec<Choice>,
    /// What to say if there are no choices.
    help: &'static str,
    selected: usize,
    index: Option<Index>,
    search: Search,
    /// Whether Enter has been pressed, and is waiting for a search to find something.
    is_entered: bool,
}

impl Picker {
    fn id() -> Id {
        Id::unique("script picker")
    }

    pub fn new(ui: &Ui, purpose: Purpose, query: String) -> Self {
        // Typing replaces an earlier search. Any other query is only a start, so typing goes on after it.
        let selection = match purpose {
            Purpose::Search => CCursorRange::select_all_str(&query),
            _ => CCursorRange::one(CCursor::end_of_str(&query)),
        };
        focus_and_select(ui, Self::id(), Some(selection));
        Self {
            purpose,
            query,
            answered: None,
            choices: Vec::new(),
            help: "",
            selected: 0,
            index: None,
            search: Search::default(),
            is_entered: false,
        }
    }

    /// Also makes the list afresh, since the packs may have changed while it did not have the keys.
    pub fn focus(&mut self, ui: &Ui) {
        self.index = None;
        self.answered = None;
        focus(ui, Self::id());
    }

    /// Returns a place once one is chosen. `current` is the file that is open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        documents: &Documents,
        current: Option<&Place>,
        cx: &StudioContext,
    ) -> Option<Place> {
        let has_focus = ui.memory(|memory| memory.has_focus(Self::id()));
        let presses = |key| match has_focus {
            true => ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as isize,
            false => 0,
        };
        let (steps, is_entered) = (presses(Key::ArrowDown) - presses(Key::ArrowUp), presses(Key::Enter) > 0);
        let hint = match self.purpose {
            Purpose::Open => "A file's or a definition's name",
            Purpose::Search => "Text to find in every pack",
            Purpose::NewScript => "The new script's name",
        };
        let field = TextEdit::singleline(&mut self.query).id(Self::id()).char_limit(MAX_QUERY_CHARS);
        ui.add(field.hint_text(hint).desired_width(f32::INFINITY));
        if self.answered.as_ref() != Some(&self.query) {
            self.answer(current, cx);
        }
        self.search.go_on(&self.query, documents, &mut self.choices);
        self.selected = self.selected.saturating_add_signed(steps).min(self.choices.len().saturating_sub(1));
        match (self.search.files_left(), self.choices.len()) {
            (0, 0) => _ = ui.weak(self.help),
            (0, MAX_CHOICES) => _ = ui.weak(format!("These are the first {MAX_CHOICES}.")),
            (0, count) => _ = ui.weak(format!("{count} to choose from, with the arrows and Enter")),
            (left, _) => {
                ui.weak(format!("Searching, with {left} files to go"));
                ui.request_repaint();
            }
        }
        let is_entered = is_entered || self.is_entered;
        self.is_entered = is_entered && self.choices.is_empty() && self.search.files_left() > 0;
        let chosen = self.list(ui, steps != 0).or(is_entered.then_some(self.selected));
        Some(self.choices.get(chosen?)?.place.clone())
    }

    fn answer(&mut self, current: Option<&Place>, cx: &StudioContext) {
        self.help = if self.query.is_empty() { "" } else { "Nothing was found." };
        self.choices = match self.purpose {
            Purpose::Open => self.index.get_or_insert_with(|| Index::of(cx)).look_up(&self.query, current),
            Purpose::Search => {
                self.search = Search::start(&self.query, cx);
                Vec::new()
            }
            Purpose::NewScript => {
                new_scripts(&self.query, cx).inspect_err(|help| self.help = help).unwrap_or_default()
            }
        };
        self.answered = Some(self.query.clone());
        self.selected = 0;
        self.is_entered = false;
    }

    /// Returns the position of a choice that was clicked.
    fn list(&self, ui: &mut Ui, reveals_selected: bool) -> Option<usize> {
        let mut clicked = None;
        let scroll = ScrollArea::vertical().id_salt(&self.query).auto_shrink(false).animated(false);
        scroll.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (position, Choice { title, detail, .. }) in self.choices.iter().enumerate() {
                let is_selected = position == self.selected;
                let detail = RichText::new(detail).size(11.0);
                let row = Button::selectable(is_selected, RichText::new(title).monospace())
                    .right_text(if is_selected { detail } else { detail.weak() })
                    .min_size([ui.available_width(), 0.0].into())
                    .truncate();
                let row = ui.add(row);
                if reveals_selected && is_selected {
                    row.scroll_to_me(None);
                }
                clicked = row.clicked().then_some(position).or(clicked);
            }
        });
        clicked
    }
}
