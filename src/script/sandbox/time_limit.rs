//! Limits the time of work that no budget is charged for, such as reading a script's values.

use std::time::Duration;

use crate::system::clock::{self, Instant};

/// Processor time is slow to read, so it is only counted for the second half of the limit. A thread that was merely
/// kept waiting still gets that half.
pub(super) struct TimeLimit {
    started: Instant,
    half: Duration,
    cpu_time_at_half: Option<Duration>,
}

impl TimeLimit {
    pub fn start(limit: Duration) -> Self {
        Self { started: clock::now(), half: limit / 2, cpu_time_at_half: None }
    }

    pub fn is_over(&mut self) -> bool {
        if clock::now() - self.started < self.half {
            return false;
        }
        let now = clock::thread_cpu_time();
        now.saturating_sub(*self.cpu_time_at_half.get_or_insert(now)) >= self.half
    }
}
