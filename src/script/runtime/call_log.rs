//! Records the events and the calls of handlers in a tick, what each did to the score, and the lines of one call.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use crate::pack::Problem;
use crate::rules::{Game, Rules, StatBreakdown};
use crate::script::api::observer::{self, CallStart, Notice};
use crate::script::api::states::declared;
use crate::script::sandbox::budget;
use crate::script::sandbox::line_trace::{self, LineTrace, Watched};
use crate::sim::{Event, Id, Name, Owner, Scores, Subject};

/// Recording stops after this many events, or this many calls.
pub const MAX_RECORDS: usize = 100_000;
const MAX_STATS_PER_CALL: usize = 8;

#[derive(Default)]
pub struct CallLog {
    pub events: Vec<EventRecord>,
    pub calls: Vec<CallRecord>,
    /// What changed the scores, in order. Each seat's parts add up to its change.
    pub score: Vec<ScorePart>,
    /// Whether there were more events or calls than these.
    pub is_cut: bool,
    /// The lines of the call that was asked for, and the rules that it ran under.
    pub lines: Option<(LineTrace, Rc<Rules>)>,
}

pub struct EventRecord {
    /// The event, with the points that its handlers left.
    pub event: Event,
    pub calls: Range<usize>,
}

pub struct CallRecord {
    pub definition: Name,
    /// The event's name, or another such as `timer pay`.
    pub handler: String,
    /// The pack that wrote the function.
    pub pack: Rc<str>,
    pub event: Option<usize>,
    /// The effect or the actor that it ran for.
    pub subject: Option<Id>,
    pub work: i64,
    pub failure: Option<Problem>,
    /// The stats that it read, if it changed a score.
    pub stats: Vec<StatBreakdown>,
    /// The positions of its parts of the score.
    pub score: Range<usize>,
}

pub struct ScorePart {
    pub seat: usize,
    pub points: i64,
    pub cause: ScoreCause,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ScoreCause {
    /// The points that the engine gave an event.
    Event(usize),
    /// A call changed its event's points.
    Adjusted {
        call: usize,
        from: i64,
        to: i64,
    },
    /// A call used a verb that scores.
    Verb(usize),
    /// Hits that were scored with no event, because there were many and no handler takes them one at a time.
    Hits,
    Command,
    /// A score cannot go past what 64 bits hold.
    Overflow,
    /// Events and calls past [`MAX_RECORDS`].
    Unlisted,
}

/// Which call's lines to record, and the step at which its values are wanted.
#[derive(Clone, Copy)]
pub struct WantedLines {
    pub call: usize,
    pub step: usize,
}

pub struct CallRecorder(Rc<RefCell<Recording>>);

struct Recording {
    log: CallLog,
    wanted: Option<WantedLines>,
    /// The rules, while the wanted call is running.
    traced_rules: Option<Rc<Rules>>,
    /// The scores that the parts so far lead to.
    explained: Scores,
    /// What a change of score is put down to when no handler is running.
    outside: ScoreCause,
    event: Option<OpenEvent>,
}

/// The event that is being delivered.
struct OpenEvent {
    seat: usize,
    /// Its points that are among the parts, but not in the score yet.
    unsettled: i64,
    /// The position of its own part.
    part: usize,
}

impl CallRecorder {
    pub fn new(scores: Scores, wanted: Option<WantedLines>) -> Self {
        let (log, outside) = (CallLog::default(), ScoreCause::Hits);
        let recording =
            Recording { log, wanted, traced_rules: None, explained: scores, outside, event: None };
        Self(Rc::new(recording.into()))
    }

    /// Records what `work` does, which returns the scores that it has led to. Changes that no handler and no event
    /// explain are put down to `outside`.
    pub fn record(&self, outside: ScoreCause, work: impl FnOnce() -> Scores) {
        self.0.borrow_mut().outside = outside;
        let shared = self.0.clone();
        let scores = observer::observe(Box::new(move |notice| shared.borrow_mut().note(notice)), work);
        let recording = &mut *self.0.borrow_mut();
        recording.event = None;
        recording
            .explain(scores, if recording.log.is_cut { ScoreCause::Unlisted } else { recording.outside });
    }

    pub fn call_count(&self) -> usize {
        self.0.borrow().log.calls.len()
    }

    pub fn finish(self) -> CallLog {
        std::mem::take(&mut self.0.borrow_mut().log)
    }
}

impl Recording {
    fn note(&mut self, notice: Notice) {
        let is_traced = self.traced_rules.is_some();
        match notice {
            _ if self.log.is_cut => {}
            Notice::EventStarted(..) if self.log.events.len() == MAX_RECORDS => self.log.is_cut = true,
            Notice::CallStarted(_) if self.log.calls.len() == MAX_RECORDS => self.log.is_cut = true,
            Notice::EventStarted(game, event) => self.start_event(game, event),
            Notice::EventHandled(event) => self.follow_points(event.points),
            Notice::EventSettled(game) => self.end_event(game),
            Notice::CallStarted(start) => self.start_call(&start),
            Notice::ScriptStarted(lua) if is_traced => line_trace::set_hook(lua),
            Notice::EventTableMade(lua, table) if is_traced => {
                let table = lua.create_registry_value(table).ok();
                line_trace::watch(Watched { name: "event", table, inside: None });
            }
            Notice::ScriptStarted(_) | Notice::EventTableMade(..) => {}
            Notice::StatRead { game, seat, stat } => budget::untimed(|| self.note_stat(game, seat, stat)),
            Notice::CallEnded { game, work, failure } => self.end_call(game, work, failure),
        }
    }

