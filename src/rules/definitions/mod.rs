//! What scripts declare, as typed data. Each struct's fields are also the schema of the table that declares it.

mod action;
mod breakable;
mod chapter;
mod common;
mod definition;
mod level_key;
mod mode;
mod powerup;
mod seating;
mod sprite;

pub use action::{ActionDef, KEYS};
pub use breakable::{ActorDef, Breakable, BrickDef, BrickStyle, Form};
pub(crate) use chapter::ChapterDef;
pub(crate) use common::{Behaviour, Described, IN_MODES, ModifierDef, StatDef};
pub use common::{FunctionIndex, MedalDef};
pub use definition::{Body, Definition};
pub(crate) use level_key::{Count, Holds, LevelKeyDef, Target};
pub use mode::ModeDef;
pub use powerup::PowerUpDef;
pub(crate) use powerup::Stacking;
pub(crate) use seating::EndsWhen;
pub(crate) use sprite::{FRAME, SpriteDef};
