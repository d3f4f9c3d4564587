//! Errors and warnings that point at a place in a file, and the helpers that word them.

use std::fmt;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::error_context::ErrorContext;
use super::recent_contexts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

/// Something wrong with a file that a person wrote, and where it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    pub file: String,
    /// Lines and columns count from 1.
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub severity: Severity,
    pub message: String,
    /// The text of the line.
    #[serde(skip)]
    pub excerpt: Option<String>,
}

impl Problem {
    pub fn new(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self {
            file: one_line(&file.to_string()),
            line: None,
            column: None,
            severity: Severity::Error,
            message: one_line(&message.to_string()),
            excerpt: None,
        }
    }

    pub fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// `file:line:column`, as far as they are known.
    pub fn place(&self) -> String {
        let numbers = self.line.iter().chain(&self.column).map(|number| format!(":{number}"));
        numbers.fold(self.file.clone(), |place, number| place + &number)
    }

    /// Notes what the script was doing, for [`Self::context`]. Do it once the problem has its final words.
    pub(crate) fn with_context(self, context: impl Into<Option<Arc<ErrorContext>>>) -> Self {
        if let Some(context) = context.into() {
            recent_contexts::remember(self.to_string(), context);
        }
        self
    }

    /// What the script was doing when it last failed in this way, if the problem is a script's failure.
    pub(crate) fn context(&self) -> Option<Arc<ErrorContext>> {
        recent_contexts::recall(&self.to_string())
    }

    /// Whether a script failed in this way during a game, and not as it loaded.
    pub(crate) fn happened_in_play(&self) -> bool {
        self.context().is_some_and(|context| context.moment.is_some())
    }

    /// The same problem in other words. It keeps its context.
    pub(crate) fn reworded(self, message: String) -> Self {
        let context = self.context();
        Self { message, ..self }.with_context(context)
    }

    /// The problem with its line of source, for a terminal. A script's failure also has its event and its call stack.
    pub fn report(&self, color: bool) -> String {
        self.report_in(self.context().as_deref(), color)
    }

    pub(crate) fn report_in(&self, context: Option<&ErrorContext>, color: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(one_line(&self.message));
        let excerpt = self.excerpt.as_deref().map(printable);
        let group = match (self.line, &excerpt) {
            (Some(line), Some(excerpt)) => {
                // A column past the last character points at the end of the line, where something is missing.
                let offset =
                    |index: usize| excerpt.char_indices().nth(index).map_or(excerpt.len(), |(at, _)| at);
                let span = match self.column {
                    Some(column) => offset(column as usize - 1)..offset(column as usize),
                    None => excerpt.len() - excerpt.trim_start().len()..excerpt.len(),
                };
                let snippet = Snippet::source(excerpt).line_start(line as usize).path(&self.file);
                title.element(snippet.annotation(AnnotationKind::Primary.span(span)))
            }
            _ => title.element(Origin::path(self.place())),
        };
        let paragraph =
            |lines: Vec<String>| lines.iter().map(|line| one_line(line)).collect::<Vec<_>>().join("\n");
        let notes = context.into_iter().flat_map(ErrorContext::notes);
        let group = group.elements(notes.map(|lines| Level::NOTE.message(paragraph(lines))));
        if color { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place(), one_line(&self.message))
    }
}

impl std::error::Error for Problem {}

/// A problem as the commands' JSON has it.
#[derive(Serialize)]
pub(crate) struct ProblemWithContext {
    #[serde(flatten)]
    pub problem: Problem,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Arc<ErrorContext>>,
}

impl ProblemWithContext {
    pub fn of(problem: &Problem) -> Self {
        Self { problem: problem.clone(), context: problem.context() }
    }
}

/// Returns "; did you mean `x`?" for the closest of `known`, or nothing if none is close.
pub fn suggestion<S: AsRef<str>>(wrong: &str, known: impl IntoIterator<Item = S>) -> String {
    // This bounds the work, and leaves room for several packs as large as `base`.
    const MAX_COMPARED: usize = 3_000;
    // Nobody mistypes a name this long, and comparing it would be slow.
    if wrong.len() > 48 {
        return String::new();
    }
    let wrong = wrong.to_lowercase();
    let is_similar_length = |name: &str| name.len().abs_diff(wrong.len()) <= 6;
    let distance = |name: &str| {
        let name = name.to_lowercase();
        // A bare name is also compared with what follows the pack's id or the folder.
        let short = name.rsplit([':', '/']).next().unwrap_or(&name);
        [&name, short]
            .into_iter()
            .filter(|name| is_similar_length(name))
            .map(|name| strsim::osa_distance(&wrong, name))
            .min()
    };
    known
        .into_iter()
        .filter(|name| name.as_ref().len() <= 200)
        .filter_map(|name| Some((distance(name.as_ref())?, name.as_ref().to_owned())))
        .take(MAX_COMPARED)
        .filter(|(distance, _)| *distance <= (wrong.chars().count() / 3).clamp(1, 3))
        .min()
        .map_or_else(String::new, |(_, name)| format!("; did you mean `{name}`?"))
}

/// Writes names in backticks, like "`a`, `b` and `c`".
pub fn name_list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} and {last}", names.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Replaces control characters, so that a pack's text cannot send commands to a terminal or reorder what it shows.
pub fn printable(text: &str) -> String {
    let changes_layout = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| (c.is_control() && c != '\n' && c != '\t') || changes_layout(c), "\u{fffd}")
}

/// Like [`printable`], but line feeds become spaces, so that the text cannot pass for another line of output.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}
