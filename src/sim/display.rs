//! What scripts show to the player. It is part of the world so that a save keeps it.

use super::{Color, ItemKind, Name, Plain, Screen, Terms};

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
    pub(crate) prominence: Prominence,
    /// What is shown in place of its label.
    pub(crate) title: Option<String>,
    /// How many equal parts its gauge is cut into.
    pub(crate) segments: Option<u32>,
}

impl HudItem {
    pub(crate) const MAX_SEGMENTS: u32 = 20;
}

/// How much an item of the HUD stands out, from most to least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    /// A wide bar at the top of the field.
    Bar,
    /// As large as the score.
    Major,
    #[default]
    Normal,
    Minor,
}

/// A choice of cards, which the game waits for the player to make.
#[derive(Clone, Debug)]
pub struct Offer {
    pub definition: Name,
    pub title: String,
    pub cards: Vec<Card>,
    /// The seat that chooses.
    pub(crate) seat: usize,
    /// It is set if this is a screen, and not a plain row of cards.
    pub(crate) screen: Option<Screen>,
}

impl Offer {
    /// Whether there is such a card, and it can be picked.
    pub(crate) fn can_choose(&self, index: usize) -> bool {
        self.cards.get(index).is_some_and(|Card { terms, .. }| !terms.is_disabled && !terms.is_read_only)
    }

    /// Whether picking this card closes the offer.
    pub(crate) fn closes(&self, index: usize) -> bool {
        self.can_choose(index) && !self.cards[index].terms.stays_open
    }

    /// The cards that can be picked.
    pub(crate) fn choices(&self) -> impl Iterator<Item = usize> {
        (0..self.cards.len()).filter(|&index| self.can_choose(index))
    }

    /// The cards that the keys 1 to 9 pick. A screen's buttons and icons have no numbers.
    pub(crate) fn numbered_cards(&self) -> Vec<usize> {
        let mut cards: Vec<_> = match &self.screen {
            Some(screen) => {
                let items = screen.content.all_items().map(|(item, _)| item);
                items.filter(|item| item.kind == ItemKind::Card).map(|item| item.card).collect()
            }
            None => (0..self.cards.len()).collect(),
        };
        cards.sort_unstable();
        cards.truncate(9);
        cards
    }

    /// The card that Escape picks.
    pub(crate) fn way_out(&self) -> Option<usize> {
        self.choices().find(|&index| self.cards[index].terms.is_way_out)
    }

    pub(crate) fn is_screen(&self) -> bool {
        self.screen.is_some()
    }

    pub(crate) fn screen_number(&self) -> Option<u64> {
        self.screen.as_ref().map(|screen| screen.number)
    }

    /// Shows `new` in place of this screen. The selection stays on the card with the same value, or else in the same
    /// place under the same title.
    pub(crate) fn redraw(&mut self, new: Self) {
        let old = std::mem::replace(self, new);
        let (Some(was), Some(screen)) = (old.screen, &mut self.screen) else { return };
        screen.number = was.number;
        let Some(selected) = old.cards.get(was.selected) else { return };
        let is_same = |card: &Card| match &selected.value {
            Some(_) => card.value == selected.value,
            None => card.name == selected.name && card.powerup == selected.powerup,
        };
        let same = (0..self.cards.len()).filter(|&index| is_same(&self.cards[index]));
        let nearest = same.min_by_key(|index| index.abs_diff(was.selected));
        let same_place = was.selected.min(self.cards.len().saturating_sub(1));
        screen.selected =
            nearest.or((old.title == self.title).then_some(same_place)).unwrap_or(screen.selected);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Card {
    pub name: Option<String>,
    pub text: Option<String>,
    pub glyph: Option<String>,
    pub color: Option<Color>,
    pub powerup: Option<Name>,
    pub value: Option<Plain>,
    /// How much a bot wants it.
    pub(crate) worth: Option<f64>,
    pub(crate) terms: Terms,
}

/// What a game keeps about screens, besides those that are waiting among its offers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Screens {
    /// How many ticks have been spent on choices. No game time passes in those.
    pub choice_ticks: u64,
    /// How many screens have been opened.
    pub opened: u64,
    /// The screens that the player can read from the pause menu.
    pub in_pause_menu: Vec<Offer>,
    /// This is set while the handlers of a choice run.
    pub answer: Option<Answer>,
}

/// A choice that is being handled.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub definition: Name,
    /// The screen's [`Screen::number`].
    pub screen: u64,
    /// How many screens the definition has opened in answer. They come before those that were waiting.
    pub follow_ups: usize,
    /// Whether it has opened one in place of the screen that stayed open.
    pub was_replaced: bool,
}

/// What the card at the end of the game says, in place of the usual words.
#[derive(Clone, Debug, Default)]
pub struct Ending {
    pub title: Option<String>,
    pub(crate) prompt: Option<String>,
    /// An action that starts a new game.
    pub again: Option<Name>,
}
