//! The ids and the dates that scores and saves are stored with.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::system::{clock, user};

/// A name for a file that no other copy of the game will pick. A later id sorts after an earlier one.
pub fn fresh_id() -> String {
    static MADE: AtomicU32 = AtomicU32::new(0);
    let count = MADE.fetch_add(1, Ordering::Relaxed);
    format!("{:011x}-{:x}-{count:x}", now_ms(), user::process_id())
}

/// Milliseconds since 1970.
pub fn now_ms() -> u64 {
    clock::unix_ms()
}

/// The date in UTC, like `2026-12-25`. A time beyond the calendar counts as 0.
pub fn date_of(ms: u64) -> String {
    let time = time::UtcDateTime::from_unix_timestamp((ms / 1000) as i64);
    time.map_or_else(|_| "1970-01-01".to_owned(), |time| time.date().to_string())
}
