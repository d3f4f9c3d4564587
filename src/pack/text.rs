//! Decoding and encoding text files, and pointing at places in them.

use std::borrow::Cow;
use std::fmt::Display;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::de::DeserializeOwned;

use super::{Problem, suggestion};

/// Guesses a file's encoding from its byte-order mark, or else from its bytes.
pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Reads UTF-8, UTF-16 or Latin-1, with or without a byte-order mark. Every line comes out ending in a line
/// feed with no space before it. Line numbers stay the same, and files that look the same decode to the same
/// text.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = encoding_of(bytes);
    let (mut text, _, damaged) = encoding.decode(bytes);
    if encoding == WINDOWS_1252 || (encoding == UTF_8 && damaged) {
        text = bytes
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(bytes)
            .split_inclusive(|byte| b"\r\n".contains(byte))
            .map(decode_line)
            .collect::<String>()
            .into();
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.lines().flat_map(|line| [tidy_line(line), "\n"]).collect()
}

/// A file that was joined from several can mix UTF-8 and Latin-1, so each line is decoded by itself.
pub(super) fn decode_line(line: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
}

pub(super) fn tidy_line(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim_end_matches([' ', '\t'])
}

/// Encodes `text` like the file `old` that it replaces: with the same encoding, byte-order mark and line ends.
pub fn encode_like(text: &str, old: &[u8]) -> Vec<u8> {
    let encoding = encoding_of(old);
    let line_end = if encoding.decode(old).0.contains("\r\n") { "\r\n" } else { "\n" };
    let mark = if Encoding::for_bom(old).is_some() { "\u{feff}" } else { "" };
    let text = mark.to_owned() + &text.replace('\n', line_end);
    encode_as(&text, encoding).unwrap_or_else(|| text.into_bytes())
}

/// Returns `None` if the encoding lacks one of the characters.
pub(super) fn encode_as(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    match encoding.encode(text) {
        _ if encoding == UTF_16LE => Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        _ if encoding == UTF_16BE => Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        (bytes, _, lacks_some) => (!lacks_some).then(|| bytes.into_owned()),
    }
}

/// A decoded file and its name, from which to make problems that have a line and a column.
#[derive(Clone, Debug)]
pub struct SourceText {
    pub file: String,
    pub text: String,
}

impl SourceText {
    pub(crate) fn problem_on(&self, line: u32, message: impl Display) -> Problem {
        let excerpt = self.text.lines().nth(line.saturating_sub(1) as usize).map(str::to_owned);
        Problem { line: Some(line), excerpt, ..Problem::new(&self.file, message) }
    }

    pub(crate) fn problem_at(&self, offset: usize, message: impl Display) -> Problem {
        let last = self.text.trim_end().len();
        let before = &self.text[..self.text.floor_char_boundary(offset.min(last))];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let mut problem = Problem { column: Some(column as u32), ..self.problem_on(line as u32, message) };
        let hint = match &problem.excerpt {
            _ if last == 0 => Some("the file is empty".to_owned()),
            line => line.as_ref().and_then(|line| pasting_hint(line, column)),
        };
        problem.message.extend(hint.map(|hint| format!("; {hint}")));
        problem
    }

    /// The line on which the nested key `path` is set. Each name is searched for from the line of the one
    /// before it, starting at line `from`. If some are missing, the result is the line of the last that was
    /// found.
    pub(crate) fn line_of<S: AsRef<str>>(&self, from: u32, path: &[S]) -> u32 {
        path.iter().fold(from, |from, name| {
            let mut lines = (1..).zip(self.text.lines()).skip(from.saturating_sub(1) as usize);
            lines.find(|(_, line)| assigns(line, name.as_ref())).map_or(from, |(number, _)| number)
        })
    }

    pub(crate) fn parse_toml<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        toml::from_str(&self.text).map_err(|error| {
            let mut message = error.message().trim().to_owned();
            if message.starts_with("unknown field") {
                // The wrong name and the right ones are all in backticks.
                let mut names = message.split('`').skip(1).step_by(2);
                let hint = suggestion(names.next().unwrap_or_default(), names);
                if !hint.is_empty() {
                    message = format!("{}{hint}", message.split(", expected").next().unwrap_or_default());
                }
            }
            self.problem_at(error.span().map_or(0, |span| span.start), message)
        })
    }
}

/// Names what a web page or a word processor has left at a column, since that is hard to see in the line itself.
pub(crate) fn pasting_hint(line: &str, column: usize) -> Option<String> {
    if line.starts_with("```") {
        return Some("remove this line and the one like it at the end, which are Markdown".to_owned());
    }
    line.chars().skip(column.saturating_sub(2)).take(2).find_map(|c| match c {
        '‘' | '’' | '“' | '”' => Some(format!("{c} is a curly quote, so type a straight one")),
        '\u{a0}' | '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{3000}' => {
            Some(format!("U+{:04X} is not an ordinary space, so type one in its place", u32::from(c)))
        }
        _ => None,
    })
}

/// Whether `line` has `name =`, `"name" =`, `["name"] =`, `local name` or the heading `[name]`.
fn assigns(line: &str, name: &str) -> bool {
    line.match_indices(name).any(|(start, _)| {
        let (before, after) = (&line[..start], &line[start + name.len()..]);
        let in_word = before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let rest = after.trim_start_matches(['"', '\'', ']', ' ']);
        let declared = before.trim_start().starts_with("local ")
            && !before.contains(['=', '('])
            && (after.is_empty() || after.starts_with(','));
        let heading = before.trim() == "[" && after.starts_with(']');
        !in_word
            && !before.contains("--")
            && !before.trim_start().starts_with('#')
            && (heading || declared || (rest.starts_with('=') && !rest.starts_with("==")))
    })
}
