use mlua::{Error, Value};
use serde::Deserialize;

use super::show::cue;
use super::{Args, NOTHING, keepsake, too_many};
use crate::script::ctx::Call;
use crate::script::plain::Packed;
use crate::script::schema::{LABEL, Shape, Ty, default, optional, required};
use crate::script::{Category, Cue};
use crate::sim::{Card, Offer, Request};

const MAX_CARDS: usize = 5;
const MAX_OFFERS: usize = 8;

const OFFER: Shape = Shape {
    name: "Offer",
    groups: &[&[
        default("title", LABEL, "\"\"", "Above the cards."),
        required("cards", Ty::List(&Ty::Record(&CARD)), "From 1 to 5."),
    ]],
};

const CARD: Shape = Shape {
    name: "Card",
    groups: &[&[
        optional(
            "powerup",
            Ty::Id(Category::PowerUp),
            "Choosing the card grants it. It also supplies what the card leaves out.",
        ),
        optional("name", LABEL, "In large letters."),
        optional("text", Ty::Text(1000), "What it does."),
        optional("glyph", Ty::Text(3), "Its symbol."),
        optional("color", Ty::Color, "Of its frame."),
        optional("value", Ty::Plain, "Becomes `event.value` in `card_chosen`."),
    ]],
};

const ENDING: Shape = Shape {
    name: "Ending",
    groups: &[&[
        optional("title", LABEL, "In place of \"You win!\" or \"Game over\"."),
        optional("prompt", LABEL, "A line under the score."),
        optional("again", Ty::Id(Category::Action), "Starts a new game."),
    ]],
};

verbs! {
    "Clears the level at the end of this tick, with `level_cleared`, whatever still stands."
    fn clear_level() => |call, _| request(call, Request::ClearLevel);

    "Goes on to the next level at the end of this tick. There is no `level_cleared`, and it does not count as cleared."
    fn skip_level() => |call, _| request(call, Request::SkipLevel);

    "Takes the balls away and a life with them at the end of this tick."
    fn lose_life() => |call, _| request(call, Request::LoseLife);

    "Ends the game at the end of this tick."
    fn end_game(required("outcome", Ty::Choice(&["won", "lost"]), "How."))
        => |call, args| request(call, if args.get::<&str>(0)? == "won" { Request::Win } else { Request::Lose });

    "Changes the card that is shown when the game is over."
    fn set_ending(required("ending", Ty::Record(&ENDING), "What is left out is as usual.")) => |call, args| {
        call.game.world.ending = args.get(0)?;
        NOTHING
    };

    "Stops the game after this tick until the player picks a card. Then this definition hears `card_chosen`."
    fn offer(required("offer", Ty::Record(&OFFER), "The choice.")) => offer;

    "Gives the player a medal for the level being played. It is kept by the level's id, so on a generated level it is only shown."
    fn award(required("medal", Ty::Id(Category::Medal), "The medal.")) => |call, args| cue(call, Cue::Award { level: call.game.world.plan.id.clone(), medal: args.name(0)? });

    "Lets the player start later games of this mode from a level."
    fn unlock(required("level", Ty::Id(Category::Level), "One of the mode's `levels`.")) => |call, args| cue(call, Cue::Unlock(args.name(0)?));

    "Lists an action's keys."
    fn keys(required("action", Ty::Id(Category::Action), "The action.")) -> required("keys", Ty::List(&LABEL), "By name.")
        => |call, args| call.reply(call.game.rules.actions.get(args.get::<&str>(0)?).map(|action| action.keys.clone()));

    "Whether the player is holding an action's key."
    fn held(required("action", Ty::Id(Category::Action), "The action.")) -> required("held", Ty::Bool, "As of this tick.")
        => |call, args| call.reply(call.game.world.held_actions.contains(args.get::<&str>(0)?));
}

fn request(call: &mut Call, request: Request) -> mlua::Result<Value> {
    call.game.world.request = call.game.world.request.max(Some(request));
    NOTHING
}

fn offer(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    #[derive(Deserialize)]
    struct Given {
        title: String,
        cards: Vec<GivenCard>,
    }
    #[derive(Deserialize)]
    struct GivenCard {
        value: Option<Packed>,
        #[serde(flatten)]
        card: Card,
    }
    let (Given { title, cards }, offers) = (args.get(0)?, &mut call.game.world.offers);
    let with_value = |GivenCard { value, card }| {
        Ok(Card { value: value.map(|packed| keepsake(packed.0)).transpose()?, ..card })
    };
    let cards = cards.into_iter().map(with_value).collect::<mlua::Result<Vec<_>>>()?;
    if !(1..=MAX_CARDS).contains(&cards.len())
        || cards.iter().any(|card| card.name.is_none() && card.powerup.is_none())
    {
        return Err(Error::runtime(format!(
            "ctx:offer: it takes from 1 to {MAX_CARDS} cards, each with a `name` or a `powerup`"
        )));
    }
    if offers.len() >= MAX_OFFERS {
        return Err(too_many("offers waiting", MAX_OFFERS));
    }
    offers.push_back(Offer { definition: call.definition.id.clone(), title, cards });
    NOTHING
}
