//! How a bot picks among the cards of an offer or a screen.

use crate::rules::Game;
use crate::sim::{Offer, Rng};

/// After this many picks with no play between them, a bot looks for the way out. A choice that is always worth more
/// than leaving would otherwise hold it for ever.
const MAX_PICKS_IN_A_ROW: u32 = 200;

#[derive(Clone, Default)]
pub(super) struct CardPicker {
    picks_in_a_row: u32,
}

impl CardPicker {
    pub fn is_stuck(&self) -> bool {
        self.picks_in_a_row > MAX_PICKS_IN_A_ROW
    }

    /// The card that is worth most, with ties broken at random. Call it in every tick, with or without an offer.
    pub fn pick(&mut self, game: &Game, offer: Option<&Offer>, at_random: bool, rng: &mut Rng) -> Option<u8> {
        if game.world.offers.is_empty() {
            self.picks_in_a_row = 0;
        }
        let offer = offer?;
        self.picks_in_a_row = self.picks_in_a_row.saturating_add(1);
        let appeal = |position: usize| match (self.is_stuck(), at_random) {
            (true, _) => offer.closes(position).into(),
            (false, true) => 0.0,
            (false, false) => game.worth_of(&offer.cards[position]),
        };
        let most = offer.choices().map(appeal).max_by(f64::total_cmp)?;
        let best: Vec<_> = offer.choices().filter(|&position| appeal(position) == most).collect();
        best.get(rng.integer(0, best.len() as i64 - 1) as usize).map(|&position| position as u8)
    }
}
