//! The Lua side of a game in progress: the loaded scripts, their state and their budgets.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

use mlua::AnyUserData;

use super::script_error::ScriptError;
use super::tick_budget::TickBudget;
use crate::pack::Problem;
use crate::rules::{FunctionIndex, PackProfiles, ProfileChange};
use crate::script::api::call::Shared;
use crate::script::api::ctx;
use crate::script::api::event_table::EventTables;
use crate::script::api::states::{SavedStates, States};
use crate::script::api::watch_globals::WatchEnvironment;
use crate::script::load::scripts::{Scripts, host_problem};
use crate::script::sandbox::print_function::renew_time_for_tables;
use crate::sim::{Owner, TICK_RATE, World};

/// Runs the scripts' handlers. It holds no game: the session lends it one for each call.
pub struct Host {
    /// The failures that the session has not taken yet.
    pub problems: Vec<Problem>,
    /// The calls that failed among those, each with its event and its stack.
    pub errors: Vec<Rc<ScriptError>>,
    pub(super) shared: Rc<RefCell<Shared>>,
    pub(super) ctx: AnyUserData,
    pub(super) event_tables: EventTables,
    pub(super) budget: TickBudget,
    /// The bots' functions that have failed. Switching off their definitions would change the game.
    pub(super) failed_bots: BTreeSet<FunctionIndex>,
    /// What each handler has cost, by the positions of its definition and its function. Measuring takes time, so
    /// this is `None` until somebody asks.
    pub(super) costs: Option<BTreeMap<(usize, usize), Cost>>,
    /// It is made when the first watch runs.
    pub(super) watch_environment: Option<Box<WatchEnvironment>>,
    pub(super) scripts: Scripts,
    /// The wrapped function whose failure ended the last call, and its error.
    pub(super) failed_original: RefCell<Option<(FunctionIndex, String)>>,
    pub(super) unstored: Unstored,
    /// How often the budgets have been renewed.
    renewals: u64,
}

/// What a game has yet to store. It is no part of the game, so no script or snapshot can tell when it was stored.
#[derive(Clone, Default)]
pub(super) struct Unstored {
    /// Each pack's profiles as they were when they were last stored.
    pub baseline: BTreeMap<String, PackProfiles>,
    /// The changes that were made under earlier rules.
    pub changes: Vec<ProfileChange>,
}

/// What the calls of one handler have used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub(crate) calls: u64,
    /// The work, in the budget's unit, which is one Lua instruction.
    pub work: i64,
    pub time: Duration,
}

impl Host {
    pub fn new(scripts: Scripts) -> Result<Self, Problem> {
        let lua = &scripts.sandbox.lua;
        let failed = |error| host_problem(&error);
        let shared = Shared {
            states: States::new(lua).map_err(failed)?,
            running: None,
            touched: Vec::new(),
            queued: Default::default(),
            counts_at_cleanup: None,
            test_seat: None,
            read_only: None,
        };
        let shared = Rc::new(RefCell::new(shared));
        Ok(Self {
            problems: Vec::new(),
            errors: Vec::new(),
            ctx: ctx::create(lua, &shared).map_err(failed)?,
            event_tables: EventTables::new(lua).map_err(failed)?,
            budget: TickBudget::default(),
            failed_bots: BTreeSet::new(),
            costs: None,
            watch_environment: None,
            unstored: Unstored::default(),
            renewals: 0,
            failed_original: RefCell::default(),
            shared,
            scripts,
        })
    }

    /// Gives the scripts back, so that another game can use them.
    pub fn into_scripts(self) -> Scripts {
        // A script that kept this `ctx` must not reach the next game through it.
        let _ = self.ctx.destroy();
        self.scripts
    }

    /// Renews every budget. With `building` they are the larger ones that setting up a level needs.
    pub fn renew_budgets(&mut self, building: bool) {
        self.renewals += 1;
        if self.renewals == u64::from(TICK_RATE) {
            self.scripts.sandbox.collect_by_generation();
        }
        self.budget.start_tick(building);
        renew_time_for_tables();
        self.shared.borrow_mut().queued.clear();
    }

    pub fn save_states(&self) -> Result<SavedStates, Problem> {
        self.shared.borrow().states.save(&self.scripts.sandbox.lua).map_err(|error| host_problem(&error))
    }

    /// Replaces all script state with some that was saved under the same rules. Its profiles count as stored.
    pub fn restore_states(&mut self, saved: &SavedStates) -> Result<(), Problem> {
        let lua = &self.scripts.sandbox.lua;
        let restore = || {
            let mut states = States::restore(lua, saved)?;
            states.follow_rules(lua, &self.scripts.rules, &self.scripts.rules)?;
            Ok(states)
        };
        self.shared.borrow_mut().counts_at_cleanup = None;
        self.shared.borrow_mut().states = restore().map_err(|error| host_problem(&error))?;
        self.count_as_stored(Vec::new());
        Ok(())
    }

    /// Drops the timers, modifiers, drawings, seats of things and state whose owners have gone.
    pub fn remove_ownerless(&mut self, world: &mut World) {
        let Shared { states, counts_at_cleanup, .. } = &mut *self.shared.borrow_mut();
        let now = world.tick;
        world.drawings.retain(|drawing| drawing.until.is_none_or(|until| until > now));
        // Nothing can have gone unless the world's counts have changed or a script has run.
        let counts = Some(world.entity_counts());
        if std::mem::replace(counts_at_cleanup, counts) == counts {
            return;
        }
        let (mut timers, mut modifiers) =
            (std::mem::take(&mut world.timers), std::mem::take(&mut world.modifiers));
        timers.retain(|timer| world.is_alive(timer.owner));
        modifiers.retain(|own| world.is_alive(own.owner));
        (world.timers, world.modifiers) = (timers, modifiers);
        let mut drawings = std::mem::take(&mut world.drawings);
        drawings.remove_ownerless(|owner| world.is_alive(owner));
        world.drawings = drawings;
        let mut seats = std::mem::take(&mut world.seats.owners);
        seats.retain(|&id, _| world.is_actor_or_shot(id));
        world.seats.owners = seats;
        if let Err(error) = states.retain(|_, owner| owner == Owner::PROFILE || world.is_alive(owner)) {
            self.problems.push(host_problem(&error));
        }
    }
}
