//! A game that can be rewound, and run again from any tick under other rules.
//!
//! It keeps a tape of inputs and a record of the run that they gave. A change in the past cuts the record
//! there but not the tape, which then runs again.

mod snapshots;
mod trace;

use std::collections::VecDeque;
use std::rc::Rc;

pub use trace::{Entry, Happening, Sample, Trace};

use super::{Command, Reload, Replay, Session, StartError};
use crate::pack::{Files, Problem};
use crate::script::overhear;
use crate::sim::Input;
use snapshots::Snapshots;
use trace::Log;

/// How many earlier sets of rules stay loaded, so that seeking across an edit is quick.
const SPARE_RULES: usize = 3;

type Packs = Rc<[Files]>;

#[derive(Clone)]
enum Edit {
    Packs(Packs),
    Command(Command),
}

pub struct Timeline {
    /// The input that leads on from each tick.
    tape: Vec<Input>,
    /// In order. The state at a tick is that after its edits.
    edits: Vec<(u64, Edit)>,
    /// The last tick of the record, which is all of what follows.
    reached: u64,
    replay: Replay,
    snapshots: Snapshots,
    trace: Trace,
    log: Log,
    /// The run that was recorded before the past was changed, and the earliest tick of a change.
    before: Option<(u64, Trace)>,
    /// The rules that the session has just now, and the newest.
    loaded: Packs,
    latest: Packs,
    spares: VecDeque<(Packs, Session)>,
}

impl Timeline {
    /// Follows a session that has not been stepped yet. From here on, change it only through this.
    pub fn new(session: &Session, packs: &[Files]) -> Self {
        let loaded = Packs::from(packs);
        let mut timeline = Self {
            tape: Vec::new(),
            edits: Vec::new(),
            reached: 0,
            replay: Replay::record(session, packs),
            snapshots: Snapshots::default(),
            trace: Trace::default(),
            log: Log::default(),
            before: None,
            latest: loaded.clone(),
            loaded,
            spares: VecDeque::new(),
        };
        timeline.log.add_tick(&session.game(), Vec::new());
        timeline.keep(session, true);
        timeline
    }

    /// The last tick of the tape.
    pub fn end(&self) -> u64 {
        self.tape.len() as u64
    }

