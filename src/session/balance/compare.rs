//! Two versions of the packs, on the same seeds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::course::Course;
use super::crew::{Crew, Progress};
use super::game::{Changes, Metric, Pair, changes, pair_up};
use super::statistics::{mark_real, mean};
use super::{Balance, LevelFigures, Study};
use crate::pack::Files;
use crate::session::StartError;

pub const LEVEL_METRICS: [Metric; 5] =
    [Metric::ClearRate, Metric::Seconds, Metric::LivesLost, Metric::Score, Metric::LastBricksSeconds];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The other version lacks this level.
    Added,
    /// Every figure of every game was the same.
    Identical,
    /// The games differ, but by no more than chance would explain.
    Unproven,
    Changed,
}

/// A level beside its other version, which counts as the one before.
#[derive(Clone, Debug, Serialize)]
pub struct Against {
    pub status: Status,
    pub other: Option<LevelFigures>,
    pub changes: Changes,
    /// The names of the other version's levels that came just before this one and have gone. The last level
    /// also has those that came after it.
    pub removed: Vec<String>,
}

impl Balance {
    /// Plays the same levels and seeds under `other`, and fills in each level's `against`.
    pub(crate) fn compare_with(
        &mut self,
        other: &[Files],
        study: &Study,
        progress: &dyn Progress,
    ) -> Result<(), StartError> {
        let (study, course) = (Study { trials: 0, ..study.clone() }, Course::survey(other, study, 1)?);
        let measured: BTreeMap<_, _> =
            (0..).zip(&self.levels).map(|(at, level)| (level.key.clone(), at)).collect();
        let shared: Vec<_> = course.stops.iter().filter(|stop| measured.contains_key(&stop.key)).collect();
        let before = Crew::hire(other, progress, |crew| course.play(crew, "comparing", &study, &shared))?;

        let added =
            Against { status: Status::Added, other: None, changes: Changes::new(), removed: Vec::new() };
        let (mut comparisons, mut all_pairs) = (vec![added; self.levels.len()], Vec::new());
        for level in before {
            let at: usize = measured[&level.key];
            let pairs = pair_up(&level.games, &self.levels[at].games);
            (comparisons[at].other, comparisons[at].changes) =
                (Some(level.figures), changes(&LEVEL_METRICS, &pairs));
            all_pairs.extend(pairs);
        }
        let mut removed = Vec::new();
        for stop in &course.stops {
            match measured.get(&stop.key) {
                Some(&at) => comparisons[at].removed.append(&mut removed),
                None if !self.keys.contains(&stop.key) => removed.push(stop.name.clone()),
                None => {}
            }
        }
        comparisons.last_mut().into_iter().for_each(|against| against.removed.append(&mut removed));

        // With one level it would only repeat that level's tests.
        self.overall = if shared.len() > 1 { overall(&all_pairs) } else { Changes::new() };
        let by_level = comparisons.iter_mut().flat_map(|against| against.changes.values_mut());
        mark_real(by_level.chain(self.overall.values_mut()));
        for (level, mut against) in self.levels.iter_mut().zip(comparisons) {
            against.status = match against.changes.values() {
                _ if against.other.is_none() => Status::Added,
                tests if tests.clone().any(|test| test.real) => Status::Changed,
                tests if tests.clone().all(|test| test.pairs_that_differ == 0) => Status::Identical,
                _ => Status::Unproven,
            };
            level.against = Some(against);
        }
        Ok(())
    }
}

/// Each seed's mean over the levels. It finds a change that is too small to show on any one.
fn overall(pairs: &[Pair]) -> Changes {
    let change = |metric: Metric| {
        let mut by_seed = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
        pairs.iter().for_each(|pair| by_seed.entry(pair.0.seed).or_default().extend(metric.of_both(pair)));
        let played = by_seed.values().filter(|(before, _)| !before.is_empty());
        let means: Vec<_> = played.map(|(before, after)| (mean(before), mean(after))).collect();
        let grain = metric.grain() * by_seed.len() as f64 / pairs.len() as f64;
        Some((metric, metric.difference(&means, grain)?))
    };
    LEVEL_METRICS.into_iter().filter_map(change).collect()
}
