//! The results of games on one level, added up as they come in.

use super::attempt::{Attempt, Changes, Metric, changes, pair_up};
use super::break_times::{AllBreakTimes, BreakTimes};
use super::compare::LEVEL_METRICS;
use super::figures::LevelFigures;
use super::level_player::{Played, Recording, Setting};
use super::maps::Heat;
use super::statistics::{Interval, mark_real, quantile, sorted};
use crate::pack::Problem;

/// Only this many different errors are kept.
const MAX_FAILURES: usize = 20;

/// An error, and the games that it ended.
pub(crate) struct Failure {
    pub problem: Problem,
    pub games: usize,
    /// The lowest of their seeds, or `None` if no game could start.
    pub seed: Option<u64>,
}

/// The maps of all the games together.
pub(crate) struct SummedMaps {
    pub setting: Setting,
    /// Where balls were in flight.
    pub balls: Heat,
    pub hits: Heat,
    pub deaths: Heat,
    pub fatal_bounces: Heat,
}

#[derive(Default)]
pub(crate) struct LevelTally {
    /// The games that ended with no error, in order of seed.
    games: Vec<Attempt>,
    /// It is `None` until one has.
    pub maps: Option<SummedMaps>,
    break_times: AllBreakTimes,
    /// How many games a script failed in. They are left out of the figures and the maps.
    pub failed_games: usize,
    pub failures: Vec<Failure>,
}

impl LevelTally {
    pub fn add(&mut self, played: Played) {
        match played {
            Played::Finished(recording) => self.add_game(*recording),
            Played::Failed(seed, problems) => {
                self.failed_games += 1;
                problems.into_iter().for_each(|problem| self.add_failure(problem, Some(seed)));
            }
            Played::Refused(problems) => {
                problems.into_iter().for_each(|problem| self.add_failure(problem, None))
            }
        }
    }

    fn add_game(&mut self, Recording { setting, attempt, maps: game }: Recording) {
        self.games.insert(self.games.partition_point(|other| other.seed < attempt.seed), attempt);
        self.break_times.add(game.breaks, attempt.ticks);
        let maps = self.maps.get_or_insert_with(|| {
            let empty = Heat::over(setting.field);
            SummedMaps {
                setting,
                balls: empty.clone(),
                hits: empty.clone(),
                deaths: empty.clone(),
                fatal_bounces: empty,
            }
        });
        maps.balls.merge(&game.balls);
        maps.hits.merge(&game.events.hits);
        maps.deaths.merge(&game.events.deaths);
        maps.fatal_bounces.merge(&game.events.fatal_bounces);
    }

    fn add_failure(&mut self, problem: Problem, seed: Option<u64>) {
        if let Some(known) = self.failures.iter_mut().find(|known| known.problem == problem) {
            known.games += 1;
            known.seed = known.seed.min(seed);
        } else if self.failures.len() < MAX_FAILURES {
            self.failures.push(Failure { problem, games: 1, seed });
        }
    }

    /// How many games have ended, in any way.
    pub fn count(&self) -> usize {
        self.games.len() + self.failed_games
    }

    /// `None` until a game has ended with no error.
    pub fn figures(&self) -> Option<LevelFigures> {
        let level = self.maps.as_ref()?.setting.number.unwrap_or(1);
        Some(LevelFigures::of(level, None, String::new(), &self.games))
    }

    /// The times that the middle four fifths of the games that cleared the level lie between.
    pub fn usual_seconds(&self) -> Option<Interval> {
        let seconds = sorted(self.games.iter().filter_map(|game| Metric::Seconds.of(game)));
        quantile(&seconds, 0.1).zip(quantile(&seconds, 0.9)).map(Into::into)
    }

    /// How many games cleared the level within a time, or with at least a score.
    pub fn games_that_meet(&self, metric: Metric, target: f64) -> usize {
        let values = self.games.iter().filter(|game| game.is_cleared()).filter_map(|game| metric.of(game));
        values
            .filter(|&value| if metric == Metric::Score { value >= target } else { value <= target })
            .count()
    }

    /// How these games differ from earlier ones on the same seeds.
    pub fn changes_from(&self, earlier: &Self) -> Changes {
        let mut changes = changes(&LEVEL_METRICS, &pair_up(&earlier.games, &self.games));
        mark_real(changes.values_mut());
        changes
    }

    pub fn break_times(&self) -> impl Iterator<Item = &BreakTimes> {
        self.break_times.0.values()
    }
}
