//! Evaluates the expressions that the studio watches. Like a bot's function, one reads the game and cannot change it.

use mlua::{Function, Value};

use super::host::Host;
use crate::rules::{Category, Game, pack_of};
use crate::script::api::call::{Caller, Running, with_game};
use crate::script::api::hints;
use crate::script::api::properties::PROPERTIES;
use crate::script::api::read_only::{ReadOnlyCall, Reader};
use crate::script::api::watch_globals::WatchEnvironment;
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors::cause;
use crate::script::sandbox::printing::{capture_prints, with_translations};
use crate::script::sandbox::value_text::{Limits, describe};
use crate::script::sandbox::{self, plain};
use crate::sim::{Key, Plain, Rng, Slot};

/// What an expression may spend each time. It is a sixth of what a definition gets for a tick.
const MAX_WORK: i64 = budget::PER_TICK / 6;
/// How many expressions stay compiled.
const MAX_COMPILED: usize = 32;
const CHUNK_NAME: &str = "watch";
/// Operators of other languages, and Lua's own.
const OTHER_OPERATORS: [(&str, &str); 4] = [("!=", "~="), ("&&", "and"), ("||", "or"), ("!", "not")];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum WatchError {
    #[error("{0}")]
    Syntax(String),
    #[error("too much work or memory for a watch (an endless loop?)")]
    OverBudget,
    /// It failed on the game as it stands, and may work at another tick.
    #[error("{0}")]
    Failed(String),
}

pub(crate) struct WatchValue {
    pub data: Plain,
    /// The value as the console would show it.
    pub text: String,
}

impl Host {
    /// The value of an expression, or of statements that end in `return`, as the mode would find it for a seat.
    pub(crate) fn watch(
        &mut self,
        game: &mut Game,
        code: &str,
        seat: usize,
    ) -> Result<WatchValue, WatchError> {
        let mut own = match self.watch_environment.take() {
            Some(own) => own,
            None => WatchEnvironment::new(&self.scripts.sandbox, &self.ctx, &self.shared)
                .map_err(|error| WatchError::Failed(cause(&error)))?
                .into(),
        };
        let result = self
            .compile_watch(&mut own, code)
            .and_then(|function| capture_prints(|| self.call_watch(game, &own, &function, seat)).0);
        self.watch_environment = Some(own);
        result
    }

    fn compile_watch(&self, own: &mut WatchEnvironment, code: &str) -> Result<Function, WatchError> {
        if let Some(function) = own.compiled.get(code) {
            return Ok(function.clone());
        }
        // The globals are a local, so that not even replacing them lasts until the next call.
        let compile = |start: &str| {
            let text = format!("local _ENV = _ENV; {start}{code}");
            sandbox::compile(&self.scripts.sandbox.lua, CHUNK_NAME, &text, own.globals.clone())
        };
        let function = compile("return ")
            .or_else(|error| if code.contains("return") { compile("") } else { Err(error) })
            .map_err(|error| WatchError::Syntax(explain_syntax(&error, code)))?;
        if own.compiled.len() >= MAX_COMPILED {
            own.compiled.clear();
        }
        own.compiled.insert(code.to_owned(), function.clone());
        Ok(function)
    }

    fn call_watch(
        &self,
        game: &mut Game,
        own: &WatchEnvironment,
        function: &Function,
        seat: usize,
    ) -> Result<WatchValue, WatchError> {
        let lua = &self.scripts.sandbox.lua;
        let caller = Caller { seat: Some(seat), ..Caller::default() };
        let running = Running::new(game.index.mode, pack_of(&game.mode_definition().id).into(), caller);
        let random_numbers = Rng::new(game.world.seed.wrapping_add(game.world.tick), CHUNK_NAME);
        self.shared.borrow_mut().running = Some(running);
        self.shared.borrow_mut().read_only = Some(ReadOnlyCall::new(Reader::Watch, random_numbers));
        let mut account = Account::new(MAX_WORK);
        let result = own.environment.run(lua, &mut account, || {
            let value: Value = with_game(game, || function.call(()))?;
            if let Some(call) = &self.shared.borrow().read_only
                && let Some(refusal) = call.find_write(lua)?
            {
                return Err(mlua::Error::runtime(refusal));
            }
            let data = match value {
                Value::Function(_) => {
                    return Err(mlua::Error::runtime("that is a function; call it with `()`"));
                }
                // Plain data has no NaN, and that is well worth seeing.
                Value::Number(number) => {
                    Plain { root: Slot::Scalar(Key::Float(number.to_bits())), tables: Vec::new() }
                }
                _ => plain::capture(lua, &value)?.0,
            };
            let text = with_translations(&game.rules.translations, || describe(lua, &value, Limits::FULL));
            Ok(WatchValue { data, text })
        });
        let mut shared = self.shared.borrow_mut();
        (shared.running, shared.read_only) = (None, None);
        result.map_err(|error| match account.work {
            ..0 => WatchError::OverBudget,
            _ => WatchError::Failed(explain_failure(&error, game)),
        })
    }
}

/// An error's words without the place, which is always the same line.
fn message_of(error: &mlua::Error) -> String {
    let message = cause(error);
    let rest = message.strip_prefix(CHUNK_NAME).and_then(|rest| rest.split_once(": "));
    format!("{:.300}", rest.map_or(message.as_str(), |(_line, rest)| rest))
}

fn explain_syntax(error: &mlua::Error, code: &str) -> String {
    let message = message_of(error);
    match OTHER_OPERATORS.iter().find(|(other, _)| code.contains(other)) {
        Some((other, own)) => format!("Lua writes `{other}` as `{own}`"),
        None if message.ends_with("near '='") => "a watch cannot assign; compare with `==`".to_owned(),
        None if message.ends_with("near <eof>") => "the expression is unfinished".to_owned(),
        None => message,
    }
}

fn explain_failure(error: &mlua::Error, game: &Game) -> String {
    let message = game.rules.translations.readable(&message_of(error));
    let global = message.strip_prefix("undefined global `").and_then(|rest| rest.split('`').next());
    let meant = match global {
        Some(name) if hints::is_property(name) => format!("ctx.{name}"),
        Some(name) if hints::is_verb(name) => format!("ctx:{name}()"),
        Some(name) if game.rules.resolve_option(Category::Stat, name).is_ok() => {
            format!("ctx:stat(\"{name}\")")
        }
        Some(name) if game.rules.resolve_option(Category::Definition, name).is_ok() => {
            format!("state.{name}")
        }
        _ => return message,
    };
    format!("undefined global `{}`; did you mean `{meant}`?", global.unwrap_or_default())
}

/// The fields of `ctx`, each with its description.
pub(crate) fn ctx_fields() -> impl Iterator<Item = (&'static str, &'static str)> {
    PROPERTIES.iter().map(|property| (property.field.name, property.field.doc))
}
