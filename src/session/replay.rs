//! A recorded game, and its file: a zip of `replay.json`, the packs' files and some snapshots.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::{Command, Options, Report, SIMULATION_VERSION, Session, StartError};
use crate::pack::{Allowance, Contents, Files, Problem, write_atomically, zip_up};
use crate::sim::{Input, TICK_RATE};
use crate::store::Mark;

const FORMAT: u32 = 1;
const INDEX: &str = "replay.json";
const MAX_UNPACKED_BYTES: u64 = 512 << 20;
/// A thousand hours.
const MAX_TICKS: u64 = 1000 * 3600 * TICK_RATE as u64;
/// Live edits and commands.
const MAX_REVISIONS: usize = 100_000;
const MAX_PACKS: usize = 1_000;
const SNAPSHOT_TICKS: u64 = 10 * TICK_RATE as u64;
/// A large game takes its snapshots further apart, to stay within this many bytes a tick.
const SNAPSHOT_BYTES_PER_TICK: u64 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct Replay {
    format: u32,
    pub simulation: u32,
    /// Who played, and how the game differed from the plain one. Neither can be verified.
    #[serde(default)]
    pub player: String,
    #[serde(default)]
    pub marks: BTreeSet<Mark>,
    pub(super) options: Options,
    /// The packs at the start, then each live edit and command.
    pub(super) revisions: Vec<Revision>,
    /// Each input, after the number of ticks that it was held for.
    pub(super) inputs: Vec<(u64, Input)>,
    pub(super) checkpoints: Vec<Checkpoint>,
    pub end: Report,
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
    /// None for a command.
    packs: Vec<StoredPack>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<Command>,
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
            player: String::new(),
            marks: BTreeSet::new(),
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
            let stored = files.in_play().map(|(path, bytes)| {
                // Named by content, so that a file that an edit left alone is stored once.
                let entry = format!("files/{:032x}", xxhash_rust::xxh3::xxh3_128(bytes));
                self.entries.insert(entry.clone(), bytes.clone());
                (path.clone(), entry)
            });
            StoredPack { origin: files.origin.clone(), loose: files.loose, files: stored.collect() }
        };
        let packs = packs.iter().map(&mut store).collect();
        self.revisions.push(Revision { tick: session.world().tick, packs, command: None });
    }

    /// Records that the session has just obeyed a command.
    pub fn add_command(&mut self, session: &Session, command: &Command) {
        self.revisions.push(Revision {
            tick: session.world().tick,
            packs: Vec::new(),
            command: Some(command.clone()),
        });
    }

    pub(crate) fn has_commands(&self) -> bool {
        self.revisions.iter().any(|revision| revision.command.is_some())
    }

    /// Forgets all that came after a tick.
    pub(super) fn truncate(&mut self, tick: u64) {
        let mut left = tick;
        self.inputs.retain_mut(|(ticks, _)| {
            *ticks = left.min(*ticks);
            left -= *ticks;
            *ticks > 0
        });
        self.revisions.retain(|revision| revision.tick <= tick);
        self.checkpoints.retain(|checkpoint| checkpoint.tick <= tick);
        let files =
            self.revisions.iter().flat_map(|revision| &revision.packs).flat_map(|pack| pack.files.values());
        let needed: BTreeSet<_> =
            files.chain(self.checkpoints.iter().map(|checkpoint| &checkpoint.snapshot)).collect();
        self.entries.retain(|name, _| needed.contains(name));
        self.next_checkpoint = self.next_checkpoint.min(tick + SNAPSHOT_TICKS);
    }

    /// About how much memory it takes, apart from the packs' files, which it shares.
    pub(super) fn bytes(&self) -> usize {
        let snapshots =
            self.checkpoints.iter().filter_map(|checkpoint| self.entries.get(&checkpoint.snapshot));
        let names =
            self.revisions.iter().flat_map(|revision| &revision.packs).map(|pack| 200 * pack.files.len());
        self.inputs.capacity() * size_of::<(u64, Input)>()
            + snapshots.map(|json| json.len()).chain(names).sum::<usize>()
    }

    /// The last of the first `count` revisions that brought packs.
    pub(super) fn packs_among(&self, count: usize) -> usize {
        self.revisions[..count].iter().rposition(|revision| revision.command.is_none()).unwrap_or(0)
    }

    /// Steps the session and records that.
    pub fn step(&mut self, session: &mut Session, input: &Input) {
        if !session.would_step(input) {
            return session.step(input);
        }
        // First, so that a tick that panics is in the replay.
        match self.inputs.last_mut() {
            Some((ticks, last)) if last == input => *ticks += 1,
            _ => self.inputs.push((1, *input)),
        }
        session.step(input);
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
        super::Snapshot::from_json(self.entries.get(&checkpoint.snapshot)?).ok()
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
        write_atomically(path, &self.to_bytes().map_err(|error| Problem::new(path.display(), error))?)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        let (index, rest) =
            (serde_json::to_vec(self)?, self.entries.iter().map(|(name, bytes)| (&name[..], &bytes[..])));
        if rest.clone().fold(index.len(), |sum, (_, bytes)| sum + bytes.len()) as u64 > MAX_UNPACKED_BYTES {
            return Err(too_large());
        }
        zip_up([(INDEX, &index[..])].into_iter().chain(rest))
    }

    pub fn open(path: &Path) -> Result<Self, Problem> {
        let file = File::open(path)
            .map_err(|error| Problem::new(path.display(), format!("cannot be read: {error}")))?;
        Self::read(BufReader::new(file), path)
    }

    /// `path` is for the error.
    pub fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, Problem> {
        Self::read(Cursor::new(bytes), path)
    }

    fn read(file: impl Read + Seek, path: &Path) -> Result<Self, Problem> {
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

    pub fn ticks(&self) -> u64 {
        self.inputs.iter().fold(0, |total: u64, (ticks, _)| total.saturating_add(*ticks))
    }

    /// The packs at its start, then after each edit.
    pub(crate) fn all_packs(&self) -> impl Iterator<Item = Vec<Files>> {
        self.revisions
            .iter()
            .filter(|revision| revision.command.is_none())
            .map(|revision| self.packs(revision))
    }

    /// The packs under which it ends.
    pub fn last_packs(&self) -> Vec<Files> {
        self.packs(&self.revisions[self.packs_among(self.revisions.len())])
    }

    /// The game as it stood at `snapshot`, which was taken where this ends. Recording can go on from there.
    pub fn resume(&mut self, snapshot: super::Snapshot) -> Result<Session, StartError> {
        let mut session = Session::load_edited(&self.last_packs(), &self.options)?;
        session.restore(snapshot).map_err(|problem| StartError::Content(vec![problem]))?;
        self.next_checkpoint =
            self.checkpoints.last().map_or(0, |last| last.tick).saturating_add(SNAPSHOT_TICKS);
        Ok(session)
    }

    fn check(&self) -> Result<(), Box<dyn Error>> {
        let mut needed =
            self.revisions.iter().flat_map(|revision| &revision.packs).flat_map(|pack| pack.files.values());
        if self.revisions.is_empty() || needed.any(|entry| !self.entries.contains_key(entry)) {
            return Err("some of its packs' files are missing".into());
        }
        if self.ticks() > MAX_TICKS {
            return Err("it is longer than the limit of 1,000 hours".into());
        }
        if self.revisions.len() > MAX_REVISIONS
            || self.revisions.iter().any(|revision| revision.packs.len() > MAX_PACKS)
        {
            return Err(format!("a replay can have {MAX_REVISIONS} edits, each of {MAX_PACKS} packs").into());
        }
        if self.checkpoints.iter().any(|checkpoint| checkpoint.tick > MAX_TICKS) {
            return Err("it has a snapshot from beyond the limit of 1,000 hours".into());
        }
        // Many names can share one entry, so a small file can hold large packs.
        for revision in &self.revisions {
            let mut total = 0;
            for pack in &revision.packs {
                let mut limits = Allowance::default();
                for (path, entry) in &pack.files {
                    total += self.entries[entry].len() as u64;
                    limits
                        .take(path, self.entries[entry].len())
                        .map_err(|cause| format!("{path:?}: {cause}"))?;
                }
            }
            if total > MAX_UNPACKED_BYTES {
                return Err(too_large());
            }
        }
        Ok(())
    }
}

fn too_large() -> Box<dyn Error> {
    format!("it unpacks to more than {} MB", MAX_UNPACKED_BYTES >> 20).into()
}

fn unzip(file: impl Read + Seek) -> Result<Contents, Box<dyn Error>> {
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
