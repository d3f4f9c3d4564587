//! Compares two versions of the packs, by playing both on the same seeds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::attempt::{Changes, Metric, Pair, changes, pair_up};
use super::level_list::LevelList;
use super::statistics::{mark_real, mean};
use super::workers::{Progress, Setup, WorkerPool};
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

/// A level's comparison with its other version. In each change, the other version is `before`.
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
        let other = Setup { packs: other, players: self.players, profiles: &self.profiles };
        let level_list = LevelList::find(other, study, 1)?;
        let study = Study { trials: 0, ..study.clone() };
        let measured: BTreeMap<_, _> =
            (0..).zip(&self.levels).map(|(at, level)| (level.key.clone(), at)).collect();
        let shared: Vec<_> =
            level_list.entries.iter().filter(|entry| measured.contains_key(&entry.key)).collect();
        let before =
            WorkerPool::with(other, progress, |pool| level_list.play(pool, "comparing", &study, &shared))?;

        let added =
            Against { status: Status::Added, other: None, changes: Changes::new(), removed: Vec::new() };
        let mut comparisons = vec![added; self.levels.len()];
        let mut all_pairs = Vec::new();
        for level in before {
            let at: usize = measured[&level.key];
            let pairs = pair_up(&level.games, &self.levels[at].games);
            comparisons[at].other = Some(level.figures);
            comparisons[at].changes = changes(&LEVEL_METRICS, &pairs);
            all_pairs.extend(pairs);
        }
        let mut removed = Vec::new();
        for entry in &level_list.entries {
            match measured.get(&entry.key) {
                Some(&at) => comparisons[at].removed.append(&mut removed),
                None if !self.keys.contains(&entry.key) => removed.push(entry.name.clone()),
                None => {}
            }
        }
        if let Some(last) = comparisons.last_mut() {
            last.removed.append(&mut removed);
        }

        // With one level, the overall tests would only repeat that level's tests.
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

/// Compares each seed's mean over all the levels. This finds a change that is too small to show on any one
/// level.
fn overall(pairs: &[Pair]) -> Changes {
    let change = |metric: Metric| {
        let mut by_seed = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
        pairs.iter().for_each(|pair| by_seed.entry(pair.0.seed).or_default().extend(metric.of_both(pair)));
        let played = by_seed.values().filter(|(before, _)| !before.is_empty());
        let means: Vec<_> = played.map(|(before, after)| (mean(before), mean(after))).collect();
        let step = metric.step() * by_seed.len() as f64 / pairs.len() as f64;
        Some((metric, metric.difference(&means, step)?))
    };
    LEVEL_METRICS.into_iter().filter_map(change).collect()
}
