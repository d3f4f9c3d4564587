//! Games in progress. A save is a zip: `save.json`, then a replay and a snapshot for each player, and for a race's ghost.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::io::{Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::file_error::{Fault, FileError, Unusable, over_limit};
use super::home::{Home, files_with_extension};
use super::ids::fresh_id;
use super::record::{MAX_JSON_BYTES, Versioned, from_json};
use super::scores::Mark;
use crate::system::files;

/// Format 2 has the same entries as format 1, but release 1 cannot read its replays and snapshots.
const FORMAT: u32 = 2;
const INDEX: &str = "save.json";
const GHOST_REPLAY: &str = "ghost.replay";
const GHOST_SNAPSHOT: &str = "ghost.json";
const EXTENSION: &str = "save";
/// The most that a save may unpack to, with all its players.
const MAX_BYTES: u64 = 512 << 20;

/// What a list of saves shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveSummary {
    /// The name of its file.
    #[serde(skip)]
    pub id: String,
    pub mode: String,
    /// The name of each pack that it needs, by id.
    pub packs: BTreeMap<String, String>,
    pub players: usize,
    /// Whose turn it is, from 0. The level and the score are theirs.
    pub turn: usize,
    pub level: u32,
    pub score: i64,
    /// Milliseconds since 1970.
    pub time: u64,
    pub marks: BTreeSet<Mark>,
    /// The name of the set of levels that is played in place of the mode's own.
    #[serde(default)]
    pub levels: Option<String>,
    /// For each player who has finished, the id of their high score.
    #[serde(default)]
    pub scores: Vec<Option<String>>,
    /// Each seat of a game that several play together.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) seats: Vec<SavedSeat>,
    /// Whether a bot has played in any seat, at any time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_had_bot: bool,
    /// The ghost that the game is a race against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ghost: Option<SavedGhost>,
    /// The JSON of each write that was still to be merged into the profiles.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) profile_writes: Vec<String>,
    /// Whether `packs` has every pack that was on, and not only those that take part in the game, as in format 1.
    #[serde(skip)]
    pub(crate) lists_unused_packs: bool,
    /// The fingerprint that the file had when this summary was read.
    #[serde(skip)]
    pub(crate) fingerprint: Fingerprint,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedSeat {
    /// The skill of the bot that had it, unless a person did.
    pub bot: Option<String>,
    pub paddle_hits: u32,
    /// What it has scored itself.
    pub score: i64,
}

/// The ghost of a race. Its replay and snapshot are entries of their own, so they are empty in a list of saves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedGhost {
    /// The name on its replay.
    pub player: String,
    /// How many of its replay's ticks it has played.
    pub tick: u64,
    #[serde(skip)]
    pub replay: Arc<[u8]>,
    /// It is empty if none could be taken.
    #[serde(skip)]
    pub snapshot: Vec<u8>,
}

impl SavedGhost {
    /// The most characters of a name that are kept. Anybody may have written the replay.
    pub const MAX_NAME: usize = 64;
}

/// Tells whether a save has been played on since it was last seen. It is the size and the checksum of each
/// player's snapshot, so a window that saves the same games again does not change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fingerprint([(u64, u32); Save::MAX_PLAYERS]);

/// The result of changing a save only if no other copy of the game has changed it.
pub(crate) enum WriteOutcome<T> {
    Done(T),
    /// The file was left as it is.
    ChangedElsewhere,
}

pub struct Save {
    pub summary: SaveSummary,
    pub players: Vec<SavedPlayer>,
}

pub struct SavedPlayer {
    pub replay: Vec<u8>,
    pub snapshot: Vec<u8>,
}

impl Save {
    pub(crate) const MAX_PLAYERS: usize = 4;

