//! How balls move and what they hit. It reads the world's parts, and changes only the balls.
//!
//! `parallel` cuts the balls into chunks for the threads. In each, `broad_phase` moves the balls that can hit nothing.
//! The rest go to `single_box_sweep`, or to the general `sweep` if that is not enough. Both sweeps use `arena` to find
//! what a ball hits, and `paddles` for all that a paddle does to a ball.

pub mod arena;
pub mod broad_phase;
pub mod paddles;
pub mod parallel;
mod single_box_sweep;
mod sweep;
