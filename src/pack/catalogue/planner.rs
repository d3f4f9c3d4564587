//! Works out what to download for a request, and which installed packs have updates.

use semver::{Version, VersionReq};

use super::candidates::{Candidate, Candidates, Kind, Owned, Versions};
use super::explanation::explain;
use super::index::{Index, Listing};
use super::message::Message;
use super::solver::{Budget, Demand, Failure, Solution, solve};
use crate::pack::order::is_among;

const MAX_STEPS: usize = 200;
/// A plan's zips are held in memory until all have come, and so are the files in them. Each of the two has this limit.
const MAX_BYTES: u64 = 500 << 20;

/// A pack that the player asks for.
#[derive(Clone, Debug)]
pub struct Wanted {
    pub id: String,
    /// With none, it is the newest that fits, and never one older than the installed one.
    pub version: Option<VersionReq>,
}

impl Wanted {
    pub fn newest(id: &str) -> Self {
        Self { id: id.to_owned(), version: None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Each comes after those that it depends on. There are none if the player has it all already.
    pub steps: Vec<Step>,
    pub held_back: Vec<HeldBack>,
}

impl Plan {
    /// The size of all the downloads.
    pub fn bytes(&self) -> u64 {
        self.steps.iter().map(|step| step.listing.size).sum()
    }

    /// Refuses more than can be installed at once.
    pub fn check_limits(packs: usize, bytes: u64) -> Result<(), Message> {
        if packs <= MAX_STEPS && bytes <= MAX_BYTES {
            return Ok(());
        }
        let (packs, limit) = (Message::plain(MAX_STEPS), Message::plain(MAX_BYTES >> 20));
        Err(Message::new("too-much", [("packs", &packs), ("limit", &limit)]))
    }
}

/// A zip to download and install.
#[derive(Clone, Debug)]
pub struct Step {
    /// The position of its catalogue among those that the planner was given.
    pub catalogue: usize,
    pub listing: Listing,
    pub replaces: Option<Version>,
}

/// A pack that was asked for, and that does not get its newest version.
#[derive(Clone, Debug)]
pub struct HeldBack {
    pub id: String,
    pub newest: Version,
    pub reason: Message,
}

/// A pack in the catalogues, as a list for the player shows it.
#[derive(Clone, Debug)]
pub struct Offer {
    pub catalogue: usize,
    /// Its newest version, leaving aside pre-releases unless the player has one or there is nothing else.
    pub listing: Listing,
    pub installed: Option<Version>,
    /// The newest version that the installed one can be updated to.
    pub update: Option<Version>,
    /// Why the installed one cannot be updated to the listing's version.
    pub held_back: Option<Message>,
}

pub struct Planner<'a>(Candidates<'a>);

impl<'a> Planner<'a> {
    /// `owned` includes `base`. Where catalogues list the same version of a pack, the first one counts.
    pub fn new(indexes: impl IntoIterator<Item = &'a Index>, owned: &'a [Owned]) -> Self {
        Self(Candidates::new(indexes, owned))
    }

    /// Plans to install or update these packs. An error says why none of their versions will do.
    pub fn plan(&self, wanted: &[Wanted]) -> Result<Plan, Message> {
        self.plan_within(wanted, &Budget::new())
    }

    /// Every listed pack, in order of id.
    pub fn offers(&self) -> Vec<Offer> {
        let budget = Budget::for_all_updates();
        let offer = |(id, versions): (&&str, &Versions)| {
            let mut listings = versions.listings.iter().rev();
            let offered = listings.clone().find(|(_, listing)| versions.is_offered(&listing.version));
            let &(catalogue, listing) = offered.or(listings.next())?;
            let installed = versions.installed().cloned();
            let (mut update, mut held_back) = (None, None);
            if offered.is_some() && installed.as_ref().is_some_and(|own| *own < listing.version) {
                match self.plan_within(&[Wanted::newest(id)], &budget) {
                    Ok(mut plan) => {
                        update = plan.steps.into_iter().find(|step| step.listing.id == *id);
                        held_back = plan.held_back.pop().map(|held| held.reason);
                    }
                    Err(reason) => held_back = Some(reason),
                }
            }
            let update = update.map(|step| step.listing.version);
            let name = if listing.name.trim().is_empty() { &listing.id } else { &listing.name };
            let listing = Listing { name: name.clone(), ..listing.clone() };
            Some(Offer { catalogue, listing, installed, update, held_back })
        };
        self.0.packs.iter().filter_map(offer).collect()
    }

