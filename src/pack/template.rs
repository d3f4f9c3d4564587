//! The small working pack that a new one starts as.

use include_dir::{Dir, include_dir};

use super::Contents;
use super::source::embedded_files;

/// Its id is `starter`, and its name is `Starter`.
static TEMPLATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/template");

/// The files of a new pack. Its id must be a valid one.
pub(crate) fn new_pack(id: &str) -> Contents {
    let title = id[..1].to_uppercase() + &id[1..].replace(['_', '-'], " ");
    let renamed = |bytes: &[u8]| match str::from_utf8(bytes) {
        Ok(text) => text.replace("Starter", &title).replace("starter", id).into_bytes().into(),
        Err(_) => bytes.into(),
    };
    embedded_files(&TEMPLATE).map(|(path, bytes)| (path, renamed(bytes))).collect()
}