    /// The last tick that has been run since the past was last changed.
    pub fn reached(&self) -> u64 {
        self.reached
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn log(&self) -> &VecDeque<Entry> {
        &self.log.entries
    }

    pub fn marks(&self) -> &VecDeque<Entry> {
        &self.log.marks
    }

    /// The run to compare this one with, and the tick from which they may differ.
    pub fn old_run(&self) -> Option<(u64, &Trace)> {
        self.before.as_ref().map(|(tick, trace)| (*tick, trace))
    }

    pub(crate) fn forget_old_run(&mut self) {
        self.before = None;
    }

    pub(crate) fn latest_packs(&self) -> &[Files] {
        &self.latest
    }

    /// Whether the session is at a tick that was played under earlier rules.
    pub fn is_outdated(&self) -> bool {
        !Rc::ptr_eq(&self.loaded, &self.latest)
    }

    /// About how much memory the history takes.
    pub fn bytes(&self) -> usize {
        let traces = self.trace.bytes() + self.before.as_ref().map_or(0, |(_, trace)| trace.bytes());
        self.tape.capacity() * size_of::<Input>()
            + self.replay.bytes()
            + self.snapshots.bytes()
            + self.log.bytes()
            + traces
    }

    /// The game from its start to where the session is, with its edits.
    pub fn replay(&self, session: &Session) -> Replay {
        let mut replay = self.replay.clone();
        replay.truncate(session.world().tick);
        replay.catch_up(session);
        replay
    }

    /// Plays a tick with new input, in place of the rest of the tape. False if the game does not move.
    pub fn play(&mut self, session: &mut Session, input: Input) -> bool {
        if !session.would_step(&input) {
            return false;
        }
        self.take_over(session);
        self.tape.push(input);
        self.step(session)
    }

    /// Drops the rest of the tape.
    pub(crate) fn take_over(&mut self, session: &Session) {
        let tick = session.world().tick;
        if tick < self.end() {
            self.cut(tick);
            self.tape.truncate(tick as usize);
            self.edits.retain(|(at, _)| *at <= tick);
        }
    }

    /// Plays the tape's next tick. False at its end, and once the game is over.
    pub fn step(&mut self, session: &mut Session) -> bool {
        let tick = session.world().tick + 1;
        let Some(&taped) = self.tape.get(tick as usize - 1).filter(|_| session.outcome().is_none()) else {
            return false;
        };
        // Other rules can offer cards where the tape has no answer.
        let input = if session.would_step(&taped) { taped } else { Input { card: Some(0), ..taped } };
        let is_new = tick > self.reached;
        let ((), printed) =
            overhear(|| if is_new { self.replay.step(session, &input) } else { session.step(&input) });
        if is_new {
            self.reached = tick;
            self.log.add_tick(&session.game(), printed);
        }
        let due = self.edits.partition_point(|(at, _)| *at < tick)
            ..self.edits.partition_point(|(at, _)| *at <= tick);
        for position in due.clone() {
            // What failed the first time fails alike now.
            match self.edits[position].1.clone() {
                Edit::Command(command) => {
                    let (_, printed) = overhear(|| session.obey(&command));
                    if is_new {
                        self.record(session, &command, printed);
                    }
                }
                Edit::Packs(packs) => {
                    drop(session.prepare_reload(&packs).map(|reload| self.swap(session, reload, packs)))
                }
            }
        }
        if is_new {
            self.keep(session, !due.is_empty());
        }
        true
    }

    /// Goes to a tick, under the rules of its time, or as near to it as the game gets.
    pub fn seek(&mut self, session: &mut Session, tick: u64) -> Result<(), Vec<Problem>> {
        let now = session.world().tick;
        if let Some(kept) = self.snapshots.at_or_before(tick).filter(|kept| tick < now || kept.tick > now) {
            let (packs, snapshot) = (kept.packs.clone(), kept.snapshot.clone());
            self.load(session, packs)?;
            session.restore(snapshot).map_err(|problem| vec![problem])?;
        }
        while session.world().tick < tick && self.step(session) {}
        Ok(())
    }

    /// Puts new rules in force from where the session is. Returns what the designer should know.
    pub fn change_rules(&mut self, session: &mut Session, reload: Reload, packs: &[Files]) -> Vec<String> {
        self.latest = packs.into();
        self.insert(session, Edit::Packs(self.latest.clone()));
        let notices = self.swap(session, reload, self.latest.clone());
        self.replay.add_packs(session, packs);
        self.log.add(self.reached, Happening::Reloaded);
        self.keep(session, true);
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

    /// Carries a command out where the session is. One that only looks leaves the record alone.
    pub fn obey(
        &mut self,
        session: &mut Session,
        command: &Command,
    ) -> (Result<String, String>, Vec<String>) {
        let before = session.hash();
        let (reply, printed) = overhear(|| session.obey(command));
        if session.hash() != before {
            self.insert(session, Edit::Command(command.clone()));
            self.record(session, command, printed.clone());
            self.keep(session, true);
        }
        (reply, printed)
    }

    fn record(&mut self, session: &Session, command: &Command, printed: Vec<String>) {
        self.replay.add_command(session, command);
        self.log.add(self.reached, Happening::Obeyed(command.clone()));
        self.log.add_tick(&session.game(), printed);
    }

    fn insert(&mut self, session: &Session, edit: Edit) {
        let tick = session.world().tick;
        self.cut(tick);
        self.edits.insert(self.edits.partition_point(|(at, _)| *at <= tick), (tick, edit));
    }

    /// Ends the record at a tick. The commands after it stay on the tape.
    fn cut(&mut self, tick: u64) {
        if tick < self.reached {
            let (from, _) = self.before.get_or_insert_with(|| (tick, self.trace.clone()));
            *from = tick.min(*from);
            self.reached = tick;
            self.edits.retain(|(at, edit)| *at <= tick || matches!(edit, Edit::Command(_)));
            self.replay.truncate(tick);
            self.snapshots.truncate(tick);
            self.trace.truncate(tick);
            self.log.truncate(tick);
        }
    }

    /// Records the state at the end of the record.
    fn keep(&mut self, session: &Session, edited: bool) {
        self.trace.add(&session.game());
        let due = edited || self.snapshots.is_due(self.reached, session.world().balls.len());
        // With the heap full there is no snapshot, and an earlier one still leads here.
        if let Some(Ok(snapshot)) = due.then(|| session.snapshot()) {
            self.snapshots.add(self.reached, &self.loaded, snapshot);
        }
    }

    fn swap(&mut self, session: &mut Session, reload: Reload, packs: Packs) -> Vec<String> {
        let (notices, old) = session.swap_rules(reload);
        self.shelve(old, packs);
        notices
    }

    /// Gives the session some rules, and any game.
    fn load(&mut self, session: &mut Session, packs: Packs) -> Result<(), Vec<Problem>> {
        if Rc::ptr_eq(&packs, &self.loaded) {
            return Ok(());
        }
        let spare = self.spares.iter().position(|(own, _)| Rc::ptr_eq(own, &packs));
        let other = match spare.and_then(|position| self.spares.remove(position)) {
            Some((_, other)) => other,
            None => Session::load_edited(&packs, session.options()).map_err(|error| match error {
                StartError::Content(problems) => problems,
                StartError::Options(message) => vec![Problem::new("the rules of that time", message)],
            })?,
        };
        let old = std::mem::replace(session, other);
        self.shelve(old, packs);
        Ok(())
    }

    /// `old` was the session until it got `packs`.
    fn shelve(&mut self, old: Session, packs: Packs) {
        self.spares.push_front((std::mem::replace(&mut self.loaded, packs), old));
        self.spares.truncate(SPARE_RULES);
    }
}
