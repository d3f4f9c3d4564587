//! The watches, and the work that keeps their values in step with the timeline.

use std::time::Duration;

use super::series::{MAX_TICKS, Reading, Series};
use crate::script::{WatchError, WatchValue};
use crate::session::{Fork, Revision, Session, Timeline};
use crate::sim::TICK_RATE;
use crate::system::clock::{self, Instant};

pub const MAX_WATCHES: usize = 8;
pub const MAX_CHARACTERS: usize = 500;
/// The fork waits this long after a change to the past, in seconds. It may have to load the packs again, and should
/// not do so for each step of a slider.
const SETTLING_TIME: f64 = 0.4;
/// The fork runs this many ticks sooner than look for a snapshot.
const NEAR: u64 = TICK_RATE as u64;

pub struct Watch {
    pub code: String,
    /// The text in its box, which becomes its code once it has been entered.
    pub typed: String,
    /// Its value at the game's own tick, written out in full.
    pub now: Result<String, String>,
    pub series: Series,
    /// Its values in the run that a what-if is compared with.
    pub old: Option<Series>,
    /// Why it is no longer evaluated.
    halted: Option<WatchError>,
}

impl Watch {
    fn new(code: &str) -> Self {
        let code: String = code.trim().chars().take(MAX_CHARACTERS).collect();
        Self {
            typed: code.clone(),
            code,
            now: Ok(String::new()),
            series: Series::default(),
            old: None,
            halted: None,
        }
    }

    fn evaluate(&mut self, session: &mut Session, seat: usize) -> Result<WatchValue, WatchError> {
        let result = self.halted.clone().map_or_else(|| session.watch(&self.code, seat), Err);
        if let Err(error @ (WatchError::Syntax(_) | WatchError::OverBudget)) = &result {
            (self.now, self.halted) = (Err(error.to_string()), Some(error.clone()));
        }
        result
    }
}

#[derive(Default)]
pub struct WatchList {
    pub watches: Vec<Watch>,
    pub fork: Fork,
    /// The seat that the watches act for.
    seat: usize,
    /// The state of the past that the series are of, and the time at which it was first seen.
    revision: Option<(Revision, f64)>,
    had_old_run: bool,
    /// The tick that each watch's `now` is of.
    shown_tick: Option<u64>,
    /// Why the fork cannot go through the past. It tries again once that has changed.
    pub failure: Option<String>,
}

impl WatchList {
    /// Adds a watch, unless there is one like it or the list is full.
    pub fn add(&mut self, code: &str) {
        let watch = Watch::new(code);
        let is_known = self.watches.iter().any(|other| other.code == watch.code);
        if !is_known && !watch.code.is_empty() && self.watches.len() < MAX_WATCHES {
            self.watches.push(watch);
            self.shown_tick = None;
        }
    }

    /// Gives a watch the code that has been typed in its box.
    pub fn apply_typed(&mut self, position: usize) {
        let watch = &mut self.watches[position];
        match watch.typed.trim() {
            "" => watch.typed = watch.code.clone(),
            typed if typed != watch.code || watch.halted.is_some() => *watch = Watch::new(typed),
            _ => {}
        }
        self.shown_tick = None;
    }

    /// Drops the values that a change to the past, or of the seat, has made wrong. `time` is in seconds.
    pub fn follow_changes(&mut self, timeline: &Timeline, seat: usize, time: f64) {
        let (has_old_run, is_other_seat) = (timeline.old_run().is_some(), self.seat != seat);
        let changed = self.revision.map_or(Some(0), |(revision, _)| timeline.changed_since(revision));
        let changed = if is_other_seat { Some(0) } else { changed };
        for watch in &mut self.watches {
            if !has_old_run || is_other_seat {
                watch.old = None;
            } else if !self.had_old_run {
                watch.old = Some(watch.series.clone());
            }
            if let Some(tick) = changed {
                watch.series.truncate(tick);
                watch.halted = None;
            }
            watch.series.skip_to(timeline.end().saturating_sub(MAX_TICKS));
        }
        if changed.is_some() {
            (self.revision, self.shown_tick, self.failure) = (Some((timeline.revision(), time)), None, None);
        }
        (self.seat, self.had_old_run) = (seat, has_old_run);
    }

    /// Brings each watch's `now` up to date.
    pub fn read_present(&mut self, session: &mut Session) {
        let tick = session.world().tick;
        if self.shown_tick.replace(tick) == Some(tick) {
            return;
        }
        for watch in &mut self.watches {
            let result = watch.evaluate(session, self.seat);
            watch.now = result.map(|value| value.text).map_err(|error| error.to_string());
        }
    }

    /// Adds the values at a session's tick to the series that have come as far as that.
    pub fn sample(&mut self, session: &mut Session) {
        sample(&mut self.watches, session, self.seat);
    }

    /// The first tick that some series has no value for, if the timeline has that tick.
    pub fn first_gap(&self, timeline: &Timeline) -> Option<u64> {
        let working = self.watches.iter().filter(|watch| watch.halted.is_none());
        let first = working.map(|watch| watch.series.end()).min()?;
        // A what-if can end before the recorded inputs do.
        let is_past_the_end = self.fork.tick(timeline).is_some_and(|tick| tick < first)
            && self.fork.session().is_some_and(|fork| fork.outcome().is_some());
        (first <= timeline.end() && !is_past_the_end && self.failure.is_none()).then_some(first)
    }

    /// Runs the fork through the ticks that the series lack, until a deadline. Returns how soon it has more to do.
    pub fn fill(
        &mut self,
        timeline: &Timeline,
        real: &Session,
        time: f64,
        deadline: Instant,
    ) -> Option<Duration> {
        let wait = self.revision.map_or(0.0, |(_, since)| since + SETTLING_TIME - time);
        while let Some(wanted) = self.first_gap(timeline) {
            if wait > 0.0 || clock::now() >= deadline {
                return Some(Duration::from_secs_f64(wait.max(0.0)));
            }
            match self.fork.tick(timeline) {
                Some(tick) if tick == wanted => {
                    sample(&mut self.watches, self.fork.session_mut()?, self.seat)
                }
                Some(tick) if (tick..tick + NEAR).contains(&wanted) => {
                    self.fork.step(timeline).then_some(())?
                }
                _ => match self.fork.seek_near(timeline, real, wanted) {
                    Ok(tick) if tick < wanted => self.fork.step(timeline).then_some(())?,
                    Ok(_) => {}
                    Err(problems) => self.failure = Some(problems.iter().map(ToString::to_string).collect()),
                },
            }
        }
        None
    }
}

fn sample(watches: &mut [Watch], session: &mut Session, seat: usize) {
    let tick = session.world().tick;
    for watch in watches.iter_mut().filter(|watch| watch.series.end() == tick && watch.halted.is_none()) {
        let result = watch.evaluate(session, seat);
        watch.series.push(Reading::of(result));
    }
}
