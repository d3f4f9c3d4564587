//! The Lua host: loads packs into rules, and runs their handlers against the game.

mod ctx;
mod definitions;
mod dispatch;
mod event_table;
mod game;
mod host;
mod link;
mod loader;
mod locate;
mod names;
mod patch;
mod plain;
mod rules;
mod sandbox;
mod schema;
mod states;
mod verbs;

pub use definitions::{Body, BrickDef, Definition, ModeDef, PowerUpDef};
pub use game::{Cue, Game};
pub use host::{Host, Scripts};
pub use names::{Category, pack_of};
pub use rules::Rules;
pub use schema::{completion_file, reference_page};
pub use states::SavedStates;

type Json = serde_json::Value;
