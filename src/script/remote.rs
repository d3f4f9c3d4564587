//! Uses `ctx` from outside the game, as a pack's tests and `check` do.

use mlua::{MultiValue, ObjectLike, Value};

use super::ctx::Running;
use super::locate::cause;
use super::sandbox::budget::{self, Account};
use super::{Host, Json, plain};
use crate::sim::{Event, Plain};

impl Host {
    /// Reads a property or calls a verb as the mode, with `pack`'s bare names. Its events wait in
    /// the queue.
    pub fn invoke(&mut self, pack: &str, member: &str, arguments: &[Plain]) -> Result<Plain, String> {
        self.invoke_with(pack, member, |lua| {
            arguments.iter().map(|argument| plain::restore(lua, argument)).collect()
        })
    }

    pub fn invoke_json(&mut self, pack: &str, member: &str, arguments: &[Json]) -> Result<Plain, String> {
        self.invoke_with(pack, member, |lua| {
            arguments.iter().map(|argument| plain::json_to_lua(lua, argument)).collect()
        })
    }

    fn invoke_with(
        &mut self,
        pack: &str,
        member: &str,
        arguments: impl FnOnce(&mlua::Lua) -> mlua::Result<MultiValue>,
    ) -> Result<Plain, String> {
        let lua = &self.scripts.sandbox.lua;
        let definition = self.scripts.rules.positions[&self.game().mode_definition().id];
        self.shared.borrow_mut().running = Some(Running { definition, pack: pack.into(), subject: None });
        let result = budget::metered(lua, &mut Account::new(budget::PER_LOAD), || {
            let value = match self.ctx.get(member)? {
                Value::Function(verb) => verb.call(arguments(lua)?)?,
                property => property,
            };
            Ok(plain::capture(lua, &value)?.0)
        });
        self.shared.borrow_mut().finish_call();
        result.map_err(|error| cause(&error))
    }

    /// An event's table, as a handler would get it.
    pub fn describe_event(&self, event: &Event) -> Result<Plain, String> {
        let lua = &self.scripts.sandbox.lua;
        let describe =
            || plain::capture(lua, &Value::Table(self.event_tables.build(lua, &self.game(), event)?));
        describe().map(|(plain, _has_a_metatable)| plain).map_err(|error| cause(&error))
    }
}
