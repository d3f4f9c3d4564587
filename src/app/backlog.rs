//! What could not be written yet. It is tried again with the next change, on leaving a game, and on quitting.

use std::collections::BTreeMap;
use std::mem::take;

use super::profile::Profile;
use crate::pack::decode;
use crate::store::{Fault, Progress, Score, Trouble, Value};

#[derive(Default)]
pub(super) struct Backlog {
    /// By section and key.
    pub settings: BTreeMap<(String, String), Option<Value>>,
    pub progress: bool,
    /// Each with its replay, unless that is stored.
    pub scores: Vec<(Score, Option<Vec<u8>>)>,
    /// The saves of games that are over. They stay until the scores are safe.
    pub finished: Vec<String>,
}

impl Profile {
    pub(super) fn store_backlog(&mut self) {
        let Self { home, troubles, backlog, .. } = self;
        backlog.settings.retain(|(section, key), value| {
            is_refused(troubles, |troubles| {
                home.store_setting(decode, section, key, value.as_ref(), troubles)
            })
        });
        backlog.progress = backlog.progress
            && is_refused(troubles, |troubles| {
                home.update(troubles, |stored: &mut Progress| stored.merge(&self.progress));
            });
        backlog.scores.retain(|(score, replay)| {
            is_refused(troubles, |troubles| drop(home.put_score(score.clone(), replay.as_deref(), troubles)))
        });
        if backlog.scores.is_empty() {
            troubles.extend(take(&mut backlog.finished).iter().filter_map(|id| home.delete_save(id).err()));
        }
    }

    pub(super) fn add_score(&mut self, score: Score, replay: Option<Vec<u8>>) {
        self.scores.insert(score.clone());
        self.backlog.scores.push((score, replay));
        self.store_backlog();
    }

    pub(super) fn sign_score(&mut self, id: &str, name: &str) {
        let Some(score) = self.scores.get(id).map(|score| Score { name: name.to_owned(), ..score.clone() })
        else {
            return;
        };
        let unsigned = self.backlog.scores.extract_if(.., |(waiting, _)| waiting.id == id).next();
        self.add_score(score, unsigned.and_then(|(_, replay)| replay));
    }
}

/// Whether a write failed in a way that the player can put right.
fn is_refused(troubles: &mut Vec<Trouble>, write: impl FnOnce(&mut Vec<Trouble>)) -> bool {
    let before = troubles.len();
    write(troubles);
    troubles[before..].iter().any(|trouble| matches!(trouble.fault, Fault::Unwritable(_)))
}
