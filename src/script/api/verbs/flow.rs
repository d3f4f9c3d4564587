//! The verbs that end levels and games, offer cards, give medals and read actions.

use mlua::{Error, Value};

use super::shared::{NOTHING, check_payload_size, queue_cue, too_many};
use crate::rules::schema::{ANY_NUMBER, LABEL, Ty, required};
use crate::rules::{Category, Cue, SEAT};
use crate::script::api::call::Call;
use crate::script::api::macros::{input, verbs};
use crate::sim::{Card, Color, Ending, Name, Offer, Phase, Plain, Request};

const MAX_CARDS: usize = 5;
const MAX_OFFERS: usize = 8;

pub const EXAMPLE: &str = r#"
-- Each level starts with a choice between a life and some points.
game.rule("bargain", {
  on = {
    level_started = function(ctx)
      ctx:offer({
        title = "Choose one",
        cards = { { name = "A life", value = { lives = 1 } }, { name = "500 points", value = { points = 500 } } },
      })
    end,
    card_chosen = function(ctx, event)
      ctx:add_lives(event.value.lives or 0)
      ctx:add_score(event.value.points or 0)
    end,
  },
})
"#;

input! {
    struct OfferOptions as "Offer" {
        /// The heading that is shown above the cards.
        title: String [LABEL] = "",
        /// From 1 to 5 cards, of which the player picks one.
        cards: Vec<CardOptions>,
        /// The seat that picks, and gets the card's power-up. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    }
}

input! {
    struct CardOptions as "Card" {
        /// A power-up that choosing the card grants. It also supplies what the card leaves out.
        powerup: Option<Name> [Ty::Id(Category::PowerUp)],
        /// The card's name, which is shown in large letters.
        name: Option<String> [LABEL],
        /// A sentence that tells the player what the card does.
        text: Option<String> [Ty::Text(1000)],
        /// The symbol on the card, of up to 3 characters.
        glyph: Option<String> [Ty::Text(3)],
        /// The colour of the card's frame.
        color: Option<Color>,
        /// If the card is chosen, `card_chosen` has this as `event.value`.
        value: Option<Plain>,
        /// How much a bot wants the card. It takes the one that is worth most.
        worth: Option<f64> [ANY_NUMBER],
    }
}

input! {
    impl Ending as "Ending" {
        /// The heading that is shown in place of "You win!" or "Game over".
        title: Option<String> [LABEL],
        /// A line that is shown under the score.
        prompt: Option<String> [LABEL],
        /// An action whose key starts a new game.
        again: Option<Name> [Ty::Id(Category::Action)],
    }
}

verbs! {
    /// Clears the level at the end of this tick, with `level_cleared`, whatever still stands.
    fn clear_level(call) => {
        request(call, Request::ClearLevel)
    }

    /// Goes on to the next level at the end of this tick. There is no `level_cleared`, and it does not count as
    /// cleared.
    fn skip_level(call) => {
        request(call, Request::SkipLevel)
    }

    /// Builds the level again at the end of this tick, with `level_started`. Score, lives and `ctx.state` stay as they
    /// are. The game's high score is marked as retried.
    fn restart_level(call) => {
        if call.game.world.level_handle == 0 {
            return Err(Error::runtime("ctx:restart_level: no level has started yet"));
        }
        request(call, Request::RestartLevel)
    }

    /// Takes the balls away and a life with them at the end of this tick.
    fn lose_life(
        call,
        /// The seat that loses the life. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) => {
        let seat = call.seat(seat)?;
        call.game.world.request_lost_life(seat);
        NOTHING
    }

    /// Ends the game at the end of this tick.
    fn end_game(
        call,
        /// Whether the player has won or lost.
        outcome: &str [Ty::Choice(&["won", "lost"])],
        /// The seat that has won. If left out among rivals, it is the seat that the handler acts for, or else the
        /// one with the best score.
        winner: Option<usize> [SEAT],
    ) => {
        let named = winner.map(|seat| call.seat(Some(seat))).transpose()?;
        if outcome == "won" && !matches!(call.game.world.phase, Phase::Over(_)) {
            call.game.world.seats.winner = named.or(call.seat_among_several().filter(|_| call.game.has_rivals()));
        }
        request(call, if outcome == "won" { Request::Win } else { Request::Lose })
    }

    /// Changes the card that is shown when the game is over.
    fn set_ending(
        call,
        /// What the card says. The parts that are left out are as usual.
        ending: Ending,
    ) => {
        call.game.world.ending = ending;
        NOTHING
    }

    /// Stops the game after this tick until the player picks a card. Then this definition hears `card_chosen`.
    fn offer(
        call,
        /// The cards to choose from, and their heading.
        offer: OfferOptions,
    ) => {
        let OfferOptions { title, cards, seat } = offer;
        let seat = call.seat(seat)?;
        let card = |CardOptions { powerup, name, text, glyph, color, value, worth }| {
            Card { powerup, name, text, glyph, color, value, worth, ..Card::default() }
        };
        let cards: Vec<_> = cards.into_iter().map(card).collect();
        cards.iter().flat_map(|card| &card.value).try_for_each(check_payload_size)?;
        let is_nameless = |card: &Card| card.name.is_none() && card.powerup.is_none();
        if !(1..=MAX_CARDS).contains(&cards.len()) || cards.iter().any(is_nameless) {
            return Err(Error::runtime(format!(
                "ctx:offer: it takes from 1 to {MAX_CARDS} cards, each with a `name` or a `powerup`"
            )));
        }
        check_room_for_offer(call)?;
        let definition = call.definition.id.clone();
        call.game.world.offers.push_back(Offer { definition, title, cards, seat, screen: None });
        NOTHING
    }

    /// Gives the player a medal for the level being played. It is kept by the level's id, so on a generated level it
    /// is only shown.
    fn award(
        call,
        /// The medal to give.
        medal: Name [Ty::Id(Category::Medal)],
    ) => {
        queue_cue(call, Cue::Award { level: call.game.world.plan.id.clone(), medal })
    }

    /// Lets the player start later games of this mode from a level.
    fn unlock(
        call,
        /// The level to unlock, which is one of the mode's `levels`.
        level: Name [Ty::Id(Category::Level)],
    ) => {
        queue_cue(call, Cue::Unlock(level))
    }

    /// Lists an action's keys.
    query keys(
        call,
        /// The action whose keys to list.
        action: Name [Ty::Id(Category::Action)],
    ) -> required("keys", Ty::List(&LABEL), "The names of the keys, as the action declares them.") => {
        call.reply_list(call.game.rules.actions.get(&action).map(|action| &action.keys))
    }

    /// Tells whether the player is holding an action's key.
    query held(
        call,
        /// The action to ask about.
        action: Name [Ty::Id(Category::Action)],
        /// The seat to ask about. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) -> required("held", Ty::Bool, "Whether one of its keys is down in this tick.") => {
        call.reply(call.game.world.held_actions_of(call.seat(seat)?).contains(&action))
    }
}

pub(super) fn check_room_for_offer(call: &Call) -> mlua::Result<()> {
    if call.game.world.offers.len() >= MAX_OFFERS {
        return Err(too_many("offers waiting", MAX_OFFERS));
    }
    Ok(())
}

fn request(call: &mut Call, request: Request) -> mlua::Result<Value> {
    call.game.world.request = call.game.world.request.max(Some(request));
    NOTHING
}
