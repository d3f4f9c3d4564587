//! The files of a page, which `web/page/files.js` holds. A folder exists for as long as there is a file in it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use super::{FolderEntry, PathKind};

mod page {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(raw_module = "./files.js")]
    extern "C" {
        pub fn has(path: &str) -> bool;
        pub fn read(path: &str) -> Option<Vec<u8>>;
        /// The rest of each path that starts with `prefix`.
        pub fn under(prefix: &str) -> Vec<String>;
        pub fn write(path: &str, bytes: Vec<u8>);
        pub fn remove(path: &str);
    }
}

/// A page does one thing at a time, and other tabs are told of each write as it is made, so there is nothing to lock.
pub struct Lock;

thread_local! {
    static HAS_WRITTEN: Cell<bool> = const { Cell::new(false) };
}

/// Whether a file has been written since this was last asked. Nothing else can edit a page's files, so this does what
/// watching them does on a desktop.
pub fn take_has_written() -> bool {
    HAS_WRITTEN.take()
}

fn key(path: &Path) -> String {
    path.components().collect::<PathBuf>().to_string_lossy().into_owned()
}

fn descendants(folder: &Path) -> io::Result<Vec<String>> {
    Some(page::under(&format!("{}/", key(folder))))
        .filter(|all| !all.is_empty())
        .ok_or(ErrorKind::NotFound.into())
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    page::read(&key(path)).ok_or(ErrorKind::NotFound.into())
}

pub fn kind(path: &Path) -> io::Result<PathKind> {
    if page::has(&key(path)) { Ok(PathKind::File) } else { descendants(path).map(|_| PathKind::Folder) }
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    kind(path).map(|_| key(path).into())
}

pub fn list(folder: &Path) -> io::Result<Vec<FolderEntry>> {
    let descendants = descendants(folder)?;
    let children: BTreeMap<_, _> = descendants
        .iter()
        .map(|rest| rest.split_once('/').map_or((rest.as_str(), true), |(name, _)| (name, false)))
        .collect();
    let entry = |(name, is_plain_file): (&str, bool)| FolderEntry {
        name: name.to_owned(),
        path: folder.join(name),
        is_plain_file,
    };
    Ok(children.into_iter().map(entry).collect())
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    contents(path).map(Cursor::new)
}

pub use open as open_unchecked;

/// The page stores the file a moment later, and tells the player itself if it cannot.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write(&key(path), bytes.to_vec());
    HAS_WRITTEN.set(true);
    Ok(())
}

pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    if super::exists(path) { Ok(false) } else { write_atomically(path, bytes).map(|()| true) }
}

pub fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn check_writable(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let bytes = contents(from)?;
    page::remove(&key(from));
    page::write(&key(to), bytes);
    Ok(())
}

pub fn remove(file: &Path) -> io::Result<()> {
    page::has(&key(file)).then(|| page::remove(&key(file))).ok_or(ErrorKind::NotFound.into())
}

pub fn lock(_: &Path) -> io::Result<Lock> {
    Ok(Lock)
}
