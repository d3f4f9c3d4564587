//! The built-in fonts besides the main one. They have its missing symbols and alphabets, and the monospaced letters.

/// The files, in the order in which a character is looked for.
#[cfg(not(target_family = "wasm"))]
pub(super) fn files() -> Vec<&'static [u8]> {
    vec![dejavu::sans::bold(), dejavu::sans::regular(), dejavu::sans_mono::regular()]
}

#[cfg(target_family = "wasm")]
static SUPPLIED: std::sync::OnceLock<Vec<Vec<u8>>> = std::sync::OnceLock::new();

/// They would be a sixth of a browser's download, so the page supplies them once the game is showing.
#[cfg(target_family = "wasm")]
pub(super) fn files() -> Vec<&'static [u8]> {
    SUPPLIED.get().into_iter().flatten().map(Vec::as_slice).collect()
}

#[cfg(target_family = "wasm")]
pub(crate) fn supply_fallback_fonts(files: Vec<Vec<u8>>) {
    SUPPLIED.get_or_init(|| files);
}

/// Whether they have yet to come. Text that was set meanwhile must be set again.
pub(super) fn are_missing() -> bool {
    cfg!(target_family = "wasm") && files().is_empty()
}
