//! Keeps the file of `play --record` up to date, so that a crash loses only the last few seconds.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::Stage;
use crate::pack::Problem;
use crate::sim::TICK_RATE;

const SAVE_EVERY: u64 = 5 * TICK_RATE as u64;

pub struct Recorder {
    path: PathBuf,
    games: u64,
    saved_at: u64,
    writing: Option<JoinHandle<Result<(), Problem>>>,
}

impl Recorder {
    /// Makes sure that the file can be written, without touching one that is there.
    pub fn new(path: PathBuf) -> Result<Self, Problem> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        tempfile::tempfile_in(folder)
            .map_err(|error| Problem::new(path.display(), format!("cannot be written: {}", error.kind())))?;
        Ok(Self { path, games: 0, saved_at: 0, writing: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn next_game(&mut self) {
        (self.games, self.saved_at) = (self.games + 1, 0);
    }

    /// Saves on another thread if it is time to. The error is the last such save's.
    pub fn keep_up(&mut self, stage: &mut Stage) -> Result<(), Problem> {
        let (tick, busy) =
            (stage.session.world().tick, self.writing.as_ref().is_some_and(|thread| !thread.is_finished()));
        let Some(recording) =
            stage.recording.as_mut().filter(|_| tick >= self.saved_at + SAVE_EVERY && !busy)
        else {
            return Ok(());
        };
        let (replay, path, last) =
            (recording.catch_up(&stage.session).clone(), numbered(&self.path, self.games), self.wait());
        (self.saved_at, self.writing) = (tick, Some(thread::spawn(move || replay.write(&path))));
        last
    }

    /// Saves now, unless nothing has been played.
    pub fn save(&mut self, stage: &mut Stage) -> Result<(), Problem> {
        // This save supersedes that one, whatever became of it.
        let _ = self.wait();
        let recording = stage.recording.as_mut().filter(|_| stage.session.world().tick > 0);
        recording
            .map_or(Ok(()), |recording| recording.save(&stage.session, &numbered(&self.path, self.games)))
    }

    fn wait(&mut self) -> Result<(), Problem> {
        self.writing.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}

/// `game.replay` for the first game, then `game-2.replay` and so on.
pub fn numbered(path: &Path, game: u64) -> PathBuf {
    if game <= 1 {
        return path.to_owned();
    }
    let extension = path.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    path.with_file_name(format!("{}-{game}{extension}", path.file_stem().unwrap_or_default().display()))
}
