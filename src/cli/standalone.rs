//! This program as an exported game: how it finds its description, and the command line that it then has.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::pack::Problem;
use crate::system::user::standalone::{Standalone, current};

/// An exported program ends with these bytes, so that it never opens as Rebote, with Rebote's saves, when it is started
/// without its folder. That happens when it is started from inside a zip.
pub const EXPORTED_MARK: &[u8; 24] = b"\nexported from Rebote\n\0\0";

/// The commands that are of use to a player. The others are for making and managing packs.
const COMMANDS: [&str; 6] = ["play", "replay", "clip", "shot", "sim", "doctor"];

/// The running program, wherever a link to it was started from.
pub fn program_path() -> io::Result<PathBuf> {
    std::env::current_exe().and_then(fs::canonicalize)
}

/// Makes this program the game whose description is beside it, or in its macOS app, if there is one.
pub fn identify() -> Result<(), Problem> {
    let Ok(program) = program_path() else { return Ok(()) };
    let beside = program.with_file_name("");
    let in_app = beside.ends_with("Contents/MacOS").then(|| beside.with_file_name("Resources"));
    let folder = in_app.unwrap_or(beside);
    match Standalone::find_in(&folder)? {
        Some(game) => game.make_current(),
        None if is_exported(&program).unwrap_or(false) => {
            let message = "the game needs this file. Keep the program in the folder that it came in, \
                and if that is a zip, unpack all of it first";
            return Err(Problem::new(folder.join(Standalone::FILE).display(), message));
        }
        None => {}
    }
    Ok(())
}

fn is_exported(program: &Path) -> io::Result<bool> {
    let (mut file, mut end) = (File::open(program)?, [0; EXPORTED_MARK.len()]);
    file.seek(SeekFrom::End(-(end.len() as i64)))?;
    file.read_exact(&mut end)?;
    Ok(end == *EXPORTED_MARK)
}

/// Whether this program has a subcommand of this name.
pub fn has_command(name: &str) -> bool {
    current().is_none() || COMMANDS.contains(&name)
}

/// Gives an exported game's command line its name and version, and hides what the game cannot do.
pub fn adapt(cli: clap::Command) -> clap::Command {
    let Some(game) = current() else { return cli };
    let adapt_options = |command: clap::Command| {
        command.mut_args(|option| match option.get_id().as_str() {
            "pack" | "levels" => option.hide(true),
            "mode" => option.help(format!("The mode to play [default: {}]", game.mode)),
            "files" => {
                option.help("Replays or exported files to open, as if they were dropped on the window")
            }
            _ => option,
        })
    };
    adapt_options(cli)
        .display_name(&game.name)
        .version(game.version.as_str())
        .about(format!("{}, made with Rebote. With no command, it opens the game.", game.name))
        .mut_subcommands(|command| {
            let is_hidden = !has_command(command.get_name());
            let command =
                if command.get_name() == "play" { command.about("Start a new game") } else { command };
            adapt_options(command).hide(is_hidden)
        })
}
