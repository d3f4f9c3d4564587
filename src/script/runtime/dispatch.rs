//! Calls handlers: for events, for timers and for the next level.

use std::rc::Rc;

use mlua::{Function, Lua, Table, Value};
use serde::Deserialize;

use super::host::Host;
use super::profiles;
use super::wrapping::wrappers_of;
use crate::pack::{LevelSpec, Problem, fit_fault};
use crate::rules::schema::NEXT_LEVEL;
use crate::rules::{
    Body, Definition, FunctionIndex, Game, Json, Listener, MAX_PROFILE_BYTES, Place, pack_of,
};
use crate::script::api::call::{Caller, Running, Shared, with_game};
use crate::script::api::check::Checker;
use crate::script::api::error_advice::with_advice;
use crate::script::api::observer::{self, Notice};
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors::{cause, explain};
use crate::script::sandbox::{marshal, plain};
use crate::sim::{Effect, Event, EventKind, Id, Key, LevelPlan, Owner, Subject, Timer, World};
use crate::system::clock;

/// The work of calling a handler, besides what it does.
const CALL_COST: i64 = 200;
/// The work of checking a table of state, which is spread evenly over its uses.
const CHECK_COST: i64 = 300;
/// A table of state with `n` entries is checked once in `n / ENTRIES_PER_USE` uses, so that a use costs the same at
/// any size.
const ENTRIES_PER_USE: usize = 32;
const MAX_PACK_STATE_BYTES: usize = 16 << 20;
/// An empty table of state counts as this many bytes.
const TABLE_BYTES: usize = 128;

/// Why a call failed.
pub(super) enum Failure {
    Raised(mlua::Error),
    /// The handler left a bad value in the field at this path.
    BadValue(Vec<String>, String),
}

impl Host {
    /// Hands each queued event to its handlers, then scores it.
    pub fn deliver_events(&mut self, game: &mut Game) {
        while let Some(mut event) = game.world.next_event() {
            observer::notify(Notice::EventStarted(game, &event));
            let index = game.index.clone();
            for &listener in index.listeners(&event) {
                self.notify(game, listener, &mut event);
            }
            game.world.settle(&event, |batch| !index.listeners_of(batch).is_empty());
            observer::notify(Notice::EventSettled(game));
            game.events.push(event);
        }
    }

    /// Sends `game_started` to the definitions that did not listen for it under the `old` rules, so that they can set
    /// themselves up in a game that they have joined late.
    pub fn start_new_handlers(&mut self, game: &mut Game, old: &Game) {
        let id_of = |game: &Game, listener: &Listener| game.rules.definitions[listener.definition].id.clone();
        let renames = game.rules.renames_from(&old.rules);
        let started: Vec<_> = old
            .index
            .listeners_of(EventKind::GameStarted)
            .iter()
            .map(|listener| id_of(old, listener))
            .map(|id| renames.get(&id).cloned().unwrap_or(id))
            .collect();
        let index = game.index.clone();
        for listener in index.listeners_of(EventKind::GameStarted) {
            if !started.contains(&id_of(game, listener)) {
                self.notify(game, *listener, &mut Event::bare(EventKind::GameStarted));
            }
        }
        self.deliver_events(game);
    }

