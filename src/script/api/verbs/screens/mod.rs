//! The verbs that open and close a script's own screens.

mod building;
mod fields;

use mlua::{Error, Value};

pub use building::read_screen;
use building::{Purpose, build};
pub use fields::ScreenOptions;

use super::flow::check_room_for_offer;
use super::shared::{NOTHING, check_payload_size, too_many};
use crate::pack::suggestion;
use crate::rules::schema::{LABEL, Ty, Typed, required};
use crate::script::api::check::{Checker, Fault, FromScript};
use crate::script::api::macros::verbs;
use crate::sim::{Offer, Plain, Screen, ScreenContent};

pub const EXAMPLE: &str = r#"
-- A shop before the run. Its function draws it again after each purchase.
game.rule("shop", {
  state = { coins = 50 },
  screens = {
    shop = function(ctx)
      local stock = { { card = "A life", price = 30, value = "life" }, { powerup = "lucky", price = 20 } }
      return {
        title = "Shop",
        funds = ctx.state.coins,
        closes = false,
        items = { { grid = stock } },
        footer = { { button = "Leave", back = true } },
      }
    end,
  },
  on = {
    game_started = function(ctx)
      ctx:screen("shop")
    end,
    card_chosen = function(ctx, event)
      ctx.state.coins = ctx.state.coins - (event.price or 0)
      ctx:add_lives(event.value == "life" and 1 or 0)
    end,
  },
})

game.powerup("lucky", { name = "Lucky", duration = "run" })
"#;

/// A screen as a script gives it to `ctx:screen`.
enum ScreenArgument {
    Table(Box<ScreenOptions>),
    Function(String),
}

impl Typed for ScreenArgument {
    const TY: Ty = Ty::Either(&[ScreenOptions::TY, LABEL]);
}

impl FromScript for ScreenArgument {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match ty {
            Ty::Record(_) => {
                ScreenOptions::convert(checker, ty, value).map(|table| Self::Table(table.into()))
            }
            _ => String::convert(checker, ty, value).map(Self::Function),
        }
    }
}

verbs! {
    /// Opens a screen, and stops the game after this tick until it closes. This definition hears `card_chosen` for each
    /// choice, and a screen that it opens then takes the place of one that is still open. From `game_started` a screen
    /// comes before the first level is chosen, and from `game_over` it comes before the results.
    fn screen(
        call,
        /// The screen, or the name of a function in this definition's `screens` that returns it. The function is called
        /// as the screen comes up, and again after each choice and each reload.
        screen: ScreenArgument,
        /// The function gets a copy of this as its second argument.
        argument: Option<Plain>,
    ) => {
        let (definition, seat) = (call.definition.id.clone(), call.own_seat());
        let offer = match screen {
            ScreenArgument::Table(_) if argument.is_some() => {
                return Err(Error::runtime("ctx:screen: only a function in `screens` takes an `argument`"));
            }
            ScreenArgument::Table(table) => {
                let seat = call.seat(table.seat)?;
                build(&call.checker(), *table, Purpose::Choosing, definition, seat)
                    .map_err(|fault| Error::runtime(format!("ctx:screen: {}", fault.describe("screen"))))?
            }
            ScreenArgument::Function(name) => {
                let known = &call.definition.behaviour.screens;
                if !known.contains_key(&name) {
                    let hint = suggestion(&name, known.keys());
                    return Err(Error::runtime(format!("`{definition}` has no `{name}` in its `screens`{hint}")));
                }
                let argument = argument.unwrap_or_default();
                check_payload_size(&argument)?;
                let screen = Screen { function: Some((name, argument)), ..Screen::default() };
                Offer { definition, title: String::new(), cards: Vec::new(), seat, screen: Some(screen) }
            }
        };
        check_room_for_offer(call)?;
        call.game.world.open_screen(offer);
        NOTHING
    }

    /// Closes this definition's screen, or the first of them if several are waiting.
    fn close_screen(call) -> required("closed", Ty::Bool, "Whether it had a screen to close.") => {
        let closed = call.game.world.close_screen_of(&call.definition.id);
        call.reply(closed)
    }

    /// Adds a row to the pause menu that shows a screen, which the player can only read. A game can have four.
    fn pause_screen(
        call,
        /// The row's label, which is also the screen's title. Giving the same label again replaces the screen.
        title: String [LABEL],
        /// The screen. If left out, the row is taken away.
        screen: Option<ScreenOptions>,
    ) => {
        let definition = call.definition.id.clone();
        let is_own = |offer: &Offer| offer.definition == definition && offer.title == title;
        let position = call.game.world.screens.in_pause_menu.iter().position(is_own);
        let built = screen.map(|table| build(&call.checker(), table, Purpose::Reading, definition, 0)).transpose();
        let built = built.map_err(|fault| Error::runtime(format!("ctx:pause_screen: {}", fault.describe("screen"))))?;
        let all = &mut call.game.world.screens.in_pause_menu;
        match (built.map(|offer| Offer { title, ..offer }), position) {
            (Some(offer), Some(position)) => all[position] = offer,
            (Some(_), None) if all.len() >= ScreenContent::MAX_IN_PAUSE_MENU => {
                return Err(too_many("screens in the pause menu", ScreenContent::MAX_IN_PAUSE_MENU));
            }
            (Some(offer), None) => all.push(offer),
            (None, Some(position)) => drop(all.remove(position)),
            (None, None) => {}
        }
        NOTHING
    }
}
