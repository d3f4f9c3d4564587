//! Fetches an http or https address without blocking. Nothing else in the game reaches the network.
//!
//! Each platform has a `Transfer`, with `start(address, max_bytes)`, `received()` and `poll()`, which stops when it is
//! dropped. It also has `resolve(address)`, which gives an address in full. The time limits are here, for both.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::time::Duration;

#[cfg(target_family = "wasm")]
use browser as platform;
#[cfg(target_family = "wasm")]
pub use browser::site_catalogue;
#[cfg(not(target_family = "wasm"))]
use desktop as platform;
#[cfg(not(target_family = "wasm"))]
pub use desktop::path_of_file_address;
pub use platform::resolve;

use super::clock::{self, Instant};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);
/// A host that sends less than this could keep a download going for days. A dial-up modem is faster.
const MIN_BYTES_PER_SECOND: f64 = 2048.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DownloadError {
    /// It is not an http or https address.
    BadAddress,
    /// There was no reply, for this reason in the system's own words. A browser gives none.
    Unreachable(String),
    /// Another site than the page's cannot be reached, or does not let the page read its reply. A browser does not say
    /// which.
    #[cfg(target_family = "wasm")]
    Blocked,
    /// A secure connection could not be made, for this reason.
    Untrusted(String),
    /// The reply has this HTTP status in place of the file.
    Status(u16),
    /// Nothing came for as long as the time-out.
    TimedOut,
    TooSlow,
    TooLarge,
    /// The connection closed before the end of the file.
    Cut,
    TooManyRedirects,
    /// A redirect leads from https to http, or to something that is neither.
    UnsafeRedirect,
}

/// A file on its way. Dropping it stops the transfer.
pub struct Download {
    transfer: Option<platform::Transfer>,
    pace: Pace,
}

impl Download {
    pub fn start(address: &str, max_bytes: u64) -> Self {
        let transfer = Some(platform::Transfer::start(address, max_bytes));
        Self { transfer, pace: Pace::new(clock::now(), DEFAULT_TIMEOUT) }
    }

    /// Sets how long to wait for the first bytes, and then for any more.
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.pace.timeout = timeout;
        self
    }

    /// How many bytes have come so far.
    pub fn received(&self) -> u64 {
        self.transfer.as_ref().map_or(self.pace.received, platform::Transfer::received)
    }

    /// Gives the result once, when there is one.
    pub fn poll(&mut self) -> Option<Result<Vec<u8>, DownloadError>> {
        let transfer = self.transfer.as_mut()?;
        let result = transfer.poll();
        let too_late = self.pace.check(clock::now(), transfer.received()).err();
        let result = result.or(too_late.map(Err))?;
        self.transfer = None;
        Some(result)
    }
}

/// Tells when a transfer has stalled, or is too slow to wait for.
struct Pace {
    timeout: Duration,
    received: u64,
    last_arrival: Instant,
    /// When the period over which the speed is measured began, and how much had come by then.
    period: (Instant, u64),
}

impl Pace {
    fn new(now: Instant, timeout: Duration) -> Self {
        Self { timeout, received: 0, last_arrival: now, period: (now, 0) }
    }

    fn check(&mut self, now: Instant, received: u64) -> Result<(), DownloadError> {
        if received == self.received {
            return if now - self.last_arrival < self.timeout {
                Ok(())
            } else {
                Err(DownloadError::TimedOut)
            };
        }
        // The time that it took to connect says nothing of the speed.
        if self.received == 0 {
            self.period = (now, received);
        }
        (self.received, self.last_arrival) = (received, now);
        let (start, before) = self.period;
        if now - start >= self.timeout {
            if (received.saturating_sub(before) as f64) < MIN_BYTES_PER_SECOND * self.timeout.as_secs_f64() {
                return Err(DownloadError::TooSlow);
            }
            self.period = (now, received);
        }
        Ok(())
    }
}

/// An address without its user's name and password, to show. It need not be a valid one.
pub fn without_password(address: &str) -> String {
    let (scheme, rest) = address.split_at(address.find("://").map_or(0, |at| at + 3));
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
    // A password with a slash in it looks like a port that is no number. Otherwise a later `@` is part of the path.
    let has_odd_port = !authority.ends_with(']')
        && authority.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_err());
    let at = if has_odd_port { rest.rfind('@') } else { authority.rfind('@') };
    format!("{scheme}{}", &rest[at.map_or(0, |at| at + 1)..])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second in which a transfer is given up, and why, if it gets this many bytes in each second.
    fn failure(bytes_in_second: impl Fn(u64) -> u64) -> Option<(u64, DownloadError)> {
        let start = clock::now();
        let (mut pace, mut received) = (Pace::new(start, DEFAULT_TIMEOUT), 0);
        (1..600).find_map(|second| {
            received += bytes_in_second(second);
            Some((second, pace.check(start + Duration::from_secs(second), received).err()?))
        })
    }

    #[test]
    fn a_transfer_may_be_slow_but_may_not_stall_or_trickle() {
        assert_eq!(failure(|second| if second < 19 { 0 } else { 3_000 }), None);
        assert_eq!(failure(|_| 0), Some((20, DownloadError::TimedOut)));
        assert_eq!(failure(|second| u64::from(second <= 5)), Some((25, DownloadError::TimedOut)));
        assert_eq!(failure(|_| 10), Some((21, DownloadError::TooSlow)));
        assert_eq!(
            failure(|second| if second < 10 { 1 << 20 } else { 1 }),
            Some((41, DownloadError::TooSlow))
        );
    }

    #[test]
    fn a_password_is_left_out_of_any_address() {
        for address in ["https://me:secret@example.org/a", "https://me:se/c@ret@example.org/a"] {
            assert_eq!(without_password(address), "https://example.org/a");
        }
        assert_eq!(without_password("token@example.org"), "example.org");
        for address in ["https://example.org:8443/packs@2/", "http://[::1]/packs@2/"] {
            assert_eq!(without_password(address), address);
        }
    }
}
