//! Keeps the designer's work: it applies what is saved, stores all of it soon after each change, and hands it over.

use std::path::Path;
use std::time::Duration;

use egui::{Event, Ui};

use crate::app::content::{Change, Workspace};
use crate::app::error::AppError;
use crate::app::live::Live;
use crate::app::platform::web::page;
use crate::pack::{BASE, Files, Manifest, Pack, Problem, Source, literal};
use crate::render::Renderer;
use crate::rules::{Category, Rules};
use crate::script::Scripts;
use crate::studio::PanelRequests;
use crate::system::clock::Instant;
use crate::system::{files, log};

/// The work is stored this long after a change, so that typing does not store it at each key.
const STORE_DELAY: Duration = Duration::from_millis(400);

pub(super) struct WorkInProgress {
    /// It is `None` if the stored work could not be opened, so that nothing is stored over it.
    workspace: Option<Workspace>,
    /// What the packs' folders held when they were last read.
    saved: Vec<Files>,
    /// What they last held that loads with no unsaved change, which the next visit starts from.
    loaded: Vec<Files>,
    /// Whether the last visit's work is back in the tabs. Storing before that would drop it.
    is_restored: bool,
    /// The file or the definition that the link asks for.
    to_show: Option<String>,
    store_at: Option<Instant>,
    /// The id of each pack that has work, with how many of its files are changed.
    pub changes: Vec<(String, Option<usize>)>,
}

impl WorkInProgress {
    pub fn new(workspace: Workspace, to_show: Option<String>, live: &Live) -> Self {
        let (changes, saved) = (workspace.changes(), live.packs().files.clone());
        Self {
            workspace: Some(workspace),
            loaded: saved.clone(),
            saved,
            is_restored: false,
            to_show,
            store_at: None,
            changes,
        }
    }

    /// The first time, puts the last visit's unsaved work back in the tabs, and shows what the link asks for.
    pub fn restore(&mut self, live: &mut Live, renderer: &mut Renderer) {
        let Some(workspace) = self.workspace.as_ref().filter(|_| !self.is_restored) else { return };
        let watches = workspace.watches();
        match workspace.restore().and_then(|drafts| Ok((drafts, workspace.read()?))) {
            Ok((drafts, saved)) => {
                live.restore_work(&saved, &drafts, renderer);
                self.saved = saved;
                self.note_what_loaded(live);
            }
            // The stored work stays as it is, and the page offers it as a download.
            Err(problem) => {
                self.workspace = None;
                return page::cannot_start(&problem.report(false));
            }
        }
        self.is_restored = true;
        live.use_studio(renderer, |studio, cx| {
            let mut requests = PanelRequests::default();
            match watches {
                Ok(watches) => studio.set_watches(&watches),
                Err(problem) => requests.problems.push(problem),
            }
            match self.to_show.take().map(|name| file_named(&name, &cx.session.game().rules)) {
                Some(Ok((pack, path))) => studio.show_file(&pack, &path),
                Some(Err(message)) => requests.notices.push(message),
                None => {}
            }
            requests
        });
    }