    /// Calls a listener as many times as it should hear of this event.
    fn notify(&mut self, game: &mut Game, listener: Listener, event: &mut Event) {
        let definition @ Definition { id, body, .. } = &game.rules.definitions[listener.definition];
        if !game.is_on(definition) {
            return;
        }
        let world = &game.world;
        let (hears, subject) = match (body, &event.subject) {
            (_, Subject::Card { offered_by, .. }) => (offered_by == id, None),
            (Body::Rule | Body::Mode(_), _) => (true, None),
            (Body::Brick(_), Subject::Brick(brick)) => (brick.kind == *id, None),
            (Body::Brick(_), _) => (world.bricks.kinds().iter().any(|kind| kind.id == *id), None),
            (Body::PowerUp(_), Subject::PowerUp { id: about, effect, .. }) => (about == id, *effect),
            (Body::Actor(_), Subject::Actor { actor, .. }) => (actor.kind.id == *id, Some(actor.id)),
            (Body::PowerUp(_) | Body::Actor(_), _) => {
                // An effect hears its own seat's events, and those that have no seat.
                let hears = |effect: &&Effect| {
                    effect.powerup == *id && event.seat.is_none_or(|seat| seat == effect.seat)
                };
                let effects = world.effects.iter().filter(hears).map(|effect| effect.id);
                // Many power-ups hear every hit, and none of them need look through the actors.
                let actors = if matches!(body, Body::Actor(_)) { &world.actors[..] } else { &[] };
                let actors = actors.iter().filter(|actor| actor.kind.id == *id).map(|actor| actor.id);
                let subjects: Vec<Id> = effects.chain(actors).collect();
                for subject in subjects {
                    if game.world.is_alive(Owner::Handle(subject)) {
                        self.call_handler(game, listener, Some(subject), event);
                    }
                }
                return;
            }
        };
        // A handler for something that has already gone would start timers that nothing ends.
        let is_already_gone = matches!(event.kind, EventKind::ActorSpawned | EventKind::Collected)
            && subject.is_some_and(|subject| !world.is_alive(Owner::Handle(subject)));
        if hears && !is_already_gone {
            self.call_handler(game, listener, subject, event);
        }
    }

    fn call_handler(&mut self, game: &mut Game, listener: Listener, subject: Option<Id>, event: &mut Event) {
        // A pack cannot control how many events physics or another pack sends it, so each raises its limits.
        let foreign =
            event.queued_by.as_ref().is_some_and(|pack| *pack != self.scripts.functions[listener.function].1);
        let events = match &event.subject {
            Subject::Batch(batch) => {
                batch.occurrences.iter().filter(|each| each.ball.is_some()).count() as i64
            }
            _ => i64::from(event.physical || foreign),
        };
        if events > 0 {
            let pack = self.scripts.functions[listener.function].1.clone();
            self.shared.borrow_mut().queued.entry(pack).or_default().received += events as usize;
        }
        let allowance = events * budget::PER_PHYSICS_EVENT;
        let seat = event.seat.or_else(|| game.world.seat_of(subject?));
        let caller = Caller { subject, seat, paddle: event.paddle };
        self.call_in_tick(game, listener, caller, allowance, |host, game, function, checker| {
            let table = host.event_tables.build(checker.lua, game, event).map_err(Failure::Raised)?;
            observer::notify(Notice::EventTableMade(checker.lua, &table));
            with_game(game, || function.call::<()>((&host.ctx, &table))).map_err(Failure::Raised)?;
            host.event_tables
                .read_back(checker, &table, event)
                .map_err(|(field, message)| Failure::BadValue(vec![field.to_owned()], message))
        });
        observer::notify(Notice::EventHandled(event));
    }

    /// Calls the timers that are due, in the order that they were set.
    pub fn run_timers(&mut self, game: &mut Game) {
        let now = game.world.tick;
        let due: Vec<Id> =
            game.world.timers.iter().filter(|timer| timer.due <= now).map(|timer| timer.id).collect();
        for id in due {
            let Some(timer) = game.world.fire_timer(id) else { continue };
            self.call_timer(game, &timer);
        }
    }

    fn call_timer(&mut self, game: &mut Game, timer: &Timer) {
        let rules = self.scripts.rules.clone();
        let Some(&definition) = rules.positions.get(&timer.definition) else { return };
        let Some(&function) = rules.definitions[definition].behaviour.timers.get(&timer.handler) else {
            return;
        };
        let has_subjects = matches!(rules.definitions[definition].body, Body::PowerUp(_) | Body::Actor(_));
        let subject = match timer.owner {
            Owner::Handle(id) if has_subjects && id != game.world.level_handle => Some(id),
            _ => None,
        };
        self.call_in_tick(
            game,
            Listener { definition, function },
            Caller { subject, seat: timer.seat, paddle: None },
            0,
            |host, game, function, checker| {
                let argument = plain::restore(checker.lua, &timer.argument).map_err(Failure::Raised)?;
                with_game(game, || function.call((&host.ctx, argument))).map_err(Failure::Raised)
            },
        );
    }

