//! Rebote: a Breakout whose rules are Lua scripts.
//!
//! Imports point one way: `cli → app → studio, ui → scene → session → script → rules → pack → sim`.
//! `render`, `audio` and `store` take plain data and import none of those. Every module reaches files, clocks and
//! threads through `system`.

pub mod app;
pub mod audio;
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
