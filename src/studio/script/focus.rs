//! Gives a text field the keys, so that what is typed next does not go to the game.

use egui::text::CCursorRange;
use egui::{Id, TextEdit, Ui};

/// A field, and what to select in it.
type Wanted = Option<(Id, Option<CCursorRange>)>;

pub fn focus(ui: &Ui, id: Id) {
    focus_and_select(ui, id, None);
}

pub fn focus_and_select(ui: &Ui, id: Id, selection: Option<CCursorRange>) {
    if selection.is_some() {
        let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
        state.cursor.set_char_range(selection);
        state.store(ui, id);
    }
    ui.memory_mut(|memory| memory.request_focus(id));
    // A field gives the focus up in a frame with a click elsewhere, so it is asked for again in the next.
    if ui.input(|input| input.pointer.any_click()) {
        ui.data_mut(|data| data.insert_temp::<Wanted>(Id::NULL, Some((id, selection))));
    }
    // A field also claims the arrows and Tab only in its second frame with the focus.
    ui.request_repaint();
}

/// Call it at the start of each frame.
pub fn focus_after_click(ui: &Ui) {
    if let Some((id, selection)) = ui.data_mut(|data| data.remove_temp::<Wanted>(Id::NULL)).flatten() {
        focus_and_select(ui, id, selection);
    }
}
