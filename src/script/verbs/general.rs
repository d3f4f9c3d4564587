use std::rc::Rc;

use mlua::{Error, Value};

use super::{Args, DONE, NOTHING, OWNER, within_pack_limit};
use crate::script::ctx::Call;
use crate::script::sandbox::budget;
use crate::script::schema::{ANY_NUMBER, LABEL, MODIFIER, Ty, optional, required};
use crate::script::{Category, plain, states};
use crate::sim::{Event, EventKind, Id, Modifier, OwnModifier, Owner, Subject};

/// For each pack.
const MAX_MODIFIERS: usize = 2_000;
const WHOLE: Ty = Ty::Integer(i64::MIN, i64::MAX);
const STAT: Ty = Ty::Id(Category::Stat);

verbs! {
    "Draws from this definition's own random stream, with the arguments of Lua's `math.random`."
    fn random(optional("from", WHOLE, "Alone, the result is from 1 to this."), optional("to", WHOLE, "Included."))
        -> required("value", ANY_NUMBER, "With no arguments, from 0 up to but not including 1.") => random;

    "Adds to the score."
    fn add_score(required("points", Ty::Points, "Can be negative.")) => |call, args| {
        call.game.world.score = call.game.world.score.saturating_add(args.get(0)?);
        NOTHING
    };

    "Adds lives. Taking some raises no `life_lost`, but the game is lost at the end of a tick that leaves none."
    fn add_lives(required("lives", Ty::Integer(-1_000_000, 1_000_000), "Can be negative.")) => |call, args| {
        call.game.world.lives = call.game.world.lives.saturating_add(args.get(0)?).max(0);
        NOTHING
    };

    "Reads a stat."
    fn stat(required("name", STAT, "The engine's or a pack's.")) -> required("value", ANY_NUMBER, "With all active modifiers.")
        => |call, args| {
            charge_for_stats(call)?;
            call.reply(call.game.stat(args.get(0)?))
        };

    "Sets this definition's own modifier on a stat, in place of the one that it last set for this owner."
    fn set_modifier(required("name", STAT, "The stat."), optional("modifier", Ty::Record(&MODIFIER), "Nil removes it."), OWNER)
        => set_modifier;

    "Reads a setting."
    fn setting(required("name", Ty::Id(Category::Setting), "The setting."))
        -> required("value", Ty::Plain, "What the player chose, or the default.")
        => |call, args| call.reply(call.game.settings.get(args.get::<&str>(0)?).cloned());

    "Queues an event that a pack declared."
    fn emit(required("event", Ty::Id(Category::Event), "The event."), optional("data", Ty::Plain, "Becomes `event.data`.")) => emit;

    "Reads another definition's state."
    fn state_of(required("id", Ty::Id(Category::Definition), "From any pack."))
        -> required("state", Ty::Map(None, &Ty::Plain), "A copy: changing it changes nothing.") => state_of;

    "Reads what a definition says, with its defaults and patches."
    fn definition(required("id", Ty::Id(Category::Definition), "From any pack."))
        -> required("fields", Ty::Map(None, &Ty::Plain), "A copy, without its functions, its art and `state`.") => |call, args| {
            let definition = call.game.rules.definition(args.get(0)?);
            definition.map_or(NOTHING, |definition| plain::json_to_lua(call.lua, &definition.data))
        };

    "This definition's own state for one brick, ball, actor, shot, capsule or effect. It lasts to the end of the tick in which that goes."
    fn state_for(required("handle", Ty::Handle, "Its owner.")) -> required("state", Ty::Map(None, &Ty::Plain), "Empty at first.")
        => |call, args| call.state(Owner::Handle(args.get(0)?));

    "Whether a handle is still alive."
    fn exists(required("handle", Ty::Handle, "Of anything.")) -> required("alive", Ty::Bool, "Handles are never reused.")
        => |call, args| {
            let (world, id) = (&call.game.world, args.get(0)?);
            call.reply(world.is_alive(Owner::Handle(id)) || world.timer_position(id).is_some())
        };

    "Takes away a ball, brick, actor, shot, capsule or timer without any event, or ends an effect, which queues `expired`."
    fn remove(required("handle", Ty::Handle, "Of anything.")) -> DONE => remove;

    "Whether a pack is loaded."
    fn has_pack(required("id", LABEL, "A pack's id.")) -> required("loaded", Ty::Bool, "As `game.has_pack` says.") => |call, args| {
        let id: &str = args.get(0)?;
        call.reply(call.game.rules.packs.iter().any(|pack| pack.id() == id))
    };

    "Reads one of the level's extra `grids` whole."
    fn grid(required("grid", LABEL, "The grid's name.")) -> optional("rows", Ty::List(&LABEL), "Nil if the level has no such grid.")
        => |call, args| call.reply(call.game.world.plan.grids.get(args.get::<&str>(0)?).cloned());

    "Reads a cell of one of the level's extra `grids`. It outlives the brick there."
    fn cell(required("grid", LABEL, "The grid's name."), crate::script::schema::COLUMN, crate::script::schema::ROW)
        -> optional("symbol", Ty::Text(1), "Nil outside the grid, or if the level has no such grid.")
        => |call, args| {
            let index = |position| args.get::<i64>(position).map(|number| usize::try_from(number - 1).ok());
            let (rows, column, row) = (call.game.world.plan.grids.get(args.get::<&str>(0)?), index(1)?, index(2)?);
            call.reply(rows.and_then(|rows| rows.get(row?)?.chars().nth(column?)).map(String::from))
        };
}

