//! Uses `ctx` from outside the game, as a pack's tests, `check` and the studio's console do.

use mlua::{MultiValue, ObjectLike, Value};

use super::host::Host;
use crate::rules::{Game, Json};
use crate::script::api::call::{Caller, Running, with_game};
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors::cause;
use crate::script::sandbox::plain;
use crate::script::sandbox::value_text::{Limits, describe};
use crate::script::sandbox::{self, Environment};
use crate::sim::{Event, Plain};

/// How many of a line's values the console shows.
const MAX_VALUES_SHOWN: usize = 20;

impl Host {
    /// Reads a property or calls a verb as the mode, with `pack`'s bare names. Its events wait in
    /// the queue.
    pub fn invoke(
        &mut self,
        game: &mut Game,
        pack: &str,
        member: &str,
        arguments: &[Plain],
    ) -> Result<Plain, String> {
        self.invoke_with(game, pack, member, |lua| {
            arguments.iter().map(|argument| plain::restore(lua, argument)).collect()
        })
    }

    pub fn invoke_json(
        &mut self,
        game: &mut Game,
        pack: &str,
        member: &str,
        arguments: &[Json],
    ) -> Result<Plain, String> {
        self.invoke_with(game, pack, member, |lua| {
            arguments.iter().map(|argument| plain::json_to_lua(lua, argument)).collect()
        })
    }

    fn invoke_with(
        &mut self,
        game: &mut Game,
        pack: &str,
        member: &str,
        arguments: impl FnOnce(&mlua::Lua) -> mlua::Result<MultiValue>,
    ) -> Result<Plain, String> {
        self.run_as_mode(game, pack, None, |lua| {
            let seat = self.shared.borrow().test_seat;
            self.shared.borrow().running.iter().for_each(|running| running.seat.set(seat));
            let value = match self.ctx.get(member)? {
                Value::Function(verb) => verb.call(arguments(lua)?)?,
                property => property,
            };
            let shared = &mut *self.shared.borrow_mut();
            shared.test_seat = shared.running.as_ref().and_then(|running| running.seat.get());
            Ok(plain::capture(lua, &value)?.0)
        })
    }

    /// Runs an expression or some statements, with `ctx` and fresh globals. Its events wait in the queue. Returns
    /// its values as a script would write them.
    pub fn evaluate(&mut self, game: &mut Game, code: &str) -> Result<String, String> {
        let mode = game.mode_definition().id.clone();
        let environment =
            self.scripts.sandbox.environment(&Default::default()).map_err(|error| cause(&error))?;
        self.run_as_mode(game, crate::rules::pack_of(&mode), Some(&environment), |lua| {
            let globals = &environment.globals;
            globals.raw_set("ctx", &self.ctx)?;
            let compile = |code: &str| sandbox::compile(lua, "console", code, globals.clone());
            let values: MultiValue =
                compile(&format!("return {code}")).or_else(|_| compile(code))?.call(())?;
            let shown = values.iter().take(MAX_VALUES_SHOWN).map(|value| describe(lua, value, Limits::FULL));
            let shown = shown.chain((values.len() > MAX_VALUES_SHOWN).then(|| "…".to_owned()));
            Ok(if values.is_empty() { "nil".to_owned() } else { shown.collect::<Vec<_>>().join(", ") })
        })
    }

    /// `environment` is that of any Lua code that `work` runs.
    fn run_as_mode<T>(
        &self,
        game: &mut Game,
        pack: &str,
        environment: Option<&Environment>,
        work: impl FnOnce(&mlua::Lua) -> mlua::Result<T>,
    ) -> Result<T, String> {
        let lua = &self.scripts.sandbox.lua;
        let definition = self.scripts.rules.positions[&game.mode_definition().id];
        self.shared.borrow_mut().running = Some(Running::new(definition, pack.into(), Caller::default()));
        let account = &mut Account::new(budget::PER_LOAD);
        let work = || with_game(game, || work(lua));
        let result = match environment {
            Some(environment) => environment.run(lua, account, work),
            None => budget::metered(lua, account, work),
        };
        self.shared.borrow_mut().finish_call();
        result.map_err(|error| self.scripts.rules.translations.readable(&cause(&error)))
    }

    /// An event's table, as a handler would get it.
    pub fn describe_event(&self, game: &Game, event: &Event) -> Result<Plain, String> {
        let lua = &self.scripts.sandbox.lua;
        let describe = || plain::capture(lua, &Value::Table(self.event_tables.build(lua, game, event)?));
        describe().map(|(plain, _has_a_metatable)| plain).map_err(|error| cause(&error))
    }
}
