//! The one way in which the game reaches files, clocks and other threads.
//!
//! A browser has none of the three as a desktop does, so a port replaces this folder and `app/platform`.
//! A test fails if any other module but `cli` uses them directly.

mod atomic_write;
pub mod background;
pub mod clock;
pub mod files;
pub(crate) mod os;
pub mod user;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when the reader has gone.
macro_rules! log {
    ($($arguments:tt)+) => {{
        let _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{}\n", format_args!($($arguments)+)));
    }};
}
pub(crate) use log;
