//! Chooses a version of each pack with PubGrub.
//!
//! PubGrub knows only of dependencies. So each pack has one more version here, which means that it is left out. An
//! optional dependency and a conflict are then dependencies on a set of versions that includes that one.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::Arc;

use pubgrub::{
    Dependencies, DependencyProvider, DerivationTree, External, PackageResolutionStatistics, PubGrubError,
    Ranges,
};

use super::candidates::{Candidate, Candidates, Kind, Relation};

/// What depends on all that is asked for or installed. No pack can have this id.
const ROOT: &str = "";
/// The version of a pack that is left out. Its real versions are numbered from 1, oldest first.
const ABSENT: usize = 0;

/// Work is counted in looks at a version. The other things cost more, because PubGrub goes over them again and again.
const MAX_WORK: usize = 4_000_000;
const STEP_COST: usize = 1_000;
const RELATION_COST: usize = 200;
/// This is for each pack in each dead end, from which PubGrub learns a rule.
const CONFLICT_COST: usize = 2_000;

/// A pack that is asked for, and the positions among its candidates of the versions that will do.
#[derive(Clone)]
pub(super) struct Demand<'a> {
    pub id: &'a str,
    pub positions: Vec<usize>,
}

/// The position of the chosen candidate of each pack that is there.
pub(super) type Solution<'a> = BTreeMap<&'a str, usize>;

pub(super) enum Failure<'a> {
    /// These cannot all hold.
    Conflict(Vec<Cause<'a>>),
    TooMuchWork,
}

/// Versions are given by their position among the pack's candidates.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause<'a> {
    /// A version has a relation to another pack.
    Relation { id: &'a str, position: usize, other: &'a str },
    /// A version is for another API.
    Api { id: &'a str, position: usize },
    /// A pack is asked for, or is installed and must stay.
    Required { id: &'a str },
}

#[derive(Debug, thiserror::Error)]
#[error("too much work")]
pub(super) struct TooMuchWork;

/// The work that is left, which bounds the time that any index can take.
pub(super) struct Budget(Cell<usize>);

impl Budget {
    pub fn new() -> Self {
        Self(Cell::new(MAX_WORK))
    }

    /// Finding the updates takes a plan for each pack that has a later version.
    pub fn for_all_updates() -> Self {
        Self(Cell::new(10 * MAX_WORK))
    }

    fn spend(&self, work: usize) -> Result<(), TooMuchWork> {
        let left = self.0.get().checked_sub(work);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or(TooMuchWork)
    }
}

/// Meets the demands with the newest versions, the first demand first, and changes as little else as it can.
pub(super) fn solve<'a>(
    candidates: &Candidates<'a>,
    demands: &[Demand<'a>],
    budget: &Budget,
) -> Result<Solution<'a>, Failure<'a>> {
    solve_without(&[], candidates, demands, budget)
}

/// Like [`solve`], as if the player had removed some packs.
pub(super) fn solve_without<'a>(
    removed: &[&'a str],
    candidates: &Candidates<'a>,
    demands: &[Demand<'a>],
    budget: &Budget,
) -> Result<Solution<'a>, Failure<'a>> {
    let mut provider = Provider {
        candidates,
        demands,
        removed,
        budget,
        needed: BTreeSet::new(),
        conflicts: RefCell::default(),
    };
    loop {
        let solution: Solution = match pubgrub::resolve(&provider, ROOT, 1_usize) {
            Ok(chosen) => {
                let real = chosen.into_iter().filter(|&(id, version)| id != ROOT && version != ABSENT);
                real.map(|(id, version)| (id, version - 1)).collect()
            }
            Err(PubGrubError::NoSolution(tree)) => return Err(Failure::Conflict(provider.causes(tree))),
            Err(_) => return Err(Failure::TooMuchWork),
        };
        if !provider.mark_needed(&solution) {
            return Ok(solution);
        }
    }
}

struct Provider<'a, 'b> {
    candidates: &'b Candidates<'a>,
    demands: &'b [Demand<'a>],
    removed: &'b [&'a str],
    budget: &'b Budget,
    /// The installed packs that lack a dependency and must get it, because a demand or a new pack needs them.
    needed: BTreeSet<&'a str>,
    /// How many of each pack's conflicts the budget has paid for.
    conflicts: RefCell<BTreeMap<&'a str, u32>>,
}

