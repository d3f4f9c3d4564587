//! The Lua host: loads packs into rules, and runs their handlers against the game.

mod art;
mod ctx;
mod definitions;
mod dispatch;
mod escapes;
mod event_table;
mod game;
mod host;
mod insight;
mod ledger;
mod levels;
mod link;
mod loader;
mod locate;
mod marshal;
mod names;
mod patch;
mod plain;
mod printing;
mod remote;
mod rules;
mod sandbox;
mod schema;
mod setting;
mod states;
mod test_host;
mod tunable;
mod verbs;
mod wiring;

pub use art::{Art, Outline, Part};
pub use definitions::{
    ActionDef, ActorDef, Body, Breakable, BrickDef, BrickStyle, Definition, Form, MedalDef, ModeDef,
    PowerUpDef,
};
pub use escapes::Variables;
pub use game::{Cue, Game};
pub use host::{Host, Scripts};
pub use insight::{Cost, StatPart, StatStory};
pub use locate::Place;
pub use names::{Category, pack_of};
pub use printing::overhear;
pub use rules::{CardFace, Patch, Rules};
pub use sandbox::lua_tokens;
pub use schema::{DECLARATIONS, Field, KEYS, NEXT_LEVEL, Presence, Ty, completion_file, reference_page};
pub use setting::SettingDef;
pub use states::SavedStates;
pub use test_host::{Answer, Games, TestResult, run_tests};
pub use tunable::{Tunable, Tuning};
pub use verbs::GROUPS as VERBS;

type Json = serde_json::Value;
