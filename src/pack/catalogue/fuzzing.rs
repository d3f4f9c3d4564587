//! The fuzzer's way in to the index's reader and the solver.

use super::candidates::Owned;
use super::index::Index;
use super::planner::{Planner, Wanted};
use crate::pack::{BASE, Files, Library, Manifest, Problem};

#[doc(hidden)]
impl Library {
    /// Reads an index, and plans its updates and its first few packs with these packs installed. It returns each plan's
    /// packs, or the reason that there is no plan.
    pub fn plan_from_index(index: &[u8], installed: &[Files]) -> Result<Vec<String>, Problem> {
        let index = Index::read(index, "catalogue")?;
        let manifests = installed.iter().flat_map(Manifest::read);
        let owned: Vec<_> =
            manifests.map(|manifest| Owned { is_fixed: manifest.id == BASE, manifest }).collect();
        let planner = Planner::new([&index], &owned);
        let installs = index.packs.iter().take(8).map(|listing| planner.plan(&[Wanted::newest(&listing.id)]));
        let outcomes = installs.chain([planner.plan_updates()]).map(|plan| match plan {
            Ok(plan) => plan.steps.iter().map(|step| format!("{} ", step.listing.file)).collect(),
            Err(reason) => reason.to_string(),
        });
        Ok(outcomes.collect())
    }
}
