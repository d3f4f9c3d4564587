//! Rebote: a Breakout whose rules are Lua scripts.
//!
//! Imports point one way: `cli → app → studio, ui → scene → session → script → rules → pack → sim`.
//! `render`, `audio` and `store` take plain data and import none of those. Every module reaches files, clocks and
//! threads through `system`.

// Much of the library serves only the command line and the studio, which a browser does not have.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

pub mod app;
pub mod audio;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod pack;
pub mod render;
mod rules;
pub mod scene;
pub mod script;
pub mod session;
pub mod sim;
pub mod store;
pub mod studio;
mod system;
pub mod ui;
