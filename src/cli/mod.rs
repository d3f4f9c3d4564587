//! The command line.

mod bench;
mod game_args;
mod headless;
mod shot;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::{self, AppError, Program};
use crate::script::{completion_file, reference_page};
use crate::session::Replay;
use crate::ui::Screen;
use game_args::GameArgs;

/// A Breakout whose rules are Lua scripts. With no command, it opens on the title screen.
#[derive(Parser)]
#[command(name = "rebote", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game. Packs given as folders reload on save
    Play {
        #[command(flatten)]
        game: GameArgs,
        /// Write a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Let a bot play, with no window, graphics or sound
    Sim(headless::SimArgs),
    /// Draw a moment of a bot's game, or a screen, to a PNG
    Shot(shot::ShotArgs),
    /// Watch a replay, or check that it plays as it was recorded
    Replay {
        file: PathBuf,
        /// Rerun it with no window, and print what `sim` would
        #[arg(long)]
        verify: bool,
        /// Print JSON; implies --verify
        #[arg(long)]
        json: bool,
    },
    /// Time a scene and print one line of JSON
    Bench(bench::BenchArgs),
    /// Print the Lua API's reference
    Api {
        /// As annotations for lua-language-server
        #[arg(long)]
        lua: bool,
    },
}

/// Exits with 0 if all is well, 1 for bad content or a failed check, and 2 for bad usage.
pub fn run() -> ExitCode {
    let Cli { command, game } = Cli::parse();
    let result = match command {
        None => play(&game, None, Screen::Title),
        Some(Command::Play { game, record }) => play(&game, record, Screen::Game),
        Some(Command::Sim(args)) => headless::sim(&args),
        Some(Command::Shot(args)) => shot::shot(&args),
        Some(Command::Replay { file, verify, json }) if verify || json => headless::verify(&file, json),
        Some(Command::Replay { file, .. }) => Replay::open(&file)
            .map_err(AppError::from)
            .and_then(|replay| app::run(Program::Replay(replay.into()))),
        Some(Command::Bench(args)) => bench::bench(&args),
        Some(Command::Api { lua }) => {
            print(if lua { completion_file() } else { reference_page() }.trim_end())
        }
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    match &error {
        AppError::Content(problems) => problems.iter().for_each(app::report),
        AppError::Usage(message) | AppError::Failed(message) => eprintln!("error: {message}"),
    }
    ExitCode::from(if matches!(error, AppError::Usage(_)) { 2 } else { 1 })
}

fn play(game: &GameArgs, record: Option<PathBuf>, screen: Screen) -> Result<(), AppError> {
    let clock = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    let options = game.options(clock.as_millis() as u64 % 1_000_000_000);
    app::run(Program::Play {
        sources: game.sources()?,
        options,
        keep_seed: game.seed.is_some(),
        record,
        screen,
    })
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
fn print(line: impl std::fmt::Display) -> Result<(), AppError> {
    writeln!(std::io::stdout(), "{line}").map_err(|error| match error.kind() {
        std::io::ErrorKind::BrokenPipe => AppError::Content(Vec::new()),
        _ => AppError::Failed(format!("cannot write to standard output: {error}")),
    })
}

fn print_json(value: &impl serde::Serialize) -> Result<(), AppError> {
    print(serde_json::to_string(value).map_err(|error| AppError::Failed(error.to_string()))?)
}
