//! All that needs Lua. Imports point one way: `runtime` and `lint → load → api → sandbox`.

mod api;
mod lint;
mod load;
mod runtime;
mod sandbox;

pub use api::docs::{completion_file, reference_page};
pub use api::schema::DECLARATIONS;
pub(crate) use api::states::SavedStates;
pub use api::verbs::GROUPS as VERBS;
pub(crate) use lint::{check_level_datum, expected_level_datum, find_warnings};
pub(crate) use load::modules::is_module;
pub use load::scripts::Scripts;
pub(crate) use runtime::bot_functions::{BotMemory, BotQuestion};
pub(crate) use runtime::call_log::{
    CallLog, CallRecord, CallRecorder, EventRecord, MAX_RECORDS, ScoreCause, ScorePart, WantedLines,
};
pub(crate) use runtime::host::{Cost, Host};
pub(crate) use runtime::script_error::{ScriptError, SwitchedOff};
pub(crate) use runtime::state_leaks::Variables;
pub(crate) use runtime::test_host::{Games, StartingTable, TestResult, TestValue, run_tests};
pub(crate) use runtime::watches::{WatchError, WatchValue, ctx_fields};
pub(crate) use sandbox::call_stack::declared_name;
pub(crate) use sandbox::line_trace::{LineTrace, MAX_STEPS, StepValues, TracedValue, Variable};
pub(crate) use sandbox::literals::{float_text, is_lua_name};
pub use sandbox::printing::capture_prints;
pub(crate) use sandbox::syntax::syntax_error;
pub(crate) use sandbox::tokens::code_tokens;

// Release 1 made these public here.
pub use crate::rules::schema::{Field, NEXT_LEVEL, Presence, Ty};
pub use crate::rules::{Body, KEYS, Rules};

#[deprecated = "use `capture_prints`"]
pub fn overhear<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    capture_prints(work)
}
