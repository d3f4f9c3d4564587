//! Things that last a while: falling capsules, running effects and timers.

use glam::Vec2;

use super::{Id, Modifier, Name, Plain, Rect, TICK_SECONDS};

/// A falling power-up.
#[derive(Clone, Debug)]
pub struct Capsule {
    pub id: Id,
    pub powerup: Name,
    pub position: Vec2,
    pub size: Vec2,
    pub fall_speed: f32,
    /// Its sideways speed, in units a second to the right. If it falls left or right, this is its speed down.
    pub(crate) drift: f32,
    /// The way that it falls, as a vector of length 1.
    pub(crate) direction: Vec2,
    /// The seat that it falls for. Any seat can catch it.
    pub(crate) seat: usize,
}

impl Capsule {
    pub fn rect(&self) -> Rect {
        Rect::around(self.position.as_dvec2(), self.size.as_dvec2() / 2.0)
    }

    pub(crate) fn velocity(&self) -> Vec2 {
        let across = self.direction.perp();
        let sideways = if across.to_array() > [0.0, 0.0] { across } else { -across };
        self.direction * self.fall_speed + sideways * self.drift
    }

    /// Moves it through one tick.
    pub(super) fn fall(&mut self, field: Vec2) {
        self.position += self.velocity() * TICK_SECONDS;
        self.keep_between_walls(field);
    }

    /// A capsule that falls along two of the field's walls stays between them.
    pub(crate) fn keep_between_walls(&mut self, field: Vec2) {
        for axis in (0..2).filter(|&axis| self.direction[axis].abs() < 1e-6) {
            let margin = self.size[axis].min(field[axis]) / 2.0;
            self.position[axis] = self.position[axis].clamp(margin, field[axis] - margin);
        }
    }

    /// Whether it has fallen out of the field. One that is on its way in has not.
    pub(super) fn has_left(&self, field: Vec2) -> bool {
        let past_start = (self.position + self.size).cmple(Vec2::ZERO) & self.direction.cmplt(Vec2::ZERO);
        let past_end = (self.position - self.size).cmpge(field) & self.direction.cmpgt(Vec2::ZERO);
        (past_start | past_end).any()
    }
}

/// A power-up that is active.
#[derive(Clone, Debug)]
pub struct Effect {
    pub id: Id,
    pub powerup: Name,
    pub(crate) lifetime: Lifetime,
    pub(crate) seat: usize,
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

impl Owner {
    /// The owner of a definition's profile. No thing has this handle, and no script can write it.
    pub(crate) const PROFILE: Self = Self::Handle(Id::MAX);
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
    /// In a game of several seats, the one that it acts for.
    pub(crate) seat: Option<usize>,
}

/// A modifier that a script set with `ctx:set_modifier`.
#[derive(Clone, Debug)]
pub struct OwnModifier {
    pub definition: Name,
    pub stat: Name,
    pub(crate) owner: Owner,
    pub(crate) modifier: Modifier,
    /// In a game of several seats, the one that it is for. With none it is for them all.
    pub(crate) seat: Option<usize>,
}
