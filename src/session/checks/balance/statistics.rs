//! Confidence intervals and significance tests, all at 95%.

use serde::Serialize;

/// The chance of any false positive in a family of tests.
const ALPHA: f64 = 0.05;
/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_985;
/// With fewer pairs that differ, even a change in all of them has a p-value above [`ALPHA`].
pub(crate) const FEWEST_PAIRS: usize = 6;
/// Past this many pairs, the normal approximation is as good as the exact distribution.
const MAX_EXACT_PAIRS: usize = 100;

pub type Interval = [f64; 2];

/// Wilson's score interval for a rate.
pub fn wilson(successes: usize, trials: usize) -> Interval {
    let (successes, trials) = (successes as f64, trials as f64);
    let spread = Z * (successes * (trials - successes) / trials.max(1.0) + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((successes + Z * Z / 2.0 + side) / (trials + Z * Z)).clamp(0.0, 1.0))
}

pub(crate) fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values
}

pub(crate) fn quantile(sorted: &[f64], share: f64) -> Option<f64> {
    let place = share * sorted.len().checked_sub(1)? as f64;
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    Some(below + (above - below) * place.fract())
}

/// An interval for the median that assumes no distribution. Its ends are two of the values, of which it needs
/// at least six.
pub fn median_interval(sorted: &[f64]) -> Option<Interval> {
    let count = sorted.len() as f64;
    let log_factorial = |number: f64| libm::lgamma(number + 1.0);
    let chance_of = |below: f64| {
        let ways = log_factorial(count) - log_factorial(below) - log_factorial(count - below);
        libm::exp(ways - count * std::f64::consts::LN_2)
    };
    let tails = (0..sorted.len()).scan(0.0, |tail, below| {
        *tail += chance_of(below as f64);
        Some(*tail)
    });
    let outside = tails.take_while(|&tail| tail <= ALPHA / 2.0).count().checked_sub(1)?;
    Some([sorted[outside], sorted[sorted.len() - 1 - outside]])
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// Student's interval for the mean. A count that never varied in these games still could. So for values that
/// move in steps of `step`, the interval is at least as wide as Wilson's for an event that was never seen.
pub fn mean_interval(values: &[f64], step: f64) -> Option<Interval> {
    if values.len() < 2 {
        return None;
    }
    let degrees_of_freedom = values.len() - 1;
    let middle = mean(values);
    let variance =
        values.iter().map(|value| (value - middle).powi(2)).sum::<f64>() / degrees_of_freedom as f64;
    let half = student(degrees_of_freedom) * (variance / values.len() as f64).sqrt();
    let half = half.max(step * wilson(0, values.len())[1]);
    Some([middle - half, middle + half])
}

/// The 97.5th percentile of Student's t, by its Cornish-Fisher series where that is within 0.1%.
fn student(degrees_of_freedom: usize) -> f64 {
    const FIRST: [f64; 4] = [12.706, 4.303, 3.182, 2.776];
    let inverse = 1.0 / degrees_of_freedom as f64;
    let series = || Z + inverse * (2.372_3 + inverse * (2.822_5 + inverse * (2.555_8 + inverse * 1.589_5)));
    FIRST.get(degrees_of_freedom - 1).copied().unwrap_or_else(series)
}

/// The two-sided p-value of Wilcoxon's signed-rank test. For outcomes that are 0 or 1 it is McNemar's.
pub fn signed_rank_test(changes: &[f64]) -> f64 {
    let mut changes: Vec<_> = changes.iter().copied().filter(|&change| change != 0.0).collect();
    changes.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
    // The ranks are doubled, so that the mean rank of a tie is a whole number.
    let mut ranks = Vec::new();
    for tie in changes.chunk_by(|a, b| a.abs() == b.abs()) {
        ranks.extend(std::iter::repeat_n(2 * ranks.len() + tie.len() + 1, tie.len()));
    }
    let total: usize = ranks.iter().sum();
    let rises: usize =
        ranks.iter().zip(&changes).filter(|(_, change)| **change > 0.0).map(|pair| pair.0).sum();
    let lesser = rises.min(total - rises);
    if ranks.len() > MAX_EXACT_PAIRS {
        let deviation = ranks.iter().map(|&rank| (rank as f64).powi(2)).sum::<f64>().sqrt() / 2.0;
        return libm::erfc((total as f64 / 2.0 - lesser as f64) / deviation / std::f64::consts::SQRT_2);
    }
    // This is the chance of each sum of ranks if every sign were random.
    let mut chances = vec![0.0; lesser + 1];
    chances[0] = 1.0;
    for rank in ranks {
        for sum in (0..=lesser).rev() {
            chances[sum] = (chances[sum] + sum.checked_sub(rank).map_or(0.0, |rest| chances[rest])) / 2.0;
        }
    }
    (2.0 * chances.iter().sum::<f64>()).min(1.0)
}

/// How a figure differs between games that were paired by seed. All three values are means.
#[derive(Clone, Debug, Serialize)]
pub struct Difference {
    pub pairs: usize,
    pub before: f64,
    pub after: f64,
    pub change: f64,
    /// The interval of the change. It is not corrected for multiple comparisons; only `real` is.
    pub(crate) interval: Option<Interval>,
    pub p_value: f64,
    /// Whether the change is statistically significant.
    pub real: bool,
    #[serde(skip)]
    pub(crate) pairs_that_differ: usize,
}

impl Difference {
    /// `None` if there are no pairs. `real` stays false until [`mark_real`] has judged the whole family of
    /// tests.
    pub fn of(pairs: &[(f64, f64)], step: f64) -> Option<Self> {
        let changes: Vec<_> = pairs.iter().map(|(before, after)| after - before).collect();
        let (before, after): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
        (!pairs.is_empty()).then(|| Self {
            pairs: pairs.len(),
            before: rounded(mean(&before)),
            after: rounded(mean(&after)),
            change: rounded(mean(&changes)),
            interval: mean_interval(&changes, step).map(|interval| interval.map(rounded)),
            p_value: signed_rank_test(&changes),
            real: false,
            pairs_that_differ: changes.iter().filter(|&&change| change != 0.0).count(),
        })
    }
}

/// Sets `real` on the significant tests, with Holm's correction. A test that could never pass cannot pass
/// falsely, so it does not count against the rest.
pub fn mark_real<'a>(family: impl IntoIterator<Item = &'a mut Difference>) {
    let mut family: Vec<_> =
        family.into_iter().filter(|test| test.pairs_that_differ >= FEWEST_PAIRS).collect();
    family.sort_by(|a, b| a.p_value.total_cmp(&b.p_value));
    for (untested, test) in (1..=family.len()).rev().zip(family) {
        if test.p_value * untested as f64 > ALPHA {
            break;
        }
        // The interval must exclude zero too, since the ranks can favour one side while a few extreme games
        // leave the mean in doubt.
        test.real = test.interval.is_some_and(|[low, high]| low > 0.0 || high < 0.0);
    }
}

/// Rounds to four decimal places, which is finer than anything that is measured.
pub fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1e4).round() / 1e4 + 0.0
}