    /// Reads the bytes of a save's file from elsewhere. The summary has no id.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Unusable> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unusable::Damaged)?;
        if is_too_large(&zip) {
            return Err(Unusable::Damaged);
        }
        let summary = read_summary(&mut zip)?;
        Self::read_games(&mut zip, summary)
    }

    fn read_games(
        zip: &mut ZipArchive<impl Read + Seek>,
        mut summary: SaveSummary,
    ) -> Result<Self, Unusable> {
        if let Some(ghost) = &mut summary.ghost {
            ghost.replay = read_entry(zip, GHOST_REPLAY, MAX_BYTES)?.into();
            ghost.snapshot = read_entry(zip, GHOST_SNAPSHOT, MAX_BYTES)?;
        }
        Ok(Self { players: read_players(zip, summary.players)?, summary })
    }

    /// Each game's replay and snapshot, with the names of their entries.
    fn games(&self) -> impl Iterator<Item = [(String, &[u8]); 2]> {
        let players = self.players.iter().enumerate().map(|(index, player)| {
            [(replay_name(index), &player.replay[..]), (snapshot_name(index), &player.snapshot[..])]
        });
        players.chain(self.summary.ghost.iter().map(|ghost| {
            [(GHOST_REPLAY.to_owned(), &ghost.replay[..]), (GHOST_SNAPSHOT.to_owned(), &ghost.snapshot[..])]
        }))
    }

    fn zipped(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        let bytes = self.games().flatten().map(|(_, bytes)| bytes.len());
        if bytes.sum::<usize>() as u64 > MAX_BYTES - MAX_JSON_BYTES {
            return Err(over_limit(MAX_BYTES).into());
        }
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(INDEX, SimpleFileOptions::default())?;
        serde_json::to_writer_pretty(&mut zip, &Versioned { format: FORMAT, content: &self.summary })?;
        for [(replay_name, replay), (snapshot_name, snapshot)] in self.games() {
            let uncompressed = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            zip.start_file(replay_name, uncompressed)?;
            zip.write_all(replay)?;
            zip.start_file(snapshot_name, SimpleFileOptions::default())?;
            zip.write_all(snapshot)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

fn is_too_large(zip: &ZipArchive<impl Read + Seek>) -> bool {
    zip.decompressed_size().is_none_or(|size| size > MAX_BYTES.into())
}

fn replay_name(player: usize) -> String {
    format!("player-{}.replay", player + 1)
}

fn snapshot_name(player: usize) -> String {
    format!("player-{}.json", player + 1)
}

/// Reads an entry, but no more of it than `limit`, nor than the zip says that it has.
fn read_entry(zip: &mut ZipArchive<impl Read + Seek>, name: &str, limit: u64) -> Result<Vec<u8>, Unusable> {
    let entry = zip.by_name(name).map_err(|_| Unusable::Damaged)?;
    let limit = limit.min(entry.size().saturating_add(1));
    let mut bytes = Vec::new();
    entry.take(limit).read_to_end(&mut bytes).map_err(|_| Unusable::Damaged)?;
    Ok(bytes)
}

/// Reads `save.json`. The summary has no id yet.
fn read_summary(zip: &mut ZipArchive<impl Read + Seek>) -> Result<SaveSummary, Unusable> {
    let Versioned { format, content } = from_json(&read_entry(zip, INDEX, MAX_JSON_BYTES)?, FORMAT)?;
    let mut summary: SaveSummary = content;
    if summary.turn >= summary.players || summary.players > Save::MAX_PLAYERS {
        return Err(Unusable::Damaged);
    }
    summary.lists_unused_packs = format == 1;
    for player in 0..summary.players {
        if let Ok(snapshot) = zip.by_name(&snapshot_name(player)) {
            summary.fingerprint.0[player] = (snapshot.size(), snapshot.crc32());
        }
    }
    Ok(summary)
}

fn read_players(zip: &mut ZipArchive<impl Read + Seek>, count: usize) -> Result<Vec<SavedPlayer>, Unusable> {
    let read_player = |player| {
        Ok(SavedPlayer {
            replay: read_entry(zip, &replay_name(player), MAX_BYTES)?,
            snapshot: read_entry(zip, &snapshot_name(player), MAX_BYTES)?,
        })
    };
    (0..count).map(read_player).collect()
}

/// A save's fingerprint, or `None` if the file is not a save that this release can read.
fn fingerprint_of(file: impl Read + Seek) -> Option<Fingerprint> {
    Some(read_summary(&mut ZipArchive::new(file).ok()?).ok()?.fingerprint)
}

/// Whether the file still holds the expected games. With `None`, whether there is still no file.
fn is_unchanged(path: &Path, expected: Option<Fingerprint>) -> bool {
    match expected {
        Some(_) => files::open(path).ok().and_then(fingerprint_of) == expected,
        None => !files::exists(path),
    }
}

impl Home {
    pub fn save_path(&self, id: &str) -> PathBuf {
        self.data.join("saves").join(format!("{id}.{EXTENSION}"))
    }

    /// Every save's file, whether or not it can be read.
    pub(crate) fn save_files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        files_with_extension(&self.data.join("saves"), EXTENSION)
    }

    /// The summary of every save, newest first.
    pub fn saves(&self, file_errors: &mut Vec<FileError>) -> Vec<SaveSummary> {
        let mut saves = Vec::new();
        for path in self.save_files() {
            match self.open_save(&path) {
                Ok((summary, _)) => saves.push(summary),
                Err(file_error) => file_errors.push(file_error),
            }
        }
        saves.sort_by(|a, b| (b.time, &b.id).cmp(&(a.time, &a.id)));
        saves
    }

    pub fn read_save(&self, id: &str) -> Result<Save, FileError> {
        let (summary, mut zip) = self.open_save(&self.save_path(id))?;
        let save = Save::read_games(&mut zip, summary);
        // Windows cannot rename a file that is open.
        drop(zip);
        save.map_err(|_| self.set_save_aside(id))
    }

    /// Reads a save's summary, and returns the open zip with it. A damaged save is set aside.
    fn open_save(
        &self,
        path: &Path,
    ) -> Result<(SaveSummary, ZipArchive<impl Read + Seek + use<>>), FileError> {
        let file_error = |fault| FileError { file: path.to_owned(), fault };
        let file =
            files::open(path).map_err(|error| file_error(Fault::Unreadable(error.kind().to_string())))?;
        let zip = ZipArchive::new(file).map_err(|_| Unusable::Damaged);
        if zip.as_ref().is_ok_and(is_too_large) {
            return Err(file_error(Fault::Unreadable(over_limit(MAX_BYTES))));
        }
        let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        zip.and_then(|mut zip| Ok((SaveSummary { id, ..read_summary(&mut zip)? }, zip)))
            .map_err(|why| file_error(self.reject(path, why)))
    }

    /// Sets aside a save whose replay or snapshot turns out to be damaged.
    pub(crate) fn set_save_aside(&self, id: &str) -> FileError {
        let file = self.save_path(id);
        FileError { fault: self.reject(&file, Unusable::Damaged), file }
    }

    /// Writes a save, whatever its file holds.
    pub fn write_save(&self, save: &Save) -> Result<(), FileError> {
        let path = self.save_path(&save.summary.id);
        self.write(&path, &save.zipped().map_err(|error| FileError::unwritable(&path, error))?)
    }

    /// Writes a save if its file is the one that this copy of the game last read or wrote. `expected` is that
    /// file's fingerprint, or `None` if there was no file. Returns what to expect the next time.
    pub(crate) fn replace_save(
        &self,
        save: &Save,
        expected: Option<Fingerprint>,
    ) -> Result<WriteOutcome<Option<Fingerprint>>, FileError> {
        if self.read_only {
            return Ok(WriteOutcome::Done(expected));
        }
        let path = self.save_path(&save.summary.id);
        let bytes = save.zipped().map_err(|error| FileError::unwritable(&path, error))?;
        let _lock = self.lock();
        if !is_unchanged(&path, expected) {
            return Ok(WriteOutcome::ChangedElsewhere);
        }
        self.write(&path, &bytes)?;
        Ok(WriteOutcome::Done(fingerprint_of(Cursor::new(bytes))))
    }

    /// Stores the bytes of a save's file from elsewhere under `id`, or under a new one if that is taken.
    pub(crate) fn add_save_file(&self, id: &str, bytes: &[u8]) -> Result<(), FileError> {
        let _lock = self.lock();
        let path = Some(self.save_path(id)).filter(|path| !files::exists(path));
        self.write(&path.unwrap_or_else(|| self.save_path(&fresh_id())), bytes)
    }

    /// Deletes a save if its file is the one that this copy of the game last read or wrote.
    pub(crate) fn delete_save(&self, id: &str, expected: Fingerprint) -> Result<WriteOutcome<()>, FileError> {
        let path = self.save_path(id);
        let _lock = self.lock();
        if files::exists(&path) && !is_unchanged(&path, Some(expected)) {
            return Ok(WriteOutcome::ChangedElsewhere);
        }
        self.remove(&path).map(WriteOutcome::Done)
    }
}
