//! Reading and changing files and folders.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use disk::*;

/// What a path names, once any links have been followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    File,
    Folder,
    /// A pipe, a socket or a device.
    Special,
}

/// Something in a folder.
pub struct FolderEntry {
    pub name: String,
    pub path: PathBuf,
    /// Whether it is an ordinary file itself, and not a link to one.
    pub is_plain_file: bool,
}

pub fn exists(path: &Path) -> bool {
    kind(path).is_ok()
}

pub fn is_file(path: &Path) -> bool {
    kind(path).is_ok_and(|kind| kind == PathKind::File)
}

pub fn is_folder(path: &Path) -> bool {
    kind(path).is_ok_and(|kind| kind == PathKind::Folder)
}

/// Reads an ordinary file. One of more than `limit` bytes gives [`io::ErrorKind::FileTooLarge`].
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Most files fit in this much, and so take one read.
    let mut bytes = Vec::with_capacity(8 << 10);
    open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}
