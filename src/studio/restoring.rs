//! Puts the studio back as an earlier visit left it.

use super::{Draft, Studio, StudioContext, Tab};
use crate::rules::Place;

impl Studio {
    /// The expressions that are being watched.
    pub(crate) fn watches(&self) -> Vec<String> {
        self.watch.expressions()
    }

    /// Watches these expressions in place of any others. Those past the limit are left out.
    pub(crate) fn set_watches(&mut self, expressions: &[String]) {
        self.watch.set_expressions(expressions);
    }

    /// Opens each of these files, with the draft as its unsaved changes.
    pub(crate) fn restore_drafts(&mut self, drafts: &[Draft], cx: &StudioContext) {
        for draft in drafts {
            // Whatever the level editor cannot take opens as text, so that nothing is lost.
            if self.editor.is_dirty() || self.editor.restore_draft(draft, cx).is_err() {
                self.documents.restore(draft, cx);
            }
        }
    }

    /// Opens a pack's file in the Script tab. `name` is its path within the pack.
    pub(crate) fn show_file(&mut self, pack: &str, name: &str) {
        self.script.go_to(Place { pack: pack.to_owned(), path: name.to_owned(), line: 0 });
        self.tab = Tab::Script;
    }
}
