//! The results, limits and charges that several groups of verbs have in common.

use mlua::{Error, Value};

use crate::rules::schema::{Field, Ty, Typed, required};
use crate::rules::{Cue, SEAT, pack_of};
use crate::script::api::call::Call;
use crate::script::api::check::{Checker, Fault, FromScript};
use crate::script::sandbox::budget;
use crate::sim::{Id, Name, Owner, Plain};

pub const NOTHING: mlua::Result<Value> = Ok(Value::Nil);
pub const DONE: Field = required("done", Ty::Bool, "Whether it was done. It is false if the handle is dead.");
pub const HITS: Ty = Ty::Integer(0, 1_000_000);

/// The type of what [`handle_or_false`] returns.
pub const HANDLE_OR_FALSE: Ty = Ty::Either(&[Ty::Handle, Ty::Bool]);

pub fn handle_or_false(id: Option<Id>) -> mlua::Result<Value> {
    Ok(id.map_or(Value::Boolean(false), |id| Value::Integer(id as i64)))
}

/// An owner as a script writes it.
pub enum OwnerArgument {
    Handle(Id),
    Level,
    Run,
}

impl Typed for OwnerArgument {
    const TY: Ty = Ty::Either(&[Ty::Handle, Ty::Choice(&["level", "run"])]);
}

impl FromScript for OwnerArgument {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match ty {
            Ty::Handle => Id::convert(checker, ty, value).map(Self::Handle),
            _ if <&str>::convert(checker, ty, value)? == "level" => Ok(Self::Level),
            _ => Ok(Self::Run),
        }
    }
}

/// One seat, counting from 1, or all of them.
pub enum SeatChoice {
    One(usize),
    All,
}

impl Typed for SeatChoice {
    const TY: Ty = Ty::Either(&[SEAT, Ty::Choice(&["all"])]);
}

impl FromScript for SeatChoice {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match ty {
            Ty::Integer(..) => usize::convert(checker, ty, value).map(Self::One),
            _ => <&str>::convert(checker, ty, value).map(|_| Self::All),
        }
    }
}

impl SeatChoice {
    /// The seat that was chosen, or else the handler's own. `None` stands for all.
    pub fn resolve(given: Option<Self>, call: &Call) -> mlua::Result<Option<usize>> {
        match given {
            Some(Self::All) => Ok(None),
            Some(Self::One(seat)) => call.seat(Some(seat)).map(Some),
            None => Ok(Some(call.own_seat())),
        }
    }
}

/// The seat that a timer or a modifier with this owner is for: the owning effect's, or else the handler's. With one
/// seat it is `None`, so that such a game stores nothing about seats.
pub fn seat_of_owner(call: &Call, owner: Owner) -> Option<usize> {
    let world = &call.game.world;
    let effect =
        world.effects.iter().find(|effect| owner == Owner::Handle(effect.id) && world.seat_count() > 1);
    effect.map(|effect| effect.seat).or(call.seat_among_several())
}

/// If no owner is given, it is the effect or actor that the handler runs for if that is alive, or else the run.
pub fn resolve_owner(call: &Call, given: Option<OwnerArgument>) -> Owner {
    let world = &call.game.world;
    match given {
        Some(OwnerArgument::Handle(id)) => Owner::Handle(id),
        Some(OwnerArgument::Level) => Owner::Handle(world.level_handle),
        Some(OwnerArgument::Run) => Owner::Run,
        None => call
            .running
            .subject
            .map(Owner::Handle)
            .filter(|&owner| world.is_alive(owner))
            .unwrap_or(Owner::Run),
    }
}

/// Charges for working out the stats, which walks all that is active.
pub fn charge_for_stats(call: &Call) -> mlua::Result<()> {
    let world = &call.game.world;
    let active =
        world.effects.len() + world.actors.len() + world.modifiers.len() + world.bricks.kinds().len();
    budget::charge(10 * (active * world.seat_count()) as i64)
}

/// Queues something to be shown or played, unless this tick has too many already.
pub fn queue_cue(call: &mut Call, cue: Cue) -> mlua::Result<Value> {
    /// More cues than this in one tick could be neither seen nor heard.
    const MAX_CUES: usize = 512;
    // The player keeps medals and unlocks, so sparks must not crowd them out.
    let limit = if matches!(cue, Cue::Award { .. } | Cue::Unlock(_)) { 2 * MAX_CUES } else { MAX_CUES };
    if call.game.cues.len() < limit {
        call.game.cues.push(cue);
    }
    NOTHING
}

/// Fails if the running pack already has `limit` of something. `definitions` has the definition that made each one.
pub fn check_pack_limit<'a>(
    call: &Call,
    what: &str,
    limit: usize,
    definitions: impl Iterator<Item = &'a Name>,
) -> mlua::Result<()> {
    let pack = pack_of(&call.definition.id);
    if definitions.filter(|definition| pack_of(definition) == pack).count() >= limit {
        return Err(too_many(what, limit));
    }
    Ok(())
}

/// Timers and cards are kept in the world, so the data that they carry must be small.
pub fn check_payload_size(data: &Plain) -> mlua::Result<()> {
    const MAX_KB: usize = 4;
    if data.bytes() > MAX_KB << 10 {
        return Err(Error::runtime(format!(
            "a timer or a card can carry {MAX_KB} KB; keep more in `ctx.state`"
        )));
    }
    Ok(())
}

pub fn too_many(what: &str, limit: usize) -> Error {
    Error::runtime(format!("too many {what}: the limit is {limit}"))
}
