//! What a designer should look at: levels that cannot be cleared, spikes in difficulty, and rounds that are unfair.

use serde::Serialize;

use super::attempt::{Attempt, BotPlayer, Ending, Metric, changes, pair_up};
use super::statistics::{Difference, mark_real};
use super::workers::{WorkerPool, check_handlers};
use super::{LevelFigures, LevelReport, SeatFigures, Study};
use crate::session::{LEVEL_TIMEOUT, Skill, StartError};
use crate::sim::{self, World};

/// How many games the expert gets on a level that the chosen bot never cleared.
const EXPERT_GAMES: usize = 3;
/// How many games the expert gets if a script ended all of its first [`EXPERT_GAMES`]. Extra lives are no help against
/// that, so a few such losses may be only bad luck.
const EXPERT_GAMES_IF_LOST: usize = 30;
/// A level is hard if the whole interval of its clear rate is below this.
const HARD_CLEAR_RATE: f64 = 0.5;
/// To find a spike, a level is compared with the one of median difficulty among this many levels before it.
const NEIGHBOURS: usize = 3;
// A spike must cost at least this many more lives, since with enough games any difference is significant.
const SPIKE_LIVES: f64 = 0.5;
const SPIKE_CLEAR_RATE: f64 = 0.25;
const SPIKE_TIME_FACTOR: f64 = 1.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FlagKind {
    Unclearable,
    Spike,
    Hard,
    WalledIn,
    Endless,
    Unfair,
}

#[derive(Clone, Debug, Serialize)]
pub struct Flag {
    pub kind: FlagKind,
    pub message: String,
}

pub(super) fn raise_flags(
    pool: &WorkerPool,
    study: &Study,
    levels: &mut [LevelReport],
) -> Result<(), StartError> {
    if levels.iter().any(|level| level.games.iter().any(|game| game.has_rivals)) {
        levels.iter_mut().for_each(flag_rounds);
        return Ok(());
    }
    let mut never_cleared: Vec<_> =
        levels.iter_mut().filter(|level| level.figures.clear_rate == 0.0).collect();
    for games in [EXPERT_GAMES, EXPERT_GAMES_IF_LOST] {
        let numbers: Vec<_> = never_cleared.iter().map(|level| level.figures.level).collect();
        let played = pool.run("confirming", numbers.len() * games, |worker, job| {
            let options = study.options_for(numbers[job / games], job % games);
            let Some(session) = worker.start_if_level_exists(&options)? else { return Ok(None) };
            // The expert never runs out of lives, so that a failure is the level's fault and not the bot's.
            let game = BotPlayer::new(session, Skill::Expert)
                .play(session, |session, _| session.edit_world(top_up_lives));
            check_handlers(session, ", as the expert played").map(|()| Some(game))
        })?;
        for (level, played) in std::mem::take(&mut never_cleared).into_iter().zip(played.chunks(games)) {
            let played: Vec<_> = played.iter().flatten().copied().collect();
            if games == EXPERT_GAMES && played.iter().all(|game| game.end == Ending::Lost) {
                never_cleared.push(level);
            } else {
                level.flags.push(never_cleared_flag(level, &played));
            }
        }
    }

    for level in levels.iter_mut().filter(|level| !level.has(FlagKind::Unclearable)) {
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

fn top_up_lives(world: &mut World) {
    (0..world.seat_count()).for_each(|seat| world.set_lives(seat, world.lives_of(seat).max(2)));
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

fn walled_in_message(level: &LevelReport) -> Option<String> {
    match level.maps.walled_in.len() {
        0 => None,
        1 => Some("1 required brick is walled in, and no ball reached it.".to_owned()),
        count => Some(format!("{count} required bricks are walled in, and no ball reached them.")),
    }
}

/// The flag for a level that the chosen bot never cleared, given the expert's games on it.
fn never_cleared_flag(level: &LevelReport, experts: &[Attempt]) -> Flag {
    let ended = |end| experts.iter().filter(move |game| game.end == end);
    if let Some(lives) = ended(Ending::Cleared).map(|game| game.lives_lost).min() {
        let message = match lives {
            0 => "The bot never cleared it, but the expert did.".to_owned(),
            _ => format!(
                "The bot never cleared it. With endless lives the expert did, losing {lives} at best."
            ),
        };
        return Flag { kind: FlagKind::Hard, message };
    }
    let why = match ended(Ending::TimedOut).map(|game| game.required_left).min() {
        Some(left) => format!(
            "time ran out after {} minutes with {left} still required",
            sim::seconds(LEVEL_TIMEOUT) / 60.0
        ),
        None if ended(Ending::Skipped).next().is_some() => "it left by a warp".to_owned(),
        None => format!("a script ended all {} of its games", experts.len()),
    };
    let message = format!("No bot cleared it, not even the expert with endless lives: {why}.");
    let message = [message].into_iter().chain(walled_in_message(level)).collect::<Vec<_>>().join(" ");
    Flag { kind: FlagKind::Unclearable, message }
}

fn flag_spikes(levels: &mut [LevelReport]) {
    let playable: Vec<_> = (0..levels.len()).filter(|&at| !levels[at].has(FlagKind::Unclearable)).collect();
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
