use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

/// A draft's name is hidden, and has no extension that anything reads.
const DRAFT_PREFIX: &str = ".rebote-";
const DRAFT_SUFFIX: &str = ".draft";

/// Replaces a file whole or not at all, so that a crash or a full disk cannot leave half of one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    // Renaming over a device such as /dev/null would replace it.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    // A rename asks only the folder's leave.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // People keep their settings behind links.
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
    // So that the new name outlasts a power cut too. Windows cannot open a folder, and has no need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// It is locked for as long as its writer lives.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        // Opened as any new file is, where a temporary one would be private to its owner.
        let draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .suffix(DRAFT_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // Another process can have taken it for abandoned just before the lock.
        if draft.as_file().lock().is_err() || draft.path().exists() {
            return Ok(draft);
        }
    }
}

/// Those that a killed process left. A folder is searched only the first time that it is written to.
fn remove_abandoned_drafts(folder: &Path) {
    static SEARCHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SEARCHED.lock().is_ok_and(|mut searched| searched.insert(folder.to_owned())) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
        if entry.file_name().to_str().is_some_and(is_draft)
            && let Ok(draft) = super::open_file(&entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
