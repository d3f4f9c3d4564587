//! The Log tab: the run's events, its changes of score, and the lines that its scripts printed.

use std::rc::Rc;

use egui::style::ScrollAnimation;
use egui::{Label, Response, RichText, ScrollArea, Sense, Ui};

use super::theme::{ACCENT, BAD, CHANGED, GOOD, MUTED};
use super::trace::{
    ROW_HEIGHT, Reruns, Row, Target, describe_event, describe_score, event_rows, score_rows, tick_row,
};
use super::widgets::{clock, filter_box};
use super::{PlaybackControls, StudioContext};
use crate::rules::Game;
use crate::session::{Command, Entry, LogItem, Rerun, ScoreChange, Session, Timeline};
use crate::sim::{Event, EventKind};

const ROW_INDENT: f32 = 14.0;

#[derive(Default)]
pub(super) struct EventLog {
    filter: String,
    shows_bounces: bool,
    opened: Option<Opened>,
    /// Whether the opened line's rows have yet to be scrolled into view.
    has_just_opened: bool,
}

/// The line that has been opened, and the rows under it.
struct Opened {
    line: LineId,
    /// The run that the rows come from, unless its tick could not be run again.
    rerun: Option<Rc<Rerun>>,
    rows: Vec<Row>,
}

/// A line's tick, and which of that tick's entries or seats it is.
#[derive(Clone, Copy, PartialEq)]
enum LineId {
    Entry(u64, usize),
    Score(u64, usize),
}

#[derive(Clone, Copy)]
enum Line<'a> {
    /// An entry, and how many come before it in its tick.
    Entry(&'a Entry, usize),
    Score(ScoreChange),
}

impl Line<'_> {
    fn tick(self) -> u64 {
        let (LineId::Entry(tick, _) | LineId::Score(tick, _)) = self.id();
        tick
    }

    fn id(self) -> LineId {
        match self {
            Self::Entry(entry, position) => LineId::Entry(entry.tick, position),
            Self::Score(change) => LineId::Score(change.tick, change.seat),
        }
    }

    fn describe(self, game: &Game) -> String {
        match self {
            Self::Entry(entry, _) => describe(entry, game),
            Self::Score(change) => describe_score(change, game),
        }
    }

    fn event(&self) -> Option<&Event> {
        if let Self::Entry(Entry { what: LogItem::Event(event), .. }, _) = self { Some(event) } else { None }
    }
}

pub(super) fn describe(entry: &Entry, game: &Game) -> String {
    match &entry.what {
        LogItem::Event(event) => describe_event(event, game),
        LogItem::More(count) => format!("and {count} more"),
        LogItem::Printed(line) => line.clone(),
        LogItem::Reloaded => "new rules".to_owned(),
        LogItem::Command(Command::Grant(id)) => format!("granted {id}"),
        LogItem::Command(Command::Jump(level)) => format!("jumped to level {level}"),
        LogItem::Command(Command::Play(id)) => format!("started {id}"),
        LogItem::Command(Command::Lua(code)) => format!("> {code}"),
    }
}

/// The log's entries, with each change of score after those of its tick.
fn lines_of(timeline: &Timeline) -> Vec<Line<'_>> {
    let (mut lines, mut scores) = (Vec::new(), timeline.score_changes().peekable());
    let mut last = None;
    for entry in timeline.log() {
        lines.extend(
            std::iter::from_fn(|| scores.next_if(|change| change.tick < entry.tick)).map(Line::Score),
        );
        let position = last.filter(|&(tick, _)| tick == entry.tick).map_or(0, |(_, before)| before + 1);
        last = Some((entry.tick, position));
        lines.push(Line::Entry(entry, position));
    }
    lines.extend(scores.map(Line::Score));
    lines
}

