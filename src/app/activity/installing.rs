//! Does what the pages of catalogues ask for, and loads the packs that they have installed.
//!
//! An installation moves on only on the title's menus. While a game or a replay is on screen, the zip that is on its
//! way keeps coming and the rest waits, so no pack changes under the player.

use std::path::PathBuf;

use super::context::Context;
use super::demo::Demo;
use crate::app::content::browsing::{Scope, list_catalogues};
use crate::app::content::catalogues::{Address, CatalogueError};
use crate::app::content::{LoadedPacks, Selection};
use crate::app::error::{AppError, report};
use crate::app::menus::{CatalogueAction, CataloguePage, installed_notice};
use crate::app::notices::log;
use crate::pack::{Library, Manifest, Pack};
use crate::store::{Value, setting};
use crate::ui::{ui_text, ui_text_of};

const MAX_CATALOGUES: usize = 50;

fn library(cx: &Context) -> Library {
    Library::at(cx.profile.home.packs())
}

impl Demo {
    pub fn use_catalogues(&mut self, action: CatalogueAction, cx: &mut Context) {
        let library = library(cx);
        match action {
            CatalogueAction::Open(scope) => self.open_catalogue(scope, cx),
            CatalogueAction::Add { text, replaces } => match add_catalogue(&text, replaces.as_deref(), cx) {
                Ok(address) => {
                    self.menus_mut().close_page();
                    self.open_catalogue(Scope::One(address), cx);
                }
                Err(reason) => cx.notices.explain(reason),
            },
            CatalogueAction::Remove(text) => remove_catalogue(&text, cx),
            CatalogueAction::Search(words) => {
                cx.content.browsing.search_for(words);
                self.menus_mut().close_page();
                self.menus_mut().show(CataloguePage::Offers);
            }
            CatalogueAction::ShowListPage(page) => cx.content.browsing.list_page = page,
            CatalogueAction::Propose { scope, pack } => {
                match cx.content.browsing.job_under_way() {
                    Some(job) if pack.as_ref().is_none_or(|id| job.includes(id)) => {}
                    Some(_) => cx.notices.announce(ui_text("one-at-a-time")),
                    None => cx.content.browsing.propose(scope, pack.as_deref(), &library),
                }
                self.menus_mut().show(CataloguePage::Job);
            }
            CatalogueAction::Start => cx.content.browsing.start_job(),
            CatalogueAction::Cancel => {
                cx.content.browsing.job = None;
                cx.notices.announce(ui_text("nothing-installed"));
                self.menus_mut().close_page();
            }
        }
        self.menus_mut().list_catalogues_again(&cx.menu_data());
    }

    fn open_catalogue(&mut self, scope: Scope, cx: &mut Context) {
        let addresses = match &scope {
            Scope::One(address) => vec![address.clone()],
            Scope::All => {
                let listed = list_catalogues(&cx.profile.settings);
                listed.into_iter().flat_map(|catalogue| catalogue.address).collect()
            }
        };
        cx.content.browsing.open(scope, addresses);
        self.menus_mut().show(CataloguePage::Offers);
    }

    /// Takes in the indexes and the packs that have come.
    pub(super) fn follow_downloads(&mut self, cx: &mut Context) {
        if !cx.content.browsing.is_busy() {
            return;
        }
        let was_fetching = cx.content.browsing.indexes.is_fetching(&cx.content.browsing.scope);
        let outcome = cx.content.poll_downloads(&cx.profile.home);
        let browsing = &cx.content.browsing;
        if was_fetching && !browsing.indexes.is_fetching(&browsing.scope) {
            browsing.indexes.failures(&browsing.scope).for_each(|(_, error)| log_failure(error));
            if browsing.indexes.failures(&browsing.scope).next().is_none() {
                log(&ui_text_of("packs-listed", browsing.offers().len()));
            }
        }
        let Some(outcome) = outcome else { return };
        // The job's own page says how it went. Anywhere else, a notice does.
        let is_watched = self.menus().is_showing(CataloguePage::Job);
        if is_watched {
            self.menus_mut().show(CataloguePage::Job);
        }
        match outcome {
            Ok(stored) => {
                let notice = cx.content.browsing.job.as_ref().map(installed_notice).unwrap_or_default();
                if is_watched {
                    log(&notice)
                } else {
                    cx.notices.explain(notice)
                }
                if let Err(error) = self.load_installed(stored, cx) {
                    cx.notices.fail(error);
                }
            }
            Err(error) if is_watched => log_failure(&error),
            Err(error) => {
                error.problems.iter().for_each(report);
                cx.notices.warn(format!("{} {}", ui_text("nothing-installed"), error.message.translatable()));
            }
        }
    }

