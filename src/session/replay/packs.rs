//! The packs that a replay carries: those that take part in its game, without their music or any local path.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Replay;
use crate::pack::{Files, MANIFEST};
use crate::session::Session;
use crate::session::format::replay::{Revision, StoredPack};

impl Replay {
    /// Records that the session has just been reloaded with these packs.
    pub fn add_packs(&mut self, session: &Session, packs: &[Files]) {
        self.note_local_paths(packs);
        let packs = self.store_packs(session);
        self.revisions.push(Revision {
            tick: session.world().tick,
            packs,
            command: None,
            at_next_level: false,
        });
    }

    /// The packs that are in force at the end of the replay.
    pub fn last_packs(&self) -> Vec<Files> {
        self.packs(&self.revisions[self.last_revision_with_packs(self.revisions.len())])
    }

    /// The packs at the start of the replay, and then after each edit.
    pub(crate) fn all_packs(&self) -> impl Iterator<Item = Vec<Files>> {
        let edits = self.revisions.iter().filter(|revision| revision.command.is_none());
        edits.map(|revision| self.packs(revision))
    }

    /// The position of the last revision that brought packs, among the first `count`.
    pub(super) fn last_revision_with_packs(&self, count: usize) -> usize {
        self.revisions[..count].iter().rposition(|revision| revision.command.is_none()).unwrap_or(0)
    }

    pub(super) fn packs(&self, revision: &Revision) -> Vec<Files> {
        revision.packs.iter().map(|pack| self.unpack(pack)).collect()
    }

    fn unpack(&self, pack: &StoredPack) -> Files {
        let contents = pack
            .files
            .iter()
            .filter_map(|(path, entry)| Some((path.clone(), self.entries.get(entry)?.clone())));
        Files { origin: pack.origin.clone(), contents: contents.collect(), loose: pack.loose }
    }

    /// Adds the files of the packs that take part in the session's game to the entries. A pack that took part before
    /// a change of rules is kept too, since its things may still be in the game.
    pub(super) fn store_packs(&mut self, session: &Session) -> Vec<StoredPack> {
        let rules = session.game().rules.clone();
        let mut ids: BTreeSet<_> =
            rules.packs_in_game(&self.options.mode).iter().map(|pack| pack.id().to_owned()).collect();
        if let Some(last) = self.revisions.get(self.last_revision_with_packs(self.revisions.len())) {
            ids.extend(last.packs.iter().map(|pack| pack.origin.clone()));
        }
        rules
            .packs
            .iter()
            .filter(|pack| ids.contains(pack.id()))
            .map(|pack| self.store_pack(&pack.files))
            .collect()
    }

    /// Makes the rules that are in force carry every pack that the session has loaded.
    pub(super) fn carry_all_packs(&mut self, session: &Session) {
        let last = self.last_revision_with_packs(self.revisions.len());
        self.revisions[last].packs =
            session.game().rules.packs.iter().map(|pack| self.store_pack(&pack.files)).collect();
    }

    fn store_pack(&mut self, files: &Files) -> StoredPack {
        let stored = files.to_carry().map(|(path, bytes)| (path.clone(), self.store_file(bytes)));
        StoredPack { origin: files.public_origin(), loose: files.loose, files: stored.collect() }
    }

    /// Stores a file, and returns its entry's name. The name comes from the contents, so a file that an edit left
    /// alone is stored once.
    fn store_file(&mut self, bytes: Arc<[u8]>) -> String {
        let entry = format!("files/{:032x}", xxhash_rust::xxh3::xxh3_128(&bytes));
        self.entries.insert(entry.clone(), bytes);
        entry
    }

    /// Empties the music files, which format 1 carried.
    pub(super) fn remove_music(&mut self) {
        let silence = self.store_file(Arc::default());
        for pack in self.revisions.iter_mut().flat_map(|revision| &mut revision.packs) {
            for (_, entry) in pack.files.iter_mut().filter(|(path, _)| Files::is_music(path)) {
                entry.clone_from(&silence);
            }
        }
        self.remove_unused_entries();
    }

    pub(super) fn remove_unused_entries(&mut self) {
        let packs = self.revisions.iter().flat_map(|revision| &revision.packs);
        let snapshots = self.checkpoints.iter().map(|checkpoint| &checkpoint.snapshot);
        let used: BTreeSet<_> = packs.flat_map(|pack| pack.files.values()).chain(snapshots).collect();
        self.entries.retain(|name, _| used.contains(name));
    }

    pub(super) fn note_local_paths(&mut self, packs: &[Files]) {
        self.local_paths.extend(packs.iter().map(|files| (files.origin.clone(), files.public_origin())));
    }

    /// Takes out the paths of the player's machine, which format 1 stored as each pack's origin and in errors.
    pub(super) fn remove_local_paths(&mut self) {
        let mut revisions = std::mem::take(&mut self.revisions);
        // Finding a pack's id means parsing its manifest, which every edit repeats.
        let mut by_manifest = BTreeMap::new();
        for pack in revisions.iter_mut().flat_map(|revision| &mut revision.packs) {
            let public = match pack.files.get(MANIFEST) {
                Some(entry) => by_manifest
                    .entry(entry.clone())
                    .or_insert_with(|| self.unpack(pack).public_origin())
                    .clone(),
                None => self.unpack(pack).public_origin(),
            };
            self.local_paths.insert(std::mem::replace(&mut pack.origin, public.clone()), public);
        }
        self.revisions = revisions;
        self.remove_local_paths_from_errors();
    }

    pub(super) fn remove_local_paths_from_errors(&mut self) {
        for error in &mut self.end.errors {
            *error = without_local_paths(error, &self.local_paths);
        }
    }
}

/// A message in which each path that starts with a local origin starts with the public one instead.
fn without_local_paths(message: &str, origins: &BTreeMap<String, String>) -> String {
    // A path starts a message or follows a space, and the leading space makes those two cases one.
    let mut message = format!(" {message}");
    // In reverse order, a folder comes before the one that holds it.
    for (local, public) in origins.iter().rev().filter(|(local, _)| !["", "."].contains(&local.as_str())) {
        let local = local.trim_end_matches(std::path::is_separator);
        let folder = if public.is_empty() { " ".to_owned() } else { format!(" {public}/") };
        message = message.replace(&format!(" {local}/"), &folder);
        message = message.replace(&format!(" {local}:"), &format!(" {public}:"));
    }
    message.split_off(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_start_of_a_path_is_replaced() {
        let origins = [("/home/a b", ""), ("/home/a b/frost.zip", "frost"), ("s", "sampler"), (".", "base")];
        let origins = origins.map(|(local, public)| (local.to_owned(), public.to_owned())).into();
        for (message, expected) in [
            ("/home/a b/frost.zip/scripts/a.lua:3: oops", "frost/scripts/a.lua:3: oops"),
            ("/home/a b/frost.zip: damaged", "frost: damaged"),
            ("/home/a b/Set:9: defined at s/scripts/a.lua:1", "Set:9: defined at sampler/scripts/a.lua:1"),
            ("scripts/bricks/a.lua:1: ./x", "scripts/bricks/a.lua:1: ./x"),
        ] {
            assert_eq!(without_local_paths(message, &origins), expected);
        }
    }
}
