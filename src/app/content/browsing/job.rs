//! One installation that the player has asked about, from its plan to its result.

use std::path::PathBuf;

use super::indexes::{Indexes, Scope};
use crate::app::content::catalogues::{Address, Catalogue, CatalogueError, Installation, with_planner};
use crate::pack::catalogue::{Listing, Plan, Wanted};
use crate::pack::{Library, Pack};
use crate::system::download::DEFAULT_TIMEOUT;

pub type Outcome = Result<Vec<(Pack, PathBuf)>, CatalogueError>;

pub struct Job {
    pub scope: Scope,
    /// The pack to install or update. With none, the job is to update all.
    pub pack: Option<Listing>,
    pub plan: Plan,
    /// The catalogues that the plan's zips are in.
    pub sources: Vec<Address>,
    pub state: JobState,
}

pub enum JobState {
    /// The player has yet to agree to the plan, which has no steps if there is nothing to do.
    Proposed(Installation),
    /// No plan will do, for this reason.
    Impossible(CatalogueError),
    Running(Installation),
    /// The indexes are being fetched again for another try, since a stale one may be why it failed.
    Retrying,
    Failed(CatalogueError),
    Done,
}

impl Job {
    pub(super) fn propose(scope: Scope, pack: Option<Listing>, indexes: &Indexes, library: &Library) -> Self {
        let catalogues = indexes.known(&scope);
        let planned = with_planner(catalogues, library, |planner| match &pack {
            Some(pack) => planner.plan(&[Wanted::newest(&pack.id)]),
            None => planner.plan_updates(),
        });
        let (state, plan) = match planned {
            // An installation asks for nothing until it is polled.
            Ok(plan) => (
                JobState::Proposed(Installation::start(&plan, catalogues, library.clone(), DEFAULT_TIMEOUT)),
                plan,
            ),
            Err(reason) => (JobState::Impossible(reason.into()), Plan::default()),
        };
        let is_used =
            |(position, _): &(usize, &Catalogue)| plan.steps.iter().any(|step| step.catalogue == *position);
        let sources =
            catalogues.iter().enumerate().filter(is_used).map(|(_, it)| it.address.clone()).collect();
        Self { scope, pack, plan, sources, state }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state, JobState::Running(_) | JobState::Retrying)
    }

    /// How much of it has been downloaded, from 0 to 1, while it is under way.
    pub fn share_done(&self) -> Option<f32> {
        let JobState::Running(installation) = &self.state else { return self.is_under_way().then_some(0.0) };
        let progress = installation.progress();
        Some(progress.received as f32 / progress.total.max(1) as f32)
    }

    pub fn includes(&self, id: &str) -> bool {
        self.plan.steps.iter().any(|step| step.listing.id == id)
    }

    pub(super) fn start(&mut self) {
        self.state = match std::mem::replace(&mut self.state, JobState::Done) {
            JobState::Proposed(installation) if !self.plan.steps.is_empty() => {
                JobState::Running(installation)
            }
            other => other,
        };
    }

    pub(super) fn retry(&mut self, indexes: &mut Indexes) {
        self.sources.iter().for_each(|address| indexes.fetch(address.clone()));
        self.state = JobState::Retrying;
    }

    /// Gives the outcome once, when there is one.
    pub(super) fn poll(&mut self, indexes: &Indexes, library: &Library) -> Option<Outcome> {
        let outcome = match &mut self.state {
            JobState::Running(installation) => installation.poll()?,
            JobState::Retrying if !indexes.is_fetching(&self.scope) => {
                Err(self.plan_again(indexes, library).err()?)
            }
            _ => return None,
        };
        self.state =
            outcome.as_ref().map_or_else(|error| JobState::Failed(error.clone()), |_| JobState::Done);
        Some(outcome)
    }

    /// Goes on without asking, if the new plan has the versions that the player agreed to.
    fn plan_again(&mut self, indexes: &Indexes, library: &Library) -> Result<(), CatalogueError> {
        let failure = indexes.failures(&self.scope).find(|(address, _)| self.sources.contains(address));
        failure.map_or(Ok(()), |(_, error)| Err(error.clone()))?;
        let earlier =
            std::mem::replace(self, Self::propose(self.scope.clone(), self.pack.clone(), indexes, library));
        let versions = |job: &Self| -> Vec<_> {
            job.plan
                .steps
                .iter()
                .map(|step| (step.listing.id.clone(), step.listing.version.clone()))
                .collect()
        };
        if versions(self) == versions(&earlier) {
            self.start();
        }
        Ok(())
    }
}
