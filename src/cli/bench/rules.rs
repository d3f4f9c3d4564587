//! Benchmarks of the rules: playing them, reloading them and rewinding them.

use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde::Serialize;

use super::{median, rounded};
use crate::app::{AppError, Live, Opening, Program, Watch};
use crate::pack::{DEFAULT_LANGUAGE, Source};
use crate::render::{Gpu, Image};
use crate::session::{Bot, LEVEL_TIMEOUT, Options, Session, Skill, Timeline};
use crate::sim::{self, Rng, TICK_RATE};
use crate::store::Home;

const RELOADS: usize = 15;
const SEEKS: usize = 200;
const MINUTE: u64 = 60 * TICK_RATE as u64;

#[derive(Serialize)]
pub struct CampaignFigures {
    times_real_time: f64,
    ticks: u64,
    levels_cleared: u32,
}

#[derive(Serialize)]
pub struct ReloadFigures {
    ms: f64,
}

#[derive(Serialize)]
pub struct HistoryFigures {
    minutes: f64,
    most_balls: usize,
    /// The median time of a tick, with its recording.
    tick_ms: f64,
    /// The 99th percentile of that time.
    slow_tick_ms: f64,
    /// The most memory that the history took.
    megabytes: f64,
    /// The median time to seek to a random tick in the last five minutes.
    seek_ms: f64,
    slowest_seek_ms: f64,
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

/// Times the whole campaign, bosses and bot included. The result is the median of three games.
pub fn campaign() -> Result<CampaignFigures, AppError> {
    let packs = [Source::Embedded.read()?];
    let mut games = Vec::new();
    for seed in 1..=3 {
        let mut session = Session::start(&packs, &Options { seed, ..Options::default() })?;
        let mut bot = Bot::new(Skill::Expert, seed);
        let start = Instant::now();
        while session.outcome().is_none()
            && session.world().tick < session.world().level_started + LEVEL_TIMEOUT
        {
            let input = bot.input(&session.game());
            session.step(&input);
        }
        let (ticks, levels_cleared) = (session.world().tick, session.world().levels_cleared);
        games.push(CampaignFigures {
            times_real_time: (sim::seconds(ticks) / start.elapsed().as_secs_f64()).round(),
            ticks,
            levels_cleared,
        });
    }
    games.sort_by(|a, b| a.times_real_time.total_cmp(&b.times_real_time));
    Ok(games.swap_remove(1))
}

/// Times edits to a copy of `base`. They go through the file watcher and the window's own code.
pub fn reload() -> Result<ReloadFigures, AppError> {
    let failed =
        |error: std::io::Error| AppError::Failed(format!("no copy of the game can be written: {error}"));
    let folder = tempfile::tempdir().map_err(failed)?;
    let base = Source::Embedded.read()?;
    let root = folder.path().join("base");
    for (path, bytes) in &base.contents {
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&root))
            .and_then(|()| fs::write(path, bytes))
            .map_err(failed)?;
    }
    let sources = vec![Source::Folder(root.clone())];
    let mut live = Live::new(Program {
        sources: sources.clone(),
        kept_on: Vec::new(),
        options: Options::default(),
        keep_seed: true,
        record: None,
        opening: Opening::Game,
        home: Home::at(folder.path().join("home")).read_only(),
        language: None,
        system_language: DEFAULT_LANGUAGE.to_owned(),
    })?;
    let mut renderer = live.assets.renderer(&Gpu::headless()?, Image::FORMAT)?;
    let (report, changes) = mpsc::channel();
    let _watch =
        Watch::start(sources.clone(), vec![sources[0].read()?], move |change| drop(report.send(change)));
    let mut times = Vec::new();
    for lives in 1..=RELOADS {
        thread::sleep(Duration::from_millis(200));
        let script = format!(
            "game.rule('bench', {{ on = {{ tick = function(ctx) ctx:add_lives({lives} - ctx.lives) end }} }})\n"
        );
        let start = Instant::now();
        fs::write(
            root.join("scripts/init.lua"),
            [&base.contents["scripts/init.lua"], script.as_bytes()].concat(),
        )
        .map_err(failed)?;
        let change = changes
            .recv_timeout(Duration::from_secs(10))
            .map_err(|_| AppError::Failed("the edit was not noticed".to_owned()))?;
        live.apply(change, &mut renderer);
        live.stage.advance_one_tick();
        times.push(milliseconds(start));
        if live.stage.session.world().lives != lives as i64 {
            return Err(AppError::Failed("the new rules did not run".to_owned()));
        }
    }
    Ok(ReloadFigures { ms: rounded(median(&mut times), 1) })
}

/// Records ten minutes of a mode in the studio's history, or all of it if it is shorter, and then seeks in
/// that.
pub fn history(mode: &str) -> Result<HistoryFigures, AppError> {
    let packs = [Source::Embedded.read()?];
    let mut session = Session::start(&packs, &Options { mode: mode.to_owned(), ..Options::default() })?;
    let mut bot = Bot::new(Skill::Expert, 1);
    let mut timeline = Timeline::new(&session, &packs);
    let mut ticks = Vec::new();
    let (mut most_balls, mut most_bytes) = (0, 0);
    while session.outcome().is_none() && timeline.end() < 10 * MINUTE {
        let input = bot.input(&session.game());
        let start = Instant::now();
        timeline.play(&mut session, input);
        ticks.push(milliseconds(start));
        most_balls = most_balls.max(session.world().balls.len());
        if timeline.end().is_multiple_of(TICK_RATE.into()) {
            most_bytes = most_bytes.max(timeline.bytes());
        }
    }
    let end = timeline.end();
    let mut rng = Rng::new(1, "seek");
    let mut seeks = Vec::new();
    for _ in 0..SEEKS {
        let tick = rng.integer(end.saturating_sub(5 * MINUTE) as i64, end as i64);
        let start = Instant::now();
        timeline.seek(&mut session, tick as u64).map_err(AppError::Content)?;
        seeks.push(milliseconds(start));
    }
    Ok(HistoryFigures {
        minutes: rounded(sim::seconds(end) / 60.0, 1),
        most_balls,
        tick_ms: rounded(median(&mut ticks), 3),
        slow_tick_ms: rounded(ticks[ticks.len() * 99 / 100], 3),
        megabytes: rounded(most_bytes as f64 / f64::from(1 << 20), 1),
        seek_ms: rounded(median(&mut seeks), 2),
        slowest_seek_ms: rounded(seeks[SEEKS - 1], 2),
    })
}
