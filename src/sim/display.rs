//! What scripts have put before the player. It is part of the world so that a save keeps it.

use serde::{Deserialize, Serialize};

use super::{Color, Name, Plain};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HudItem {
    pub definition: Name,
    pub label: String,
    pub text: String,
    pub color: Option<Color>,
    /// How full its gauge is, from 0 to 1.
    pub(crate) gauge: Option<f32>,
}

/// Each of these takes the place of the mode's own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub backdrop: Option<Name>,
    pub background: Option<Color>,
    pub(crate) accent: Option<Color>,
    pub(crate) paddle_color: Option<Color>,
    pub(crate) paddle_sprite: Option<Name>,
    pub(crate) ball_sprite: Option<Name>,
    pub(crate) life_icon: Option<String>,
}

/// A choice that the game waits for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub definition: Name,
    pub title: String,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    pub name: Option<String>,
    pub text: Option<String>,
    pub glyph: Option<String>,
    pub color: Option<Color>,
    pub powerup: Option<Name>,
    pub value: Option<Plain>,
}

/// What the card at the end of the game says, in place of the usual.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ending {
    pub title: Option<String>,
    pub(crate) prompt: Option<String>,
    /// An action that starts a new game.
    pub again: Option<Name>,
}
