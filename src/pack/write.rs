use std::io::Write;
use std::path::Path;

use super::Problem;

/// Replaces a file whole or not at all, so that a crash or a full disk cannot leave half of one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || {
        // Renaming over a device such as /dev/null would replace it.
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return std::fs::write(path, bytes);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Opened as any new file is, where a temporary one would be private to its owner.
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|error| Problem::new(path.display(), format!("cannot be written: {}", error.kind())))
}
