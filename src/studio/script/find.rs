//! Finding text in the open file.

use std::ops::Range;

use egui::text::CCursorRange;
use egui::{Id, Key, Modifiers, TextEdit, Ui};

use super::focus::{focus, focus_and_select};
use crate::studio::documents::{Document, Selection};

const MAX_MATCHES: usize = 10_000;
pub const MAX_QUERY_CHARS: usize = 200;

/// Where a text has `query`, in either letter case.
pub fn matches_in(text: &str, query: &str) -> Vec<Range<usize>> {
    if query.is_empty() {
        return Vec::new();
    }
    let (text, query) = (lower_case(text), lower_case(query));
    text.match_indices(&query).take(MAX_MATCHES).map(|(start, found)| start..start + found.len()).collect()
}

/// Leaves the few letters whose lower case has another length, so that every offset stays the same.
fn lower_case(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let lower = |c: char| c.to_lowercase().next().filter(|lower| lower.len_utf8() == c.len_utf8());
    text.chars().map(|c| lower(c).unwrap_or(c)).collect()
}

/// The selected text, if it would do as a search.
pub fn query_from(document: &Document) -> Option<String> {
    let selected = &document.text()[document.selection.range()];
    ((1..=MAX_QUERY_CHARS).contains(&selected.len()) && !selected.contains('\n')).then(|| selected.to_owned())
}

#[derive(Default)]
pub struct FindBar {
    is_open: bool,
    query: String,
    matches: Vec<Range<usize>>,
    /// The document, its version and the query that gave the matches.
    searched: Option<(Id, u64, String)>,
}

impl FindBar {
    fn id() -> Id {
        Id::unique("find in file")
    }

    pub fn open(&mut self, ui: &Ui, document: &Document) {
        self.is_open = true;
        if let Some(query) = query_from(document) {
            self.query = query;
        }
        focus_and_select(ui, Self::id(), Some(CCursorRange::select_all_str(&self.query)));
    }

    pub fn matches(&mut self, document: &Document) -> &[Range<usize>] {
        let wanted = self.is_open.then(|| (document.id, document.version(), self.query.clone()));
        if self.searched != wanted {
            self.matches = matches_in(document.text(), if self.is_open { &self.query } else { "" });
            self.searched = wanted;
        }
        &self.matches
    }

    /// Shows the bar if it is open. Returns whether it has selected a match.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document) -> bool {
        if !self.is_open {
            return false;
        }
        let has_focus = ui.memory(|memory| memory.has_focus(Self::id()));
        let pressed = |modifiers| has_focus && ui.input_mut(|input| input.consume_key(modifiers, Key::Enter));
        let (mut back, mut on) = (pressed(Modifiers::SHIFT), pressed(Modifiers::NONE));
        let mut is_closed = ui.input(|input| input.key_pressed(Key::Escape));
        let mut is_edited = false;
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.query).id(Self::id()).char_limit(MAX_QUERY_CHARS);
            is_edited = ui.add(field.hint_text("Find in this file").desired_width(170.0)).changed();
            back |= ui.button("Previous").on_hover_text("Shift+Enter").clicked();
            on |= ui.button("Next").on_hover_text("Enter").clicked();
            is_closed |= ui.button("Done").on_hover_text("Escape").clicked();
            let matches = self.matches(document);
            let selected = document.selection.range();
            let from = if on && !is_edited { selected.end } else { selected.start };
            let next = matches.partition_point(|found| found.start < from) + matches.len()
                - usize::from(back && !matches.is_empty());
            if let Some(next) = next.checked_rem(matches.len()).filter(|_| back || on || is_edited) {
                document.selection = Selection { anchor: matches[next].start, cursor: matches[next].end };
            }
            ui.weak(match matches.iter().position(|found| *found == document.selection.range()) {
                Some(position) => format!("{} of {}", position + 1, matches.len()),
                None => format!("{} found", matches.len()),
            });
        });
        if is_closed {
            self.is_open = false;
            focus(ui, document.id);
        }
        back || on || is_edited
    }
}
