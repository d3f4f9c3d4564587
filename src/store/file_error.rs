//! What can go wrong with a player's files.

use std::path::{Path, PathBuf};

/// Something that the player should be told about one of their files.
#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub file: PathBuf,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The file was damaged, and has been renamed to this.
    SetAside(PathBuf),
    /// A later release wrote the file.
    Newer,
    Unreadable(String),
    Unwritable(String),
    /// A setting whose value is ignored. `expected` is `None` for a key that is not known.
    BadSetting {
        line: u32,
        key: String,
        expected: Option<String>,
    },
    /// A line of the settings that is not TOML.
    BadLine {
        line: u32,
        cause: String,
    },
}

impl FileError {
    pub(crate) fn unwritable(file: &Path, cause: impl std::fmt::Display) -> Self {
        Self { file: file.to_owned(), fault: Fault::Unwritable(cause.to_string()) }
    }

    /// The error for a background write that ended with no result.
    pub(crate) fn interrupted(file: &Path) -> Self {
        Self::unwritable(file, std::io::ErrorKind::Interrupted)
    }
}

/// Why a file's bytes cannot be used.
pub(crate) enum Unusable {
    Damaged,
    Newer,
}

/// The cause to give for a file of more than `limit` bytes.
pub(crate) fn over_limit(limit: u64) -> String {
    let size = if limit < 1 << 20 { format!("{} KB", limit >> 10) } else { format!("{} MB", limit >> 20) };
    format!("it is over the limit of {size}")
}
