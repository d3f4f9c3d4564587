//! The games that `rebote check`, `test` and `balance` play.

pub mod balance;
pub mod escapes;
pub mod level_trials;
pub mod lua_tests;
mod shown_drawings;
mod shown_look;
mod test_input;
mod test_screens;
pub mod trial;
