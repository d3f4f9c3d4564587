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

/// The seed of a daily mode at this time. It is the date in UTC, like 20261225.
pub fn daily_seed(ms: u64) -> u64 {
    date_of(ms).replace('-', "").parse().unwrap_or_default()
}

/// The date that a daily mode's seed stands for, if it reads as one.
pub fn date_of_seed(seed: u64) -> Option<String> {
    let year = i32::try_from(seed / 10_000).ok().filter(|&year| year >= 1970)?;
    let month = time::Month::try_from((seed / 100 % 100) as u8).ok()?;
    Some(time::Date::from_calendar_date(year, month, (seed % 100) as u8).ok()?.to_string())
}
