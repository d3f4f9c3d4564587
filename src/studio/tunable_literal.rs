//! Finds and replaces the value in a script's `game.tunable("name", value)`, and touches no other byte.

use std::ops::Range;

use encoding_rs::{UTF_16BE, UTF_16LE};

use crate::pack::encoding_of;
use crate::script::code_tokens;

/// A script's bytes, with a copy that has one ASCII character for each code unit. A position in the copy
/// therefore gives a position in the bytes, whatever the encoding.
pub(super) struct ScriptText<'a> {
    bytes: &'a [u8],
    text: String,
    /// The number of bytes in a code unit.
    unit_width: usize,
    /// Which byte of a code unit is the low one.
    low_byte: usize,
}

impl<'a> ScriptText<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (unit_width, low_byte) = match encoding_of(bytes) {
            encoding if encoding == UTF_16LE => (2, 0),
            encoding if encoding == UTF_16BE => (2, 1),
            _ => (1, 0),
        };
        let to_ascii = |units: &[u8]| match (units[low_byte], units.iter().filter(|&&byte| byte != 0).count())
        {
            (b'\r', 1) => '\n',
            (low @ ..128, 1) => char::from(low),
            _ => '?',
        };
        Self { bytes, text: bytes.chunks_exact(unit_width).map(to_ascii).collect(), unit_width, low_byte }
    }

    /// Where a tunable's value is, in code units. `None` unless exactly one call has this name and a literal
    /// number or string for its value.
    fn span_of(&self, name: &str) -> Option<Range<usize>> {
        let tokens: Vec<_> = code_tokens(&self.text).collect();
        let is_name = |&(start, token): &(usize, &str)| {
            let quoted = &self.bytes[start * self.unit_width..(start + token.len()) * self.unit_width];
            let quoted = encoding_of(self.bytes).decode_without_bom_handling(quoted).0;
            quoted.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_suffix(['"', '\''])) == Some(name)
        };
        let mut found = (0..tokens.len()).filter_map(|start| {
            let [(_, "tunable"), (_, "("), given, (_, ","), rest @ ..] = &tokens[start..] else {
                return None;
            };
            let value = &rest[..rest.iter().position(|(_, token)| [",", ")"].contains(token))?];
            let span = value.first()?.0..value.last().map(|(start, token)| start + token.len())?;
            let text = &self.text[span.clone()];
            let is_string = value.len() == 1 && text.starts_with(['"', '\'']);
            let is_number =
                text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit() || c == '.')
                    && text.parse::<f64>().is_ok();
            (is_name(given) && (is_string || is_number)).then_some(span)
        });
        found.next().filter(|_| found.next().is_none())
    }

    /// A tunable's value as it is written, with any quotes.
    pub fn value_of(&self, name: &str) -> Option<&str> {
        self.span_of(name).map(|span| &self.text[span])
    }

    /// The script's bytes with a tunable's value replaced. `value` must be ASCII.
    pub fn with_value(&self, name: &str, value: &str) -> Option<Vec<u8>> {
        let span = self.span_of(name)?;
        let (width, low) = (self.unit_width, self.low_byte);
        let units =
            value.bytes().flat_map(|byte| (0..width).map(move |place| if place == low { byte } else { 0 }));
        let mut bytes = self.bytes.to_vec();
        bytes.splice(span.start * width..span.end * width, units);
        Some(bytes)
    }
}
