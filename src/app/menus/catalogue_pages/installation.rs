//! The card of one installation: what it would do, how far it has got, and how it went.

use super::wording::{self, change_of_version, list_of, size};
use super::{add_back_row, card};
use crate::app::content::browsing::{Job, JobState, Scope};
use crate::app::content::catalogues::Installation;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::catalogue_action::CatalogueAction;
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::app::menus::rows::pictured;
use crate::pack::catalogue::{HeldBack, Step};
use crate::rules::pack_of;
use crate::store::setting;
use crate::ui::{Pictogram, Row, Value, ui_text, ui_text_of, ui_text_with};

const MAX_MODES: usize = 3;
const MAX_HELD_BACK: usize = 2;
const MAX_PLACE_CHARS: usize = 60;

pub fn installation(data: &MenuData) -> Menu<RowAction> {
    let Some(job) = &data.content.browsing.job else {
        let mut menu = card(ui_text("nothing-installed"), Vec::new());
        add_back_row(&mut menu);
        return menu;
    };
    let mut menu = card(job.pack.as_ref().map_or_else(|| ui_text("update-all"), wording::name), Vec::new());
    match &job.state {
        JobState::Proposed(_) if job.plan.steps.is_empty() => nothing_to_do(&mut menu, data, job),
        JobState::Proposed(_) => proposal(&mut menu, job),
        JobState::Impossible(reason) => {
            menu.page.lines = [vec![ui_text("cannot-install")], wording::failure(data, reason)].concat();
            if may_need_another_catalogue(data, job) {
                menu.page.lines.push(ui_text("try-all-catalogues"));
            }
        }
        JobState::Running(installation) => return progress(menu, job, Some(installation)),
        JobState::Retrying => return progress(menu, job, None),
        JobState::Failed(error) => {
            menu.page.title = ui_text("not-installed");
            menu.page.lines = wording::failure(data, error);
            menu.page.lines.insert(1, ui_text("packs-untouched"));
            menu.add(pictured(Pictogram::Again, Row::new(ui_text("try-again"))), CatalogueAction::Start);
        }
        JobState::Done => {
            menu.page.lines.push(wording::installed_notice(job));
            add_ways_to_play(&mut menu, data, job);
        }
    }
    menu.page.lines.retain(|line| !line.is_empty());
    add_back_row(&mut menu);
    menu
}

/// What the player must know to agree comes before the description, since a small screen cuts the last lines.
fn proposal(menu: &mut Menu<RowAction>, job: &Job) {
    let is_wanted = |step: &&Step| job.pack.as_ref().is_some_and(|pack| pack.id == step.listing.id);
    let wanted = job.plan.steps.iter().find(is_wanted);
    let others = job.plan.steps.iter().filter(|step| !is_wanted(step));
    let sentence = |message, list: String| if list.is_empty() { list } else { ui_text_of(message, list) };
    let updated = list_of(others.clone().filter(|step| step.replaces.is_some()));
    let added = list_of(others.filter(|step| step.replaces.is_none()));
    let places = job.sources.iter().take(3).map(|address| wording::place(address, MAX_PLACE_CHARS));

    let lines = &mut menu.page.lines;
    lines.push(sentence(if wanted.is_some() { "also-updates" } else { "will-update" }, updated));
    lines.push(sentence("also-installs", added));
    lines.extend(held_back(job));
    lines.push(ui_text_of("comes-from", places.collect::<Vec<_>>().join(", ")));
    lines.extend(
        wanted.iter().flat_map(|step| [wording::facts(&step.listing), wording::description(&step.listing)]),
    );

    let (label, versions) = match wanted {
        Some(Step { listing, replaces: Some(old), .. }) => {
            ("update", change_of_version(old, &listing.version))
        }
        Some(Step { listing, .. }) => ("install", wording::version(&listing.version)),
        None => ("update", ui_text_of("packs-listed", job.plan.steps.len())),
    };
    let row =
        Row::new(ui_text(label)).with(Value::Text(format!("{versions}  ·  {}", size(job.plan.bytes()))));
    menu.add(pictured(Pictogram::Import, row), CatalogueAction::Start);
}

/// Whether the pack needs one that its own catalogue lacks, and the player has added another.
fn may_need_another_catalogue(data: &MenuData, job: &Job) -> bool {
    let (Scope::One(address), Some(pack)) = (&job.scope, &job.pack) else { return false };
    let listings = || data.content.browsing.indexes.known(&job.scope).iter().flat_map(|it| &it.index.packs);
    let is_absent = |id: &String| {
        listings().all(|listing| listing.id != *id) && data.content.packs.position_of(id).is_none()
    };
    data.settings().list(setting::CATALOGUES).iter().any(|other| *other != address.to_setting())
        && pack.depends.keys().any(is_absent)
}

fn held_back(job: &Job) -> impl Iterator<Item = String> {
    job.plan.held_back.iter().take(MAX_HELD_BACK).map(|HeldBack { newest, reason, .. }| {
        let reason = reason.translatable().to_owned();
        ui_text_with("held-back", [("version", wording::version(newest).into()), ("reason", reason.into())])
    })
}

fn nothing_to_do(menu: &mut Menu<RowAction>, data: &MenuData, job: &Job) {
    let lines = &mut menu.page.lines;
    lines.extend(held_back(job));
    if lines.is_empty() {
        lines.push(ui_text("up-to-date"));
    }
    lines.extend(job.pack.iter().flat_map(|pack| [wording::facts(pack), wording::description(pack)]));
    add_ways_to_play(menu, data, job);
}

/// With no `installation`, the indexes are still being fetched.
fn progress(mut menu: Menu<RowAction>, job: &Job, installation: Option<&Installation>) -> Menu<RowAction> {
    let progress = installation.map(Installation::progress);
    let doing = match progress.as_ref().map(|progress| progress.pack) {
        Some(Some(pack)) => ui_text_of("downloading-pack", wording::name_and_version(pack)),
        Some(None) => ui_text("checking-packs"),
        None => ui_text("fetching"),
    };
    let (received, total) = (size(progress.map_or(0, |it| it.received)), size(job.plan.bytes()));
    menu.page.lines =
        vec![doing, ui_text_with("so-much-of", [("part", received.into()), ("all", total.into())])];
    menu.page.progress = job.share_done();
    // A second press of the key that started it must not cancel it, so this row is the first.
    menu.add(Row::new(ui_text("in-background")), RowAction::Back);
    menu.add(pictured(Pictogram::Cross, Row::new(ui_text("cancel-install"))), CatalogueAction::Cancel);
    menu
}

/// Adds a row for each of the pack's modes, or one that switches the pack on.
fn add_ways_to_play(menu: &mut Menu<RowAction>, data: &MenuData, job: &Job) {
    let Some(id) = job.pack.as_ref().map(|pack| &pack.id) else { return };
    let packs = &data.content.packs;
    if packs.position_of(id).is_some_and(|position| !packs.is_on(position, data.settings())) {
        menu.add(pictured(Pictogram::Power, Row::new(ui_text("switch-on"))), Action::TogglePack(id.clone()));
    }
    let modes = data.rules().modes_in_order().into_iter().filter(|mode| pack_of(&mode.id) == id);
    for mode in modes.take(MAX_MODES) {
        let row = Row::new(ui_text("play")).with(Value::Text(mode.name.clone()));
        menu.add(pictured(Pictogram::Play, row), Action::PlayMode(mode.id.to_string()));
    }
}
