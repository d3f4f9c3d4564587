//! An accented letter can be one character, or a letter and then its accent. macOS names files in the second way
//! and keyboards type the first, so a pack's names are composed as they are read.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A name in Unicode's composed form, NFC.
pub fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() || is_nfc(name) { name.into() } else { name.nfc().collect::<String>().into() }
}
