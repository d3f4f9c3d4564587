//! Calls handlers: for events, for timers and for the next level.

use std::rc::Rc;

use mlua::{Function, Value};
use serde::Deserialize;

use super::ctx::{Running, Shared};
use super::definitions::FunctionIndex;
use super::locate::{Place, explain};
use super::names::pack_of;
use super::sandbox::budget::{self, Account};
use super::schema::{Checker, NEXT_LEVEL};
use super::wiring::Listener;
use super::{Body, Definition, Host, Json, plain};
use crate::pack::{LevelSpec, Problem};
use crate::sim::{Event, EventKind, Id, LevelPlan, Owner, Subject, Timer, World};

/// The work of calling a handler, besides what it does.
const CALL_COST: i64 = 200;
/// After this many of its handlers have failed, the rest of a pack is switched off too. Otherwise a pack could
/// spend one budget after another.
const FAILURES_PER_PACK: u32 = 8;

/// The work of checking a table of state, which is spread evenly over its uses.
const CHECK_COST: i64 = 300;
/// A table with more entries is checked as much less often, so that a use costs the same at any size.
const ENTRIES_PER_USE: usize = 32;
const MAX_PACK_STATE_BYTES: usize = 16 << 20;
/// What an empty table of state counts as.
const TABLE_BYTES: usize = 128;

/// Why a call failed.
enum Failure {
    Raised(mlua::Error),
    /// It left a bad value in the field at this path.
    Left(Vec<String>, String),
}

impl Host {
    /// Hands each queued event to its handlers, then scores it.
    pub fn deliver_events(&mut self) {
        loop {
            let Some(mut event) = self.game_mut().world.next_event() else { return };
            let wiring = self.game().wiring.clone();
            for &listener in wiring.listeners(&event) {
                self.notify(listener, &mut event);
            }
            let mut game = self.game_mut();
            game.world.settle(&event, |batch| !wiring.listeners_of(batch).is_empty());
            game.events.push(event);
        }
    }

