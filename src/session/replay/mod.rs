//! A recorded game: its packs, options and inputs, with a hash and a snapshot every few seconds.

mod file;
mod ghost;
mod packs;
mod playback;
mod race;
mod resume;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub(crate) use ghost::Ghost;
pub use playback::{Playback, Verdict};

use super::format::hash::HashKind;
use super::format::replay::{Checkpoint, Revision};
use super::format::{Storable, snapshot};
use super::input_log::{InputLog, tick_inputs};
use super::{Command, Options, Report, SIMULATION_VERSION, Session, Snapshot};
use crate::pack::{Contents, Files};
use crate::rules::Profiles;
use crate::sim::{Input, SeatInput, TICK_RATE};
use crate::store::Mark;

const SNAPSHOT_TICKS: u64 = 10 * TICK_RATE as u64;
/// A large game takes its snapshots further apart, to stay within this many bytes a tick.
const SNAPSHOT_BYTES_PER_TICK: u64 = 100;

#[derive(Clone)]
pub struct Replay {
    pub simulation: u32,
    /// The name of whoever played. It cannot be verified.
    pub player: String,
    /// How the game differed from an ordinary one, such as by being assisted. This cannot be verified.
    pub marks: BTreeSet<Mark>,
    options: Options,
    /// The profiles that the game started with.
    profiles: Profiles,
    /// The packs at the start, then each change of rules and each command.
    revisions: Vec<Revision>,
    inputs: InputLog,
    /// Whether the summary of the game lists its seats even if there is only one.
    pub(crate) lists_seats: bool,
    checkpoints: Vec<Checkpoint>,
    pub end: Report,
    end_hash_kind: HashKind,
    /// The packs' files and the snapshots, by their names in the zip.
    entries: Contents,
    next_checkpoint: u64,
    /// Maps each local path that a pack was read from to the name that the replay's file uses instead.
    local_paths: BTreeMap<String, String>,
}

impl Replay {
    /// Starts recording a session that has not been stepped yet, and that was started with `packs`.
    pub fn record(session: &Session, packs: &[Files]) -> Self {
        let mut replay = Self {
            simulation: SIMULATION_VERSION,
            player: String::new(),
            marks: session.options().added().unlocked.then_some(Mark::Unlocked).into_iter().collect(),
            options: session.options().clone(),
            profiles: session.starting_profiles().clone(),
            revisions: Vec::new(),
            inputs: InputLog::new(session.seat_count()),
            lists_seats: false,
            checkpoints: Vec::new(),
            end: session.report(),
            end_hash_kind: session.hash_kind,
            entries: BTreeMap::new(),
            next_checkpoint: SNAPSHOT_TICKS,
            local_paths: BTreeMap::new(),
        };
        replay.add_packs(session, packs);
        replay.remove_local_paths_from_errors();
        replay
    }

    /// Steps the session and records that.
    pub fn step(&mut self, session: &mut Session, input: &Input) {
        self.step_seats(session, &[(*input).into()]);
    }

    /// Steps the session with an input for each seat, and records that.
    pub fn step_seats(&mut self, session: &mut Session, inputs: &[SeatInput]) {
        if !session.would_step_seats(inputs) {
            return session.step_seats(inputs);
        }
        // The input is recorded first, so that a tick that panics is in the replay.
        self.inputs.push(&tick_inputs(inputs));
        let old_rules = session.has_pending_rules().then(|| session.game().rules.clone());
        session.step_seats(inputs);

        let tick = session.world().tick;
        if old_rules.is_some_and(|old| !Rc::ptr_eq(&old, &session.game().rules)) {
            let packs = self.store_packs(session);
            self.revisions.push(Revision { tick: tick - 1, packs, command: None, at_next_level: true });
        }
        if tick >= self.next_checkpoint {
            self.add_checkpoint(session);
        }
    }

