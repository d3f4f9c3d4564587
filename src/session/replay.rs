//! A recorded game, and its file: a zip of `replay.json`, the packs' files and some snapshots.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::{Options, Report, SIMULATION_VERSION, Session};
use crate::pack::{Contents, Files, Kind, Problem, write_atomically, zip_up};
use crate::sim::{Input, TICK_RATE};

const FORMAT: u32 = 1;
const INDEX: &str = "replay.json";
const MAX_UNPACKED_BYTES: u64 = 512 << 20;
/// A thousand hours.
const MAX_TICKS: u64 = 1000 * 3600 * TICK_RATE as u64;
const SNAPSHOT_TICKS: u64 = 10 * TICK_RATE as u64;
/// A large game takes its snapshots further apart, to stay within this many bytes a tick.
const SNAPSHOT_BYTES_PER_TICK: u64 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct Replay {
    format: u32,
    pub simulation: u32,
    pub(super) options: Options,
    /// The packs at the start, then after each live edit.
    pub(super) revisions: Vec<Revision>,
    /// Each input, after the number of ticks that it was held for.
    pub(super) inputs: Vec<(u64, Input)>,
    pub(super) checkpoints: Vec<Checkpoint>,
    pub(super) end: Report,
    /// The rest of the zip, by name.
    #[serde(skip)]
    entries: Contents,
    #[serde(skip)]
    next_checkpoint: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Revision {
    /// It took effect after this tick.
    pub tick: u64,
    packs: Vec<StoredPack>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredPack {
    origin: String,
    loose: bool,
    /// For each path, the entry that holds its contents.
    files: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub tick: u64,
    pub hash: String,
    snapshot: String,
}

impl Replay {
    /// Starts recording a session that has not been stepped yet.
    pub fn record(session: &Session, packs: &[Files]) -> Self {
        let mut replay = Self {
            format: FORMAT,
            simulation: SIMULATION_VERSION,
            options: session.options().clone(),
            revisions: Vec::new(),
            inputs: Vec::new(),
            checkpoints: Vec::new(),
            end: session.report(),
            entries: BTreeMap::new(),
            next_checkpoint: SNAPSHOT_TICKS,
        };
        replay.add_packs(session, packs);
        replay
    }

    /// Records that the session has just been reloaded with these packs.
    pub fn add_packs(&mut self, session: &Session, packs: &[Files]) {
        let mut store = |files: &Files| {
            let needed = |path: &str| {
                path == crate::pack::MANIFEST || (path.contains('/') && !path.starts_with(Kind::TESTS.0))
            };
            let stored = files.contents.iter().filter(|(path, _)| needed(path)).map(|(path, bytes)| {
                // Named by content, so that a file that an edit left alone is stored once.
                let entry = format!("files/{:032x}", xxhash_rust::xxh3::xxh3_128(bytes));
                self.entries.insert(entry.clone(), bytes.clone());
                (path.clone(), entry)
            });
            StoredPack { origin: files.origin.clone(), loose: files.loose, files: stored.collect() }
        };
        let packs = packs.iter().map(&mut store).collect();
        self.revisions.push(Revision { tick: session.world().tick, packs });
    }

    /// Steps the session and records that.
    pub fn step(&mut self, session: &mut Session, input: &Input) {
        if !session.would_step(input) {
            return session.step(input);
        }
        session.step(input);
        match self.inputs.last_mut() {
            Some((ticks, last)) if last == input => *ticks += 1,
            _ => self.inputs.push((1, *input)),
        }
        if session.world().tick >= self.next_checkpoint {
            self.add_checkpoint(session);
        }
    }

    fn add_checkpoint(&mut self, session: &Session) {
        let tick = session.world().tick;
        // With the heap full there is no snapshot, and the inputs still say everything.
        let json = session
            .snapshot()
            .ok()
            .and_then(|snapshot| serde_json::to_vec(&snapshot).ok())
            .unwrap_or_default();
        self.next_checkpoint = tick + SNAPSHOT_TICKS.max(json.len() as u64 / SNAPSHOT_BYTES_PER_TICK);
        let snapshot = format!("snapshots/{tick}.json");
        self.entries.insert(snapshot.clone(), json.into());
        self.checkpoints.push(Checkpoint { tick, hash: format!("{:016x}", session.hash()), snapshot });
    }

    pub(super) fn packs(&self, revision: &Revision) -> Vec<Files> {
        let unpack = |pack: &StoredPack| {
            let contents = pack
                .files
                .iter()
                .filter_map(|(path, entry)| Some((path.clone(), self.entries.get(entry)?.clone())));
            Files { origin: pack.origin.clone(), contents: contents.collect(), loose: pack.loose }
        };
        revision.packs.iter().map(unpack).collect()
    }

    pub(super) fn snapshot(&self, checkpoint: &Checkpoint) -> Option<super::Snapshot> {
        serde_json::from_slice(self.entries.get(&checkpoint.snapshot)?).ok()
    }

    /// Writes the game as far as `session` has got. The file is replaced whole or not at all.
    pub fn save(&mut self, session: &Session, path: &Path) -> Result<(), Problem> {
        self.catch_up(session).write(path)
    }

    /// Makes it end where `session` is.
    pub fn catch_up(&mut self, session: &Session) -> &Self {
        self.end = session.report();
        self
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        let zip = || {
            let (index, rest) =
                (serde_json::to_vec(self)?, self.entries.iter().map(|(name, bytes)| (&name[..], &bytes[..])));
            zip_up([(INDEX, &index[..])].into_iter().chain(rest))
        };
        write_atomically(path, &zip().map_err(|error| Problem::new(path.display(), error))?)
    }

    pub fn open(path: &Path) -> Result<Self, Problem> {
        let file = File::open(path)
            .map_err(|error| Problem::new(path.display(), format!("cannot be read: {error}")))?;
        let damaged = |error: &dyn Error| {
            Problem::new(path.display(), format!("this is not a replay, or it is damaged: {error}"))
        };
        let mut entries = unzip(file).map_err(|error| damaged(&*error))?;
        let index = entries.remove(INDEX).unwrap_or_default();

        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let Version { format } = serde_json::from_slice(&index).map_err(|error| damaged(&error))?;
        if format > FORMAT {
            let message =
                format!("a newer Rebote wrote this replay (format {format}; this one reads up to {FORMAT})");
            return Err(Problem::new(path.display(), message));
        }
        let replay = Self { entries, ..serde_json::from_slice(&index).map_err(|error| damaged(&error))? };
        replay.check().map_err(|error| damaged(&*error))?;
        Ok(replay)
    }

    fn check(&self) -> Result<(), Box<dyn Error>> {
        let mut needed =
            self.revisions.iter().flat_map(|revision| &revision.packs).flat_map(|pack| pack.files.values());
        if self.revisions.is_empty() || needed.any(|entry| !self.entries.contains_key(entry)) {
            return Err("some of its packs' files are missing".into());
        }
        if self.inputs.iter().fold(0, |total: u64, (ticks, _)| total.saturating_add(*ticks)) > MAX_TICKS {
            return Err("it is longer than the limit of 1,000 hours".into());
        }
        Ok(())
    }
}

fn unzip(file: File) -> Result<Contents, Box<dyn Error>> {
    let (mut zip, mut entries, mut room) =
        (ZipArchive::new(BufReader::new(file))?, BTreeMap::new(), MAX_UNPACKED_BYTES);
    for index in 0..zip.len() {
        let (mut entry, mut bytes) = (zip.by_index(index)?, Vec::new());
        (&mut entry).take(room + 1).read_to_end(&mut bytes)?;
        let over = || format!("it unpacks to more than {} MB", MAX_UNPACKED_BYTES >> 20);
        room = room.checked_sub(bytes.len() as u64).ok_or_else(over)?;
        entries.insert(entry.name()?.into_owned(), bytes.into());
    }
    Ok(entries)
}
