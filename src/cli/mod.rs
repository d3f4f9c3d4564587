//! The command line: its subcommands and options, and the exit status.

mod balance;
mod bench;
mod bot_args;
mod catalogue;
mod check;
mod clip;
#[cfg(windows)]
mod console;
mod convert;
mod doctor;
mod export;
mod game_args;
mod headless;
mod install;
mod manual;
mod messages;
mod mix;
mod opened_files;
mod output_folder;
mod packs;
mod profile;
mod progress_bar;
mod share;
mod shot;
mod soak;
mod standalone;
mod web_build;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::app::{self, AppError, Crash, FilesToOpen, Opening, Program};
use crate::pack::one_line;
use crate::script::{completion_file, reference_page};
use crate::session::Replay;
use crate::store::{self, Home};
use crate::system::log;
pub use bench::growth::SAMPLES;
use check::PackArgs;
use game_args::GameArgs;
use opened_files::FileArgs;

/// The options that cannot go with `--ghost`, because its replay decides them.
const CHOSEN_BY_A_GHOST: [&str; 7] = ["mode", "levels", "level", "seed", "seats", "settings", "unlocked"];

/// A Breakout whose rules are Lua scripts. With no command, it opens on the title screen.
#[derive(Parser)]
#[command(name = "rebote", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    files: FileArgs,
    #[command(flatten)]
    game: GameArgs,
    /// Like es or pt-BR [default: the player's setting, else the system's, or en for pictures and pages]
    #[arg(long, global = true, value_name = "TAG")]
    language: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game. Packs given as folders reload on save
    Play {
        #[command(flatten)]
        files: FileArgs,
        #[command(flatten)]
        game: GameArgs,
        /// Race this replay's ghost, in the replay's game
        #[arg(long, value_name = "FILE", conflicts_with_all = CHOSEN_BY_A_GHOST, conflicts_with = "files")]
        ghost: Option<PathBuf>,
        /// Write a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Play with the studio: a timeline, sliders, an inspector and a level editor
    Dev {
        /// The pack to work on [default: the current folder, if it is one]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
        #[command(flatten)]
        game: GameArgs,
        /// Write a replay on quitting
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Let a bot play, with no window, graphics or sound
    Sim(headless::SimArgs),
    /// Draw a moment of a bot's game, or a screen, to a PNG
    Shot(shot::ShotArgs),
    /// Mix a sound, a track or a bot's game with no sound device, and print its levels
    Mix(mix::MixArgs),
    /// Measure how hard each level is, by letting a bot play it many times
    Balance(balance::BalanceArgs),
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
    /// Draw a stretch of a replay to a GIF
    Clip(clip::ClipArgs),
    /// Make a working pack to start from
    New {
        /// A new or empty folder; its name becomes the pack's id
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Write out the game's own scripts, levels and shaders instead
        #[arg(long)]
        base: bool,
    },
    /// Find mistakes in a pack or in levels, with no window
    Check {
        #[command(flatten)]
        pack_args: PackArgs,
        /// For levels on their own: the mode whose field they must fit
        #[arg(long, value_name = "ID")]
        mode: Option<String>,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Write any levels that can be read as level files of our own, ready to edit
    Convert(convert::ConvertArgs),
    /// Run a pack's Lua tests against the real simulation
    Test {
        #[command(flatten)]
        pack_args: PackArgs,
        /// Run only the tests with this in their name or their file's
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        only: String,
        /// Print a line of JSON for each test
        #[arg(long)]
        json: bool,
    },
    /// Check a pack, and zip it up to share
    Pack {
        #[command(flatten)]
        pack_args: PackArgs,
        /// Where to write it [default: ID-VERSION.zip]
        #[arg(long, value_name = "FILE.zip")]
        out: Option<PathBuf>,
    },
    /// Print a level's code, which a player can paste into the game
    Share(share::ShareArgs),
    /// Turn a folder of packs' zips into a site to browse and install them from
    Catalogue(catalogue::CatalogueArgs),
    /// Make a pack into a game of its own, as a desktop folder or a site
    Export(export::ExportArgs),
    /// Install a pack from a file or a catalogue, in place of any other version of it
    Install(install::InstallArgs),
    /// List a catalogue's packs, and say which are installed or have an update
    Browse(install::BrowseArgs),
    /// Update installed packs from a catalogue
    Update(install::UpdateArgs),
    /// Remove an installed pack
    Remove { id: String },
    /// List the installed packs, with their modes and what they change
    List {
        /// Print a line of JSON for each pack
        #[arg(long)]
        json: bool,
    },
    /// Print a pack's English messages as one Fluent file, to translate
    Messages {
        /// A pack's folder or zip, or an installed pack's id [default: base]
        #[arg(value_name = "PATH|ID")]
        pack: Option<PathBuf>,
    },
    /// Time a scene and print one line of JSON
    Bench(bench::BenchArgs),
    /// Let bots play every mode for many hours, and fail if anything goes wrong
    Soak(soak::SoakArgs),
    /// Print the Lua API's reference
    Api {
        /// As annotations for lua-language-server
        #[arg(long)]
        lua: bool,
    },
    /// Report the display, adapter, sound, gamepads, folders and packs, for a bug report
    Doctor {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Write the man pages
    Man {
        /// Such as ~/.local/share/man/man1
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl Command {
    fn opens_window(&self) -> bool {
        matches!(self, Self::Play { .. } | Self::Dev { .. } | Self::Replay { verify: false, json: false, .. })
    }
}

/// Exits with 0 if all is well, 1 for bad content or a failed check, and 2 for bad usage.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    if let Err(problem) = standalone::identify() {
        app::report(&problem);
        app::show_if_no_terminal(&problem.report(false));
        return ExitCode::FAILURE;
    }
    let cli = parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            app::show_if_no_terminal(&error.to_string());
        }
        error.exit()
    });
    // The other commands may be run with nobody there to close a message box.
    let opens_window = cli.command.as_ref().is_none_or(Command::opens_window);
    let (status, message) = match Crash::catch(|| run_command(cli)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(AppError::Content(problems))) => {
            problems.iter().for_each(app::report);
            (1, problems.iter().map(|problem| problem.report(false) + "\n").collect())
        }
        Ok(Err(ref error @ (AppError::Usage(ref message) | AppError::Failed(ref message)))) => {
            log!("error: {}", one_line(message));
            (if matches!(error, AppError::Usage(_)) { 2 } else { 1 }, one_line(message))
        }
        Err(crash) => {
            let told = crash.write_report(Home::find().as_ref(), "", None);
            log!("{told}");
            (Crash::STATUS, told)
        }
    };
    if opens_window {
        app::show_if_no_terminal(&message);
    }
    ExitCode::from(status)
}

