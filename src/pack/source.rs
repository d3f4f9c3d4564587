//! Reads a pack's files from wherever they are kept.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use include_dir::{Dir, include_dir};

use super::{BASE, Contents, Files, MANIFEST, Problem, archive};

/// The folders that make up a running pack.
pub const CONTENT_FOLDERS: [&str; 4] = ["scripts", "levels", "shaders", "assets"];

const MAX_FILE_BYTES: u64 = 32 << 20;
const MAX_PACK_BYTES: u64 = 96 << 20;
pub(super) const MAX_TEXT_BYTES: u64 = 4 << 20;
pub(super) const MAX_FILES: usize = 10_000;
const MAX_DEPTH: usize = 16;

static EMBEDDED: [(&str, Dir); 4] = [
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
    ("shaders", include_dir!("$CARGO_MANIFEST_DIR/shaders")),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The `base` that was built into the binary.
    Embedded,
    Folder(PathBuf),
    Zip(PathBuf),
    /// A level file, or a folder of them, that belongs to no pack.
    Levels(PathBuf),
}

impl Source {
    /// The pack at a path.
    pub fn at(path: &Path) -> Self {
        if path.is_file() { Self::Zip(path.to_owned()) } else { Self::Folder(path.to_owned()) }
    }

    /// Whether this path, or this folder at the top, is part of a pack. Letter case is checked later,
    /// so that it fails alike everywhere.
    pub(super) fn includes(path: &str) -> bool {
        let path = path.to_lowercase();
        let (top, rest) = path.split_once('/').unwrap_or((&path, ""));
        let is_notice =
            ["readme", "license", "licence", "copying"].iter().any(|start| top.starts_with(start));
        // `base` keeps the engine's Rust tests in the same folder.
        let is_test = top == "tests" && (rest.is_empty() || rest.ends_with(".lua") || !rest.contains('.'));
        CONTENT_FOLDERS.contains(&top) || is_test || (rest.is_empty() && (top == MANIFEST || is_notice))
    }

    pub fn read(&self) -> Result<Files, Problem> {
        let mut reader = Reader::default();
        let origin = match self {
            Self::Embedded => return Ok(embedded()),
            Self::Folder(root) => {
                reader.read_pack(root)?;
                root
            }
            Self::Zip(file) => {
                let zip = io::BufReader::new(fs::File::open(file).map_err(unreadable(file))?);
                reader.files.contents = archive::unpack(zip).map_err(|message| at(file, message))?;
                file
            }
            Self::Levels(folder) if folder.is_dir() => {
                reader.read_folder(folder, "levels", &canonical(folder)?)?;
                folder
            }
            Self::Levels(file) => {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                reader.read_file(file, format!("levels/{name}"))?;
                file.parent().unwrap_or(Path::new(""))
            }
        };
        let loose = matches!(self, Self::Levels(_));
        Ok(Files { origin: origin.display().to_string(), contents: reader.files.contents, loose })
    }

    /// Where one of its files is on disk, unless it is built in or zipped.
    pub(crate) fn path_of(&self, file: &str) -> Option<PathBuf> {
        match self {
            Self::Embedded | Self::Zip(_) => None,
            Self::Folder(root) => Some(root.join(file)),
            Self::Levels(folder) if folder.is_dir() => Some(folder.join(file.strip_prefix("levels/")?)),
            Self::Levels(path) => Some(path.clone()),
        }
    }

    /// Whether a file or folder of this name is an editor's or a system's litter.
    pub fn ignores(name: &str) -> bool {
        name.starts_with(['.', '#'])
            || name.ends_with('~')
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
    }
}

fn embedded() -> Files {
    let manifest = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/pack.toml"));
    let mut contents = BTreeMap::from([(MANIFEST.to_owned(), Arc::from(&manifest[..]))]);
    let mut folders: Vec<_> = EMBEDDED.iter().map(|(top, folder)| (top, folder)).collect();
    while let Some((top, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (top, inner)));
        for file in folder.files() {
            let path = format!("{top}/{}", file.path().to_string_lossy().replace('\\', "/"));
            if !path.split('/').any(Source::ignores) {
                contents.insert(path, file.contents().into());
            }
        }
    }
    Files { origin: BASE.to_owned(), contents, loose: false }
}

/// How much of a pack's limits its files have used.
#[derive(Default)]
pub struct Allowance {
    files: usize,
    bytes: u64,
}

