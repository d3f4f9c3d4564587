//! All that the Shapes page's panels and its canvas work on in one frame.

use super::clock::Clock;
use super::commands::Command;
use super::model::{Arrangement, Refusal};
use super::settings::{Settings, Tool};
use super::workspace::Workspace;
use crate::pack::Paint;
use crate::studio::editor::document::Document;

pub struct Page<'a> {
    pub workspace: &'a mut Workspace,
    pub document: &'a mut Document,
    pub settings: &'a mut Settings,
    pub clock: &'a mut Clock,
    /// What was last copied, for the Paste button, which cannot ask the system for its clipboard.
    pub copied: &'a mut String,
    /// The palette's brick.
    pub paint: &'a mut Paint,
}

impl Page<'_> {
    pub fn arrangement(&self) -> &Arrangement {
        &self.workspace.arrangement
    }

    /// Makes a change, or else says why not. The editor ends the undo step once no button is held and no text is
    /// being typed.
    pub fn change(&mut self, change: impl FnOnce(&mut Arrangement) -> Result<(), Refusal>) {
        let trial = self.workspace.trial(self.settings.both_sides, change);
        self.workspace.commit(self.document, trial.map(|(trial, ())| trial));
    }

    pub fn run(&mut self, command: Command) {
        let paint = self.paint.clone();
        self.change(|arrangement| command.run(arrangement, &paint));
    }

    /// Gives the palette the kind and the colour of the first selected brick.
    pub fn pick(&mut self) {
        let arrangement = &self.workspace.arrangement;
        if let Some(brick) = arrangement.selected_bricks().first().map(|id| &arrangement.tree.bricks[id]) {
            *self.paint = (brick.kind.clone(), brick.color);
        }
    }

    pub fn copy(&mut self, context: &egui::Context) {
        if !self.arrangement().selection.is_empty() {
            *self.copied = self.arrangement().copied_text();
            context.copy_text(self.copied.clone());
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.change(|arrangement| arrangement.paste(text));
        self.settings.tool = Tool::Select;
    }
}
