//! The list of saved games, and the page of one.

use super::scores::marked_name_or;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::pack::figure;
use crate::store::{self, SaveSummary};
use crate::ui::{Icon, Row, Screen, Style, Value, level_text, score_text, ui_text, ui_text_of};

/// A shorter list is filled up to this many places with empty ones.
const SLOTS: usize = 6;

/// `missing` names the packs that it needs and that are not there.
fn describe(data: &MenuData, save: &SaveSummary, missing: Option<String>) -> Vec<String> {
    let mode = data.rules().mode(&save.mode);
    // The sum of rivals' scores would mean nothing.
    let score = if !save.seats.is_empty() && mode.is_some_and(|mode| mode.is_versus()) {
        save.seats.iter().map(|seat| figure(seat.score)).collect::<Vec<_>>().join(" – ")
    } else {
        figure(save.score)
    };
    let standing = format!("{}  ·  {}", level_text(mode, save.level), score_text(mode, score));
    let mut lines = vec![standing, store::date_of(save.time)];
    if save.players > 1 {
        lines.push(ui_text_of("so-many-players", save.players));
    }
    if !save.seats.is_empty() {
        lines.push(ui_text_of("so-many-together", save.seats.len()));
    }
    if let Some(ghost) = &save.ghost {
        lines.push(ui_text_of("race-against", marked_name_or("ghost", &ghost.player, &Default::default())));
    }
    if let Some(missing) = missing {
        lines.push(ui_text_of("save-needs", missing));
    }
    lines
}

pub fn saves(data: &MenuData) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, ui_text("saves"));
    let packs = data.active_packs();
    for save in &data.profile.saves {
        let missing = data.profile.missing_packs(save, &packs);
        let dim = missing.is_some();
        let level = level_text(data.rules().mode(&save.mode), save.level);
        let value = Value::Text(if dim { ui_text("pack-missing") } else { level });
        let icon = data.rules().definition(&save.mode).map(|mode| Icon::Mode(mode.id.clone()));
        let row = Row::new(data.game_name(&save.mode, save.levels.as_ref())).with(value);
        menu.add(
            Row { about: describe(data, save, missing), dim, icon, ..row },
            Action::open_for(Screen::Save, &save.id),
        );
    }
    menu.page.vacancies =
        (menu.page.rows.len(), vec![String::new(); SLOTS.saturating_sub(menu.page.rows.len())]);
    menu
}

pub fn save(data: &MenuData, id: &str, confirming_deletion: bool) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::Card, ui_text("saves"));
    if let Some(save) = data.profile.saves.iter().find(|save| save.id == id) {
        let missing = data.profile.missing_packs(save, &data.active_packs());
        menu.add(
            Row { dim: missing.is_some(), ..Row::new(ui_text("continue")) },
            Action::Resume { save: id.to_owned() },
        );
        menu.add(
            Row::new(ui_text(if confirming_deletion { "delete-surely" } else { "delete" })),
            RowAction::DeleteSave,
        );
        menu.page.title = data.game_name(&save.mode, save.levels.as_ref());
        menu.page.lines = describe(data, save, missing);
    }
    menu.add(Row::new(ui_text("back")), RowAction::Back);
    menu
}
