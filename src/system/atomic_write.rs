//! Replacing a file whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

/// A draft is the temporary file that is written first. Its name is hidden, and has no extension that anything reads.
const DRAFT_PREFIX: &str = ".rebote-";
const DRAFT_SUFFIX: &str = ".draft";

/// Replaces a file whole or not at all, so that a crash or a full disk cannot leave half of one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    // Renaming over a device such as /dev/null would replace it.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    // A rename would replace a read-only file, so check for that first.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // Some people keep their settings behind a link, so replace its target and not the link.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_abandoned_drafts(folder);
    let mut draft = draft_in(folder)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failed| failed.error)?;
    // Syncing the folder makes the new name survive a power cut. Windows cannot open a folder, and has no need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Makes the file that is written first and then renamed. It is locked for as long as its writer lives.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        // `tempfile` would make it private to its owner, so it is created like any other file.
        let draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .suffix(DRAFT_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // Just before the lock was taken, another process may have deleted the draft as abandoned.
        if draft.as_file().lock().is_err() || draft.path().exists() {
            return Ok(draft);
        }
    }
}

/// Removes the drafts that a killed process left. A folder is searched only the first time that it is written to.
fn remove_abandoned_drafts(folder: &Path) {
    static SEARCHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SEARCHED.lock().is_ok_and(|mut searched| searched.insert(folder.to_owned())) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
