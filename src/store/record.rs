//! JSON files with a format version, which several copies of the game may change at once.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file_error::{FileError, Unusable, over_limit};
use super::home::{Found, Home};

pub(super) const MAX_JSON_BYTES: u64 = 16 << 20;

/// A JSON file in the data folder.
pub trait Record: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    /// The newest format that it can be read from.
    const FORMAT: u32;

    /// The oldest format that can hold it, so that an earlier release reads it if it can, and else leaves it alone.
    fn format(&self) -> u32 {
        Self::FORMAT
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Versioned<T> {
    pub format: u32,
    #[serde(flatten)]
    pub content: T,
}

/// Reads a file's content and its format, which may be up to `newest`.
pub(super) fn from_json<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<Versioned<T>, Unusable> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let Version { format } = serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
    if format > newest {
        return Err(Unusable::Newer);
    }
    let content = serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
    Ok(Versioned { format, content })
}

/// Reads the bytes of a record's file from elsewhere.
pub(crate) fn parse_record<T: Record>(bytes: &[u8]) -> Result<T, Unusable> {
    if bytes.len() as u64 > MAX_JSON_BYTES {
        return Err(Unusable::Damaged);
    }
    Ok(from_json(bytes, T::FORMAT)?.content)
}

/// A file over the limit would be set aside when it was next read, so none is ever written. Near the limit, it does
/// without its indentation.
pub(super) fn to_json(path: &Path, file: &impl Serialize) -> Result<Vec<u8>, FileError> {
    for encode in [serde_json::to_vec_pretty, serde_json::to_vec] {
        let json = encode(file).map_err(|error| FileError::unwritable(path, error))?;
        if json.len() as u64 <= MAX_JSON_BYTES {
            return Ok(json);
        }
    }
    Err(FileError::unwritable(path, over_limit(MAX_JSON_BYTES)))
}

impl Home {
    pub fn read<T: Record>(&self, file_errors: &mut Vec<FileError>) -> T {
        self.update(file_errors, |_| false)
    }

    /// Applies `change` to the file as it is now, and writes it if `change` returns true. If the file must be
    /// left alone, the change is made to an empty record, which is returned but not written.
    pub fn update<T: Record>(
        &self,
        file_errors: &mut Vec<FileError>,
        change: impl FnOnce(&mut T) -> bool,
    ) -> T {
        let path = self.data.join(T::FILE);
        let _lock = self.lock();
        let (mut content, writable) =
            match self.open(&path, MAX_JSON_BYTES, file_errors, |bytes| from_json(bytes, T::FORMAT)) {
                Found::Content(file) => (file.content, true),
                Found::Nothing => (T::default(), true),
                Found::LeaveAlone => (T::default(), false),
            };
        if change(&mut content) && writable {
            let written = to_json(&path, &Versioned { format: content.format(), content: &content })
                .and_then(|json| self.write(&path, &json));
            file_errors.extend(written.err());
        }
        content
    }
}
