//! Writing a replay to its file, and reading it back.

use std::error::Error;
use std::io::{Cursor, Read, Seek};
use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Replay, SNAPSHOT_TICKS};
use crate::pack::{Contents, Problem, write_atomically};
use crate::session::Session;
use crate::session::format::replay::{self as stored, Index};
use crate::session::format::{FormatError, Storable};
use crate::session::input_log::InputLog;
use crate::system::files;

impl Replay {
    /// Writes the game as far as `session` has got. The file is replaced whole or not at all.
    pub fn save(&mut self, session: &Session, path: &Path) -> Result<(), Problem> {
        self.catch_up(session).write(path)
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        write_atomically(path, &self.to_bytes().map_err(|error| Problem::new(path.display(), error))?)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        stored::write(&self.to_index(), &self.entries)
    }

    pub fn open(path: &Path) -> Result<Self, Problem> {
        let file = files::open(path)
            .map_err(|error| Problem::new(path.display(), format!("cannot be read: {error}")))?;
        Self::read(file, path)
    }

    /// Reads a replay from memory. `path` is only for an error to name.
    pub fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, Problem> {
        Self::read(Cursor::new(bytes), path)
    }

    /// Whether a later release wrote this replay, in a format that this one cannot read.
    pub(crate) fn is_newer(bytes: &[u8]) -> bool {
        matches!(stored::read(Cursor::new(bytes)), Err(FormatError::Newer { .. }))
    }

    fn read(file: impl Read + Seek, path: &Path) -> Result<Self, Problem> {
        let replay = stored::read(file).and_then(|(index, entries)| Self::from_index(index, entries));
        replay.map_err(|error| match error {
            FormatError::Newer { .. } => Problem::new(path.display(), error),
            _ => Problem::new(path.display(), format!("this is not a replay, or it is damaged: {error}")),
        })
    }

    fn to_index(&self) -> Index {
        let mut inputs = self.inputs.to_runs().to_stored();
        let other_inputs = inputs.split_off(1);
        Index {
            format: stored::FORMAT,
            simulation: self.simulation,
            player: self.player.clone(),
            marks: self.marks.clone(),
            options: self.options.to_stored(),
            profiles: self.profiles.clone(),
            revisions: self.revisions.clone(),
            seats: (self.lists_seats || self.seat_count() > 1).then(|| self.seat_count()),
            inputs: inputs.remove(0),
            other_inputs,
            checkpoints: self.checkpoints.clone(),
            end: self.end.to_stored(),
            end_hash_kind: self.end_hash_kind,
        }
    }

    fn from_index(index: Index, entries: Contents) -> Result<Self, FormatError> {
        index.check_seats()?;
        let inputs: Vec<_> = [index.inputs].into_iter().chain(index.other_inputs).collect();
        let last_checkpoint = index.checkpoints.last().map_or(0, |last| last.tick);
        let mut replay = Self {
            simulation: index.simulation,
            player: index.player,
            marks: index.marks,
            options: Storable::from_stored(index.options)?,
            profiles: index.profiles,
            revisions: index.revisions,
            inputs: InputLog::from_runs(Storable::from_stored(inputs)?),
            lists_seats: index.seats.is_some(),
            checkpoints: index.checkpoints,
            end: Storable::from_stored(index.end)?,
            end_hash_kind: index.end_hash_kind,
            entries,
            next_checkpoint: last_checkpoint.saturating_add(SNAPSHOT_TICKS),
            local_paths: Default::default(),
        };
        if index.format == 1 {
            replay.remove_local_paths();
        }
        Ok(replay)
    }
}

/// This is `replay.json` alone, without the packs' files or the snapshots.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_index().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_index(Index::deserialize(deserializer)?, Contents::new()).map_err(serde::de::Error::custom)
    }
}
