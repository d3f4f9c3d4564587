//! Finding, locking, reading and writing the file that holds the packs' profiles.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::file_error::{Fault, FileError, Unusable, over_limit};
use super::home::{Found, Home};
use super::record::{MAX_JSON_BYTES, Record, to_json};
use crate::system::files;

/// Turns a file's bytes into text, however an editor saved it.
type Decode = fn(&[u8]) -> String;

/// Where the profiles are kept.
#[derive(Clone)]
pub(crate) enum ProfilePlace {
    /// In the player's own file, which is set aside if it is damaged.
    Home(Home),
    /// In the file of `--profile`. It may be anything, so it is never moved, nor replaced unless it can be read.
    Named(PathBuf),
}

impl Home {
    /// The same folders, with the profiles in this file if there is one.
    pub(crate) fn with_profile_file(self, profile_file: Option<PathBuf>) -> Self {
        Self { profile_file, ..self }
    }

    /// `None` for a home that is only looked at, whose games must not depend on the player's profile.
    pub(crate) fn profile_place(&self) -> Option<ProfilePlace> {
        match &self.profile_file {
            Some(file) => Some(ProfilePlace::Named(file.clone())),
            None => (!self.read_only).then(|| ProfilePlace::Home(self.clone())),
        }
    }
}

impl ProfilePlace {
    pub fn path<T: Record>(&self) -> PathBuf {
        match self {
            Self::Home(home) => home.data.join(T::FILE),
            Self::Named(file) => file.clone(),
        }
    }

    /// Reads the file, and changes nothing. A missing one is empty.
    pub fn read<T: Record>(&self, decode: Decode) -> Result<T, FileError> {
        let file = self.path::<T>();
        let read = match files::read(&file, MAX_JSON_BYTES) {
            Ok(bytes) => parse(&decode(&bytes)),
            Err(error) => match error.kind() {
                std::io::ErrorKind::NotFound | std::io::ErrorKind::NotADirectory => Ok(T::default()),
                std::io::ErrorKind::FileTooLarge => Err(Fault::Unreadable(over_limit(MAX_JSON_BYTES))),
                _ => Err(Fault::Unreadable(error.to_string())),
            },
        };
        read.map_err(|fault| FileError { file, fault })
    }

    /// Reads the bytes of such a file from elsewhere.
    pub fn parse<T: Record>(bytes: &[u8], decode: Decode) -> Result<T, Unusable> {
        let why = |fault| if fault == Fault::Newer { Unusable::Newer } else { Unusable::Damaged };
        parse(&decode(bytes)).map_err(why)
    }

    /// Applies `change` to the file as it is now, and writes it if that changed it. Returns whether the file has the
    /// change. If the file must be left alone, `change` is given an empty one.
    pub fn update<T: Record + Clone + PartialEq>(
        &self,
        decode: Decode,
        file_errors: &mut Vec<FileError>,
        change: impl FnOnce(&mut T),
    ) -> bool {
        let path = self.path::<T>();
        let _lock = lock_beside(&path);
        let found = match self {
            Self::Home(home) => {
                home.open(&path, MAX_JSON_BYTES, file_errors, |bytes| Self::parse(bytes, decode))
            }
            Self::Named(_) => self.read(decode).map_or_else(
                |mut file_error| {
                    // The window's words for a bad line are about the settings.
                    if let Fault::BadLine { line, cause } = &file_error.fault {
                        file_error.fault = Fault::Unreadable(format!("line {line}: {cause}"));
                    }
                    file_errors.push(file_error);
                    Found::LeaveAlone
                },
                Found::Content,
            ),
        };
        let before = match found {
            Found::Content(content) => content,
            Found::Nothing => T::default(),
            Found::LeaveAlone => {
                change(&mut T::default());
                return false;
            }
        };
        let mut content = before.clone();
        change(&mut content);
        if content == before && files::exists(&path) {
            return true;
        }
        let written = to_json(&path, &content).and_then(|json| {
            files::write_atomically(&path, &json).map_err(|error| FileError::unwritable(&path, error.kind()))
        });
        written.map_err(|file_error| file_errors.push(file_error)).is_ok()
    }
}

/// Makes the file's folder, and keeps other processes from the file. Each write replaces the file itself, so the lock
/// is on a hidden one beside it. A failure is left for the write to report, as in `Home::lock`.
fn lock_beside(path: &Path) -> Option<files::Lock> {
    let path = files::real_path(path).unwrap_or_else(|_| path.to_owned());
    files::create_folder(path.parent()?).ok()?;
    files::lock(&path.with_file_name(format!(".{}.lock", path.file_name()?.display()))).ok()
}

/// `T` has its own `format`, since a flattened struct's errors would have no line.
fn parse<T: Record>(text: &str) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    // A script that wants a new profile often makes an empty file for it.
    if text.trim().is_empty() {
        return Ok(T::default());
    }
    if serde_json::from_str(text).is_ok_and(|Version { format }| format > T::FORMAT) {
        return Err(Fault::Newer);
    }
    serde_json::from_str(text.trim_end()).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause).to_owned();
        Fault::BadLine { line: error.line().max(1) as u32, cause }
    })
}
