//! Which files and folders count as part of a pack.

use super::{COVER, ICON, MANIFEST};

/// The folders whose files a running game uses.
pub const CONTENT_FOLDERS: [&str; 4] = ["scripts", "levels", "shaders", "assets"];

/// Whether a file, or a folder at the top of a pack, is one that is read. Letter case is ignored here and
/// checked later, so that wrong case fails in the same way on every system.
pub(super) fn is_part_of_pack(path: &str) -> bool {
    let path = path.to_lowercase();
    let (top, rest) = path.split_once('/').unwrap_or((&path, ""));
    let is_notice = ["readme", "license", "licence", "copying"].iter().any(|start| top.starts_with(start));
    // `base` keeps the engine's Rust tests in the same folder.
    let is_test = top == "tests" && (rest.is_empty() || rest.ends_with(".lua") || !rest.contains('.'));
    CONTENT_FOLDERS.contains(&top) || is_test || (rest.is_empty() && (top == MANIFEST || is_notice))
}

/// The name to keep a file under, if it is the pack's cover or icon. Release 1 passed over these files, so they must
/// never stop a pack from loading. They are read last, and one that cannot be read within the limits is left out.
pub(super) fn optional_picture(path: &str) -> Option<&'static str> {
    [COVER, ICON].into_iter().find(|name| name.eq_ignore_ascii_case(path))
}

/// Whether a file or folder of this name was made by an editor or the operating system.
pub(super) fn is_ignored(name: &str) -> bool {
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
