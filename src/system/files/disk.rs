//! The files on a disk.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use super::{FolderEntry, PathKind};
pub use crate::system::atomic_write::{write_atomically, write_new};

/// Keeps other processes from taking the same lock until it is dropped.
pub struct Lock {
    _file: File,
}

pub fn kind(path: &Path) -> io::Result<PathKind> {
    Ok(match fs::metadata(path)? {
        metadata if metadata.is_file() => PathKind::File,
        metadata if metadata.is_dir() => PathKind::Folder,
        _ => PathKind::Special,
    })
}

/// The absolute path, with every link resolved.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// A folder's entries, in order of name.
pub fn list(folder: &Path) -> io::Result<Vec<FolderEntry>> {
    let entries = fs::read_dir(folder)?.map(|entry| {
        entry.map(|entry| FolderEntry {
            name: entry.file_name().to_string_lossy().into_owned(),
            path: entry.path(),
            is_plain_file: entry.file_type().is_ok_and(|kind| kind.is_file()),
        })
    });
    let mut entries = entries.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}

/// Opens an ordinary file for reading. Anything else is refused, since opening a pipe could wait for ever.
pub fn open(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    if kind(path)? != PathKind::File {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    File::open(path).map(BufReader::new)
}

/// Opens a path that the caller already knows to be an ordinary file. It makes no check and has no buffer, which
/// saves time on the hundreds of files in a pack.
pub fn open_unchecked(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    File::open(path)
}

/// Makes a folder, and any above it that are missing.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Finds out whether files can be made in a folder, and leaves nothing in it.
pub fn check_writable(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder).map(drop)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file)
}

/// Waits for the lock that this file stands for, and makes the file if it is missing.
pub fn lock(path: &Path) -> io::Result<Lock> {
    let file = File::options().create(true).append(true).read(true).open(path)?;
    file.lock().map(|()| Lock { _file: file })
}
