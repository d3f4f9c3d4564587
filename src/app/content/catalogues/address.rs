//! Where a catalogue is, from whatever a player types or pastes.

use std::fmt;
use std::path::{Path, PathBuf};

use super::error::CatalogueError;
use crate::pack::catalogue::{INDEX_FILE, Message};
use crate::system::download::{self, without_password};
use crate::system::files;

const MAX_ADDRESS_BYTES: usize = 2_000;

/// A catalogue's folder, or a file in it. `Display` leaves out any password.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// An http or https address. A folder's ends in a slash.
    Web(String),
    Disk(PathBuf),
}

impl Address {
    /// Takes the address of a catalogue's folder, page or index, with or without `https://`. On a desktop it can be a
    /// path, and in a browser it can be relative to the page.
    pub fn parse(typed: &str) -> Result<Self, CatalogueError> {
        let is_wrapping = |c: char| c.is_whitespace() || "<>\"'“”\u{200b}\u{feff}".contains(c);
        let text = typed.trim_matches(is_wrapping);
        let refusal = |message| CatalogueError::about(message, &Message::plain(without_password(text)));
        if text.is_empty() || text.len() > MAX_ADDRESS_BYTES {
            return Err(refusal("bad-address"));
        }
        let scheme = scheme_to_add(text);
        #[cfg(not(target_family = "wasm"))]
        {
            let path = download::path_of_file_address(text).unwrap_or_else(|| text.into());
            if files::exists(&path) {
                return Self::on_disk(&path).ok_or_else(|| refusal("no-catalogue"));
            }
            if scheme.is_none() || text.starts_with("file:") {
                return Err(refusal("no-folder"));
            }
        }
        let full = download::resolve(&format!("{}{text}", scheme.unwrap_or_default()))
            .map_err(|_| refusal("bad-address"))?;
        let path = full.split(['?', '#']).next().unwrap_or_default();
        let folder = path.rsplit_once('/').filter(|(_, file)| is_catalogues_file(file));
        Ok(Self::Web(format!("{}/", folder.map_or(path, |(folder, _)| folder).trim_end_matches('/'))))
    }

    #[cfg(not(target_family = "wasm"))]
    fn on_disk(path: &Path) -> Option<Self> {
        let path = files::real_path(path).ok()?;
        if files::is_folder(&path) {
            return Some(Self::Disk(path));
        }
        is_catalogues_file(path.file_name()?.to_str()?).then_some(Self::Disk(path.parent()?.to_owned()))
    }

    /// The text to keep in the settings. It has the password, if there is one.
    pub fn to_setting(&self) -> String {
        match self {
            Self::Web(address) => address.clone(),
            Self::Disk(path) => path.display().to_string(),
        }
    }

    /// A file in this folder. An index has only plain paths, which cannot lead out of it.
    pub(super) fn join(&self, file: &str) -> Self {
        match self {
            // Some hosts read a plus sign in a path as a space.
            Self::Web(address) => Self::Web(format!("{address}{}", file.replace('+', "%2B"))),
            Self::Disk(folder) => Self::Disk(folder.join(Path::new(file).components().collect::<PathBuf>())),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Web(address) => f.write_str(&without_password(address)),
            Self::Disk(path) => path.display().fmt(f),
        }
    }
}

fn is_catalogues_file(name: &str) -> bool {
    [INDEX_FILE, "index.html", "index.htm"].iter().any(|file| name.eq_ignore_ascii_case(file))
}

/// What must go before the text to make it an address. `None` if it starts with no host's name, and so is a path.
fn scheme_to_add(text: &str) -> Option<&'static str> {
    if text.contains("://") {
        return Some("");
    }
    let shown = without_password(text);
    let authority = shown.split(['/', '?', '#']).next().unwrap_or_default();
    let host = authority.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let host = host.map_or(authority, |(host, _)| host);
    // A server on the player's own machine has no certificate.
    if ["localhost", "127.0.0.1", "[::1]"].contains(&host) {
        return Some("http://");
    }
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-');
    (host.contains('.') && host.split('.').all(is_label) && !is_catalogues_file(host)).then_some("https://")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_the_same_however_it_is_typed() {
        for typed in [
            "https://example.org/packs",
            " <https://example.org/packs/>\n",
            "HTTPS://Example.org:443/packs/index.html#comet",
            "example.org/packs/catalogue.json?from=chat",
            "me:secret@example.org/packs//",
        ] {
            assert_eq!(Address::parse(typed).unwrap().to_string(), "https://example.org/packs/", "{typed}");
        }
        assert_eq!(Address::parse("localhost:8000").unwrap().to_setting(), "http://localhost:8000/");
    }

    #[test]
    fn a_mistyped_folder_is_not_taken_for_a_host() {
        for typed in
            ["no-such-site", "./example.org", "../a.b/c", "catalogue.json", "C:\\a.b", "file:///no/site"]
        {
            let message = Address::parse(typed).unwrap_err().message.to_string();
            assert!(message.starts_with("There is no folder"), "{typed}: {message}");
        }
    }
}
