//! The `ctx` that handlers receive: its properties, and the way in to its verbs.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{
    AnyUserData, Error, Function, IntoLua, Lua, LuaString, MetaMethod, UserData, UserDataMethods, Value,
};
use rustc_hash::FxHashMap;

use super::sandbox::budget;
use super::schema::{Checker, DATA, Field, LABEL, Presence, Signature, Ty, optional, required};
use super::states::States;
use super::verbs::{Args, GROUPS, Verb};
use super::{Category, Definition, Game, Json, plain};
use crate::pack::suggestion;
use crate::sim::{self, Id, Owner, Subject};

/// The work of entering a verb, besides what it does.
const VERB_COST: i64 = 60;

/// For each pack in a tick: 20,000 events, or fewer with data.
const MAX_QUEUED_BYTES: usize = 20_000 * EVENT_BYTES;
const EVENT_BYTES: usize = 400;

/// What handlers act on.
pub struct Shared {
    pub game: Game,
    pub states: States,
    /// The handler that is running.
    pub running: Option<Running>,
    /// The state that it has been handed, and may have put anything in.
    pub touched: Vec<Owner>,
    /// Of each pack, in this tick.
    pub queued: FxHashMap<Rc<str>, Queued>,
    /// The world's census when the dead were last forgotten, unless a script has run since.
    pub swept_at: Option<[u64; 8]>,
}

/// The bytes of events that a pack's verbs have queued, and how many events it has had from elsewhere.
#[derive(Default)]
pub struct Queued {
    bytes: usize,
    pub received: usize,
}

impl Queued {
    /// A pack may answer what it is sent. That has an end too, or two packs could answer each other for ever.
    fn is_over_limit(&self) -> bool {
        self.bytes > MAX_QUEUED_BYTES + (2 * EVENT_BYTES * self.received).min(2 * MAX_QUEUED_BYTES)
    }
}

impl Shared {
    pub fn finish_call(&mut self) {
        (self.running, self.swept_at) = (None, None);
        self.touched.clear();
    }
}

#[derive(Clone)]
pub struct Running {
    pub definition: usize,
    /// The pack that wrote the handler. A patch can put it in another pack's definition.
    pub pack: Rc<str>,
    /// The effect or the actor that it runs for.
    pub(crate) subject: Option<Id>,
}

/// One use of `ctx`.
pub struct Call<'a> {
    pub lua: &'a Lua,
    pub game: &'a mut Game,
    pub definition: &'a Definition,
    pub running: &'a Running,
    pub states: &'a mut States,
    touched: &'a mut Vec<Owner>,
}

impl Call<'_> {
    pub fn reply(&self, json: impl Into<Json>) -> mlua::Result<Value> {
        plain::json_to_lua(self.lua, &json.into())
    }

    /// The running definition's table for `owner`.
    pub fn state(&mut self, owner: Owner) -> mlua::Result<Value> {
        if !self.touched.contains(&owner) {
            budget::charge(self.touched.len() as i64 / 8)?;
            self.touched.push(owner);
        }
        self.states.get(self.lua, self.definition, owner).map(Value::Table)
    }
}

pub struct Property {
    pub field: Field,
    read: fn(&mut Call) -> mlua::Result<Value>,
}

const COUNT: Ty = Ty::Integer(0, i64::MAX);
const AMOUNT: Ty = Ty::Number(0.0, 1e9);
const STATE: Ty = Ty::Map(None, &Ty::Plain);

macro_rules! properties {
    ($($field:expr => |$call:ident| $value:expr,)*) => {
        &[$(Property { field: $field, read: |$call| { let lua = $call.lua; $value.into_lua(lua) } }),*]
    };
}

pub static PROPERTIES: &[Property] = properties![
    required("state", STATE, "This definition's own. It lasts the run.") => |call| call.state(Owner::Run)?,
    required("level_state", STATE, "This definition's own. It is empty as each level starts.")
        => |call| call.state(Owner::Handle(call.game.world.level_handle))?,
    required("tick", COUNT, "Ticks since the game began, 120 to the second.") => |call| call.game.world.tick,
    required("time", AMOUNT, "Seconds since the game began.") => |call| sim::seconds(call.game.world.tick),
    required("level_time", AMOUNT, "Seconds since the level began.")
        => |call| sim::seconds(call.game.world.tick.saturating_sub(call.game.world.level_started)),
    required("score", COUNT, "The score.") => |call| call.game.world.score,
    required("best", COUNT, "The best score in this mode before this game.") => |call| call.game.best,
    required("lives", COUNT, "Lives left, the one in play included.") => |call| call.game.world.lives,
    required("balls", COUNT, "How many balls there are.") => |call| call.game.world.balls.len(),
    required("bricks_left", COUNT, "How many required bricks stand.") => |call| call.game.world.bricks.required(),
    required("required_left", COUNT, "How many required bricks and actors there are.") => |call| call.game.world.required(),
    required("level", COUNT, "The level's place in the progression, from 1.") => |call| call.game.world.level,
    optional("level_count", COUNT, "How many levels there are. Nil if `next_level` chooses them.")
        => |call| call.game.progression().map(|levels| levels.len()),
    required("axis", Ty::Number(-1.0, 1.0), "The movement keys, from -1 for left to 1. It is 0 under the mouse.") => |call| call.game.world.axis,
    required("level_name", LABEL, "The level's name.") => |call| call.game.world.plan.name.as_str(),
    required("level_description", LABEL, "The level's line for the player. It can be empty.")
        => |call| call.game.world.plan.description.as_str(),
    required("level_author", LABEL, "Who made the level. It can be empty.") => |call| call.game.world.plan.author.as_str(),
    optional("level_id", Ty::Id(Category::Level), "Nil for a generated level.") => |call| call.game.world.plan.id.as_deref(),
    required("level_data", DATA, "A copy of the level's `data`.") => |call| call.reply(serde_json::json!(call.game.world.plan.data))?,
    required("seed", COUNT, "What decides all that is random in this game.") => |call| call.game.world.seed as i64,
    required("mode", Ty::Id(Category::Mode), "The mode's full id.") => |call| &*call.game.mode_definition().id,
    required("width", AMOUNT, "Of the field.") => |call| call.game.world.field().x,
    required("height", AMOUNT, "Of the field.") => |call| call.game.world.field().y,
    optional("this", Ty::Handle, "In a power-up's or an actor's handler, the effect or the actor that it runs for.")
        => |call| call.running.subject,
];

