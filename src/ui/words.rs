//! The screens' own words, which are the messages `ui-*` of `base`.

use crate::pack::{Argument, BASE, reference};

pub fn say(message: &str) -> String {
    say_with(message, [])
}

pub fn say_with<const N: usize>(message: &str, arguments: [(&str, Argument); N]) -> String {
    reference(&format!("{BASE}:ui-{message}"), "", &arguments.map(|(name, value)| (name.to_owned(), value)))
}

/// A message with one variable, `$value`.
pub fn say_of(message: &str, value: impl Into<Argument>) -> String {
    say_with(message, [("value", value.into())])
}

/// Like 3:07.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
