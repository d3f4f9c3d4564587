//! Loads a set of packs, leaving out those that fail.

use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::Function;

use super::link::link;
use super::loader::run_scripts;
use crate::pack::{BASE, Files, Pack, Problem, load_order};
use crate::rules::{FunctionIndex, Names, PackFault, Rules};
use crate::script::api::check::{Attachments, Wrapping};
use crate::script::api::error_advice::with_advice;
use crate::script::sandbox::errors::cause;
use crate::script::sandbox::{Environment, Sandbox};

/// Rules, and the Lua state in which their handlers live.
pub struct Scripts {
    pub rules: Rc<Rules>,
    pub(in crate::script) functions: Vec<(Function, Rc<str>)>,
    /// Which of the functions wrap others.
    pub(in crate::script) wrappings: BTreeMap<FunctionIndex, Wrapping>,
    pub(in crate::script) environments: BTreeMap<String, Rc<Environment>>,
    pub(in crate::script) sandbox: Sandbox,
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
                    problems.push(with_advice(problem));
                    if failed == BASE {
                        break;
                    }
                    let rest: Vec<_> =
                        packs.into_iter().filter(|pack| pack.id() != failed).map(|pack| pack.files).collect();
                    let (remaining, dependency_problems) = load_order(&rest);
                    problems.extend(dependency_problems);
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
        // Nearly all that loading makes is kept, so collecting would be wasted. The budget's hook still collects if the
        // heap fills.
        sandbox.lua.gc_stop();
        let declared = run_scripts(&sandbox, &packs)?;
        let environments = declared.environments.clone();
        let (rules, Attachments { functions, wrappings, .. }) =
            link(&sandbox.lua, packs, declared, Names::of_engine())?;
        sandbox.lua.gc_restart();
        sandbox.finish_loading().map_err(broken)?;
        let functions = functions.into_iter().map(|(function, pack)| (function, pack.into())).collect();
        Ok(Self { rules: Rc::new(rules), functions, wrappings, environments, sandbox })
    }
}

/// A failure that no line of a script caused. In practice the heap is full.
pub(in crate::script) fn host_problem(error: &mlua::Error) -> Problem {
    Problem::new("Lua", cause(error))
}