    /// Call it after the panels, in each frame.
    pub fn follow(&mut self, ui: &Ui, live: &mut Live, renderer: &mut Renderer) {
        let may_edit = |event: &Event| !matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_));
        let has_written = files::take_has_written();
        if has_written {
            self.apply_saved_files(live, renderer);
            ui.request_repaint();
        }
        if has_written || ui.input(|input| input.events.iter().any(may_edit)) {
            self.store_at.get_or_insert(Instant::now() + STORE_DELAY);
        }
        match self.store_at.map(|due| due.saturating_duration_since(Instant::now())) {
            Some(Duration::ZERO) => {
                self.store(live);
                ui.request_repaint();
            }
            Some(wait) => ui.request_repaint_after(wait),
            None => {}
        }
    }

    fn apply_saved_files(&mut self, live: &mut Live, renderer: &mut Renderer) {
        match self.workspace.as_ref().map(Workspace::read) {
            Some(Ok(saved)) if saved != self.saved => {
                self.saved.clone_from(&saved);
                live.apply(Change::Edited(saved), renderer);
                self.note_what_loaded(live);
            }
            Some(Err(problem)) => live.apply(Change::Unreadable(problem), renderer),
            _ => {}
        }
    }

    fn note_what_loaded(&mut self, live: &Live) {
        if live.packs().files != self.loaded && live.loads_without_drafts() {
            self.loaded.clone_from(&live.packs().files);
        }
    }

    pub fn store(&mut self, live: &mut Live) {
        self.store_at = None;
        let workspace = self.workspace.as_mut().filter(|_| self.is_restored);
        let Some((workspace, studio)) = workspace.zip(live.studio.as_ref()) else { return };
        let stored = live.drafts().and_then(|drafts| {
            workspace.store(&self.loaded, &self.saved, &drafts)?;
            workspace.store_watches(&studio.watches())
        });
        self.changes = workspace.changes();
        // These writes changed no pack.
        files::take_has_written();
        if let Err(problem) = stored {
            live.fail(problem);
        }
    }

    pub fn download(&mut self, id: &str, live: &mut Live) {
        self.store(live);
        match self.workspace.as_ref().map(|workspace| workspace.zip(id)) {
            Some(Ok((name, bytes))) => {
                page::offer_download(&name, bytes);
                let what = if id == BASE { "the whole game with your changes" } else { "your pack" };
                live.explain(literal(&format!("{name} is {what}. Drop it on the game to play it")));
            }
            Some(Err(problem)) => live.fail(problem),
            None => {}
        }
    }

    pub fn discard(&mut self, id: &str, live: &mut Live) {
        self.store(live);
        if let Some(Err(problem)) = self.workspace.as_mut().map(|workspace| workspace.discard(id)) {
            log!("{problem}");
        }
        page::open_studio(None);
    }

    /// Starts the studio again, which is how it changes its mode or its packs.
    pub fn reopen(&mut self, mode: Option<&str>, live: &mut Live) {
        self.store(live);
        page::open_studio(mode);
    }

    pub fn leave(&mut self, live: &mut Live) {
        self.store(live);
        page::leave_studio();
    }

    /// The template as a pack with this id, or why there cannot be one.
    pub fn new_pack(&self, id: &str) -> Result<Pack, String> {
        self.workspace.as_ref().map_or_else(|| Err(String::new()), |workspace| workspace.new_pack(id))
    }

    pub fn open_pack(&mut self, path: &Path, live: &mut Live) {
        match Source::at(path).read().and_then(Pack::open) {
            Ok(pack) => self.add(pack, live),
            Err(problem) => live.fail(problem),
        }
    }

    /// Adds a pack, and starts again in its first mode.
    pub fn add(&mut self, pack: Pack, live: &mut Live) {
        self.store(live);
        let added = first_mode_beside(&pack, &self.loaded).and_then(|mode| {
            self.workspace.as_ref().map(|workspace| workspace.add(pack)).transpose()?;
            Ok(mode)
        });
        match added {
            // The workspace stays open, since a browser that cannot store it asks whether to leave the page.
            Ok(mode) => page::open_studio(mode.as_deref()),
            Err(error) => live.fail(error),
        }
    }
}

/// The pack and the path of the file that a link names: by a definition's id, or as `PACK:PATH`.
fn file_named(name: &str, rules: &Rules) -> Result<(String, String), String> {
    let has_file = |(id, path): &(&str, &str)| {
        rules.packs.iter().any(|pack| pack.id() == *id && pack.files.contents.contains_key(*path))
    };
    if let Some((pack, path)) = name.split_once(':').filter(has_file) {
        return Ok((pack.to_owned(), path.to_owned()));
    }
    let id = rules.resolve_option(Category::Definition, name)?;
    let place = rules.definition(&id).map(|definition| &definition.place).ok_or("it has no script")?;
    Ok((place.pack.clone(), place.path.clone()))
}

/// A pack's first mode, if it has one. It is an error if the pack does not load beside the others, since the studio
/// could not then start.
fn first_mode_beside(pack: &Pack, others: &[Files]) -> Result<Option<String>, AppError> {
    let others = others.iter().filter(|files| Manifest::id_of(files).as_deref() != Some(pack.id()));
    let packs: Vec<_> = others.chain([&pack.files]).cloned().collect();
    let (scripts, problems): (_, Vec<Problem>) = Scripts::load(&packs).map_err(AppError::Content)?;
    if !problems.is_empty() {
        return Err(AppError::Content(problems));
    }
    Ok(scripts.rules.first_mode_of(pack.id()).filter(|_| pack.id() != BASE))
}
