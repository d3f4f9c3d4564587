//! `balance`: measures how hard each level is, and reports that as text, JSON or an HTML page.

mod files;
mod formatting;
mod page;
mod seats;
mod terminal;

use std::path::PathBuf;

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::bot_args::BotArgs;
use super::{GameArgs, print_json};
use crate::app::AppError;
use crate::pack::{DEFAULT_LANGUAGE, write_atomically};
use crate::session::Skill;
use crate::session::balance::{Balance, Players, Progress, Study, measure_perks};
use formatting::{command_line, quoted};

/// How many levels are measured by default in a mode that chooses its levels as it goes, and may never end.
const OPEN_ENDED_LEVELS: u32 = 20;

#[derive(clap::Args)]
pub struct BalanceArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays
    #[arg(long, value_enum, default_value = "casual")]
    bot: Skill,
    #[command(flatten)]
    bots: BotArgs,
    /// How many games on each level, each on the next seed
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// How many levels, from --level on [default: all, or 20 if a script chooses them]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,
    /// How many power-ups in each game are tried both caught and missed; 0 is quickest
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=20))]
    trials: u8,
    /// Measure the perks on cards, in --games whole runs, in place of the levels
    #[arg(long, conflicts_with_all = ["trials", "against", "out", "replays"])]
    perks: bool,
    /// Compare with another version of a loaded pack, or of --levels, on the same seeds
    #[arg(long, value_name = "PATH")]
    against: Option<PathBuf>,
    /// Write the report as one HTML page
    #[arg(long, value_name = "FILE.html")]
    out: Option<PathBuf>,
    /// Write the outliers' replays into this folder [default: with --out, FILE-replays]
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Print a line of JSON for each level, or for each perk
    #[arg(long)]
    json: bool,
}

/// The findings, and what a reader must know of how they were made.
struct Report {
    balance: Balance,
    study: Study,
    /// The name of the loose levels, or else of the mode.
    title: String,
    /// Each pack's id and version.
    packs: Vec<String>,
    bot: String,
    against: Option<String>,
    /// The options that choose this game.
    game_options: String,
}

pub fn balance(args: &BalanceArgs) -> Result<(), AppError> {
    let packs = args.game.read_packs()?;
    let other = args.against.as_ref().map(|path| files::other_version(&packs, path)).transpose()?;
    let folder = args.replays.clone().or_else(|| files::folder_beside(args.out.as_ref()?));
    if let Some(out) = &args.out {
        files::check_file(out)?;
    }
    if let Some(folder) = &folder {
        files::check_folder(folder)?;
    }

    let options = args.game.options(1);
    let session = args.game.start(&packs, &options)?;
    let game = session.game();
    let rules = game.rules.clone();
    let count = args.count.unwrap_or(game.progression().map_or(OPEN_ENDED_LEVELS, |_| u32::MAX));
    let levels = options.level..=options.level.saturating_add(count - 1);
    let study = Study { options, levels, skill: args.bot, games: args.games, trials: args.trials.into() };
    if let Some(other) = &other {
        files::check_loads(other, &study, args.game.seats)?;
    }

    let bar = Bar::new();
    let (players, profiles) =
        (Players { seats: args.game.seats, bots: args.bots.options() }, args.game.read_profile()?);
    if args.perks {
        let perks = measure_perks(&packs, &study, players, &profiles, &bar)?;
        drop(bar);
        return match (perks.is_empty(), args.json) {
            (true, _) => Err(AppError::Failed("these games offered no choice between perks, which are power-ups on cards whose `duration` is \"run\"".to_owned())),
            (false, true) => perks.iter().try_for_each(print_json),
            (false, false) => terminal::print_perks(&perks),
        };
    }
    let mut balance = Balance::measure_with(&packs, &study, players, profiles, &bar)?;
    if let Some(other) = &other {
        balance.compare_with(other, &study, &bar)?;
    }
    if let Some(folder) = folder.filter(|_| balance.levels.iter().any(|level| !level.outliers.is_empty())) {
        files::make_folder(&folder)?;
        balance.record_outliers(&packs, &study, &folder, &bar)?;
    }
    drop(bar);

    let mode = || rules.translations.localise(&game.mode_definition().name, DEFAULT_LANGUAGE);
    let manifests = rules.packs.iter().filter(|pack| !pack.files.loose).map(|pack| &pack.manifest);
    let mut report = Report {
        balance,
        study,
        title: packs.iter().find(|files| files.loose).map_or_else(mode, |files| files.title()),
        packs: manifests.map(|manifest| format!("{} {}", manifest.id, manifest.version)).collect(),
        bot: args.bot.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default(),
        against: args.against.as_ref().map(|path| path.display().to_string()),
        game_options: command_line(&[args.game.arguments(), args.bots.arguments()].concat()),
    };
    report.fill_in_commands();
    // Both the page and the printout are tried, so that a long run is not wasted if one of them fails.
    let written = args.out.as_ref().map(|path| write_atomically(path, page::html(&report).as_bytes()));
    let printed = if args.json {
        report.balance.levels.iter().try_for_each(print_json)
    } else {
        terminal::print_report(&report)
    };
    written.transpose()?;
    printed
}

impl Report {
    /// A shell command that records one of the games and then shows it.
    fn command_to_watch(&self, level: &str, seed: &str) -> String {
        let Self { game_options, bot, .. } = self;
        let file = format!("level-{level}-seed-{seed}.replay");
        let game = format!("--level {level} --seed {seed} --bot {bot} --one-level");
        format!("rebote sim{game_options} {game} --record {file} && rebote replay {file}")
    }

    fn fill_in_commands(&mut self) {
        let mut levels = std::mem::take(&mut self.balance.levels);
        for level in &mut levels {
            for outlier in &mut level.outliers {
                outlier.command = match &outlier.replay {
                    Some(path) => format!("rebote replay {}", quoted(&path.display().to_string())),
                    None => {
                        self.command_to_watch(&level.figures.level.to_string(), &outlier.seed.to_string())
                    }
                };
            }
        }
        self.balance.levels = levels;
    }
}

/// A progress bar. It draws on standard error, and only if that is a terminal.
struct Bar(ProgressBar);

impl Bar {
    fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:>14} {wide_bar} {pos}/{len} games, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear))
    }
}

impl Progress for Bar {
    fn begin(&self, stage: &'static str, games: usize) {
        self.0.reset();
        self.0.set_length(games as u64);
        self.0.set_message(stage);
    }

    fn game_played(&self) {
        self.0.inc(1);
    }
}
