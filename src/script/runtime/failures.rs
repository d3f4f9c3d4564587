//! What follows when a call of a script fails: what is switched off, and what its author is told.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Value};

use super::host::Host;
use super::script_error::{ScriptError, SwitchedOff};
use super::wrapping::wrappers_of;
use crate::pack::{CallKind, ErrorContext, Moment, Problem, StackLine};
use crate::rules::{Definition, Game, Place, pack_of};
use crate::script::api::error_advice::with_advice;
use crate::script::sandbox::errors::explain;
use crate::script::sandbox::printing::with_translations;
use crate::script::sandbox::value_text::{Limits, describe};
use crate::script::sandbox::{budget, call_stack, plain};
use crate::sim::{Event, Id, Name, Plain, World};

/// How much is shown of each field of an event, and of a timer's data.
const FIELD_LIMITS: Limits = Limits { entries: 50, ..Limits::FULL };

/// Why a call failed.
pub(super) enum Failure {
    Raised(mlua::Error),
    /// The handler left a bad value in the field at this path.
    BadValue(Vec<String>, String),
}

/// A call that has failed, before its caller has said what it was for.
pub(super) struct FailedCall {
    pub problem: Problem,
    pub stack: Vec<StackLine>,
    pub definition: Name,
    pub subject: Option<Id>,
    pub switched_off: Vec<SwitchedOff>,
}

impl Host {
    /// The line that is to blame for the failure of a function, and the calls that led there.
    pub(super) fn locate(
        &self,
        failure: Failure,
        function: &Function,
        definition: &Definition,
    ) -> (Problem, Vec<StackLine>) {
        let (packs, translations) = (&self.scripts.rules.packs, &self.scripts.rules.translations);
        let start = || Place::of_function(function).unwrap_or_else(|| definition.place.clone());
        match failure {
            Failure::BadValue(path, message) => {
                let mut stack = call_stack::of_function(function, packs);
                stack.push(StackLine::Note { note: "the fault was found after it had returned".to_owned() });
                (start().problem_in(packs, &path, translations.readable(&message)), stack)
            }
            Failure::Raised(error) => {
                let ((place, message), stack) = (explain(&error, packs), call_stack::of_error(&error, packs));
                let problem = place.unwrap_or_else(start).problem(packs, translations.readable(&message));
                (
                    with_advice(problem),
                    if stack.is_empty() { call_stack::of_function(function, packs) } else { stack },
                )
            }
        }
    }

    /// Switches off the definition whose handler failed, or only the wrappers that `pack` has put round it, or all of
    /// `pack`, which answers for the handler.
    pub(super) fn switch_off(
        &mut self,
        game: &mut Game,
        definition: &Definition,
        is_wrapper: bool,
        mut pack: Rc<str>,
        failed: &mut FailedCall,
    ) {
        let out_of_memory = failed.problem.message.as_bytes() == budget::OUT_OF_MEMORY.to_bytes();
        // The heap is shared, so the pack that found it full may not be the one that filled it.
        let culprit = out_of_memory.then(|| self.pack_filling_heap(game, &pack)).flatten();
        let blamed_another = culprit.is_some();
        if let Some((culprit, problem)) = culprit {
            (pack, failed.problem) = (culprit.into(), problem);
        }

        let rules = &game.rules;
        let World { failures, switched_off, .. } = &mut game.world;
        let count = failures.entry(pack.clone()).or_default();
        *count = if blamed_another { Game::MAX_FAILURES_PER_PACK } else { *count + 1 };
        if !blamed_another {
            let name = if is_wrapper { wrappers_of(&pack, definition) } else { definition.id.clone() };
            failed.switched_off.push(switched_off_as(&name));
            switched_off.insert(name);
        }
        if *count >= Game::MAX_FAILURES_PER_PACK {
            switched_off.extend(
                rules.definitions.iter().map(|other| other.id.clone()).filter(|id| pack_of(id) == &*pack),
            );
            failed.switched_off.push(SwitchedOff::Pack(pack));
        }
        let widest = failed.switched_off.last().map(|what| format!(" ({what} is switched off)"));
        failed.problem.message.extend(widest);
    }

    /// Everything that failures have switched off, whole packs first.
    pub fn switched_off(&self, game: &Game) -> Vec<SwitchedOff> {
        let World { failures, switched_off, .. } = &game.world;
        let packs = failures.keys().filter(|pack| game.is_pack_switched_off(pack)).cloned();
        let has_failed_bot = |definition: &&Definition| {
            definition.behaviour.bot.is_some_and(|function| self.failed_bots.contains(&function))
        };
        let bots = game.rules.definitions.iter().filter(has_failed_bot);
        (packs.map(SwitchedOff::Pack))
            .chain(switched_off.iter().map(switched_off_as))
            .chain(bots.map(|definition| SwitchedOff::Bot(definition.id.clone())))
            .collect()
    }

    /// Keeps a failure for the session, with what the call was for. Returns its problem.
    pub(super) fn keep_error(
        &mut self,
        game: &Game,
        failed: FailedCall,
        (kind, name): (CallKind, &str),
        fields: Vec<(String, String)>,
    ) -> Problem {
        let FailedCall { problem, stack, definition, subject, switched_off } = failed;
        let World { tick, seed, .. } = game.world;
        let context = Arc::new(ErrorContext {
            definition: Some(definition.to_string()),
            this: subject,
            fields,
            moment: Some(Moment { tick, mode: game.mode_definition().id.to_string(), seed }),
            ..ErrorContext::new(kind, name, stack)
        });
        let problem = problem.with_context(context.clone());
        self.errors.push(Rc::new(ScriptError { problem: problem.clone(), context, tick, switched_off }));
        problem
    }

    /// Reports the failure of a handler that was given this event.
    pub(super) fn report_event_failure(&mut self, game: &Game, failed: FailedCall, event: &Event) {
        // The handler may have written to its own table, so this makes another.
        let table = self.event_tables.build(&self.scripts.sandbox.lua, game, event);
        let entries = table.iter().flat_map(|table| table.pairs::<String, Value>().flatten());
        let mut fields: Vec<_> = entries.map(|(name, value)| (name, self.describe_field(&value))).collect();
        fields.sort();
        let problem = self.keep_error(game, failed, (CallKind::Event, event.name()), fields);
        self.problems.push(problem);
    }

    /// Reports the failure of a timer's or a screen's function that was given this data.
    pub(super) fn report_failure(
        &mut self,
        game: &Game,
        failed: FailedCall,
        call: (CallKind, &str),
        data: &Plain,
    ) {
        let data = plain::restore(&self.scripts.sandbox.lua, data).ok().filter(|data| !data.is_nil());
        let fields = data.iter().map(|data| ("data".to_owned(), self.describe_field(data))).collect();
        let problem = self.keep_error(game, failed, call, fields);
        self.problems.push(problem);
    }

    fn describe_field(&self, value: &Value) -> String {
        with_translations(&self.scripts.rules.translations, || {
            describe(&self.scripts.sandbox.lua, value, FIELD_LIMITS)
        })
    }
}

/// What a name in the world's `switched_off` stands for.
fn switched_off_as(name: &Name) -> SwitchedOff {
    match name.split_once(':').filter(|(_, rest)| rest.contains(':')) {
        Some((pack, definition)) => {
            SwitchedOff::Wrappers { pack: pack.into(), definition: definition.into() }
        }
        None => SwitchedOff::Definition(name.clone()),
    }
}
