//! Chooses the zips that a pack is checked and played beside. They are those that a new player would be given.

use std::collections::BTreeSet;

use semver::{Comparator, Op, Version, VersionReq};

use super::zips::{Zip, Zips};
use crate::pack::catalogue::{Listing, Planner, Wanted};
use crate::pack::{BASE, Problem};

pub struct Needs<'a> {
    /// Each comes after those that it depends on.
    pub found: Vec<&'a Zip>,
    /// The packs that no zip provides, each with the versions that would do.
    pub missing: Vec<String>,
}

/// It is an error if all that the zip needs is there, but no choice of versions can load together.
pub fn of<'a>(zip: &'a Zip, zips: &'a Zips, planner: &Planner) -> Result<Needs<'a>, Problem> {
    let Listing { id, version, .. } = &zip.listing;
    match planner.plan(&[Wanted { id: id.clone(), version: Some(exactly(version)) }]) {
        Ok(plan) => {
            let others = plan.steps.iter().map(|step| &step.listing).filter(|other| other.id != *id);
            let found =
                others.filter_map(|other| zips.of(&other.id).iter().find(|zip| zip.listing == *other));
            Ok(Needs { found: found.collect(), missing: Vec::new() })
        }
        Err(reason) => match missing_for(zip, zips) {
            missing if missing.is_empty() => Err(Problem::new(&zip.origin, reason)),
            missing => Ok(Needs { found: Vec::new(), missing }),
        },
    }
}

/// A requirement as manifests usually have it. `1.2` means `^1.2`, and players need not know that sign.
pub fn as_written(wanted: &VersionReq) -> String {
    wanted.to_string().replace('^', "")
}

fn exactly(version: &Version) -> VersionReq {
    let Version { major, minor, patch, pre, .. } = version.clone();
    VersionReq::from_iter([Comparator { op: Op::Exact, major, minor: Some(minor), patch: Some(patch), pre }])
}

/// What no zip provides, for this zip and for the newest that suit it in turn.
fn missing_for(zip: &Zip, zips: &Zips) -> Vec<String> {
    let (mut missing, mut seen, mut waiting) = (BTreeSet::new(), BTreeSet::new(), vec![zip]);
    while let Some(next) = waiting.pop() {
        for (id, wanted) in next.listing.depends.iter().filter(|(id, _)| *id != BASE) {
            match zips.of(id).iter().rfind(|other| other.listing.satisfies(wanted)) {
                Some(other) => waiting.extend(seen.insert(&other.listing.file).then_some(other)),
                None if wanted.comparators.is_empty() => drop(missing.insert(id.clone())),
                None => drop(missing.insert(format!("{id} {}", as_written(wanted)))),
            }
        }
    }
    missing.into_iter().collect()
}