fn parse() -> Result<Cli, clap::Error> {
    let mut command = standalone::adapt(Cli::command());
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    if let Some(name) = matches.subcommand_name().filter(|name| !standalone::has_command(name)) {
        let message = format!("`{name}` is a command of Rebote, and this is a game that was made with it");
        return Err(command.error(clap::error::ErrorKind::InvalidSubcommand, message));
    }
    let cli = Cli::from_arg_matches(&matches).map_err(|error| error.format(&mut command))?;
    cli.files.refuse_mistyped_command(standalone::adapt(Cli::command())).map(|()| cli)
}

fn run_command(cli: Cli) -> Result<(), AppError> {
    let Cli { command, files, game, language } = cli;
    let open_window =
        |game: &GameArgs, opening: Opening, record, paths: Vec<PathBuf>, ghost: Option<Replay>| {
            // Files choose a game as they do on the title, so the game that `play` starts waits for them.
            let then_play = matches!(opening, Opening::Game) && !paths.is_empty() && !game.names_a_game();
            let opening = if then_play || ghost.is_some() { Opening::Title } else { opening };
            let home = Home::find().ok_or_else(|| {
                AppError::Failed("there is no home folder to keep saves in; set REBOTE_HOME".to_owned())
            })?;
            let program = Program {
                sources: game.sources(!matches!(opening, Opening::Studio))?,
                kept_on: game.sources(false)?,
                options: game.window_options(store::now_ms() % 1_000_000_000),
                keep_seed: game.seed.is_some(),
                record,
                opening,
                home: game.with_profile(home)?,
                language: language.clone(),
                system_language: sys_locale::get_locale().unwrap_or_default(),
            };
            app::run_with_seats(program, game.seats, FilesToOpen { paths, then_play, ghost })
        };
    match command {
        None => files.existing().and_then(|paths| open_window(&game, Opening::Title, None, paths, None)),
        Some(Command::Play { files, game, ghost, record }) => {
            let ghost = ghost.as_deref().map(Replay::open).transpose()?;
            files.existing().and_then(|paths| open_window(&game, Opening::Game, record, paths, ghost))
        }
        Some(Command::Dev { folder, game, record }) => game
            .working_on(folder)
            .and_then(|game| open_window(&game, Opening::Studio, record, Vec::new(), None)),
        Some(Command::Sim(args)) => headless::sim(&args),
        Some(Command::Shot(args)) => shot::shot(&args, language.clone()),
        Some(Command::Mix(args)) => mix::mix(&args),
        Some(Command::Balance(args)) => balance::balance(&args),
        Some(Command::New { folder, base }) => packs::new(&folder, base),
        Some(Command::Check { pack_args, mode, json }) => check::check(&pack_args, mode.as_deref(), json),
        Some(Command::Convert(args)) => convert::convert(&args),
        Some(Command::Test { pack_args, only, json }) => check::test(&pack_args, &only, json),
        Some(Command::Pack { pack_args, out }) => packs::pack(&pack_args, out),
        Some(Command::Share(args)) => share::share(&args),
        Some(Command::Clip(args)) => clip::clip(&args, language.clone()),
        Some(Command::Catalogue(args)) => catalogue::catalogue(&args, language.as_deref()),
        Some(Command::Export(args)) => export::export(&args),
        Some(Command::Install(args)) => install::install(&args),
        Some(Command::Browse(args)) => install::browse(&args),
        Some(Command::Update(args)) => install::update(&args),
        Some(Command::Messages { pack }) => messages::messages(pack),
        Some(Command::Remove { id }) => packs::remove(&id),
        Some(Command::List { json }) => packs::list(json),
        Some(Command::Replay { file, verify, json }) if verify || json => headless::verify(&file, json),
        Some(Command::Replay { file, .. }) => Replay::open(&file)
            .map_err(AppError::from)
            .and_then(|replay| open_window(&game, Opening::Replay(replay.into()), None, Vec::new(), None)),
        Some(Command::Soak(args)) => soak::soak(&args),
        Some(Command::Bench(args)) => bench::bench(&args),
        Some(Command::Doctor { json }) => doctor::doctor(json),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man { folder }) => manual::man(&folder),
        Some(Command::Api { lua }) => {
            let text = if lua { completion_file() } else { reference_page() };
            print_lines(&text)
        }
    }
}

/// Prints exactly one line, whatever names are in it. Unlike `println!`, it does not panic when the reader has gone.
fn print(line: impl std::fmt::Display) -> Result<(), AppError> {
    let text = one_line(&line.to_string());
    writeln!(std::io::stdout(), "{text}").map_err(|error| match error.kind() {
        std::io::ErrorKind::BrokenPipe => AppError::Content(Vec::new()),
        _ => AppError::Failed(format!("cannot write to standard output: {error}")),
    })
}

/// Prints text of several lines. Any name in it must have been through [`one_line`].
fn print_lines(text: &str) -> Result<(), AppError> {
    text.trim_end().lines().try_for_each(print)
}

fn print_json(value: &impl serde::Serialize) -> Result<(), AppError> {
    print(serde_json::to_string(value).map_err(|error| AppError::Failed(error.to_string()))?)
}

/// A number and a noun, like "1 level" or "3 levels".
fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
