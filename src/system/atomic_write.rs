//! Replacing a file whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};

use crate::system::os::Os;

/// A draft is the temporary file that is written first. Its name is hidden, and has no extension that anything reads.
const DRAFT_PREFIX: &str = ".rebote-";
const DRAFT_SUFFIX: &str = ".draft";
/// The milliseconds to wait before each further try to replace a file that is in use.
const WAITS_MS: [u64; 7] = [5, 15, 30, 50, 100, 200, 400];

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
    write_draft(path, bytes, old.map(|old| old.permissions()), |draft| draft.persist(path))
}

/// Writes a whole new file. Returns false if the name is taken, even by another process while this one was writing.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    match write_draft(path, bytes, None, |draft| draft.persist_noclobber(path)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        // Some file systems cannot rename without replacing.
        Err(_) if !path.exists() => write_atomically(path, bytes).map(|()| true),
        outcome => outcome.map(|()| true),
    }
}

/// Writes a draft beside `path`, for `persist` to rename.
fn write_draft(
    path: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
    persist: impl Fn(NamedTempFile) -> Result<File, PersistError>,
) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_abandoned_drafts(folder);
    let mut draft = draft_in(folder)?;
    if let Some(permissions) = permissions {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let rename = |draft| persist(draft).map(drop).map_err(|failed| (failed.file, failed.error));
    retry_while_in_use(Os::CURRENT, draft, rename, std::thread::sleep)?;
    // Syncing the folder makes the new name survive a power cut. Windows cannot open a folder, and has no need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Windows refuses to rename over a file while another program has it open, as a virus scanner or our own file watcher
/// does for a moment. `rename` gives the draft back if it fails.
fn retry_while_in_use<T>(
    os: Os,
    mut draft: T,
    mut rename: impl FnMut(T) -> Result<(), (T, io::Error)>,
    mut sleep: impl FnMut(Duration),
) -> io::Result<()> {
    /// Windows's codes for denied access, a sharing violation and a lock violation.
    const IN_USE: [i32; 3] = [5, 32, 33];
    let mut waits = WAITS_MS.into_iter();
    while let Err((kept, error)) = rename(draft) {
        let is_in_use = os == Os::Windows && error.raw_os_error().is_some_and(|code| IN_USE.contains(&code));
        let wait = waits.next().filter(|_| is_in_use).ok_or(error)?;
        sleep(Duration::from_millis(wait));
        draft = kept;
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The error's code, and the milliseconds waited, for a rename that fails so many times with this code.
    fn outcome(os: Os, code: i32, failures: u32) -> (Option<i32>, u128) {
        let rename = |tries| {
            if tries < failures { Err((tries + 1, io::Error::from_raw_os_error(code))) } else { Ok(()) }
        };
        let mut waited = 0;
        let result = retry_while_in_use(os, 0, rename, |wait| waited += wait.as_millis());
        (result.err().and_then(|error| error.raw_os_error()), waited)
    }

    #[test]
    fn only_windows_waits_for_a_file_that_is_in_use_and_not_for_ever() {
        assert_eq!([5, 32, 33].map(|code| outcome(Os::Windows, code, 2)), [(None, 20); 3]);
        assert_eq!(outcome(Os::Windows, 32, u32::MAX), (Some(32), 800));
        assert_eq!(outcome(Os::Windows, 112, 1), (Some(112), 0), "a full disk");
        assert_eq!([Os::Linux, Os::Mac].map(|os| outcome(os, 5, 1)), [(Some(5), 0); 2]);
    }
}
