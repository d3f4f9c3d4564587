//! Reads a pack's files from wherever they are kept.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use include_dir::{Dir, include_dir};

use super::accented_paths::compose_paths;
use super::limits::{Collector, MAX_FILES, MAX_TEXT_BYTES};
use super::paths::{is_ignored, is_part_of_pack, optional_picture};
use super::unicode::composed;
use super::{BASE, Files, LevelCode, MANIFEST, Problem, archive};
use crate::system::files::{self, FolderEntry, PathKind};

const MAX_FOLDER_DEPTH: usize = 16;

static EMBEDDED: [(&str, Dir); 4] = [
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
    ("shaders", include_dir!("$CARGO_MANIFEST_DIR/shaders")),
];

/// A place that a pack can be read from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The `base` that was built into the binary.
    Embedded,
    Folder(PathBuf),
    Zip(PathBuf),
    /// A level file, or a folder of them, that belongs to no pack. A level's code can stand in place of the path.
    Levels(PathBuf),
}

impl Source {
    /// The pack at a path: a zip if the path names a file, and otherwise a folder.
    pub fn at(path: &Path) -> Self {
        if files::is_file(path) { Self::Zip(path.to_owned()) } else { Self::Folder(path.to_owned()) }
    }

    pub fn read(&self) -> Result<Files, Problem> {
        let mut reader = Reader::default();
        let origin = match self {
            Self::Embedded => return Ok(embedded()),
            Self::Folder(root) => {
                reader.read_pack(root)?;
                root
            }
            Self::Zip(file) if file.extension().is_some_and(|end| end.eq_ignore_ascii_case("ftl")) => {
                return Err(problem_with(file, "put this translation in a zip, which is then a pack"));
            }
            Self::Zip(file) => {
                let zip = io::BufReader::new(files::open_unchecked(file).map_err(unreadable(file))?);
                reader.collector.contents =
                    archive::unpack(zip).map_err(|message| problem_with(file, message))?;
                file
            }
            Self::Levels(folder) if files::is_folder(folder) => {
                reader.read_folder(folder, "levels", &real_path(folder)?)?;
                folder
            }
            Self::Levels(file) => {
                if let Some(code) = LevelCode::at(file) {
                    return code
                        .map(|code| code.to_files())
                        .map_err(|error| Problem::new(LevelCode::label(file), error));
                }
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                reader.read_file(file, format!("levels/{name}"))?;
                file.parent().unwrap_or(Path::new(""))
            }
        };
        let loose = matches!(self, Self::Levels(_));
        // No script names a loose level, and scores are kept under its file's name as it is.
        if !loose {
            compose_paths(&mut reader.collector.contents);
        }
        Ok(Files { origin: origin.display().to_string(), contents: reader.collector.contents, loose })
    }

    /// Where one of its files is on disk, unless it is built in, zipped or from a code.
    pub(crate) fn path_of(&self, file: &str) -> Option<PathBuf> {
        match self {
            Self::Embedded | Self::Zip(_) => None,
            Self::Folder(root) if file.is_ascii() => Some(root.join(file)),
            Self::Folder(root) => {
                Some(file.split('/').fold(root.clone(), |folder, name| spelt_on_disk(&folder, name)))
            }
            Self::Levels(folder) if files::is_folder(folder) => {
                Some(folder.join(file.strip_prefix("levels/")?))
            }
            Self::Levels(path) => LevelCode::at(path).is_none().then(|| path.clone()),
        }
    }

    /// Whether a file or folder of this name is skipped, as one that an editor or the operating system made.
    pub fn ignores(name: &str) -> bool {
        is_ignored(name)
    }
}

/// Reads a script, a level or a manifest from disk, within the limit for one.
pub fn read_text_file(path: &Path) -> Result<Vec<u8>, Problem> {
    files::read(path, MAX_TEXT_BYTES).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => {
            problem_with(path, format!("too large: the limit is {} MB", MAX_TEXT_BYTES >> 20))
        }
        _ => unreadable(path)(error),
    })
}

fn embedded() -> Files {
    let manifest = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/pack.toml"));
    let mut contents = BTreeMap::from([(MANIFEST.to_owned(), Arc::from(&manifest[..]))]);
    for (top, folder) in &EMBEDDED {
        contents.extend(embedded_files(folder).map(|(path, bytes)| (format!("{top}/{path}"), bytes.into())));
    }
    Files { origin: BASE.to_owned(), contents, loose: false }
}

