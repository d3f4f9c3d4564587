//! The files that `balance` reads and writes. Whatever can fail is checked before the games are played.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::app::AppError;
use crate::pack::{Files, MANIFEST, Manifest, Pack, Problem, Source};
use crate::session::balance::Study;
use crate::session::{Options, Session, StartError};

/// The packs to compare with: the same ones, but with the pack or the levels at `path` in place of their
/// loaded version.
pub fn other_version(packs: &[Files], path: &Path) -> Result<Vec<Files>, AppError> {
    if !path.exists() {
        return Err(Problem::new(path.display(), "there is no such file or folder").into());
    }
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let is_pack = is_zip || path.join(MANIFEST).exists();
    let source = if is_pack { Source::at(path) } else { Source::Levels(path.to_owned()) };
    let other = Pack::open(source.read()?)?;
    if !is_pack && !other.files.has_levels() {
        return Err(
            Problem::new(path.display(), format!("there is no {MANIFEST} and no level file here")).into()
        );
    }
    let is_loaded_version = |files: &Files| match Manifest::id_of(files) {
        Some(id) if !files.loose => id == other.id(),
        _ => files.loose && !is_pack,
    };
    let Some(position) = packs.iter().position(is_loaded_version) else {
        let (what, option) = if is_pack {
            (format!("the pack `{}`", other.id()), "--pack")
        } else {
            ("levels".into(), "--levels")
        };
        return Err(AppError::Usage(format!(
            "--against {} holds {what}, but there is nothing to compare that with; name your version with {option}",
            path.display()
        )));
    };
    let mut packs = packs.to_vec();
    packs[position] = other.files;
    Ok(packs)
}

pub fn check_loads(other: &[Files], study: &Study, seats: Option<usize>) -> Result<(), AppError> {
    match Session::start_with_seats(other, &Options { level: 1, ..study.options.clone() }, seats) {
        Ok(session) if session.problems().is_empty() => Ok(()),
        Ok(session) => Err(AppError::Content(session.problems().to_vec())),
        Err(StartError::Options(message)) => Err(AppError::Usage(format!("under --against, {message}"))),
        Err(error) => Err(error.into()),
    }
}

/// The folder for replays, beside the HTML page. `None` if the page is a device, such as `/dev/stdout`.
pub fn folder_beside(page: &Path) -> Option<PathBuf> {
    let mut name = page.file_stem()?.to_owned();
    name.push("-replays");
    Some(page.with_file_name(name)).filter(|_| !page.exists() || page.is_file())
}

pub fn check_file(path: &Path) -> Result<(), Problem> {
    let names_a_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
    let writable = match path.metadata() {
        _ if names_a_folder => Err(io::ErrorKind::IsADirectory.into()),
        Ok(existing) if !existing.is_file() => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => try_creating_file(path.parent().unwrap_or(path)),
    };
    writable.map_err(unwritable(path))
}

/// Checks that files can be written in a folder, which need not exist yet.
pub fn check_folder(folder: &Path) -> Result<(), Problem> {
    try_creating_file(folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("")))
        .map_err(unwritable(folder))
}

pub fn make_folder(folder: &Path) -> Result<(), Problem> {
    fs::create_dir_all(folder).map_err(unwritable(folder))
}

fn try_creating_file(folder: &Path) -> io::Result<()> {
    tempfile::NamedTempFile::new_in(Path::new(".").join(folder)).map(drop)
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| match error.kind() {
        io::ErrorKind::NotFound => Problem::new(path.display(), "cannot be written: there is no such folder"),
        kind => Problem::new(path.display(), format!("cannot be written: {kind}")),
    }
}
