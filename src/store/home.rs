//! The folders that hold a player's files, and how any file in them is read and written.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::file_error::{Fault, FileError, Unusable, over_limit};
use crate::system::files;
use crate::system::user::{self, standalone};

/// The folders that hold a player's files.
#[derive(Clone, Debug)]
pub struct Home {
    pub(super) config: PathBuf,
    pub(super) data: PathBuf,
    pub(super) read_only: bool,
    /// The file that holds the profiles in place of the usual one.
    pub(super) profile_file: Option<PathBuf>,
}

/// What came of reading a file.
pub(super) enum Found<T> {
    Content(T),
    /// There is no such file, or it was damaged and has just been set aside.
    Nothing,
    /// A file is there that cannot be used, and must not be replaced.
    LeaveAlone,
}

impl Home {
    /// `REBOTE_HOME` if that is set, else the platform's folders. `None` for a user with no home.
    pub fn find() -> Option<Self> {
        if let Some(folder) = user::chosen_home() {
            return Some(Self::at(folder));
        }
        let (config, data) = user::settings_and_data_folders()?;
        Some(Self { config, data, read_only: false, profile_file: None })
    }

    /// A home with everything in one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder, read_only: false, profile_file: None }
    }

    /// The same folders, in which nothing is written or moved.
    pub fn read_only(self) -> Self {
        Self { read_only: true, ..self }
    }

    /// The folders that the game writes to, each with what it is for.
    pub(crate) fn folders(&self) -> Vec<(&'static str, PathBuf)> {
        let roots = [("settings", self.config.clone()), ("data", self.data.clone())];
        let inner = ["saves", "replays", "packs", "levels"].map(|name| (name, self.data.join(name)));
        roots.into_iter().chain(inner).chain([("shared", self.exports())]).collect()
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// The folder that holds all but the settings.
    pub(crate) fn data_folder(&self) -> &Path {
        &self.data
    }

    /// Where a panic leaves its report.
    pub fn crashes(&self) -> PathBuf {
        self.data.join("crashes")
    }

    /// Where the player keeps levels that belong to no pack.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// [`Self::levels`], then the folders in which LBreakoutHD and LBreakout2 keep their sets.
    pub(crate) fn level_folders(&self) -> Vec<PathBuf> {
        let shared = ["/usr/share/games", "/usr/share", "/usr/local/share/games", "/usr/local/share"];
        let installed = ["lbreakouthd", "lbreakout2"]
            .into_iter()
            .flat_map(|game| shared.map(|root| Path::new(root).join(game).join("levels")));
        let users_own = user::home_folder().into_iter().flat_map(|home| {
            [".lbreakouthd/levels", ".lgames/lbreakout2-levels"].map(|folder| home.join(folder))
        });
        [self.levels()].into_iter().chain(users_own).chain(installed).collect()
    }

    /// The replays in [`Self::exports`], in order of name. Other games use that folder too, so a standalone game
    /// lists only those that are named for it.
    pub(crate) fn shared_replays(&self) -> Vec<PathBuf> {
        let prefix = standalone::current().map(|_| standalone::file_prefix() + "-").unwrap_or_default();
        let is_listed =
            |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&prefix));
        files_with_extension(&self.exports(), "replay").filter(is_listed).collect()
    }

    /// Where files for other machines go: Downloads, unless this is not the usual home.
    pub(crate) fn exports(&self) -> PathBuf {
        let is_usual =
            user::chosen_home().is_none() && Self::find().is_some_and(|usual| usual.data == self.data);
        user::downloads_folder()
            .filter(|folder| is_usual && files::is_folder(folder))
            .unwrap_or_else(|| self.data.join("shared"))
    }

    /// Reads and parses a file. One that is damaged, or has more than `limit` bytes, is set aside.
    pub(super) fn open<T>(
        &self,
        path: &Path,
        limit: u64,
        file_errors: &mut Vec<FileError>,
        parse: impl FnOnce(&[u8]) -> Result<T, Unusable>,
    ) -> Found<T> {
        let fault = match files::read(path, limit).map_err(|error| error.kind()) {
            Ok(bytes) => match parse(&bytes) {
                Ok(content) => return Found::Content(content),
                Err(why) => self.reject(path, why),
            },
            Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => return Found::Nothing,
            Err(ErrorKind::FileTooLarge) => {
                file_errors
                    .push(FileError { file: path.to_owned(), fault: Fault::Unreadable(over_limit(limit)) });
                self.reject(path, Unusable::Damaged)
            }
            Err(kind) => Fault::Unreadable(kind.to_string()),
        };
        let found = if matches!(fault, Fault::SetAside(_)) { Found::Nothing } else { Found::LeaveAlone };
        file_errors.push(FileError { file: path.to_owned(), fault });
        found
    }

    /// Gives a damaged file a name that nothing will write to. A newer file stays as it is.
    pub(super) fn reject(&self, path: &Path, why: Unusable) -> Fault {
        if matches!(why, Unusable::Newer) {
            return Fault::Newer;
        }
        let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
        match names.find(|aside| !files::exists(aside)) {
            Some(aside) if !self.read_only && files::rename(path, &aside).is_ok() => Fault::SetAside(aside),
            _ => Fault::Unreadable(ErrorKind::InvalidData.to_string()),
        }
    }

    /// Replaces a file, making its folder if need be.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        if self.read_only {
            return Ok(());
        }
        path.parent()
            .map_or(Ok(()), files::create_folder)
            .and_then(|()| files::write_atomically(path, bytes))
            .map_err(|error| FileError::unwritable(path, error.kind()))
    }

    /// Writes a file unless its name is taken, and returns whether it was free.
    pub(crate) fn write_new(&self, path: &Path, bytes: &[u8]) -> Result<bool, FileError> {
        if self.read_only {
            return Ok(true);
        }
        path.parent()
            .map_or(Ok(()), files::create_folder)
            .and_then(|()| files::write_new(path, bytes))
            .map_err(|error| FileError::unwritable(path, error.kind()))
    }

    /// Deletes a file. It is no failure if the file is gone already.
    pub(super) fn remove(&self, path: &Path) -> Result<(), FileError> {
        if self.read_only {
            return Ok(());
        }
        match files::remove(path) {
            Err(error) if files::exists(path) => Err(FileError::unwritable(path, error.kind())),
            _ => Ok(()),
        }
    }

    /// Keeps other copies of the game waiting until it is dropped. A failure to lock is not reported, because the
    /// write that follows nearly always fails too, and that is.
    pub(super) fn lock(&self) -> Option<files::Lock> {
        if self.read_only {
            return None;
        }
        files::create_folder(&self.data).ok()?;
        files::lock(&self.data.join(".lock")).ok()
    }
}

/// The files in a folder that have this extension, in order of name. A folder that cannot be listed has none.
pub(super) fn files_with_extension(
    folder: &Path,
    wanted: &'static str,
) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = files::list(folder).unwrap_or_default().into_iter().map(|entry| entry.path);
    paths.filter(move |path| path.extension().is_some_and(|extension| extension == wanted))
}