    fn load_installed(&mut self, stored: Vec<(Pack, PathBuf)>, cx: &mut Context) -> Result<(), AppError> {
        cx.content.refresh_offers(&cx.profile.home);
        let (ids, paths): (Vec<_>, Vec<_>) =
            stored.into_iter().map(|(pack, path)| (pack.manifest.id, path)).unzip();
        let sources =
            Selection { named: &paths, ..Selection::default() }.sources_among(library(cx).list())?;
        let before = cx.content.packs.clone();
        cx.content.packs = before.with_all_installed(&ids, sources)?;
        switch_on(ids, &before, cx);
        self.menus_mut().read_files_again(&cx.menu_data());
        cx.notices.clear_refusal();
        self.follow_packs(cx)
    }
}

fn log_failure(error: &CatalogueError) {
    log(error.message.translatable());
    error.problems.iter().for_each(report);
}

/// Switches on these packs and all that they need. One that was switched off `before` its update stays off.
fn switch_on(mut ids: Vec<String>, before: &LoadedPacks, cx: &mut Context) {
    let mut off = cx.profile.settings.list(setting::PACKS_OFF);
    ids.retain(|id| !off.contains(id) || before.position_of(id).is_none());
    let mut next = 0;
    while let Some(id) = ids.get(next) {
        let packs = &cx.content.packs;
        let manifest = packs.position_of(id).and_then(|position| Manifest::read(&packs.files[position]).ok());
        let needed = manifest.into_iter().flat_map(|manifest| manifest.depends.into_keys());
        ids.extend(needed.filter(|id| !ids.contains(id)).collect::<Vec<_>>());
        next += 1;
    }
    if off.extract_if(.., |id| ids.contains(id)).count() > 0 {
        cx.profile.set(setting::PACKS_OFF, Value::List(off));
    }
}

/// Keeps the address that the player has entered, in place of the one that it `replaces`. An error says why not.
fn add_catalogue(text: &str, replaces: Option<&str>, cx: &mut Context) -> Result<Address, String> {
    if text.is_empty() {
        return Err(ui_text("catalogue-address.description"));
    }
    let address = Address::parse(text).map_err(|error| error.message.translatable().to_owned())?;
    if let Some(old) = replaces {
        remove_catalogue(old, cx);
    }
    let listed = list_catalogues(&cx.profile.settings);
    if listed.iter().all(|catalogue| catalogue.address.as_ref() != Ok(&address)) {
        let mut added = cx.profile.settings.list(setting::CATALOGUES);
        if added.len() >= MAX_CATALOGUES {
            return Err(ui_text_of("too-many-catalogues", MAX_CATALOGUES));
        }
        added.push(address.to_setting());
        cx.profile.set(setting::CATALOGUES, Value::List(added));
    }
    Ok(address)
}

/// `text` is the address as the settings have it. The packs that came from there stay.
fn remove_catalogue(text: &str, cx: &mut Context) {
    let mut added = cx.profile.settings.list(setting::CATALOGUES);
    added.retain(|other| other != text);
    cx.profile.set(setting::CATALOGUES, Value::List(added));
    if let Ok(address) = Address::parse(text) {
        cx.content.browsing.forget(&address);
        cx.content.refresh_offers(&cx.profile.home);
    }
}
