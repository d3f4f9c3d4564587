//! Where a script's `print` goes.

use std::cell::RefCell;

use crate::pack::printable;

thread_local! {
    static OVERHEARD: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

pub(super) fn print(line: &str) {
    let line = printable(line);
    OVERHEARD.with_borrow_mut(|lines| match lines {
        Some(lines) => lines.push(line),
        None => eprintln!("{line}"),
    });
}

/// Runs `work`, and returns the lines that scripts print meanwhile, in place of writing them to standard error.
pub fn overhear<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let outer = OVERHEARD.replace(Some(Vec::new()));
    (work(), OVERHEARD.replace(outer).unwrap_or_default())
}
