//! The pack manager.

use super::files::{about_path, add_open_row};
use super::settings::pack_setting_row;
use crate::app::content::browsing::Scope;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::catalogue_action::CatalogueAction;
use crate::app::menus::catalogue_pages::{add_update_all_row, change_of_version, progress_text};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::app::menus::rows::{add_confirmed_row, pictured};
use crate::pack::{Files, Library, Manifest, Problem, Source, literal, reference};
use crate::rules::Patch;
use crate::rules::pack_of;
use crate::store::Home;
use crate::system::files;
use crate::ui::{Icon, Pictogram, Row, Style, Value, ui_text, ui_text_of};

const MAX_PROBLEMS: usize = 3;
const MAX_CHANGES: usize = 8;

/// An installed pack that cannot even be opened.
pub struct DamagedPack {
    name: String,
    problem: Problem,
    is_zip: bool,
}

pub fn find_damaged_packs(home: &Home) -> Vec<DamagedPack> {
    let installed = Library::at(home.packs()).list().into_iter();
    installed
        .filter_map(|pack| {
            Some(DamagedPack {
                name: pack.id(),
                is_zip: files::is_file(&pack.path),
                problem: pack.pack.err()?,
            })
        })
        .collect()
}

pub fn packs(data: &MenuData, damaged: &[DamagedPack], confirming: Option<&Action>) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, ui_text("packs"));
    let (loaded, folder) = (&data.content.packs, data.profile.home.packs());
    let progress = data.content.browsing.job.as_ref().and_then(progress_text);
    let row = Row::new(ui_text("get-packs")).about(ui_text("get-packs.description"));
    match progress {
        Some(progress) => menu.add(
            pictured(Pictogram::Globe, row.with(Value::Text(progress))),
            CatalogueAction::Propose { scope: Scope::All, pack: None },
        ),
        None => menu.add(pictured(Pictogram::Globe, row), RowAction::OpenCatalogues),
    }
    let updates: Vec<_> = loaded.files.iter().map(|files| update_row(data, files)).collect();
    add_update_all_row(&mut menu, Scope::All, updates.iter().flatten().count());
    for (position, files) in loaded.files.iter().enumerate().filter(|(_, files)| !files.loose) {
        let id = Manifest::id_of(files).unwrap_or_default();
        let row = Row { icon: Some(Icon::Pictogram(Pictogram::Box, None)), ..pack_row(data, files) };
        if loaded.is_kept_on(position) {
            menu.add(row.with(Value::Text(ui_text("always-on"))), RowAction::Nothing);
        } else {
            let is_on = loaded.is_on(position, data.settings());
            menu.add(row.with(Value::Switch(is_on)), Action::TogglePack(id.clone()));
        }
        if let Some(row) = updates[position].clone() {
            menu.add(row, CatalogueAction::Propose { scope: Scope::All, pack: Some(id.clone()) });
        }
        for (name, setting) in data.rules().settings.iter().filter(|(name, _)| pack_of(name) == id) {
            let mut row = pack_setting_row(data, name, setting);
            row.label.insert_str(0, "↳ ");
            menu.add(row, RowAction::PackSetting(name.clone()));
        }
        if data.profile.packs.has_pack(&id) {
            add_confirmed_row(&mut menu, "reset-profile", Action::ResetProfile(id.clone()), confirming);
        }
        // A folder may be somebody's only copy of their work, and is never removed.
        if matches!(&loaded.sources[position], Source::Zip(path) if path.parent() == Some(&folder)) {
            add_confirmed_row(&mut menu, "remove-pack", Action::RemovePack(id), confirming);
        }
    }
    for DamagedPack { name, problem, is_zip } in damaged {
        let row = Row::new(format!("⚠ {}", literal(name))).with(Value::Text(ui_text("damaged")));
        menu.add(row.about(describe(data, problem)), RowAction::Nothing);
        if *is_zip {
            add_confirmed_row(&mut menu, "remove-pack", Action::RemovePack(name.clone()), confirming);
        }
    }
    // The studio needs a keyboard and a mouse.
    if data.profile.host.is_browser && !data.profile.host.is_handheld {
        let row = Row::new(ui_text("open-studio")).about(ui_text("open-studio.description"));
        menu.add(Row { icon: Some(Icon::Pictogram(Pictogram::Pencil, None)), ..row }, Action::OpenStudio);
    }
    add_open_row(&mut menu, "add-packs", about_path(data, "add-packs.description", &folder));
    menu
}

/// The row under a pack's that offers its update, if one is known.
fn update_row(data: &MenuData, files: &Files) -> Option<Row> {
    let manifest = Manifest::read(files).ok()?;
    let update = data.content.browsing.update_of(&manifest.id, &manifest.version)?;
    let row = Row::new(format!("↳ {}", ui_text("update"))).about(ui_text("update.description"));
    Some(pictured(Pictogram::Import, row.with(Value::Text(change_of_version(&manifest.version, update)))))
}

fn describe(data: &MenuData, problem: &Problem) -> String {
    literal(&data.profile.without_hidden_folders(&problem.to_string()))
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
    row.about.extend(problems.iter().take(MAX_PROBLEMS).map(|problem| describe(data, problem)));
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