    /// Calls a listener as many times as it should hear of this event.
    fn notify(&mut self, listener: Listener, event: &mut Event) {
        let rules = self.scripts.rules.clone();
        let definition @ Definition { id, body, .. } = &rules.definitions[listener.definition];
        let game = self.game();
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
                let effects =
                    world.effects.iter().filter(|effect| effect.powerup == *id).map(|effect| effect.id);
                let actors = world.actors.iter().filter(|actor| actor.kind.id == *id).map(|actor| actor.id);
                let subjects: Vec<Id> = effects.chain(actors).collect();
                drop(game);
                for subject in subjects {
                    if self.game().world.is_alive(Owner::Handle(subject)) {
                        self.call_handler(listener, Some(subject), event);
                    }
                }
                return;
            }
        };
        // Its handler would start timers for something that is no longer there to end them.
        let is_already_gone = matches!(event.kind, EventKind::ActorSpawned | EventKind::Collected)
            && subject.is_some_and(|subject| !world.is_alive(Owner::Handle(subject)));
        drop(game);
        if hears && !is_already_gone {
            self.call_handler(listener, subject, event);
        }
    }

    fn call_handler(&mut self, listener: Listener, subject: Option<Id>, event: &mut Event) {
        // A pack has no say in how many events physics or another pack sends it.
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
        self.call_in_tick(listener, subject, allowance, |host, function, checker| {
            let table = host.event_tables.build(checker.lua, &host.game(), event).map_err(Failure::Raised)?;
            function.call::<()>((&host.ctx, &table)).map_err(Failure::Raised)?;
            host.event_tables
                .read_back(checker, &table, event)
                .map_err(|(field, message)| Failure::Left(vec![field.to_owned()], message))
        });
    }

    /// Calls the timers that are due, in the order that they were set.
    pub fn run_timers(&mut self) {
        let now = self.game().world.tick;
        let due: Vec<Id> =
            self.game().world.timers.iter().filter(|timer| timer.due <= now).map(|timer| timer.id).collect();
        for id in due {
            let Some(timer) = self.game_mut().world.fire_timer(id) else { continue };
            self.call_timer(&timer);
        }
    }

    fn call_timer(&mut self, timer: &Timer) {
        let rules = self.scripts.rules.clone();
        let Some(&definition) = rules.positions.get(&timer.definition) else { return };
        let Some(&function) = rules.definitions[definition].behaviour.timers.get(&timer.handler) else {
            return;
        };
        let has_subjects = matches!(rules.definitions[definition].body, Body::PowerUp(_) | Body::Actor(_));
        let subject = match timer.owner {
            Owner::Handle(id) if has_subjects && id != self.game().world.level_handle => Some(id),
            _ => None,
        };
        self.call_in_tick(Listener { definition, function }, subject, 0, |host, function, checker| {
            let argument = plain::restore(checker.lua, &timer.argument).map_err(Failure::Raised)?;
            function.call((&host.ctx, argument)).map_err(Failure::Raised)
        });
    }

    /// The level that follows `cleared` others, or `None` when the game is won.
    pub fn next_level(&mut self, cleared: u32) -> Result<Option<Rc<LevelPlan>>, Problem> {
        let rules = self.scripts.rules.clone();
        let (field, next_level) = (self.game().mode().field(), self.game().mode().next_level);
        let progression = self.game().progression();
        let id = match next_level.filter(|_| progression.is_none()) {
            Some(function) => match self.ask_for_level(function, cleared)? {
                Some(Choice::Generated(plan)) => return Ok(Some(plan)),
                Some(Choice::File(id)) => Some(id.into()),
                None => None,
            },
            None => progression.into_iter().flatten().nth(cleared as usize),
        };
        let level = id.and_then(|id| rules.levels.get(&id));
        level.map(|level| level.check_fit(field).map(|()| level.plan.clone())).transpose()
    }

    fn ask_for_level(&mut self, function: FunctionIndex, cleared: u32) -> Result<Option<Choice>, Problem> {
        let definition = self.scripts.rules.positions[&self.game().mode_definition().id];
        let mut account = Account::new(budget::PER_LOAD);
        let result =
            self.call(Listener { definition, function }, None, &mut account, |host, function, checker| {
                let value: Value = function.call((&host.ctx, cleared)).map_err(Failure::Raised)?;
                if value.is_nil() {
                    return Ok(None);
                }
                let checked = checker.check(&NEXT_LEVEL, &value);
                let checked = checked
                    .map_err(|fault| Failure::Left(fault.path.clone(), fault.describe("its result")))?;
                if let Json::String(id) = checked {
                    return Ok(Some(Choice::File(id)));
                }
                let spec = LevelSpec::deserialize(&checked)
                    .map_err(|error| Failure::Left(Vec::new(), error.to_string()))?;
                let plan = spec.plan(None, &host.scripts.rules.bricks_for(checker.pack));
                let plan = plan.map_err(|fault| Failure::Left(fault.keys, fault.message))?;
                match plan.misfit(host.game().mode().field()) {
                    Some((message, _)) => Err(Failure::Left(vec!["bricks".to_owned()], message)),
                    None => Ok(Some(Choice::Generated(plan.into()))),
                }
            });
        result.map_err(|problem| {
            let mode = &self.scripts.rules.definitions[definition].id;
            Problem { message: format!("{} (in `next_level` of `{mode}`)", problem.message), ..problem }
        })
    }

    /// Calls a handler on its definition's budget for this tick, and switches that off if it fails.
    fn call_in_tick(
        &mut self,
        listener: Listener,
        subject: Option<Id>,
        allowance: i64,
        body: impl FnOnce(&Self, &Function, &Checker) -> Result<(), Failure>,
    ) {
        let rules = self.scripts.rules.clone();
        let definition = &rules.definitions[listener.definition];
        let pack = self.scripts.functions[listener.function].1.clone();
        if !self.game().is_on(definition) || self.has_failed_out(&pack) {
            return;
        }
        let opened = self.ledger.open(listener.definition, &pack, allowance);
        let mut account = opened;
        let started = self.costs.is_some().then(std::time::Instant::now);
        let result = self.call(listener, subject, &mut account, body);
        if let Some(started) = started {
            self.note_cost(listener, opened.work.saturating_sub(account.work), started.elapsed());
        }
        self.ledger.close(listener.definition, &pack, opened, account);
        if let Err(problem) = result {
            self.switch_off(definition, pack, problem);
        }
    }

    pub(super) fn has_failed_out(&self, pack: &str) -> bool {
        self.game().world.failures.get(pack) >= Some(&FAILURES_PER_PACK)
    }

    /// `pack` wrote the handler that failed.
    fn switch_off(&mut self, definition: &Definition, pack: Rc<str>, problem: Problem) {
        let out_of_memory = problem.message.as_bytes() == budget::OUT_OF_MEMORY.to_bytes();
        // The heap is shared, so whoever found it full need not be who filled it.
        let hoarder = out_of_memory.then(|| self.hoarder(&pack)).flatten();
        let blamed_another = hoarder.is_some();
        let (pack, problem) = hoarder.map_or((pack, problem), |(pack, problem)| (pack.into(), problem));

        let (rules, mut game) = (self.scripts.rules.clone(), self.game_mut());
        let World { failures, switched_off, .. } = &mut game.world;
        let count = failures.entry(pack.clone()).or_default();
        *count = if blamed_another { FAILURES_PER_PACK } else { *count + 1 };
        switched_off.extend((!blamed_another).then(|| definition.id.clone()));
        let what = if *count >= FAILURES_PER_PACK {
            switched_off.extend(
                rules.definitions.iter().map(|other| other.id.clone()).filter(|id| pack_of(id) == &*pack),
            );
            format!("all of pack `{pack}`")
        } else {
            format!("`{}`", definition.id)
        };
        drop(game);
        self.problems
            .push(Problem { message: format!("{} ({what} is switched off)", problem.message), ..problem });
    }

    fn call<T>(
        &self,
        listener: Listener,
        subject: Option<Id>,
        account: &mut Account,
        body: impl FnOnce(&Self, &Function, &Checker) -> Result<T, Failure>,
    ) -> Result<T, Problem> {
        let (lua, rules) = (&self.scripts.sandbox.lua, &self.scripts.rules);
        let ((function, pack), definition) =
            (&self.scripts.functions[listener.function], &rules.definitions[listener.definition]);
        let checker = Checker { lua, names: &rules.names, pack, functions: None, patching: false };
        self.shared.borrow_mut().running =
            Some(Running { definition: listener.definition, pack: pack.clone(), subject });
        let result = budget::metered(lua, account, || {
            budget::charge(CALL_COST)?;
            match body(self, function, &checker)
                .and_then(|value| self.check_state(definition).map(|()| value))
            {
                Err(Failure::Raised(error)) => Err(error),
                outcome => Ok(outcome),
            }
        });
        self.shared.borrow_mut().finish_call();

        let start = || Place::of_function(function).unwrap_or_else(|| definition.place.clone());
        result.unwrap_or_else(|error| Err(Failure::Raised(error))).map_err(|failure| match failure {
            Failure::Left(path, message) => start().problem_in(&rules.packs, &path, message),
            Failure::Raised(error) => {
                let (place, message) = explain(&error, &rules.packs);
                place.unwrap_or_else(start).problem(&rules.packs, message)
            }
        })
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
            let lua = &self.scripts.sandbox.lua;
            let data =
                table.as_ref().and_then(|table| super::marshal::size_if_plain(lua, table)).map_or_else(
                    || {
                        let data = budget::unmetered(|| {
                            plain::capture_strictly(lua, &table.map_or(Value::Nil, Value::Table))
                        })?;
                        Ok((data.tables.iter().map(Vec::len).sum(), data.bytes()))
                    },
                    Ok::<_, plain::NotPlain>,
                );
            let (entries, bytes) =
                data.as_ref().map_or((0, 0), |(entries, bytes)| (*entries, TABLE_BYTES + bytes));
            if states.measure(&definition.id, owner, bytes, entries / ENTRIES_PER_USE) > MAX_PACK_STATE_BYTES
            {
                let message = format!("a pack can keep {} MB of state in all", MAX_PACK_STATE_BYTES >> 20);
                return Err(Failure::Left(Vec::new(), message));
            }
            if let Err(fault) = data {
                // Too much to save must not be kept, or it would spoil every snapshot.
                if fault.path.is_empty() {
                    states
                        .retain(|id, held| (id, held) != (&definition.id, owner))
                        .map_err(Failure::Raised)?;
                }
                return Err(Failure::Left(fault.path.clone(), fault.describe("state")));
            }
        }
        Ok(())
    }
}

enum Choice {
    File(String),
    Generated(Rc<LevelPlan>),
}
