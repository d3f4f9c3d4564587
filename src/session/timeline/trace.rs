//! The trace, which samples the game's state at each tick, and the log of what happened.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::rc::Rc;

use glam::Vec2;

use super::{Command, Session};
use crate::rules::Game;
use crate::script::ScriptError;
use crate::sim::{Event, EventKind, Id, Phase, TICK_RATE};
use crate::system::{log, user};

const MAX_SAMPLES: usize = 6 * 60 * TICK_RATE as usize;
const MAX_BALLS: usize = 8;
const MAX_ENTRIES: usize = 8_000;
const MAX_MARKS: usize = 4_000;
const MAX_ERRORS: usize = 1_000;
const MAX_ENTRIES_IN_A_TICK: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub tick: u64,
    pub score: i64,
    pub lives: i64,
    /// The score and lives of each seat after the first, whose own are above.
    other_seats: Box<[(i64, i64)]>,
    pub(crate) is_over: bool,
    /// The handles and positions of the oldest few balls.
    pub balls: Box<[(Id, Vec2)]>,
}

impl Sample {
    /// Each seat's score and lives.
    pub(crate) fn seats(&self) -> impl Iterator<Item = (i64, i64)> {
        [(self.score, self.lives)].into_iter().chain(self.other_seats.iter().copied())
    }
}

/// A sample for each tick of the last few minutes.
#[derive(Clone, Default)]
pub struct Trace(VecDeque<Sample>);

impl Trace {
    pub(super) fn add(&mut self, Game { world, .. }: &Game) {
        let full = self.0.len() >= MAX_SAMPLES;
        self.0.pop_front_if(|_| full);
        self.0.pop_back_if(|last| last.tick == world.tick);
        let balls = world.balls.iter().take(MAX_BALLS).map(|ball| (ball.id, ball.position)).collect();
        let is_over = matches!(world.phase, Phase::Over(_));
        let other_seats =
            (1..world.seat_count()).map(|seat| (world.score_of(seat), world.lives_of(seat))).collect();
        let (tick, score, lives) = (world.tick, world.score, world.lives);
        self.0.push_back(Sample { tick, score, lives, other_seats, is_over, balls });
    }

    pub(super) fn truncate(&mut self, tick: u64) {
        self.0.truncate(self.0.partition_point(|sample| sample.tick <= tick));
    }

    pub fn within(&self, ticks: RangeInclusive<u64>) -> impl DoubleEndedIterator<Item = &Sample> {
        let from = self.0.partition_point(|sample| sample.tick < *ticks.start());
        self.0.range(from..self.0.partition_point(|sample| sample.tick <= *ticks.end()).max(from))
    }

    /// The sample of a tick, or the last one of a run that ended before it.
    pub fn at(&self, tick: u64) -> Option<&Sample> {
        self.within(0..=tick).next_back()
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Sample>()
            + self
                .0
                .iter()
                .map(|sample| 16 + size_of_val(&*sample.balls) + size_of_val(&*sample.other_seats))
                .sum::<usize>()
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub tick: u64,
    pub what: LogItem,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every item is an event")]
pub enum LogItem {
    Event(Event),
    /// This many more events came in the same tick, and were not logged one by one.
    More(usize),
    Printed(String),
    Reloaded,
    Command(Command),
}

/// The latest entries of the log. The important ones are also kept in `marks`, which reaches much further back.
#[derive(Default)]
pub(super) struct Log {
    pub entries: VecDeque<Entry>,
    pub marks: VecDeque<Entry>,
    /// The scripts' failures, in order of tick. Each also has an entry, which is a printed line.
    pub errors: VecDeque<Rc<ScriptError>>,
    /// The latest errors that the terminal has been told of. A what-if that meets one again does not repeat it.
    reported: VecDeque<Rc<ScriptError>>,
}

impl Log {
    pub fn add(&mut self, tick: u64, what: LogItem) {
        use EventKind::{Collected, GameOver, LevelCleared, LevelStarted, LifeLost, SeatOut};
        let is_mark = match &what {
            LogItem::Event(event) => {
                matches!(event.kind, LevelStarted | LifeLost | SeatOut | Collected | LevelCleared | GameOver)
            }
            LogItem::Reloaded | LogItem::Command(_) => true,
            LogItem::More(_) | LogItem::Printed(_) => false,
        };
        let entry = Entry { tick, what };
        self.marks.extend(is_mark.then(|| entry.clone()));
        self.entries.push_back(entry);
        for (list, most) in [(&mut self.entries, MAX_ENTRIES), (&mut self.marks, MAX_MARKS)] {
            list.drain(..list.len().saturating_sub(most));
        }
    }

    pub fn add_tick(&mut self, game: &Game, printed: Vec<String>) {
        let (tick, mut hits) = (game.world.tick, 0);
        for event in game.events.iter().filter(|event| event.kind != EventKind::Tick) {
            let is_common = event.ball.is_some()
                || matches!(event.kind, EventKind::BrickHit | EventKind::BrickBroken | EventKind::Custom);
            hits += usize::from(is_common);
            if !is_common || hits <= MAX_ENTRIES_IN_A_TICK {
                self.add(tick, LogItem::Event(event.clone()));
            }
        }
        if hits > MAX_ENTRIES_IN_A_TICK {
            self.add(tick, LogItem::More(hits - MAX_ENTRIES_IN_A_TICK));
        }
        for line in printed {
            log!("{line}");
            self.add(tick, LogItem::Printed(format!("{line:.400}")));
        }
    }

    /// Adds the errors that the session has just had.
    pub fn add_errors(&mut self, session: &Session) {
        // A bot's function fails before the step that it gives the input for.
        let since = session.world().tick.saturating_sub(1);
        for error in session.errors().iter().filter(|error| error.tick >= since) {
            let is_same =
                |known: &Rc<ScriptError>| known.tick == error.tick && known.problem == error.problem;
            if self.errors.iter().any(is_same) {
                continue;
            }
            if !self.reported.iter().any(is_same) {
                log!("{}", error.problem.report_in(Some(&error.context), user::wants_colored_errors()));
                self.reported.push_back(error.clone());
            }
            let entry = Entry { tick: error.tick, what: LogItem::Printed(log_line(error)) };
            self.entries.insert(self.entries.partition_point(|entry| entry.tick <= error.tick), entry);
            self.errors.push_back(error.clone());
            for list in [&mut self.errors, &mut self.reported] {
                list.drain(..list.len().saturating_sub(MAX_ERRORS));
            }
        }
    }

    /// The error that an entry stands for, if any.
    pub fn error_of(&self, entry: &Entry) -> Option<&Rc<ScriptError>> {
        let LogItem::Printed(line) = &entry.what else { return None };
        self.errors.iter().find(|error| error.tick == entry.tick && log_line(error) == *line)
    }

    pub fn truncate(&mut self, tick: u64) {
        self.errors.retain(|error| error.tick <= tick);
        for list in [&mut self.entries, &mut self.marks] {
            list.truncate(list.partition_point(|entry| entry.tick <= tick));
        }
    }

    pub fn bytes(&self) -> usize {
        (self.entries.capacity() + self.marks.capacity()) * (size_of::<Entry>() + 32)
    }
}

fn log_line(error: &ScriptError) -> String {
    format!("error: {}", error.problem.message)
}
