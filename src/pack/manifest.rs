//! A pack's manifest, `pack.toml`: its id, its version and its relations to other packs.

use std::collections::BTreeMap;

use semver::{Version, VersionReq};
use serde::Deserialize;

use super::limits::MAX_TEXT_BYTES;
use super::{Files, LOOSE_LEVELS, MANIFEST, Problem, decode};
use crate::system::files;

/// The version of the Lua API that this build offers.
const API: u32 = 1;

/// A pack's `pack.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub id: String,
    #[serde(default)]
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
    /// Packs that load first if they are there.
    #[serde(default)]
    pub optional: BTreeMap<String, VersionReq>,
    /// Packs that this one does not load beside.
    #[serde(default)]
    pub conflicts: BTreeMap<String, VersionReq>,
}

impl Manifest {
    /// The id that a folder's manifest claims, whatever else may be wrong with it.
    pub(crate) fn id_in(folder: &std::path::Path) -> Option<String> {
        let bytes = files::read(&folder.join(MANIFEST), MAX_TEXT_BYTES).ok()?;
        claimed_id(&decode(&bytes))
    }

    /// The id that the manifest among these files claims, whatever else may be wrong with it.
    pub(crate) fn id_of(files: &Files) -> Option<String> {
        claimed_id(&files.text(MANIFEST)?.text)
    }

    pub(crate) fn is_valid_id(id: &str) -> bool {
        let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-';
        id.starts_with(|c: char| c.is_ascii_alphanumeric()) && id.chars().all(allowed) && id.len() <= 64
    }

    pub fn read(files: &Files) -> Result<Self, Problem> {
        if files.loose {
            return Ok(Self::for_loose_levels());
        }
        files.check_names()?;
        let source = files
            .text(MANIFEST)
            .ok_or_else(|| Problem::new(files.display(MANIFEST), "a pack needs this file"))?;
        let mut manifest: Self = source.parse_toml().map_err(|problem| files.explain(MANIFEST, problem))?;
        let error_at =
            |key: &str, message: String| Err(source.problem_on(source.line_of(1, &[key]), message));

        let id = &manifest.id;
        if !Self::is_valid_id(id) {
            return error_at(
                "id",
                format!("`{id}` cannot be a pack's id; use up to 64 lower-case letters, digits, `_` and `-`"),
            );
        }
        if manifest.api != API {
            return error_at(
                "api",
                format!("pack `{id}` needs API {}, and this Rebote has API {API}", manifest.api),
            );
        }
        if manifest.name.is_empty() {
            manifest.name = manifest.id.clone();
        }
        Ok(manifest)
    }

    fn for_loose_levels() -> Self {
        Self {
            id: LOOSE_LEVELS.to_owned(),
            name: "Levels".to_owned(),
            version: Version::new(0, 0, 0),
            api: API,
            description: String::new(),
            authors: Vec::new(),
            license: String::new(),
            depends: BTreeMap::new(),
            optional: BTreeMap::new(),
            conflicts: BTreeMap::new(),
        }
    }
}

fn claimed_id(manifest: &str) -> Option<String> {
    Some(manifest.parse::<toml::Table>().ok()?.get("id")?.as_str()?.to_owned())
}
