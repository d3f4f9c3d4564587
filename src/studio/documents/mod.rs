//! The text files that are open. The Script tab and the sliders edit the same documents, so they always agree.
//!
//! Trying a change is an edit to a file that is only in memory, so it reloads, rewinds and records like any other.

mod document;
mod history;
mod tunable_literal;

use std::sync::Arc;

use egui::{Id, Ui};

pub(super) use document::Document;
pub(super) use history::{Selection, line_at, line_start, lines_of};
pub(super) use tunable_literal::{Literals, literals_of};

use super::open_file::{Draft, OpenFile, Unsaved, ask_about_unsaved};
use super::{PanelRequests, StudioContext, is_pack};
use crate::pack::{Files, exact_text};

/// An action that would drop unsaved changes.
#[derive(Clone, Copy)]
enum CloseAction {
    Close(Id),
    Quit,
}

#[derive(Default)]
pub(super) struct Documents {
    open: Vec<Document>,
    /// How many have been opened, which gives each an id of its own.
    opened: u64,
    /// The action that the designer is being asked to confirm.
    confirming: Option<CloseAction>,
    /// Whether the next frame is to ask for a reload.
    needs_reload: bool,
}

impl Documents {
    pub fn iter(&self) -> impl Iterator<Item = &Document> {
        self.open.iter()
    }

    pub fn dirty(&self) -> impl Iterator<Item = &Document> {
        self.iter().filter(|document| document.is_dirty())
    }

