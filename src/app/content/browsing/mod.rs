//! What the Packs menu knows of catalogues, and the installation that it has under way. It outlasts the pages, so
//! the player can leave them meanwhile. Only [`Browsing::open`] and a job that the player starts contact a host.

mod addresses;
mod indexes;
mod job;

use std::collections::{BTreeMap, BTreeSet};

pub use addresses::{ListedCatalogue, Origin, list_catalogues};
use indexes::Indexes;
pub use indexes::Scope;
pub use job::{Job, JobState, Outcome};
use semver::Version;

use super::catalogues::{Address, with_planner};
use crate::pack::catalogue::{Listing, Offer};
use crate::pack::{BASE, Library, Manifest};

#[derive(Default)]
pub struct Browsing {
    pub indexes: Indexes,
    /// What the player opened last.
    pub scope: Scope,
    /// The packs of that scope, in order of name.
    offers: Vec<Offer>,
    /// The words that narrow the list.
    pub search: String,
    /// The positions of the offers that have those words.
    matches: Vec<usize>,
    /// Which part of a long list is showing, from 0.
    pub list_page: usize,
    /// The ids of the listed packs of which every version needs a later Rebote.
    pub too_new: BTreeSet<String>,
    /// The installed packs that any known catalogue can update, by id.
    updates: BTreeMap<String, Offer>,
    pub job: Option<Job>,
}

impl Browsing {
    /// Fetches these indexes afresh, to list the packs of `scope`.
    pub fn open(&mut self, scope: Scope, addresses: Vec<Address>) {
        addresses.into_iter().for_each(|address| self.indexes.fetch(address));
        (self.scope, self.list_page) = (scope, 0);
        self.offers.clear();
        self.search_for(String::new());
    }

    /// Call [`Self::refresh`] afterwards.
    pub fn forget(&mut self, address: &Address) {
        self.indexes.forget(address);
    }

    /// Lists the packs and their updates again. Call it when the library has changed. `base` is the game's manifest.
    pub fn refresh(&mut self, library: &Library, base: &Manifest) {
        let offers_in = |scope| match self.indexes.known(scope) {
            [] => Vec::new(),
            catalogues => with_planner(catalogues, library, |planner| planner.offers()),
        };
        let (all, listed) = (offers_in(&Scope::All), self.indexes.known(&self.scope));
        let updates = all.iter().filter(|offer| offer.update.is_some());
        self.updates = updates.map(|offer| (offer.listing.id.clone(), offer.clone())).collect();
        let is_all = listed.len() == self.indexes.known(&Scope::All).len();
        self.offers = if is_all { all } else { offers_in(&self.scope) };
        self.offers.sort_by_cached_key(|offer| name_of(&offer.listing).to_lowercase());

        self.too_new = self.offers.iter().map(|offer| offer.listing.id.clone()).collect();
        let listings = listed.iter().flat_map(|catalogue| &catalogue.index.packs);
        for listing in listings.filter(|listing| !needs_later_game(listing, base)) {
            self.too_new.remove(&listing.id);
        }
        self.find_matches();
    }

    pub fn search_for(&mut self, words: String) {
        (self.search, self.list_page) = (words, 0);
        self.find_matches();
    }

    fn find_matches(&mut self) {
        let search = self.search.to_lowercase();
        let is_match = |Listing { id, name, description, authors, .. }: &Listing| {
            let text = format!("{id} {name} {description} {}", authors.join(" ")).to_lowercase();
            search.split_whitespace().all(|word| text.contains(word))
        };
        let positions = 0..self.offers.len();
        self.matches =
            positions.filter(|&at| search.is_empty() || is_match(&self.offers[at].listing)).collect();
    }

    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// The offers that have the words that are searched for.
    pub fn matches(&self) -> impl ExactSizeIterator<Item = &Offer> {
        self.matches.iter().map(|&position| &self.offers[position])
    }

    /// The version that this version of a pack can be updated to, as far as is known.
    pub fn update_of(&self, id: &str, version: &Version) -> Option<&Version> {
        self.updates.get(id).filter(|offer| offer.installed.as_ref() == Some(version))?.update.as_ref()
    }

    /// Plans to install or update a pack, or with `None` to update all, in place of any other job.
    pub fn propose(&mut self, scope: Scope, id: Option<&str>, library: &Library) {
        let listed = self.offers.iter().filter(|_| scope == self.scope).chain(self.updates.values());
        let pack =
            listed.map(|offer| &offer.listing).find(|listing| Some(listing.id.as_str()) == id).cloned();
        self.job =
            (pack.is_some() == id.is_some()).then(|| Job::propose(scope, pack, &self.indexes, library));
    }

    /// Starts the job that is proposed, or tries again the one that has failed.
    pub fn start_job(&mut self) {
        match &mut self.job {
            Some(job @ Job { state: JobState::Failed(_), .. }) => job.retry(&mut self.indexes),
            Some(job) => job.start(),
            None => {}
        }
    }

    pub fn job_under_way(&self) -> Option<&Job> {
        self.job.as_ref().filter(|job| job.is_under_way())
    }

    /// Whether it has to be polled.
    pub fn is_busy(&self) -> bool {
        self.indexes.is_fetching(&Scope::All) || self.job_under_way().is_some()
    }

    /// Takes in what has come. Gives the job's outcome once, when there is one.
    pub fn poll(&mut self, library: &Library, base: &Manifest) -> Option<Outcome> {
        if self.indexes.poll() {
            self.refresh(library, base);
        }
        self.job.as_mut()?.poll(&self.indexes, library)
    }
}

/// What a player knows a listed pack by.
pub fn name_of(listing: &Listing) -> &str {
    Some(listing.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&listing.id)
}

fn needs_later_game(listing: &Listing, base: &Manifest) -> bool {
    let unmet = listing.depends.get(BASE).filter(|wanted| !wanted.matches(&base.version));
    let mut bounds = unmet.into_iter().flat_map(|wanted| &wanted.comparators);
    listing.api > base.api
        || bounds
            .any(|it| Version::new(it.major, it.minor.unwrap_or(0), it.patch.unwrap_or(0)) > base.version)
}
