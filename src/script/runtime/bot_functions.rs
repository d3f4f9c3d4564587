//! Calls the functions by which definitions tell bots how to play. They leave the game exactly as it was, so a bot's
//! replay verifies without them.

use std::collections::BTreeMap;
use std::ops::Range;

use mlua::{Function, Lua, Table, Value};

use super::failures::Failure;
use super::host::Host;
use super::script_error::SwitchedOff;
use super::tick_budget::TickBudget;
use crate::pack::CallKind;
use crate::rules::{Body, Definition, Game, Json, Listener};
use crate::script::api::call::{Caller, with_game};
use crate::script::api::check::Checker;
use crate::script::api::read_only::{ReadOnlyCall, Reader};
use crate::script::api::schema::BOT_INPUT;
use crate::script::sandbox::plain;
use crate::sim::{self, Id, Name, Offer, Plain, Rng, SeatInput};
use crate::system::clock;

const MAX_STATE_BYTES: usize = 64 << 10;

/// What one bot's functions keep from tick to tick.
#[derive(Clone)]
pub struct BotMemory {
    rng: Rng,
    /// Each definition's `bot.state`.
    states: BTreeMap<Name, Plain>,
    /// Each definition's result that has `seconds`, with the ticks for which it stands.
    standing: BTreeMap<Name, (Range<u64>, Json)>,
}

impl BotMemory {
    pub fn new(rng: Rng) -> Self {
        Self { rng, states: BTreeMap::new(), standing: BTreeMap::new() }
    }
}

/// Which bot is asking for its input.
pub struct BotQuestion<'a> {
    pub seat: usize,
    pub skill: &'static str,
    pub uses_actions: bool,
    pub memory: &'a mut BotMemory,
}

impl Host {
    /// Passes the built-in bot's input through the function of each definition that is in the game.
    pub fn ask_bot_functions(
        &mut self,
        game: &mut Game,
        mut bot: BotQuestion,
        mut input: SeatInput,
    ) -> SeatInput {
        let (index, rules) = (game.index.clone(), game.rules.clone());
        // This budget is apart from the tick's, so a bot cannot make a handler run over.
        let mut budget = TickBudget::default();
        for &listener in &index.bots {
            let definition = &rules.definitions[listener.definition];
            let pack = self.scripts.functions[listener.function].1.clone();
            let is_on = game.is_on(definition)
                && !game.is_pack_switched_off(&pack)
                && !self.failed_bots.contains(&listener.function);
            let Some(subject) = subject_in_game(game, definition, bot.seat).filter(|_| is_on) else {
                continue;
            };
            if let Some((ticks, result)) = bot.memory.standing.get(&definition.id)
                && ticks.contains(&game.world.tick)
                && offer_to(game, bot.seat).is_none()
            {
                input = apply_result(game, listener, input, result).0;
                continue;
            }

            let opened = budget.open(listener.definition, &pack, 0);
            let (mut account, started) = (opened, self.costs.is_some().then(clock::now));
            let caller = Caller { subject, seat: Some(bot.seat), paddle: None };
            self.shared.borrow_mut().read_only = Some(ReadOnlyCall::new(Reader::Bot, bot.memory.rng.clone()));
            let result = self.call(game, listener, caller, &mut account, |host, game, function, checker| {
                host.call_bot_function(game, (listener, function), checker, &mut bot, input)
            });
            if let Some(call) = self.shared.borrow_mut().read_only.take() {
                bot.memory.rng = call.rng;
            }
            if let Some(started) = started {
                self.note_cost(listener, opened.work.saturating_sub(account.work), clock::now() - started);
            }
            budget.close(listener.definition, &pack, opened, account);
            match result {
                Ok(changed) => input = changed,
                Err(mut failed) => {
                    self.failed_bots.insert(listener.function);
                    failed.problem.message +=
                        &format!(" (bots play on without the `bot` of `{}`)", definition.id);
                    failed.switched_off.push(SwitchedOff::Bot(definition.id.clone()));
                    let arguments = vec![("seat".to_owned(), (bot.seat + 1).to_string())];
                    let problem = self.keep_error(game, *failed, (CallKind::Bot, "bot"), arguments);
                    self.problems.push(problem);
                }
            }
        }
        input
    }

