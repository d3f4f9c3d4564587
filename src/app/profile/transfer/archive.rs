//! The zip that holds a player's files. It is only ever read into memory, so it cannot write anywhere.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::SETTINGS;
use crate::pack::{MANIFEST, Problem, Source, damaged_zip, list_files, zip_up};
use crate::session::ProfileFile;
use crate::store::{Progress, Record, Scores, Unusable, over_limit, parse_record};
use crate::system::files;

/// The most that all the files can take together.
pub(super) const MAX_BYTES: u64 = 512 << 20;
const MAX_FILES: usize = 50_000;

/// The entry that gives the zip's own format. A folder that was zipped by hand has none.
#[derive(Default, Serialize, Deserialize)]
struct Index {
    /// The id of the standalone game that wrote it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
}

impl Record for Index {
    const FILE: &str = "rebote-files.json";
    const FORMAT: u32 = 1;
}

/// A player's files, by their paths in a `REBOTE_HOME` folder.
#[derive(Default)]
pub struct Archive {
    files: BTreeMap<String, Vec<u8>>,
    bytes: u64,
}

impl Archive {
    /// Reads a zip of a player's files. `None` if this is some other kind of file.
    pub fn open(path: &Path) -> Option<Result<Self, Problem>> {
        let mut zip = ZipArchive::new(files::open(path).ok()?).ok()?;
        let names = (0..zip.len()).filter_map(|index| {
            let entry = zip.by_index_raw(index).ok()?;
            Some(entry.name().ok()?.replace('\\', "/"))
        });
        let root = find_root(names)?;
        let mut read = || {
            let mut archive = Self::default();
            for (index, name) in list_files(&mut zip, "the game's folder")? {
                let Some(name) = name.strip_prefix(&root) else { continue };
                // Only the bytes that are really read count, since a zip can lie about sizes.
                let mut entry = zip.by_index(index).map_err(damaged_zip)?.take(MAX_BYTES - archive.bytes + 1);
                let mut bytes = Vec::new();
                entry
                    .read_to_end(&mut bytes)
                    .map_err(|error| format!("the entry {name:?} is damaged: {error}"))?;
                archive.add(portable(name), bytes)?;
            }
            match archive.get(Index::FILE).map(parse_record::<Index>) {
                Some(Err(Unusable::Newer)) => Err("a newer Rebote exported these files".to_owned()),
                Some(Err(Unusable::Damaged)) => Err(format!("the entry {:?} is damaged", Index::FILE)),
                Some(Ok(_)) | None => Ok(archive),
            }
        };
        Some(read().map_err(|message: String| Problem::new(path.display(), message)))
    }

    /// An archive to export, which has only its index so far.
    pub(super) fn new(game: Option<&str>) -> Self {
        let game = game.map(|id| format!(", \"game\": \"{id}\"")).unwrap_or_default();
        let index = format!("{{\"format\": {}{game}}}\n", Index::FORMAT).into_bytes();
        Self { bytes: index.len() as u64, files: [(Index::FILE.to_owned(), index)].into() }
    }

    /// The id of the standalone game whose files these are.
    pub fn game(&self) -> Option<String> {
        parse_record::<Index>(self.get(Index::FILE)?).ok()?.game
    }

    /// Fails if the file takes it past a limit.
    pub(super) fn add(&mut self, name: String, bytes: Vec<u8>) -> Result<(), String> {
        self.bytes += bytes.len() as u64;
        self.files.insert(name, bytes);
        if self.bytes > MAX_BYTES {
            Err(over_limit(MAX_BYTES))
        } else if self.files.len() > MAX_FILES {
            Err(format!("it is over the limit of {MAX_FILES} files"))
        } else {
            Ok(())
        }
    }

    pub(super) fn to_bytes(&self) -> Result<Vec<u8>, String> {
        zip_up(self.files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])))
            .map_err(|error| error.to_string())
    }

    pub(super) fn get(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(Vec::as_slice)
    }

    /// What a folder holds, by name. A folder in it comes with its files and their paths, and a file with an empty path.
    pub(super) fn list(&self, folder: &str) -> BTreeMap<&str, Vec<(&str, &[u8])>> {
        let mut listed = BTreeMap::<_, Vec<_>>::new();
        for (path, bytes) in &self.files {
            if let Some(path) = path.strip_prefix(folder).and_then(|rest| rest.strip_prefix('/')) {
                let (name, inner) = path.split_once('/').unwrap_or((path, ""));
                listed.entry(name).or_default().push((inner, &bytes[..]));
            }
        }
        listed
    }
}

/// The folder in a zip that has a player's files, with a slash after it unless it is the top. The telling file that is
/// nearest the top decides, since a pack, a replay or a save could have any file further down.
fn find_root(names: impl Iterator<Item = String>) -> Option<String> {
    let telling = names.filter_map(|name| {
        let mut parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        let file = parts.pop()?;
        let is_own = [Index::FILE, SETTINGS, Scores::FILE, Progress::FILE, ProfileFile::FILE].contains(&file);
        let is_other =
            [MANIFEST, "replay.json", "save.json"].iter().any(|other| file.eq_ignore_ascii_case(other));
        let root: String = parts.iter().flat_map(|part| [*part, "/"]).collect();
        ((is_own || is_other) && !parts.iter().any(|part| *part != ".." && Source::ignores(part)))
            .then_some((parts.len(), is_own, root))
    });
    telling.min().and_then(|(_, is_own, root)| is_own.then_some(root))
}

/// The path without the characters that Windows refuses, or takes to name a drive.
fn portable(path: &str) -> String {
    path.replace(|c: char| c.is_control() || "<>:\"|?*".contains(c), "_")
}
