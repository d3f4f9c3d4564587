//! What is still to be written to the player's files.
//!
//! Settings, progress and scores are written at once, and replays in the background. Whatever fails is tried again
//! with the next change, on leaving a game, and on quitting.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::pack::decode;
use crate::session::Replay;
use crate::store::{Fault, FileError, Fingerprint, Home, Progress, Score, Value};
use crate::system::background::Task;

#[derive(Default)]
pub struct PendingWrites {
    /// The changed settings, by section and key. `None` takes the key out.
    pub settings: BTreeMap<(String, String), Option<Value>>,
    pub progress: Option<Progress>,
    pub scores: Vec<Score>,
    /// The saves of games that are over. They are deleted only once the scores and the profiles are stored.
    pub finished_saves: Vec<(String, Fingerprint)>,
    replays: Vec<PendingReplay>,
}

struct PendingReplay {
    /// The id of its score.
    score: String,
    replay: Arc<Replay>,
    /// The write that is under way. It is `None` after a failure, until it is tried again.
    writing: Option<Task<Result<(), ReplayFailure>>>,
}

enum ReplayFailure {
    /// It is over a limit, so trying again would not help.
    CannotPack(FileError),
    CannotWrite(FileError),
}

impl PendingWrites {
    /// Tries every write. Replays are only started.
    pub fn try_all(&mut self, home: &Home, are_profiles_stored: bool, file_errors: &mut Vec<FileError>) {
        self.settings.retain(|(section, key), value| {
            is_refused(file_errors, |file_errors| {
                home.store_setting(decode, section, key, value.as_ref(), file_errors)
            })
        });
        self.progress.take_if(|progress| {
            !is_refused(file_errors, |file_errors| {
                home.update(file_errors, |stored: &mut Progress| stored.merge(progress));
            })
        });
        self.scores.retain(|score| {
            is_refused(file_errors, |file_errors| drop(home.put_score(score.clone(), None, file_errors)))
        });
        if self.scores.is_empty() && are_profiles_stored {
            for (id, fingerprint) in self.finished_saves.drain(..) {
                file_errors.extend(home.delete_save(&id, fingerprint).err());
            }
        }
        for pending in self.replays.iter_mut().filter(|pending| pending.writing.is_none()) {
            pending.start(home);
        }
    }

    /// The next [`Self::try_all`] starts to write it. It replaces any that this score has waiting.
    pub fn add_replay(&mut self, score: String, replay: Replay) {
        self.replays.retain(|pending| pending.score != score);
        self.replays.push(PendingReplay { score, replay: replay.into(), writing: None });
    }

    /// A score's replay, if its file is not written yet.
    pub fn replay(&self, score: &str) -> Option<&Replay> {
        self.replays.iter().find(|pending| pending.score == score).map(|pending| &*pending.replay)
    }

    pub fn is_writing(&self) -> bool {
        self.replays.iter().any(|pending| pending.writing.is_some())
    }

    /// Takes in the results of the background writes that have ended.
    pub fn poll(&mut self, home: &Home, file_errors: &mut Vec<FileError>) {
        self.replays.retain_mut(|pending| {
            let has_ended = pending.writing.as_ref().is_some_and(Task::is_finished);
            !has_ended || pending.wait(home, file_errors)
        });
    }

    /// Waits for the background writes, and takes in their results.
    pub fn wait(&mut self, home: &Home, file_errors: &mut Vec<FileError>) {
        self.replays.retain_mut(|pending| pending.wait(home, file_errors));
    }
}

impl PendingReplay {
    fn start(&mut self, home: &Home) {
        let (home, replay) = (home.clone(), self.replay.clone());
        let path = home.replay_of(&self.score);
        self.writing = Some(Task::start(move || {
            let bytes = replay
                .to_bytes()
                .map_err(|error| ReplayFailure::CannotPack(FileError::unwritable(&path, error)))?;
            home.write(&path, &bytes).map_err(ReplayFailure::CannotWrite)
        }));
    }

    /// Returns whether it is still to be written.
    fn wait(&mut self, home: &Home, file_errors: &mut Vec<FileError>) -> bool {
        let Some(task) = self.writing.take() else { return true };
        let (file_error, try_again) = match task.wait() {
            Some(Ok(())) => return false,
            Some(Err(ReplayFailure::CannotPack(file_error))) => (file_error, false),
            Some(Err(ReplayFailure::CannotWrite(file_error))) => (file_error, true),
            None => (FileError::interrupted(&home.replay_of(&self.score)), true),
        };
        file_errors.push(file_error);
        try_again
    }
}

/// A write that has started is finished, so that the end of the process cannot cut it short.
impl Drop for PendingReplay {
    fn drop(&mut self) {
        self.writing.take().map(Task::wait);
    }
}

/// Runs a write, and returns whether it failed in a way that the player can put right.
fn is_refused(file_errors: &mut Vec<FileError>, write: impl FnOnce(&mut Vec<FileError>)) -> bool {
    let before = file_errors.len();
    write(file_errors);
    file_errors[before..].iter().any(|file_error| matches!(file_error.fault, Fault::Unwritable(_)))
}
