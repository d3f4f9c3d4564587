//! Calls handlers: for events, for timers and for the next level.

use std::rc::Rc;

use mlua::{Function, Value};
use serde::Deserialize;

use super::ctx::Running;
use super::definitions::FunctionIndex;
use super::event_table::read_back;
use super::game::Listener;
use super::locate::{Place, explain};
use super::names::pack_of;
use super::sandbox::budget::{self, Account};
use super::schema::{Checker, NEXT_LEVEL};
use super::{Body, Definition, Host, Json, plain};
use crate::pack::{LOOSE_LEVELS, LevelSpec, Problem};
use crate::sim::{Event, Id, LevelPlan, Owner, Subject, Timer};

/// The work of calling a handler, besides what it does.
const CALL_COST: i64 = 200;
/// With this many definitions switched off, the rest of their pack goes too. Otherwise a pack could
/// spend one budget after another.
const FAILURES_PER_PACK: usize = 8;

/// Why a call failed.
enum Failure {
    Raised(mlua::Error),
    /// It left a bad value in the field at this path.
    Left(Vec<String>, String),
}

impl Host {
    /// Hands each queued event to its handlers, then scores it.
    pub fn deliver_events(&mut self) {
        let wiring = self.game().wiring.clone();
        loop {
            let Some(mut event) = self.game_mut().world.queue.pop_front() else { return };
            for &listener in wiring.listeners(&event) {
                self.notify(listener, &mut event);
            }
            let mut game = self.game_mut();
            game.world.score = game.world.score.saturating_add(event.points);
            game.events.push(event);
        }
    }

    /// Calls a listener as many times as it should hear of this event.
    fn notify(&mut self, listener: Listener, event: &mut Event) {
        let rules = self.scripts.rules.clone();
        let Definition { id, body, .. } = &rules.definitions[listener.definition];
        let game = self.game();
        let hears = match (body, &event.subject) {
            (Body::Rule | Body::Mode(_), _) => true,
            (Body::Brick(_), Subject::Brick(brick)) => game.world.bricks.kind_of(brick).id == *id,
            (Body::Brick(_), _) => game.world.bricks.kinds().iter().any(|kind| kind.id == *id),
            (Body::PowerUp(_), Subject::PowerUp { id: about, .. }) => about == id,
            (Body::PowerUp(_), _) => {
                let effects = game.world.effects.iter().filter(|effect| effect.powerup == *id);
                let effects: Vec<Id> = effects.map(|effect| effect.id).collect();
                drop(game);
                for effect in effects {
                    if self.game().world.is_alive(Owner::Handle(effect)) {
                        self.call_handler(listener, Some(effect), event);
                    }
                }
                return;
            }
        };
        drop(game);
        if hears {
            let effect = if let (Body::PowerUp(_), Subject::PowerUp { effect, .. }) = (body, &event.subject) {
                *effect
            } else {
                None
            };
            self.call_handler(listener, effect, event);
        }
    }

    fn call_handler(&mut self, listener: Listener, effect: Option<Id>, event: &mut Event) {
        let allowance = if event.physical { budget::PER_PHYSICS_EVENT } else { 0 };
        self.call_in_tick(listener, effect, allowance, |host, function, checker| {
            let table = host.event_tables.build(checker.lua, &host.game(), event).map_err(Failure::Raised)?;
            function.call::<()>((&host.ctx, &table)).map_err(Failure::Raised)?;
            read_back(checker, &table, event)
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
        let effect = self
            .game()
            .world
            .effects
            .iter()
            .map(|effect| effect.id)
            .find(|&id| timer.owner == Owner::Handle(id));
        self.call_in_tick(Listener { definition, function }, effect, 0, |host, function, checker| {
            let argument = plain::restore(checker.lua, &timer.argument).map_err(Failure::Raised)?;
            function.call((&host.ctx, argument)).map_err(Failure::Raised)
        });
    }

    /// The level that follows `cleared` others, or `None` when the game is won.
    pub fn next_level(&mut self, cleared: u32) -> Result<Option<Rc<LevelPlan>>, Problem> {
        let rules = self.scripts.rules.clone();
        let (field, next_level) = (self.game().mode().field(), self.game().mode().next_level);
        let id = if rules.packs.iter().any(|pack| pack.id() == LOOSE_LEVELS) {
            rules.levels.keys().filter(|id| pack_of(id) == LOOSE_LEVELS).nth(cleared as usize).cloned()
        } else if let Some(function) = next_level {
            match self.ask_for_level(function, cleared)? {
                Some(Choice::Generated(plan)) => return Ok(Some(plan)),
                Some(Choice::File(id)) => Some(id.into()),
                None => None,
            }
        } else {
            self.game().mode().levels.iter().flatten().nth(cleared as usize).cloned()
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
        effect: Option<Id>,
        allowance: i64,
        body: impl FnOnce(&Self, &Function, &Checker) -> Result<(), Failure>,
    ) {
        let rules = self.scripts.rules.clone();
        let definition = &rules.definitions[listener.definition];
        if !self.game().is_on(definition) {
            return;
        }
        let now = self.game().world.tick;
        let (tick, left) = self.accounts[listener.definition];
        let mut account = if tick == now { left } else { Account::new(budget::PER_TICK) };
        account.work += allowance;
        let result = self.call(listener, effect, &mut account, body);
        self.accounts[listener.definition] = (now, account);
        if let Err(problem) = result {
            self.switch_off(definition, problem);
        }
    }

    fn switch_off(&mut self, definition: &Definition, problem: Problem) {
        let (rules, pack) = (self.scripts.rules.clone(), pack_of(&definition.id));
        let mut game = self.game_mut();
        let off = &mut game.world.switched_off;
        off.insert(definition.id.clone());
        let mut what = format!("`{}`", definition.id);
        if off.iter().filter(|id| pack_of(id) == pack).count() >= FAILURES_PER_PACK {
            off.extend(
                rules.definitions.iter().map(|other| other.id.clone()).filter(|id| pack_of(id) == pack),
            );
            what = format!("all of pack `{pack}`");
        }
        drop(game);
        self.problems
            .push(Problem { message: format!("{} ({what} is switched off)", problem.message), ..problem });
    }

    fn call<T>(
        &self,
        listener: Listener,
        effect: Option<Id>,
        account: &mut Account,
        body: impl FnOnce(&Self, &Function, &Checker) -> Result<T, Failure>,
    ) -> Result<T, Problem> {
        let (lua, rules) = (&self.scripts.sandbox.lua, &self.scripts.rules);
        let ((function, pack), definition) =
            (&self.scripts.functions[listener.function], &rules.definitions[listener.definition]);
        let checker = Checker { lua, names: &rules.names, pack, functions: None, patching: false };
        self.shared.borrow_mut().running =
            Some(Running { definition: listener.definition, pack: pack.clone(), effect });
        let result = budget::metered(lua, account, || {
            budget::charge(CALL_COST)?;
            match body(self, function, &checker)
                .and_then(|value| self.check_state(definition).map(|()| value))
            {
                Err(Failure::Raised(error)) => Err(error),
                outcome => Ok(outcome),
            }
        });
        let mut shared = self.shared.borrow_mut();
        shared.running = None;
        shared.touched.clear();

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
        let shared = self.shared.borrow();
        for &owner in &shared.touched {
            let table = shared.states.existing(&definition.id, owner).map_err(Failure::Raised)?;
            if let Err(fault) =
                plain::capture_strictly(&self.scripts.sandbox.lua, &table.map_or(Value::Nil, Value::Table))
            {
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
