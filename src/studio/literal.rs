//! Finds and replaces the value in a script's `game.tunable("name", value)`, and touches no other byte.

use std::ops::Range;

use encoding_rs::{UTF_16BE, UTF_16LE};

use crate::pack::encoding_of;
use crate::script::lua_tokens;

/// A script's bytes, and the same with an ASCII character for each code unit.
pub(super) struct Script<'a> {
    bytes: &'a [u8],
    text: String,
    /// The bytes to a unit, and which of them is the low one.
    unit: (usize, usize),
}

impl<'a> Script<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let unit = match encoding_of(bytes) {
            encoding if encoding == UTF_16LE => (2, 0),
            encoding if encoding == UTF_16BE => (2, 1),
            _ => (1, 0),
        };
        let plain = |units: &[u8]| match (units[unit.1], units.iter().filter(|&&byte| byte != 0).count()) {
            (b'\r', 1) => '\n',
            (low @ ..128, 1) => char::from(low),
            _ => '?',
        };
        Self { bytes, text: bytes.chunks_exact(unit.0).map(plain).collect(), unit }
    }

    /// In units. `None` unless exactly one call has this name and a plain value written out.
    fn span_of(&self, name: &str) -> Option<Range<usize>> {
        let is_code = |(_, token): &(usize, &str)| !token.starts_with("--") && !token.trim().is_empty();
        let tokens: Vec<_> = lua_tokens(&self.text).filter(is_code).collect();
        let is_name = |&(start, token): &(usize, &str)| {
            let quoted = &self.bytes[start * self.unit.0..(start + token.len()) * self.unit.0];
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

    /// As it is written, with any quotes.
    pub fn value_of(&self, name: &str) -> Option<&str> {
        self.span_of(name).map(|span| &self.text[span])
    }

    /// `value` is ASCII.
    pub fn with(&self, name: &str, value: &str) -> Option<Vec<u8>> {
        let (span, (width, low)) = (self.span_of(name)?, self.unit);
        let units =
            value.bytes().flat_map(|byte| (0..width).map(move |place| if place == low { byte } else { 0 }));
        let mut bytes = self.bytes.to_vec();
        bytes.splice(span.start * width..span.end * width, units);
        Some(bytes)
    }
}
