//! What only the packs inside a save or a replay can tell: which of them it needs, and what its mode is called.
//!
//! Finding either out means loading their scripts, so it is done only when a pack is missing, and the answer is kept.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::pack::{Files, Manifest, literal};
use crate::script::Scripts;
use crate::session::Replay;
use crate::store::{Fingerprint, Home, SaveSummary};

/// The names of packs, by id.
type PackNames = BTreeMap<String, String>;

/// The answers are behind mutexes because the public `Profile`, which holds them, is `Sync`.
#[derive(Default)]
pub struct CarriedPacks {
    /// The packs that each save of format 1 really needs, by the save's id. Such a save lists every pack that was on.
    needed: Mutex<BTreeMap<(String, Fingerprint), PackNames>>,
    /// The name of each absent mode, by its id and the language.
    mode_names: Mutex<BTreeMap<(String, String), Option<String>>>,
}

impl CarriedPacks {
    /// A mode's name in the rules of the `replay`, which is read only the first time.
    pub fn mode_name(
        &self,
        mode: &str,
        language: &str,
        replay: impl FnOnce() -> Option<Replay>,
    ) -> Option<String> {
        let find = || {
            let (Scripts { rules, .. }, _) = Scripts::load(&replay()?.last_packs()).ok()?;
            Some(literal(&rules.translations.localise(&rules.definition(mode)?.name, language)))
        };
        let mut known = self.mode_names.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry((mode.to_owned(), language.to_owned())).or_insert_with(find).clone()
    }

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
        let mut known = self.needed.lock().unwrap_or_else(PoisonError::into_inner);
        let needed = known
            .entry((save.id.clone(), save.fingerprint))
            .or_insert_with(|| find_needed(home, save).unwrap_or_else(|| save.packs.clone()));
        missing_from(needed)
    }
}

/// Each player's replay in a save, or `None` if it cannot be read.
pub fn replays_of(home: &Home, save: &str) -> Option<Vec<Replay>> {
    // This only reads. A damaged save is set aside when the player opens it, so that they can be told.
    let players = home.clone().read_only().read_save(save).ok()?.players;
    players.iter().map(|player| Replay::from_bytes(&player.replay, &home.save_path(save)).ok()).collect()
}

fn find_needed(home: &Home, save: &SaveSummary) -> Option<PackNames> {
    let needed = replays_of(home, &save.id)?.into_iter().flat_map(|replay| replay.needed_packs());
    // The loose levels are not listed, since they come with the save.
    Some(needed.filter(|(id, _)| save.packs.contains_key(id)).collect())
}
