//! The time. No result of a game may depend on it.

pub use std::time::Instant;
use std::time::{Duration, UNIX_EPOCH};

/// A moment to measure durations from.
pub fn now() -> Instant {
    Instant::now()
}

/// Milliseconds since 1970.
pub fn unix_ms() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// The processor time that this thread has used, or zero if the system cannot tell.
pub fn thread_cpu_time() -> Duration {
    cpu_time::ThreadTime::try_now().map_or(Duration::ZERO, |time| time.as_duration())
}
