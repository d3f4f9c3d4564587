//! Levels that reach the game as codes.

use std::path::Path;

use super::Live;
use crate::app::error::{AppError, report};
use crate::pack::{CodeError, LevelCode, LevelSet, literal};
use crate::ui::{ui_text, ui_text_of};

impl Live {
    /// Keeps a code's level among the sets, as if its file had been opened, or else says why not.
    pub(super) fn take_level_code(&mut self, code: Result<LevelCode, CodeError>) {
        if let Err(refusal) = self.keep_level_code(code) {
            self.notices.explain(refusal);
        }
    }

    /// Chooses the level of a link's `code`, in `mode` if there is one. The error is in the player's language.
    #[cfg(target_family = "wasm")]
    pub(crate) fn follow_linked_code(&mut self, code: &str, mode: Option<&str>) -> Result<(), AppError> {
        self.keep_level_code(LevelCode::find(code)).map_err(|refusal| {
            AppError::Usage(self.content.rules().translations.localise(&refusal, &self.language()))
        })?;
        if let Some(mode) = mode {
            let mode = self.content.rules().resolve_option(crate::rules::Category::Mode, mode);
            self.setup.choose_mode(mode.map_err(AppError::Usage)?.to_string());
        }
        Ok(())
    }

    /// The error is a message for the player. There is no file to mend, so the panel of problems is of no use.
    fn keep_level_code(&mut self, code: Result<LevelCode, CodeError>) -> Result<(), String> {
        let code = code.map_err(|error| {
            ui_text(match error {
                CodeError::NoCode => "code-none",
                CodeError::Cut => "code-cut",
                CodeError::Damaged => "code-damaged",
                CodeError::Newer => "code-newer",
                CodeError::TooLarge => "code-too-large",
            })
        })?;
        let set = LevelSet::open(Path::new(&code.to_string())).map_err(AppError::from);
        set.and_then(|set| self.keep_level_set(&set)).map_err(|error| {
            let cause = match error {
                AppError::Content(problems) => {
                    problems.iter().for_each(report);
                    problems.into_iter().next().map(|problem| problem.message).unwrap_or_default()
                }
                AppError::Usage(message) | AppError::Failed(message) => message,
            };
            // What follows a semicolon is advice for the level's author.
            ui_text_of(
                "code-not-playable",
                literal(&format!("{:.160}", cause.split(';').next().unwrap_or_default())),
            )
        })
    }
}
