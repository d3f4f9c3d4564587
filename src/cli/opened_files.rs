//! The files that `rebote` and `rebote play` are given to open.

use std::path::{Path, PathBuf};

use crate::app::AppError;
use crate::pack::{LevelCode, Problem};

#[derive(clap::Args)]
pub struct FileArgs {
    /// Packs, levels, level codes, replays or exported files to open, as if they were dropped on the window
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl FileArgs {
    /// The files, if they are all there, or are whole codes.
    pub fn existing(self) -> Result<Vec<PathBuf>, AppError> {
        for path in self.files.iter().filter(|path| !path.exists()) {
            let missing = || AppError::Usage(format!("{}: there is no such file", path.display()));
            LevelCode::at(path)
                .ok_or_else(missing)?
                .map_err(|error| Problem::new(LevelCode::label(path), error))?;
        }
        Ok(self.files)
    }

    /// If the first file is more likely a mistyped command, gives the error that `cli` would if it took no files.
    pub fn refuse_mistyped_command(&self, cli: clap::Command) -> Result<(), clap::Error> {
        if self.files.first().is_some_and(|first| is_like_a_command(first)) {
            cli.mut_arg("files", |files| files.long("files").hide(true)).try_get_matches()?;
        }
        Ok(())
    }
}

/// A folder does not count as a file here, because a pack has folders with names like `tests`.
fn is_like_a_command(path: &Path) -> bool {
    !path.is_file()
        && LevelCode::at(path).is_none()
        && path.to_string_lossy().chars().all(|c| c.is_alphanumeric() || c == '-')
}
