//! `man` and `completions`, which both come from the command line's own definition.

use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, print, print_lines};
use crate::app::AppError;
use crate::pack::Problem;

pub fn man(folder: &Path) -> Result<(), AppError> {
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .map_err(|error| Problem::new(folder.display(), format!("cannot be written: {error}")))?;
    print(format_args!("Wrote {}, and a page for each command", folder.join("rebote.1").display()))
}

pub fn completions(shell: Shell) -> Result<(), AppError> {
    // The generator would panic if it wrote straight to standard output and the reader had gone.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "rebote", &mut script);
    print_lines(&String::from_utf8_lossy(&script))
}
