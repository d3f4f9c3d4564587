//! Finds out whether the player's folders can be written, without writing to them.

use std::path::Path;
use std::{fmt, io};

use serde::Serialize;

use crate::store::Home;

#[derive(Serialize)]
pub struct Folder {
    name: &'static str,
    path: String,
    exists: bool,
    /// For a folder that does not exist, this says whether it could be made.
    writable: bool,
    error: Option<String>,
}

impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {} ", self.name, crate::pack::one_line(&self.path))?;
        match (&self.error, self.exists) {
            (Some(error), _) => write!(f, "cannot be written: {error}"),
            (None, true) => write!(f, "can be written"),
            (None, false) => write!(f, "is not there yet, and can be made"),
        }
    }
}

pub fn examine(home: &Home) -> Vec<Folder> {
    let folders = home.folders().into_iter().map(|(name, path)| {
        let path = std::path::absolute(&path).unwrap_or(path);
        let error = why_unwritable(&path);
        Folder {
            name,
            exists: path.is_dir(),
            writable: error.is_none(),
            error,
            path: path.display().to_string(),
        }
    });
    folders.collect()
}

/// Why a file could not be written in a folder, if it could not. A missing folder is fine if it can be made.
fn why_unwritable(folder: &Path) -> Option<String> {
    let nearest = folder.ancestors().find(|path| path.symlink_metadata().is_ok()).unwrap_or(folder);
    if !nearest.is_dir() {
        return Some(format!("{} is not a folder", nearest.display()));
    }
    check_write_access(nearest).err().map(|error| format!("{} in {}", error.kind(), nearest.display()))
}

#[cfg(unix)]
fn check_write_access(folder: &Path) -> io::Result<()> {
    use rustix::fs::{Access, access};
    Ok(access(folder, Access::WRITE_OK | Access::EXEC_OK)?)
}

#[cfg(windows)]
fn check_write_access(folder: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_ADD_FILE: u32 = 0x2;
    // Without this, a folder cannot be opened.
    const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
    let mut options = std::fs::File::options();
    options.access_mode(FILE_ADD_FILE).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder).map(drop)
}
