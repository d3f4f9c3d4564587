//! The one way in which the game reaches files, clocks and other threads.
//!
//! A browser has none of the three as a desktop does, so a port replaces this folder and `app/platform`.
//! A test fails if any other module but `cli` uses them directly.

mod atomic_write;
pub mod background;
pub mod clock;
pub mod files;
pub mod user;
