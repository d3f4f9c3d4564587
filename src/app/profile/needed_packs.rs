//! Which packs a save needs that the player no longer has.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::pack::{Files, Manifest, literal};
use crate::session::Replay;
use crate::store::{Fingerprint, Home, SaveSummary};

/// The names of packs, by id.
type PackNames = BTreeMap<String, String>;

/// A save of format 1 lists every pack that was on. Finding out which of them it really needs means loading its
/// scripts, so that is done only when one is missing, and the answer is kept here by the save's id.
/// It is behind a mutex because the public `Profile`, which holds it, is `Sync`.
#[derive(Default)]
pub struct NeededPacks(Mutex<BTreeMap<(String, Fingerprint), PackNames>>);

impl NeededPacks {
    /// The names of the packs that a save needs and that are not among `active`, as a list for the player to read.
    pub fn missing(&self, home: &Home, save: &SaveSummary, active: &[Files]) -> Option<String> {
        let ids: Vec<_> = active.iter().filter_map(Manifest::id_of).collect();
        let missing_from = |needed: &PackNames| {
            let missing = needed.iter().filter(|(id, _)| !ids.contains(id));
            let names: Vec<_> = missing.map(|(_, name)| literal(name)).collect();
            (!names.is_empty()).then(|| names.join(", "))
        };
        let listed = missing_from(&save.packs)?;
        if !save.lists_unused_packs {
            return Some(listed);
        }
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let needed = known
            .entry((save.id.clone(), save.fingerprint))
            .or_insert_with(|| find_needed(home, &save.id).unwrap_or_else(|| save.packs.clone()));
        missing_from(needed)
    }
}

/// `None` if the save cannot be read.
fn find_needed(home: &Home, id: &str) -> Option<PackNames> {
    // This only reads. A damaged save is set aside when the player opens it, so that they can be told.
    let save = home.clone().read_only().read_save(id).ok()?;
    let mut needed = PackNames::new();
    for player in &save.players {
        needed.extend(Replay::from_bytes(&player.replay, &home.save_path(id)).ok()?.needed_packs());
    }
    // The loose levels are not listed, since they come with the save.
    needed.retain(|id, _| save.summary.packs.contains_key(id));
    Some(needed)
}
