//! Runs the game until a condition holds or a value changes, or looks back for the last time that it did.

use super::list::WatchList;
use super::series::Reading;
use crate::script::WatchError;
use crate::session::{Fork, Revision, Session, Timeline};
use crate::sim::TICK_RATE;
use crate::studio::PlaybackControls;
use crate::studio::widgets::clock as time_of;
use crate::system::clock::{self, Instant};

/// A search of the past goes through it in stretches of about this many ticks, the latest first.
const STRETCH: u64 = 5 * TICK_RATE as u64;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    BecomesTrue,
    Changes,
}

/// How a search ended, in words for the designer.
pub enum Ending {
    Found(String),
    NotFound(String),
    Failed(String),
}

/// An expression, followed from one tick to the next.
struct Test {
    code: String,
    goal: Goal,
    seat: usize,
    /// Its value at the tick before, if that was read.
    last: Option<Reading>,
    /// Whether it has ever had a value, and not an error.
    has_worked: bool,
}

impl Test {
    /// Reads the session's tick. If the goal is met there, it returns what has happened.
    fn read(&mut self, session: &mut Session) -> Result<Option<String>, Ending> {
        let result = session.watch(&self.code, self.seat);
        // A ball or a key of some state may not be there yet. Any other error would only come again at each tick.
        if let Some(error) = result.as_ref().err().filter(|error| !is_about_nil(error)) {
            return Err(Ending::Failed(error.to_string()));
        }
        self.has_worked |= result.is_ok();
        let value = Reading::of(result);
        let Some(last) = self.last.replace(value.clone()) else { return Ok(None) };
        Ok(match self.goal {
            Goal::BecomesTrue => (value.is_true() && !last.is_true()).then(|| "It became true".to_owned()),
            Goal::Changes => (value != last).then(|| format!("It changed from {last:.40} to {value:.40}")),
        })
    }

    /// `rest` says where the search looked.
    fn not_found(&self, rest: &str) -> Ending {
        Ending::NotFound(match (&self.last, self.goal) {
            (Some(Reading::Error(error)), _) if !self.has_worked => {
                format!("It failed at each tick {rest}: {error}")
            }
            (_, Goal::BecomesTrue) => format!("It did not become true {rest}."),
            (_, Goal::Changes) => format!("It did not change {rest}."),
        })
    }
}

enum Direction {
    /// It runs for at most this many ticks.
    Forward(u64),
    Back(Stretch),
}

/// The part of the past that the fork is going through.
struct Stretch {
    /// Its first tick, once the fork has gone there.
    first: Option<u64>,
    last: u64,
    /// The latest tick in it at which the goal was met, and what happened then.
    found: Option<(u64, String)>,
}

pub struct Search {
    test: Test,
    direction: Direction,
    start: u64,
    /// The tick and the past that it left the game with. Anything else means that the designer has stepped in.
    left_at: (u64, Revision),
}

impl Search {
    /// `limit` is the most ticks to run on for. With none it looks back.
    pub fn new(
        code: &str,
        goal: Goal,
        limit: Option<u64>,
        playback: &PlaybackControls,
        session: &Session,
    ) -> Self {
        let start = session.world().tick;
        let back = Direction::Back(Stretch { first: None, last: start.saturating_sub(1), found: None });
        Self {
            test: Test { code: code.to_owned(), goal, seat: playback.seat(), last: None, has_worked: false },
            direction: limit.map_or(back, Direction::Forward),
            start,
            left_at: (start, playback.timeline.revision()),
        }
    }

    pub fn uses_the_fork(&self) -> bool {
        matches!(self.direction, Direction::Back(_))
    }

    /// The share of its ticks that it has been through, and a few words on that.
    pub fn progress(&self) -> (f32, String) {
        match &self.direction {
            Direction::Forward(limit) => {
                let ticks = self.left_at.0 - self.start;
                (ticks as f32 / *limit as f32, format!("Has run for {}", time_of(ticks)))
            }
            Direction::Back(Stretch { last, .. }) => (
                1.0 - *last as f32 / self.start.max(1) as f32,
                format!("Has looked back to {}", time_of(*last)),
            ),
        }
    }

