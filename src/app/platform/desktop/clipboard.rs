//! The system's clipboard.

/// On Linux the text is there only as long as the connection that put it there, so that is kept.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns whether the text is on the clipboard.
    pub fn copy(&mut self, text: String) -> bool {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}
