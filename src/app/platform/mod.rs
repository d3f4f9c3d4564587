//! What differs from one platform to another: the window, its events, gamepads and file watching. A platform feeds
//! events to `Live`, and draws and plays what that returns. Nothing else in `app` imports this.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod egui_host;
mod frames;
mod pad_events;
mod panel_host;
mod pointer;
#[cfg(target_family = "wasm")]
pub mod web;
mod window;
