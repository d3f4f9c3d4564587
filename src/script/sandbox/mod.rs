//! A Lua that is safe to give to a stranger, and that runs the same way every time.

pub mod budget;
mod operators;
mod patterns;

pub use operators::lua_tokens;

use mlua::chunk::ChunkMode;
use mlua::state::{GcGenParams, GcMode};
use mlua::{Function, IntoLua, Lua, LuaOptions, LuaString, StdLib, Table, Value};

use super::plain::{key_of, key_to_lua, sorted_keys};
use crate::pack::suggestion;

/// The name under which the prelude shows in Lua's messages.
pub const PRELUDE: &str = "prelude";

pub struct Sandbox {
    pub lua: Lua,
    prelude: Table,
}

impl Sandbox {
    pub fn new() -> mlua::Result<Self> {
        let lua =
            Lua::new_with(StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8, LuaOptions::new())?;
        budget::meter_allocations(&lua)?;
        let chunk = lua.load(include_str!("prelude.lua")).set_name(format!("={PRELUDE}"));
        let prelude: Table = chunk.call(natives(&lua)?)?;
        lua.set_type_metatable::<bool>(prelude.get("operators")?);
        Ok(Self { lua, prelude })
    }

    /// Fresh globals with their own copy of the library, so that no pack can change another's.
    pub fn environment(&self) -> mlua::Result<Table> {
        self.prelude.get::<Function>("environment")?.call(())
    }

    /// From now on, creating a global is an error.
    pub fn finish_loading(&self) -> mlua::Result<()> {
        self.prelude.get::<Function>("finish_loading")?.call(())
    }

    /// Nearly all of the heap is the rules, and nearly all garbage dies with the handler that made it. The change
    /// takes a full collection, which is why a reload does not wait for it.
    pub fn collect_by_generation(&self) {
        self.lua.gc_set_mode(GcMode::Generational(GcGenParams::default()));
    }

    /// A function that copies a table and all the tables in it.
    pub fn deep_copy(&self) -> mlua::Result<Function> {
        self.prelude.get("deep_copy")
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        budget::stop_metering_allocations(&self.lua);
    }
}

/// Compiles source text. Bytecode is refused, since it can break out of the interpreter.
pub fn compile(lua: &Lua, chunk_name: &str, text: &str, environment: Table) -> mlua::Result<Function> {
    let compile = |text: &str| {
        let chunk = lua.load(text).set_name(format!("@{chunk_name}")).set_mode(ChunkMode::Text);
        chunk.set_environment(environment.clone()).into_function()
    };
    // A syntax error should speak of what its author typed.
    compile(&operators::rewrite(text)).or_else(|error| compile(text).and(Err(error)))
}

/// What the prelude needs from Rust.
fn natives(lua: &Lua) -> mlua::Result<Table> {
    let natives = lua.create_table()?;
    natives.set("charge", lua.create_function(|_, work: f64| budget::charge(work as i64))?)?;
    natives.set("charge_pattern", lua.create_function(patterns::charge)?)?;
    natives.set("next_key", lua.create_function(next_key)?)?;
    natives.set("length", operators::length_function(lua)?)?;
    natives.set("call_number", lua.create_function(|_, ()| Ok(budget::call_number()))?)?;
    natives.set(
        "power",
        lua.create_function(|_, (x, y): (f64, f64)| budget::charge(20).map(|()| libm::pow(x, y)))?,
    )?;
    natives.set(
        "message",
        lua.create_function(|_, value: Value| Ok(value.as_error().map(super::locate::cause)))?,
    )?;
    let keys = |lua: &Lua, table: Table| {
        let list = lua.create_table()?;
        sorted_keys(&table)?.iter().try_for_each(|key| list.raw_push(key_to_lua(lua, key)?))?;
        Ok(list)
    };
    natives.set("sorted_keys", lua.create_function(keys)?)?;
    let suggest = |_: &Lua, (wrong, known): (LuaString, Table)| {
        let known = sorted_keys(&known)?;
        Ok(suggestion(&wrong.to_string_lossy(), known.iter().map(super::plain::key_text)))
    };
    natives.set("suggest", lua.create_function(suggest)?)?;
    let print = |_: &Lua, line: LuaString| {
        budget::charge(2_000 + 20 * line.as_bytes().len() as i64)?;
        super::printing::print(&line.to_string_lossy());
        Ok(())
    };
    natives.set("print", lua.create_function(print)?)?;

    // The platform's own versions of these differ in their last bits.
    let math = lua.create_table()?;
    for (name, function) in [
        ("sin", libm::sin as fn(f64) -> f64),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("exp", libm::exp),
    ] {
        math.set(name, lua.create_function(move |_, x: f64| budget::charge(10).map(|()| function(x)))?)?;
    }
    let atan =
        |_: &Lua, (y, x): (f64, Option<f64>)| budget::charge(10).map(|()| libm::atan2(y, x.unwrap_or(1.0)));
    math.set("atan", lua.create_function(atan)?)?;
    let log = |_: &Lua, (x, base): (f64, Option<f64>)| {
        budget::charge(10).map(|()| match base {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        })
    };
    math.set("log", lua.create_function(log)?)?;
    natives.set("math", math)?;
    Ok(natives)
}

/// The key that follows `after` in the order that `pairs` uses.
fn next_key(lua: &Lua, (table, after): (Table, Value)) -> mlua::Result<Value> {
    let after = key_of(&after);
    let following = sorted_keys(&table)?.into_iter().find(|key| Some(key) > after.as_ref());
    following.map(|key| key_to_lua(lua, &key)).transpose()?.into_lua(lua)
}
