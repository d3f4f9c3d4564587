//! What scripts show to the player. It is part of the world so that a save keeps it.

use super::{Color, Name, Plain};

#[derive(Clone, Debug)]
pub struct HudItem {
    pub definition: Name,
    pub label: String,
    pub text: String,
    pub color: Option<Color>,
    /// How full its gauge is, from 0 to 1.
    pub(crate) gauge: Option<f32>,
    /// The seat on whose panel it goes, if it is not for all.
    pub(crate) seat: Option<usize>,
}

/// A choice of cards, which the game waits for the player to make.
#[derive(Clone, Debug)]
pub struct Offer {
    pub definition: Name,
    pub title: String,
    pub cards: Vec<Card>,
    /// The seat that chooses.
    pub(crate) seat: usize,
}

impl Offer {
    /// Whether there is such a card, and it can be picked.
    pub(crate) fn can_choose(&self, index: usize) -> bool {
        index < self.cards.len()
    }

    /// Whether picking this card closes the offer.
    pub(crate) fn closes(&self, index: usize) -> bool {
        self.can_choose(index)
    }
}

#[derive(Clone, Debug)]
pub struct Card {
    pub name: Option<String>,
    pub text: Option<String>,
    pub glyph: Option<String>,
    pub color: Option<Color>,
    pub powerup: Option<Name>,
    pub value: Option<Plain>,
    /// How much a bot wants it.
    pub(crate) worth: Option<f64>,
}

/// What the card at the end of the game says, in place of the usual words.
#[derive(Clone, Debug, Default)]
pub struct Ending {
    pub title: Option<String>,
    pub(crate) prompt: Option<String>,
    /// An action that starts a new game.
    pub again: Option<Name>,
}
