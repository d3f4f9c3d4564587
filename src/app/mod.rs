//! The game in a window: the event loop, input devices, menus, saves and file watching.

mod assets;
mod backlog;
mod crash;
mod desktop;
mod edits;
mod input;
mod library;
mod live;
mod menus;
mod notices;
mod panels;
mod party;
mod posing;
mod profile;
mod recorder;
mod saving;
mod shelf;
mod sound;
mod stage;
mod theatre;
mod tier;
mod watch;
mod window;
mod workshop;

pub use assets::Assets;
pub use crash::Crash;
pub(crate) use desktop::display_system;
pub(crate) use input::connected_pads;
pub use input::{Touch, key_name, pad_button_name};
pub(crate) use library::{Selection, install, library};
pub use live::{Live, Opening, Program};
pub(crate) use recorder::numbered;
pub use stage::{Driver, Stage};
pub use tier::Tier;
pub use watch::{Change, Watch};
pub use window::run;

use crate::pack::Problem;
use crate::render::RenderError;
use crate::session::StartError;

#[derive(Debug)]
pub enum AppError {
    /// A file that somebody wrote is at fault.
    Content(Vec<Problem>),
    /// The command line is.
    Usage(String),
    /// Something else went wrong, such as this machine having no display.
    Failed(String),
}

impl From<Problem> for AppError {
    fn from(problem: Problem) -> Self {
        Self::Content(vec![problem])
    }
}

impl From<StartError> for AppError {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Content(problems) => Self::Content(problems),
            StartError::Options(message) => Self::Usage(message),
        }
    }
}

impl From<RenderError> for AppError {
    fn from(error: RenderError) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Shows a problem on standard error, with its line of source.
pub fn report(problem: &Problem) {
    use std::io::IsTerminal;
    let color = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    eprintln!("{}", problem.report(color));
}