/// Working out the stats walks all that is active.
pub(super) fn charge_for_stats(call: &Call) -> mlua::Result<()> {
    let world = &call.game.world;
    budget::charge(
        10 * (world.effects.len() + world.actors.len() + world.modifiers.len() + world.bricks.kinds().len())
            as i64,
    )
}

fn random(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let stream = call.game.world.stream(&call.definition.id);
    let (low, high) = match (args.get(0)?, args.get(1)?) {
        (None, None) => return Ok(Value::Number(stream.unit())),
        (Some(high), None) | (None, Some(high)) => (1, high),
        (Some(low), Some(high)) => (low, high),
    };
    if low > high {
        return Err(Error::runtime(format!("ctx:random: there is no number from {low} to {high}")));
    }
    Ok(Value::Integer(stream.integer(low, high)))
}

fn set_modifier(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    charge_for_stats(call)?;
    let (definition, stat, owner) = (call.definition.id.clone(), args.name(0)?, args.owner(2, call));
    let modifiers = &mut call.game.world.modifiers;
    modifiers.retain(|own| !(own.definition == definition && own.stat == stat && own.owner == owner));
    if let Some(modifier) = args.get::<Option<Modifier>>(1)? {
        within_pack_limit(
            call,
            "modifiers",
            MAX_MODIFIERS,
            call.game.world.modifiers.iter().map(|own| &own.definition),
        )?;
        call.game.world.modifiers.push(OwnModifier { definition, stat, owner, modifier });
    }
    NOTHING
}

fn emit(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let name = args.name(0)?;
    if !name.contains(':') {
        return Err(Error::runtime(format!("ctx:emit: only the engine emits `{name}`")));
    }
    let subject = Subject::Custom { name, data: Rc::new(args.data(1)?) };
    let event = Event::new(EventKind::Custom, Default::default(), subject);
    // Finding who should hear it is the sender's cost.
    let (listeners, world) = (call.game.wiring.listeners(&event).len(), &mut call.game.world);
    budget::charge((listeners * (10 + (world.actors.len() + world.effects.len()) / 2)) as i64)?;
    world.queue.push_back(event);
    NOTHING
}

fn state_of(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let id = args.name(0)?;
    match (call.states.existing(&id, Owner::Run)?, call.game.rules.definition(&id)) {
        (Some(table), _) => plain::restore(call.lua, &plain::capture(call.lua, &Value::Table(table))?.0),
        (None, Some(definition)) => states::declared(call.lua, definition).map(Value::Table),
        (None, None) => NOTHING,
    }
}

fn remove(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let id: Id = args.get(0)?;
    let world = &mut call.game.world;
    if let Some(index) = world.balls.index_of(id) {
        // The balls after it move up.
        budget::charge((world.balls.len() - index) as i64 / 4)?;
        world.balls.remove(&[index]);
        return call.reply(true);
    }
    budget::charge(
        (world.capsules.len() + world.effects.len() + world.shots.len() + world.timers.len()) as i64 / 2,
    )?;
    let removed = world.bricks.remove(id).is_some()
        || world.actor_position(id).map(|position| world.actors.remove(position)).is_some()
        || world.shots.extract_if(.., |shot| shot.id == id).count() > 0
        || world.capsules.extract_if(.., |capsule| capsule.id == id).count() > 0
        || world.timer_position(id).map(|position| world.timers.remove(position)).is_some()
        || call.game.end_effects(|effect| effect.id == id);
    call.reply(removed)
}
