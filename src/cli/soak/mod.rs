//! `soak`: very long bot play over every mode and random mixes of packs, looking for anything that goes wrong.

mod game;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{print, print_json};
use crate::app::{AppError, Crash, Selection};
use crate::pack::{Files, Source, load_order};
use crate::rules::{Body, Category, Definition, pack_of};
use crate::script::Scripts;
use crate::session::Options;
use crate::sim::{self, Name, Rng, TICK_RATE};
use crate::system::log;
use game::{SoakGame, Totals};

const MAX_GAME_TICKS: u64 = 30 * 60 * TICK_RATE as u64;
/// Memory may grow by this many megabytes, or by the share below if that is more.
const MAX_GROWTH_MEGABYTES: f64 = 16.0;
const MAX_GROWTH_SHARE: f64 = 0.1;

#[derive(clap::Args)]
pub struct SoakArgs {
    /// A pack to mix in: a folder, a zip or an installed one; can be repeated
    #[arg(long, value_name = "PATH|ID")]
    pack: Vec<PathBuf>,
    /// Play only this mode [default: all]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// Play only with this many seats, in the modes that take them [default: any count that a mode takes]
    #[arg(long, value_name = "N", value_parser = super::game_args::parse_seats)]
    seats: Option<usize>,
    /// Of game time
    #[arg(long, value_name = "N", default_value_t = 100.0, value_parser = parse_hours)]
    hours: f64,
    /// How many live edits to spread over them
    #[arg(long, value_name = "N", default_value_t = 1000)]
    reloads: u32,
    /// Decides every game and every mix
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Where to write the replay of a game that goes wrong
    #[arg(long, value_name = "FILE", default_value = "soak.replay")]
    out: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn parse_hours(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|hours| (0.001..=1e6).contains(hours)).ok_or("it must be from 0.001 to 1000000")
}

#[derive(Serialize)]
struct Figures {
    #[serde(flatten)]
    all: Totals,
    modes: BTreeMap<Name, Totals>,
    /// The median memory in use during the second quarter of the games, and during the last.
    megabytes: Option<[f64; 2]>,
    seconds: u64,
}

/// The packs that can be mixed, `base` first.
struct AvailablePacks(Vec<Files>);

impl AvailablePacks {
    /// A random choice of about half of the packs. It has the mode's own pack, and every pack's dependencies.
    fn random_mix(&self, mode: &str, rng: &mut Rng) -> Vec<Files> {
        loop {
            let chosen = self.0[..1].iter().chain(self.0[1..].iter().filter(|_| rng.unit() < 0.5));
            let (packs, _) = load_order(&chosen.cloned().collect::<Vec<_>>());
            if packs.iter().any(|pack| pack.id() == pack_of(mode)) {
                return packs.into_iter().map(|pack| pack.files).collect();
            }
        }
    }
}

