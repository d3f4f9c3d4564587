//! A catalogue's index, `catalogue.json`, which `rebote catalogue` writes and the game reads.

use std::collections::{BTreeMap, BTreeSet};

use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::pack::order::is_among;
use crate::pack::{BASE, Manifest, Problem, SourceText, decode};

pub const INDEX_FILE: &str = "catalogue.json";
pub const MAX_INDEX_BYTES: u64 = 8 << 20;
/// This is a little more than a pack's files can hold, since a zip has headers too.
pub const MAX_ZIP_BYTES: u64 = 100 << 20;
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
    pub const MAX_LISTINGS: usize = 10_000;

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
        if index.packs.len() > Self::MAX_LISTINGS {
            return Err(Problem::new(
                origin,
                format!("a catalogue can list {} zips at most", Self::MAX_LISTINGS),
            ));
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

    pub fn satisfies(&self, wanted: &VersionReq) -> bool {
        is_among(&self.version, wanted)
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

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::pack::encode_like;

    const FIXTURE: &str = include_str!("../../../tests/fixtures/catalogue-1.json");

    fn read_edited(edit: impl FnOnce(&mut Value)) -> Result<Index, Problem> {
        let mut index = serde_json::from_str(FIXTURE).unwrap();
        edit(&mut index);
        Index::read(index.to_string().as_bytes(), INDEX_FILE)
    }

    #[test]
    fn format_1_is_read_and_written_whole() {
        let index = Index::read(FIXTURE.as_bytes(), INDEX_FILE).unwrap();
        assert_eq!(index.to_json(), FIXTURE.replace('\r', ""));
        assert!(index.packs[0].has_hash_of(b"abc") && !index.packs[0].has_hash_of(b"abd"));
    }

    #[test]
    fn an_index_that_an_editor_or_a_later_release_saved_is_the_same() {
        let index = read_edited(|_| ()).unwrap();
        for like in [&b"\xef\xbb\xbfa\r\n"[..], b"\xff\xfea\0\r\0\n\0"] {
            assert_eq!(Index::read(&encode_like(FIXTURE, like), INDEX_FILE).unwrap(), index);
        }
        let later =
            read_edited(|index| (index["mirrors"], index["packs"][0]["stars"]) = (json!([]), json!(5)));
        assert_eq!(later.unwrap(), index);
    }

    #[test]
    fn a_listing_needs_only_what_identifies_its_zip() {
        let needed = ["id", "name", "version", "api", "file", "size", "sha256"];
        let with_keys = |keep: &dyn Fn(&str) -> bool| {
            read_edited(|index| index["packs"][0].as_object_mut().unwrap().retain(|key, _| keep(key)))
        };
        assert!(with_keys(&|key| needed.contains(&key)).unwrap().packs[0].depends.is_empty());
        for missing in needed {
            let message = with_keys(&|key| key != missing).unwrap_err().message;
            assert!(message.contains(&format!("missing field `{missing}`")), "{message}");
        }
    }

    #[test]
    fn a_listing_that_is_wrong_or_leads_out_of_the_catalogue_is_refused() {
        let paths = [
            "",
            "/a.zip",
            "//example.org/a.zip",
            "https://example.org/a.zip",
            "../a.zip",
            "%2e%2e/a.zip",
            "a\\b.zip",
            "C:a.zip",
            "a.zip?b",
        ];
        let others = [
            ("id", json!("base"), "cannot be the id"),
            ("id", json!("../a"), "cannot be the id"),
            ("size", json!(MAX_ZIP_BYTES + 1), "over the limit of 100 MB"),
            ("size", json!(-1), "not a catalogue's index"),
            ("sha256", json!("abc"), "64 hexadecimal digits"),
            ("version", json!("new"), "not a catalogue's index"),
        ];
        for (key, value, cause) in
            paths.map(|path| ("file", json!(path), "a plain path")).into_iter().chain(others)
        {
            let problem = read_edited(|index| index["packs"][0][key] = value.clone()).unwrap_err();
            assert!(problem.message.contains(cause), "{value}: {problem}");
        }
    }

    #[test]
    fn a_file_that_is_no_index_of_this_format_says_why() {
        let repeated = |times| read_edited(|index| index["packs"] = json!(vec![&index["packs"][0]; times]));
        assert!(repeated(2).unwrap_err().message.contains("listed twice"));
        assert!(repeated(Index::MAX_LISTINGS + 1).unwrap_err().message.contains("10000 zips at most"));
        let later = read_edited(|index| *index = json!({ "format": 2, "packs": 0 })).unwrap_err();
        assert!(later.message.contains("has format 2"), "{later}");
        let mistyped = FIXTURE.replace("\"api\": 1", "\"api\": one");
        assert_eq!(Index::read(mistyped.as_bytes(), INDEX_FILE).unwrap_err().line, Some(9));
        assert!(
            Index::read(b"<!doctype html>", INDEX_FILE)
                .unwrap_err()
                .message
                .contains("not a catalogue's index")
        );
    }
}