impl<'a> Provider<'a, '_> {
    fn demand(&self, id: &str) -> Option<usize> {
        self.demands.iter().position(|demand| demand.id == id)
    }

    /// An installed pack that is already at odds with the others must not keep everything else from being installed.
    fn is_waived(&self, id: &str, candidate: &Candidate, relation: &Relation) -> bool {
        candidate.is_installed()
            && !relation.allows(self.candidates.installed(relation.id))
            && !(relation.kind == Kind::Depends && self.needed.contains(id))
    }

    /// Returns whether the solution relies on an installed pack whose dependency was waived.
    fn mark_needed(&mut self, solution: &Solution<'a>) -> bool {
        let chosen = |id: &str| solution.get(id).map(|&position| &self.candidates.of(id)[position]);
        let new = solution.keys().copied().filter(|id| chosen(id).is_some_and(|it| !it.is_installed()));
        let mut waiting: Vec<_> = self.demands.iter().map(|demand| demand.id).chain(new).collect();
        let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
        while let Some(id) = waiting.pop() {
            let Some(candidate) = chosen(id).filter(|_| seen.insert(id)) else { continue };
            for relation in candidate.relations().filter(|relation| relation.kind == Kind::Depends) {
                found.extend(self.is_waived(id, candidate, &relation).then_some(id));
                waiting.push(relation.id);
            }
        }
        self.needed.extend(&found);
        !found.is_empty()
    }

    /// An installed pack stays, and never goes back to an older version unless that is demanded.
    fn root_dependencies(&self) -> Vec<(&'a str, Ranges<usize>)> {
        let demanded =
            self.demands.iter().map(|demand| (demand.id, set_of(demand.positions.iter().map(|at| at + 1))));
        let kept = self.candidates.packs.iter().filter_map(|(&id, versions)| {
            let is_fixed = versions.owned.filter(|_| !self.removed.contains(&id))?.is_fixed;
            let is_allowed = |candidate: &Candidate| {
                let is_later = Some(candidate.version) > versions.installed();
                let is_offered = versions.is_offered(candidate.version) || versions.has_wanted_pre_release;
                candidate.is_installed() || (!is_fixed && is_later && is_offered)
            };
            let allowed =
                versions.all.iter().zip(1..).filter(|(it, _)| is_allowed(it)).map(|(_, version)| version);
            (is_fixed || self.demand(id).is_none()).then(|| (id, set_of(allowed)))
        });
        demanded.chain(kept).collect()
    }

    fn versions_allowed_by(&self, relation: &Relation) -> Ranges<usize> {
        let others = self.candidates.of(relation.id).iter().zip(1..);
        let allowed =
            others.filter(|(other, _)| relation.allows(Some(other.version))).map(|(_, version)| version);
        set_of(relation.allows(None).then_some(ABSENT).into_iter().chain(allowed))
    }

    /// The leaves of the tree. It is taken apart in a loop, since it can be too deep to drop by recursion.
    fn causes(&self, tree: DerivationTree<&'a str, Ranges<usize>, String>) -> Vec<Cause<'a>> {
        // One leaf can stand for several versions. The installed one means most to the player, and then the newest.
        let position_in = |id: &str, set: Ranges<usize>| {
            let all = self.candidates.of(id);
            (0..all.len()).filter(|at| set.contains(&(at + 1))).max_by_key(|&at| all[at].is_installed())
        };
        let (mut causes, mut waiting) = (BTreeSet::new(), vec![Arc::new(tree)]);
        while let Some(node) = waiting.pop() {
            causes.extend(match Arc::into_inner(node) {
                Some(DerivationTree::Derived(derived)) => {
                    waiting.extend([derived.cause1, derived.cause2]);
                    None
                }
                Some(DerivationTree::External(External::FromDependencyOf(ROOT, _, id, _))) => {
                    Some(Cause::Required { id })
                }
                Some(DerivationTree::External(External::FromDependencyOf(id, set, other, _))) => {
                    position_in(id, set).map(|position| Cause::Relation { id, position, other })
                }
                Some(DerivationTree::External(External::Custom(id, set, _))) => {
                    position_in(id, set).map(|position| Cause::Api { id, position })
                }
                _ => None,
            });
        }
        causes.into_iter().collect()
    }
}

