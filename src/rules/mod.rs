//! What packs declare, as plain data, and what follows from it in a game: stats and the stacking of effects.
//!
//! Nothing here needs Lua. A handler is only a number, which `script` looks up.

mod added_options;
mod art;
mod cue;
mod default_tracks;
mod definitions;
mod deprecated;
mod effects;
mod game;
mod input_table;
mod joining;
mod levels;
mod look;
mod messages;
mod mode_contents;
mod mode_index;
mod names;
mod participation;
mod place;
mod profile;
mod rule_set;
pub(crate) mod schema;
mod seating;
mod setting;
mod sprites;
mod stat_breakdown;
mod stats;
mod tunable;
mod versions;

pub(crate) use added_options::AddedOptions;
pub(crate) use cue::Cue;
pub(crate) use definitions::{
    ActionDef, ActorDef, Behaviour, Breakable, BrickDef, BrickStyle, ChapterDef, Count, Definition,
    Described, FRAME, Form, FunctionIndex, Holds, IN_MODES, LevelKeyDef, MedalDef, ModeDef, ModifierDef,
    PowerUpDef, SpriteDef, StatDef, Target,
};
pub use definitions::{Body, KEYS};
pub(crate) use game::Game;
pub(crate) use levels::PackFault;
pub(crate) use look::{read_declared_look, read_look};
pub(crate) use messages::{level_message, translate_dependencies};
pub(crate) use mode_index::Listener;
pub(crate) use names::{Category, Names, bare, is_reserved, pack_of, translatable};
pub(crate) use place::Place;
pub(crate) use profile::{Data, MAX_PROFILE_BYTES, PackProfiles, ProfileChange, Profiles, Tree};
pub use rule_set::Rules;
pub(crate) use rule_set::{Borrowed, Patch};
pub(crate) use schema::{PADDLE_TRACK, SEAT};
pub(crate) use setting::SettingDef;
pub(crate) use stat_breakdown::{StatBreakdown, StatPart};
pub(crate) use tunable::{Tunable, Tuning};

pub type Json = serde_json::Value;
