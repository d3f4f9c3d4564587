//! A game that can be rewound, and run again from any tick under other rules.
//!
//! It keeps the inputs apart from the snapshots, trace and log that they led to (the record). A change
//! in the past discards the record from that tick on. The inputs stay, and are played again under the change.

mod fork;
mod loaded_packs;
mod rerun;
mod revisions;
mod scores;
mod snapshots;
mod trace;

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::rc::Rc;

pub(crate) use fork::Fork;
pub(crate) use rerun::{Rerun, TracedCall};
pub(crate) use revisions::Revision;
pub(crate) use scores::ScoreChange;
pub use trace::{Entry, LogItem, Sample, Trace};

use super::input_log::{InputLog, TickInputs, tick_inputs};
use super::{Command, Reload, Replay, Session};
use crate::pack::{Files, Problem};
use crate::script::{ScriptError, capture_prints};
use crate::sim::{Input, Offer, SeatInput};
use loaded_packs::LoadedPacks;
use revisions::Revisions;
use scores::ScoreHistory;
use snapshots::Snapshots;
use trace::Log;

type Packs = Rc<[Files]>;

#[derive(Clone)]
enum Edit {
    Packs(Packs),
    Command(Command),
}

pub struct Timeline {
    /// For each tick, the inputs that take the game to the next one.
    inputs: InputLog,
    /// The edits, in order of tick. The state at a tick is the one after its edits.
    edits: Vec<(u64, Edit)>,
    /// The last tick of the record, which is made up of the next six fields.
    reached: u64,
    replay: Replay,
    snapshots: Snapshots,
    trace: Trace,
    log: Log,
    scores: ScoreHistory,
    /// The hash before any edit, at each tick that has edits or that a seek has left as the end of the record.
    hashes: BTreeMap<u64, u64>,
    /// The earliest tick at which the past was changed, and the trace that was recorded before the change.
    old_run: Option<(u64, Trace)>,
    /// The packs that the game started with.
    first: Packs,
    /// The packs that the session is running under.
    loaded: LoadedPacks,
    /// The packs as they were last edited. They differ from `loaded` after a seek to before that edit.
    latest: Packs,
    revisions: Revisions,
}

impl Timeline {
    /// Starts the timeline of a session that has not been stepped yet. From then on, change the session only through
    /// the timeline.
    pub fn new(session: &Session, packs: &[Files]) -> Self {
        let loaded = Packs::from(packs);
        let mut timeline = Self {
            inputs: InputLog::new(session.seat_count()),
            edits: Vec::new(),
            reached: 0,
            replay: Replay::record(session, packs),
            snapshots: Snapshots::default(),
            trace: Trace::default(),
            log: Log::default(),
            scores: ScoreHistory::new(),
            hashes: BTreeMap::new(),
            old_run: None,
            first: loaded.clone(),
            latest: loaded.clone(),
            loaded: LoadedPacks::new(loaded),
            revisions: Revisions::new(),
        };
        timeline.log.add_tick(&session.game(), Vec::new());
        timeline.record_state(session, true);
        timeline
    }

    /// The last tick that has a recorded input.
    pub fn end(&self) -> u64 {
        self.inputs.ticks()
    }

    /// The last tick that has been run since the past was last changed.
    pub fn reached(&self) -> u64 {
        self.reached
    }

    /// The present state of the past, for [`Self::changed_since`]. Playing on does not change it.
    pub(crate) fn revision(&self) -> Revision {
        self.revisions.latest()
    }

