//! The interface's own texts, which are the messages `ui-*` of the pack `base`.

use crate::pack::{Argument, BASE, reference};
use crate::rules::ModeDef;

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

/// Names a level by its number, in the mode's own word for one if it has that.
pub fn level_text(mode: Option<&ModeDef>, level: u32) -> String {
    labelled_level(mode.and_then(|mode| mode.level_label.clone()), level)
}

/// Names a level by its number, after this word or else the usual one.
pub(super) fn labelled_level(label: Option<String>, level: u32) -> String {
    match label {
        Some(label) => ui_text_with("labelled-level", [("label", label.into()), ("value", level.into())]),
        None => ui_text_of("level", level),
    }
}

/// Says what a written score counts: points, unless the mode has a word of its own.
pub fn score_text(mode: Option<&ModeDef>, score: String) -> String {
    match mode.and_then(|mode| mode.score_label.clone()) {
        Some(label) => ui_text_with("labelled-score", [("label", label.into()), ("value", score.into())]),
        None => ui_text_of("points", score),
    }
}

/// Writes a time as minutes and seconds, such as 3:07.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
