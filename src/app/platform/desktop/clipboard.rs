//! The system's clipboard.

/// On Linux the text is there only as long as the connection that put it there, so that is kept.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns whether the text is on the clipboard.
    pub fn copy(&mut self, text: String) -> bool {
        self.connect().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// The clipboard's text, which is empty if it holds anything else. `None` if it cannot be read.
    pub fn text(&mut self) -> Option<String> {
        match self.connect()?.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Some(String::new()),
            text => text.ok(),
        }
    }

    fn connect(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut()
    }
}
