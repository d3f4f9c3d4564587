//! `rebote.com`, which runs the `rebote.exe` beside it from a Windows terminal.
//!
//! A shell does not wait for a program that has no console, so it would miss the exit status and mix its prompt with
//! the output. It does wait for this one, and it tries `.com` before `.exe`.

use std::env;
use std::process::{self, Command};

fn main() {
    // The game gets Ctrl-C too, and the shell must wait while it saves.
    let _ = ctrlc::set_handler(|| ());
    let game = env::current_exe().unwrap_or_default().with_file_name("rebote.exe");
    match Command::new(&game).args(env::args_os().skip(1)).status() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!("error: {} cannot be run: {error}", game.display());
            process::exit(1)
        }
    }
}
