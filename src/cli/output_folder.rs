//! A command's output folder, which is written aside and then put in place.
//!
//! A hidden record in the folder lists what the command wrote. The next run replaces or removes only those files, and
//! only while they are unchanged, so the user's own files, such as `.git` or `CNAME`, are safe there.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use xxhash_rust::xxh3::Xxh3;

use crate::pack::{CONTENT_FOLDERS, MANIFEST, Problem, decode};

const RECORD_PREFIX: &str = ".rebote-output-";
const RECORD_FORMAT: u32 = 1;
const DRAFT_PREFIX: &str = ".rebote-draft-";
const DRAFT_LOCK: &str = "lock";

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    /// Each file's path, with `/` between its parts, and its [`fingerprint`].
    files: BTreeMap<String, String>,
}

/// Nothing changes in the real folder until [`finish`](Self::finish). Dropping this removes what was written aside.
pub struct OutputFolder {
    /// The folder as the user named it.
    shown: PathBuf,
    folder: PathBuf,
    command: &'static str,
    inputs: Vec<PathBuf>,
    /// The new files, inside the draft.
    new: PathBuf,
    /// This shows other processes that the draft is in use. Windows needs it closed first, so it comes before `draft`.
    _lock: File,
    draft: TempDir,
}

impl OutputFolder {
    /// `command` is the subcommand's name, and `inputs` are the files and folders that it reads.
    pub fn new(out: &Path, command: &'static str, inputs: &[&Path]) -> Result<Self, Problem> {
        let folder = resolved(out).map_err(unwritable(out))?;
        if folder.exists() && !folder.is_dir() {
            return Err(Problem::new(out.display(), "this is a file; give --out a folder"));
        }
        let inputs: Vec<_> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
        if inputs.iter().any(|input| would_become_input(&folder, input)) {
            return Err(overlap(out, command));
        }
        // A rename works only within one file system, so the draft is as near to the folder as it can be.
        let near = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder);
        remove_abandoned_drafts(near);
        let draft =
            tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(near).map_err(unwritable(out))?;
        let lock = File::create(draft.path().join(DRAFT_LOCK)).map_err(unwritable(out))?;
        // Some file systems have no locks. A draft there is never taken for an abandoned one.
        let _ = lock.lock();
        let new = draft.path().join("new");
        fs::create_dir(&new).map_err(unwritable(out))?;
        Ok(Self { shown: out.to_owned(), folder, command, inputs, new, _lock: lock, draft })
    }

    /// The folder to write in. It starts empty.
    pub fn path(&self) -> &Path {
        &self.new
    }

    /// Where the files will end up, as an absolute path with no links in it.
    pub fn destination(&self) -> &Path {
        &self.folder
    }

    /// Writes a file at a path in the folder, and makes the folders above it.
    pub fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
        let file = self.new.join(&path);
        make_parent(&file).and_then(|()| fs::write(&file, bytes)).map_err(unwritable(&self.shown.join(path)))
    }

    /// Puts the new files in place of the last run's. If that fails, the folder is left as it was.
    pub fn finish(self) -> Result<(), Problem> {
        let mut files = BTreeMap::new();
        list_files(&self.new, "", &mut files).map_err(unwritable(&self.shown))?;
        let mut outgoing = self.unchanged_files();
        for (path, new) in &files {
            if self.is_already_there(path, new, &outgoing)? {
                outgoing.insert(path.clone());
            }
        }
        let is_input = |path: &&String| {
            let is_inside = |input: &&PathBuf| input.starts_with(&self.folder);
            self.inputs.iter().filter(is_inside).any(|input| self.folder.join(path).starts_with(input))
        };
        if let Some(path) = files.keys().chain(&outgoing).find(is_input) {
            return Err(overlap(&self.shown.join(path), self.command));
        }

        let record_name = self.record_name();
        let incoming: Vec<_> = files.keys().cloned().chain([record_name.clone()]).collect();
        let record = serde_json::to_string_pretty(&Record { format: RECORD_FORMAT, files });
        self.write(&record_name, record.expect("a record has only text for keys") + "\n")?;
        outgoing.extend(self.folder.join(&record_name).is_file().then_some(record_name));

        let old = self.draft.path().join("old");
        let moves_out = outgoing.iter().map(|path| (self.folder.join(path), old.join(path)));
        let moves_in = incoming.iter().map(|path| (self.new.join(path), self.folder.join(path)));
        let moved = move_all(&moves_out.chain(moves_in).collect::<Vec<_>>());
        for path in outgoing.iter().chain(&incoming) {
            self.remove_empty_folders_above(path);
        }
        moved.map_err(unwritable(&self.shown))
    }

    fn record_name(&self) -> String {
        format!("{RECORD_PREFIX}{}.json", self.command)
    }

    /// The files that the last run wrote and that nobody has changed since. A damaged record names none.
    fn unchanged_files(&self) -> BTreeSet<String> {
        let bytes = fs::read(self.folder.join(self.record_name())).unwrap_or_default();
        let record = serde_json::from_str::<Record>(&decode(&bytes)).ok();
        let files = record.filter(|record| record.format == RECORD_FORMAT).map(|record| record.files);
        let is_unchanged = |(path, recorded): &(String, String)| {
            // A record may have come with someone else's folder, so it cannot name anything outside.
            let file = self.folder.join(path);
            let is_inside =
                file.starts_with(&self.folder) && file.canonicalize().is_ok_and(|real| real == file);
            is_inside && file.is_file() && fingerprint(&file).is_ok_and(|found| found == *recorded)
        };
        files.into_iter().flatten().filter(is_unchanged).map(|(path, _)| path).collect()
    }

    /// Whether the folder has a file at `path` that is the same as the new one. Anything else in its way is an error.
    fn is_already_there(&self, path: &str, new: &str, ours: &BTreeSet<String>) -> Result<bool, Problem> {
        for end in path.match_indices('/').map(|(end, _)| end).chain([path.len()]) {
            let (part, is_last) = (&path[..end], end == path.len());
            let there = self.folder.join(part);
            match there.symlink_metadata() {
                _ if ours.contains(part) => break,
                Err(_) => break,
                Ok(found) if found.is_dir() && !is_last => {}
                Ok(found)
                    if found.is_file() && is_last && fingerprint(&there).is_ok_and(|old| old == new) =>
                {
                    return Ok(true);
                }
                Ok(_) => {
                    let message = format!(
                        "`rebote {}` did not write this, or it has been changed since, so nothing was replaced; \
                         move it away, or give --out another folder",
                        self.command
                    );
                    return Err(Problem::new(self.shown.join(part).display(), message));
                }
            }
        }
        Ok(false)
    }

    fn remove_empty_folders_above(&self, path: &str) {
        for folder in Path::new(path).ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty()) {
            let _ = fs::remove_dir(self.folder.join(folder));
        }
    }
}

