//! The addresses that open a pack in the browser build.

use std::path::Path;

use url::{Url, form_urlencoded};

use super::entry::Release;

/// Where a site keeps its copy of the browser build.
pub const BUILD_FOLDER: &str = "play";

/// Every address is relative, so a site works wherever it is put.
pub struct PlayLinks {
    /// The way from the site to the build's folder, and the way back. Each ends in a slash.
    to_build: String,
    to_site: String,
}

impl PlayLinks {
    pub fn to_own_build() -> Self {
        Self { to_build: format!("{BUILD_FOLDER}/"), to_site: "../".to_owned() }
    }

    /// `site` is the site's path inside the build's folder.
    pub fn from_inside_build(site: &Path) -> Self {
        let mut address = Url::parse("file:///").expect("this is an address");
        if let Ok(mut path) = address.path_segments_mut() {
            path.pop_if_empty().extend(site.iter().map(|folder| folder.to_string_lossy()));
        }
        // A colon in the first folder's name would be read as the end of a scheme.
        let to_site = format!("{}/", address.path().trim_start_matches('/').replace(':', "%3A"));
        Self { to_build: "../".repeat(site.iter().count()), to_site }
    }

    /// The address that loads a release with its dependencies, and starts a game in this mode.
    pub fn to_game(&self, release: &Release, mode: &str) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for zip in &release.to_load {
            query.append_pair("pack", &format!("{}{}", self.to_site, zip.listing.file));
        }
        // A query may have these as they are, and people pass the link on.
        let query = query.append_pair("mode", mode).finish().replace("%2F", "/").replace("%3A", ":");
        // Not every host answers a folder's address with its `index.html`.
        format!("{}index.html?{query}&play", self.to_build)
    }
}
