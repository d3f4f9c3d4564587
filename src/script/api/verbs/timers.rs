//! The verbs that call a function later.

use mlua::{Error, Value};

use super::shared::{
    HANDLE_OR_FALSE, OwnerArgument, check_pack_limit, check_payload_size, handle_or_false, resolve_owner,
    seat_of_owner,
};
use crate::pack::suggestion;
use crate::rules::schema::{Field, LABEL, SECONDS, required};
use crate::script::api::call::Call;
use crate::script::api::macros::verbs;
use crate::script::sandbox::budget;
use crate::sim::{self, Plain, Timer};

const MAX_TIMERS_PER_PACK: usize = 5_000;
const TIMER: Field = required(
    "timer",
    HANDLE_OR_FALSE,
    "The timer's handle, which `ctx:remove` takes, or false if the owner is dead.",
);

pub const EXAMPLE: &str = r#"
-- Pays 5 points every second, until the level ends.
game.rule("wages", {
  timers = {
    pay = function(ctx, points)
      ctx:add_score(points)
    end,
  },
  on = {
    level_started = function(ctx)
      ctx:every(1, "pay", 5, "level")
    end,
  },
})
"#;

verbs! {
    /// Calls a function once, at least one tick from now.
    fn after(
        call,
        /// How many seconds from now to call it.
        seconds: f64 [SECONDS],
        /// The name of a function in this definition's `timers`.
        name: String [LABEL],
        /// The function gets a copy of this as its second argument.
        argument: Option<Plain>,
        /// The timer ends when this does. If left out, the owner is `ctx.this` if that is alive, or else the run.
        owner: Option<OwnerArgument>,
    ) -> TIMER => {
        start_timer(call, seconds, name, argument, owner, false)
    }

    /// Calls a function again and again.
    fn every(
        call,
        /// How many seconds pass between calls, and before the first.
        seconds: f64 [SECONDS],
        /// The name of a function in this definition's `timers`.
        name: String [LABEL],
        /// The function gets a copy of this as its second argument.
        argument: Option<Plain>,
        /// The timer ends when this does. If left out, the owner is `ctx.this` if that is alive, or else the run.
        owner: Option<OwnerArgument>,
    ) -> TIMER => {
        start_timer(call, seconds, name, argument, owner, true)
    }
}

fn start_timer(
    call: &mut Call,
    seconds: f64,
    handler: String,
    argument: Option<Plain>,
    owner: Option<OwnerArgument>,
    repeats: bool,
) -> mlua::Result<Value> {
    let (definition, known) = (call.definition.id.clone(), &call.definition.behaviour.timers);
    if !known.contains_key(&handler) {
        let hint = suggestion(&handler, known.keys());
        return Err(Error::runtime(format!("`{definition}` has no `{handler}` in its `timers`{hint}")));
    }
    let argument = argument.unwrap_or_default();
    check_payload_size(&argument)?;
    let timers = &call.game.world.timers;
    budget::charge(timers.len() as i64 / 2)?;
    check_pack_limit(call, "timers", MAX_TIMERS_PER_PACK, timers.iter().map(|timer| &timer.definition))?;

    let owner = resolve_owner(call, owner);
    let (seat, world) = (seat_of_owner(call, owner), &mut call.game.world);
    if !world.is_alive(owner) {
        return handle_or_false(None);
    }
    let (id, delay) = (world.new_id(), sim::ticks(seconds).max(1));
    let (due, period) = (world.tick + delay, repeats.then_some(delay));
    world.timers.push(Timer { id, definition, handler, argument, owner, due, period, seat });
    handle_or_false(Some(id))
}
