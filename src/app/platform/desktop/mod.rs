//! The game on Linux, macOS and Windows, through winit.

mod clipboard;
mod display;
mod event_loop;
mod file_dialog;
mod file_watcher;
mod gamepads;
mod keyboard_layout;
mod message_box;
mod termination;

pub use display::display_system;
pub use event_loop::run;
pub(crate) use event_loop::{FilesToOpen, run_with_seats};
pub use file_watcher::Watch;
pub use gamepads::connected_pads;
pub(crate) use message_box::show_if_no_terminal;
