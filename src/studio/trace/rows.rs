//! The rows that list a tick's calls and the parts of a change of score, in the Log and Trace tabs.

use std::collections::BTreeMap;
use std::rc::Rc;

use egui::{Color32, CursorIcon, Label, RichText, Sense, Ui};

use crate::pack::{printable, with_commas};
use crate::rules::{Game, StatBreakdown, pack_of};
use crate::script::{CallRecord, EventRecord, MAX_RECORDS, ScoreCause, ScorePart, ScriptError};
use crate::session::{Rerun, ScoreChange};
use crate::sim::{Event, Subject};
use crate::studio::theme::{ACCENT, BAD, CHANGED, GOOD, MUTED};

pub const ROW_HEIGHT: f32 = 13.0;
pub(super) const DIFFERS: &str = "Run again, this tick did not lead to the game's own hash. A script may keep state \
    in a local, which `rebote check` reports.";

/// What a click opens in the Trace tab.
#[derive(Clone)]
pub enum Target {
    /// The list of a tick's calls.
    Tick(u64),
    /// The call that had this error.
    Failure(Rc<ScriptError>),
    Call(Rc<Rerun>, usize),
    /// A call, at the line that first changes the score.
    Scoring(Rc<Rerun>, usize),
}

pub struct Row {
    pub text: String,
    pub color: Color32,
    pub target: Option<Target>,
}

impl Row {
    pub fn note(text: impl Into<String>) -> Self {
        Self { text: text.into(), color: MUTED, target: None }
    }

    /// Returns its target if it has been clicked.
    pub fn show(&self, ui: &mut Ui, indent: f32) -> Option<Target> {
        let text = RichText::new(&self.text).monospace().size(11.0).color(self.color);
        let sense = if self.target.is_some() { Sense::click() } else { Sense::hover() };
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        let row = ui.horizontal(|ui| {
            ui.add_space(indent);
            ui.add(Label::new(text).truncate().sense(sense))
        });
        let target = self.target.as_ref()?;
        row.inner.on_hover_cursor(CursorIcon::PointingHand).clicked().then(|| target.clone())
    }
}

pub fn describe_event(event: &Event, game: &Game) -> String {
    let about = match &event.subject {
        Subject::Brick(brick) => brick.kind.to_string(),
        Subject::Actor { actor, .. } => actor.kind.id.to_string(),
        Subject::Action(id) | Subject::PowerUp { id, .. } => id.to_string(),
        Subject::Batch(batch) => format!("×{}", batch.occurrences.len()),
        Subject::Custom { data, .. } => game.rules.describe((**data).clone()),
        _ => String::new(),
    };
    let points = if event.points == 0 { String::new() } else { format!(" {:+}", event.points) };
    let seat = event.seat.filter(|_| game.world.seat_count() > 1).map(|seat| format!("seat {}: ", seat + 1));
    format!("{}{} {about}{points}", seat.unwrap_or_default(), event.name())
}

pub fn describe_score(ScoreChange { seat, from, to, .. }: ScoreChange, game: &Game) -> String {
    let has_rivals = game.world.seat_count() > 1 && !game.world.seats.shared_score;
    let whose = if has_rivals { format!("seat {}: ", seat + 1) } else { String::new() };
    format!("{whose}score {}, to {}", signed(to.saturating_sub(from)), with_commas(to))
}

/// Says whose call it is.
pub(super) fn describe_caller(call: &CallRecord) -> String {
    let subject = call.subject.map(|id| format!(" for handle {id}"));
    let patch = (*call.pack != *pack_of(&call.definition)).then(|| format!(", by pack {}", call.pack));
    format!("{}{}{}", call.definition, subject.unwrap_or_default(), patch.unwrap_or_default())
}

fn signed(points: i64) -> String {
    format!("{}{}", if points < 0 { "" } else { "+" }, with_commas(points))
}

pub(super) fn call_row(rerun: &Rc<Rerun>, number: usize) -> Row {
    let call = &rerun.log.calls[number];
    let mut text = describe_caller(call);
    if call.event.is_none() {
        text = format!("{}: {text}", printable(&call.handler));
    }
    if !call.score.is_empty() {
        let parts = rerun.log.score[call.score.clone()].iter();
        text = format!("{text} {}", signed(parts.fold(0, |sum: i64, part| sum.saturating_add(part.points))));
    }
    let (text, color) = if call.failure.is_some() { (format!("{text} fails"), BAD) } else { (text, ACCENT) };
    Row { text, color, target: Some(Target::Call(rerun.clone(), number)) }
}