    /// Works until a deadline. Returns how it has ended, if it has.
    pub fn advance(
        &mut self,
        playback: &mut PlaybackControls,
        session: &mut Session,
        list: &mut WatchList,
        deadline: Instant,
    ) -> Option<Ending> {
        if playback.playing || self.left_at != (session.world().tick, playback.timeline.revision()) {
            return Some(Ending::NotFound("Cancelled, because the game was moved or changed.".to_owned()));
        }
        loop {
            let found = match &mut self.direction {
                Direction::Forward(limit) => {
                    run_on(&mut self.test, self.start + *limit, playback, session, list)
                }
                Direction::Back(stretch) => {
                    stretch.step(&mut self.test, &mut list.fork, &playback.timeline, session)
                }
            };
            self.left_at = (session.world().tick, playback.timeline.revision());
            match found {
                Ok(None) if clock::now() < deadline => {}
                Ok(None) => return None,
                Ok(Some((tick, what))) => {
                    if tick != self.left_at.0 {
                        playback.seek(session, tick);
                    }
                    return Some(Ending::Found(format!("{what} at {} (tick {tick}).", time_of(tick))));
                }
                Err(ending) => return Some(ending),
            }
        }
    }
}

/// The tick at which the goal is met and what happens then, if a step has found it.
type Step = Result<Option<(u64, String)>, Ending>;

fn is_about_nil(error: &WatchError) -> bool {
    let WatchError::Failed(text) = error else { return false };
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == "nil")
}

/// Runs one tick of the game itself, unless it has come to `last_tick`.
fn run_on(
    test: &mut Test,
    last_tick: u64,
    playback: &mut PlaybackControls,
    session: &mut Session,
    list: &mut WatchList,
) -> Step {
    if test.last.is_none() {
        return test.read(session).map(|_| None);
    }
    if session.world().tick >= last_tick {
        return Err(test.not_found("within the limit"));
    }
    let before = count_of_errors(session);
    if !playback.tick_unattended(session) {
        let is_over = session.outcome().is_some();
        return Err(test.not_found(if is_over {
            "before the game ended"
        } else {
            "before the game got stuck"
        }));
    }
    list.sample(session);
    let (tick, after) = (session.world().tick, count_of_errors(session));
    let found = test.read(session)?;
    if found.is_none() && (after.0 > before.0 || after.1 > before.1) {
        return Err(Ending::Failed(format!(
            "Stopped by a script's error at {} (tick {tick}).",
            time_of(tick)
        )));
    }
    Ok(found.map(|what| (tick, what)))
}

/// The game counts its handlers' failures, even those that it meets again after a rewind. Other errors are only among
/// the session's problems.
fn count_of_errors(session: &Session) -> (u32, usize) {
    (session.world().failures.values().sum(), session.problems().len())
}

impl Stretch {
    /// Runs one tick of the fork, or takes it to the stretch before this one.
    fn step(&mut self, test: &mut Test, fork: &mut Fork, timeline: &Timeline, real: &Session) -> Step {
        match self.first {
            None => {
                let first = fork.seek_near(timeline, real, self.last.saturating_sub(STRETCH));
                let failed =
                    |problems: Vec<_>| Ending::Failed(problems.iter().map(ToString::to_string).collect());
                (self.first, test.last) = (Some(first.map_err(failed)?), None);
            }
            Some(_) if fork.tick(timeline) < Some(self.last) && fork.step(timeline) => {}
            Some(_) if self.found.is_some() => return Ok(self.found.take()),
            Some(0) => return Err(test.not_found("at any earlier tick")),
            Some(first) => {
                *self = Self { first: None, last: first, found: None };
                return Ok(None);
            }
        }
        let Some(session) = fork.session_mut() else { return Ok(None) };
        let found = test.read(session)?;
        let tick = session.world().tick;
        let is_true = test.goal == Goal::BecomesTrue && test.last.as_ref().is_some_and(Reading::is_true);
        let at_start = (tick == 0 && is_true).then(|| "It was true as the game started,".to_owned());
        if let Some(what) = found.or(at_start) {
            self.found = Some((tick, what));
        }
        Ok(None)
    }
}
