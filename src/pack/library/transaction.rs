//! Changes several files together, or none of them.

use std::path::{Path, PathBuf};

use crate::pack::{Problem, write_atomically};
use crate::system::files;

/// Writes each file that has bytes, and deletes each that has none. A failure puts back what was there.
pub(super) fn change_all(changes: &[(PathBuf, Option<&[u8]>)]) -> Result<(), Problem> {
    let mut done = Vec::new();
    let result = changes.iter().enumerate().try_for_each(|(position, (path, bytes))| {
        // Nothing can fail after the last change, so it needs no way back.
        let backup = if position + 1 < changes.len() { Some(Backup::of(path)?) } else { None };
        bytes.map_or_else(|| delete(path), |bytes| write_atomically(path, bytes))?;
        done.extend(backup);
        Ok(())
    });
    if result.is_err() {
        done.iter().rev().for_each(Backup::restore);
    }
    result
}

pub(super) fn delete(path: &Path) -> Result<(), Problem> {
    files::remove(path).map_err(|error| Problem::new(path.display(), format!("cannot be removed: {error}")))
}

/// What was at a path. It is kept as a hidden file beside it, since a rename works even when the disk is full.
struct Backup<'a> {
    path: &'a Path,
    copy: Option<PathBuf>,
}

impl<'a> Backup<'a> {
    fn of(path: &'a Path) -> Result<Self, Problem> {
        if !files::exists(path) {
            return Ok(Self { path, copy: None });
        }
        let bytes = files::read(path, u64::MAX)
            .map_err(|error| Problem::new(path.display(), format!("cannot be read: {error}")))?;
        let copy = path.with_file_name(format!(".{}.old", path.file_name().unwrap_or_default().display()));
        write_atomically(&copy, &bytes)?;
        Ok(Self { path, copy: Some(copy) })
    }

    /// A failure here is not reported, because the one that led to it is.
    fn restore(&self) {
        let _ = match &self.copy {
            // Writing keeps a link and the file's permissions, which a rename would not.
            Some(copy) => files::read(copy, u64::MAX)
                .and_then(|bytes| files::write_atomically(self.path, &bytes))
                .or_else(|_| files::rename(copy, self.path)),
            None => files::remove(self.path),
        };
    }
}

impl Drop for Backup<'_> {
    fn drop(&mut self) {
        if let Some(copy) = &self.copy {
            let _ = files::remove(copy);
        }
    }
}
