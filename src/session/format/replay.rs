//! A replay's file: a zip of `replay.json`, the packs' files and some snapshots.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::io::{Read, Seek};

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::convert::{FormatError, Storable, format_of, is_default};
use super::hash::HashKind;
use crate::pack::{Contents, SizeBudget, zip_up};
use crate::rules::Profiles;
use crate::session::{commands, options, report};
use crate::sim::{self, MAX_SEATS, Name, TICK_RATE};
use crate::store::Mark;
use crate::system::os::Os;

pub const FORMAT: u32 = 2;
const INDEX: &str = "replay.json";
/// Reading takes several times this much memory, of which a page has 4 GB at most.
const MAX_UNPACKED_BYTES: u64 = if matches!(Os::CURRENT, Os::Browser) { 128 << 20 } else { 512 << 20 };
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
    /// The profiles that the game started with, apart from those that had their declared values.
    #[serde(default, skip_serializing_if = "Profiles::is_empty")]
    pub(crate) profiles: Profiles,
    pub revisions: Vec<Revision>,
    /// How many played at once. If it is left out, one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<usize>,
    /// The first seat's inputs.
    pub inputs: Runs,
    /// The inputs of each of the other seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_inputs: Vec<Runs>,
    pub checkpoints: Vec<Checkpoint>,
    pub end: Report,
    #[serde(default = "format_1_hash")]
    pub end_hash_kind: HashKind,
}

impl Index {
    /// Fails unless there is an input for each seat at each tick.
    pub fn check_seats(&self) -> Result<(), FormatError> {
        let (seats, with_inputs) = (self.seats.unwrap_or(1), 1 + self.other_inputs.len());
        if !(1..=MAX_SEATS).contains(&seats) {
            return Err(invalid(format!("it has {seats} seats, and a game has from 1 to {MAX_SEATS}")));
        }
        if seats != with_inputs {
            return Err(invalid(format!(
                "its count of seats is {seats}, but it has inputs for {with_inputs}"
            )));
        }
        let ticks = ticks_of(&self.inputs);
        match (2..).zip(&self.other_inputs).find(|(_, runs)| ticks_of(runs) != ticks) {
            Some((seat, _)) => Err(invalid(format!("seat {seat}'s inputs are not as long as seat 1's"))),
            None => Ok(()),
        }
    }
}

/// One seat's inputs, each after the number of ticks that it was held for.
type Runs = Vec<(u64, SeatInput)>;

fn ticks_of(runs: &Runs) -> u64 {
    runs.iter().fold(0, |total, (ticks, _)| total.saturating_add(*ticks))
}

/// The keys of [`Input`], and those that a seat adds. They are listed again because `#[serde(flatten)]` is slow.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatInput {
    #[serde(skip_serializing_if = "is_default")]
    pointer: Option<f32>,
    #[serde(skip_serializing_if = "is_default")]
    pointer_y: Option<f32>,
    #[serde(skip_serializing_if = "is_default")]
    axis: f32,
    #[serde(skip_serializing_if = "is_default")]
    axis_y: f32,
    #[serde(skip_serializing_if = "is_default")]
    launch: bool,
    #[serde(skip_serializing_if = "is_default")]
    actions: u64,
    /// The zeros at the end are left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    analogue: Vec<f32>,
    #[serde(skip_serializing_if = "is_default")]
    card: Option<u8>,
}

impl Storable for sim::SeatInput {
    type Stored = SeatInput;

    fn to_stored(&self) -> SeatInput {
        let Self { input: sim::Input { pointer, axis, launch, actions, card }, pointer_y, axis_y, analogue } =
            *self;
        let used = analogue.iter().rposition(|&value| value != 0.0).map_or(0, |last| last + 1);
        SeatInput {
            pointer,
            pointer_y,
            axis,
            axis_y,
            launch,
            actions,
            analogue: analogue[..used].into(),
            card,
        }
    }

    fn from_stored(stored: SeatInput) -> Result<Self, FormatError> {
        let SeatInput { pointer, pointer_y, axis, axis_y, launch, actions, analogue: used, card } = stored;
        let mut analogue = Self::NONE.analogue;
        let most = analogue.len();
        let too_many = || invalid(format!("an input has more than {most} analogue values"));
        analogue.get_mut(..used.len()).ok_or_else(too_many)?.copy_from_slice(&used);
        let input = sim::Input { pointer, axis, launch, actions, card };
        Ok(Self { input, pointer_y, axis_y, analogue }.sanitised())
    }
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
    if ticks_of(&index.inputs) > MAX_TICKS {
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
