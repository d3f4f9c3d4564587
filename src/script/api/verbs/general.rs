//! The verbs for the score, stats, state, events and anything that has a handle.

use std::rc::Rc;

use mlua::{Error, Value};

use super::groups::remove_group;
use super::shared::{
    DONE, NOTHING, OwnerArgument, SeatChoice, charge_for_stats, check_pack_limit, resolve_owner,
    seat_of_owner,
};
use crate::rules::schema::{ANY_NUMBER, CELL, LABEL, Ty, optional, required};
use crate::rules::{Category, Json, ModifierDef, SEAT};
use crate::script::api::call::Call;
use crate::script::api::macros::{input, verbs};
use crate::script::api::observer::{Notice, notify};
use crate::script::api::states;
use crate::script::sandbox::{budget, plain};
use crate::sim::{ENGINE_STATS, Event, EventKind, Id, Name, OwnModifier, Owner, Plain, Subject};

const MAX_MODIFIERS_PER_PACK: usize = 2_000;
const ANY_INTEGER: Ty = Ty::Integer(i64::MIN, i64::MAX);
const PLAIN_TABLE: Ty = Ty::Map(None, &Ty::Plain);

pub const EXAMPLE: &str = r#"
-- Each broken brick scores a random bonus, and makes the paddle a little wider until the level ends.
game.rule("reward", {
  on = {
    brick_broken = function(ctx)
      ctx:add_score(ctx:random(1, 10))
      ctx.level_state.broken = (ctx.level_state.broken or 0) + 1
      ctx:set_modifier("paddle_width", { add = ctx.level_state.broken }, "level")
    end,
  },
})
"#;

input!(@convert ModifierDef { add, mul, });

fn copy_of(call: &Call, id: &Name, owner: Owner) -> mlua::Result<Value> {
    match (call.states.existing(id, owner)?, call.game.rules.definition(id)) {
        (Some(table), _) => plain::restore(call.lua, &plain::capture(call.lua, &Value::Table(table))?.0),
        (None, Some(definition)) => states::declared(call.lua, definition, owner).map(Value::Table),
        (None, None) => NOTHING,
    }
}

