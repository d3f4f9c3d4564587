//! Finds the unusual games, which are worth watching, and records their replays.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::attempt::{Attempt, BotPlayer, Ending, Metric};
use super::statistics::{quantile, sorted};
use super::workers::{Progress, Setup, WorkerPool};
use super::{Balance, Study};
use crate::pack::Files;
use crate::session::{Options, Replay, StartError};
use crate::sim;

/// A level lists at most this many outliers of each kind, the most extreme first.
const MAX_OF_EACH_KIND: usize = 3;
/// Tukey's fences, beyond which a game is an outlier, lie this many interquartile ranges outside the quartiles.
const FENCE: f64 = 1.5;
/// However alike the games are, an outlier must also differ from the median by this factor.
const MIN_FACTOR_FROM_MEDIAN: f64 = 1.25;
const MIN_GAMES_FOR_FENCES: usize = 5;
/// An ending is rare if at most one game in this many has it.
const RARE_ONE_IN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OutlierKind {
    Escape,
    Timeout,
    RareLoss,
    RareClear,
    /// The game that came closest to clearing a level that was never cleared.
    Closest,
    Long,
    Short,
    HighScore,
    LowScore,
}

#[derive(Clone, Debug, Serialize)]
pub struct Outlier {
    pub kind: OutlierKind,
    pub seed: u64,
    pub ticks: u64,
    pub seconds: f64,
    pub score: i64,
    pub(crate) lives_lost: usize,
    /// Where its replay was written, if it was.
    pub replay: Option<PathBuf>,
    /// What to type to watch it. The command line fills this in.
    pub command: String,
}

pub(super) fn outliers(games: &[Attempt]) -> Vec<Outlier> {
    let ended = |end| games.iter().filter(|game| game.end == end).collect::<Vec<_>>();
    let rare =
        |end| Some(ended(end)).filter(|few| few.len() * RARE_ONE_IN <= games.len()).unwrap_or_default();
    let cleared = ended(Ending::Cleared);
    let [short, long] = beyond_fences(&cleared, Metric::Seconds);
    let [low, high] = beyond_fences(&cleared, Metric::Score);
    let closest = games.iter().filter(|_| cleared.is_empty()).min_by_key(|game| game.required_left);
    let kinds = [
        (OutlierKind::Escape, games.iter().filter(|game| game.escaped).collect()),
        // One timeout is enough, since they are long and much alike.
        (OutlierKind::Timeout, ended(Ending::TimedOut).into_iter().take(1).collect()),
        (OutlierKind::RareLoss, rare(Ending::Lost)),
        (OutlierKind::RareClear, rare(Ending::Cleared)),
        (OutlierKind::Closest, closest.into_iter().collect()),
        (OutlierKind::Long, long),
        (OutlierKind::Short, short),
        (OutlierKind::HighScore, high),
        (OutlierKind::LowScore, low),
    ];
    let mut outliers = Vec::<Outlier>::new();
    for (kind, games) in kinds {
        for &Attempt { seed, ticks, score, lives_lost, .. } in games.into_iter().take(MAX_OF_EACH_KIND) {
            if outliers.iter().all(|listed| listed.seed != seed) {
                let seconds = (10.0 * sim::seconds(ticks)).round() / 10.0;
                outliers.push(Outlier {
                    kind,
                    seed,
                    ticks,
                    seconds,
                    score,
                    lives_lost,
                    replay: None,
                    command: String::new(),
                });
            }
        }
    }
    outliers
}

/// The games below the lower fence and those above the upper one, each list with the most extreme first.
/// Times and scores are skewed, so their logarithms are compared.
fn beyond_fences<'a>(games: &[&'a Attempt], metric: Metric) -> [Vec<&'a Attempt>; 2] {
    let size = |game: &Attempt| libm::log1p(metric.of(game).unwrap_or_default().max(0.0));
    let sizes = sorted(games.iter().map(|game| size(game)));
    let [lower, median, upper] = [0.25, 0.5, 0.75].map(|share| quantile(&sizes, share).unwrap_or_default());
    [(-1.0, lower), (1.0, upper)].map(|(side, quartile)| {
        let fence = (side * quartile + FENCE * (upper - lower))
            .max(side * median + libm::log(MIN_FACTOR_FROM_MEDIAN));
        let is_out = |game: &&Attempt| games.len() >= MIN_GAMES_FOR_FENCES && side * size(game) > fence;
        let mut beyond: Vec<_> = games.iter().copied().filter(is_out).collect();
        beyond.sort_by(|a, b| (side * size(b)).total_cmp(&(side * size(a))));
        beyond
    })
}

impl Balance {
    /// Plays each outlier again, and writes it into a folder that exists.
    pub(crate) fn record_outliers(
        &mut self,
        packs: &[Files],
        study: &Study,
        folder: &Path,
        progress: &dyn Progress,
    ) -> Result<(), StartError> {
        let mut games = Vec::new();
        for level in &mut self.levels {
            let number = level.figures.level;
            for Outlier { seed, replay, .. } in &mut level.outliers {
                let path = replay.insert(folder.join(format!("level-{number}-seed-{seed}.replay")));
                games.push((Options { seed: *seed, ..study.options_for(number, 0) }, &*path));
            }
        }
        let setup = Setup { packs, players: self.players, profiles: &self.profiles };
        let recorded = WorkerPool::with(setup, progress, |pool| {
            pool.run("recording", games.len(), |worker, job| {
                let (options, path) = &games[job];
                let session = worker.start(options)?;
                let mut player = BotPlayer::new(session, study.skill, pool.bot_options());
                let mut replay = Replay::record(session, packs);
                while let Some(inputs) = player.inputs(session) {
                    replay.step_seats(session, &inputs);
                }
                replay.save(session, path).map_err(|problem| StartError::Content(vec![problem]))
            })
        });
        recorded.map(drop)
    }
}
