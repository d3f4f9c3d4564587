//! Runs a pack's `tests/*.lua`, in the same sandbox as its scripts.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use mlua::{Error, Function, Lua, LuaString, Table, UserData, UserDataRef, Value};

use super::profiles::capture_profile;
use crate::pack::{CallKind, ErrorContext, Kind, Pack, Problem, StackLine};
use crate::rules::{Category, Json, Place, Rules, Tree};
use crate::script::api::check::{Args, Checker, Signature};
use crate::script::api::error_advice::with_advice;
use crate::script::api::hints;
use crate::script::api::schema::{PLAY_METHODS, START};
use crate::script::load::modules::{Lenders, Modules};
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors::explain;
use crate::script::sandbox::print_function::renew_time_for_tables;
use crate::script::sandbox::{PRELUDE, Sandbox, call_stack, plain, printing};
use crate::sim::{Name, Owner, Plain};

/// What each test's own code may spend. The games that it runs have their own budgets.
const PER_TEST: i64 = 100_000_000;

/// A value for a test: one that came from the game's Lua, a list of those, or one made in Rust.
pub enum TestValue {
    Plain(Plain),
    List(Vec<Plain>),
    Json(Json),
    Tree(Tree),
}

/// A table of state or a profile that a test starts its game with.
pub type StartingTable = (Name, Owner, Tree);

/// The games of the test that is running. Arguments have been checked against the schema.
pub trait Games {
    /// Starts a game, and returns its number. Once `held` has no strong references, the test cannot reach the game.
    fn start(&mut self, options: Json, tables: &[StartingTable], held: Weak<()>) -> Result<usize, String>;
    fn method(&mut self, game: usize, name: &str, arguments: &[Json]) -> Result<TestValue, String>;
    /// Reads a property of `ctx`, or calls one of its verbs.
    fn member(&mut self, game: usize, name: &str, arguments: &[Plain]) -> Result<Plain, String>;
    /// Why a game did not run for as long as the test asked, if the test may not have expected that.
    fn why_time_stood_still(&self) -> Option<&'static str>;
    /// Ends all the games, and returns the first problem that any of their scripts had.
    fn finish(&mut self) -> Option<Problem>;
}

/// A test's reference to a game. The game can be ended once Lua has collected this.
struct Handle {
    number: usize,
    _held: Rc<()>,
}

impl UserData for Handle {}

pub struct TestResult {
    pub file: String,
    pub name: String,
    pub problem: Option<Problem>,
}

/// Runs the tests whose file or name contains `filter`, and reports each as it ends.
pub fn run_tests(
    rules: &Rc<Rules>,
    pack: &Pack,
    games: Rc<RefCell<dyn Games>>,
    filter: &str,
    mut report: impl FnMut(TestResult),
) {
    let (packs, lenders) = (&rules.packs, Lenders::new(&rules.packs));
    let is_helper = |name: &str| name.rsplit('/').next().is_some_and(|file| file.starts_with('_'));
    for (path, _) in pack.files.of(Kind::TESTS).filter(|(_, name)| !is_helper(name)) {
        let (file, top) =
            (pack.files.display(path), Place { pack: pack.id().to_owned(), path: path.to_owned(), line: 1 });
        let locate = |error: &Error, fallback: Option<Place>| {
            let (place, message) = explain(error, packs);
            let message = rules.translations.readable(&message);
            with_advice(place.or(fallback).unwrap_or(top.clone()).problem(packs, message))
        };
        let mut run_file = || {
            let sandbox = Sandbox::new()?;
            let modules = Modules::new(&sandbox, pack, Kind::TESTS, &lenders)?;
            let metered = |work: &dyn Fn() -> mlua::Result<()>| {
                renew_time_for_tables();
                modules.environment.run(&sandbox.lua, &mut Account::new(PER_TEST), work)
            };
            let tests = add_test_api(&sandbox.lua, &modules.environment.globals, rules, pack, &games)?;
            metered(&|| modules.run(path))?;
            for test in tests.sequence_values::<Table>() {
                let (name, body): (String, Function) =
                    test.and_then(|test| Ok((test.raw_get("name")?, test.raw_get("body")?)))?;
                if name.contains(filter) || path.contains(filter) {
                    let failure = metered(&|| body.call(())).err().map(|error| {
                        let mut problem = locate(&error, Place::of_function(&body));
                        problem
                            .message
                            .extend(games.borrow().why_time_stood_still().map(|why| format!("; {why}")));
                        (
                            problem,
                            ErrorContext::new(CallKind::Test, &name, call_stack::of_error(&error, packs)),
                        )
                    });
                    let problem = first_failure(games.borrow_mut().finish(), failure);
                    report(TestResult { file: file.clone(), name, problem });
                }
            }
            Ok(())
        };
        if let Err(error) = printing::with_translations(&rules.translations, &mut run_file) {
            let context = ErrorContext::new(CallKind::Load, &file, call_stack::of_error(&error, packs));
            let problem = first_failure(games.borrow_mut().finish(), Some((locate(&error, None), context)));
            report(TestResult { file, name: "(loading)".to_owned(), problem });
        }
    }
}

