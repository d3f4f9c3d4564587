//! Things that last a while: falling capsules, running effects and timers.

use glam::Vec2;

use super::{Id, Modifier, Name, Plain, Rect};

/// A falling power-up.
#[derive(Clone, Debug)]
pub struct Capsule {
    pub id: Id,
    pub powerup: Name,
    pub position: Vec2,
    pub size: Vec2,
    pub fall_speed: f32,
    /// Its sideways speed, in units a second to the right.
    pub(crate) drift: f32,
}

impl Capsule {
    pub fn rect(&self) -> Rect {
        Rect::around(self.position.as_dvec2(), self.size.as_dvec2() / 2.0)
    }
}

/// A power-up that is active.
#[derive(Clone, Debug)]
pub struct Effect {
    pub id: Id,
    pub powerup: Name,
    pub(crate) lifetime: Lifetime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lifetime {
    /// It runs from one tick until another.
    Timed {
        from: u64,
        until: u64,
    },
    Life,
    Level,
    Run,
}

/// The owner of a timer, a modifier or a table of script state. Each of those ends when its owner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Run,
    Handle(Id),
}

#[derive(Clone, Debug)]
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

/// A modifier that a script set with `ctx:set_modifier`.
#[derive(Clone, Debug)]
pub struct OwnModifier {
    pub definition: Name,
    pub stat: Name,
    pub(crate) owner: Owner,
    pub(crate) modifier: Modifier,
}
