//! One bot's game on one level, and what is measured of it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::statistics::Difference;
use crate::session::{Bot, LEVEL_TIMEOUT, Session, Skill};
use crate::sim::{self, Ball, EventKind, Input, Outcome};

const LAST_FEW: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum End {
    Cleared,
    Lost,
    Skipped,
    TimedOut,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub seed: u64,
    pub end: End,
    pub escaped: bool,
    pub ticks: u64,
    pub last_few_ticks: u64,
    pub score: i64,
    pub lives_lost: usize,
    pub lives_left: i64,
    pub required_left: usize,
}

impl Attempt {
    pub fn is_cleared(&self) -> bool {
        self.end == End::Cleared
    }
}

/// The bot and the tallies of a game in progress. With a snapshot, it is enough to play on from.
#[derive(Clone)]
pub(super) struct Player {
    bot: Bot,
    level: u32,
    many_until: u64,
    lives_lost: usize,
    escaped: bool,
}

impl Player {
    pub fn new(session: &Session, skill: Skill) -> Self {
        let (bot, level) = (Bot::new(skill, session.options().seed), session.world().level);
        Self { bot, level, many_until: 0, lives_lost: 0, escaped: false }
    }

    /// `None` once the level is over, or a handler has failed.
    pub fn input(&mut self, session: &Session) -> Option<Input> {
        let game = session.game();
        let goes_on = session.outcome().is_none()
            && game.world.tick < LEVEL_TIMEOUT
            && game.world.level == self.level
            && session.problems().is_empty();
        goes_on.then(|| self.bot.input(&game))
    }

    /// Plays to the end, calling `watch` after each tick.
    pub fn play(mut self, session: &mut Session, mut watch: impl FnMut(&mut Session, &Self)) -> Attempt {
        while let Some(input) = self.input(session) {
            session.step(&input);
            self.tally(session);
            watch(session, &self);
        }
        let world = session.world();
        let end = match session.outcome() {
            _ if world.levels_cleared > 0 => End::Cleared,
            Some(Outcome::Lost) => End::Lost,
            // A script declared it won. A warp out of the last level wins too, but empties the field.
            Some(Outcome::Won) if !world.balls.is_empty() || !world.actors.is_empty() => End::Cleared,
            None if world.level == self.level => End::TimedOut,
            _ => End::Skipped,
        };
        Attempt {
            seed: session.options().seed,
            end,
            escaped: self.escaped,
            ticks: world.tick,
            last_few_ticks: world.tick - self.many_until,
            score: world.score,
            lives_lost: self.lives_lost,
            lives_left: world.lives,
            required_left: world.required(),
        }
    }

    fn tally(&mut self, session: &Session) {
        let game = session.game();
        self.lives_lost += game.events.iter().filter(|event| event.kind == EventKind::LifeLost).count();
        if game.world.required() > LAST_FEW {
            self.many_until = game.world.tick;
        }
        let is_inside =
            |ball: Ball| ball.position.min_element() >= 0.0 && ball.position.x <= game.world.field().x;
        self.escaped |= !game.world.balls.iter().all(is_inside);
    }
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

/// A metric is missing if no pair of games had it.
pub type Changes = BTreeMap<Metric, Difference>;

impl Metric {
    /// Only a game that cleared the level has times.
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

    /// The least by which a count can differ, or 0 for a measurement.
    pub(super) fn grain(self) -> f64 {
        matches!(self, Self::ClearRate | Self::LivesLost | Self::LivesLeft).into()
    }

    pub(super) fn of_both(self, (before, after): &Pair) -> Option<(f64, f64)> {
        self.of(before).zip(self.of(after))
    }

    pub(super) fn difference(self, pairs: &[(f64, f64)], grain: f64) -> Option<Difference> {
        let mut difference = Difference::of(pairs, grain)?;
        if self == Self::ClearRate {
            difference.interval = difference.interval.map(|ends| ends.map(|end| end.clamp(-1.0, 1.0)));
        }
        Some(difference)
    }
}

/// Two games on one seed: without a change, then with it.
pub(super) type Pair = (Attempt, Attempt);

/// Either list may lack some seeds.
pub(super) fn pair_up(before: &[Attempt], after: &[Attempt]) -> Vec<Pair> {
    let before: BTreeMap<_, _> = before.iter().map(|game| (game.seed, game)).collect();
    after.iter().filter_map(|game| Some((**before.get(&game.seed)?, *game))).collect()
}

pub(super) fn changes(metrics: &[Metric], pairs: &[Pair]) -> Changes {
    let change = |&metric: &Metric| {
        let values: Vec<_> = pairs.iter().filter_map(|pair| metric.of_both(pair)).collect();
        Some((metric, metric.difference(&values, metric.grain())?))
    };
    metrics.iter().filter_map(change).collect()
}
