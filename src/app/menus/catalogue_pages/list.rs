//! The catalogues that the player can open.

use super::wording::{place, shortened};
use crate::app::content::browsing::{ListedCatalogue, Origin, Scope};
use crate::app::content::catalogues::Address;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::catalogue_action::CatalogueAction;
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::app::menus::rows::{add_confirmed_row, pictured};
use crate::system::download::without_password;
use crate::ui::{Pictogram, Row, Style, Value, ui_text, ui_text_of};

const MAX_LABEL_CHARS: usize = 44;
const MAX_ADDRESS_CHARS: usize = 160;

pub fn catalogues(
    data: &MenuData,
    listed: &[ListedCatalogue],
    confirming: Option<&Action>,
) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, ui_text("catalogues"));
    if listed.iter().filter(|catalogue| catalogue.address.is_ok()).count() > 1 {
        let row = Row::new(ui_text("all-catalogues")).about(ui_text("all-catalogues.description"));
        menu.add(pictured(Pictogram::Tiles, row), CatalogueAction::Open(Scope::All));
    }
    for ListedCatalogue { origin, address } in listed {
        match (address, origin) {
            (Ok(address), _) => menu.add(
                catalogue_row(data, origin, address),
                CatalogueAction::Open(Scope::One(address.clone())),
            ),
            (Err(error), Origin::Added(text)) => {
                let row = Row::new(format!("⚠ {}", shortened(&without_password(text), MAX_LABEL_CHARS)));
                let row = pictured(Pictogram::Globe, row.about(error.message.translatable()));
                menu.add(row, RowAction::EnterAddress { replaces: Some(text.clone()) });
            }
            (Err(_), _) => {}
        }
        if let Origin::Added(text) = origin {
            let action = CatalogueAction::Remove(text.clone()).into();
            add_confirmed_row(&mut menu, "remove-catalogue", action, confirming);
        }
    }
    let row = Row::new(ui_text("add-catalogue")).about(ui_text("catalogue-address.description"));
    let row = row.about(ui_text("add-catalogue.description"));
    menu.add(pictured(Pictogram::Plus, row), RowAction::EnterAddress { replaces: None });
    menu
}

/// An added catalogue goes by its address, since it could give itself any name.
fn catalogue_row(data: &MenuData, origin: &Origin, address: &Address) -> Row {
    let known = data.content.browsing.indexes.known(&Scope::One(address.clone())).first();
    let mut row = match origin {
        Origin::BuiltIn(name) => Row::new(ui_text(name)).about(ui_text(&format!("{name}.description"))),
        Origin::Added(_) => Row::new(place(address, MAX_LABEL_CHARS))
            .about(known.map(|it| shortened(&it.index.name, MAX_LABEL_CHARS)).unwrap_or_default()),
    };
    row = row.about(match address {
        Address::Web(_) => ui_text_of("opening-contacts", place(address, MAX_ADDRESS_CHARS)),
        Address::Disk(_) => place(address, MAX_ADDRESS_CHARS),
    });
    if data.content.browsing.indexes.is_fetching(&Scope::One(address.clone())) {
        row = row.with(Value::Text(ui_text("fetching")));
    }
    pictured(if matches!(address, Address::Web(_)) { Pictogram::Globe } else { Pictogram::Folder }, row)
}
