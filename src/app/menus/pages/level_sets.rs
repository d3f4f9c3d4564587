//! The sets of levels that belong to no pack: other games', and those that the player has opened.

use super::files::{about_path, add_open_row};
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, Sideways};
use crate::pack::{LevelSet, literal};
use crate::ui::{Row, Style, Value, ui_text, ui_text_of};

const MAX_AUTHORS: usize = 4;

/// The row for pasting comes first, since there can be hundreds of sets. They follow it, in order.
pub fn level_sets(data: &MenuData, sets: &[LevelSet]) -> Menu<RowAction> {
    let mut menu = Menu { sideways: Sideways::Paging, ..Menu::new(Style::List, ui_text("sets")) };
    menu.add(Row::new(ui_text("paste-code")).about(ui_text("paste-code.description")), Action::Paste);
    for LevelSet { path, files, levels, authors } in sets {
        let mut row =
            Row::new(literal(&files.set_name())).with(Value::Text(ui_text_of("so-many-levels", *levels)));
        if !authors.is_empty() {
            let more = (authors.len() > MAX_AUTHORS).then_some("…");
            let named: Vec<_> = authors.iter().map(String::as_str).take(MAX_AUTHORS).chain(more).collect();
            row = row.about(ui_text_of("pack-by", named.join(", ")));
        }
        if !data.profile.host.is_browser {
            row = row.about(literal(&path.display().to_string()));
        }
        menu.add(row, Action::ChooseLevelSet(path.clone()));
    }
    add_open_row(
        &mut menu,
        "add-sets",
        about_path(data, "add-sets.description", &data.profile.home.levels()),
    );
    menu
}
