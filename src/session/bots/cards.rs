//! How a bot picks among the cards of an offer or a screen.

use crate::pack::Problem;
use crate::rules::Game;
use crate::sim::{Offer, Rng};

/// After this many picks with no play between them, a bot looks for the way out. A choice that is always worth more
/// than leaving would otherwise hold it for ever.
const MAX_PICKS_IN_A_ROW: u32 = 200;
/// After this many, it takes it that there is no way out.
const PICKS_BEFORE_GIVING_UP: u32 = 1_000;
/// A choice that is worth this or less is meant for people, so even a bot that picks at random avoids it.
const WORTH_FOR_PEOPLE: f64 = -1_000.0;

#[derive(Clone, Default)]
pub(super) struct CardPicker {
    picks_in_a_row: u32,
}

impl CardPicker {
    pub fn is_stuck(&self) -> bool {
        self.picks_in_a_row > MAX_PICKS_IN_A_ROW
    }

    /// Whether screens have held it for so long that the game is unlikely ever to go on.
    pub fn has_given_up(&self, game: &Game) -> bool {
        self.picks_in_a_row > PICKS_BEFORE_GIVING_UP && game.world.shows_screen()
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
            (false, true) => (game.worth_of(&offer.cards[position]) > WORTH_FOR_PEOPLE).into(),
            (false, false) => game.worth_of(&offer.cards[position]),
        };
        let most = offer.choices().map(appeal).max_by(f64::total_cmp)?;
        let best: Vec<_> = offer.choices().filter(|&position| appeal(position) == most).collect();
        best.get(rng.integer(0, best.len() as i64 - 1) as usize).map(|&position| position as u8)
    }
}

/// The warning for a screen that a bot has given up on. It is no error, because a person may know the way out.
pub(super) fn no_way_out(game: &Game) -> Option<Problem> {
    let definition = game.rules.definition(&game.world.offers.front()?.definition)?;
    let message = format!(
        "a bot found no way out of the screens of `{}` in {PICKS_BEFORE_GIVING_UP} choices; they need a choice that closes them, such as one with `back = true`, after which `card_chosen` opens no other",
        definition.id
    );
    Some(game.rules.problem_with(definition, message).warning())
}
