//! How hard each level is, as a bot finds it.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Bot, LEVEL_TIMEOUT, Options, Session, Skill, StartError};
use crate::pack::{DEFAULT_LANGUAGE, Files};
use crate::sim::{self, Ball, EventKind, Outcome};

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
    /// How many games left it by a warp, ran out of time, or had a ball outside the walls.
    pub skips: usize,
    pub timeouts: usize,
    pub escapes: usize,
}

#[derive(PartialEq)]
enum End {
    Cleared,
    Lost,
    Skipped,
    TimedOut,
}

struct Attempt {
    end: End,
    escaped: bool,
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
    let measure = |spare: &mut Option<Session>, level| {
        let (mut attempts, mut name) = (Vec::new(), String::new());
        for seed in (0..games).map(|game| options.seed.wrapping_add(game)) {
            let options = Options { level, seed, one_level: true, ..options.clone() };
            let started = spare
                .take()
                .map_or_else(|| Session::start(packs, &options), |spare| spare.start_another(&options));
            let session = spare.insert(match started {
                Err(StartError::Options(_)) if level > *levels.start() => return Ok(None),
                started => started?,
            });
            name = session.game().rules.translations.localise(&session.world().plan.name, DEFAULT_LANGUAGE);
            attempts.push(attempt(session, skill));
            if !session.problems().is_empty() {
                return Err(StartError::Content(session.problems().to_vec()));
            }
        }
        Ok(Some(figures(level, name, &attempts)))
    };
    // Each thread keeps one session going, since loading the rules can take longer than a game.
    let next = std::sync::Mutex::new(levels.clone());
    let shares = rayon::broadcast(|_| {
        let mut spare = None;
        let own = std::iter::from_fn(|| next.lock().ok()?.next());
        own.filter_map(|level| measure(&mut spare, level).transpose()).collect::<Result<Vec<_>, _>>()
    });
    let mut all = shares.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    all.sort_by_key(|figures| figures.level);
    Ok(all)
}

fn attempt(session: &mut Session, skill: Skill) -> Attempt {
    let (mut bot, level) = (Bot::new(skill, session.options().seed), session.world().level);
    let (mut many_until, mut lives_lost, mut escaped) = (0, 0, false);
    while session.outcome().is_none()
        && session.world().tick < LEVEL_TIMEOUT
        && session.world().level == level
    {
        let input = bot.input(&session.game());
        session.step(&input);
        let game = session.game();
        lives_lost += game.events.iter().filter(|event| event.kind == EventKind::LifeLost).count();
        if game.world.required() > LAST_FEW {
            many_until = game.world.tick;
        }
        let is_inside =
            |ball: Ball| ball.position.min_element() >= 0.0 && ball.position.x <= game.world.field().x;
        escaped |= !game.world.balls.iter().all(is_inside);
    }
    let world = session.world();
    let end = match session.outcome() {
        _ if world.levels_cleared > 0 => End::Cleared,
        Some(Outcome::Lost) => End::Lost,
        None if world.level == level => End::TimedOut,
        _ => End::Skipped,
    };
    let (ticks, score) = (world.tick, world.score);
    Attempt { end, ticks, last_few_ticks: ticks - many_until, score, lives_lost, escaped }
}

fn figures(level: u32, name: String, attempts: &[Attempt]) -> LevelFigures {
    let cleared = || attempts.iter().filter(|attempt| attempt.end == End::Cleared);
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
        skips: attempts.iter().filter(|attempt| attempt.end == End::Skipped).count(),
        timeouts: attempts.iter().filter(|attempt| attempt.end == End::TimedOut).count(),
        escapes: attempts.iter().filter(|attempt| attempt.escaped).count(),
    }
}
