//! The packs in a catalogue, or in all of them.

use super::wording::{self, change_of_version, progress_text, shortened};
use super::{add_back_row, add_update_all_row, card};
use crate::app::content::browsing::{Browsing, Scope};
use crate::app::content::catalogues::{Address, CatalogueError};
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::catalogue_action::CatalogueAction;
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, Sideways, next_position};
use crate::app::menus::rows::pictured;
use crate::pack::catalogue::Offer;
use crate::store::setting;
use crate::ui::{Gesture, Pictogram, Row, Style, Value, ui_text, ui_text_of, ui_text_with};

/// A menu is built for every frame, so a longer list is shown in pages.
const PACKS_ON_A_PAGE: usize = 50;
/// A list of more packs than this can be searched.
const FEW_PACKS: usize = 12;
const MAX_TITLE_CHARS: usize = 32;

pub fn offers(data: &MenuData) -> Menu<RowAction> {
    let browsing = &data.content.browsing;
    let (scope, indexes) = (&browsing.scope, &browsing.indexes);
    if indexes.is_fetching(scope) {
        let place = match scope {
            Scope::One(address) => wording::place(address, 4 * MAX_TITLE_CHARS),
            Scope::All => ui_text("all-catalogues"),
        };
        let mut menu = card(ui_text("fetching"), vec![place]);
        add_back_row(&mut menu);
        return menu;
    }
    match (scope, indexes.failures(scope).next()) {
        (Scope::One(_), Some((address, error))) => failure(data, address, error),
        _ => list(data, browsing),
    }
}

fn failure(data: &MenuData, address: &Address, error: &CatalogueError) -> Menu<RowAction> {
    let mut menu = card(ui_text("catalogue-not-opened"), wording::failure(data, error));
    let again = CatalogueAction::Open(Scope::One(address.clone()));
    menu.add(pictured(Pictogram::Again, Row::new(ui_text("try-again"))), again);
    if data.settings().list(setting::CATALOGUES).contains(&address.to_setting()) {
        let row = pictured(Pictogram::Pencil, Row::new(ui_text("change-address")));
        menu.add(row, RowAction::EnterAddress { replaces: Some(address.to_setting()) });
    }
    add_back_row(&mut menu);
    menu
}

fn list(data: &MenuData, browsing: &Browsing) -> Menu<RowAction> {
    let mut menu = Menu { sideways: Sideways::Paging, ..Menu::new(Style::List, title(browsing)) };
    let (scope, found, pages) = (&browsing.scope, browsing.matches().len(), page_count(browsing));
    let page = browsing.list_page.min(pages - 1);
    if pages > 1 {
        let place = ui_text_with("page-of", [("page", (page + 1).into()), ("pages", pages.into())]);
        let row = Row::new(ui_text("list-page")).with(Value::Choice(place));
        menu.add(
            pictured(Pictogram::Book, row.about(ui_text_of("packs-listed", found))),
            RowAction::ListPage,
        );
        menu.sideways = Sideways::RowOrHeading;
    }
    if browsing.offers().len() > FEW_PACKS {
        let row =
            Row::new(ui_text("search-packs")).with(Value::Text(shortened(&browsing.search, MAX_TITLE_CHARS)));
        let row = row.about(ui_text("search-packs.description")).about(ui_text_of("packs-listed", found));
        menu.add(pictured(Pictogram::Lens, row), RowAction::EnterSearch);
    }
    for (address, error) in browsing.indexes.failures(scope) {
        let row = Row::new(format!("⚠ {}", wording::place(address, MAX_TITLE_CHARS)));
        let row = Row { about: wording::failure(data, error), ..row.with(Value::Text(ui_text("try-again"))) };
        menu.add(pictured(Pictogram::Again, row), CatalogueAction::Open(scope.clone()));
    }
    let updates = browsing.offers().iter().filter(|offer| offer.update.is_some()).count();
    add_update_all_row(&mut menu, scope.clone(), updates);
    for offer in browsing.matches().skip(page * PACKS_ON_A_PAGE).take(PACKS_ON_A_PAGE) {
        let pack = Some(offer.listing.id.clone());
        menu.add(offer_row(browsing, offer), CatalogueAction::Propose { scope: scope.clone(), pack });
    }
    if found == 0 {
        let row = Row { dim: true, ..Row::new(ui_text_of("packs-listed", found)) };
        menu.add(pictured(Pictogram::Box, row), RowAction::Nothing);
    }
    menu
}

fn title(browsing: &Browsing) -> String {
    let Scope::One(address) = &browsing.scope else { return ui_text("all-catalogues") };
    let name =
        browsing.indexes.known(&browsing.scope).first().map(|it| shortened(&it.index.name, MAX_TITLE_CHARS));
    name.filter(|name| !name.is_empty()).unwrap_or_else(|| wording::place(address, MAX_TITLE_CHARS))
}

fn offer_row(browsing: &Browsing, offer: &Offer) -> Row {
    let Offer { listing, installed, update, held_back, .. } = offer;
    let progress = browsing.job.as_ref().filter(|job| job.includes(&listing.id)).and_then(progress_text);
    let is_too_new = installed.is_none() && browsing.too_new.contains(&listing.id);
    let (pictogram, state) = match (installed, update) {
        (Some(from), Some(to)) => (Pictogram::Import, ui_text_of("update-to", change_of_version(from, to))),
        (Some(own), None) if *own == listing.version => (Pictogram::Tick, ui_text("is-installed")),
        (Some(own), None) => (Pictogram::Tick, ui_text_of("you-have", wording::version(own))),
        (None, _) if is_too_new => (Pictogram::Lock, ui_text("needs-newer-game")),
        (None, _) => (Pictogram::Box, wording::size(listing.size)),
    };
    // The state of a pack that has an update names both versions.
    let label = if update.is_some() { wording::name(listing) } else { wording::name_and_version(listing) };
    let row = Row { dim: is_too_new, ..Row::new(label).with(Value::Text(progress.unwrap_or(state))) }
        .about(wording::description(listing))
        .about(wording::facts(listing))
        .about(held_back.as_ref().map_or("", |reason| reason.translatable()));
    pictured(pictogram, row)
}

fn page_count(browsing: &Browsing) -> usize {
    browsing.matches().len().div_ceil(PACKS_ON_A_PAGE).max(1)
}

pub fn turn_list_page(data: &MenuData, gesture: Gesture) -> Action {
    let browsing = &data.content.browsing;
    CatalogueAction::ShowListPage(next_position(browsing.list_page, page_count(browsing), gesture)).into()
}
