//! Calls the functions that draw screens.

use mlua::Value;

use super::failures::Failure;
use super::host::Host;
use crate::pack::CallKind;
use crate::rules::{Game, Listener};
use crate::script::api::call::{Caller, with_game};
use crate::script::api::read_only::{ReadOnlyCall, Reader};
use crate::script::api::verbs::read_screen;
use crate::script::sandbox::plain;
use crate::sim::{Offer, Rng, Screen};

impl Host {
    /// Draws the screen that is showing again, if a function draws it. It closes if that is gone, fails or returns nil.
    pub fn redraw_screen(&mut self, game: &mut Game) {
        let Some(Offer { definition: id, seat, screen: Some(screen), .. }) = game.world.offers.front() else {
            return;
        };
        let (id, seat, Screen { number, function: Some((name, argument)), .. }) =
            (id.clone(), *seat, screen.clone())
        else {
            return;
        };
        let rules = &self.scripts.rules;
        let listener = rules.positions.get(&id).and_then(|&definition| {
            Some(Listener {
                definition,
                function: *rules.definitions[definition].behaviour.screens.get(&name)?,
            })
        });
        let mut drawn = None;
        if let Some(listener) = listener {
            let caller = Caller { seat: Some(seat), ..Caller::default() };
            // The stream starts afresh for each drawing of a screen, so a random stock stays the same after a purchase.
            let rng = Rng::new(game.world.seed, &format!("{id} screen {number}"));
            self.shared.borrow_mut().read_only = Some(ReadOnlyCall::new(Reader::Screen, rng));
            let result = self.call_in_tick(game, listener, caller, 0, |host, game, function, checker| {
                let argument = plain::restore(checker.lua, &argument).map_err(Failure::Raised)?;
                let value: Value =
                    with_game(game, || function.call((&host.ctx, argument))).map_err(Failure::Raised)?;
                host.check_nothing_was_written()?;
                if value.is_nil() {
                    return Ok(());
                }
                let offer = read_screen(checker, &value, id, seat).map_err(|fault| {
                    Failure::BadValue(
                        Vec::new(),
                        format!("screen `{name}`: {}", fault.describe("its result")),
                    )
                })?;
                if offer.seat >= game.world.seat_count() {
                    let message = format!("screen `{name}`: there is no seat {}", offer.seat + 1);
                    return Err(Failure::BadValue(Vec::new(), message));
                }
                drawn = Some(offer);
                Ok(())
            });
            self.shared.borrow_mut().read_only = None;
            if let Err(failed) = result {
                self.report_failure(game, *failed, (CallKind::Screen, &name), &argument);
            }
        }
        let Some(position) = game.world.screen_position(number) else { return };
        let Some(mut drawn) = drawn else { return drop(game.world.offers.remove(position)) };
        if let Some(screen) = &mut drawn.screen {
            screen.function = Some((name, argument));
        }
        game.world.offers[position].redraw(drawn);
    }
}