verbs! {
    /// Draws from this definition's own random stream, with the arguments of Lua's `math.random`. A bot's function and
    /// a screen's each have a stream of their own.
    query random(
        call,
        /// The lowest whole number that it can give. If this is the only argument, it gives from 1 to this.
        from: Option<i64> [ANY_INTEGER],
        /// The highest whole number that it can give.
        to: Option<i64> [ANY_INTEGER],
    ) -> required("value", ANY_NUMBER, "The number drawn. With no arguments, it is from 0 up to but not including 1.") => {
        let stream = call.random_stream();
        let (low, high) = match (from, to) {
            (None, None) => return Ok(Value::Number(stream.unit())),
            (Some(high), None) | (None, Some(high)) => (1, high),
            (Some(low), Some(high)) => (low, high),
        };
        if low > high {
            return Err(Error::runtime(format!("ctx:random: there is no number from {low} to {high}")));
        }
        Ok(Value::Integer(stream.integer(low, high)))
    }

    /// Adds to a seat's score.
    fn add_score(
        call,
        /// The points to add. A negative number takes points away.
        points: i64 [Ty::Points],
        /// The seat that scores. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) => {
        let seat = seat.map(|seat| call.seat(Some(seat))).transpose()?.or(call.seat_among_several());
        call.game.world.add_score(seat, points);
        NOTHING
    }

    /// Adds lives. Taking some raises no `life_lost`, but a seat is out at the end of a tick that leaves it none.
    fn add_lives(
        call,
        /// The lives to add. A negative number takes lives away.
        lives: i64 [Ty::Integer(-1_000_000, 1_000_000)],
        /// The seat that gets them. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) => {
        let (seat, world) = (call.seat(seat)?, &mut call.game.world);
        world.set_lives(seat, world.lives_of(seat).saturating_add(lives));
        NOTHING
    }

    /// Reads a stat.
    query stat(
        call,
        /// The stat to read, which the engine or a pack declared.
        name: Name [Ty::Id(Category::Stat)],
        /// The seat whose value to read. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) -> required("value", ANY_NUMBER, "The stat's value with all active modifiers applied.") => {
        charge_for_stats(call)?;
        let seat = call.seat(seat)?;
        notify(Notice::StatRead { game: call.game, seat, stat: &name });
        call.reply(call.game.stat_of(seat, &name))
    }

    /// Sets this definition's own modifier on a stat, in place of the one that it last set for this owner.
    fn set_modifier(
        call,
        /// The stat to modify.
        name: Name [Ty::Id(Category::Stat)],
        /// The change to make to the stat. Nil removes the modifier.
        modifier: Option<ModifierDef>,
        /// The modifier ends when this does. If left out, the owner is `ctx.this` if that is alive, or else the run.
        owner: Option<OwnerArgument>,
        /// The seat whose stat it changes, or "all". If left out, it is the seat that the handler acts for, or all
        /// if it acts for none.
        seat: Option<SeatChoice>,
    ) => {
        charge_for_stats(call)?;
        let (definition, owner) = (call.definition.id.clone(), resolve_owner(call, owner));
        let seat = if seat.is_some() { SeatChoice::resolve(seat, call)? } else { seat_of_owner(call, owner) };
        // Every seat's modifiers count in a stat of the whole field, so one for each would count several times.
        let is_shared = ENGINE_STATS.iter().any(|stat| stat.name == &*name && stat.is_shared() && stat.name != "floor");
        let (count, modifiers) = (call.game.world.seat_count(), &mut call.game.world.modifiers);
        let seat = seat.filter(|_| count > 1 && !is_shared);
        let is_replaced = |own: &mut OwnModifier| {
            own.definition == definition && own.stat == name && own.owner == owner
                && seat.zip(own.seat).is_none_or(|(new, old)| new == old)
        };
        // The other seats keep a modifier that was for all.
        let for_all = modifiers.extract_if(.., is_replaced).filter(|own| own.seat.is_none()).last();
        if let Some((old, seat)) = for_all.zip(seat) {
            let others = (0..count).filter(|&other| other != seat);
            modifiers.extend(others.map(|other| OwnModifier { seat: Some(other), ..old.clone() }));
        }
        if let Some(given) = modifier {
            let makers = call.game.world.modifiers.iter().map(|own| &own.definition);
            check_pack_limit(call, "modifiers", MAX_MODIFIERS_PER_PACK, makers)?;
            call.game.world.modifiers.push(OwnModifier { definition, stat: name, owner, modifier: given.modifier(), seat });
        }
        NOTHING
    }

    /// Reads a setting.
    query setting(
        call,
        /// The setting to read.
        name: Name [Ty::Id(Category::Setting)],
    ) -> required("value", Ty::Plain, "The value that the player chose, or else the setting's default.") => {
        plain::json_to_lua(call.lua, call.game.settings.get(&name).unwrap_or(&Json::Null))
    }

    /// Queues an event that a pack declared.
    fn emit(
        call,
        /// The event to queue.
        event: Name [Ty::Id(Category::Event)],
        /// Each handler gets a copy of this as `event.data`.
        data: Option<Plain>,
    ) => {
        if !event.contains(':') {
            return Err(Error::runtime(format!("ctx:emit: only the engine emits `{event}`")));
        }
        let subject = Subject::Custom { name: event, data: Rc::new(data.unwrap_or_default()) };
        let event = Event::new(EventKind::Custom, Default::default(), subject);
        // The sender is charged for finding the event's listeners.
        let (listeners, world) = (call.game.index.listeners(&event).len(), &mut call.game.world);
        budget::charge((listeners * (10 + (world.actors.len() + world.effects.len()) / 2)) as i64)?;
        world.queue.push_back(event);
        NOTHING
    }

    /// Reads another definition's state.
    query state_of(
        call,
        /// The definition whose `ctx.state` to read, from any pack.
        id: Name [Ty::Id(Category::Definition)],
    ) -> required("state", PLAIN_TABLE, "A copy of its state. Changing the copy changes nothing else.") => {
        copy_of(call, &id, Owner::Run)
    }

    /// Reads another definition's profile.
    query profile_of(
        call,
        /// The definition whose `ctx.profile` to read, from any pack.
        id: Name [Ty::Id(Category::Definition)],
    ) -> required("profile", PLAIN_TABLE, "A copy of its profile. Changing the copy changes nothing else.") => {
        copy_of(call, &id, Owner::PROFILE)
    }

    /// Reads what a definition says, with its defaults and patches.
    query definition(
        call,
        /// The definition to read, from any pack.
        id: Name [Ty::Id(Category::Definition)],
    ) -> required("fields", PLAIN_TABLE, "A copy of its fields, without its functions, its art, `state` and `profile`.") => {
        call.game.rules.definition(&id).map_or(NOTHING, |definition| plain::json_to_lua(call.lua, &definition.data))
    }

    /// Gives this definition's own state for one brick, group, ball, actor, shot, capsule or effect. The state lasts to the
    /// end of the tick in which that thing goes.
    query state_for(
        call,
        /// The thing that the state belongs to.
        handle: Id,
    ) -> required("state", PLAIN_TABLE, "The table of state, which is empty at first.") => {
        call.state(Owner::Handle(handle))
    }

    /// Tells whether a handle is still alive.
    query exists(
        call,
        /// A handle of any kind.
        handle: Id,
    ) -> required("alive", Ty::Bool, "Whether its thing still exists. Handles are never reused.") => {
        let world = &call.game.world;
        call.reply(world.is_alive(Owner::Handle(handle)) || world.timer_position(handle).is_some())
    }

    /// Takes away a ball, brick, actor, shot, capsule or timer without any event, or ends an effect, which queues
    /// `expired`. A group is taken away with all that is in it.
    fn remove(
        call,
        /// The thing to take away.
        handle: Id,
    ) -> DONE => {
        let removed = remove(call, handle)?;
        call.reply(removed)
    }

    /// Tells whether a pack is loaded.
    query has_pack(
        call,
        /// The id of the pack to look for.
        id: String [LABEL],
    ) -> required("loaded", Ty::Bool, "Whether it is among the loaded packs.") => {
        call.reply(call.game.rules.packs.iter().any(|pack| pack.id() == id))
    }

    /// Reads the whole of one of the level's extra `grids`.
    query grid(
        call,
        /// The name of the grid to read.
        grid: String [LABEL],
    ) -> optional("rows", Ty::List(&LABEL), "The grid's rows from the top, or nil if the level has no such grid.") => {
        call.reply_list(call.game.world.plan.grids.get(&grid))
    }

    /// Reads a cell of one of the level's extra `grids`. The cell stays when the brick there has gone.
    query cell(
        call,
        /// The name of the grid to read.
        grid: String [LABEL],
        /// The cell's column, counting from 1 at the left.
        column: i64 [CELL],
        /// The cell's row, counting from 1 at the top.
        row: i64 [CELL],
    ) -> optional("symbol", Ty::Text(1), "The cell's character. It is nil outside the grid, or if there is no such grid.") => {
        let index = |number: i64| usize::try_from(number - 1).ok();
        let rows = call.game.world.plan.grids.get(&grid);
        let symbol = rows.and_then(|rows| rows.get(index(row)?)?.chars().nth(index(column)?));
        call.reply(symbol.map(String::from).as_deref())
    }
}

fn remove(call: &mut Call, id: Id) -> mlua::Result<bool> {
    let world = &mut call.game.world;
    if let Some(index) = world.balls.index_of(id) {
        // Every later ball has to move down one place.
        budget::charge((world.balls.len() - index) as i64 / 4)?;
        world.balls.remove(&[index]);
        return Ok(true);
    }
    budget::charge(
        (world.capsules.len() + world.effects.len() + world.shots.len() + world.timers.len()) as i64 / 2,
    )?;
    Ok(world.bricks.remove(id).is_some()
        || remove_group(&mut world.bricks, id)?
        || world.actor_position(id).map(|position| world.actors.remove(position)).is_some()
        || world.shots.extract_if(.., |shot| shot.id == id).count() > 0
        || world.capsules.extract_if(.., |capsule| capsule.id == id).count() > 0
        || world.timer_position(id).map(|position| world.timers.remove(position)).is_some()
        || call.game.end_effects(|effect| effect.id == id))
}
