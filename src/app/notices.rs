//! What the player is told on screen: brief notices, and problems in packs. The terminal is told too.

use std::collections::VecDeque;

use super::error::{AppError, report};
use crate::pack::{DEFAULT_LANGUAGE, Problem, Translations, literal, one_line};
use crate::store::{Fault, FileError};
use crate::system::log;
use crate::ui::{ui_text_of, ui_text_with};

const ANNOUNCEMENT_SECONDS: f64 = 3.0;
const WARNING_SECONDS: f64 = 8.0;
const MAX_WARNINGS: usize = 20;

#[derive(Default)]
pub struct Notices {
    /// A notice that is shown at once, in place of any warning.
    announcement: Option<Notice>,
    /// The warnings, which are shown one after another.
    warnings: VecDeque<Notice>,
    /// Why the last edit was not applied, or the last game did not start.
    refusal: Vec<Problem>,
    /// Why the files on disk are not in force. It outlasts the studio's tries, which leave those files out.
    pub(in crate::app) refused_edit: Vec<Problem>,
    /// Whether the player has hidden the panel of problems.
    pub problems_hidden: bool,
}

struct Notice {
    text: String,
    seconds_left: f64,
}

impl Notices {
    pub fn announce(&mut self, text: String) {
        self.show_at_once(text, ANNOUNCEMENT_SECONDS);
    }

    /// Answers what the player has just done, for long enough to read a sentence or two.
    pub fn explain(&mut self, text: String) {
        self.show_at_once(text, WARNING_SECONDS);
    }

    /// Makes room for something that shows only while there is no notice.
    pub fn dismiss_announcement(&mut self) {
        self.announcement = None;
    }

    fn show_at_once(&mut self, text: String, seconds_left: f64) {
        log(&text);
        self.announcement = Some(Notice { text, seconds_left });
    }

    /// Queues a warning, unless the same one is waiting already.
    pub fn warn(&mut self, text: String) {
        if self.warnings.iter().any(|waiting| waiting.text == text) {
            return;
        }
        log(&text);
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push_back(Notice { text, seconds_left: WARNING_SECONDS });
        }
    }

    /// Says that a pack could not bring its stored profile up to date.
    pub fn warn_of_migrations(&mut self, problems: &[Problem]) {
        for problem in problems {
            report(problem);
            self.warn(ui_text_of("profile-not-migrated", literal(&problem.place())));
        }
    }

    /// Says why something that the player asked for was not done.
    pub fn fail(&mut self, error: impl Into<AppError>) {
        match error.into() {
            AppError::Content(problems) => {
                problems.iter().for_each(report);
                self.announcement = None;
                self.refusal = problems;
                self.problems_hidden = false;
            }
            AppError::Usage(message) | AppError::Failed(message) => self.warn(message),
        }
    }

    pub fn refusal(&self) -> &[Problem] {
        &self.refusal
    }

    /// Shows again those reasons for refusing the last edit that `still_holds` picks.
    pub(in crate::app) fn recall_refused_edit(&mut self, still_holds: impl Fn(&Problem) -> bool) {
        self.refusal = self.refused_edit.iter().filter(|problem| still_holds(problem)).cloned().collect();
    }

    pub fn clear_refusal(&mut self) {
        self.refusal.clear();
    }

    pub fn advance(&mut self, seconds: f64) {
        if let Some(showing) = self.announcement.as_mut().or(self.warnings.front_mut()) {
            showing.seconds_left -= seconds;
        }
        self.announcement.take_if(|notice| notice.seconds_left <= 0.0);
        self.warnings.pop_front_if(|notice| notice.seconds_left <= 0.0);
    }

    /// The notice on screen, and how visible it still is, from 0 to 1.
    pub fn current(&self) -> Option<(&str, f32)> {
        let notice = self.announcement.as_ref().or(self.warnings.front())?;
        Some((&notice.text, (2.0 * notice.seconds_left as f32).min(1.0)))
    }
}

/// Prints a notice on the terminal, in English.
pub fn log(text: &str) {
    // With no packs added, the words are those of the built-in `base`.
    log!("{}", one_line(&Translations::default().localise(text, DEFAULT_LANGUAGE)));
}

/// What to tell the player about one of their files.
pub fn describe(FileError { file, fault }: &FileError) -> String {
    let text = |text: &dyn ToString| literal(&text.to_string()).into();
    let path = || ("file", text(&file.display()));
    let place = |line| ("file", text(&format!("{}:{line}", file.display())));
    match fault {
        Fault::SetAside(aside) => ui_text_with(
            "set-aside",
            [path(), ("aside", text(&aside.file_name().unwrap_or_default().display()))],
        ),
        Fault::Newer => ui_text_of("newer-file", literal(&file.display().to_string())),
        Fault::Unreadable(cause) => ui_text_with("unreadable", [path(), ("cause", text(cause))]),
        Fault::Unwritable(cause) => ui_text_with("unwritable", [path(), ("cause", text(cause))]),
        Fault::BadLine { line, cause } => ui_text_with("bad-line", [place(line), ("text", text(cause))]),
        Fault::BadSetting { line, key, expected: None } => {
            ui_text_with("unknown-setting", [place(line), ("key", text(key))])
        }
        Fault::BadSetting { line, key, expected: Some(expected) } => {
            ui_text_with("bad-setting", [place(line), ("key", text(key)), ("expected", text(expected))])
        }
    }
}
