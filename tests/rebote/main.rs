//! One test binary, because linking the graphics stack is most of the cost of each.
// Some helpers and imports serve only the tests that need Linux.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, unused_imports))]

mod actors;
mod architecture;
mod balance;
mod base_game;
mod campaign;
mod collision_faults;
mod collision_properties;
mod commands;
mod compatibility;
mod determinism;
mod doctor;
mod drawing;
mod drawing_crowds;
mod drawing_tiers;
mod editor;
mod failed_saves;
mod fuzzing;
mod hostile;
mod install;
mod level_files;
mod level_sets;
mod limits;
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
mod stored_games;
mod studio;
mod support;
mod survival;
mod swarms;
mod timeline;
mod watching;
mod window;