impl EventLog {
    /// Returns what to open in the Trace tab.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        reruns: &mut Reruns,
        playback: &mut PlaybackControls,
        cx: &mut StudioContext,
    ) -> Option<Target> {
        let passes = filter_box(ui, &mut self.filter, "Filter events, scores and printed lines");
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.shows_bounces, "Bounces");
            ui.weak("Click a line for its tick and its handlers.");
        });
        let (timeline, game) = (&playback.timeline, cx.session.game());
        self.opened.take_if(|opened| opened.rerun.as_ref().is_some_and(|rerun| !rerun.is_current(timeline)));
        let is_bounce = |event: &Event| matches!(event.kind, EventKind::WallHit | EventKind::ActorTurned);
        let mut lines = lines_of(timeline);
        lines.retain(|line| {
            (self.shows_bounces || !line.event().is_some_and(is_bounce))
                && (self.filter.is_empty() || passes(&line.describe(&game)))
        });
        let opened = self.opened.as_ref().and_then(|opened| {
            Some((lines.iter().position(|line| line.id() == opened.line)? + 1, &opened.rows[..]))
        });
        let (first_row, rows) = opened.unwrap_or((0, &[]));
        let (mut clicked, mut target) = (None, None);
        ui.spacing_mut().item_spacing.y = 1.0;
        let area =
            ScrollArea::vertical().auto_shrink(false).stick_to_bottom(playback.playing || opened.is_none());
        area.show_rows(ui, ROW_HEIGHT, lines.len() + rows.len(), |ui, shown| {
            for position in shown {
                if let Some(row) = position.checked_sub(first_row).and_then(|row| rows.get(row)) {
                    target = row.show(ui, ROW_INDENT).or(target.take());
                } else {
                    let line = lines[if position < first_row { position } else { position - rows.len() }];
                    let is_open = position + 1 == first_row;
                    let response = show_line(ui, line, is_open, timeline, cx.session);
                    if is_open && std::mem::take(&mut self.has_just_opened) {
                        let height = (rows.len() + 1) as f32 * (ROW_HEIGHT + 1.0);
                        let rect = response
                            .rect
                            .with_max_y(response.rect.top() + height.min(ui.clip_rect().height()));
                        ui.scroll_to_rect_animation(rect, None, ScrollAnimation::none());
                    }
                    clicked = response.clicked().then_some(line).or(clicked);
                }
            }
        });
        drop(game);
        if let Some(line) = clicked {
            let (tick, was_open) = (line.tick(), self.opened.take().is_some_and(|own| own.line == line.id()));
            if let Line::Entry(entry, _) = line
                && let Some(error) = timeline.error_of(entry)
            {
                playback.errors.shown = Some(error.clone());
            } else if let Line::Entry(Entry { what: LogItem::More(_), .. }, _) = line {
                target = Some(Target::Tick(tick));
            } else if !was_open {
                self.opened = Some(open(line, reruns, timeline, cx.session));
                self.has_just_opened = true;
            }
            playback.playing = false;
            playback.seek(cx.session, tick);
        }
        target
    }
}

fn show_line(ui: &mut Ui, line: Line, is_open: bool, timeline: &Timeline, session: &Session) -> Response {
    let color = match line {
        _ if line.tick() > session.world().tick => MUTED.gamma_multiply(0.7),
        Line::Score(change) if change.to < change.from => BAD,
        Line::Score(_) => GOOD,
        Line::Entry(entry, _) => match entry.what {
            _ if timeline.error_of(entry).is_some() => BAD,
            LogItem::Printed(_) => ACCENT,
            LogItem::Reloaded | LogItem::Command(_) => CHANGED,
            _ => ui.visuals().text_color(),
        },
    };
    let arrow = if is_open { "▾" } else { "▸" };
    let text = format!("{arrow} {} {}", clock(line.tick()), line.describe(&session.game()));
    let label = Label::new(RichText::new(text).monospace().size(11.0).color(color)).truncate();
    let mut response = ui.add(label.show_tooltip_when_elided(line.event().is_none()).sense(Sense::click()));
    if let Some(event) = line.event() {
        response = response.on_hover_ui(|ui| _ = ui.monospace(session.describe_event(event)));
    }
    response
}

/// Runs a line's tick again, to find out what lies behind it.
fn open(line: Line, reruns: &mut Reruns, timeline: &Timeline, real: &Session) -> Opened {
    let is_reload = matches!(line, Line::Entry(Entry { what: LogItem::Reloaded, .. }, _));
    let rerun = reruns.get(timeline, real, line.tick(), is_reload);
    let rows = match (&rerun, line) {
        (Err(why), _) => vec![Row { color: BAD, ..Row::note(why) }],
        (Ok(rerun), Line::Score(change)) => score_rows(rerun, change.seat, &real.game()),
        (Ok(rerun), Line::Entry(Entry { tick, what: LogItem::Event(event) }, position)) => {
            let is_alike = |other: &Event| {
                (other.name(), other.at, other.ball, other.seat)
                    == (event.name(), event.at, event.ball, event.seat)
            };
            let before = timeline.log().iter().filter(|entry| entry.tick == *tick).take(position);
            let earlier =
                before.filter(|entry| matches!(&entry.what, LogItem::Event(other) if is_alike(other)));
            event_rows(rerun, is_alike, earlier.count())
        }
        (Ok(rerun), Line::Entry(..)) => vec![tick_row(rerun)],
    };
    Opened { line: line.id(), rerun: rerun.ok(), rows }
}