    pub fn find(&self, pack: &str, name: &str) -> Option<&Document> {
        self.iter().find(|document| document.is(pack, name))
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut Document> {
        self.open.iter_mut().find(|document| document.id == id)
    }

    /// Opens a file, unless it is open already. Returns `None` if there is no such file.
    pub fn open(&mut self, pack: &str, name: &str, cx: &StudioContext) -> Option<&mut Document> {
        match self.open.iter().position(|document| document.is(pack, name)) {
            Some(position) => Some(&mut self.open[position]),
            None => Some(self.add(OpenFile::open_even_if_not_loaded(pack, name, cx)?)),
        }
    }

    fn add(&mut self, file: OpenFile) -> &mut Document {
        self.opened += 1;
        let position = self.open.len();
        self.open.push(Document::new(Id::unique(("document", self.opened)), file));
        &mut self.open[position]
    }

    /// Opens a file with a draft as its unsaved changes. The file need not be there any more.
    pub fn restore(&mut self, Draft { pack, name, bytes, .. }: &Draft, cx: &StudioContext) -> &mut Document {
        self.open.retain(|document| !document.is(pack, name));
        let file = OpenFile::open_even_if_not_loaded(pack, name, cx);
        let document = self.add(file.unwrap_or_else(|| OpenFile::missing(pack, name, cx)));
        document.follow(cx.packs);
        document.set_text(exact_text(bytes), None);
        document
    }

    /// Locks the document of this file, unless it has changes of its own, and unlocks every other.
    pub fn lock(&mut self, file: Option<&OpenFile>) {
        for document in &mut self.open {
            document.is_locked =
                file.is_some_and(|file| document.is(&file.pack, &file.name) && !document.is_dirty());
        }
    }

    /// Tries every unsaved file, since a change to one often needs a change to another.
    pub fn try_all(&mut self) {
        self.open.iter_mut().filter(|document| document.is_dirty()).for_each(Document::try_text);
        self.needs_reload = true;
    }

    /// The files that the game is to have in place of the saved ones: each one's pack, path and bytes.
    pub fn trials(&self) -> impl Iterator<Item = (&str, &str, &Arc<[u8]>)> {
        self.iter().filter_map(|open| Some((&*open.file.pack, &*open.file.name, open.trial()?)))
    }

    pub fn reloaded(&mut self, worked: bool) {
        self.open.iter_mut().for_each(|document| document.reloaded(worked));
    }

    /// Takes in what has been done to the files elsewhere. It is called before every reload, so it also sees the edits
    /// that then fail to load. `before` are the packs that the game has.
    pub fn follow_files(&mut self, packs: &[Files], before: &[Files]) {
        for position in 0..self.open.len() {
            self.open[position].follow(packs);
            if let Some(name) = self.new_name_of(&self.open[position], packs, before) {
                self.open[position].file.rename(name);
                self.open[position].follow(packs);
            }
        }
    }

    /// A file is taken to have been renamed if it has gone, and its pack has a new file that holds the same.
    fn new_name_of<'a>(&self, document: &Document, packs: &'a [Files], before: &[Files]) -> Option<&'a str> {
        let OpenFile { pack, .. } = &document.file;
        let now = packs.iter().find(|files| document.is_missing() && is_pack(files, pack))?;
        let before = before.iter().find(|files| is_pack(files, pack))?;
        let is_new = |name: &str| !before.contents.contains_key(name) && self.find(pack, name).is_none();
        let mut files = now.contents.iter();
        files.find(|(name, bytes)| *bytes == document.file.bytes() && is_new(name)).map(|(name, _)| &**name)
    }

    /// Call it in every frame, after the panels.
    pub fn update(&mut self, cx: &StudioContext, requests: &mut PanelRequests) {
        for document in &mut self.open {
            self.needs_reload |= document.end_finished_trial(cx);
        }
        self.open.retain(|document| document.is_shown || document.is_dirty() || document.trial().is_some());
        requests.reload |= std::mem::take(&mut self.needs_reload);
    }

    /// Saves a document, and returns whether that worked.
    pub fn save(&mut self, id: Id, overwrite: bool, requests: &mut PanelRequests) -> bool {
        let Some(document) = self.get_mut(id) else { return false };
        let saved = document.save(overwrite);
        match &saved {
            Ok(true) => requests.notices.push(format!("Saved {}", document.file.name)),
            Ok(false) => requests.show_script(document.place(0)),
            Err(problem) => requests.problems.push(problem.clone()),
        }
        saved == Ok(true)
    }

    /// Closes a document, or asks first if it has unsaved changes.
    pub fn request_close(&mut self, id: Id) {
        if self.dirty().any(|document| document.id == id) {
            self.confirming = Some(CloseAction::Close(id));
        } else {
            self.open.retain(|document| document.id != id);
        }
    }

    pub fn is_confirming(&self) -> bool {
        self.confirming.is_some()
    }

    /// Returns false if there are unsaved changes. The designer is then asked about them.
    pub fn may_quit(&mut self) -> bool {
        let is_dirty = self.dirty().next().is_some();
        self.confirming = is_dirty.then_some(CloseAction::Quit);
        !is_dirty
    }

    /// Shows the dialog about unsaved changes, if an action is waiting for it. Returns whether that has just let
    /// quitting go ahead.
    pub fn confirm_close(&mut self, ui: &Ui, requests: &mut PanelRequests) -> bool {
        let Some(action) = self.confirming else { return false };
        let is_closing = |document: &&Document| match action {
            CloseAction::Close(id) => document.id == id,
            CloseAction::Quit => true,
        };
        let (ids, files): (Vec<_>, Vec<_>) =
            self.dirty().filter(is_closing).map(|document| (document.id, &document.file)).unzip();
        let answer = if ids.is_empty() { Some(Unsaved::Drop) } else { ask_about_unsaved(ui, &files) };
        let Some(answer) = answer else { return false };
        self.confirming = None;
        let is_confirmed = match answer {
            Unsaved::Save => ids.iter().all(|&id| self.save(id, false, requests)),
            Unsaved::Drop => true,
            Unsaved::GoBack => false,
        };
        if is_confirmed {
            self.needs_reload |= answer == Unsaved::Drop && self.trials().next().is_some();
            self.open.retain(|document| !ids.contains(&document.id));
        }
        is_confirmed && matches!(action, CloseAction::Quit)
    }
}
