//! Turns the input that a Lua test holds into an input for each seat, tick by tick.

use serde_json::Value as Json;

use crate::rules::Game;
use crate::session::{Bot, Session, Skill, TickInputs};
use crate::sim::{Input, MAX_SEATS, SeatInput};

pub(super) fn parse<'a, T: serde::Deserialize<'a>>(json: &'a Json) -> Result<T, String> {
    T::deserialize(json).map_err(|error| error.to_string())
}

/// What a test holds for each seat. The bots last from one call to the next, so that a test can step a tick at a time.
#[derive(Default)]
pub(super) struct HeldInputs {
    inputs: TickInputs,
    bots: [Option<(Skill, Bot)>; MAX_SEATS],
}

impl HeldInputs {
    /// Holds an `Input` table that has been checked against the schema.
    pub fn hold(&mut self, game: &Game, json: &Json) -> Result<(), String> {
        let listed = json["seats"].as_array().map_or(&[][..], Vec::as_slice);
        let has_own_fields = json
            .as_object()
            .is_some_and(|fields| fields.iter().any(|(key, value)| key != "seats" && !value.is_null()));
        if has_own_fields && !listed.is_empty() {
            return Err("an input that has `seats` can have nothing else; put it in the first seat's table"
                .to_owned());
        }
        if let Some(last) = listed.len().checked_sub(1) {
            check_seat(game, last)?;
        }
        let given = if listed.is_empty() { std::slice::from_ref(json) } else { listed };
        for seat in 0..MAX_SEATS {
            let json = given.get(seat).unwrap_or(&Json::Null);
            let (input, lacking) = game.add_to_input(SeatInput::NONE, json);
            self.inputs[seat] = lacking.map_or(Ok(input), Err)?;
            let skill: Option<Skill> = parse(&json["bot"])?;
            if skill != self.bots[seat].as_ref().map(|(skill, _)| *skill) {
                self.bots[seat] = skill.map(|skill| (skill, Bot::for_seat(skill, game.world.seed, seat)));
            }
        }
        Ok(())
    }

    /// The inputs for the next tick. A seat that has a bot still presses the actions that the test holds for it.
    pub fn next(&mut self, session: &mut Session) -> TickInputs {
        let mut inputs = self.inputs;
        for (held, bot) in inputs.iter_mut().zip(&mut self.bots) {
            if let Some((_, bot)) = bot {
                let own = bot.seat_input(session);
                let input = Input { actions: held.input.actions | own.input.actions, ..own.input };
                let analogue = std::array::from_fn(|slot| held.analogue[slot].max(own.analogue[slot]));
                *held = SeatInput { input, analogue, ..own };
            }
        }
        inputs
    }
}

/// Fails unless the game has this seat, which counts from 0.
pub(super) fn check_seat(game: &Game, seat: usize) -> Result<(), String> {
    match game.world.seat_count() {
        count if seat < count => Ok(()),
        count => {
            Err(format!("there is no seat {}; this game has {count}, and `start` takes `seats`", seat + 1))
        }
    }
}
