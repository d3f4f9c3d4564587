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

pub(crate) use art::{Art, Outline, Part};
pub use definitions::Body;
pub(crate) use definitions::{
    ActionDef, ActorDef, Breakable, BrickDef, BrickStyle, Definition, Form, MedalDef, ModeDef, PowerUpDef,
};
pub(crate) use escapes::Variables;
pub(crate) use game::{Cue, Game};
pub(crate) use host::Host;
pub use host::Scripts;
pub(crate) use insight::{Cost, StatPart, StatStory};
pub(crate) use names::{Category, pack_of};
pub use printing::overhear;
pub(crate) use rules::Patch;
pub use rules::Rules;
pub(crate) use sandbox::lua_tokens;
pub use schema::{DECLARATIONS, Field, KEYS, NEXT_LEVEL, Presence, Ty, completion_file, reference_page};
pub(crate) use setting::SettingDef;
pub(crate) use states::SavedStates;
pub(crate) use test_host::{Answer, Games, TestResult, run_tests};
pub(crate) use tunable::{Tunable, Tuning};
pub use verbs::GROUPS as VERBS;

type Json = serde_json::Value;