/// The path and the bytes of each file in a folder that is built into the binary, but for those that are ignored.
pub(super) fn embedded_files(root: &'static Dir) -> impl Iterator<Item = (String, &'static [u8])> {
    let (mut folders, mut files) = (vec![root], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files());
    }
    let files =
        files.into_iter().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    files.filter(|(path, _)| !path.split('/').any(is_ignored))
}

/// Reads a pack from a folder. In its methods, `name` is a path within the pack, and `boundary` is the real
/// path of the folder that no link may lead out of.
#[derive(Default)]
struct Reader {
    collector: Collector,
    entries_seen: usize,
}

impl Reader {
    fn read_pack(&mut self, root: &Path) -> Result<(), Problem> {
        let (boundary, entries) = (real_path(root)?, entries(root)?);
        for entry in &entries {
            self.read_entry(entry, entry.name.clone(), &boundary)?;
        }
        for FolderEntry { name, path, .. } in &entries {
            if let Some(name) = optional_picture(name)
                && real_path(path).is_ok_and(|real| real.starts_with(&boundary))
            {
                let _ = self.read_file(path, name.to_owned());
            }
        }
        Ok(())
    }

    fn read_folder(&mut self, folder: &Path, name: &str, boundary: &Path) -> Result<(), Problem> {
        if name.split('/').count() > MAX_FOLDER_DEPTH {
            return Err(problem_with(folder, format!("folders nest more than {MAX_FOLDER_DEPTH} deep")));
        }
        for entry in entries(folder)? {
            self.read_entry(&entry, format!("{name}/{}", entry.name), boundary)?;
        }
        Ok(())
    }

    fn read_entry(&mut self, entry: &FolderEntry, name: String, boundary: &Path) -> Result<(), Problem> {
        if !is_part_of_pack(&name) {
            return Ok(());
        }
        let path = &entry.path;
        // Folders count too, because links can make a few folders look like very many.
        self.entries_seen += 1;
        if self.entries_seen > 2 * MAX_FILES {
            return Err(problem_with(path, format!("a pack can have at most {MAX_FILES} files")));
        }
        // A plain file needs no check of where it leads, since its folder is known to be inside the pack.
        if entry.is_plain_file {
            return self.read_ordinary_file(path, name);
        }
        if !real_path(path)?.starts_with(boundary) {
            return Err(problem_with(path, "this link leads out of the pack"));
        }
        if files::is_folder(path) {
            self.read_folder(path, &name, boundary)
        } else {
            self.read_file(path, name)
        }
    }

    fn read_file(&mut self, path: &Path, name: String) -> Result<(), Problem> {
        // Opening a pipe or a device could wait for ever.
        if files::kind(path).map_err(unreadable(path))? != PathKind::File {
            return Err(problem_with(path, "this is not an ordinary file"));
        }
        self.read_ordinary_file(path, name)
    }

    fn read_ordinary_file(&mut self, path: &Path, name: String) -> Result<(), Problem> {
        let file = files::open_unchecked(path).map_err(unreadable(path))?;
        self.collector.add(name, file).map_err(|message| problem_with(path, message))
    }
}

/// A folder's entries in order of name, without those that are ignored.
fn entries(folder: &Path) -> Result<Vec<FolderEntry>, Problem> {
    let mut entries = files::list(folder).map_err(unreadable(folder))?;
    entries.retain(|entry| !is_ignored(&entry.name));
    Ok(entries)
}

/// The path of the entry in a folder whose name is read as `name`.
fn spelt_on_disk(folder: &Path, name: &str) -> PathBuf {
    let mut entries = files::list(folder).unwrap_or_default().into_iter();
    let path = folder.join(name);
    let other = entries.find(|entry| composed(&entry.name) == name).filter(|_| !files::exists(&path));
    other.map_or(path, |entry| entry.path)
}

fn real_path(path: &Path) -> Result<PathBuf, Problem> {
    files::real_path(path).map_err(unreadable(path))
}

fn problem_with(path: &Path, message: impl fmt::Display) -> Problem {
    Problem::new(path.display(), message)
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| problem_with(path, format!("cannot be read: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_whose_name_was_composed_is_found_on_disk_again() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("levels/an\u{303}o");
        files::create_folder(&folder).unwrap();
        files::write_atomically(&folder.join("e\u{301}.toml"), b"mine").unwrap();
        files::write_atomically(&root.path().join(MANIFEST), "# a\u{f1}o/\u{e9}".as_bytes()).unwrap();
        let (source, name) = (Source::Folder(root.path().to_owned()), "levels/a\u{f1}o/\u{e9}.toml");
        assert!(source.read().unwrap().contents.contains_key(name));
        assert_eq!(read_text_file(&source.path_of(name).unwrap()).unwrap(), b"mine");
    }
}
