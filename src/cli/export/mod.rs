//! `export`, which makes a pack into a game of its own.

mod desktop;
mod file_name;
mod game;
mod site;

use std::path::{Path, PathBuf};

use super::check::{Findings, PackArgs};
use super::output_folder::OutputFolder;
use super::print_lines;
use super::web_build::WebArgs;
use crate::app::AppError;
use crate::pack::{Pack, Source, one_line};
use crate::system::os::Os;
use game::ExportedGame;

/// The folder of a desktop game that has the licences.
const LICENCES_FOLDER: &str = "licences";

#[derive(clap::Args)]
pub struct ExportArgs {
    /// A pack's folder or zip
    #[arg(value_name = "PACK", default_value = ".")]
    path: PathBuf,
    /// The folder to write. An earlier export there is replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Write a site, from this browser build or else the one that came with this program [default: a desktop folder]
    #[arg(long, value_name = "DIR", num_args = 0..=1)]
    web: Option<Option<PathBuf>>,
    /// The mode that the game opens in [default: the pack's first]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// Include another pack, such as a dependency that is not installed; can be repeated
    #[arg(long, value_name = "PATH|ID")]
    pack: Vec<PathBuf>,
}

pub fn export(args: &ExportArgs) -> Result<(), AppError> {
    let build = args.web.clone().map(browser_build).transpose()?;
    let pack = Pack::open(Source::at(&args.path).read()?)?;
    let pack_args = PackArgs { path: args.path.clone(), pack: args.pack.clone() };
    Findings::of(&pack_args, None)?.report()?;
    let (_, packs) = pack_args.read()?;
    let game = ExportedGame::new(pack, &packs, args.mode.as_deref())?;

    let inputs: Vec<&Path> =
        args.pack.iter().chain([&args.path]).chain(&build).map(PathBuf::as_path).collect();
    let out = OutputFolder::new(&args.out, "export", &inputs)?;
    let shown = |path: &Path| one_line(&path.display().to_string());
    let next = match &build {
        Some(build) => {
            site::write(&game, build, &out)?;
            format!("Put the folder on any file host. To try it, run there:\n\n  {}", site::SERVE_COMMAND)
        }
        None => {
            let program = args.out.join(desktop::write(&game, Os::CURRENT, &out)?);
            format!("Share the whole folder. To play, open:\n\n  {}", shown(&program))
        }
    };
    out.finish()?;
    let about = &game.description;
    let (name, mode) = (&about.name, one_line(&about.mode));
    print_lines(&format!(
        "Wrote {name} {} to {}. It opens in {mode}.\n{next}",
        about.version,
        shown(&args.out)
    ))
}

fn browser_build(named: Option<PathBuf>) -> Result<PathBuf, AppError> {
    WebArgs { web: named }.find()?.ok_or_else(|| {
        let message =
            "no browser build came with this program; `make web` writes one, and --web DIR names it";
        AppError::Failed(message.to_owned())
    })
}