    /// Plans every update that can be made. One that cannot is held back, and does not stop the others.
    pub fn plan_updates(&self) -> Result<Plan, Message> {
        let (mut wanted, mut held_back) = (Vec::new(), Vec::new());
        for Offer { listing, update, held_back: reason, .. } in self.offers() {
            match (update, reason) {
                (Some(_), _) => wanted.push(Wanted::newest(&listing.id)),
                (None, Some(reason)) => {
                    held_back.push(HeldBack { id: listing.id, newest: listing.version, reason })
                }
                (None, None) => {}
            }
        }
        let mut plan = self.plan(&wanted)?;
        plan.held_back.extend(held_back);
        Ok(plan)
    }

    fn plan_within(&self, wanted: &[Wanted], budget: &Budget) -> Result<Plan, Message> {
        let demands = wanted.iter().map(|wanted| self.demand(wanted)).collect::<Result<Vec<_>, _>>()?;
        let solution = solve(&self.0, &demands, budget).map_err(|failure| {
            // The older versions fail too, but the reason for the newest is the one that the player wants.
            let first = demands.first().filter(|_| matches!(failure, Failure::Conflict(_)));
            let newest = first.and_then(|first| self.obstacle(&[only_newest(first)], budget));
            newest.unwrap_or_else(|| explain(&self.0, &demands, &failure, budget))
        })?;
        let chosen = |demand: &Demand<'a>| Demand { id: demand.id, positions: vec![solution[demand.id]] };
        let held_back = demands.iter().filter_map(|demand| {
            let newest = only_newest(demand);
            let &position = newest.positions.first().filter(|&&position| position > solution[demand.id])?;
            let others = demands.iter().filter(|other| other.id != demand.id).map(chosen);
            let reason = self.obstacle(std::slice::from_ref(&newest), budget);
            let reason = reason
                .or_else(|| self.obstacle(&Vec::from_iter([newest].into_iter().chain(others)), budget))?;
            let newest = self.0.of(demand.id)[position].version.clone();
            Some(HeldBack { id: demand.id.to_owned(), newest, reason })
        });
        Ok(Plan { held_back: held_back.collect(), steps: self.steps(&solution)? })
    }

    fn obstacle(&self, demands: &[Demand<'a>], budget: &Budget) -> Option<Message> {
        solve(&self.0, demands, budget).err().map(|failure| explain(&self.0, demands, &failure, budget))
    }

    fn demand(&self, wanted: &Wanted) -> Result<Demand<'a>, Message> {
        let pack = self.0.name(&wanted.id);
        let Some((&id, versions)) = self.0.packs.get_key_value(&*wanted.id) else {
            return Err(Message::new("unknown-pack", [("pack", &pack)]));
        };
        let matching = |is_allowed: &dyn Fn(&Version) -> bool| -> Vec<usize> {
            (0..versions.all.len()).filter(|&position| is_allowed(versions.all[position].version)).collect()
        };
        let positions = match &wanted.version {
            Some(requirement) => matching(&|version| is_among(version, requirement)),
            None => {
                matching(&|version| versions.is_offered(version) && Some(version) >= versions.installed())
            }
        };
        if let (Some(requirement), []) = (&wanted.version, &positions[..]) {
            let listed: Vec<_> = versions.all.iter().rev().take(8).map(|it| it.version.to_string()).collect();
            let (wanted, listed) =
                (Message::versions_of(&pack, requirement), Message::plain(listed.join(", ")));
            return Err(Message::new("unknown-version", [("versions", &wanted), ("listed", &listed)]));
        }
        Ok(Demand { id, positions })
    }

    fn steps(&self, solution: &Solution<'a>) -> Result<Vec<Step>, Message> {
        let chosen = solution.iter().map(|(&id, &position)| (id, &self.0.of(id)[position]));
        let mut waiting: Vec<(&str, &Candidate)> = chosen.filter(|(_, it)| !it.is_installed()).collect();
        let sizes = waiting.iter().filter_map(|(_, it)| it.listed).map(|(_, listing)| listing.size);
        Plan::check_limits(waiting.len(), sizes.sum())?;
        let mut steps = Vec::new();
        while !waiting.is_empty() {
            let is_waiting = |id: &str| waiting.binary_search_by_key(&id, |(id, _)| id).is_ok();
            let is_ready = |(_, candidate): &(&str, &Candidate)| {
                !candidate
                    .relations()
                    .any(|relation| relation.kind == Kind::Depends && is_waiting(relation.id))
            };
            // None is ready in a cycle, which loading the packs will report.
            let (id, candidate) = waiting.remove(waiting.iter().position(is_ready).unwrap_or(0));
            steps.extend(candidate.listed.map(|(catalogue, listing)| Step {
                catalogue,
                listing: listing.clone(),
                replaces: self.0.installed(id).cloned(),
            }));
        }
        Ok(steps)
    }
}

fn only_newest<'a>(demand: &Demand<'a>) -> Demand<'a> {
    Demand { id: demand.id, positions: Vec::from_iter(demand.positions.last().copied()) }
}
