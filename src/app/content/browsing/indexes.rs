//! The indexes that have been fetched since the game started, and those that are on their way.

use crate::app::content::catalogues::{Address, Catalogue, CatalogueError, IndexFetch};
use crate::system::download::DEFAULT_TIMEOUT;

/// The catalogues that a list or a plan is made from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Scope {
    /// All whose indexes are known.
    #[default]
    All,
    One(Address),
}

impl Scope {
    fn includes(&self, address: &Address) -> bool {
        !matches!(self, Self::One(own) if own != address)
    }
}

#[derive(Default)]
pub struct Indexes {
    /// One stays here even if fetching it again fails.
    known: Vec<Catalogue>,
    fetches: Vec<(Address, IndexFetch)>,
    /// Those whose last fetch failed.
    failures: Vec<(Address, CatalogueError)>,
}

impl Indexes {
    /// Starts to fetch an index, in place of any fetch of it that is under way.
    pub(super) fn fetch(&mut self, address: Address) {
        self.stop(&address);
        self.fetches.push((address.clone(), IndexFetch::start(address, DEFAULT_TIMEOUT)));
    }

    pub(super) fn forget(&mut self, address: &Address) {
        self.stop(address);
        self.known.retain(|catalogue| catalogue.address != *address);
    }

    fn stop(&mut self, address: &Address) {
        self.fetches.retain(|(other, _)| other != address);
        self.failures.retain(|(other, _)| other != address);
    }

    /// Returns whether any fetch has ended.
    pub(super) fn poll(&mut self) -> bool {
        let before = self.fetches.len();
        self.fetches.retain_mut(|(address, fetch)| {
            let Some(result) = fetch.poll() else { return true };
            match (result, self.known.iter_mut().find(|old| old.address == *address)) {
                (Ok(catalogue), Some(old)) => *old = catalogue,
                (Ok(catalogue), None) => self.known.push(catalogue),
                (Err(error), _) => self.failures.push((address.clone(), error)),
            }
            false
        });
        self.fetches.len() < before
    }

    pub fn known(&self, scope: &Scope) -> &[Catalogue] {
        let Scope::One(address) = scope else { return &self.known };
        self.known.iter().find(|catalogue| catalogue.address == *address).map_or(&[], std::slice::from_ref)
    }

    pub fn is_fetching(&self, scope: &Scope) -> bool {
        self.fetches.iter().any(|(address, _)| scope.includes(address))
    }

    pub fn failures<'a>(&'a self, scope: &'a Scope) -> impl Iterator<Item = &'a (Address, CatalogueError)> {
        self.failures.iter().filter(|(address, _)| scope.includes(address))
    }
}
