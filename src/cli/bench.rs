//! Benchmarks. Each runs through `Session::step`, as a game does.

use std::collections::BTreeMap;
use std::time::Instant;

use glam::Vec2;
use serde::Serialize;

use super::print_json;
use crate::app::AppError;
use crate::pack::{Files, MANIFEST, Source};
use crate::session::{Options, Session};
use crate::sim::{Ball, Balls, Input, Rng, direction_of};

const WARM_UP_TICKS: usize = 360;
const TIMED_TICKS: usize = 120;

#[derive(Clone, Copy, clap::ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
enum Scene {
    /// COUNT balls among 1,440 unbreakable bricks in a closed field
    Storm,
}

#[derive(clap::Args)]
pub struct BenchArgs {
    #[arg(value_enum)]
    scene: Scene,
    #[arg(default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..=Balls::MAX as u64))]
    count: u64,
    /// The output is always JSON
    #[arg(long, hide = true)]
    json: bool,
}

#[derive(Serialize)]
struct StormFigures {
    scene: Scene,
    count: u64,
    ns_per_ball_tick: f64,
    hits_per_ball_tick: f64,
}

pub fn bench(&BenchArgs { scene, count, .. }: &BenchArgs) -> Result<(), AppError> {
    let mut session = storm(count)?;
    let input = Input::default();
    (0..WARM_UP_TICKS).for_each(|_| session.step(&input));
    let mut hits = 0;
    let mut seconds = [(); TIMED_TICKS].map(|()| {
        let start = Instant::now();
        session.step(&input);
        let elapsed = start.elapsed().as_secs_f64();
        hits += session.world().contacts.len();
        elapsed
    });
    seconds.sort_by(f64::total_cmp);
    let balls = session.world().balls.len() as f64;
    print_json(&StormFigures {
        scene,
        count,
        ns_per_ball_tick: (seconds[TIMED_TICKS / 2] * 1e12 / balls).round() / 1e3,
        hits_per_ball_tick: (hits as f64 * 1e5 / (balls * TIMED_TICKS as f64)).round() / 1e5,
    })
}

fn storm(count: u64) -> Result<Session, AppError> {
    let files = [
        (MANIFEST, "id = 'bench'\nversion = '1.0.0'\napi = 1"),
        ("scripts/init.lua", include_str!("storm.lua")),
    ];
    let contents: BTreeMap<_, _> = files.map(|(path, text)| (path.to_owned(), text.as_bytes().into())).into();
    let packs = [Source::Embedded.read()?, Files { origin: "bench".to_owned(), contents, loose: false }];
    let mut session =
        Session::start(&packs, &Options { mode: "bench:storm".to_owned(), ..Options::default() })?;

    let (stats, mut rng) = (session.game().stats(), Rng::new(1, "storm"));
    session.edit_world(|world| {
        world.balls.clear();
        for _ in 0..count {
            let position = Vec2::new(rng.between(8.0, 1272.0) as f32, rng.between(368.0, 712.0) as f32);
            world.add_ball(Ball::new(position, direction_of(rng.between(0.0, 360.0))), &stats);
        }
    });
    Ok(session)
}
