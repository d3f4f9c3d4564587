//! The pages for getting packs: the list of catalogues, the packs in one, and an installation.

mod installation;
mod list;
mod offers;
mod wording;

pub use installation::installation;
pub use list::catalogues;
pub use offers::{offers, turn_list_page};
pub use wording::installed_notice;
pub(super) use wording::{change_of_version, progress_text};

use crate::app::content::browsing::Scope;
use crate::app::menus::action::RowAction;
use crate::app::menus::catalogue_action::CatalogueAction;
use crate::app::menus::menu::Menu;
use crate::app::menus::rows::pictured;
use crate::ui::{Pictogram, Row, Style, ui_text, ui_text_of};

/// The pages that show the state of `Content::browsing`, and have none of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CataloguePage {
    Offers,
    Job,
}

/// Adds the row that updates every pack, if there is any to update.
pub(super) fn add_update_all_row(menu: &mut Menu<RowAction>, scope: Scope, updates: usize) {
    if updates > 0 {
        let row = Row::new(ui_text("update-all")).about(ui_text_of("update-all.description", updates));
        menu.add(pictured(Pictogram::Import, row), CatalogueAction::Propose { scope, pack: None });
    }
}

fn card(title: String, sentences: Vec<String>) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::Card, title);
    (menu.page.lines, menu.page.has_sentences) = (sentences, true);
    menu
}

fn add_back_row(menu: &mut Menu<RowAction>) {
    menu.add(Row::new(ui_text("back")), RowAction::Back);
}
