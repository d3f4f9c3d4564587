//! The pack manager.

use super::settings::pack_setting_row;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::pack::{Files, Library, Manifest, Problem, literal, reference};
use crate::rules::Patch;
use crate::rules::pack_of;
use crate::store::Home;
use crate::ui::{Row, Style, Value, ui_text, ui_text_of};

const MAX_PROBLEMS: usize = 3;
const MAX_CHANGES: usize = 8;

/// An installed pack that cannot even be opened.
pub struct DamagedPack {
    name: String,
    problem: Problem,
}

pub fn find_damaged_packs(home: &Home) -> Vec<DamagedPack> {
    let installed = Library::at(home.packs()).list().into_iter();
    installed.filter_map(|pack| Some(DamagedPack { name: pack.id(), problem: pack.pack.err()? })).collect()
}

pub fn packs(data: &MenuData, damaged: &[DamagedPack], resetting: Option<&str>) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, ui_text("packs"));
    let loaded = &data.content.packs;
    for (position, files) in loaded.files.iter().enumerate().filter(|(_, files)| !files.loose) {
        let id = Manifest::id_of(files).unwrap_or_default();
        let row = pack_row(data, files);
        if loaded.is_kept_on(position) {
            menu.add(row.with(Value::Text(ui_text("always-on"))), RowAction::Nothing);
        } else {
            let is_on = loaded.is_on(position, data.settings());
            menu.add(row.with(Value::Switch(is_on)), Action::TogglePack(id.clone()));
        }
        for (name, setting) in data.rules().settings.iter().filter(|(name, _)| pack_of(name) == id) {
            let mut row = pack_setting_row(data, name, setting);
            row.label.insert_str(0, "↳ ");
            menu.add(row, RowAction::PackSetting(name.clone()));
        }
        if data.profile.packs.has_pack(&id) {
            let label =
                ui_text(if resetting == Some(&id) { "reset-profile-surely" } else { "reset-profile" });
            let row = Row::new(format!("↳ {label}")).about(ui_text("reset-profile.description"));
            menu.add(row, RowAction::ResetProfile(id));
        }
    }
    for DamagedPack { name, problem } in damaged {
        let row = Row::new(format!("⚠ {}", literal(name))).with(Value::Text(ui_text("damaged")));
        menu.add(row.about(literal(&problem.to_string())), RowAction::Nothing);
    }
    let folder = literal(&data.profile.home.packs().display().to_string());
    let advice = Row::new(ui_text("add-packs")).about(ui_text_of("add-packs.description", folder));
    menu.add(Row { dim: true, ..advice }, RowAction::Nothing);
    menu
}

fn pack_row(data: &MenuData, files: &Files) -> Row {
    let is_own = |problem: &&Problem| std::path::Path::new(&problem.file).starts_with(&files.origin);
    let problems: Vec<_> =
        data.stage.session.problems().iter().chain(&data.assets.problems).filter(is_own).collect();
    let manifest = Manifest::read(files).ok();
    let name = match &manifest {
        Some(manifest) => format!("{} {}", manifest.name, manifest.version),
        None => files.origin.clone(),
    };
    let mut row = Row::new(format!("{}{}", if problems.is_empty() { "" } else { "⚠ " }, literal(&name)));
    row.about.extend(problems.iter().take(MAX_PROBLEMS).map(|problem| literal(&problem.to_string())));
    let Some(Manifest { id, description, authors, .. }) = manifest else { return row };

    let description = literal(&description);
    if !description.is_empty() {
        row = row.about(reference(&format!("{id}:pack-description"), &description, &[]));
    }
    let patches = data.rules().patches.iter().filter(|patch| patch.pack == id);
    let name_of = |patch: &Patch| {
        let definition = data.rules().definition(&patch.target).filter(|_| patch.kind.is_definition());
        definition.map_or_else(|| literal(&patch.target), |definition| definition.name.clone())
    };
    let mut changed: Vec<_> = patches.map(name_of).take(MAX_CHANGES).collect();
    changed.dedup();
    let authors = authors.iter().map(|author| literal(author)).collect();
    for (message, items) in [("pack-by", authors), ("pack-changes", changed)] {
        if !items.is_empty() {
            row = row.about(ui_text_of(message, items.join(", ")));
        }
    }
    row
}