/// Userdata, so that no script can leave anything in it.
struct Ctx;

impl UserData for Ctx {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::ToString, |_, _, ()| Ok("ctx"));
        methods.add_meta_method(MetaMethod::NewIndex, |_, _, (name, _): (String, Value)| {
            Err::<(), _>(Error::runtime(format!(
                "`ctx.{name}` cannot be set; use a verb, or a field of `ctx.state`"
            )))
        });
    }
}

/// It takes the place of any earlier one in this Lua state.
pub fn create(lua: &Lua, shared: &Rc<RefCell<Shared>>) -> mlua::Result<AnyUserData> {
    let (verbs, all_verbs) = (lua.create_table()?, || GROUPS.iter().flat_map(|(_, verbs)| *verbs));
    all_verbs().try_for_each(|verb| verbs.raw_set(verb.signature.name, wrap(lua, verb, shared.clone())?))?;
    let (shared, properties): (_, FxHashMap<_, _>) = (
        shared.clone(),
        PROPERTIES.iter().map(|property| (property.field.name.as_bytes(), property.read)).collect(),
    );
    let property = move |lua: &Lua, (_, name): (Value, LuaString)| {
        budget::charge(15)?;
        if let Some(read) = properties.get(&*name.as_bytes()) {
            return enter(lua, &shared, read);
        }
        budget::charge(10_000)?;
        let (name, known) = (name.to_string_lossy(), PROPERTIES.iter().map(|property| property.field.name));
        let hint = suggestion(&name, known.chain(all_verbs().map(|verb| verb.signature.name)));
        Err(Error::runtime(format!("unknown field `ctx.{name}`{hint}")))
    };
    // Lua finds a verb by itself, and asks only for a property.
    verbs.set_metatable(Some(lua.create_table_from([("__index", lua.create_function(property)?)])?))?;
    let ctx = lua.create_userdata(Ctx)?;
    super::marshal::index_by(lua, &ctx, &verbs)?;
    Ok(ctx)
}

fn enter(
    lua: &Lua,
    shared: &RefCell<Shared>,
    act: impl FnOnce(&mut Call) -> mlua::Result<Value>,
) -> mlua::Result<Value> {
    let outside = || Error::runtime("`ctx` can only be used while a handler runs");
    let Shared { game, states, running, touched, queued, .. } =
        &mut *shared.try_borrow_mut().map_err(|_| outside())?;
    let (running, rules) = (running.as_ref().ok_or_else(outside)?, game.rules.clone());
    let waiting = game.world.queue.len();
    let result = act(&mut Call {
        lua,
        game,
        definition: &rules.definitions[running.definition],
        running,
        states,
        touched,
    });
    for event in game.world.queue.iter_mut().skip(waiting) {
        event.queued_by = Some(running.pack.clone());
        let total = queued.entry(running.pack.clone()).or_default();
        total.bytes +=
            EVENT_BYTES + if let Subject::Custom { data, .. } = &event.subject { data.bytes() } else { 0 };
        if total.is_over_limit() {
            budget::exhaust();
            return Err(Error::runtime(
                "too many events: a pack can cause 20,000 in a tick, with 8 MB of data",
            ));
        }
    }
    result
}

fn wrap(lua: &Lua, verb: &'static Verb, shared: Rc<RefCell<Shared>>) -> mlua::Result<Function> {
    lua.create_function(move |lua, given: (Value, Value, Value, Value, Value, Value)| {
        budget::charge(VERB_COST)?;
        let given: [Value; 6] = given.into();
        // `ctx.verb(...)` is as good as `ctx:verb(...)`.
        let given = &given[usize::from(given[0].is_userdata())..];
        enter(lua, &shared, |call| {
            let checker = Checker {
                lua,
                names: &call.game.rules.names,
                pack: &call.running.pack,
                functions: None,
                patching: false,
            };
            let args = check_arguments(&checker, &verb.signature, given);
            let args = Args(
                args.map_err(|message| Error::runtime(format!("ctx:{}: {message}", verb.signature.name)))?,
            );
            (verb.run)(call, &args)
        })
    })
}

pub fn check_arguments(
    checker: &Checker,
    signature: &Signature,
    given: &[Value],
) -> Result<Vec<Json>, String> {
    let params = signature.params;
    if given[params.len()..].iter().any(|extra| !extra.is_nil()) {
        let names: Vec<_> = params.iter().map(|param| param.name).collect();
        return Err(format!("too many arguments; it takes ({})", names.join(", ")));
    }
    let checked = params.iter().zip(given).map(|(param, value)| match param.presence {
        Presence::Optional if value.is_nil() => Ok(Json::Null),
        Presence::Default(json) if value.is_nil() => Ok(super::schema::default_value(json)),
        _ => checker.check(&param.ty, value).map_err(|fault| fault.describe(param.name)),
    });
    checked.collect()
}
