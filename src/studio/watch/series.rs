//! The values that a watch has had, tick by tick.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::script::{WatchError, WatchValue, float_text};
use crate::sim::{Key, Plain, Slot, TICK_RATE};

/// How much of the past a series keeps.
pub const MAX_TICKS: u64 = 20 * 60 * TICK_RATE as u64;
/// How many characters it keeps of a string, a table or an error.
const MAX_TEXT: usize = 120;

/// A watch's value at one tick.
#[derive(Clone, PartialEq)]
pub enum Reading {
    Nil,
    Flag(bool),
    Whole(i64),
    Number(f64),
    /// Any other value, with a digest that tells apart those whose text starts alike.
    Text(Rc<str>, u64),
    Error(Rc<str>),
}

impl Reading {
    pub fn of(result: Result<WatchValue, WatchError>) -> Self {
        let WatchValue { data, text } = match result {
            Ok(value) => value,
            Err(error) => return Self::Error(format!("{:.MAX_TEXT$}", error.to_string()).into()),
        };
        match data.root {
            Slot::Nil => Self::Nil,
            Slot::Scalar(Key::Bool(flag)) => Self::Flag(flag),
            Slot::Scalar(Key::Integer(number)) => Self::Whole(number),
            Slot::Scalar(Key::Float(bits)) if f64::from_bits(bits).is_finite() => {
                Self::Number(f64::from_bits(bits))
            }
            _ => Self::Text(format!("{text:.MAX_TEXT$}").into(), digest(&data)),
        }
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) => Some(number as f64),
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether Lua's `if` would take it for true.
    pub fn is_true(&self) -> bool {
        !matches!(self, Self::Nil | Self::Flag(false) | Self::Error(_))
    }
}

impl std::fmt::Display for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        // A precision cuts the text short, as it does for a string.
        match self {
            Self::Nil => f.pad("nil"),
            Self::Flag(flag) => f.pad(&flag.to_string()),
            Self::Whole(number) => f.pad(&number.to_string()),
            Self::Number(number) => f.pad(&float_text(*number)),
            Self::Text(text, _) | Self::Error(text) => f.pad(text),
        }
    }
}

fn digest(value: &Plain) -> u64 {
    let mut hasher = DefaultHasher::new();
    let entries = value.tables.iter().flatten().map(|(key, slot)| (Some(key), slot));
    for (key, slot) in [(None, &value.root)].into_iter().chain(entries) {
        match slot {
            Slot::Scalar(scalar) => (key, scalar).hash(&mut hasher),
            _ => key.hash(&mut hasher),
        }
    }
    value.tables.iter().for_each(|table| table.len().hash(&mut hasher));
    hasher.finish()
}

/// A stretch of ticks with one value.
pub struct Run<'a> {
    pub start: u64,
    pub ticks: u64,
    pub value: &'a Reading,
}

#[derive(Clone, Default)]
pub struct Series {
    /// Each value, after the tick at which it begins.
    changes: VecDeque<(u64, Reading)>,
    /// The first tick that it has no value for yet.
    end: u64,
}

impl Series {
    pub fn end(&self) -> u64 {
        self.end
    }

    /// Adds the value of the tick [`Self::end`].
    pub fn push(&mut self, value: Reading) {
        if self.changes.back().is_none_or(|(_, last)| *last != value) {
            self.changes.push_back((self.end, value));
        }
        self.end += 1;
        while self.changes.get(1).is_some_and(|(start, _)| start + MAX_TICKS < self.end) {
            self.changes.pop_front();
        }
    }

    /// Drops the values from a tick on.
    pub fn truncate(&mut self, tick: u64) {
        self.end = self.end.min(tick);
        self.changes.truncate(self.changes.partition_point(|(start, _)| *start < tick));
    }

    /// Starts again at a tick, unless it has got that far.
    pub fn skip_to(&mut self, tick: u64) {
        if self.end < tick {
            *self = Self { changes: VecDeque::new(), end: tick };
        }
    }

    pub fn at(&self, tick: u64) -> Option<&Reading> {
        self.runs(tick..=tick).next().map(|run| run.value)
    }

    /// The runs that reach into some ticks. They are whole, so the first and the last can go beyond those.
    pub fn runs(&self, ticks: RangeInclusive<u64>) -> impl Iterator<Item = Run<'_>> {
        let after = |tick: u64| self.changes.partition_point(|(start, _)| *start <= tick);
        let last = if *ticks.start() < self.end { after(*ticks.end()) } else { 0 };
        (after(*ticks.start()).saturating_sub(1)..last).map(|position| {
            let (start, value) = &self.changes[position];
            let end = self.changes.get(position + 1).map_or(self.end, |(next, _)| *next);
            Run { start: *start, ticks: end - start, value }
        })
    }
}
