//! `bench`: the benchmarks. Each one runs the same code as a real game.

mod drawing;
pub mod growth;
mod rules;
mod storm;

use std::collections::BTreeMap;

use serde::Serialize;

use super::print_json;
use crate::app::AppError;
use crate::pack::{Files, MANIFEST, Source};
use crate::session::{Options, Session};
use crate::sim::Balls;

#[derive(Clone, Copy, clap::ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
enum Benchmark {
    /// COUNT balls among 1,440 unbreakable bricks in a closed field
    Storm,
    /// COUNT balls among 380 round pegs in a closed field
    Pegs,
    /// COUNT balls among 1,000 moving actors, against the balls and the actors alone
    Actors,
    /// COUNT balls among the storm's posts, built of few bricks and of over a hundred times as many
    Bricks,
    /// Draws COUNT moving balls
    Quads,
    /// Draws COUNT sparks
    Particles,
    /// Draws a busy level at each quality
    Frame,
    /// Draws 500 numbered bricks, whose numbers and rows keep changing
    Numbers,
    /// The expert bot plays the campaign
    Rules,
    /// From saving a script to the first tick under the new rules
    Reload,
    /// Seeks in the studio's history of the campaign
    Seek,
    /// The expert bot plays the Storm mode, with the studio's history
    Tempest,
    /// Reads each kind of input at its usual size, and at ten and a hundred times that
    Growth,
}

#[derive(clap::Args)]
pub struct BenchArgs {
    #[arg(value_enum)]
    scene: Benchmark,
    /// Ignored by a scene that has no use for it
    #[arg(default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..=Balls::MAX as u64))]
    count: u64,
    /// The output is always JSON
    #[arg(long, hide = true)]
    json: bool,
}

#[derive(Serialize)]
struct JsonLine<T> {
    scene: Benchmark,
    count: u64,
    #[serde(flatten)]
    figures: T,
}

pub fn bench(args: &BenchArgs) -> Result<(), AppError> {
    match args.scene {
        Benchmark::Storm => args.print(storm::run(args.count)?),
        Benchmark::Pegs => args.print(storm::pegs(args.count)?),
        Benchmark::Actors => args.print(storm::actors(args.count)?),
        Benchmark::Bricks => args.print(storm::bricks(args.count)?),
        Benchmark::Rules => args.print(rules::campaign()?),
        Benchmark::Reload => args.print(rules::reload()?),
        Benchmark::Seek => args.print(rules::history(&Options::default().mode)?),
        Benchmark::Tempest => args.print(rules::history("base:storm")?),
        Benchmark::Quads => args.print(drawing::quads(args.count)?),
        Benchmark::Particles => args.print(drawing::particles(args.count)?),
        Benchmark::Growth => growth::SAMPLES.iter().try_for_each(|sample| print_json(&growth::run(sample)?)),
        Benchmark::Numbers => args.print(drawing::numbers()?),
        Benchmark::Frame => args.print(drawing::frame()?),
    }
}

impl BenchArgs {
    fn print(&self, figures: impl Serialize) -> Result<(), AppError> {
        print_json(&JsonLine { scene: self.scene, count: self.count, figures })
    }
}

/// Starts a game of `mode`, which `script` defines in a pack of its own.
fn start(script: &str, mode: &str) -> Result<Session, AppError> {
    let files = [(MANIFEST, "id = 'bench'\nversion = '1.0.0'\napi = 1"), ("scripts/init.lua", script)];
    let contents: BTreeMap<_, _> = files.map(|(path, text)| (path.to_owned(), text.as_bytes().into())).into();
    let packs = [Source::Embedded.read()?, Files { origin: "bench".to_owned(), contents, loose: false }];
    Ok(Session::start(&packs, &Options { mode: format!("bench:{mode}"), ..Options::default() })?)
}

/// The median. It leaves `samples` sorted, which some callers rely on.
pub(super) fn median(samples: &mut [f64]) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn rounded(figure: f64, decimals: i32) -> f64 {
    (figure * 10f64.powi(decimals)).round() / 10f64.powi(decimals)
}
