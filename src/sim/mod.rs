//! The game's state and physics. It knows no rule, reads no clock and never calls Lua.
//!
//! Coordinates are field units from the top-left corner, y down. Angles are degrees clockwise
//! from straight up.

mod actor_obstacles;
mod actors;
mod art;
mod balls;
mod batches;
mod bricks;
mod camera;
mod color;
mod display;
mod drawings;
mod effects;
mod events;
mod geometry;
mod groups;
mod input;
mod level;
mod look;
mod occupancy;
mod paddle;
mod paddle_plan;
mod paddles_in_play;
mod phase;
mod physics;
mod plain;
mod rng;
mod screens;
mod seats;
mod shapes;
mod shots;
mod stats;
mod track;
mod world;

pub use actors::Touch;
pub(crate) use actors::{Actor, ActorKind, Edges, Obstacle};
pub(crate) use art::{Art, Part, PartShape};
pub use balls::Ball;
pub(crate) use balls::{Balls, Traits};
pub(crate) use batches::{BATCHED, BatchListeners};
pub(crate) use bricks::{Brick, BrickParts, BrickShape, BrickView, Placement, Refusal, ShapedKind, Sweep};
pub use bricks::{BrickKind, Bricks, Layout};
pub(crate) use camera::{Camera, CameraTarget, CameraView};
pub use color::Color;
pub(crate) use display::{Answer, Card, Ending, HudItem, Offer, Prominence, Screens};
pub(crate) use drawings::{
    Channel, DrawLayer, Drawing, Drawings, Ease, Numbers, Playing, Target, Timing, Tween, TweenMode,
};
pub(crate) use effects::{Capsule, Effect, Lifetime, OwnModifier, Owner, Timer};
pub use events::EventKind;
pub(crate) use events::{Event, Feedback, Subject};
pub(crate) use geometry::Rect;
pub use geometry::{Side, angle_of, direction_of};
pub(crate) use groups::{
    Frame, Group, GroupBrick, MAX_FREE_BRICKS, MAX_GROUP_DEPTH, MAX_GROUP_NAME_CHARS, MAX_GROUPS, MAX_OFFSET,
    MAX_SPIN, Motion, Path, PathMode, PathSpec, PlannedGroup, Pose, brick_ranges,
};
pub use input::{Input, SeatInput};
pub use level::{Datum, LevelPlan};
pub(crate) use level::{Misfit, PlannedBrick};
pub(crate) use look::{Look, LookPart, Margins, Style};
pub(crate) use paddle::Paddle;
pub(crate) use paddle_plan::{Circle, PaddlePlan};
pub(crate) use paddles_in_play::Paddles;
pub use phase::Outcome;
pub(crate) use phase::{Phase, Request};
pub use physics::arena::Surface;
pub(crate) use physics::arena::{Arena, Contact};
pub use physics::broad_phase::Lanes;
pub(crate) use plain::{Key, Plain, Slot};
pub use rng::Rng;
pub(crate) use screens::{Item, ItemKind, Picture, Screen, ScreenContent, Terms};
pub(crate) use seats::{MAX_PADDLES, Scores, Seat, SeatSet, SeatStats, Seats};
pub(crate) use shapes::{
    Collider, ColliderFields, ColliderShape, Geometry, Goal, GoalPlace, GoalPlan, MovingSolid, Outline,
    OutlinePlan, OutlineShape, Polygon, Solid,
};
pub(crate) use shots::Shot;
pub use stats::Stats;
pub(crate) use stats::{ENGINE_STATS, Modifier};
pub(crate) use track::Track;
pub use world::World;

/// The most that can play at once.
pub const MAX_SEATS: usize = 4;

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