    /// Records that the session has just run a command.
    pub fn add_command(&mut self, session: &Session, command: &Command) {
        // A command can name anything that is loaded.
        self.carry_all_packs(session);
        let (tick, command) = (session.world().tick, Some(command.to_stored()));
        self.revisions.push(Revision { tick, packs: Vec::new(), command, at_next_level: false });
    }

    /// Moves the end of the recording to the tick that `session` has reached.
    pub fn catch_up(&mut self, session: &Session) -> &Self {
        self.end = session.report();
        self.end_hash_kind = session.hash_kind;
        self.remove_local_paths_from_errors();
        self
    }

    pub fn ticks(&self) -> u64 {
        self.inputs.ticks()
    }

    /// How many played at once.
    pub fn seat_count(&self) -> usize {
        self.inputs.seat_count()
    }

    /// The id of the mode that was played.
    pub(crate) fn mode(&self) -> &str {
        &self.options.mode
    }

    pub(crate) fn has_commands(&self) -> bool {
        self.revisions.iter().any(|revision| revision.command.is_some())
    }

    /// Forgets all that came after a tick.
    pub(super) fn truncate(&mut self, tick: u64) {
        self.inputs.truncate(tick);
        self.revisions.retain(|revision| revision.tick <= tick);
        self.checkpoints.retain(|checkpoint| checkpoint.tick <= tick);
        self.remove_unused_entries();
        self.next_checkpoint = self.next_checkpoint.min(tick + SNAPSHOT_TICKS);
    }

    /// About how much memory it takes, apart from the packs' files, which it shares.
    pub(super) fn bytes(&self) -> usize {
        let snapshots =
            self.checkpoints.iter().filter_map(|checkpoint| self.entries.get(&checkpoint.snapshot));
        let names =
            self.revisions.iter().flat_map(|revision| &revision.packs).map(|pack| 200 * pack.files.len());
        self.inputs.bytes() + snapshots.map(|json| json.len()).chain(names).sum::<usize>()
    }

    fn add_checkpoint(&mut self, session: &Session) {
        let tick = session.world().tick;
        // With the Lua heap full there is no snapshot. The replay can still be played from its inputs.
        let json = session.snapshot().ok().and_then(|snapshot| serde_json::to_vec(&snapshot).ok());
        let json = json.unwrap_or_default();
        self.next_checkpoint = tick + SNAPSHOT_TICKS.max(json.len() as u64 / SNAPSHOT_BYTES_PER_TICK);
        let snapshot = format!("snapshots/{tick}.json");
        self.entries.insert(snapshot.clone(), json.into());
        let hash = format!("{:016x}", session.hash());
        self.checkpoints.push(Checkpoint { tick, hash, hash_kind: session.hash_kind, snapshot });
    }

    /// How far this tick is past the last snapshot before it, or else past the start.
    pub(crate) fn ticks_since_snapshot(&self, tick: u64) -> u64 {
        let earlier = self.checkpoints.iter().rfind(|checkpoint| checkpoint.tick <= tick);
        tick - earlier.map_or(0, |checkpoint| checkpoint.tick)
    }

    /// Adds a snapshot of this game for a playback to start from. It has no hash, so the replay no longer verifies.
    pub(crate) fn add_starting_point(&mut self, snapshot: &Snapshot) {
        let (tick, json) = (snapshot.world.tick, serde_json::to_vec(snapshot).unwrap_or_default());
        let position = self.checkpoints.partition_point(|checkpoint| checkpoint.tick <= tick);
        let snapshot = format!("snapshots/{tick}.json");
        self.entries.insert(snapshot.clone(), json.into());
        self.checkpoints.insert(
            position,
            Checkpoint { tick, hash: String::new(), hash_kind: self.end_hash_kind, snapshot },
        );
    }

    fn snapshot(&self, checkpoint: &Checkpoint) -> Option<Snapshot> {
        snapshot::read(self.entries.get(&checkpoint.snapshot)?).ok()
    }
}
