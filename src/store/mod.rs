//! A player's own files. Each carries a format version and is replaced whole or not at all. One that is
//! damaged is set aside, and one from a later release is left alone.

mod progress;
mod saves;
mod scores;
mod settings;
mod settings_file;
mod write;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use progress::Progress;
pub(crate) use saves::SaveSummary;
pub use saves::{Save, SavedPlayer};
pub use scores::{Mark, Score, Scores, Table};
pub use settings::{Kind, Value, setting};
pub(crate) use settings::{Setting, Settings};
pub use write::write_atomically;

const MAX_TEXT_BYTES: u64 = 16 << 20;

/// The folders that hold a player's files.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    read_only: bool,
}

/// Something that the player should be told about one of their files.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub file: PathBuf,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It was damaged, and now has this name.
    SetAside(PathBuf),
    /// A later release wrote it.
    Newer,
    Unreadable(String),
    Unwritable(String),
    /// A line of the settings that is passed over. `expected` is `None` for a key that is not known.
    BadSetting {
        line: u32,
        key: String,
        expected: Option<String>,
    },
    BadLine {
        line: u32,
        cause: String,
    },
}

impl Trouble {
    fn unwritable(file: &Path, error: impl std::fmt::Display) -> Self {
        Self { file: file.to_owned(), fault: Fault::Unwritable(error.to_string()) }
    }
}

/// A JSON file that several copies of the game may change at once.
pub trait Record: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const FORMAT: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

/// Why a file's bytes cannot be used.
enum Unusable {
    Damaged,
    Newer,
}

fn from_json<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    match serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)? {
        Version { format } if format > newest => Err(Unusable::Newer),
        _ => serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged),
    }
}

impl Home {
    /// `REBOTE_HOME` if that is set, else the platform's folders. `None` for a user with no home.
    pub fn find() -> Option<Self> {
        let chosen = std::env::var_os("REBOTE_HOME").filter(|home| !home.is_empty());
        chosen.map(|home| Self::at(home.into())).or_else(|| {
            let folders = directories::ProjectDirs::from("", "", "Rebote")?;
            Some(Self { config: folders.config_dir().to_owned(), ..Self::at(folders.data_dir().to_owned()) })
        })
    }

