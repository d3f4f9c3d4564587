//! A text file while the Script tab or a slider has it open.

use std::cell::OnceCell;
use std::sync::Arc;

use egui::Id;

use super::history::{History, Selection};
use super::tunable_literal::{Literals, literals_of, with_value};
use crate::pack::{Files, Problem, encode_exact_edit, exact_text, is_text};
use crate::rules::Place;
use crate::studio::StudioContext;
use crate::studio::open_file::{Draft, OpenFile};

/// A text, and its tunables' values once they have been asked for.
struct Text(String, OnceCell<Literals>);

impl Text {
    fn new(text: String) -> Self {
        Self(text, OnceCell::new())
    }

    fn literals(&self) -> &Literals {
        self.1.get_or_init(|| literals_of(&self.0))
    }
}

/// There are three versions of it: the saved file, the text as it is edited, and what the game is trying.
pub struct Document {
    /// It stays the same if the file is renamed.
    pub id: Id,
    pub file: OpenFile,
    pub selection: Selection,
    /// Whether the Script tab has shown it. Any other is closed as soon as it has no changes.
    pub is_shown: bool,
    /// Whether it can only be read, because the level editor has unsaved changes to the same file.
    pub is_locked: bool,
    saved: Text,
    edited: Text,
    history: History,
    version: u64,
    is_text: bool,
    is_missing: bool,
    /// What the game has in place of the file.
    trial: Option<Arc<[u8]>>,
    /// What is to replace the trial, if the next reload works.
    proposal: Option<Arc<[u8]>>,
    was_refused: bool,
}

impl Document {
    pub fn new(id: Id, file: OpenFile) -> Self {
        let text = exact_text(file.bytes());
        Self {
            id,
            selection: Selection::default(),
            is_shown: false,
            is_locked: false,
            saved: Text::new(text.clone()),
            edited: Text::new(text),
            history: History::default(),
            version: 0,
            is_text: is_text(file.bytes()),
            is_missing: false,
            trial: None,
            proposal: None,
            was_refused: false,
            file,
        }
    }

    pub fn is(&self, pack: &str, name: &str) -> bool {
        self.file.pack == pack && self.file.name == name
    }

    /// Lines count from 1.
    pub fn place(&self, line: u32) -> Place {
        Place { pack: self.file.pack.clone(), path: self.file.name.clone(), line }
    }

    pub fn text(&self) -> &str {
        &self.edited.0
    }