    /// The level that follows `cleared` others, or `None` when the game is won.
    pub fn next_level(&mut self, game: &mut Game, cleared: u32) -> Result<Option<Rc<LevelPlan>>, Problem> {
        let rules = self.scripts.rules.clone();
        let (field, next_level) = (game.mode().field(), game.mode().next_level);
        let progression = game.progression();
        let id = match next_level.filter(|_| progression.is_none()) {
            Some(function) => match self.ask_for_level(game, function, cleared)? {
                Some(NextLevel::Generated(plan)) => return Ok(Some(plan)),
                Some(NextLevel::File(id)) => Some(id.into()),
                None => None,
            },
            None => progression.into_iter().flatten().nth(cleared as usize),
        };
        let level = id.and_then(|id| rules.levels.get(&id));
        level.map(|level| level.check_fit(field).map(|()| level.plan.clone())).transpose()
    }

    fn ask_for_level(
        &mut self,
        game: &mut Game,
        function: FunctionIndex,
        cleared: u32,
    ) -> Result<Option<NextLevel>, Problem> {
        let definition = self.scripts.rules.positions[&game.mode_definition().id];
        let mut account = Account::new(budget::PER_LOAD);
        let result = self.observed_call(
            game,
            Listener { definition, function },
            Caller::default(),
            &mut account,
            |host, game, function, checker| {
                let value: Value =
                    with_game(game, || function.call((&host.ctx, cleared))).map_err(Failure::Raised)?;
                if value.is_nil() {
                    return Ok(None);
                }
                let checked = checker.read::<Json>(&NEXT_LEVEL, &value);
                let checked = checked
                    .map_err(|fault| Failure::BadValue(fault.path.clone(), fault.describe("its result")))?;
                if let Json::String(id) = checked {
                    return Ok(Some(NextLevel::File(id)));
                }
                let spec = LevelSpec::deserialize(&checked)
                    .map_err(|error| Failure::BadValue(Vec::new(), error.to_string()))?;
                let plan = spec.plan(None, &host.scripts.rules.bricks_for(checker.pack));
                let plan = plan.map_err(|fault| Failure::BadValue(fault.keys, fault.message))?;
                match fit_fault(&plan, game.mode().field()) {
                    Some(fault) => Err(Failure::BadValue(fault.keys, fault.message)),
                    None => Ok(Some(NextLevel::Generated(plan.into()))),
                }
            },
        );
        result.map_err(|problem| {
            let mode = &self.scripts.rules.definitions[definition].id;
            Problem { message: format!("{} (in `next_level` of `{mode}`)", problem.message), ..problem }
        })
    }

    /// Calls a handler on its definition's budget for this tick, and switches the definition off if the call fails.
    pub(super) fn call_in_tick(
        &mut self,
        game: &mut Game,
        listener: Listener,
        caller: Caller,
        allowance: i64,
        body: impl FnOnce(&Self, &mut Game, &Function, &Checker) -> Result<(), Failure>,
    ) {
        let rules = self.scripts.rules.clone();
        let definition = &rules.definitions[listener.definition];
        let function = self.first_switched_on(game, definition, listener.function);
        let Some(function) = function.filter(|_| game.is_on(definition)) else { return };
        let (listener, pack) =
            (Listener { function, ..listener }, self.pack_answering_for(definition, function));
        let opened = self.budget.open(listener.definition, &pack, allowance);
        let mut account = opened;
        let started = self.costs.is_some().then(clock::now);
        let result = self.observed_call(game, listener, caller, &mut account, body);
        if let Some(started) = started {
            self.note_cost(listener, opened.work.saturating_sub(account.work), clock::now() - started);
        }
        let Err(problem) = result else {
            return self.budget.close(listener.definition, &pack, opened, account);
        };
        let failed = self.failed_original.take().map_or(function, |(original, _)| original);
        let blamed = self.pack_answering_for(definition, failed);
        // The definition goes on without another pack's wrapper, so it keeps what the wrapper has spent.
        let is_wrapper = self.scripts.wrappings.contains_key(&failed) && *blamed != *pack_of(&definition.id);
        if !is_wrapper {
            self.budget.close(listener.definition, &pack, opened, account);
        }
        self.switch_off(game, definition, is_wrapper, blamed, problem);
    }

