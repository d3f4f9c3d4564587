//! Where a script's `print` goes.

use std::cell::RefCell;

use crate::pack::{Translations, printable};
use crate::system::log;

scoped_tls_hkt::scoped_thread_local!(static TRANSLATIONS: Translations);

thread_local! {
    /// The lines that have been printed, while they are being captured.
    static CAPTURED_LINES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Lets what `work` prints, and the values that its errors quote, show references to messages as their English.
pub fn with_translations<T>(translations: &Translations, work: impl FnOnce() -> T) -> T {
    TRANSLATIONS.set(translations, work)
}

pub fn readable(text: &str) -> String {
    if TRANSLATIONS.is_set() { TRANSLATIONS.with(|own| own.readable(text)) } else { text.to_owned() }
}

pub fn print(line: &str) {
    let line = printable(&readable(line));
    CAPTURED_LINES.with_borrow_mut(|lines| match lines {
        Some(lines) => lines.push(line),
        None => log!("{line}"),
    });
}

/// Runs `work`, and returns the lines that scripts print meanwhile, in place of writing them to standard error.
pub fn capture_prints<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let outer = CAPTURED_LINES.replace(Some(Vec::new()));
    let result = work();
    (result, CAPTURED_LINES.replace(outer).unwrap_or_default())
}
