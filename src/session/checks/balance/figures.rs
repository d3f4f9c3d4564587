//! A level's games, summed up.

use serde::Serialize;

use super::attempt::{Attempt, Ending, Metric};
use super::seats::SeatFigures;
use super::statistics::{Interval, mean, mean_interval, median_interval, quantile, rounded, sorted, wilson};
use crate::sim::Name;

/// The statistics of one level. The times and the score come from the games that cleared it, and are `None` if none
/// did. An interval is `None` if there were too few games for one.
#[derive(Clone, Debug, Serialize)]
pub struct LevelFigures {
    pub level: u32,
    /// The level's id, or `None` if a script generated the level.
    pub id: Option<Name>,
    pub name: String,
    pub games: u64,
    pub clear_rate: f64,
    pub(crate) clear_rate_interval: Interval,
    pub median_seconds: Option<f64>,
    pub(crate) median_seconds_interval: Option<Interval>,
    /// The time from when no more than three required bricks and actors were left.
    pub median_last_bricks_seconds: Option<f64>,
    pub(crate) median_last_bricks_seconds_interval: Option<Interval>,
    pub median_score: Option<f64>,
    pub(crate) median_score_interval: Option<Interval>,
    pub mean_lives_lost: f64,
    pub(crate) mean_lives_lost_interval: Option<Interval>,
    /// How many games left the level by a warp.
    pub(crate) skips: usize,
    /// How many games ran out of time.
    pub(crate) timeouts: usize,
    /// How many games had a ball outside the walls.
    pub escapes: usize,
    #[serde(flatten)]
    pub(crate) seats: Option<SeatFigures>,
}

impl LevelFigures {
    pub(super) fn of(level: u32, id: Option<Name>, name: String, games: &[Attempt]) -> Self {
        let ended = |end| games.iter().filter(move |game| game.end == end);
        let median = |metric: Metric| {
            let values = sorted(ended(Ending::Cleared).filter_map(|game| metric.of(game)));
            let tenths = |value: f64| (10.0 * value).round() / 10.0;
            (quantile(&values, 0.5).map(tenths), median_interval(&values).map(|ends| ends.map(tenths)))
        };
        let (seconds, last_bricks, score) =
            (median(Metric::Seconds), median(Metric::LastBricksSeconds), median(Metric::Score));
        let lives: Vec<_> = games.iter().map(|game| game.lives_lost as f64).collect();
        let cleared = ended(Ending::Cleared).count();
        Self {
            level,
            id,
            name,
            games: games.len() as u64,
            clear_rate: cleared as f64 / games.len().max(1) as f64,
            clear_rate_interval: wilson(cleared, games.len()).map(rounded),
            median_seconds: seconds.0,
            median_seconds_interval: seconds.1,
            median_last_bricks_seconds: last_bricks.0,
            median_last_bricks_seconds_interval: last_bricks.1,
            median_score: score.0,
            median_score_interval: score.1,
            mean_lives_lost: mean(&lives),
            mean_lives_lost_interval: mean_interval(&lives, Metric::LivesLost.step())
                .map(|ends| ends.map(|end| rounded(end.max(0.0)))),
            skips: ended(Ending::Skipped).count(),
            timeouts: ended(Ending::TimedOut).count(),
            escapes: games.iter().filter(|game| game.escaped).count(),
            seats: SeatFigures::of(games),
        }
    }

    /// The figure that stands for a metric, and its interval.
    pub(crate) fn estimate(&self, metric: Metric) -> Option<(f64, Option<Interval>)> {
        match metric {
            Metric::ClearRate => Some((self.clear_rate, Some(self.clear_rate_interval))),
            Metric::Seconds => Some((self.median_seconds?, self.median_seconds_interval)),
            Metric::LivesLost => Some((self.mean_lives_lost, self.mean_lives_lost_interval)),
            Metric::LivesLeft => None,
            Metric::Score => Some((self.median_score?, self.median_score_interval)),
            Metric::LastBricksSeconds => {
                Some((self.median_last_bricks_seconds?, self.median_last_bricks_seconds_interval))
            }
        }
    }
}
