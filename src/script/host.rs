//! Loading packs, and holding the Lua state together with the game that it acts on.

use std::cell::{Ref, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::{AnyUserData, Function};

use super::ctx::{self, Shared};
use super::event_table::EventTables;
use super::ledger::Ledger;
use super::link::link;
use super::loader::{PackFault, run_scripts};
use super::locate::cause;
use super::sandbox::Sandbox;
use super::states::States;
use super::{Game, Rules, SavedStates};
use crate::pack::{BASE, Files, Pack, Problem, load_order};
use crate::sim::TICK_RATE;

/// Rules, and the Lua state in which their handlers live.
pub struct Scripts {
    pub rules: Rc<Rules>,
    pub(super) functions: Vec<(Function, Rc<str>)>,
    pub(super) sandbox: Sandbox,
}

impl Scripts {
    /// Loads every pack that can be loaded, and says what is wrong with the others. Without `base`
    /// there is no game, so that is an error.
    pub fn load(all: &[Files]) -> Result<(Self, Vec<Problem>), Vec<Problem>> {
        let (mut packs, mut problems) = load_order(all);
        while packs.first().is_some_and(|first| first.id() == BASE) {
            match Self::load_exactly(packs.clone()) {
                Ok(scripts) => {
                    problems.extend(scripts.rules.broken_levels().cloned());
                    return Ok((scripts, problems));
                }
                Err(PackFault { pack: failed, problem }) => {
                    problems.push(problem);
                    if failed == BASE {
                        break;
                    }
                    let rest: Vec<_> =
                        packs.into_iter().filter(|pack| pack.id() != failed).map(|pack| pack.files).collect();
                    let (remaining, orphans) = load_order(&rest);
                    problems.extend(orphans);
                    packs = remaining;
                }
            }
        }
        if problems.is_empty() {
            problems.push(Problem::new(BASE, "the pack `base` is missing"));
        }
        Err(problems)
    }

    /// Makes these the levels that are played in place of any mode's own. No game may be using the rules.
    pub fn set_loose_levels(&mut self, files: Option<Files>) -> Result<(), Problem> {
        Rc::get_mut(&mut self.rules)
            .ok_or_else(|| Problem::new(BASE, "a game is using the rules"))?
            .set_loose_levels(files)
    }

    fn load_exactly(packs: Vec<Pack>) -> Result<Self, PackFault> {
        let broken = |error| PackFault { pack: BASE.to_owned(), problem: host_problem(&error) };
        let sandbox = Sandbox::new().map_err(broken)?;
        // Nearly all that loading makes is kept, and the budget's hook collects if the heap fills.
        sandbox.lua.gc_stop();
        let declared = run_scripts(&sandbox, &packs)?;
        let (rules, functions) = link(&sandbox.lua, packs, declared)?;
        sandbox.lua.gc_restart();
        sandbox.finish_loading().map_err(broken)?;
        let functions = functions.into_iter().map(|(function, pack)| (function, pack.into())).collect();
        Ok(Self { rules: Rc::new(rules), functions, sandbox })
    }
}

/// A failure that no line of a script caused. In practice the heap is full.
pub(super) fn host_problem(error: &mlua::Error) -> Problem {
    Problem::new("Lua", cause(error))
}

/// Scripts at work on a game.
pub struct Host {
    /// Failures since they were last taken.
    pub problems: Vec<Problem>,
    pub(super) shared: Rc<RefCell<Shared>>,
    pub(super) ctx: AnyUserData,
    pub(super) event_tables: EventTables,
    pub(super) ledger: Ledger,
    /// Kept only once somebody has asked.
    pub(super) costs: Option<super::insight::Costs>,
    pub(super) scripts: Scripts,
    /// How often the budgets have been renewed.
    rounds: u64,
}

impl Host {
    /// The error says what is wrong with `mode` or `settings`.
    pub fn new(
        scripts: Scripts,
        mode: &str,
        settings: &BTreeMap<String, String>,
        seed: u64,
    ) -> Result<Self, String> {
        let game = Game::new(scripts.rules.clone(), mode, settings, seed)?;
        let lua = &scripts.sandbox.lua;
        let failed = |error| cause(&error);
        let shared = Shared {
            game,
            states: States::new(lua).map_err(failed)?,
            running: None,
            touched: Vec::new(),
            queued: Default::default(),
            swept_at: None,
        };
        let shared = Rc::new(RefCell::new(shared));
        Ok(Self {
            problems: Vec::new(),
            ctx: ctx::create(lua, &shared).map_err(failed)?,
            event_tables: EventTables::new(lua).map_err(failed)?,
            ledger: Ledger::default(),
            costs: None,
            rounds: 0,
            shared,
            scripts,
        })
    }

    pub fn into_scripts(self) -> Scripts {
        // The verbs keep the game alive until Lua collects them, and the rules must be free before that.
        let _ = self.ctx.destroy();
        self.shared.borrow_mut().game.rules = Rc::default();
        self.scripts
    }

    pub fn game(&self) -> Ref<'_, Game> {
        Ref::map(self.shared.borrow(), |shared| &shared.game)
    }

    pub fn game_mut(&mut self) -> RefMut<'_, Game> {
        RefMut::map(self.shared.borrow_mut(), |shared| &mut shared.game)
    }

    /// Renews every budget. `building` gives the larger one that setting up a level needs.
    pub fn renew_budgets(&mut self, building: bool) {
        self.rounds += 1;
        if self.rounds == u64::from(TICK_RATE) {
            self.scripts.sandbox.collect_by_generation();
        }
        self.ledger.start_tick(building);
        self.shared.borrow_mut().queued.clear();
    }

    pub fn save_states(&self) -> Result<SavedStates, Problem> {
        self.shared.borrow().states.save(&self.scripts.sandbox.lua).map_err(|error| host_problem(&error))
    }

    /// Replaces all script state with some that was saved under the rules `written_under`.
    pub fn restore_states(&mut self, saved: &SavedStates, written_under: &Rules) -> Result<(), Problem> {
        let lua = &self.scripts.sandbox.lua;
        let restore = || {
            let mut states = States::restore(lua, saved)?;
            states.migrate(lua, written_under, &self.scripts.rules)?;
            Ok(states)
        };
        self.shared.borrow_mut().swept_at = None;
        self.shared.borrow_mut().states = restore().map_err(|error| host_problem(&error))?;
        Ok(())
    }

    /// Drops the timers, modifiers and state whose owners have gone.
    pub fn forget_the_dead(&mut self) {
        let Shared { game: Game { world, .. }, states, swept_at, .. } = &mut *self.shared.borrow_mut();
        if swept_at.replace(world.census()) == Some(world.census()) {
            return;
        }
        let (mut timers, mut modifiers) =
            (std::mem::take(&mut world.timers), std::mem::take(&mut world.modifiers));
        timers.retain(|timer| world.is_alive(timer.owner));
        modifiers.retain(|own| world.is_alive(own.owner));
        (world.timers, world.modifiers) = (timers, modifiers);
        if let Err(error) = states.retain(|_, owner| world.is_alive(owner)) {
            self.problems.push(host_problem(&error));
        }
    }
}