/// The calls that an event of the log caused. `earlier` events of its tick were logged that look the same.
pub fn event_rows(rerun: &Rc<Rerun>, is_alike: impl Fn(&Event) -> bool, earlier: usize) -> Vec<Row> {
    let record = rerun.log.events.iter().filter(|record| is_alike(&record.event)).nth(earlier);
    let mut rows: Vec<_> = match record {
        Some(EventRecord { calls, .. }) if calls.is_empty() => vec![Row::note("No handler heard it.")],
        Some(EventRecord { calls, .. }) => calls.clone().map(|call| call_row(rerun, call)).collect(),
        None => Vec::new(),
    };
    rows.extend(warnings(rerun));
    rows.push(tick_row(rerun));
    rows
}

pub fn tick_row(rerun: &Rerun) -> Row {
    Row { target: Some(Target::Tick(rerun.tick)), ..Row::note("Every call of this tick…") }
}

/// What made a seat's score change in a tick.
pub fn score_rows(rerun: &Rc<Rerun>, seat: usize, game: &Game) -> Vec<Row> {
    let (log, mut rows, mut shown_stats) = (&rerun.log, Vec::new(), BTreeMap::new());
    for &ScorePart { points, cause, .. } in log.score.iter().filter(|part| part.seat == seat) {
        let by = |call: usize, what: String| (format!("{}{what}", log.calls[call].definition), Some(call));
        let (text, call) = match cause {
            ScoreCause::Event(event) => {
                let mut event = log.events[event].event.clone();
                event.points = 0;
                (describe_event(&event, game), None)
            }
            ScoreCause::Adjusted { call, from, to } => {
                by(call, format!(": {} → {}", with_commas(from), with_commas(to)))
            }
            ScoreCause::Verb(call) => {
                by(call, format!(", with a verb in {}", printable(&log.calls[call].handler)))
            }
            ScoreCause::Hits => ("hits that were too many to have events".to_owned(), None),
            ScoreCause::Command => ("a command".to_owned(), None),
            ScoreCause::Overflow => ("the limit on a score".to_owned(), None),
            ScoreCause::Unlisted => ("the calls that are not listed".to_owned(), None),
        };
        let target = call.map_or(Target::Tick(rerun.tick), |call| Target::Scoring(rerun.clone(), call));
        let color = if call.is_some() { ACCENT } else { GOOD };
        rows.push(Row { text: format!("{:>6} {text}", signed(points)), color, target: Some(target.clone()) });
        let Some(call) = call.map(|call| &log.calls[call]) else { continue };
        // A blast calls one handler many times, and its stats are only worth repeating if they have changed.
        let lines: Vec<_> = call.stats.iter().flat_map(stat_lines).collect();
        if shown_stats.insert(&call.definition, lines.clone()).is_none_or(|shown| shown != lines) {
            let row = |line| Row { target: Some(target.clone()), ..Row::note(format!("{:7}{line}", "")) };
            rows.extend(lines.into_iter().map(row));
        }
    }
    rows.extend(warnings(rerun));
    rows
}

/// A stat that a call read, and how its modifiers made it.
fn stat_lines(StatBreakdown { id, base, parts, value, .. }: &StatBreakdown) -> Vec<String> {
    let rounded = |number: f64| (number * 1e3).round() / 1e3;
    let modifiers: Vec<_> =
        parts.iter().filter_map(|part| Some((part.change()?, &part.definition))).collect();
    let mut lines = vec![format!("read {id} = {}", rounded(*value))];
    if !modifiers.is_empty() {
        lines.push(format!("  {} to begin with", rounded(*base)));
    }
    lines.extend(modifiers.iter().map(|(change, definition)| format!("  {change} from {definition}")));
    lines
}

pub(super) fn warnings(rerun: &Rerun) -> Vec<Row> {
    let cut = format!("Only the first {} events or calls are listed.", with_commas(MAX_RECORDS as i64));
    let differs = (rerun.matches_record == Some(false)).then(|| DIFFERS.to_owned());
    let texts = differs.into_iter().chain(rerun.log.is_cut.then_some(cut));
    texts.map(|text| Row { text, color: CHANGED, target: None }).collect()
}