    /// Switches off the definition whose handler failed, or only the wrappers that `pack` has put round it, or all of
    /// `pack`, which answers for the handler.
    fn switch_off(
        &mut self,
        game: &mut Game,
        definition: &Definition,
        is_wrapper: bool,
        pack: Rc<str>,
        problem: Problem,
    ) {
        let out_of_memory = problem.message.as_bytes() == budget::OUT_OF_MEMORY.to_bytes();
        // The heap is shared, so the pack that found it full may not be the one that filled it.
        let culprit = out_of_memory.then(|| self.pack_filling_heap(game, &pack)).flatten();
        let blamed_another = culprit.is_some();
        let (pack, problem) = culprit.map_or((pack, problem), |(pack, problem)| (pack.into(), problem));

        let rules = &game.rules;
        let World { failures, switched_off, .. } = &mut game.world;
        let count = failures.entry(pack.clone()).or_default();
        *count = if blamed_another { Game::MAX_FAILURES_PER_PACK } else { *count + 1 };
        if !blamed_another {
            switched_off.insert(if is_wrapper {
                wrappers_of(&pack, definition)
            } else {
                definition.id.clone()
            });
        }
        let what = if *count >= Game::MAX_FAILURES_PER_PACK {
            switched_off.extend(
                rules.definitions.iter().map(|other| other.id.clone()).filter(|id| pack_of(id) == &*pack),
            );
            format!("all of pack `{pack}`")
        } else if is_wrapper {
            format!("the wrapping of `{}` by pack `{pack}`", definition.id)
        } else {
            format!("`{}`", definition.id)
        };
        self.problems
            .push(Problem { message: format!("{} ({what} is switched off)", problem.message), ..problem });
    }

    pub(super) fn call<T>(
        &self,
        game: &mut Game,
        listener: Listener,
        caller: Caller,
        account: &mut Account,
        body: impl FnOnce(&Self, &mut Game, &Function, &Checker) -> Result<T, Failure>,
    ) -> Result<T, Problem> {
        let (lua, rules) = (&self.scripts.sandbox.lua, &self.scripts.rules);
        let ((function, pack), definition) =
            (&self.scripts.functions[listener.function], &rules.definitions[listener.definition]);
        let checker = Checker { lua, names: &rules.names, pack, file_pack: None };
        self.failed_original.take();
        self.shared.borrow_mut().running = Some(Running::new(listener.definition, pack.clone(), caller));
        let result = self.scripts.environments[&**pack].run(lua, account, || {
            budget::charge(CALL_COST)?;
            match self
                .with_callable(game, definition, listener.function, |game, function| {
                    body(self, game, function, &checker)
                })?
                .and_then(|value| self.check_state(definition).map(|()| value))
            {
                Err(Failure::Raised(error)) => Err(error),
                outcome => Ok(outcome),
            }
        });
        self.shared.borrow_mut().finish_call();

        // A wrapper can catch its original's error, and then fail in a way of its own.
        let is_last =
            |(_, message): &(_, String)| result.as_ref().is_err_and(|error| cause(error) == *message);
        self.failed_original.replace(self.failed_original.take().filter(is_last));
        let start = || Place::of_function(function).unwrap_or_else(|| definition.place.clone());
        result.unwrap_or_else(|error| Err(Failure::Raised(error))).map_err(|failure| match failure {
            Failure::BadValue(path, message) => {
                start().problem_in(&rules.packs, &path, rules.translations.readable(&message))
            }
            Failure::Raised(error) => {
                let (place, message) = explain(&error, &rules.packs);
                with_advice(
                    place.unwrap_or_else(start).problem(&rules.packs, rules.translations.readable(&message)),
                )
            }
        })
    }

