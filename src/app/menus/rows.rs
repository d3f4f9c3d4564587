//! Kinds of row that several pages have.

use super::action::{Action, RowAction};
use super::menu::Menu;
use crate::ui::{Icon, Pictogram, Row, ui_text};

pub fn pictured(pictogram: Pictogram, row: Row) -> Row {
    Row { icon: Some(Icon::Pictogram(pictogram, None)), ..row }
}

/// Adds a row under another, which asks before it does anything.
pub fn add_confirmed_row(
    menu: &mut Menu<RowAction>,
    message: &str,
    action: Action,
    confirming: Option<&Action>,
) {
    let label = if confirming == Some(&action) { format!("{message}-surely") } else { message.to_owned() };
    let row = Row::new(format!("↳ {}", ui_text(&label))).about(ui_text(&format!("{message}.description")));
    menu.add(row, RowAction::Confirm(action));
}
