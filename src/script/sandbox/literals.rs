//! Writes names, numbers and strings as a script would. `print`, traces and watches all spell them in this way.

use std::fmt::Write;

use super::printing::readable;
use crate::pack::one_line;

pub(super) const MAX_NAME_CHARS: usize = 80;
const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not or repeat \
    return then true until while";

/// Whether a key is written without brackets.
pub fn is_lua_name(key: &str) -> bool {
    key.len() <= MAX_NAME_CHARS
        && key.starts_with(|c: char| !c.is_ascii_digit())
        && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && KEYWORDS.split(' ').all(|keyword| keyword != key)
}

pub fn float_text(number: f64) -> String {
    if number.is_nan() {
        "nan".to_owned()
    } else if number.fract() != 0.0 && f64::from(number as f32) == number {
        // Most of the engine's numbers are `f32`, and would show rounding noise as `f64`.
        format!("{:?}", number as f32)
    } else {
        // Lua writes 14 digits.
        format!("{:?}", format!("{number:.13e}").parse().unwrap_or(number))
    }
}

pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => quoted.extend(c.escape_default()),
            _ if c.is_ascii_control() => _ = write!(quoted, "\\{:03}", u32::from(c)),
            _ => quoted.push(c),
        }
    }
    one_line(&quoted) + "\""
}

/// The first characters of a string, with its references to messages in English, and whether it has more.
pub(super) fn start_of(bytes: &[u8], chars: usize) -> (String, bool) {
    /// A reference to a message can be longer than its English.
    const SPARE_BYTES: usize = 1_000;
    let start = &bytes[..bytes.len().min(4 * chars + SPARE_BYTES)];
    let text = readable(&String::from_utf8_lossy(start));
    let is_cut = start.len() < bytes.len() || text.chars().nth(chars).is_some();
    (format!("{text:.chars$}"), is_cut)
}
