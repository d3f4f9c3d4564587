//! The time. No result of a game may depend on it.

use std::time::Duration;

// Outside a browser these are the standard library's own.
pub use web_time::Instant;
use web_time::UNIX_EPOCH;

/// A moment to measure durations from.
pub fn now() -> Instant {
    Instant::now()
}

/// Milliseconds since 1970.
pub fn unix_ms() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// The processor time that this thread has used, or zero if the system cannot tell.
#[cfg(not(target_family = "wasm"))]
pub fn thread_cpu_time() -> Duration {
    cpu_time::ThreadTime::try_now().map_or(Duration::ZERO, |time| time.as_duration())
}

/// A browser does not tell, so all time counts as this thread's.
#[cfg(target_family = "wasm")]
pub fn thread_cpu_time() -> Duration {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(now);
    START.elapsed()
}
