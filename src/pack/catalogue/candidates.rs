//! Every version of every pack that there is to choose from: `base`, what is installed, and what catalogues list.

use std::collections::BTreeMap;

use semver::{Version, VersionReq};

use super::index::{Index, Listing};
use super::message::Message;
use crate::pack::order::is_among;
use crate::pack::{BASE, Manifest};

/// A pack that the player has.
#[derive(Clone, Debug)]
pub struct Owned {
    pub manifest: Manifest,
    /// Whether it can never be replaced, as `base` and a folder that was put there by hand cannot.
    pub is_fixed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Depends,
    Optional,
    Conflicts,
}

/// One line of a manifest's `depends`, `optional` or `conflicts`.
#[derive(Clone, Copy)]
pub(super) struct Relation<'a> {
    pub kind: Kind,
    pub id: &'a str,
    pub wanted: &'a VersionReq,
}

impl Relation<'_> {
    /// Whether it holds when the other pack has this version, or is not there.
    pub fn allows(&self, version: Option<&Version>) -> bool {
        match version {
            Some(version) => is_among(version, self.wanted) != (self.kind == Kind::Conflicts),
            None => self.kind != Kind::Depends,
        }
    }
}

/// One version of a pack.
pub(super) struct Candidate<'a> {
    pub name: &'a str,
    pub version: &'a Version,
    pub api: u32,
    tables: [&'a BTreeMap<String, VersionReq>; 3],
    /// The position of its catalogue, and its entry there. The installed version has none.
    pub listed: Option<(usize, &'a Listing)>,
}

impl<'a> Candidate<'a> {
    pub fn relations(&self) -> impl Iterator<Item = Relation<'a>> + use<'a> {
        let tables = [Kind::Depends, Kind::Optional, Kind::Conflicts].into_iter().zip(self.tables);
        tables.flat_map(|(kind, table)| table.iter().map(move |(id, wanted)| Relation { kind, id, wanted }))
    }

    pub fn is_installed(&self) -> bool {
        self.listed.is_none()
    }

    pub fn is_release(&self) -> bool {
        self.version.pre.is_empty()
    }
}

/// The versions of one pack.
#[derive(Default)]
pub(super) struct Versions<'a> {
    /// The oldest is first. The installed version takes the place of a listing with its number.
    pub all: Vec<Candidate<'a>>,
    pub owned: Option<&'a Owned>,
    /// Each listing with the position of its catalogue, oldest first.
    pub listings: Vec<(usize, &'a Listing)>,
    has_release: bool,
    /// Whether a listed pack depends on a pre-release of it by name.
    pub has_wanted_pre_release: bool,
}

impl<'a> Versions<'a> {
    pub fn installed(&self) -> Option<&'a Version> {
        self.owned.map(|owned| &owned.manifest.version)
    }

    /// A pre-release is for those who ask for it or already have one, unless the pack has nothing else.
    pub fn is_offered(&self, version: &Version) -> bool {
        version.pre.is_empty() || !self.has_release || self.installed().is_some_and(|own| !own.pre.is_empty())
    }
}

pub(super) struct Candidates<'a> {
    pub packs: BTreeMap<&'a str, Versions<'a>>,
    /// The version of the Lua API that this game has.
    pub api: u32,
}

impl<'a> Candidates<'a> {
    /// `owned` includes `base`. Where catalogues list the same version of a pack, the first one counts.
    pub fn new(indexes: impl IntoIterator<Item = &'a Index>, owned: &'a [Owned]) -> Self {
        let mut packs = BTreeMap::<&str, Versions>::new();
        for (position, index) in indexes.into_iter().enumerate() {
            for listing in &index.packs {
                packs.entry(&listing.id).or_default().listings.push((position, listing));
            }
        }
        for pack in owned {
            packs.entry(&pack.manifest.id).or_default().owned.get_or_insert(pack);
        }
        for versions in packs.values_mut() {
            versions.listings.sort_by_key(|(_, listing)| &listing.version);
            versions.listings.dedup_by_key(|(_, listing)| listing.version.clone());
            let installed = versions.owned.map(|Owned { manifest, .. }| Candidate {
                name: &manifest.name,
                version: &manifest.version,
                api: manifest.api,
                tables: [&manifest.depends, &manifest.optional, &manifest.conflicts],
                listed: None,
            });
            let listed = versions.listings.iter().map(|&(position, listing)| Candidate {
                name: if listing.name.trim().is_empty() { &listing.id } else { &listing.name },
                version: &listing.version,
                api: listing.api,
                tables: [&listing.depends, &listing.optional, &listing.conflicts],
                listed: Some((position, listing)),
            });
            versions.all = installed.into_iter().chain(listed).collect();
            versions.all.sort_by_key(|candidate| candidate.version);
            versions.all.dedup_by_key(|candidate| candidate.version);
            versions.has_release = versions.all.iter().any(Candidate::is_release);
        }
        let depends = packs.values().flat_map(|versions| &versions.listings).flat_map(|(_, it)| &it.depends);
        let names_pre_release = |wanted: &VersionReq| wanted.comparators.iter().any(|it| !it.pre.is_empty());
        let named: Vec<_> =
            depends.filter(|(_, wanted)| names_pre_release(wanted)).map(|(id, _)| id).collect();
        for id in named {
            packs.entry(id).and_modify(|versions| versions.has_wanted_pre_release = true);
        }
        let api = packs.get(BASE).and_then(|base| base.owned).map_or(0, |base| base.manifest.api);
        Self { packs, api }
    }

    /// The versions of a pack, oldest first. There are none if it is neither installed nor listed.
    pub fn of(&self, id: &str) -> &[Candidate<'a>] {
        self.packs.get(id).map_or(&[], |versions| &versions.all)
    }

    pub fn owned(&self, id: &str) -> Option<&'a Owned> {
        self.packs.get(id)?.owned
    }

    pub fn installed(&self, id: &str) -> Option<&'a Version> {
        self.packs.get(id)?.installed()
    }

    /// What a player knows a pack by.
    pub fn name(&self, id: &str) -> Message {
        let owned = self.owned(id).map(|owned| owned.manifest.name.as_str());
        Message::name(owned.or(self.of(id).last().map(|newest| newest.name)).unwrap_or(id))
    }
}
