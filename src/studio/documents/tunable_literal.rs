//! Finds and replaces the value in a script's `game.tunable("name", value)`, and touches nothing else.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::script::code_tokens;

/// Each tunable's value as it is written, with any quotes, by its name.
pub type Literals = BTreeMap<String, String>;

pub fn literals_of(script: &str) -> Literals {
    spans_of(script).map(|(name, span)| (name.to_owned(), script[span].to_owned())).collect()
}

pub fn with_value(script: &str, name: &str, value: &str) -> Option<String> {
    let (_, span) = spans_of(script).find(|(found, _)| *found == name)?;
    Some([&script[..span.start], value, &script[span.end..]].concat())
}

/// Where each tunable's value is. A name is left out unless exactly one call has it, and a literal number or string
/// for its value.
fn spans_of(script: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let tokens: Vec<_> = code_tokens(script).collect();
    let call_at = |start: usize| {
        let [(_, "tunable"), (_, "("), (_, name), (_, ","), rest @ ..] = &tokens[start..] else {
            return None;
        };
        let name = name.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        let value = &rest[..rest.iter().position(|(_, token)| [",", ")"].contains(token))?];
        let span = value.first()?.0..value.last().map(|(start, token)| start + token.len())?;
        let text = &script[span.clone()];
        let is_string = value.len() == 1 && text.starts_with(['"', '\'']);
        let is_number = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit() || c == '.')
            && text.parse::<f64>().is_ok();
        (is_string || is_number).then_some((name, span))
    };
    let mut spans = BTreeMap::new();
    for (name, span) in (0..tokens.len()).filter_map(call_at) {
        spans.entry(name).and_modify(|only| *only = None).or_insert(Some(span));
    }
    spans.into_iter().filter_map(|(name, span)| Some((name, span?)))
}
