//! The one way in which the game reaches files, clocks, other threads and the network.
//!
//! A browser has none of these as a desktop does, so each function here has a version for it.
//! A test fails if any other module but `cli` uses them directly.

#[cfg(not(target_family = "wasm"))]
mod atomic_write;
pub mod background;
pub mod clock;
pub(crate) mod download;
pub mod files;
pub(crate) mod os;
pub mod user;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod web_build;

/// Writes a line to standard error, or to a browser's console. Unlike `eprintln!`, it does not panic when the reader
/// has gone.
macro_rules! log {
    ($($arguments:tt)+) => {
        $crate::system::write_line(format_args!($($arguments)+))
    };
}
pub(crate) use log;

pub fn write_line(line: std::fmt::Arguments) {
    #[cfg(target_family = "wasm")]
    web_sys::console::log_1(&line.to_string().into());
    #[cfg(not(target_family = "wasm"))]
    let _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{line}\n"));
}
