use mlua::{Error, Value};

use super::{Args, OWNER, handle_or_false, keepsake, made, within_pack_limit};
use crate::pack::suggestion;
use crate::script::ctx::Call;
use crate::script::sandbox::budget;
use crate::script::schema::{Field, LABEL, SECONDS, Ty, optional, required};
use crate::sim::{self, Timer};

/// For each pack.
const MAX_TIMERS: usize = 5_000;

const HANDLER: Field = required("name", LABEL, "A function in this definition's `timers`.");
const ARGUMENT: Field = optional("argument", Ty::Plain, "The function gets a copy.");
const TIMER: Field = made("timer", "For `ctx:remove`. False if the owner is dead.");

verbs! {
    "Calls a function once, at least one tick from now."
    fn after(required("seconds", SECONDS, "From now."), HANDLER, ARGUMENT, OWNER) -> TIMER => |call, args| start(call, args, false);

    "Calls a function again and again."
    fn every(required("seconds", SECONDS, "Between calls, and before the first."), HANDLER, ARGUMENT, OWNER) -> TIMER
        => |call, args| start(call, args, true);
}

fn start(call: &mut Call, args: &Args, repeats: bool) -> mlua::Result<Value> {
    let (delay, handler, owner) =
        (sim::ticks(args.get(0)?).max(1), args.get::<String>(1)?, args.owner(3, call));
    let (definition, known) = (call.definition.id.clone(), &call.definition.behaviour.timers);
    if !known.contains_key(&handler) {
        return Err(Error::runtime(format!(
            "`{definition}` has no `{handler}` in its `timers`{}",
            suggestion(&handler, known.keys())
        )));
    }
    let argument = keepsake(args.data(2)?)?;
    let timers = &call.game.world.timers;
    budget::charge(timers.len() as i64 / 2)?;
    within_pack_limit(call, "timers", MAX_TIMERS, timers.iter().map(|timer| &timer.definition))?;
    let world = &mut call.game.world;
    handle_or_false(world.is_alive(owner).then(|| {
        let id = world.new_id();
        world.timers.push(Timer {
            id,
            definition,
            handler,
            argument,
            owner,
            due: world.tick + delay,
            period: repeats.then_some(delay),
        });
        id
    }))
}
