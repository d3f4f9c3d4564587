//! Puts the studio back as an earlier visit or an earlier game left it.

use super::{Draft, Studio, StudioContext, Tab, script};
use crate::pack::Files;
use crate::rules::Place;
use crate::session::Session;

impl Studio {
    /// Starts a new timeline, for a session that has not been stepped yet. The open files and the watches stay.
    pub(crate) fn follow_new_game(&mut self, session: &Session, packs: &[Files]) {
        let watches = self.watches();
        let Self { viewport, tab, shown_tab, tuning, console, editor, documents, script, .. } =
            std::mem::replace(self, Self::new(session, packs));
        (self.viewport, self.tab, self.shown_tab) = (viewport, tab, shown_tab);
        (self.tuning, self.console, self.script) = (tuning, console, script);
        (self.editor, self.documents) = (editor, documents);
        self.deck.playing = false;
        self.set_watches(&watches);
    }

    /// The expressions that are being watched.
    pub(crate) fn watches(&self) -> Vec<String> {
        self.watch.expressions()
    }

    /// Watches these expressions in place of any others. Those past the limit are left out.
    pub(crate) fn set_watches(&mut self, expressions: &[String]) {
        self.watch.set_expressions(expressions);
    }

    /// Opens each of these files, with the draft as its unsaved changes. The next reload tries the texts.
    pub(crate) fn restore_drafts(&mut self, drafts: &[Draft], cx: &StudioContext) {
        for draft in drafts {
            // Whatever the level editor cannot take opens as text, so that nothing is lost.
            if self.editor.is_dirty() || self.editor.restore_draft(draft, cx).is_err() {
                let document = self.documents.restore(draft, cx);
                // A text that was left half typed must not keep the others out of the game.
                if script::first_error(document).is_none() {
                    document.try_text();
                }
            }
        }
    }

    /// Opens a pack's file in the Script tab. `name` is its path within the pack.
    pub(crate) fn show_file(&mut self, pack: &str, name: &str) {
        self.script.go_to(Place { pack: pack.to_owned(), path: name.to_owned(), line: 0 });
        self.tab = Tab::Script;
    }
}
