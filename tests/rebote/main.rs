//! One test binary, because linking the graphics stack is most of the cost of each.

mod actors;
mod architecture;
mod base_game;
mod collision_faults;
mod collision_properties;
mod commands;
mod determinism;
mod drawing;
mod level_files;
mod mistakes;
mod packs;
mod playing;
mod reloading;
mod sandbox;
mod scripting;
mod sound;
mod support;
mod watching;
mod window;