    fn call_bot_function(
        &self,
        game: &mut Game,
        (listener, function): (Listener, &Function),
        checker: &Checker,
        bot: &mut BotQuestion,
        input: SeatInput,
    ) -> Result<SeatInput, Failure> {
        let (lua, id) = (checker.lua, &self.scripts.rules.definitions[listener.definition].id);
        let bad = |message: String| Failure::BadValue(Vec::new(), message);
        let table = describe_bot(lua, game, bot, id, &input).map_err(Failure::Raised)?;
        let result: Value =
            with_game(game, || function.call((&self.ctx, bot.seat + 1, &table))).map_err(Failure::Raised)?;

        self.check_nothing_was_written()?;
        let state = plain::capture_strictly(lua, &table.raw_get("state").map_err(Failure::Raised)?);
        let state =
            state.map_err(|fault| Failure::BadValue(fault.path.clone(), fault.describe("bot.state")))?;
        if state.bytes() > MAX_STATE_BYTES {
            return Err(bad(format!("`bot.state` is over the limit of {} KB", MAX_STATE_BYTES >> 10)));
        }
        bot.memory.states.insert(id.clone(), state);

        bot.memory.standing.remove(id);
        if result.is_nil() {
            return Ok(input);
        }
        let result = checker.read::<Json>(&BOT_INPUT, &result);
        let result =
            result.map_err(|fault| Failure::BadValue(fault.path.clone(), fault.describe("its result")))?;
        let (mut changed, lacking) = apply_result(game, listener, input, &result);
        // Any other definition can be in several modes, and not all of them need have its action.
        if let Some(message) = lacking.filter(|_| listener.definition == game.index.mode) {
            return Err(bad(format!("{message}; an action's `modes` must list a mode that is `closed`")));
        }
        changed.input.card = match (result["card"].as_u64(), offer_to(game, bot.seat)) {
            (Some(card), Some(offer)) if offer.can_choose(card as usize - 1) => Some((card - 1) as u8),
            (Some(card), Some(_)) => {
                return Err(bad(format!("it picks card {card}, which is missing or disabled")));
            }
            _ => input.input.card,
        };
        if let Some(seconds) = result["seconds"].as_f64() {
            let now = game.world.tick;
            bot.memory.standing.insert(id.clone(), (now..now + sim::ticks(seconds), result));
        }
        Ok(changed)
    }
}

/// The input as a function's result leaves it, and a message if that names an action which the mode lacks.
fn apply_result(
    game: &Game,
    listener: Listener,
    input: SeatInput,
    result: &Json,
) -> (SeatInput, Option<String>) {
    let replaces =
        listener.definition == game.index.mode && matches!(result["bot"], Json::Null | Json::Bool(false));
    game.add_to_input(if replaces { SeatInput::NONE } else { input }, result)
}

/// `None` unless a definition is in the game for this seat. Otherwise it holds the oldest of its effects or actors, if
/// it is of a kind that has them.
fn subject_in_game(game: &Game, Definition { id, body, .. }: &Definition, seat: usize) -> Option<Option<Id>> {
    let world = &game.world;
    match body {
        Body::Rule | Body::Mode(_) => Some(None),
        Body::Brick(_) => world.bricks.remaining_kinds().any(|(kind, _)| kind.id == *id).then_some(None),
        Body::PowerUp(_) => world
            .effects
            .iter()
            .find(|effect| effect.powerup == *id && effect.seat == seat)
            .map(|effect| Some(effect.id)),
        Body::Actor(_) => world.actors.iter().find(|actor| actor.kind.id == *id).map(|actor| Some(actor.id)),
    }
}

fn offer_to(game: &Game, seat: usize) -> Option<&Offer> {
    game.world.offers.front().filter(|offer| offer.seat == seat)
}

/// The function's third argument.
fn describe_bot(
    lua: &Lua,
    game: &Game,
    bot: &BotQuestion,
    id: &Name,
    input: &SeatInput,
) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    table.raw_set("skill", bot.skill)?;
    table.raw_set("uses_actions", bot.uses_actions)?;
    table.raw_set("input", plain::json_to_lua(lua, &game.input_table(input))?)?;
    match bot.memory.states.get(id).map(|state| plain::restore(lua, state)).transpose()? {
        Some(state @ Value::Table(_)) => table.raw_set("state", state)?,
        _ => table.raw_set("state", lua.create_table()?)?,
    }
    if let Some(offer) = offer_to(game, bot.seat) {
        let cards = lua.create_table()?;
        for (position, card) in offer.cards.iter().enumerate() {
            let fields = lua.create_table()?;
            fields.raw_set("powerup", card.powerup.as_deref())?;
            fields
                .raw_set("value", card.value.as_ref().map(|value| plain::restore(lua, value)).transpose()?)?;
            fields.raw_set("worth", game.worth_of(card))?;
            fields.raw_set("disabled", !offer.can_choose(position))?;
            fields.raw_set("closes", offer.closes(position))?;
            cards.raw_push(fields)?;
        }
        table.raw_set("cards", cards)?;
    }
    Ok(table)
}
