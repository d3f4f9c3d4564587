//! Why a command or something in the window failed, and how a problem is printed.

use crate::pack::Problem;
use crate::render::RenderError;
use crate::session::StartError;
use crate::system::{log, user};

#[derive(Debug)]
pub enum AppError {
    /// A file that somebody wrote is at fault.
    Content(Vec<Problem>),
    /// The command line is at fault.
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
    log!("{}", problem.report(user::wants_colored_errors()));
}