    /// Makes sure that a function that can only read the game left its copies of state as they were.
    pub(super) fn check_nothing_was_written(&self) -> Result<(), Failure> {
        let Some(call) = &self.shared.borrow().read_only else { return Ok(()) };
        let refusal = call.find_write(&self.scripts.sandbox.lua).map_err(Failure::Raised)?;
        refusal.map_or(Ok(()), |message| Err(Failure::BadValue(Vec::new(), message.to_owned())))
    }

    /// Makes sure that the handler left only plain data in the state that it was handed.
    fn check_state(&self, definition: &Definition) -> Result<(), Failure> {
        let Shared { states, touched, .. } = &mut *self.shared.borrow_mut();
        for &owner in touched.iter() {
            budget::charge(CHECK_COST).map_err(Failure::Raised)?;
            if !states.is_due_for_check(&definition.id, owner) {
                continue;
            }
            let table = states.existing(&definition.id, owner).map_err(Failure::Raised)?;
            let (lua, is_profile) = (&self.scripts.sandbox.lua, owner == Owner::PROFILE);
            let mut data = match table {
                Some(table) if is_profile => measure_profile(lua, table),
                table => measure_state(lua, table),
            };
            let (entries, bytes) =
                data.as_ref().map_or((0, 0), |(entries, bytes)| (*entries, TABLE_BYTES + bytes));
            let total = states.measure(&definition.id, owner, bytes, entries / ENTRIES_PER_USE);
            if is_profile && total > MAX_PROFILE_BYTES {
                data = Err(plain::NotPlain {
                    path: Vec::new(),
                    what: format!("is too large: {}", profiles::over_limit()),
                });
            } else if total > MAX_PACK_STATE_BYTES {
                let message = format!("a pack can keep {} MB of state in all", MAX_PACK_STATE_BYTES >> 20);
                return Err(Failure::BadValue(Vec::new(), message));
            }
            if let Err(fault) = data {
                // A table that is too large to save is dropped, or every later snapshot would fail.
                if fault.path.is_empty() {
                    states
                        .retain(|id, other| (id, other) != (&definition.id, owner))
                        .map_err(Failure::Raised)?;
                }
                return Err(Failure::BadValue(
                    fault.path.clone(),
                    fault.describe(if is_profile { "profile" } else { "state" }),
                ));
            }
        }
        Ok(())
    }
}

/// The number of entries and the size in bytes of a table of state, if all of it is plain data.
fn measure_state(lua: &Lua, table: Option<Table>) -> Result<(usize, usize), plain::NotPlain> {
    if let Some(size) = table.as_ref().and_then(|table| marshal::size_if_plain(lua, table)) {
        return Ok(size);
    }
    let data = budget::unmetered(|| plain::capture_strictly(lua, &table.map_or(Value::Nil, Value::Table)))?;
    Ok((data.tables.iter().map(Vec::len).sum(), data.bytes()))
}

/// The same for a profile, in which a table counts once for each place that has it.
fn measure_profile(lua: &Lua, table: Table) -> Result<(usize, usize), plain::NotPlain> {
    let bytes = profiles::capture_profile(lua, table)?.bytes();
    Ok((bytes / (2 * Key::BYTES), bytes))
}

/// What a mode's `next_level` returned.
enum NextLevel {
    File(String),
    Generated(Rc<LevelPlan>),
}
