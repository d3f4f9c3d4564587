//! Calls a function that wraps another, and works out which pack answers for a failure.

use std::rc::Rc;

use mlua::{Error, Function, IntoLuaMulti, MultiValue, Value};

use super::host::Host;
use crate::rules::schema::{NEXT_LEVEL, Typed};
use crate::rules::{Body, Definition, FunctionIndex, Game, Json, pack_of};
use crate::script::api::check::{Checker, Fault};
use crate::script::api::schema::BOT_INPUT;
use crate::script::api::verbs::ScreenOptions;
use crate::script::sandbox::errors::cause;
use crate::script::sandbox::{budget, plain};
use crate::sim::Name;

/// The work of going through a wrapper, besides what it does.
const WRAPPER_COST: i64 = 400;

/// The name under which one pack's wrappers of a definition are switched off. No id has two colons.
pub(super) fn wrappers_of(pack: &str, definition: &Definition) -> Name {
    format!("{pack}:{}", definition.id).into()
}

impl Host {
    /// The pack whose budget a function of a definition spends, and which its failure counts against. That is the pack
    /// that gave the function, unless the definition has inherited it.
    pub(super) fn pack_answering_for(&self, definition: &Definition, function: FunctionIndex) -> Rc<str> {
        let writer = &self.scripts.functions[function].1;
        match self.scripts.rules.ancestors_of(&definition.id).iter().any(|id| pack_of(id) == &**writer) {
            true => pack_of(&definition.id).into(),
            false => writer.clone(),
        }
    }

    /// The function itself, or else the first inside it that has not been switched off.
    pub(super) fn first_switched_on(
        &self,
        game: &Game,
        definition: &Definition,
        function: FunctionIndex,
    ) -> Option<FunctionIndex> {
        let (wrappings, off) = (&self.scripts.wrappings, &game.world.switched_off);
        let is_on = |function: &FunctionIndex| {
            let pack = self.pack_answering_for(definition, *function);
            !game.is_pack_switched_off(&pack)
                && (off.is_empty()
                    || !wrappings.contains_key(function)
                    || !off.contains(&wrappers_of(&pack, definition)))
        };
        std::iter::successors(Some(function), |outer| wrappings.get(outer)?.original).find(is_on)
    }

    /// Gives `work` a function to call. If it is a wrapper, it gets the original after its other arguments.
    pub(super) fn with_callable<T>(
        &self,
        game: &mut Game,
        definition: &Definition,
        function: FunctionIndex,
        work: impl FnOnce(&mut Game, &Function) -> T,
    ) -> mlua::Result<T> {
        let wrappings = &self.scripts.wrappings;
        if !wrappings.contains_key(&function) {
            return Ok(work(game, &self.scripts.functions[function].0));
        }
        let inside = |outer: &_| self.first_switched_on(game, definition, wrappings.get(outer)?.original?);
        let chain: Vec<_> = std::iter::successors(Some(function), inside).collect();
        self.scripts.sandbox.lua.scope(|scope| {
            let callable = scope.create_function(|_, given| self.call_chain(definition, &chain, given))?;
            Ok(work(game, &callable))
        })
    }

    /// Calls the first of a chain of functions, each of which wraps the next.
    fn call_chain(
        &self,
        definition: &Definition,
        chain: &[FunctionIndex],
        given: MultiValue,
    ) -> mlua::Result<MultiValue> {
        let (lua, (function, _)) = (&self.scripts.sandbox.lua, &self.scripts.functions[chain[0]]);
        let Some(wrapping) = self.scripts.wrappings.get(&chain[0]) else { return function.call(given) };
        let event = given.get(1).and_then(Value::as_table).filter(|_| wrapping.field == "on");
        let fields: Vec<(Value, Value)> = event.iter().flat_map(|event| event.pairs().flatten()).collect();
        budget::charge(WRAPPER_COST + 2 * fields.len() as i64)?;
        let is_event_unchanged = || {
            let is_same =
                |(key, before): &(Value, Value)| event?.raw_get::<Value>(key).ok().map(|now| now == *before);
            fields.iter().all(|field| is_same(field) == Some(true))
        };
        lua.scope(|scope| {
            let original = scope.create_function(|_, mut passed: MultiValue| {
                // The original gets whatever arguments the wrapper leaves off.
                let count = passed.len();
                passed.extend(given.iter().skip(count).cloned());
                // A stand-in for `ctx` would be handed the original's own tables.
                if passed.front() != given.front() {
                    return Err(Error::runtime(
                        "`original` takes the wrapper's own `ctx` first, or no arguments",
                    ));
                }
                budget::charge(2 * fields.len() as i64)?;
                let is_as_given = passed.iter().eq(given.iter()) && is_event_unchanged();
                match (chain.get(1), &*wrapping.field) {
                    (Some(_), _) => self.call_original(definition, chain, passed, is_as_given),
                    (None, "next_level") => listed_level(definition, &passed).into_lua_multi(lua),
                    (None, _) => Ok(MultiValue::new()),
                }
            })?;
            // The original is the last parameter that the wrapper names, so it can leave out those that it does not need.
            let info = function.info();
            let wanted = if info.is_vararg {
                usize::MAX
            } else {
                usize::from(info.num_params).saturating_sub(1).max(1)
            };
            function.call(
                given.iter().take(wanted).cloned().chain([Value::Function(original)]).collect::<MultiValue>(),
            )
        })
    }