/// The set of these numbers, which are in rising order.
fn set_of(numbers: impl Iterator<Item = usize>) -> Ranges<usize> {
    let mut runs: Vec<(usize, usize)> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some((_, end)) if *end == number => *end += 1,
            _ => runs.push((number, number + 1)),
        }
    }
    runs.into_iter().map(|(start, end)| (Bound::Included(start), Bound::Excluded(end))).collect()
}

impl<'a> DependencyProvider for Provider<'a, '_> {
    type P = &'a str;
    type V = usize;
    type VS = Ranges<usize>;
    type M = String;
    type Err = TooMuchWork;
    type Priority = Reverse<(u8, usize, &'a str)>;

    /// The pack that is decided first gets its way: what is asked for, then what is installed, then what they need.
    fn prioritize(&self, id: &&'a str, set: &Self::VS, seen: &PackageResolutionStatistics) -> Self::Priority {
        // Only here does PubGrub tell of its conflicts. If they use up the budget, its next step fails.
        let paid = self.conflicts.borrow_mut().insert(id, seen.conflict_count()).unwrap_or(0);
        let _ = self
            .budget
            .spend(CONFLICT_COST.saturating_mul(seen.conflict_count().saturating_sub(paid) as usize));
        Reverse(match self.demand(id) {
            Some(position) => (0, position, id),
            None if self.candidates.owned(id).is_some() => (1, 0, id),
            None => (2 + u8::from(set.contains(&ABSENT)), 0, id),
        })
    }

    fn choose_version(&self, &id: &&'a str, set: &Self::VS) -> Result<Option<usize>, TooMuchWork> {
        if id == ROOT {
            return Ok(Some(1));
        }
        if set.contains(&ABSENT) {
            return Ok(Some(ABSENT));
        }
        let Some(versions) = self.candidates.packs.get(id) else { return Ok(None) };
        self.budget.spend(versions.all.len())?;
        let is_demanded = self.demand(id).is_some();
        let allowed = versions.all.iter().zip(1..).filter(|(_, version)| set.contains(version));
        let best = allowed.max_by_key(|&(candidate, version)| {
            (candidate.is_installed() && !is_demanded, versions.is_offered(candidate.version), version)
        });
        Ok(best.map(|(_, version)| version))
    }

    fn get_dependencies(
        &self,
        &id: &&'a str,
        &version: &usize,
    ) -> Result<Dependencies<&'a str, Self::VS, String>, TooMuchWork> {
        if id == ROOT {
            return Ok(Dependencies::Available(self.root_dependencies().into_iter().collect()));
        }
        let Some(candidate) =
            version.checked_sub(1).and_then(|position| self.candidates.of(id).get(position))
        else {
            return Ok(Dependencies::Available(Default::default()));
        };
        if candidate.api != self.candidates.api {
            return Ok(Dependencies::Unavailable(String::new()));
        }
        let mut dependencies = Vec::new();
        // A pack's relation to itself is a cycle, which loading it will report.
        for relation in candidate.relations().filter(|relation| ![id, ROOT].contains(&relation.id)) {
            self.budget.spend(RELATION_COST + self.candidates.of(relation.id).len())?;
            if !self.is_waived(id, candidate, &relation) {
                dependencies.push((relation.id, self.versions_allowed_by(&relation)));
            }
        }
        Ok(Dependencies::Available(dependencies.into_iter().collect()))
    }

    fn should_cancel(&self) -> Result<(), TooMuchWork> {
        self.budget.spend(STEP_COST)
    }
}
