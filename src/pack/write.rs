//! Writing a file, with any failure reported as a [`Problem`].

use std::path::Path;

use super::Problem;

/// Replaces a file whole or not at all.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    crate::system::files::write_atomically(path, bytes)
        .map_err(|error| Problem::new(path.display(), format!("cannot be written: {}", error.kind())))
}
