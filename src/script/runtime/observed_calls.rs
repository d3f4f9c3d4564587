//! Reports each call of a handler to the observer, if there is one.

use mlua::Function;

use super::failures::{FailedCall, Failure};
use super::host::Host;
use crate::rules::{Game, Listener};
use crate::script::api::call::Caller;
use crate::script::api::check::Checker;
use crate::script::api::observer::{CallStart, Notice, notify};
use crate::script::sandbox::budget::Account;

impl Host {
    /// Like [`Self::call`], for a call that is part of the game.
    pub(super) fn observed_call<T>(
        &self,
        game: &mut Game,
        listener: Listener,
        caller: Caller,
        account: &mut Account,
        body: impl FnOnce(&Self, &mut Game, &Function, &Checker) -> Result<T, Failure>,
    ) -> Result<T, Box<FailedCall>> {
        let (lua, before) = (&self.scripts.sandbox.lua, account.work);
        notify(Notice::CallStarted(CallStart {
            game,
            lua,
            shared: &self.shared,
            definition: &self.scripts.rules.definitions[listener.definition],
            pack: &self.scripts.functions[listener.function].1,
            caller,
            name: &|| self.handler_name(listener),
        }));
        let result = self.call(game, listener, caller, account, |host, game, function, checker| {
            notify(Notice::ScriptStarted(lua));
            body(host, game, function, checker)
        });
        notify(Notice::CallEnded {
            game,
            work: before - account.work,
            failure: result.as_ref().err().map(|failed| &failed.problem),
        });
        result
    }
}
