//! Why a catalogue could not be read, or packs could not be installed from it.

use crate::app::error::AppError;
use crate::pack::Problem;
use crate::pack::catalogue::Message;
use crate::system::download::DownloadError;

#[derive(Clone, Debug, PartialEq)]
pub struct CatalogueError {
    /// What to tell the player.
    pub message: Message,
    /// The details for whoever made the catalogue or the pack, in English.
    pub problems: Vec<Problem>,
}

impl CatalogueError {
    /// An error whose message has the variable `$value`.
    pub(super) fn about(message: &str, value: &Message) -> Self {
        Message::new(message, [("value", value)]).into()
    }

    pub(super) fn because_of(self, problems: Vec<Problem>) -> Self {
        Self { problems, ..self }
    }

    /// `file` is the address or the path that was asked for.
    pub(super) fn of_download(file: &Message, error: &DownloadError) -> Self {
        let (message, detail) = match error {
            DownloadError::BadAddress => return Self::about("bad-address", file),
            DownloadError::Unreachable(detail) => ("unreachable", detail.clone()),
            #[cfg(target_family = "wasm")]
            DownloadError::Blocked => ("blocked", String::new()),
            DownloadError::Untrusted(detail) => ("untrusted", detail.clone()),
            DownloadError::Status(404 | 410) => ("missing", String::new()),
            DownloadError::Status(status @ (401 | 403)) => ("forbidden", format!("HTTP {status}")),
            DownloadError::Status(status) => ("refused", format!("HTTP {status}")),
            DownloadError::TimedOut => ("timed-out", String::new()),
            DownloadError::TooSlow => ("too-slow", String::new()),
            DownloadError::TooLarge => ("too-large", String::new()),
            DownloadError::Cut => ("cut", String::new()),
            DownloadError::TooManyRedirects => ("too-many-redirects", String::new()),
            DownloadError::UnsafeRedirect => ("unsafe-redirect", String::new()),
        };
        let mut reason = Message::new(message, []);
        if !detail.is_empty() {
            reason = reason.then(&Message::plain(format_args!("({detail})")));
        }
        Message::new("cannot-fetch", [("file", file), ("reason", &reason)]).into()
    }
}

impl From<Message> for CatalogueError {
    fn from(message: Message) -> Self {
        Self { message, problems: Vec::new() }
    }
}

impl From<CatalogueError> for AppError {
    fn from(error: CatalogueError) -> Self {
        error.problems.iter().for_each(crate::app::error::report);
        Self::Failed(error.message.to_string())
    }
}
