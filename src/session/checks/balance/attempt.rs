//! One bot's game on one level, and what is measured of it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::statistics::Difference;
use crate::session::checks::escapes::escaped_ball;
use crate::session::{BotOptions, Bots, LEVEL_TIMEOUT, PaddleHits, Session, Skill, TickInputs};
use crate::sim::{self, EventKind, MAX_SEATS, Outcome, SeatSet, World};

/// A level is down to its last bricks once no more than this many things are required.
const LAST_FEW: usize = 3;
/// A bot that taps an action does so once in this many ticks, which is four times a second.
const TAP_TICKS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    /// The level was cleared or, among rivals, came to any end.
    Cleared,
    Lost,
    /// The game left the level without clearing it, as by a warp.
    Skipped,
    TimedOut,
}

/// The result of one game on one level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub seed: u64,
    pub end: Ending,
    /// Whether a ball was ever outside the walls.
    pub escaped: bool,
    pub ticks: u64,
    /// How long the last few required things took.
    pub last_few_ticks: u64,
    /// This and the lives are totals over the seats.
    pub score: i64,
    pub lives_lost: usize,
    pub lives_left: i64,
    pub required_left: usize,
    pub seat_count: usize,
    pub seats: [SeatResult; MAX_SEATS],
    pub has_rivals: bool,
    /// The seat that won against the others.
    pub winner: Option<usize>,
    /// A bit for each of the mode's actions that a bot pressed.
    pub pressed: u64,
    /// Whether a ball was ever in flight.
    pub had_a_ball: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SeatResult {
    pub score: i64,
    pub lives_lost: usize,
    pub paddle_hits: u64,
}

impl Attempt {
    pub fn is_cleared(&self) -> bool {
        self.end == Ending::Cleared
    }
}

/// A bot for each seat, and their running totals. A copy of this and a snapshot are enough to continue a game.
#[derive(Clone)]
pub(super) struct BotPlayer {
    bots: Bots,
    level: u32,
    /// The last tick on which more than [`LAST_FEW`] things were required.
    last_tick_with_many: u64,
    lives_lost: [usize; MAX_SEATS],
    /// Each seat's lives as the last tick ended.
    lives: [i64; MAX_SEATS],
    paddle_hits: PaddleHits,
    /// The seats that were in play as the last tick ended.
    in_play: SeatSet,
    /// The seat that was left when all the others were out. A script may have brought them back for the next round.
    last_standing: Option<usize>,
    escaped: bool,
    pressed: u64,
    had_a_ball: bool,
    /// A bit for each action that every seat taps again and again, whatever the scripts say.
    tapped: u64,
}

impl BotPlayer {
    pub fn new(session: &Session, skill: Skill, options: BotOptions) -> Self {
        Self {
            bots: Bots::new(skill, session.options().seed).with_options(options),
            level: session.world().level_number(),
            last_tick_with_many: 0,
            lives_lost: [0; MAX_SEATS],
            lives: lives_of_seats(&session.world()),
            paddle_hits: PaddleHits::default(),
            in_play: session.world().seats_in_play(),
            last_standing: None,
            escaped: false,
            pressed: 0,
            had_a_ball: false,
            tapped: 0,
        }
    }

    /// Bots that have been through any screens before the run, so that the level stands. `None` if the mode then turns
    /// out to end before that level.
    pub fn at_level(session: &mut Session, skill: Skill, options: BotOptions) -> Option<Self> {
        let mut player = Self::new(session, skill, options);
        while session.world().is_before_run() && player.step(session) {}
        let is_missing = session.world().level_handle == 0 && session.settled_outcome() == Some(Outcome::Won);
        (!is_missing || player.level <= 1).then_some(player)
    }

    pub fn tapping(self, actions: u64) -> Self {
        Self { tapped: actions, ..self }
    }

    /// The bots' next inputs, or `None` once the level is over or a handler has failed.
    pub fn inputs(&mut self, session: &mut Session) -> Option<TickInputs> {
        let tick = session.world().tick;
        let goes_on = session.outcome().is_none()
            && tick < LEVEL_TIMEOUT
            && session.world().level_number() == self.level
            && session.problems().is_empty();
        let mut inputs = goes_on.then(|| self.bots.inputs(session))?;
        for seat in &mut inputs {
            if tick % TAP_TICKS < TAP_TICKS / 2 {
                seat.input.actions |= self.tapped;
            }
            self.pressed |= seat.input.actions;
        }
        Some(inputs)
    }

    /// Plays one tick. Returns false, and plays none, once the attempt is over.
    pub fn step(&mut self, session: &mut Session) -> bool {
        let Some(inputs) = self.inputs(session) else { return false };
        session.step_seats(&inputs);
        self.update_totals(session);
        true
    }

    /// Plays to the end, calling `watch` after each tick.
    pub fn play(mut self, session: &mut Session, mut watch: impl FnMut(&mut Session, &Self)) -> Attempt {
        while self.step(session) {
            watch(session, &self);
        }
        self.result(session)
    }

