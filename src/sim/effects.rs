//! Things that last a while: falling capsules, running effects and timers.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Id, Name, Plain, Rect};

/// A falling power-up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Capsule {
    pub id: Id,
    pub powerup: Name,
    pub position: Vec2,
    pub size: Vec2,
    pub fall_speed: f32,
    /// Units a second to the right.
    pub(crate) drift: f32,
}

impl Capsule {
    pub fn rect(&self) -> Rect {
        Rect::around(self.position.as_dvec2(), self.size.as_dvec2() / 2.0)
    }
}

/// A power-up that is active.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effect {
    pub id: Id,
    pub powerup: Name,
    pub(crate) lifetime: Lifetime,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lifetime {
    /// From one tick until another.
    Timed {
        from: u64,
        until: u64,
    },
    Life,
    Level,
    Run,
}

/// What a timer or a piece of script state ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Run,
    Handle(Id),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timer {
    pub id: Id,
    pub definition: Name,
    pub handler: String,
    pub(crate) argument: Plain,
    pub(crate) owner: Owner,
    pub(crate) due: u64,
    /// Ticks between calls, if it repeats.
    pub period: Option<u64>,
}
