//! The page that a standalone game has in place of the pack manager: its credits, and its packs' settings.

use std::collections::BTreeMap;

use super::settings::pack_setting_row;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::app::menus::rows::{add_confirmed_row, pictured};
use crate::pack::{BASE, PACK_DESCRIPTION, literal, reference};
use crate::rules::{SettingDef, pack_of};
use crate::sim::Name;
use crate::system::user::standalone::Standalone;
use crate::ui::{Pictogram, Row, Style, Value, ui_text, ui_text_of};

/// The settings of the game's modes, and those for no mode in particular that its packs besides `base` declare.
/// One that is ranked in a mode is on that mode's page instead.
fn own_settings<'a>(data: &MenuData<'a>) -> BTreeMap<&'a Name, &'a SettingDef> {
    let (rules, modes) = (data.rules(), data.offered_modes());
    let mut settings: BTreeMap<_, _> = modes.iter().flat_map(|mode| rules.settings_of(&mode.id)).collect();
    let on_mode_pages: Vec<_> =
        settings.iter().filter(|(_, setting)| setting.ranked).map(|(id, _)| *id).collect();
    settings
        .extend(rules.settings.iter().filter(|(id, setting)| pack_of(id) != BASE && setting.modes.is_none()));
    settings.retain(|id, _| !on_mode_pages.contains(id));
    settings
}

/// The title's row that leads to the page.
pub(super) fn game_options_row(data: &MenuData) -> Row {
    let (label, pictogram) = if own_settings(data).is_empty() {
        ("about-game", Pictogram::Box)
    } else {
        ("game-options", Pictogram::Sliders)
    };
    pictured(pictogram, Row::new(ui_text(label)))
}

pub fn game_options(data: &MenuData, game: &Standalone, confirming: Option<&Action>) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, game_options_row(data).label);
    for (id, setting) in own_settings(data) {
        menu.add(pack_setting_row(data, id, setting), RowAction::PackSetting(id.clone()));
    }
    let mut packs: Vec<_> =
        data.rules().packs.iter().filter(|pack| game.packs.contains(&pack.manifest.id)).collect();
    packs.sort_by_key(|pack| pack.id() != game.own_pack());
    for pack in packs {
        let (id, manifest) = (pack.id(), &pack.manifest);
        let mut row = Row::new(literal(&manifest.name)).with(Value::Text(manifest.version.to_string()));
        if !manifest.description.is_empty() {
            row = row.about(reference(
                &format!("{id}:{PACK_DESCRIPTION}"),
                &literal(&manifest.description),
                &[],
            ));
        }
        if !manifest.authors.is_empty() {
            row = row.about(ui_text_of("pack-by", literal(&manifest.authors.join(", "))));
        }
        menu.add(pictured(Pictogram::Box, row), RowAction::Nothing);
        if data.profile.packs.has_pack(id) {
            add_confirmed_row(&mut menu, "reset-profile", Action::ResetProfile(id.to_owned()), confirming);
        }
    }
    let engine = Row::new(ui_text("made-with")).with(Value::Text(env!("CARGO_PKG_VERSION").to_owned()));
    let engine = pictured(Pictogram::Gear, engine);
    menu.add(engine.about(ui_text("made-with.description")), RowAction::Nothing);
    menu
}
