//! What scripts ask to be shown or played.

use glam::Vec2;

use crate::sim::{Color, Id, Name};

/// Something to show or play that a script asked for. It never affects the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Sound {
        id: Name,
        x: Option<f32>,
        pitch: f32,
        volume: f32,
    },
    Sparks {
        at: Vec2,
        count: u32,
        color: Option<Color>,
        speed: f32,
    },
    Shake(f32),
    Banner {
        title: String,
        text: String,
        seconds: f32,
        on_card: bool,
    },
    Popup {
        at: Vec2,
        text: String,
        color: Option<Color>,
    },
    Ring {
        at: Vec2,
        radius: f32,
        color: Option<Color>,
    },
    Beam {
        from: Vec2,
        to: Vec2,
        width: f32,
        seconds: f32,
        jagged: bool,
        color: Option<Color>,
    },
    Focus {
        at: Vec2,
        zoom: f32,
        speed: f32,
        seconds: f32,
    },
    /// A brick was added in mid-level.
    Arrival(Id),
    /// A medal was won. A generated level has no id.
    Award {
        level: Option<Name>,
        medal: Name,
    },
    /// Later games may start from this level.
    Unlock(Name),
    /// The level has started again, so the game's score is to be marked.
    Retry,
}
