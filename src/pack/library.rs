//! The packs that a player has installed.

use std::fs;
use std::path::{Path, PathBuf};

use super::{BASE, Files, Pack, Problem, Source, write_atomically, zip_up};

/// A folder of zips, and of any pack folders that were put there by hand.
pub struct Library {
    folder: PathBuf,
}

pub struct Installed {
    pub path: PathBuf,
    pub pack: Result<Pack, Problem>,
}

impl Installed {
    /// For a pack that cannot be opened, its file's name.
    pub fn id(&self) -> String {
        let stem = || self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.pack.as_ref().map_or_else(|_| stem(), |pack| pack.id().to_owned())
    }
}

impl Library {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In order of name.
    pub fn list(&self) -> Vec<Installed> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries
            .filter(|entry| !Source::ignores(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .collect();
        paths.retain(|path| {
            path.is_dir() || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        });
        paths.sort();
        paths
            .into_iter()
            .map(|path| Installed { pack: Source::at(&path).read().and_then(Pack::open), path })
            .collect()
    }

    /// Stores a pack in place of any with its id, and returns where.
    pub fn install(&self, pack: &Pack) -> Result<PathBuf, Problem> {
        if pack.id() == BASE {
            return Err(Problem::new(
                &pack.files.origin,
                "`base` is built in, and cannot be installed; use --pack to play a changed copy",
            ));
        }
        let (path, others) = (self.folder.join(format!("{}.zip", pack.id())), self.named(pack.id()));
        others.iter().try_for_each(|other| refuse_folder(other))?;
        fs::create_dir_all(&self.folder)
            .map_err(|error| Problem::new(self.folder.display(), format!("cannot be made: {error}")))?;
        write_zip(&pack.files, &path)?;
        others.iter().filter(|other| **other != path).try_for_each(|other| delete(other))?;
        Ok(path)
    }

    /// False if there is no such pack.
    pub fn remove(&self, id: &str) -> Result<bool, Problem> {
        let paths = self.named(id);
        paths.iter().try_for_each(|path| refuse_folder(path).and_then(|()| delete(path)))?;
        Ok(!paths.is_empty())
    }

    fn named(&self, id: &str) -> Vec<PathBuf> {
        self.list()
            .into_iter()
            .filter(|installed| installed.id() == id)
            .map(|installed| installed.path)
            .collect()
    }
}

pub fn write_zip(files: &Files, path: &Path) -> Result<(), Problem> {
    let bytes = zip_up(files.contents.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])));
    write_atomically(path, &bytes.map_err(|error| Problem::new(path.display(), error))?)
}

/// A folder may be somebody's only copy of their work.
fn refuse_folder(path: &Path) -> Result<(), Problem> {
    match path.is_dir() {
        true => Err(Problem::new(
            path.display(),
            "this pack was put here by hand, as a folder; move or delete it yourself",
        )),
        false => Ok(()),
    }
}

fn delete(path: &Path) -> Result<(), Problem> {
    fs::remove_file(path).map_err(|error| Problem::new(path.display(), format!("cannot be removed: {error}")))
}
