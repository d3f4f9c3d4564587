//! Keeps the files of `play --record` up to date, so that a crash loses only the last few seconds.

use std::path::{Path, PathBuf};

use super::stage::Stage;
use crate::pack::Problem;
use crate::sim::TICK_RATE;
use crate::store::Save;
use crate::system::background::Task;
use crate::system::files;

const SAVE_EVERY_TICKS: u64 = 5 * TICK_RATE as u64;

pub struct Recorder {
    path: PathBuf,
    /// How many games have started. Each has a file of its own.
    games: u64,
    /// The tick at which each player's game was last written.
    saved_at_tick: [u64; Save::MAX_PLAYERS],
    writing: Option<Task<Result<(), Problem>>>,
}

impl Recorder {
    /// Makes sure that the file can be written, without touching one that is there.
    pub fn new(path: PathBuf) -> Result<Self, Problem> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        files::check_writable(folder)
            .map_err(|error| Problem::new(path.display(), format!("cannot be written: {}", error.kind())))?;
        Ok(Self { path, games: 0, saved_at_tick: Default::default(), writing: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn next_game(&mut self) {
        self.games += 1;
        self.saved_at_tick = Default::default();
    }

    /// The file of a player's game. Of those who take turns, the second has `game-player-2.replay`, and so on.
    fn path_of(&self, player: usize) -> PathBuf {
        let path = numbered(&self.path, self.games);
        if player == 0 { path } else { with_suffix(&path, format_args!("player-{}", player + 1)) }
    }

    /// Starts a write in the background if one is due. An error is that of the write before.
    pub fn save_if_due(&mut self, player: usize, stage: &mut Stage) -> Result<(), Problem> {
        let tick = stage.session.world().tick;
        let is_busy = self.writing.as_ref().is_some_and(|task| !task.is_finished());
        if is_busy || tick < self.saved_at_tick[player] + SAVE_EVERY_TICKS {
            return Ok(());
        }
        let Some(replay) = stage.replay_so_far() else { return Ok(()) };
        let earlier = self.wait();
        let path = self.path_of(player);
        self.saved_at_tick[player] = tick;
        self.writing = Some(Task::start(move || replay.write(&path)));
        earlier
    }

    /// Saves at once, unless nothing has been played.
    pub fn save(&mut self, player: usize, stage: &mut Stage) -> Result<(), Problem> {
        // This write replaces the one in the background, so it does not matter how that ended.
        let _ = self.wait();
        match &mut stage.recording {
            Some(recording) if stage.session.world().tick > 0 => {
                recording.save(&stage.session, &self.path_of(player))
            }
            _ => Ok(()),
        }
    }

    fn wait(&mut self) -> Result<(), Problem> {
        self.writing.take().and_then(Task::wait).unwrap_or(Ok(()))
    }
}

/// `game.replay` for the first game, then `game-2.replay` and so on.
pub fn numbered(path: &Path, game: u64) -> PathBuf {
    if game <= 1 { path.to_owned() } else { with_suffix(path, game) }
}

fn with_suffix(path: &Path, suffix: impl std::fmt::Display) -> PathBuf {
    let extension = path.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    path.with_file_name(format!("{}-{suffix}{extension}", path.file_stem().unwrap_or_default().display()))
}

/// The first of `path` and its numbered copies that `is_free`.
pub fn first_free(path: PathBuf, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    (1..).map(|copy| numbered(&path, copy)).find(|path| is_free(path)).unwrap_or(path)
}

/// Writes the first of `path` and its numbered copies that is free, and returns which. `write_new` gives false if
/// another process has just taken the name.
pub fn write_first_free<E>(path: &Path, write_new: impl Fn(&Path) -> Result<bool, E>) -> Result<PathBuf, E> {
    let mut copy = 1;
    while files::exists(&numbered(path, copy)) || !write_new(&numbered(path, copy))? {
        copy += 1;
    }
    Ok(numbered(path, copy))
}

/// Whether there is a file with exactly these bytes.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    files::read(path, bytes.len() as u64).is_ok_and(|stored| stored == bytes)
}
