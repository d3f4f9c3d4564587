//! The limits on the size and the number of a pack's files.

use std::io::Read;

use super::Contents;

const MAX_MEDIA_BYTES: u64 = 32 << 20;
const MAX_PACK_BYTES: u64 = 96 << 20;
pub(super) const MAX_TEXT_BYTES: u64 = 4 << 20;
pub(super) const MAX_FILES: usize = 10_000;

/// How much of a pack's limits its files have used.
#[derive(Default)]
pub struct SizeBudget {
    files: usize,
    bytes: u64,
}

impl SizeBudget {
    fn file_limit(name: &str) -> u64 {
        let name = name.to_lowercase();
        let is_media = [".png", ".wav", ".ogg"].iter().any(|extension| name.ends_with(extension));
        if is_media { MAX_MEDIA_BYTES } else { MAX_TEXT_BYTES }
    }

    /// Counts one more file, and fails if that goes past a limit.
    pub fn add_file(&mut self, name: &str, bytes: usize) -> Result<(), String> {
        self.files += 1;
        self.bytes += bytes as u64;
        if bytes as u64 > Self::file_limit(name) || self.bytes > MAX_PACK_BYTES {
            let (media, text, pack) = (MAX_MEDIA_BYTES >> 20, MAX_TEXT_BYTES >> 20, MAX_PACK_BYTES >> 20);
            return Err(format!(
                "too large: the limits are {media} MB a picture or sound, {text} MB any other file and {pack} MB a pack"
            ));
        }
        if self.files > MAX_FILES {
            return Err(format!("a pack can have at most {MAX_FILES} files"));
        }
        Ok(())
    }
}

/// Gathers a pack's files within the limits.
#[derive(Default)]
pub(super) struct Collector {
    pub contents: Contents,
    budget: SizeBudget,
}

impl Collector {
    /// Reads a file and keeps it. Only the bytes that are really read count, since a zip can lie about sizes.
    pub fn add(&mut self, name: String, file: impl Read) -> Result<(), String> {
        let limit = SizeBudget::file_limit(&name);
        // Most files fit in this much, and so take one read.
        let mut bytes = Vec::with_capacity(8 << 10);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| format!("cannot be read: {error}"))?;
        self.budget.add_file(&name, bytes.len())?;
        if self.contents.insert(name, bytes.into()).is_some() {
            return Err("there are two files of this name".to_owned());
        }
        Ok(())
    }
}
