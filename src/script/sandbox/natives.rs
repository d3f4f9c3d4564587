//! The Rust functions from which the prelude builds the packs' standard library.

use mlua::{IntoLua, Lua, LuaString, Table, Value};

use super::plain::{key_of, key_text, key_to_lua, sorted_keys};
use super::{budget, errors, operators, patterns, printing};
use crate::pack::suggestion;

/// The table of functions that the prelude is given.
pub(super) fn natives(lua: &Lua) -> mlua::Result<Table> {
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
    natives
        .set("message", lua.create_function(|_, value: Value| Ok(value.as_error().map(errors::cause)))?)?;
    let keys = |lua: &Lua, table: Table| {
        let list = lua.create_table()?;
        sorted_keys(&table)?.iter().try_for_each(|key| list.raw_push(key_to_lua(lua, key)?))?;
        Ok(list)
    };
    natives.set("sorted_keys", lua.create_function(keys)?)?;
    let suggest = |_: &Lua, (wrong, known): (LuaString, Table)| {
        let known = sorted_keys(&known)?;
        Ok(suggestion(&wrong.to_string_lossy(), known.iter().map(key_text)))
    };
    natives.set("suggest", lua.create_function(suggest)?)?;
    let print = |_: &Lua, line: LuaString| {
        budget::charge(2_000 + 20 * line.as_bytes().len() as i64)?;
        printing::print(&line.to_string_lossy());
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
