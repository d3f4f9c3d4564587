//! Where a script's `print` goes.

use std::cell::RefCell;

use crate::pack::printable;

thread_local! {
    /// The lines that have been printed, while they are being captured.
    static CAPTURED_LINES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

pub(super) fn print(line: &str) {
    let line = printable(line);
    CAPTURED_LINES.with_borrow_mut(|lines| match lines {
        Some(lines) => lines.push(line),
        None => eprintln!("{line}"),
    });
}

/// Runs `work`, and returns the lines that scripts print meanwhile, in place of writing them to standard error.
pub fn capture_prints<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let outer = CAPTURED_LINES.replace(Some(Vec::new()));
    let result = work();
    (result, CAPTURED_LINES.replace(outer).unwrap_or_default())
}
