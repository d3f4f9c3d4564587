//! Calls handlers: for events, for timers and for the next level.

use std::rc::Rc;

use mlua::{Function, Value};
use serde::Deserialize;

use super::failures::{FailedCall, Failure};
use super::host::Host;
use crate::pack::{CallKind, LevelSpec, Problem, fit_fault};
use crate::rules::schema::NEXT_LEVEL;
use crate::rules::{Body, Definition, FunctionIndex, Game, Json, Listener, pack_of};
use crate::script::api::call::{Caller, Running, with_game};
use crate::script::api::check::Checker;
use crate::script::api::observer::{self, Notice};
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors::cause;
use crate::script::sandbox::plain;
use crate::sim::{Effect, Event, EventKind, Id, LevelPlan, Owner, Subject, Timer};
use crate::system::clock;

/// The work of calling a handler, besides what it does.
const CALL_COST: i64 = 200;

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
        let (points, feedback) = (event.points, event.feedback);
        let result = self.call_in_tick(game, listener, caller, allowance, |host, game, function, checker| {
            let table = host.event_tables.build(checker.lua, game, event).map_err(Failure::Raised)?;
            observer::notify(Notice::EventTableMade(checker.lua, &table));
            with_game(game, || function.call::<()>((&host.ctx, &table))).map_err(Failure::Raised)?;
            host.event_tables
                .read_back(checker, &table, event)
                .map_err(|(field, message)| Failure::BadValue(vec![field.to_owned()], message))
        });
        observer::notify(Notice::EventHandled(event));
        if let Err(failed) = result {
            self.report_event_failure(game, *failed, &Event { points, feedback, ..event.clone() });
        }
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
        let result = self.call_in_tick(
            game,
            Listener { definition, function },
            Caller { subject, seat: timer.seat, paddle: None },
            0,
            |host, game, function, checker| {
                let argument = plain::restore(checker.lua, &timer.argument).map_err(Failure::Raised)?;
                with_game(game, || function.call((&host.ctx, argument))).map_err(Failure::Raised)
            },
        );
        if let Err(failed) = result {
            self.report_failure(game, *failed, (CallKind::Timer, &timer.handler), &timer.argument);
        }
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
        result.map_err(|mut failed| {
            failed.problem.message += &format!(" (in `next_level` of `{}`)", failed.definition);
            let arguments = vec![("cleared".to_owned(), cleared.to_string())];
            self.keep_error(game, *failed, (CallKind::NextLevel, "next_level"), arguments)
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
    ) -> Result<(), Box<FailedCall>> {
        let rules = self.scripts.rules.clone();
        let definition = &rules.definitions[listener.definition];
        let function = self.first_switched_on(game, definition, listener.function);
        let Some(function) = function.filter(|_| game.is_on(definition)) else { return Ok(()) };
        let (listener, pack) =
            (Listener { function, ..listener }, self.pack_answering_for(definition, function));
        let opened = self.budget.open(listener.definition, &pack, allowance);
        let mut account = opened;
        let started = self.costs.is_some().then(clock::now);
        let result = self.observed_call(game, listener, caller, &mut account, body);
        if let Some(started) = started {
            self.note_cost(listener, opened.work.saturating_sub(account.work), clock::now() - started);
        }
        let Err(mut failed_call) = result else {
            self.budget.close(listener.definition, &pack, opened, account);
            return Ok(());
        };
        let failed = self.failed_original.take().map_or(function, |(original, _)| original);
        let blamed = self.pack_answering_for(definition, failed);
        // The definition goes on without another pack's wrapper, so it keeps what the wrapper has spent.
        let is_wrapper = self.scripts.wrappings.contains_key(&failed) && *blamed != *pack_of(&definition.id);
        if !is_wrapper {
            self.budget.close(listener.definition, &pack, opened, account);
        }
        self.switch_off(game, definition, is_wrapper, blamed, &mut failed_call);
        Err(failed_call)
    }

    pub(super) fn call<T>(
        &self,
        game: &mut Game,
        listener: Listener,
        caller: Caller,
        account: &mut Account,
        body: impl FnOnce(&Self, &mut Game, &Function, &Checker) -> Result<T, Failure>,
    ) -> Result<T, Box<FailedCall>> {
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
        result.unwrap_or_else(|error| Err(Failure::Raised(error))).map_err(|failure| {
            let (problem, stack) = self.locate(failure, function, definition);
            let (definition, subject) = (definition.id.clone(), caller.subject);
            Box::new(FailedCall { problem, stack, definition, subject, switched_off: Vec::new() })
        })
    }
}

/// What a mode's `next_level` returned.
enum NextLevel {
    File(String),
    Generated(Rc<LevelPlan>),
}
