//! The rows that bring files into the game and take them out of it, which several pages have.

use std::path::Path;

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::pack::literal;
use crate::ui::{Icon, Pictogram, Row, ui_text, ui_text_of};

/// A message that names a file or a folder. It is empty in a browser, where the player cannot reach any.
pub(super) fn about_path(data: &MenuData, message: &str, path: &Path) -> String {
    if data.profile.host.is_browser {
        return String::new();
    }
    ui_text_of(message, literal(&path.display().to_string()))
}

/// Adds the row that opens the file dialog. `kind` is the message that says what to open on this page.
pub(super) fn add_open_row(menu: &mut Menu<RowAction>, kind: &str, about_folder: String) {
    menu.add(Row::new(ui_text("open-file")).about(ui_text(kind)).about(about_folder), Action::PickFiles);
}

pub(super) fn add_transfer_rows(menu: &mut Menu<RowAction>, data: &MenuData) {
    let row = |name: &str| Row::new(ui_text(name)).about(ui_text(&format!("{name}.description")));
    let folder = about_path(data, "export-files.folder", &data.profile.home.exports());
    menu.add(row("export-files").about(folder), Action::ExportFiles);
    menu.add(
        Row { icon: Some(Icon::Pictogram(Pictogram::Import, None)), ..row("import-files") },
        Action::PickFiles,
    );
}
