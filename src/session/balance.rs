//! How hard each level is, as a bot finds it.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use serde::Serialize;

use super::{Bot, LEVEL_TIMEOUT, Options, Session, Skill, StartError};
use crate::pack::{DEFAULT_LANGUAGE, Files};
use crate::sim::{self, EventKind, Outcome};

const LAST_FEW: usize = 3;

/// The times and the score are of the games that cleared the level, and `None` if none did.
#[derive(Clone, Debug, Serialize)]
pub struct LevelFigures {
    pub level: u32,
    pub name: String,
    pub games: u64,
    pub clear_rate: f64,
    pub median_seconds: Option<f64>,
    /// From when no more than three required bricks and actors were left.
    pub median_last_bricks_seconds: Option<f64>,
    pub median_score: Option<f64>,
    pub mean_lives_lost: f64,
    pub timeouts: usize,
}

struct Attempt {
    outcome: Option<Outcome>,
    ticks: u64,
    last_few_ticks: u64,
    score: i64,
    lives_lost: usize,
}

/// Plays each level by itself, `games` times, on the seeds from that of `options` up, and on all cores.
/// It leaves out the levels past the mode's last.
pub fn measure_levels(
    packs: &[Files],
    options: &Options,
    levels: RangeInclusive<u32>,
    skill: Skill,
    games: u64,
) -> Result<Vec<LevelFigures>, StartError> {
    let measure = |level| {
        let options = |game| Options {
            level,
            seed: options.seed.wrapping_add(game),
            one_level: true,
            ..options.clone()
        };
        let mut session = match Session::start(packs, &options(0)) {
            Err(StartError::Options(_)) if level > *levels.start() => return Ok(None),
            started => started?,
        };
        let name = session.game().rules.translations.localise(&session.world().plan.name, DEFAULT_LANGUAGE);
        let mut attempts = Vec::new();
        for game in 0..games {
            session = session.start_another(&options(game))?;
            attempts.push(attempt(&mut session, skill));
            if !session.problems().is_empty() {
                return Err(StartError::Content(session.problems().to_vec()));
            }
        }
        Ok(Some(figures(level, name, &attempts)))
    };
    levels.clone().into_par_iter().filter_map(|level| measure(level).transpose()).collect()
}

fn attempt(session: &mut Session, skill: Skill) -> Attempt {
    let (mut bot, mut many_until, mut lives_lost) = (Bot::new(skill, session.options().seed), 0, 0);
    while session.outcome().is_none() && session.world().tick < LEVEL_TIMEOUT {
        let input = bot.input(&session.game());
        session.step(&input);
        let game = session.game();
        lives_lost += game.events.iter().filter(|event| event.kind == EventKind::LifeLost).count();
        if game.world.required() > LAST_FEW {
            many_until = game.world.tick;
        }
    }
    let world = session.world();
    let (ticks, score) = (world.tick, world.score);
    Attempt { outcome: session.outcome(), ticks, last_few_ticks: ticks - many_until, score, lives_lost }
}

fn figures(level: u32, name: String, attempts: &[Attempt]) -> LevelFigures {
    let cleared = || attempts.iter().filter(|attempt| attempt.outcome == Some(Outcome::Won));
    let median = |value: fn(&Attempt) -> f64| {
        let mut values: Vec<_> = cleared().map(value).collect();
        values.sort_by(f64::total_cmp);
        let middle = values.get(values.len() / 2)?.midpoint(values[(values.len() - 1) / 2]);
        Some((10.0 * middle).round() / 10.0)
    };
    let games = attempts.len() as f64;
    LevelFigures {
        level,
        name,
        games: attempts.len() as u64,
        clear_rate: cleared().count() as f64 / games,
        median_seconds: median(|attempt| sim::seconds(attempt.ticks)),
        median_last_bricks_seconds: median(|attempt| sim::seconds(attempt.last_few_ticks)),
        median_score: median(|attempt| attempt.score as f64),
        mean_lives_lost: attempts.iter().map(|attempt| attempt.lives_lost).sum::<usize>() as f64 / games,
        timeouts: attempts.iter().filter(|attempt| attempt.outcome.is_none()).count(),
    }
}
