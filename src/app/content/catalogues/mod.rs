//! Browsing catalogues and installing from them. Nothing here blocks, so the menus poll it once a frame.
//!
//! 1. [`Address::parse`] reads what the player typed, and [`IndexFetch`] gets the [`Catalogue`] there.
//! 2. [`with_planner`] lists what the catalogues offer, or plans to install or update some packs.
//! 3. [`Installation`] downloads a plan's zips, checks them and stores them.

mod address;
mod error;
mod fetch;
mod installation;

pub use address::Address;
pub use error::CatalogueError;
pub use fetch::{Catalogue, IndexFetch};
pub use installation::Installation;

use crate::pack::catalogue::{Owned, Planner};
use crate::pack::{Library, Pack, Source};
use crate::system::files;

/// Gives `work` a planner for these catalogues and what is installed now. It opens every installed pack, so keep the
/// result and do not call it in each frame.
pub fn with_planner<T>(catalogues: &[Catalogue], library: &Library, work: impl FnOnce(&Planner) -> T) -> T {
    let base = Source::Embedded.read().and_then(Pack::open);
    let base = base.ok().map(|base| Owned { manifest: base.manifest, is_fixed: true });
    let installed = library.list().into_iter().filter_map(|installed| {
        Some(Owned { is_fixed: files::is_folder(&installed.path), manifest: installed.pack.ok()?.manifest })
    });
    let owned: Vec<_> = base.into_iter().chain(installed).collect();
    work(&Planner::new(catalogues.iter().map(|catalogue| &catalogue.index), &owned))
}
