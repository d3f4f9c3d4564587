//! What a language calls itself and how it writes numbers, for a translation that does not say.

use isolang::Language;
use num_format::Locale;

pub const DEFAULT_LANGUAGE: &str = "en";
/// The messages of `base` that describe a language, and so must never fall back to English.
pub(super) const CONVENTIONS: [&str; 3] = ["ui-language-name", "ui-thousands", "ui-decimal"];

/// The value of one of the [`CONVENTIONS`] for a tag such as `pt-br`.
pub(super) fn convention(message: &str, tag: &str) -> Option<String> {
    let locale = || {
        let parts = subtags(tag);
        (1..=parts.len()).rev().find_map(|count| Locale::from_name(parts[..count].join("-")).ok())
    };
    // The fonts lack the narrow space that French uses.
    let mark = |mark: &str| mark.replace(char::is_whitespace, "\u{a0}");
    match CONVENTIONS.iter().position(|known| *known == message)? {
        0 => Some(own_name(tag).unwrap_or_else(|| tag.to_owned())),
        1 => locale().map(|locale| mark(locale.separator())),
        _ => locale().map(|locale| mark(locale.decimal())),
    }
}

/// A language's name in that language, such as "Português (BR)". It is `None` if the tag is no language's.
pub(crate) fn own_name(tag: &str) -> Option<String> {
    let parts = subtags(tag);
    let (code, rest) = parts.split_first()?;
    let language = Language::from_639_1(code).or_else(|| Language::from_639_3(code))?;
    let name = capitalised(language.to_autonym().unwrap_or(code));
    Some(if rest.is_empty() { name } else { format!("{name} ({})", rest.join(", ")) })
}

/// The parts of a tag, each in its usual case: `zh`, `Hant`, `TW`.
fn subtags(tag: &str) -> Vec<String> {
    let cased = |(position, part): (usize, &str)| match (position, part.len()) {
        (0, _) => part.to_owned(),
        (_, 2) => part.to_uppercase(),
        _ => capitalised(part),
    };
    tag.to_lowercase().split(['-', '_']).enumerate().map(cased).collect()
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
