//! A replay's file: a zip of `replay.json`, the packs' files and some snapshots.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::io::{Read, Seek};

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::convert::{FormatError, Storable, format_of, is_default};
use super::hash::HashKind;
use crate::pack::{Contents, SizeBudget, zip_up};
use crate::session::{commands, options, report};
use crate::sim::{self, Name, TICK_RATE};
use crate::store::Mark;

pub const FORMAT: u32 = 2;
const INDEX: &str = "replay.json";
const MAX_UNPACKED_BYTES: u64 = 512 << 20;
/// A replay can be at most a thousand hours long.
const MAX_TICKS: u64 = 1000 * 3600 * TICK_RATE as u64;
/// The limit on live edits and commands together.
const MAX_REVISIONS: usize = 100_000;
const MAX_PACKS: usize = 1_000;

/// What `replay.json` holds. Format 2 only added keys, whose defaults are what format 1 meant.
#[derive(Serialize, Deserialize)]
pub struct Index {
    pub format: u32,
    pub simulation: u32,
    #[serde(default)]
    pub player: String,
    #[serde(default)]
    pub marks: BTreeSet<Mark>,
    pub options: Options,
    pub revisions: Vec<Revision>,
    /// Each input, after the number of ticks that it was held for.
    pub inputs: Vec<(u64, Input)>,
    pub checkpoints: Vec<Checkpoint>,
    pub end: Report,
    #[serde(default = "format_1_hash")]
    pub end_hash_kind: HashKind,
}

/// The packs that a game started with, or something that was done to it later besides playing.
#[derive(Clone, Serialize, Deserialize)]
pub struct Revision {
    /// The change was made after this tick.
    pub tick: u64,
    /// The packs that are in force from here on. The list is empty for a command.
    pub packs: Vec<StoredPack>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<Command>,
    /// Whether the packs took over within the following tick, as a level started, and not before that tick.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_next_level: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredPack {
    /// What messages put before the pack's paths.
    pub origin: String,
    pub loose: bool,
    /// For each path, the entry of the zip that holds its contents.
    pub files: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    pub tick: u64,
    pub hash: String,
    /// Which values `hash` covers. A game that was resumed from an old save has checkpoints of both kinds.
    #[serde(default = "format_1_hash")]
    pub hash_kind: HashKind,
    /// The entry of the zip that holds the game at this tick.
    pub snapshot: String,
}

fn format_1_hash() -> HashKind {
    HashKind::Format1
}

stored_struct! {
    #[serde(default)]
    struct Options for options::Options {
        mode: String,
        level: u32,
        seed: u64,
        settings: BTreeMap<String, String>,
        one_level: bool,
        best: i64,
    }

    /// A replay has an input for nearly every tick, so fields that have their default are left out.
    #[derive(Default)]
    #[serde(default)]
    struct Input for sim::Input {
        #[serde(skip_serializing_if = "is_default")]
        pointer: Option<f32>,
        #[serde(skip_serializing_if = "is_default")]
        axis: f32,
        #[serde(skip_serializing_if = "is_default")]
        launch: bool,
        #[serde(skip_serializing_if = "is_default")]
        actions: u64,
        #[serde(skip_serializing_if = "is_default")]
        card: Option<u8>,
    }

    struct Report for report::Report {
        seed: u64,
        outcome: String,
        ticks: u64,
        score: i64,
        lives: i64,
        levels_cleared: u32,
        bricks_left: usize,
        balls: usize,
        hash: String,
        errors: Vec<String>,
    }
}

stored_enum! {
    enum Command for commands::Command { Grant(powerup: String), Jump(level: u32), Play(id: Name), Lua(code: String), }
}

impl Default for Options {
    fn default() -> Self {
        options::Options::default().to_stored()
    }
}

/// Zips an index up with the entries that it names.
pub fn write(index: &Index, entries: &Contents) -> Result<Vec<u8>, Box<dyn Error>> {
    let index = serde_json::to_vec(index)?;
    let bytes = index.len() + entries.values().map(|bytes| bytes.len()).sum::<usize>();
    if bytes as u64 > MAX_UNPACKED_BYTES {
        return Err(too_large().into());
    }
    let entries = entries.iter().map(|(name, bytes)| (&name[..], &bytes[..]));
    zip_up([(INDEX, &index[..])].into_iter().chain(entries))
}

/// Reads a replay of any released format, which anybody may have written. Returns its index and its other entries.
pub fn read(file: impl Read + Seek) -> Result<(Index, Contents), FormatError> {
    let mut entries = unzip(file)?;
    let json = entries.remove(INDEX).unwrap_or_default();
    format_of(&json, "replay", FORMAT)?;
    let index: Index = serde_json::from_slice(&json)?;
    check_length(&index)?;
    check_packs(&index, &entries)?;
    Ok((index, entries))
}

fn check_length(index: &Index) -> Result<(), FormatError> {
    if index.inputs.iter().fold(0, |total: u64, (ticks, _)| total.saturating_add(*ticks)) > MAX_TICKS {
        return Err(invalid("it is longer than the limit of 1,000 hours"));
    }
    if index.checkpoints.iter().any(|checkpoint| checkpoint.tick > MAX_TICKS) {
        return Err(invalid("it has a snapshot from beyond the limit of 1,000 hours"));
    }
    Ok(())
}

fn check_packs(Index { revisions, .. }: &Index, entries: &Contents) -> Result<(), FormatError> {
    let missing = || invalid("some of its packs' files are missing");
    if revisions.is_empty() {
        return Err(missing());
    }
    if revisions.len() > MAX_REVISIONS || revisions.iter().any(|revision| revision.packs.len() > MAX_PACKS) {
        return Err(invalid(format!("a replay can have {MAX_REVISIONS} edits, each of {MAX_PACKS} packs")));
    }
    // Many names can share one entry, so a small file can hold large packs.
    for revision in revisions {
        let mut total = 0;
        for pack in &revision.packs {
            let mut limits = SizeBudget::default();
            for (path, entry) in &pack.files {
                let bytes = entries.get(entry).ok_or_else(missing)?;
                limits.add_file(path, bytes).map_err(|cause| invalid(format!("{path:?}: {cause}")))?;
                total += bytes.len() as u64;
            }
        }
        if total > MAX_UNPACKED_BYTES {
            return Err(too_large());
        }
    }
    Ok(())
}

fn unzip(file: impl Read + Seek) -> Result<Contents, FormatError> {
    let (mut zip, mut entries, mut room) = (ZipArchive::new(file)?, BTreeMap::new(), MAX_UNPACKED_BYTES);
    if zip.decompressed_size().is_some_and(|claimed| claimed > room.into()) {
        return Err(too_large());
    }
    for index in 0..zip.len() {
        let (mut entry, mut bytes) = (zip.by_index(index)?, Vec::new());
        (&mut entry).take(room + 1).read_to_end(&mut bytes)?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        entries.insert(entry.name()?.into_owned(), bytes.into());
    }
    Ok(entries)
}

fn invalid(cause: impl Into<String>) -> FormatError {
    FormatError::Invalid(cause.into())
}

fn too_large() -> FormatError {
    invalid(format!("it unpacks to more than {} MB", MAX_UNPACKED_BYTES >> 20))
}
