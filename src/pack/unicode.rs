//! An accented letter can be one character, or a letter and then its accent. macOS names files in the second way and
//! keyboards type the first, so a name is looked up in both spellings.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A name in Unicode's composed form, NFC.
pub fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() || is_nfc(name) { name.into() } else { name.nfc().collect::<String>().into() }
}

/// Looks a name up as it is written, and then with its accents composed and decomposed.
pub fn in_any_spelling<T>(name: &str, find: impl Fn(&str) -> Option<T>) -> Option<T> {
    match find(name) {
        None if !name.is_ascii() => find(&composed(name)).or_else(|| find(&name.nfd().collect::<String>())),
        found => found,
    }
}
