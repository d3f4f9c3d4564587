//! A line of a script, to point a problem at.

use std::fmt::Display;

use crate::pack::{Pack, Problem, SourceText};

const MAX_MESSAGE_CHARS: usize = 600;

/// A line in a pack's script.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub pack: String,
    pub path: String,
    pub line: u32,
}

impl Place {
    /// The name of the file's chunk, which Lua puts in its messages.
    pub(crate) fn chunk_name(pack: &str, path: &str) -> String {
        format!("{pack}/{path}")
    }

    pub(crate) fn source(&self, packs: &[Pack]) -> Option<SourceText> {
        packs.iter().find(|pack| pack.id() == self.pack)?.files.text(&self.path)
    }

    pub fn problem(&self, packs: &[Pack], message: impl Display) -> Problem {
        self.problem_in::<&str>(packs, &[], message)
    }

    /// A problem on the line, at or after this one, that sets the field at `path`.
    pub(crate) fn problem_in<S: AsRef<str>>(
        &self,
        packs: &[Pack],
        path: &[S],
        message: impl Display,
    ) -> Problem {
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let message: String = message.to_string().chars().take(MAX_MESSAGE_CHARS).map(printable).collect();
        match self.source(packs) {
            Some(source) => source.problem_on(source.line_of(self.line, path), message),
            None => Problem::new(Self::chunk_name(&self.pack, &self.path), message),
        }
    }
}
