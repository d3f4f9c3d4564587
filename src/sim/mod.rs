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

pub use actors::{Actor, ActorKind, Edges, Obstacle, Touch};
pub use arena::{Arena, Contact, Side, Surface};
pub use balls::{Ball, Balls, Traits};
pub use batches::{Audience, BATCHED, Batch, Occurrence};
pub use bricks::{Brick, BrickKind, Bricks, Layout};
pub use color::Color;
pub use damage::BrickView;
pub use display::{Card, Ending, HudItem, Look, Offer};
pub use effects::{Capsule, Effect, Lifetime, Owner, Timer};
pub use events::{Event, EventKind, Feedback, Subject};
pub use flight::Lanes;
pub use geometry::{Impact, Rect, angle_of, direction_of};
pub use level::{Datum, LevelPlan, PlannedBrick};
pub use plain::{Key, Plain, Slot};
pub use rng::Rng;
pub use shots::Shot;
pub use stats::{ENGINE_STATS, Modifier, StatSpec, Stats};
pub use world::{Input, Outcome, OwnModifier, Paddle, Phase, Request, World};

pub const TICK_RATE: u32 = 120;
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
