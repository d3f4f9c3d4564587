//! The game's state and physics. It knows no rule, reads no clock and never calls Lua.
//!
//! Coordinates are field units from the top-left corner, y down. Angles are degrees clockwise
//! from straight up.

mod actors;
mod arena;
mod balls;
mod batches;
mod bricks;
mod color;
mod damage;
mod display;
mod effects;
mod events;
mod flight;
mod geometry;
mod glance;
mod level;
mod occupancy;
mod outings;
mod physics;
mod plain;
mod rng;
mod shots;
mod soundness;
mod stats;
mod trajectory;
mod world;

pub use actors::Touch;
pub(crate) use actors::{Actor, ActorKind, Edges, Obstacle};
pub(crate) use arena::{Arena, Contact};
pub use arena::{Side, Surface};
pub use balls::Ball;
pub(crate) use balls::{Balls, Traits};
pub(crate) use batches::{Audience, BATCHED, Batch};
pub(crate) use bricks::Brick;
pub use bricks::{BrickKind, Bricks, Layout};
pub use color::Color;
pub(crate) use damage::BrickView;
pub(crate) use display::{Card, Ending, HudItem, Look, Offer};
pub(crate) use effects::{Capsule, Effect, Lifetime, Owner, Timer};
pub use events::EventKind;
pub(crate) use events::{Event, Feedback, Subject};
pub use flight::Lanes;
pub(crate) use geometry::Rect;
pub use geometry::{angle_of, direction_of};
pub(crate) use level::PlannedBrick;
pub use level::{Datum, LevelPlan};
pub(crate) use plain::{Key, Plain, Slot};
pub use rng::Rng;
pub(crate) use shots::Shot;
pub use stats::Stats;
pub(crate) use stats::{ENGINE_STATS, Modifier};
pub use world::{Input, Outcome, World};
pub(crate) use world::{OwnModifier, Paddle, Phase, Request};

pub(crate) const TICK_RATE: u32 = 120;
pub const TICK_SECONDS: f32 = 1.0 / TICK_RATE as f32;

/// A handle to a ball, brick, actor, shot, capsule, effect or timer. Never reused within a game.
pub type Id = u64;

/// The full id of a definition, as in `pack:name`.
pub type Name = std::sync::Arc<str>;

/// The whole number of ticks nearest to `seconds`.
pub fn ticks(seconds: f64) -> u64 {
    (seconds * f64::from(TICK_RATE)).round() as u64
}

pub fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICK_RATE)
}