/// Whether a command has written its output in this folder.
pub fn is_output(folder: &Path) -> bool {
    let is_record = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with(RECORD_PREFIX);
    fs::read_dir(folder).into_iter().flatten().flatten().any(is_record)
}

/// Whether the next run would read this run's output as a part of `input`.
fn would_become_input(folder: &Path, input: &Path) -> bool {
    let mut read_from_pack = CONTENT_FOLDERS.iter().chain(&["tests"]).map(|name| input.join(name));
    folder == input || input.join(MANIFEST).is_file() && read_from_pack.any(|read| folder.starts_with(read))
}

/// Makes a path absolute and follows its links, though its last parts need not exist.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
        }
        if let Component::Normal(_) = part {
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    Ok(resolved)
}

/// A hash of a file's contents. It leaves out carriage returns, which git adds to text on Windows.
fn fingerprint(file: &Path) -> io::Result<String> {
    let (bytes, mut hash, mut start) = (fs::read(file)?, Xxh3::new(), 0);
    for end in memchr::memchr_iter(b'\r', &bytes).chain([bytes.len()]) {
        hash.update(&bytes[start..end]);
        start = end + 1;
    }
    Ok(format!("{:016x}", hash.digest()))
}

fn list_files(folder: &Path, prefix: &str, files: &mut BTreeMap<String, String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            list_files(&entry.path(), &format!("{path}/"), files)?;
        } else {
            files.insert(path, fingerprint(&entry.path())?);
        }
    }
    Ok(())
}

/// Moves each file from the first path to the second. If one cannot be moved, the earlier ones are moved back.
fn move_all(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = make_parent(to).and_then(|()| fs::rename(from, to)) {
            for (from, to) in moves[..done].iter().rev() {
                let _ = fs::rename(to, from);
            }
            return Err(error);
        }
    }
    Ok(())
}

/// Removes the drafts that a killed process left.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // A draft gets its `new` only once it is locked.
        let is_abandoned = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && entry.path().join("new").is_dir()
            && File::open(entry.path().join(DRAFT_LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
        if is_abandoned {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn make_parent(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

fn overlap(path: &Path, command: &str) -> Problem {
    let message =
        format!("`rebote {command}` reads from here, so nothing was written; give --out another folder");
    Problem::new(path.display(), message)
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| Problem::new(path.display(), format!("cannot be written: {}", error.kind()))
}
