//! What a designer should look at: levels that cannot be cleared, spikes in difficulty, and rounds that are unfair.

use super::attempt::{Metric, changes, pair_up};
use super::flag::{Flag, FlagKind};
use super::never_cleared::{flag_never_cleared, walled_in_message};
use super::statistics::{Difference, mark_real};
use super::workers::WorkerPool;
use super::{LevelFigures, LevelReport, SeatFigures, Study};
use crate::session::{LEVEL_TIMEOUT, StartError};
use crate::sim;

/// A level is hard if the whole interval of its clear rate is below this.
const HARD_CLEAR_RATE: f64 = 0.5;
/// To find a spike, a level is compared with the one of median difficulty among this many levels before it.
const NEIGHBOURS: usize = 3;
// A spike must cost at least this many more lives, since with enough games any difference is significant.
const SPIKE_LIVES: f64 = 0.5;
const SPIKE_CLEAR_RATE: f64 = 0.25;
const SPIKE_TIME_FACTOR: f64 = 1.75;

pub(super) fn raise_flags(
    pool: &WorkerPool,
    study: &Study,
    levels: &mut [LevelReport],
) -> Result<(), StartError> {
    if levels.iter().any(|level| level.games.iter().any(|game| game.has_rivals)) {
        levels.iter_mut().for_each(flag_rounds);
        return Ok(());
    }
    flag_never_cleared(pool, study, levels)?;
    for level in levels.iter_mut().filter(|level| is_playable(level)) {
        let (rate, [_, highest_rate]) = (level.figures.clear_rate, level.figures.clear_rate_interval);
        if rate > 0.0 && highest_rate < HARD_CLEAR_RATE {
            let message = format!("The bot cleared it in only {:.0}% of its games.", 100.0 * rate);
            level.flags.push(Flag { kind: FlagKind::Hard, message });
        }
        if let Some(walled_in) = walled_in_message(level) {
            let message = format!("{walled_in} Clearing it rests on a blast, a power-up or a script.");
            level.flags.push(Flag { kind: FlagKind::WalledIn, message });
        }
    }
    flag_spikes(levels);
    levels.iter_mut().for_each(|level| level.flags.sort_by_key(|flag| flag.kind));
    Ok(())
}

/// Whether a level's figures say something about how hard it is.
fn is_playable(level: &LevelReport) -> bool {
    !level.has(FlagKind::Unclearable) && !level.has(FlagKind::NeedsBot)
}

/// Among rivals some seat always loses, so what matters is that a round ends and that any seat can win it.
fn flag_rounds(level: &mut LevelReport) {
    let LevelFigures { timeouts, games, seats, .. } = &level.figures;
    if *timeouts > 0 {
        let minutes = sim::seconds(LEVEL_TIMEOUT) / 60.0;
        let message =
            format!("In {timeouts} of {games} games, the round had not ended after {minutes} minutes.");
        level.flags.push(Flag { kind: FlagKind::Endless, message });
    }
    let unfairness = seats.as_ref().and_then(SeatFigures::unfairness);
    level.flags.extend(unfairness.map(|message| Flag { kind: FlagKind::Unfair, message }));
}

fn flag_spikes(levels: &mut [LevelReport]) {
    let playable: Vec<_> = (0..levels.len()).filter(|&at| is_playable(&levels[at])).collect();
    let mut tests = Vec::new();
    for (place, &at) in playable.iter().enumerate() {
        // The first level has none before it, so it is compared with those after it.
        let neighbours =
            if place == 0 { &playable[1..] } else { &playable[place.saturating_sub(NEIGHBOURS)..place] };
        for metric in [Metric::LivesLost, Metric::ClearRate, Metric::Seconds] {
            let harder = if metric == Metric::ClearRate { -1.0 } else { 1.0 };
            let rated = |&at: &usize| Some((harder * levels[at].figures.estimate(metric)?.0, &levels[at]));
            let mut others: Vec<_> = neighbours.iter().take(NEIGHBOURS).filter_map(rated).collect();
            others.sort_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, baseline)) = others.get(others.len() / 2) else { continue };
            let test = changes(&[metric], &pair_up(&baseline.games, &levels[at].games)).remove(&metric);
            if let Some(test) = test {
                tests.push((at, metric, baseline.figures.level, test));
            }
        }
    }
    mark_real(tests.iter_mut().map(|(.., test)| test));
    for tests in tests.chunk_by(|a, b| a.0 == b.0) {
        let sentences =
            tests.iter().filter_map(|(_, metric, baseline, test)| spike_message(*metric, *baseline, test));
        let message = sentences.collect::<Vec<_>>().join(" ");
        if !message.is_empty() {
            levels[tests[0].0].flags.push(Flag { kind: FlagKind::Spike, message });
        }
    }
}

/// Describes the difference from level `baseline`, if that is a spike.
fn spike_message(metric: Metric, baseline: u32, test: &Difference) -> Option<String> {
    let &Difference { before, after, change, real, .. } = test;
    let (own, theirs) = match metric {
        Metric::LivesLost if change >= SPIKE_LIVES => {
            (format!("It costs {after:.2} lives a game"), format!("{before:.2}"))
        }
        Metric::ClearRate if -change >= SPIKE_CLEAR_RATE => {
            (format!("{:.0}% of games clear it", 100.0 * after), format!("{:.0}%", 100.0 * before))
        }
        Metric::Seconds if after >= SPIKE_TIME_FACTOR * before => {
            (format!("It takes {after:.0} s on average"), format!("{before:.0} s"))
        }
        _ => return None,
    };
    real.then(|| format!("{own}, against {theirs} on level {baseline}."))
}
