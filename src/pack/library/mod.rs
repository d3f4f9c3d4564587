//! The packs that a player has installed.

mod transaction;

use std::path::{Path, PathBuf};

use super::{BASE, Files, Pack, Problem, Source, write_atomically, zip_up};
use crate::system::files;
use transaction::{change_all, delete};

/// A folder of zips, and of any pack folders that were put there by hand.
#[derive(Clone)]
pub struct Library {
    folder: PathBuf,
}

/// A zip or a folder in the library, and the result of opening it.
pub struct Installed {
    pub path: PathBuf,
    pub pack: Result<Pack, Problem>,
}

impl Installed {
    /// The pack's id, or its file's name if it cannot be opened.
    pub fn id(&self) -> String {
        let stem = || self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.pack.as_ref().map_or_else(|_| stem(), |pack| pack.id().to_owned())
    }
}

impl Library {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Opens every installed pack, in order of file name.
    pub fn list(&self) -> Vec<Installed> {
        let entries = files::list(&self.folder).unwrap_or_default().into_iter();
        let mut paths: Vec<_> =
            entries.filter(|entry| !Source::ignores(&entry.name)).map(|entry| entry.path).collect();
        paths.retain(|path| {
            files::is_folder(path)
                || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        });
        paths.sort();
        paths
            .into_iter()
            .map(|path| Installed { pack: Source::at(&path).read().and_then(Pack::open), path })
            .collect()
    }

    /// Stores a pack in place of any with its id, and returns where.
    pub fn install(&self, pack: &Pack) -> Result<PathBuf, Problem> {
        Ok(self.install_all(&[(pack, &to_zip(&pack.files)?)])?.remove(0))
    }

    /// Stores each pack's zip in place of any with its id, and returns where. If one fails, none is stored.
    pub(crate) fn install_all(&self, packs: &[(&Pack, &[u8])]) -> Result<Vec<PathBuf>, Problem> {
        let (installed, mut changes, mut paths) = (self.list(), Vec::new(), Vec::new());
        for &(pack, zip) in packs {
            let path = self.path_for(pack, &installed)?;
            changes.push((path.clone(), Some(zip)));
            for other in installed.iter().filter(|other| other.id() == pack.id()) {
                refuse_folder(&other.path)?;
                changes.extend((other.path != path).then(|| (other.path.clone(), None)));
            }
            paths.push(path);
        }
        files::create_folder(&self.folder)
            .map_err(|error| Problem::new(self.folder.display(), format!("cannot be made: {error}")))?;
        change_all(&changes)?;
        Ok(paths)
    }

    fn path_for(&self, pack: &Pack, installed: &[Installed]) -> Result<PathBuf, Problem> {
        if pack.id() == BASE {
            return Err(Problem::new(
                &pack.files.origin,
                "`base` is built in, and cannot be installed; use --pack to play a changed copy",
            ));
        }
        let path = self.folder.join(format!("{}.zip", pack.id()));
        // On most of Windows's and macOS's disks, names that differ only in case are one file.
        let is_there = |other: &&Installed| other.path.as_os_str().eq_ignore_ascii_case(&path);
        match installed.iter().find(is_there) {
            Some(Installed { path, pack: Ok(other) }) if other.id() != pack.id() => {
                let message =
                    format!("this holds the pack `{}`; rename it to install `{}`", other.id(), pack.id());
                Err(Problem::new(path.display(), message))
            }
            Some(other) => Ok(other.path.clone()),
            None => Ok(path),
        }
    }

    /// Removes the pack with this id. Returns false if there is none.
    pub fn remove(&self, id: &str) -> Result<bool, Problem> {
        let paths = self.paths_with_id(id);
        paths.iter().try_for_each(|path| refuse_folder(path).and_then(|()| delete(path)))?;
        Ok(!paths.is_empty())
    }

    fn paths_with_id(&self, id: &str) -> Vec<PathBuf> {
        self.list()
            .into_iter()
            .filter(|installed| installed.id() == id)
            .map(|installed| installed.path)
            .collect()
    }
}

pub fn to_zip(files: &Files) -> Result<Vec<u8>, Problem> {
    zip_up(files.contents.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])))
        .map_err(|error| Problem::new(&files.origin, error))
}

pub fn write_zip(files: &Files, path: &Path) -> Result<(), Problem> {
    write_atomically(path, &to_zip(files)?)
}

/// A pack folder is never replaced or removed, because it may be somebody's only copy of their work.
fn refuse_folder(path: &Path) -> Result<(), Problem> {
    if files::is_folder(path) {
        let message = "this pack was put here by hand, as a folder; move or delete it yourself";
        return Err(Problem::new(path.display(), message));
    }
    Ok(())
}
