//! The files in which the studio's work lasts from one visit to the next. `docs/browser.md` lists them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::pack::{Contents, Files, Problem, Source, decode, read_text_file, write_atomically, write_zip};
use crate::system::files;

const REFUSED: &str = "refused";
const UNSAVED: &str = "unsaved";
const WATCHES: &str = "watches.json";

/// The work on one pack.
#[derive(Default)]
pub(super) struct Work {
    /// The whole pack as it last loaded, so that the studio can always start.
    pub loaded: Contents,
    /// The files that have been saved since, and did not load.
    pub refused: Contents,
    pub unsaved: Contents,
}

impl Work {
    /// The pack as the designer sees it.
    pub fn newest(&self) -> Contents {
        [&self.loaded, &self.refused, &self.unsaved].into_iter().flat_map(Clone::clone).collect()
    }
}

pub(super) struct WorkStore {
    folder: PathBuf,
}

impl WorkStore {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    fn zip_of(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.zip"))
    }

    pub fn has(&self, id: &str) -> bool {
        files::exists(&self.zip_of(id))
    }

    /// The work on each pack, by its id.
    pub fn read_all(&self) -> Result<BTreeMap<String, Work>, Problem> {
        let entries = files::list(&self.folder).unwrap_or_default();
        let ids = entries.iter().filter_map(|entry| entry.name.strip_suffix(".zip"));
        ids.map(|id| Ok((id.to_owned(), self.read(id)?))).collect()
    }

    fn read(&self, id: &str) -> Result<Work, Problem> {
        let layer = |name: &str| match self.folder.join(name).join(id) {
            folder if files::exists(&folder) => Source::Folder(folder).read().map(|files| files.contents),
            _ => Ok(Contents::new()),
        };
        let loaded = Source::Zip(self.zip_of(id)).read()?.contents;
        Ok(Work { loaded, refused: layer(REFUSED)?, unsaved: layer(UNSAVED)? })
    }

    /// Writes only what differs between the `old` work, which is stored, and the `new`.
    pub fn replace(&self, id: &str, old: Option<&Work>, new: Option<&Work>) -> Result<(), Problem> {
        let nothing = Work::default();
        let (before, after) = (old.unwrap_or(&nothing), new.unwrap_or(&nothing));
        if before.loaded != after.loaded && new.is_some() {
            create_folder(&self.folder)?;
            let files = Files { origin: id.to_owned(), contents: after.loaded.clone(), loose: false };
            write_zip(&files, &self.zip_of(id))?;
        }
        for (name, before, after) in
            [(REFUSED, &before.refused, &after.refused), (UNSAVED, &before.unsaved, &after.unsaved)]
        {
            if before != after {
                let folder = self.folder.join(name).join(id);
                write_all(&folder, after)?;
                let mut gone = before.keys().filter(|path| !after.contains_key(*path));
                gone.try_for_each(|path| remove(&folder.join(path)))?;
            }
        }
        if old.is_some() && new.is_none() { remove(&self.zip_of(id)) } else { Ok(()) }
    }

    pub fn watches(&self) -> Result<Vec<String>, Problem> {
        let path = self.folder.join(WATCHES);
        if !files::exists(&path) {
            return Ok(Vec::new());
        }
        serde_json::from_str(&decode(&read_text_file(&path)?))
            .map_err(|error| Problem::new(path.display(), error))
    }

    pub fn set_watches(&self, watches: &[String]) -> Result<(), Problem> {
        if self.watches().is_ok_and(|stored| stored == watches) {
            return Ok(());
        }
        create_folder(&self.folder)?;
        write_atomically(&self.folder.join(WATCHES), serde_json::json!(watches).to_string().as_bytes())
    }
}

/// Writes files under a folder, which is made if need be.
pub(super) fn write_all(folder: &Path, contents: &Contents) -> Result<(), Problem> {
    contents.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        create_folder(path.parent().unwrap_or(folder))?;
        write_atomically(&path, bytes)
    })
}

fn create_folder(folder: &Path) -> Result<(), Problem> {
    files::create_folder(folder)
        .map_err(|error| Problem::new(folder.display(), format!("cannot be made: {error}")))
}

fn remove(path: &Path) -> Result<(), Problem> {
    files::remove(path).map_err(|error| Problem::new(path.display(), format!("cannot be removed: {error}")))
}