impl Allowance {
    fn for_file(name: &str) -> u64 {
        let name = name.to_lowercase();
        let is_media = [".png", ".wav", ".ogg"].iter().any(|extension| name.ends_with(extension));
        if is_media { MAX_FILE_BYTES } else { MAX_TEXT_BYTES }
    }

    pub fn take(&mut self, name: &str, bytes: usize) -> Result<(), String> {
        (self.files, self.bytes) = (self.files + 1, self.bytes + bytes as u64);
        if bytes as u64 > Self::for_file(name) || self.bytes > MAX_PACK_BYTES {
            let (media, text, pack) = (MAX_FILE_BYTES >> 20, MAX_TEXT_BYTES >> 20, MAX_PACK_BYTES >> 20);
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
    allowance: Allowance,
}

impl Collector {
    /// Believes only the bytes that it reads, since a zip can lie about sizes.
    pub fn add(&mut self, name: String, file: impl Read) -> Result<(), String> {
        // Most files fit, and so take one read.
        let (limit, mut bytes) = (Allowance::for_file(&name), Vec::with_capacity(8 << 10));
        file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| format!("cannot be read: {error}"))?;
        self.allowance.take(&name, bytes.len())?;
        self.contents
            .insert(name, bytes.into())
            .map_or(Ok(()), |_| Err("there are two files of this name".to_owned()))
    }
}

#[derive(Default)]
struct Reader {
    files: Collector,
    entries: usize,
}

impl Reader {
    fn read_pack(&mut self, root: &Path) -> Result<(), Problem> {
        let boundary = canonical(root)?;
        entries(root)?.into_iter().try_for_each(|(name, entry)| self.read_entry(&entry, name, &boundary))
    }

    fn read_folder(&mut self, folder: &Path, name: &str, boundary: &Path) -> Result<(), Problem> {
        if name.split('/').count() > MAX_DEPTH {
            return Err(at(folder, format!("folders nest more than {MAX_DEPTH} deep")));
        }
        entries(folder)?
            .into_iter()
            .try_for_each(|(inner, entry)| self.read_entry(&entry, format!("{name}/{inner}"), boundary))
    }

    fn read_entry(&mut self, entry: &fs::DirEntry, name: String, boundary: &Path) -> Result<(), Problem> {
        if !Source::includes(&name) {
            return Ok(());
        }
        let path = &entry.path();
        // Links can make a few folders into very many.
        self.entries += 1;
        if self.entries > 2 * MAX_FILES {
            return Err(at(path, format!("a pack can have at most {MAX_FILES} files")));
        }
        // Its folder is known to be inside.
        if entry.file_type().is_ok_and(|kind| kind.is_file()) {
            return self.read_ordinary_file(path, name);
        }
        if !canonical(path)?.starts_with(boundary) {
            return Err(at(path, "this link leads out of the pack"));
        }
        if path.is_dir() { self.read_folder(path, &name, boundary) } else { self.read_file(path, name) }
    }

    fn read_file(&mut self, path: &Path, name: String) -> Result<(), Problem> {
        // Opening a pipe or a device could wait for ever.
        if !fs::metadata(path).map_err(unreadable(path))?.is_file() {
            return Err(at(path, "this is not an ordinary file"));
        }
        self.read_ordinary_file(path, name)
    }

    fn read_ordinary_file(&mut self, path: &Path, name: String) -> Result<(), Problem> {
        let file = fs::File::open(path).map_err(unreadable(path))?;
        self.files.add(name, file).map_err(|message| at(path, message))
    }
}

fn entries(folder: &Path) -> Result<Vec<(String, fs::DirEntry)>, Problem> {
    let listing: io::Result<Vec<_>> = fs::read_dir(folder).and_then(Iterator::collect);
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into_owned(), entry);
    let mut entries: Vec<_> = listing.map_err(unreadable(folder))?.into_iter().map(named).collect();
    entries.retain(|(name, _)| !Source::ignores(name));
    entries.sort_by(|(a, _), (b, _)| a.cmp(b));
    Ok(entries)
}

fn canonical(path: &Path) -> Result<PathBuf, Problem> {
    path.canonicalize().map_err(unreadable(path))
}

fn at(path: &Path, message: impl fmt::Display) -> Problem {
    Problem::new(path.display(), message)
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| at(path, format!("cannot be read: {error}"))
}
