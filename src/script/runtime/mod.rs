//! Runs the loaded scripts' handlers against a game.

pub mod bot_functions;
pub mod call_log;
pub mod console;
pub mod dispatch;
mod failures;
pub mod host;
pub mod migration;
mod observed_calls;
pub mod profiles;
pub mod profiling;
mod screens;
pub mod script_error;
mod state_checks;
pub mod state_leaks;
pub mod test_host;
pub mod tick_budget;
pub mod watches;
mod wrapping;
