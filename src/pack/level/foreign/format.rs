//! Tells which foreign format a file is in.

use serde::Deserialize;

use super::lbreakout;
use crate::pack::{MAX_TEXT_BYTES, decode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Lbreakout,
    LevelsJs,
    Picture,
}

impl Format {
    /// A file's format, by its extension or else by its contents. `None` if it can only be a native level.
    pub fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
        match extension.as_deref() {
            Some("toml") => None,
            Some("js" | "json") => Some(Self::LevelsJs),
            Some("png") => Some(Self::Picture),
            _ if bytes.starts_with(b"\x89PNG") => Some(Self::Picture),
            _ if bytes.len() as u64 > MAX_TEXT_BYTES => None,
            // Try the start of the file first. It is nearly always enough, and a menu looks at hundreds of
            // files.
            _ => [&bytes[..bytes.len().min(4096)], bytes]
                .iter()
                .any(|bytes| lbreakout::recognises(&decode(bytes)))
                .then_some(Self::Lbreakout),
        }
    }
}
