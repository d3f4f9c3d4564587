//! One test binary, because linking the graphics stack is most of the cost of each.

mod actors;
mod architecture;
mod balance;
mod base_game;
mod campaign;
mod collision_faults;
mod collision_properties;
mod commands;
mod determinism;
mod drawing;
mod level_files;
mod menus;
mod mistakes;
mod packs;
mod playing;
mod reloading;
mod sandbox;
mod saves;
mod scores;
mod screens;
mod scripting;
mod settings;
mod sound;
mod support;
mod watching;
mod window;
