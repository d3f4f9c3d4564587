//! Makes the `ctx` that handlers receive.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{AnyUserData, Error, Function, Lua, LuaString, MetaMethod, UserData, UserDataMethods, Value};
use rustc_hash::FxHashMap;

use super::call::{Shared, Verb, enter};
use super::check::Args;
use super::properties::PROPERTIES;
use super::{hints, verbs};
use crate::script::sandbox::{budget, marshal};

/// The work of entering a verb, besides what it does.
const VERB_COST: i64 = 60;

/// `ctx` is userdata and not a table, so that no script can leave anything in it.
struct Ctx;

impl UserData for Ctx {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::ToString, |_, _, ()| Ok("ctx"));
        methods.add_meta_method(MetaMethod::NewIndex, |_, _, (name, _): (String, Value)| {
            Err::<(), _>(Error::runtime(hints::cannot_set("ctx", &name)))
        });
    }
}

/// Makes a `ctx`, which takes the place of any earlier one in this Lua state.
pub fn create(lua: &Lua, shared: &Rc<RefCell<Shared>>) -> mlua::Result<AnyUserData> {
    let methods = lua.create_table()?;
    for verb in verbs::all() {
        methods.raw_set(verb.signature.name, verb_function(lua, verb, shared.clone())?)?;
    }
    // Lua finds a verb in the table by itself, and calls Rust only to read a property.
    methods
        .set_metatable(Some(lua.create_table_from([("__index", property_reader(lua, shared.clone())?)])?))?;
    let ctx = lua.create_userdata(Ctx)?;
    marshal::index_by(lua, &ctx, &methods)?;
    Ok(ctx)
}

fn property_reader(lua: &Lua, shared: Rc<RefCell<Shared>>) -> mlua::Result<Function> {
    let readers: FxHashMap<_, _> =
        PROPERTIES.iter().map(|property| (property.field.name.as_bytes(), property.read)).collect();
    lua.create_function(move |lua, (_, name): (Value, LuaString)| {
        budget::charge(15)?;
        if let Some(read) = readers.get(&*name.as_bytes()) {
            return enter(lua, &shared, read);
        }
        budget::charge(10_000)?;
        Err(Error::runtime(hints::unknown_member(&name.to_string_lossy(), false)))
    })
}

fn verb_function(lua: &Lua, verb: &'static Verb, shared: Rc<RefCell<Shared>>) -> mlua::Result<Function> {
    lua.create_function(move |lua, given: (Value, Value, Value, Value, Value, Value)| {
        budget::charge(VERB_COST)?;
        let given: [Value; 6] = given.into();
        // `ctx.verb(...)` works as well as `ctx:verb(...)`.
        let given = &given[usize::from(given[0].is_userdata())..];
        enter(lua, &shared, |call| {
            if let Some(read_only) = call.read_only.as_ref().filter(|_| !verb.is_query) {
                return Err(Error::runtime(read_only.reader.refusal_of(verb.signature.name)));
            }
            (verb.run)(call, &Args::new("ctx:", &verb.signature, given)?)
        })
    })
}