/// The problem that a test is failed for. One in its game comes first, with the test's own calls under the game's.
fn first_failure(in_game: Option<Problem>, in_test: Option<(Problem, ErrorContext)>) -> Option<Problem> {
    let Some((problem, of_test)) = in_test else { return in_game };
    let Some(in_game) = in_game else { return Some(problem.with_context(Arc::new(of_test))) };
    let both = in_game.context().filter(|_| !of_test.stack.is_empty()).map(|of_game| {
        let note = StackLine::Note { note: "the calls above ran in the test's game".to_owned() };
        let stack = of_game.stack.iter().cloned().chain([note]).chain(of_test.stack).collect();
        Arc::new(ErrorContext { stack, ..ErrorContext::clone(&of_game) })
    });
    Some(in_game.with_context(both))
}

/// Adds `test`, `start` and `expect` to the globals, and returns the list that the file's tests will be added to.
fn add_test_api(
    lua: &Lua,
    globals: &Table,
    rules: &Rc<Rules>,
    pack: &Pack,
    games: &Rc<RefCell<dyn Games>>,
) -> mlua::Result<Table> {
    let file = Rc::new(TestFile { rules: rules.clone(), pack: pack.clone(), games: games.clone() });
    let native = lua.create_table()?;
    native.set("is_property", lua.create_function(|_, name: String| Ok(hints::is_property(&name)))?)?;
    native.set("cannot_set", lua.create_function(|_, name: String| Ok(hints::cannot_set("play", &name)))?)?;
    let readable = |lua: &Lua, text: LuaString| {
        budget::charge(text.as_bytes().len() as i64)?;
        text.to_str().map_or_else(|_| Ok(text.clone()), |text| lua.create_string(printing::readable(&text)))
    };
    native.set("readable", lua.create_function(readable)?)?;
    let shared = file.clone();
    native.set("warn", lua.create_function(move |lua, message: String| shared.warn(lua, &message))?)?;
    let shared = file.clone();
    native.set("start", lua.create_function(move |lua, options: Value| shared.start(lua, options))?)?;
    let shared = file.clone();
    let call = move |lua: &Lua, (game, name, a, b, c, d, e): (UserDataRef<Handle>, String, _, _, _, _, _)| {
        shared.call(lua, game.number, &name, [a, b, c, d, e])
    };
    native.set("call", lua.create_function(call)?)?;
    lua.load(include_str!("test_host.lua")).set_name(format!("={PRELUDE}")).call((native, globals))
}

/// What the Rust functions of one file of tests share.
struct TestFile {
    rules: Rc<Rules>,
    pack: Pack,
    games: Rc<RefCell<dyn Games>>,
}

impl TestFile {
    fn check(&self, lua: &Lua, signature: &Signature, given: &[Value]) -> mlua::Result<Vec<Json>> {
        let checker = Checker { lua, names: &self.rules.names, pack: self.pack.id(), file_pack: None };
        Args::new("", signature, given)?.into_json(&checker)
    }

    /// Prints a warning about the line of the test that is running.
    fn warn(&self, lua: &Lua, message: &str) -> mlua::Result<()> {
        budget::charge(10_000)?;
        if let Some(place) = Place::of_caller(lua) {
            printing::print(
                &place.problem(std::slice::from_ref(&self.pack), message).warning().report(false),
            );
        }
        Ok(())
    }