    /// Calls the second function of the chain as its own pack. `is_as_given` says that the wrapper has passed its own
    /// arguments on, so that they cannot be why the original fails.
    fn call_original(
        &self,
        definition: &Definition,
        chain: &[FunctionIndex],
        passed: MultiValue,
        is_as_given: bool,
    ) -> mlua::Result<MultiValue> {
        let (lua, before) = (&self.scripts.sandbox.lua, budget::remaining());
        let act_as = |function: FunctionIndex| {
            let pack = &self.scripts.functions[function].1;
            self.scripts.environments[&**pack].take_over(lua);
            self.shared.borrow_mut().running.iter_mut().for_each(|running| running.pack = pack.clone());
        };
        act_as(chain[1]);
        let result = self.call_chain(definition, &chain[1..], passed).and_then(|results| {
            let (field, pack) =
                (&self.scripts.wrappings[&chain[0]].field, &self.scripts.functions[chain[1]].1);
            let result = results.front().filter(|result| !result.is_nil());
            result.map(|result| self.copy_for_wrapper(field, result, pack)).transpose()?.into_lua_multi(lua)
        });
        act_as(chain[0]);
        if let Err(error) = &result {
            // A wrapper that loops runs out of budget wherever it happens to be.
            let is_own_fault = is_as_given && (budget::remaining() >= 0 || before > budget::PER_TICK / 2);
            let (message, mut failed) = (cause(error), self.failed_original.borrow_mut());
            if is_own_fault && failed.as_ref().is_none_or(|(_, known)| *known != message) {
                *failed = Some((chain[1], message));
            }
        }
        result
    }

    /// A copy of what a function of `pack` in this field returned, written so that it means the same in any pack.
    fn copy_for_wrapper(&self, field: &str, result: &Value, pack: &str) -> mlua::Result<Value> {
        let (lua, rules) = (&self.scripts.sandbox.lua, &self.scripts.rules);
        let checker = Checker { lua, names: &rules.names, pack, file_pack: Some(pack) };
        let wrong = |fault: Fault| Error::runtime(fault.describe("the original's result"));
        let ty = match field {
            "next_level" => NEXT_LEVEL,
            "bot" => BOT_INPUT,
            // A choice's `value` can be data that JSON cannot hold.
            "screens" => return checker.copy(&ScreenOptions::TY, result).map_err(wrong),
            // The result of a handler or a timer means nothing.
            _ => return Ok(Value::Nil),
        };
        let mut result: Json = checker.read(&ty, result).map_err(wrong)?;
        if let Some(legend) = result.get_mut("legend").and_then(Json::as_object_mut) {
            for (symbol, brick) in rules.symbols_of(pack) {
                legend.entry(symbol).or_insert_with(|| brick.to_string().into());
            }
        }
        plain::json_to_lua(lua, &result)
    }
}

/// What a mode with no `next_level` plays, given that function's arguments.
fn listed_level<'a>(definition: &'a Definition, arguments: &MultiValue) -> Option<&'a str> {
    let Body::Mode(mode) = &definition.body else { return None };
    mode.levels.as_ref()?.get(arguments.get(1)?.as_usize()?).map(|id| &**id)
}