    /// What came of an attempt that is over.
    pub fn result(&self, session: &Session) -> Attempt {
        let game = session.game();
        let (world, has_rivals) = (&game.world, game.has_rivals());
        let end = match session.outcome() {
            outcome if has_rivals && (outcome.is_some() || world.level != self.level) => Ending::Cleared,
            _ if world.levels_cleared > 0 => Ending::Cleared,
            Some(Outcome::Lost) => Ending::Lost,
            // A script declared the game won. A warp out of the last level also wins, but it empties the field.
            Some(Outcome::Won) if !world.balls.is_empty() || !world.actors.is_empty() => Ending::Cleared,
            None if world.level_number() == self.level => Ending::TimedOut,
            _ => Ending::Skipped,
        };
        let sets_of_lives = if world.seats.shared_lives { 1 } else { world.seat_count() };
        let result = |seat: usize| SeatResult {
            score: if seat < world.seat_count() { world.own_score_of(seat) } else { 0 },
            lives_lost: self.lives_lost[seat],
            paddle_hits: self.paddle_hits.of(seat),
        };
        Attempt {
            seed: session.options().seed,
            end,
            escaped: self.escaped,
            ticks: world.ticks_played(),
            last_few_ticks: world.ticks_played() - self.last_tick_with_many,
            score: world.total_score(),
            lives_lost: self.lives_lost.iter().sum(),
            lives_left: (0..sets_of_lives).map(|seat| world.lives_of(seat)).fold(0, i64::saturating_add),
            required_left: world.required(),
            seat_count: world.seat_count(),
            seats: std::array::from_fn(result),
            has_rivals,
            pressed: self.pressed,
            had_a_ball: self.had_a_ball,
            winner: self
                .last_standing
                .or(world.seats.winner)
                .filter(|_| has_rivals && end == Ending::Cleared),
        }
    }

    fn update_totals(&mut self, session: &Session) {
        let game = session.game();
        for event in &game.events {
            match (event.kind, event.seat.unwrap_or(0)) {
                (EventKind::LifeLost, seat) if !game.has_rivals() => self.lives_lost[seat] += 1,
                (EventKind::SeatOut, seat) => {
                    self.in_play.set(seat, false);
                    self.last_standing =
                        self.in_play.iter().next().filter(|_| self.in_play.iter().count() == 1);
                }
                _ => {}
            }
        }
        // A versus mode often takes lives with `add_lives`, which raises no event.
        if game.has_rivals() {
            let before = std::mem::replace(&mut self.lives, lives_of_seats(&game.world));
            for (seat, lost) in self.lives_lost.iter_mut().enumerate() {
                *lost += (before[seat] - self.lives[seat]).max(0) as usize;
            }
        }
        self.in_play = game.world.seats_in_play();
        self.paddle_hits.watch(&game.world);
        if game.world.required() > LAST_FEW {
            self.last_tick_with_many = game.world.ticks_played();
        }
        self.had_a_ball = self.had_a_ball || game.world.balls.iter().any(|ball| ball.held.is_none());
        self.escaped |= escaped_ball(&game.world).is_some();
    }
}

fn lives_of_seats(world: &World) -> [i64; MAX_SEATS] {
    std::array::from_fn(|seat| if seat < world.seat_count() { world.lives_of(seat) } else { 0 })
}

/// Something that two games can be compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    ClearRate,
    Seconds,
    LivesLost,
    LivesLeft,
    Score,
    LastBricksSeconds,
}

/// How each metric changed. A metric is missing if no pair of games had it.
pub type Changes = BTreeMap<Metric, Difference>;

impl Metric {
    /// This metric's value in one game. Only a game that cleared the level has times.
    pub(super) fn of(self, game: &Attempt) -> Option<f64> {
        match self {
            Self::ClearRate => Some(game.is_cleared().into()),
            Self::Seconds => game.is_cleared().then(|| sim::seconds(game.ticks)),
            Self::LivesLost => Some(game.lives_lost as f64),
            Self::LivesLeft => Some(game.lives_left as f64),
            Self::Score => Some(game.score as f64),
            Self::LastBricksSeconds => game.is_cleared().then(|| sim::seconds(game.last_few_ticks)),
        }
    }

    /// The smallest step between two values: 1 for a count, and 0 for a continuous measurement.
    pub(super) fn step(self) -> f64 {
        matches!(self, Self::ClearRate | Self::LivesLost | Self::LivesLeft).into()
    }

    pub(super) fn of_both(self, (before, after): &Pair) -> Option<(f64, f64)> {
        self.of(before).zip(self.of(after))
    }

    pub(super) fn difference(self, pairs: &[(f64, f64)], step: f64) -> Option<Difference> {
        let mut difference = Difference::of(pairs, step)?;
        if self == Self::ClearRate {
            difference.interval = difference.interval.map(|ends| ends.map(|end| end.clamp(-1.0, 1.0)));
        }
        Some(difference)
    }
}

/// Two games on one seed: without a change, then with it.
pub(super) type Pair = (Attempt, Attempt);

/// Pairs the games that have the same seed. Either list may lack some seeds.
pub(super) fn pair_up(before: &[Attempt], after: &[Attempt]) -> Vec<Pair> {
    let before: BTreeMap<_, _> = before.iter().map(|game| (game.seed, game)).collect();
    after.iter().filter_map(|game| Some((**before.get(&game.seed)?, *game))).collect()
}

pub(super) fn changes(metrics: &[Metric], pairs: &[Pair]) -> Changes {
    let change = |&metric: &Metric| {
        let values: Vec<_> = pairs.iter().filter_map(|pair| metric.of_both(pair)).collect();
        Some((metric, metric.difference(&values, metric.step())?))
    };
    metrics.iter().filter_map(change).collect()
}