    /// A number that goes up with each change of the text.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn is_dirty(&self) -> bool {
        self.edited.0 != self.saved.0
    }

    pub fn is_text(&self) -> bool {
        self.is_text
    }

    pub fn is_editable(&self) -> bool {
        self.is_text && !self.is_locked
    }

    /// Whether the file has been deleted.
    pub fn is_missing(&self) -> bool {
        self.is_missing
    }

    /// Changes in a row from the same `gesture` are undone as one.
    pub fn set_text(&mut self, text: String, gesture: Option<Id>) {
        if text != self.edited.0 {
            self.history.record(&self.edited.0, &text, gesture);
            self.selection = self.selection.moved(&self.edited.0, &text);
            self.edited = Text::new(text);
            self.version += 1;
        }
    }

    /// Undoes a step, or redoes one.
    pub fn step_history(&mut self, forwards: bool) {
        if let Some(cursor) = self.history.step(&mut self.edited.0, forwards) {
            self.edited.1.take();
            self.selection = Selection::at(cursor);
            self.version += 1;
        }
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        encode_exact_edit(text, self.file.bytes())
    }

    pub fn draft(&self) -> Draft {
        self.file.draft(self.encode(self.text()))
    }

    /// What the game is to have in place of the file.
    pub fn trial(&self) -> Option<&Arc<[u8]>> {
        self.proposal.as_ref().or(self.trial.as_ref())
    }

    /// Has the next reload use the text as it stands.
    pub fn try_text(&mut self) {
        self.proposal = Some(self.encode(self.text()).into());
    }

    pub fn reloaded(&mut self, worked: bool) {
        if let Some(proposal) = self.proposal.take() {
            self.was_refused = !worked;
            if worked {
                self.trial = Some(proposal);
            }
        }
    }

    /// The tunables' values in the saved file, and in the text.
    pub fn literals(&self) -> (&Literals, &Literals) {
        (self.saved.literals(), self.edited.literals())
    }

    /// Changes a tunable's value, and has the next reload use it. Text that has only been typed is left out of that,
    /// since it may be unfinished.
    pub fn try_value(&mut self, name: &str, value: &str) {
        let running = exact_text(self.trial().unwrap_or(self.file.bytes()));
        if let Some(tried) = with_value(&running, name, value) {
            self.proposal = Some(self.encode(&tried).into());
        }
        if let Some(text) = with_value(self.text(), name, value) {
            self.set_text(text, Some(Id::unique(name)));
        }
    }

    /// Saves a tunable's value and no other change, unless the file has another value than `written` by now.
    pub fn keep_value(&mut self, name: &str, written: &str, value: &str) -> Result<(), Problem> {
        self.follow(&[]);
        let is_as_expected =
            self.saved.literals().get(name).is_some_and(|now| now == written || now == value);
        let cause = match with_value(&self.saved.0, name, value).filter(|_| is_as_expected) {
            Some(text) if self.write(&text, false)? => return Ok(()),
            Some(_) => "the file has been edited elsewhere".to_owned(),
            None => format!("`{name}` is no longer {written} here"),
        };
        let path = self.file.path.clone().unwrap_or_default();
        Err(Problem::new(path.display(), format!("{cause}, so nothing was written")))
    }

    /// Returns whether it saved, as [`OpenFile::save`] does.
    pub fn save(&mut self, overwrite: bool) -> Result<bool, Problem> {
        let saved = self.write(&self.edited.0.clone(), overwrite)?;
        if saved {
            // The packs lag behind a save, and a reload in that time must not bring the old file back.
            self.trial = Some(self.file.bytes().clone());
            self.proposal = None;
            self.was_refused = false;
        }
        Ok(saved)
    }

    fn write(&mut self, text: &str, overwrite: bool) -> Result<bool, Problem> {
        let saved = self.file.save(self.encode(text), overwrite)?;
        if saved {
            self.saved = Text::new(text.to_owned());
            self.is_missing = false;
        }
        Ok(saved)
    }

    /// Drops the changes, and takes the file as it is now. It can be undone.
    pub fn revert(&mut self, packs: &[Files]) {
        if let Some(bytes) = self.file.read_again(packs) {
            self.take_file(bytes);
        }
        self.set_text(self.saved.0.clone(), None);
    }

    fn take_file(&mut self, bytes: Arc<[u8]>) {
        self.saved = Text::new(exact_text(&bytes));
        self.is_text = is_text(&bytes);
        self.file.accept(bytes);
    }

    /// Takes in an edit that was made elsewhere, or notes that it conflicts with the changes here.
    pub fn follow(&mut self, packs: &[Files]) {
        let now = self.file.read_again(packs);
        self.is_missing = now.is_none();
        self.trial.take_if(|_| now.is_none());
        self.file.in_conflict = false;
        let Some(bytes) = now.filter(|bytes| bytes != self.file.bytes()) else { return };
        let Some(text) = self.merged_into(exact_text(&bytes)) else {
            self.file.in_conflict = true;
            return;
        };
        let was_tried = self.trial().is_some();
        self.take_file(bytes);
        self.set_text(text, None);
        self.proposal = None;
        self.trial = was_tried.then(|| self.encode(self.text()).into());
    }

    /// Another version of the file with the changes that were made here, if those are only to tunables' values. Where
    /// both have changed a value, the file's is used.
    fn merged_into(&self, theirs: String) -> Option<String> {
        if !self.is_dirty() || theirs == self.edited.0 {
            return Some(theirs);
        }
        let (saved, edited) = self.literals();
        let with_changes = |mut text: String| {
            let present = literals_of(&text);
            for (name, value) in edited {
                if saved.get(name).is_some_and(|old| old != value && present.get(name) == Some(old)) {
                    text = with_value(&text, name, value).unwrap_or(text);
                }
            }
            text
        };
        (with_changes(self.saved.0.clone()) == self.edited.0).then(|| with_changes(theirs))
    }

    /// Ends the trial once there are no changes left. Returns whether the game must be reloaded for that.
    pub fn end_finished_trial(&mut self, cx: &StudioContext) -> bool {
        if self.is_dirty() || self.proposal.is_some() {
            return false;
        }
        if self.file.in_conflict {
            self.revert(cx.packs);
        }
        let loaded = || cx.file(&self.file.pack, &self.file.name).map(|(bytes, _)| bytes);
        // The saved file stands in for itself until the packs have it.
        self.trial.take_if(|trial| Some(&*trial) == loaded());
        let is_dropped = self.trial.take_if(|trial| trial != self.file.bytes()).is_some();
        std::mem::take(&mut self.was_refused) || is_dropped
    }

    /// Whether the game has the text as it stands, though it has not been saved.
    pub fn is_being_tried(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| exact_text(trial) == self.edited.0)
    }
}
