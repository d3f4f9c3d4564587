//! Rebote: a Breakout whose rules are Lua scripts.
//!
//! Imports point one way: `cli → app → studio, ui → scene → session → script → pack → sim`. `render`,
//! `audio` and `store` are leaves that take plain data.

pub mod app;
pub mod audio;
pub mod cli;
pub mod pack;
pub mod render;
pub mod scene;
pub mod script;
pub mod session;
pub mod sim;
pub mod store;
pub mod studio;
pub mod ui;
