//! `--profile`, for the commands that have no window.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::app::AppError;
use crate::pack::{Files, Problem, decode};
use crate::session::{Options, ProfileFile, Session};
use crate::store::{Fault, FileError, ProfilePlace};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Reads the file, which is refused if it is not a profile. One that does not exist is empty.
pub fn read(file: &Path) -> Result<ProfileFile, Problem> {
    ProfilePlace::Named(file.to_owned()).read(decode).map_err(problem_of)
}

/// Starts a game with the profiles in `file`, or else the declared ones. The file is written only by [`store`].
pub fn start(
    file: Option<&Path>,
    packs: &[Files],
    options: &Options,
    seats: Option<usize>,
) -> Result<Session, AppError> {
    let Some(file) = file else { return Ok(Session::start_with_seats(packs, options, seats)?) };
    let (mut stored, mut problems) = (read(file)?, Vec::new());
    let session =
        Session::start_with_profiles(packs, options, seats, |game| stored.load(game, &mut problems))?;
    if problems.is_empty() { Ok(session) } else { Err(AppError::Content(problems)) }
}

/// Merges what the game has changed into `file`, if there is one. After that, an interruption is an error.
pub fn store(file: Option<&Path>, session: &mut Session) -> Result<(), AppError> {
    let Some(file) = file else { return Ok(()) };
    let (changes, mut problems, mut file_errors) = (session.take_profile_changes(), Vec::new(), Vec::new());
    ProfilePlace::Named(file.to_owned()).update(decode, &mut file_errors, |stored: &mut ProfileFile| {
        stored.load(session, &mut problems);
        stored.merge(&changes);
    });
    problems.extend(file_errors.into_iter().map(problem_of));
    match (problems.is_empty(), is_interrupted()) {
        (false, _) => Err(AppError::Content(problems)),
        (true, true) => Err(AppError::Failed("interrupted; the profile is stored".to_owned())),
        (true, false) => Ok(()),
    }
}

/// If there is a file to store into, makes Ctrl-C and SIGTERM set [`is_interrupted`] in place of ending the process. If
/// that cannot be done, they still end it.
pub fn catch_interruption(file: Option<&Path>) {
    if file.is_some() {
        let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    }
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

fn problem_of(FileError { file, fault }: FileError) -> Problem {
    let (line, message) = match fault {
        Fault::BadLine { line, cause } => {
            (Some(line), format!("this is not a profile, or it is damaged: {cause}"))
        }
        Fault::Unreadable(cause) => (None, format!("cannot be read: {cause}")),
        Fault::Unwritable(cause) => (None, format!("cannot be written: {cause}")),
        _ => {
            (None, "this is not a profile that this Rebote can read: its `format` is a later one".to_owned())
        }
    };
    Problem { line, ..Problem::new(file.display(), message) }
}