    /// The first tick at which the game may differ from what it was in that revision.
    pub(crate) fn changed_since(&self, revision: Revision) -> Option<u64> {
        self.revisions.changed_since(revision)
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn log(&self) -> &VecDeque<Entry> {
        &self.log.entries
    }

    pub(crate) fn score_changes(&self) -> impl Iterator<Item = ScoreChange> {
        self.scores.changes()
    }

    pub fn marks(&self) -> &VecDeque<Entry> {
        &self.log.marks
    }

    /// The failures of scripts in the record, in order of tick.
    pub(crate) fn errors(&self) -> &VecDeque<Rc<ScriptError>> {
        &self.log.errors
    }

    /// The error that an entry of the log stands for, if any.
    pub(crate) fn error_of(&self, entry: &Entry) -> Option<&Rc<ScriptError>> {
        self.log.error_of(entry)
    }

    /// The tick from which this run may differ from the one before the past was changed, and that older run's trace.
    pub fn old_run(&self) -> Option<(u64, &Trace)> {
        self.old_run.as_ref().map(|(tick, trace)| (*tick, trace))
    }

    pub(crate) fn forget_old_run(&mut self) {
        self.old_run = None;
    }

    pub(crate) fn latest_packs(&self) -> &[Files] {
        &self.latest
    }

    /// The same packs, in a form that tells cheaply whether they have been replaced since.
    pub(crate) fn shared_latest_packs(&self) -> Rc<[Files]> {
        self.latest.clone()
    }

    /// Whether the session is at a tick that was played under earlier rules.
    pub fn is_outdated(&self) -> bool {
        !Rc::ptr_eq(&self.loaded.current, &self.latest)
    }

    /// About how much memory the history takes.
    pub fn bytes(&self) -> usize {
        let traces = self.trace.bytes() + self.old_run.as_ref().map_or(0, |(_, trace)| trace.bytes());
        self.inputs.bytes()
            + self.replay.bytes()
            + self.snapshots.bytes()
            + self.log.bytes()
            + self.scores.bytes()
            + traces
    }

    /// The game from its start to where the session is, with its edits.
    pub fn replay(&self, session: &Session) -> Replay {
        let mut replay = self.replay.clone();
        replay.truncate(session.world().tick);
        replay.catch_up(session);
        replay
    }

    /// Plays a tick with new input, and discards the later inputs. Returns false if the game did not step.
    pub fn play(&mut self, session: &mut Session, input: Input) -> bool {
        self.play_seats(session, &[input.into()])
    }

    /// Like [`Self::play`], with an input for each seat.
    pub fn play_seats(&mut self, session: &mut Session, inputs: &[SeatInput]) -> bool {
        if !session.would_step_seats(inputs) {
            return false;
        }
        self.take_over(session);
        self.inputs.push(&tick_inputs(inputs));
        self.step(session)
    }

    /// Discards the inputs after the session's tick, so that new input can follow.
    pub(crate) fn take_over(&mut self, session: &Session) {
        let tick = session.world().tick;
        if tick < self.end() {
            self.truncate_record(tick);
            self.revisions.add(tick + 1);
            self.inputs.truncate(tick);
            self.edits.retain(|(at, _)| *at <= tick);
        }
    }

    /// Plays the next recorded input. Returns false when there is none, and once the game is over.
    pub fn step(&mut self, session: &mut Session) -> bool {
        let tick = session.world().tick + 1;
        let Some(inputs) = self.next_inputs(session) else { return false };
        let is_new = tick > self.reached;
        let ((), printed) = capture_prints(|| {
            if is_new { self.replay.step_seats(session, &inputs) } else { session.step_seats(&inputs) }
        });
        if is_new {
            self.reached = tick;
            self.log.add_tick(&session.game(), printed);
        }
        let due = self.edits_at(tick);
        if is_new && !due.is_empty() {
            self.hashes.insert(tick, session.hash());
        }
        for position in due.clone() {
            // An edit that failed the first time fails in the same way now.
            match self.edits[position].1.clone() {
                Edit::Command(command) => {
                    let (_, printed) = capture_prints(|| session.obey(&command));
                    if is_new {
                        self.record_command(session, &command, printed);
                    }
                }
                Edit::Packs(packs) => self.loaded.reload(session, packs),
            }
        }
        if is_new {
            self.record_state(session, !due.is_empty());
        }
        true
    }

    /// The recorded inputs that take this session to its next tick, unless its game is over.
    fn next_inputs(&self, session: &Session) -> Option<TickInputs> {
        let mut inputs = self.inputs.at(session.world().tick).filter(|_| session.outcome().is_none())?;
        // Under changed rules, cards can be offered at a tick whose recorded input picks none.
        if !session.would_step_seats(&inputs) {
            let first = |offer: &Offer| offer.way_out().or(offer.choices().next());
            let card = session.world().offers.front().and_then(first).map(|card| card as u8);
            inputs.iter_mut().for_each(|seat| seat.input.card = card);
        }
        Some(inputs)
    }

    /// The positions of the edits that were made at a tick.
    fn edits_at(&self, tick: u64) -> Range<usize> {
        self.edits.partition_point(|(at, _)| *at < tick)..self.edits.partition_point(|(at, _)| *at <= tick)
    }

    /// Goes to a tick, under the rules that were in force then. If the game ends earlier, it stops there.
    pub fn seek(&mut self, session: &mut Session, tick: u64) -> Result<(), Vec<Problem>> {
        let now = session.world().tick;
        if now == self.reached && tick < now {
            self.note_hash(session);
        }
        if let Some(kept) = self.snapshots.at_or_before(tick).filter(|kept| tick < now || kept.tick > now) {
            let (packs, snapshot) = (kept.packs.clone(), kept.snapshot.clone());
            self.loaded.load(session, packs)?;
            session.restore(snapshot).map_err(|problem| vec![problem])?;
        }
        while session.world().tick < tick && self.step(session) {}
        Ok(())
    }

    /// Puts new rules in force from where the session is. Returns notices for the designer.
    pub fn change_rules(&mut self, session: &mut Session, reload: Reload, packs: &[Files]) -> Vec<String> {
        self.note_hash(session);
        self.latest = packs.into();
        self.insert(session, Edit::Packs(self.latest.clone()));
        let notices = self.loaded.swap(session, reload, self.latest.clone());
        self.replay.add_packs(session, packs);
        self.log.add(self.reached, LogItem::Reloaded);
        self.record_state(session, true);
        notices
    }

    /// Puts the newest rules in force from where the session is, if it is under earlier ones.
    pub fn bring_up_to_date(&mut self, session: &mut Session) -> Result<(), Vec<Problem>> {
        if self.is_outdated() {
            let packs = self.latest.clone();
            self.change_rules(session, session.prepare_reload(&packs)?, &packs);
        }
        Ok(())
    }

    /// Runs a command at the session's tick. A command that changes nothing is not recorded.
    pub fn obey(
        &mut self,
        session: &mut Session,
        command: &Command,
    ) -> (Result<String, String>, Vec<String>) {
        self.note_hash(session);
        let before = session.hash_with_display();
        let (reply, printed) = capture_prints(|| session.obey(command));
        if session.hash_with_display() != before {
            self.insert(session, Edit::Command(command.clone()));
            self.record_command(session, command, printed.clone());
            self.record_state(session, true);
        }
        (reply, printed)
    }

    fn record_command(&mut self, session: &Session, command: &Command, printed: Vec<String>) {
        self.replay.add_command(session, command);
        self.log.add(self.reached, LogItem::Command(command.clone()));
        self.log.add_tick(&session.game(), printed);
    }

    /// Keeps the session's hash, for a fork to be checked against, unless its tick has been edited already.
    fn note_hash(&mut self, session: &Session) {
        let tick = session.world().tick;
        if self.edits_at(tick).is_empty() {
            self.hashes.insert(tick, session.hash());
        }
    }

    fn insert(&mut self, session: &Session, edit: Edit) {
        let tick = session.world().tick;
        self.truncate_record(tick);
        self.revisions.add(tick);
        self.edits.insert(self.edits.partition_point(|(at, _)| *at <= tick), (tick, edit));
    }

    /// Discards the record after `tick`, and any later change of rules. Later commands stay, to be run again.
    fn truncate_record(&mut self, tick: u64) {
        if tick < self.reached {
            let (from, _) = self.old_run.get_or_insert_with(|| (tick, self.trace.clone()));
            *from = tick.min(*from);
            self.reached = tick;
            self.edits.retain(|(at, edit)| *at <= tick || matches!(edit, Edit::Command(_)));
            self.replay.truncate(tick);
            self.snapshots.truncate(tick);
            self.trace.truncate(tick);
            self.log.truncate(tick);
            self.scores.truncate(tick);
            self.hashes.retain(|&at, _| at <= tick);
        }
    }

    /// Adds the session's state to the end of the record.
    fn record_state(&mut self, session: &Session, edited: bool) {
        self.trace.add(&session.game());
        self.scores.add(self.reached, session.world().scores());
        self.log.add_errors(session);
        let due = edited || self.snapshots.is_due(self.reached, session.world().balls.len());
        // With the Lua heap full there is no snapshot. A seek can still run here from an earlier one.
        if let Some(Ok(snapshot)) = due.then(|| session.snapshot()) {
            self.snapshots.add(self.reached, &self.loaded.current, snapshot);
        }
    }
}