    /// With everything in one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder, read_only: false }
    }

    /// The same folders, in which nothing is written or moved.
    pub fn read_only(self) -> Self {
        Self { read_only: true, ..self }
    }

    /// Those that the game writes to, each with what it is for.
    pub(crate) fn folders(&self) -> Vec<(&'static str, PathBuf)> {
        let roots = [("settings", self.config.clone()), ("data", self.data.clone())];
        let inner = ["saves", "replays", "packs", "levels"].map(|name| (name, self.data.join(name)));
        roots.into_iter().chain(inner).chain([("shared", self.exports())]).collect()
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// Where a panic leaves its report.
    pub fn crashes(&self) -> PathBuf {
        self.data.join("crashes")
    }

    /// Where the player keeps levels that belong to no pack.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// That folder, then those in which LBreakoutHD and LBreakout2 keep their sets.
    pub(crate) fn level_folders(&self) -> Vec<PathBuf> {
        let shared = ["/usr/share/games", "/usr/share", "/usr/local/share/games", "/usr/local/share"];
        let installed = ["lbreakouthd", "lbreakout2"]
            .into_iter()
            .flat_map(|game| shared.map(|root| Path::new(root).join(game).join("levels")));
        let made = directories::BaseDirs::new().into_iter().flat_map(|user| {
            [".lbreakouthd/levels", ".lgames/lbreakout2-levels"].map(|folder| user.home_dir().join(folder))
        });
        [self.levels()].into_iter().chain(made).chain(installed).collect()
    }

    /// The replays in [`Self::exports`], by name.
    pub(crate) fn shared_replays(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.exports()).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut replays: Vec<_> =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "replay")).collect();
        replays.sort();
        replays
    }

    /// Where a copy of a replay goes, to be passed on.
    pub(crate) fn exports(&self) -> PathBuf {
        let downloads = || Some(directories::UserDirs::new()?.download_dir()?.to_owned());
        let chosen_home = std::env::var_os("REBOTE_HOME").is_some()
            || Self::find().is_none_or(|usual| usual.data != self.data);
        downloads()
            .filter(|folder| !chosen_home && folder.is_dir())
            .unwrap_or_else(|| self.data.join("shared"))
    }

    pub fn read<T: Record>(&self, troubles: &mut Vec<Trouble>) -> T {
        self.update(troubles, |_| false)
    }

    /// Applies `change` to the file as it is now, and writes it if that returns true. If the file cannot
    /// be used, the change is made to an empty one that is not written.
    pub fn update<T: Record>(&self, troubles: &mut Vec<Trouble>, change: impl FnOnce(&mut T) -> bool) -> T {
        let (path, _lock) = (self.data.join(T::FILE), self.lock());
        let found = self.open(&path, MAX_TEXT_BYTES, troubles, |bytes| from_json(bytes, T::FORMAT));
        let (writable, mut content) = (found.is_some(), found.flatten().unwrap_or_default());
        if change(&mut content) && writable {
            let json = serde_json::to_vec_pretty(&Versioned { format: T::FORMAT, content: &content });
            troubles.extend(
                json.map_err(|error| Trouble::unwritable(&path, error))
                    .and_then(|json| self.write(&path, &json))
                    .err(),
            );
        }
        content
    }

    /// `Some(None)` if there is no such file, or is none now. `None` if one is there that must be left alone.
    fn open<T>(
        &self,
        path: &Path,
        limit: u64,
        troubles: &mut Vec<Trouble>,
        parse: impl FnOnce(&[u8]) -> Result<T, Unusable>,
    ) -> Option<Option<T>> {
        let mut bytes = Vec::new();
        let fault = match open_file(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
            Err(error) if [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory].contains(&error.kind()) => {
                return Some(None);
            }
            Err(error) => Fault::Unreadable(error.kind().to_string()),
            Ok(length) if length as u64 > limit => {
                troubles.push(Trouble { file: path.to_owned(), fault: Fault::Unreadable(over(limit)) });
                self.put_by(path, Unusable::Damaged)
            }
            Ok(_) => match parse(&bytes) {
                Ok(content) => return Some(Some(content)),
                Err(unusable) => self.put_by(path, unusable),
            },
        };
        let gone = matches!(fault, Fault::SetAside(_));
        troubles.push(Trouble { file: path.to_owned(), fault });
        gone.then_some(None)
    }

    /// Gives a damaged file a name that nothing will write to.
    fn put_by(&self, path: &Path, why: Unusable) -> Fault {
        let aside = (1..)
            .map(|number| path.with_added_extension(format!("damaged-{number}")))
            .find(|aside| !aside.exists());
        match (why, aside) {
            (Unusable::Newer, _) => Fault::Newer,
            (Unusable::Damaged, Some(aside)) if !self.read_only && fs::rename(path, &aside).is_ok() => {
                Fault::SetAside(aside)
            }
            (Unusable::Damaged, _) => Fault::Unreadable(io::ErrorKind::InvalidData.to_string()),
        }
    }

    /// Replaces a file, making its folder if need be.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
        if self.read_only {
            return Ok(());
        }
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| write_atomically(path, bytes));
        written.map_err(|error| Trouble::unwritable(path, error.kind()))
    }

    fn remove(&self, path: &Path) -> Result<(), Trouble> {
        match (!self.read_only).then(|| fs::remove_file(path)) {
            Some(Err(error)) if path.exists() => Err(Trouble::unwritable(path, error.kind())),
            _ => Ok(()),
        }
    }

    /// Keeps other copies of the game waiting until it is dropped. Where there can be no lock there
    /// can mostly be no writing either, and that is reported.
    fn lock(&self) -> Option<File> {
        (!self.read_only).then(|| fs::create_dir_all(&self.data))?.ok()?;
        let file = File::options().create(true).append(true).read(true).open(self.data.join(".lock")).ok()?;
        file.lock().ok().map(|()| file)
    }
}

fn over(limit: u64) -> String {
    let size = if limit < 1 << 20 { format!("{} KB", limit >> 10) } else { format!("{} MB", limit >> 20) };
    format!("it is over the limit of {size}")
}

/// Opening a pipe could wait for ever.
fn open_file(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() { File::open(path) } else { Err(io::ErrorKind::InvalidInput.into()) }
}

/// A name for a file that no other copy of the game will pick. Later ones sort later.
pub fn fresh_id() -> String {
    static MADE: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
    let count = MADE.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
    format!("{:011x}-{:x}-{count:x}", now_ms(), std::process::id())
}

/// Milliseconds since 1970.
pub fn now_ms() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// The date in UTC, like `2026-12-25`.
pub fn date_of(ms: u64) -> String {
    let time =
        time::UtcDateTime::from_unix_timestamp((ms / 1000) as i64).unwrap_or(time::UtcDateTime::UNIX_EPOCH);
    time.date().to_string()
}