pub fn soak(args: &SoakArgs) -> Result<(), AppError> {
    let sources = Selection { named: &args.pack, ..Selection::default() }.sources()?;
    let packs: Vec<_> = sources.iter().map(Source::read).collect::<Result<_, _>>()?;
    let (scripts, problems) = Scripts::load(&packs).map_err(AppError::Content)?;
    let rules = &scripts.rules;
    if !problems.is_empty() {
        return Err(AppError::Content(problems));
    }
    let available = AvailablePacks(rules.packs.iter().map(|pack| pack.files.clone()).collect());
    let only = args.mode.as_ref().map(|mode| rules.resolve_option(Category::Mode, mode));
    let only = only.transpose().map_err(AppError::Usage)?;
    let takes_seats = |mode: &Definition| matches!(&mode.body, Body::Mode(mode) if args.seats.is_none_or(|seats| mode.seats().contains(&seats)));
    // A mode that was asked for by name stays in, so that starting it says which counts of seats it takes.
    let wanted =
        rules.modes().filter(|mode| only.as_ref().map_or_else(|| takes_seats(mode), |only| *only == mode.id));
    let mut modes: BTreeMap<_, _> = wanted.map(|mode| (mode.id.clone(), Totals::default())).collect();

    let ticks = sim::ticks(3600.0 * args.hours);
    let started = Instant::now();
    let max_ticks = (ticks / (4 * modes.len().max(1) as u64)).clamp(1, MAX_GAME_TICKS);
    let mut all = Totals::default();
    let mut rng = Rng::new(args.seed, "soak");
    let mut memory = Vec::new();
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta}");
    let progress = ProgressBar::new(ticks).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    while all.ticks < ticks || all.reloads < args.reloads.into() {
        // The mode that has cost the least plays next. So each gets the same share of the work, and a costly
        // one gets fewer hours.
        let Some((mode, totals)) = modes.iter_mut().min_by_key(|(_, totals)| totals.cost) else {
            let with = args.seats.map(|seats| format!(" with --seats {seats}")).unwrap_or_default();
            return Err(AppError::Usage(format!("there is no mode to play{with}")));
        };
        let seed = rng.integer(0, u32::MAX.into()) as u64;
        let options = Options { mode: mode.to_string(), seed, ..Options::default().with_unlocked(true) };
        let mut game = SoakGame::start(&available, options, args.seats)?;
        let reloads_due = |played: u64| {
            let share = ((all.ticks + played) as f64 / ticks as f64).min(1.0);
            ((share * f64::from(args.reloads)).ceil() as u64).saturating_sub(all.reloads)
        };
        let played = Crash::catch(|| game.play(max_ticks, reloads_due));
        if let Err(fault) = played.unwrap_or_else(|_| Err("it panicked".to_owned())) {
            progress.finish_and_clear();
            let (number, fault) = (all.games + 1, crate::pack::one_line(&fault));
            log!("error: game {number} of the soak with --seed {} failed: {fault}", args.seed);
            game.problems().iter().for_each(crate::app::report);
            log!("{}", game.describe(&args.out));
            return Err(AppError::Content(Vec::new()));
        }
        all.add(&game.totals);
        totals.add(&game.totals);
        drop(game);
        memory.extend(resident_megabytes());
        progress.set_position(all.ticks);
    }
    progress.finish_and_clear();

    // By the second quarter every mode has had its turn.
    let quarter = memory.len() / 4;
    let megabytes = (quarter >= modes.len().max(4))
        .then(|| [1, 3].map(|nth| super::bench::median(&mut memory[nth * quarter..][..quarter]).round()));
    let figures = Figures { all, modes, megabytes, seconds: started.elapsed().as_secs() };
    if args.json {
        print_json(&figures)?
    } else {
        figures.print()?
    }
    match megabytes {
        Some([early, late]) if late - early > MAX_GROWTH_MEGABYTES.max(MAX_GROWTH_SHARE * early) => {
            Err(AppError::Failed(format!("memory grew from {early} to {late} MB with --seed {}", args.seed)))
        }
        _ => Ok(()),
    }
}

impl Figures {
    fn print(&self) -> Result<(), AppError> {
        print(format_args!(
            "{:24} {:>7} {:>7} {:>8} {:>11}",
            "mode", "hours", "games", "reloads", "most balls"
        ))?;
        for (mode, totals) in
            self.modes.iter().map(|(mode, totals)| (&**mode, totals)).chain([("all", &self.all)])
        {
            let Totals { games, reloads, most_balls, .. } = totals;
            let hours = sim::seconds(totals.ticks) / 3600.0;
            print(format_args!("{mode:24} {hours:7.2} {games:7} {reloads:8} {most_balls:11}"))?;
        }
        let memory = self.megabytes.map_or_else(
            || "Memory was not measured, which takes Linux and four games of each mode".to_owned(),
            |[early, late]| format!("Memory was {early} MB early on and {late} MB at the end"),
        );
        print(format_args!("{memory}. It took {} seconds.", self.seconds))
    }
}

fn resident_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim_end_matches("kB");
    Some(kilobytes.trim().parse::<f64>().ok()? / 1024.0)
}
