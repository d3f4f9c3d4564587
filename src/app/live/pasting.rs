//! Takes the text that the player pastes.

use super::Live;
use crate::app::activity::Activity;
use crate::app::host::Request;
use crate::pack::LevelCode;
use crate::ui::ui_text;

/// A page that is taking text gets this many characters of a paste at most.
const MAX_TYPED_CHARS: usize = 4096;

impl Live {
    /// Whether pasting means anything on the page that is showing.
    fn takes_paste(&self) -> bool {
        match &self.activity {
            Activity::Demo(demo) => {
                // A standalone game takes no level codes.
                !demo.menus().is_capturing()
                    && (self.setup.standalone.is_none() || self.screen().takes_text())
            }
            _ => self.screen().takes_text(),
        }
    }

    /// The player has pressed the keys for pasting. Returns false if they are only keys just now, as in a game.
    pub fn press_paste_keys(&mut self) -> bool {
        let takes_paste = self.takes_paste();
        if takes_paste {
            self.requests.push(Request::Paste);
        }
        takes_paste
    }

    /// Takes the clipboard's text. A page that is taking text gets it as if it were typed, and the title's
    /// other menus look for a level's code in it.
    pub fn paste(&mut self, text: &str) {
        if self.screen().takes_text() {
            self.type_text(&text.trim().chars().take(MAX_TYPED_CHARS).collect::<String>());
        } else if self.takes_paste() {
            self.take_level_code(LevelCode::find(text));
        }
    }

    /// Tells the player that the platform could not carry out [`Request::Paste`].
    pub fn report_no_clipboard(&mut self) {
        self.notices.explain(ui_text("not-copied"));
    }
}