    fn add_part(&mut self, seat: usize, points: i64, cause: ScoreCause) {
        self.explained[seat] = self.explained[seat].wrapping_add(points);
        self.log.score.push(ScorePart { seat, points, cause });
    }

    /// Puts whatever the parts do not explain yet down to `cause`.
    fn explain(&mut self, mut scores: Scores, cause: ScoreCause) {
        if let Some(OpenEvent { seat, unsettled, .. }) = self.event {
            scores[seat] = scores[seat].wrapping_add(unsettled);
        }
        for (seat, score) in scores.into_iter().enumerate() {
            let rest = score.wrapping_sub(self.explained[seat]);
            if rest != 0 {
                self.add_part(seat, rest, cause);
            }
        }
    }

    fn start_event(&mut self, game: &Game, event: &Event) {
        self.explain(game.world.scores(), self.outside);
        let seat = event.seat.filter(|_| !game.world.seats.shared_score).unwrap_or(0);
        // A batch starts with the points that its single events have already scored.
        let unsettled = if let Subject::Batch(_) = event.subject { 0 } else { event.points };
        self.event = Some(OpenEvent { seat, unsettled, part: self.log.score.len() });
        self.add_part(seat, unsettled, ScoreCause::Event(self.log.events.len()));
        let first_call = self.log.calls.len();
        self.log.events.push(EventRecord { event: event.clone(), calls: first_call..first_call });
    }

    fn follow_points(&mut self, to: i64) {
        let record = self.log.events.last_mut();
        let (Some(open), Some(record)) = (&mut self.event, record) else { return };
        let from = std::mem::replace(&mut record.event.points, to);
        if let Some(call) = record.calls.clone().next_back().filter(|_| from != to) {
            let (seat, change) = (open.seat, to.wrapping_sub(from));
            open.unsettled = open.unsettled.wrapping_add(change);
            self.add_part(seat, change, ScoreCause::Adjusted { call, from, to });
            self.log.calls[call].score.end = self.log.score.len();
        }
    }

    fn end_event(&mut self, game: &Game) {
        let Some(OpenEvent { part, .. }) = self.event.take() else { return };
        if matches!(self.log.score[part..], [ScorePart { points: 0, .. }]) {
            self.log.score.pop();
        }
        self.explain(game.world.scores(), ScoreCause::Overflow);
    }

    fn start_call(&mut self, start: &CallStart) {
        self.explain(start.game.world.scores(), self.outside);
        let number = self.log.calls.len();
        // Only a call that scored needs its stats, and whether the last one did is known by now.
        if let Some(last) = self.log.calls.last_mut().filter(|last| last.score.is_empty()) {
            last.stats = Vec::new();
        }
        let event = self.event.as_ref().map(|_| self.log.events.len() - 1);
        let record = event.map(|event| &mut self.log.events[event]);
        let handler = record.map_or_else(start.name, |record| {
            record.calls.end = number + 1;
            record.event.name().to_owned()
        });
        let parts = self.log.score.len();
        self.log.calls.push(CallRecord {
            definition: start.definition.id.clone(),
            handler,
            pack: start.pack.clone(),
            event,
            subject: start.caller.subject,
            work: 0,
            failure: None,
            stats: Vec::new(),
            score: parts..parts,
        });
        if let Some(WantedLines { step, .. }) = self.wanted.filter(|wanted| wanted.call == number) {
            self.traced_rules = Some(start.game.rules.clone());
            line_trace::prepare(step);
            watch_state(start, "ctx.state", Owner::Run);
            watch_state(start, "ctx.level_state", Owner::Handle(start.game.world.level_handle));
        }
    }

    fn note_stat(&mut self, game: &Game, seat: usize, stat: &str) {
        // A command can read a stat too, outside any call.
        let Some(call) = self.log.calls.last_mut().filter(|call| call.work == 0) else { return };
        if call.stats.len() < MAX_STATS_PER_CALL && call.stats.iter().all(|known| &*known.id != stat) {
            call.stats.extend(game.stat_breakdown(seat, stat));
        }
    }

    fn end_call(&mut self, game: &Game, work: i64, failure: Option<&Problem>) {
        let Some(number) = self.log.calls.len().checked_sub(1) else { return };
        self.explain(game.world.scores(), ScoreCause::Verb(number));
        let call = &mut self.log.calls[number];
        (call.work, call.failure, call.score.end) = (work, failure.cloned(), self.log.score.len());
        if let Some(rules) = self.traced_rules.take() {
            self.log.lines = line_trace::finish().map(|lines| (lines, rules));
        }
    }
}

/// A table of state is made, and paid for, when a script first asks for it. Until then its declared values stand in.
fn watch_state(&CallStart { lua, shared, definition, .. }: &CallStart, name: &'static str, owner: Owner) {
    let stand_in = || budget::unmetered(|| lua.create_registry_value(declared(lua, definition, owner)?)).ok();
    let table = if owner == Owner::Run { stand_in() } else { None };
    let Ok(holder) = lua.create_registry_value(shared.borrow().states.holder()) else { return };
    let (shared, id) = (shared.clone(), definition.id.clone());
    let key = move || shared.try_borrow().ok()?.states.key_in_holder(&id, owner);
    line_trace::watch(Watched { name, table, inside: Some((holder, Box::new(key))) });
}
