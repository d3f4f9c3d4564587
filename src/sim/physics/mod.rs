//! How balls move and what they hit. It reads the world's parts, and changes only the balls.
//!
//! `parallel` cuts the balls into chunks for the threads. In each, `broad_phase` moves the balls that can hit nothing.
//! The rest go to `single_box_sweep`, or to the general `sweep` if that is not enough. Both sweeps use `arena` to find
//! what a ball hits, `paddles` for all that a paddle does to a ball, and `mover_impacts` for actors and for bricks off
//! the grid, which `movers` finds by area.

pub mod arena;
pub mod broad_phase;
mod mover_impacts;
pub mod movers;
mod paddles;
pub mod parallel;
mod path;
mod room;
mod single_box_sweep;
mod sweep;