    fn with_games<T>(&self, work: impl FnOnce(&mut dyn Games) -> Result<T, String>) -> mlua::Result<T> {
        budget::charge(100)?;
        budget::unmetered(|| work(&mut *self.games.borrow_mut())).map_err(Error::runtime)
    }

    fn start(&self, lua: &Lua, options: Value) -> mlua::Result<Handle> {
        budget::charge(100_000)?;
        let options = if options.is_nil() { Value::Table(lua.create_table()?) } else { options };
        let (options, tables) = self.split_tables(lua, options)?;
        let options = self.check(lua, &START, &[options])?.remove(0);
        // Each game has a Lua state of its own, and one that the test has let go of can be used again.
        lua.gc_collect()?;
        let held = Rc::new(());
        let number = self.with_games(|games| games.start(options, &tables, Rc::downgrade(&held)))?;
        Ok(Handle { number, _held: held })
    }

    /// Takes `profile` and `state` out of a copy of the options of `start`, since JSON cannot hold all that they can.
    fn split_tables(&self, lua: &Lua, options: Value) -> mlua::Result<(Value, Vec<StartingTable>)> {
        let Value::Table(given) = &options else { return Ok((options, Vec::new())) };
        let rest = lua.create_table_from(given.pairs::<Value, Value>().collect::<mlua::Result<Vec<_>>>()?)?;
        let (is_old, mut tables) = (given.contains_key("version")?, Vec::new());
        for (field, owner) in [("profile", Owner::PROFILE), ("state", Owner::Run)] {
            let Value::Table(by_name) = rest.raw_get(field)? else { continue };
            rest.raw_set(field, Value::Nil)?;
            for key in plain::sorted_keys(&by_name)? {
                let name = plain::key_text(&key);
                let wrong = |message: String| Error::runtime(format!("start: {message}"));
                let Value::Table(table) = by_name.raw_get(plain::key_to_lua(lua, &key)?)? else {
                    return Err(wrong(format!(
                        "`{field}.{name}` must be a table; write `{field} = {{ DEFINITION = {{ {name} = ... }} }}`"
                    )));
                };
                // An older version may have had definitions that are gone.
                let id = match is_old && !name.contains(':') {
                    true => self.pack.qualify(&name),
                    false if is_old => name.as_str().into(),
                    false => self
                        .rules
                        .names
                        .resolve(Category::Definition, self.pack.id(), &name)
                        .map_err(wrong)?,
                };
                let tree = capture_profile(lua, table)
                    .map_err(|fault| wrong(fault.describe(&format!("{field}.{name}"))))?;
                tables.push((id, owner, tree));
            }
        }
        Ok((Value::Table(rest), tables))
    }

    fn call(&self, lua: &Lua, game: usize, name: &str, given: [Value; 5]) -> mlua::Result<Value> {
        let answer = if let Some(method) = PLAY_METHODS.iter().find(|method| method.name == name) {
            let arguments = self.check(lua, method, &given)?;
            self.with_games(|games| games.method(game, name, &arguments))?
        } else if !hints::is_verb(name) && !hints::is_property(name) {
            return Err(Error::runtime(hints::unknown_member(name, true)));
        } else {
            let copy = |value| {
                plain::capture_strictly(lua, value)
                    .map_err(|fault| Error::runtime(fault.describe("an argument")))
            };
            let arguments = given.iter().map(copy).collect::<mlua::Result<Vec<_>>>()?;
            TestValue::Plain(self.with_games(|games| games.member(game, name, &arguments))?)
        };
        match answer {
            TestValue::Plain(data) => plain::restore(lua, &data),
            TestValue::Json(json) => plain::json_to_lua(lua, &json),
            TestValue::Tree(tree) => plain::tree_to_lua(lua, &tree).map(Value::Table),
            TestValue::List(items) => {
                let list = lua.create_table()?;
                items.iter().try_for_each(|item| list.raw_push(plain::restore(lua, item)?))?;
                Ok(Value::Table(list))
            }
        }
    }
}
