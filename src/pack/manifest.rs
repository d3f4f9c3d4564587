use std::collections::BTreeMap;

use semver::{Version, VersionReq};
use serde::Deserialize;

use super::{Files, LOOSE_LEVELS, MANIFEST, Problem, suggestion};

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
}

impl Manifest {
    /// The id that a folder's manifest claims, whatever else may be wrong with it.
    pub fn id_in(folder: &std::path::Path) -> Option<String> {
        let path = Some(folder.join(MANIFEST)).filter(|path| path.is_file())?;
        let table: toml::Table = super::decode(&std::fs::read(path).ok()?).parse().ok()?;
        Some(table.get("id")?.as_str()?.to_owned())
    }

    pub(super) fn read(files: &Files) -> Result<Self, Problem> {
        if files.loose {
            return Ok(Self::for_loose_levels());
        }
        let source = files.text(MANIFEST).ok_or_else(|| {
            let hint =
                suggestion(MANIFEST, files.contents.keys()).replace("did you mean", "is it misnamed as");
            Problem::new(files.display(MANIFEST), format!("a pack needs this file{hint}"))
        })?;
        let mut manifest: Self = source.parse_toml()?;
        let wrong = |key: &str, message: String| Err(source.problem_on(source.line_of(1, &[key]), message));

        let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-';
        let id = &manifest.id;
        if !id.starts_with(|c: char| c.is_ascii_alphanumeric()) || !id.chars().all(allowed) || id.len() > 64 {
            return wrong(
                "id",
                format!("`{id}` cannot be a pack's id; use up to 64 lower-case letters, digits, `_` and `-`"),
            );
        }
        if manifest.api != API {
            return wrong(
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
        }
    }
}
