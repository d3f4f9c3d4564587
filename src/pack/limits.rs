//! The limits on the size and the number of a pack's files.

use std::io::Read;

use super::Contents;
use super::file_type::{FileType, wrong_format};

const MAX_MEDIA_BYTES: u64 = 32 << 20;
const MAX_PACK_BYTES: u64 = 96 << 20;
pub const MAX_TEXT_BYTES: u64 = 4 << 20;
pub(super) const MAX_FILES: usize = 10_000;

/// How much of a pack's limits its files have used.
#[derive(Default)]
pub struct SizeBudget {
    files: usize,
    bytes: u64,
}

impl SizeBudget {
    /// `bytes` need only be the start of the file.
    fn file_limit(name: &str, bytes: &[u8]) -> u64 {
        let is_media = match name.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
            "png" | "wav" | "ogg" | "ttf" | "otf" => true,
            "lua" | "toml" | "ftl" | "wgsl" | "js" | "json" => false,
            // A picture or a sound in another format is never read, and gets a warning that names the format.
            _ => FileType::of(bytes).is_some_and(FileType::is_media),
        };
        if is_media { MAX_MEDIA_BYTES } else { MAX_TEXT_BYTES }
    }

    /// Counts one more file, and fails if that goes past a limit.
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let length = bytes.len() as u64;
        self.files += 1;
        self.bytes += length;
        // Finding a file's own limit takes time, and few are large enough to need it.
        if (length > MAX_TEXT_BYTES && length > Self::file_limit(name, bytes)) || self.bytes > MAX_PACK_BYTES
        {
            let (media, text, pack) = (MAX_MEDIA_BYTES >> 20, MAX_TEXT_BYTES >> 20, MAX_PACK_BYTES >> 20);
            return Err(format!(
                "too large: the limits are {media} MB a picture or sound, {text} MB any other file and {pack} MB a pack"
            ));
        }
        if self.files > MAX_FILES {
            return Err(format!("one too many: a pack can have at most {MAX_FILES} files"));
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
        let unreadable = |error| format!("cannot be read: {error}");
        // Most files fit in this much, and so take one read.
        let (mut bytes, mut file) = (Vec::with_capacity(8 << 10), file.take(MAX_TEXT_BYTES + 1));
        file.read_to_end(&mut bytes).map_err(unreadable)?;
        if file.limit() == 0 {
            file.set_limit(SizeBudget::file_limit(&name, &bytes) - MAX_TEXT_BYTES);
            file.read_to_end(&mut bytes).map_err(unreadable)?;
        }
        self.budget.add_file(&name, &bytes).map_err(|limit| match wrong_format(&name, &bytes) {
            Some(complaint) if name.contains('/') => format!("{complaint}. It is also {limit}"),
            _ => limit,
        })?;
        if self.contents.insert(name, bytes.into()).is_some() {
            return Err("there are two files of this name".to_owned());
        }
        Ok(())
    }
}
