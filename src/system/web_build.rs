//! Finds the browser build that came with the program. It has the catalogue of example packs in it.

use std::path::{Path, PathBuf};

/// Where the archives for Windows, macOS and Linux keep it, from the binary's folder. The last is `make web`'s too.
const SHIPPED_FOLDERS: [&str; 4] = ["web", "../Resources/web", "../share/rebote/web", "../web"];

pub fn shipped_web_build() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).ok()?;
    SHIPPED_FOLDERS.iter().map(|folder| program.with_file_name(folder)).find(|folder| is_web_build(folder))
}

pub fn is_web_build(folder: &Path) -> bool {
    ["index.html", "service-worker.js"].iter().all(|file| folder.join(file).is_file())
}
