//! The interface's own texts, which are the messages `ui-*` of the pack `base`.

use crate::pack::{Argument, BASE, reference};

/// A reference to the message `ui-MESSAGE`. It is translated when it is drawn.
pub fn ui_text(message: &str) -> String {
    ui_text_with(message, [])
}

/// A message with named variables.
pub fn ui_text_with<const N: usize>(message: &str, arguments: [(&str, Argument); N]) -> String {
    reference(&format!("{BASE}:ui-{message}"), "", &arguments.map(|(name, value)| (name.to_owned(), value)))
}

/// A message with one variable, `$value`.
pub fn ui_text_of(message: &str, value: impl Into<Argument>) -> String {
    ui_text_with(message, [("value", value.into())])
}

/// Writes a time as minutes and seconds, such as 3:07.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
