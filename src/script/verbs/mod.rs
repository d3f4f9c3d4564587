//! Everything that a handler can do. Each verb stands beside its signature, which both checks its
//! arguments and documents it.

use mlua::Value;
use serde::Deserialize;

use super::Json;
use super::ctx::Call;
use super::plain::Packed;
use super::schema::{Field, Signature, Ty, optional, required};
use crate::sim::{Name, Owner, Plain};

macro_rules! verbs {
    ($($doc:literal fn $name:ident($($param:expr),*) $(-> $returns:expr)? => $run:expr;)*) => {
        pub static VERBS: &[super::Verb] = &[$(super::Verb {
            signature: crate::script::schema::Signature {
                name: stringify!($name),
                params: &[$($param),*],
                returns: verbs!(@maybe $($returns)?),
                doc: $doc,
            },
            run: $run,
        }),*];
    };
    (@maybe) => { None };
    (@maybe $returns:expr) => { Some($returns) };
}

mod actors;
mod balls;
mod bricks;
mod flow;
mod general;
mod powerups;
mod show;
mod timers;

pub static GROUPS: &[(&str, &[Verb])] = &[
    ("The game", general::VERBS),
    ("Power-ups and effects", powerups::VERBS),
    ("Balls and the paddle", balls::VERBS),
    ("Bricks", bricks::VERBS),
    ("Actors and shots", actors::VERBS),
    ("The course of the game", flow::VERBS),
    ("Timers", timers::VERBS),
    ("Showing and sounding", show::VERBS),
];

pub struct Verb {
    pub signature: Signature,
    pub run: fn(&mut Call, &Args) -> mlua::Result<Value>,
}

/// A verb's arguments, already checked against its signature.
pub struct Args(pub Vec<Json>);

impl Args {
    fn get<'a, T: Deserialize<'a>>(&'a self, position: usize) -> mlua::Result<T> {
        T::deserialize(&self.0[position]).map_err(mlua::Error::runtime)
    }

    fn name(&self, position: usize) -> mlua::Result<Name> {
        self.get::<&str>(position).map(Name::from)
    }

    /// Plain data, or nil if it was left out.
    fn data(&self, position: usize) -> mlua::Result<Plain> {
        Ok(self.get::<Option<Packed>>(position)?.map(|packed| packed.0).unwrap_or_default())
    }

    /// Left out, the owner is the effect or actor that is running if that is alive, or else the run.
    fn owner(&self, position: usize, call: &Call) -> Owner {
        match &self.0[position] {
            Json::Null => call
                .running
                .subject
                .map(Owner::Handle)
                .filter(|&owner| call.game.world.is_alive(owner))
                .unwrap_or(Owner::Run),
            Json::String(scope) if scope == "level" => Owner::Handle(call.game.world.level_handle),
            other => other.as_u64().map_or(Owner::Run, Owner::Handle),
        }
    }
}

const NOTHING: mlua::Result<Value> = Ok(Value::Nil);
const DONE: Field = required("done", Ty::Bool, "False if the handle is dead.");
const OWNER: Field = optional(
    "owner",
    Ty::Either(&[Ty::Handle, Ty::Choice(&["level", "run"])]),
    "It ends when this does. Left out: `ctx.this` if that is alive, or else the run.",
);

/// A handle, or false where nothing was made.
const fn made(name: &'static str, doc: &'static str) -> Field {
    required(name, Ty::Either(&[Ty::Handle, Ty::Bool]), doc)
}

fn handle_or_false(id: Option<crate::sim::Id>) -> mlua::Result<Value> {
    Ok(id.map_or(Value::Boolean(false), |id| Value::Integer(id as i64)))
}

/// Refuses to add to what the running pack already has `limit` of. `owners` are their definitions.
fn within_pack_limit<'a>(
    call: &Call,
    what: &str,
    limit: usize,
    owners: impl Iterator<Item = &'a Name>,
) -> mlua::Result<()> {
    let pack = super::pack_of(&call.definition.id);
    if owners.filter(|owner| super::pack_of(owner) == pack).count() >= limit {
        Err(too_many(what, limit))
    } else {
        Ok(())
    }
}

/// Timers and cards are kept in the world, so what they carry must be small.
fn keepsake(data: Plain) -> mlua::Result<Plain> {
    const MAX_BYTES: usize = 4 << 10;
    let too_much = || {
        mlua::Error::runtime(format!(
            "a timer or a card can carry {} KB; keep more in `ctx.state`",
            MAX_BYTES >> 10
        ))
    };
    Some(data).filter(|data| data.bytes() <= MAX_BYTES).ok_or_else(too_much)
}

fn too_many(what: &str, limit: usize) -> mlua::Error {
    mlua::Error::runtime(format!("too many {what}: the limit is {limit}"))
}
