//! The games that `rebote check`, `test` and `balance` play.

pub mod balance;
pub mod level_trials;
pub mod lua_tests;
pub mod trial;
