//! A catalogue's index, `catalogue.json`, which `rebote catalogue` writes and the game reads.

use std::collections::{BTreeMap, BTreeSet};

use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::pack::{BASE, Manifest, Problem, SourceText, decode};

pub const INDEX_FILE: &str = "catalogue.json";
pub const MAX_INDEX_BYTES: u64 = 8 << 20;
/// This is a little more than a pack's files can hold, since a zip has headers too.
pub const MAX_ZIP_BYTES: u64 = 100 << 20;
const MAX_LISTINGS: usize = 10_000;
const FORMAT: u32 = 1;

/// Unknown keys are ignored, so that a later release can add some.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Index {
    format: u32,
    #[serde(default)]
    pub name: String,
    pub packs: Vec<Listing>,
}

/// One version of one pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub version: Version,
    pub api: u32,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub authors: Vec<String>,
    #[serde(default)]
    pub license: String,
    #[serde(default)]
    pub depends: BTreeMap<String, VersionReq>,
    #[serde(default)]
    pub optional: BTreeMap<String, VersionReq>,
    #[serde(default)]
    pub conflicts: BTreeMap<String, VersionReq>,
    /// The zip's path under the catalogue's folder.
    pub file: String,
    pub size: u64,
    pub sha256: String,
}

impl Index {
    pub fn new(name: String, packs: Vec<Listing>) -> Self {
        Self { format: FORMAT, name, packs }
    }

    /// `origin` is the path or the address that errors name.
    pub fn read(bytes: &[u8], origin: &str) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        let source = SourceText { file: origin.to_owned(), text: decode(bytes) };
        let not_an_index = |error: serde_json::Error| Problem {
            line: Some(error.line().max(1) as u32),
            ..Problem::new(origin, format!("this is not a catalogue's index: {error}"))
        };
        let Header { format } = serde_json::from_str(&source.text).map_err(not_an_index)?;
        if format != FORMAT {
            let message =
                format!("this catalogue has format {format}, and this Rebote reads format {FORMAT}");
            return Err(Problem::new(origin, message));
        }
        let index: Self = serde_json::from_str(&source.text).map_err(not_an_index)?;
        if index.packs.len() > MAX_LISTINGS {
            return Err(Problem::new(origin, format!("a catalogue can list {MAX_LISTINGS} zips at most")));
        }
        let mut seen = BTreeSet::new();
        for listing in &index.packs {
            let Listing { id, version, .. } = listing;
            let repeated = (!seen.insert((id, version))).then(|| "it is listed twice".to_owned());
            if let Some(fault) = listing.fault().or(repeated) {
                return Err(Problem::new(origin, format!("`{id}` {version}: {fault}")));
            }
        }
        Ok(index)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("an index has only text for keys") + "\n"
    }
}

impl Listing {
    /// Lists a zip that has this manifest, at the path `file`.
    pub fn of(manifest: &Manifest, file: String, zip: &[u8]) -> Self {
        let Manifest { id, name, version, api, description, authors, license, depends, optional, conflicts } =
            manifest.clone();
        let (size, sha256) = (zip.len() as u64, sha256(zip));
        Self {
            id,
            name,
            version,
            api,
            description,
            authors,
            license,
            depends,
            optional,
            conflicts,
            file,
            size,
            sha256,
        }
    }

    pub fn has_hash_of(&self, zip: &[u8]) -> bool {
        self.sha256.eq_ignore_ascii_case(&sha256(zip))
    }

    fn fault(&self) -> Option<String> {
        // Such a path can lead neither to another host nor out of the catalogue's folder.
        let is_plain = |part: &str| {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || "._-+".contains(c);
            !part.is_empty() && !part.starts_with('.') && part.chars().all(is_allowed)
        };
        Some(if !Manifest::is_valid_id(&self.id) || self.id == BASE {
            "that cannot be the id of a pack to install".to_owned()
        } else if !self.file.split('/').all(is_plain) {
            format!("its `file` must be a plain path inside the catalogue, like packs/{}.zip", self.id)
        } else if self.size > MAX_ZIP_BYTES {
            format!("its `size` is over the limit of {} MB", MAX_ZIP_BYTES >> 20)
        } else if self.sha256.len() != 64 || !self.sha256.chars().all(|c| c.is_ascii_hexdigit()) {
            "its `sha256` must be 64 hexadecimal digits".to_owned()
        } else {
            return None;
        })
    }
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
