//! Resumes a saved game, which is a replay and a snapshot of where it ends.

use std::collections::BTreeMap;

use super::Replay;
use crate::pack::{Files, Pack};
use crate::script::Scripts;
use crate::session::{Session, Snapshot, StartError};

impl Replay {
    /// Restores the game from `snapshot`, which was taken at the end of this replay, under the packs that the replay
    /// carries. Recording can go on from there.
    pub fn resume(&mut self, snapshot: Snapshot) -> Result<Session, StartError> {
        let session = Session::load_leniently(&self.last_packs(), &self.options, self.seat_count())?;
        self.resume_in(session, snapshot)
    }

    /// Resumes the game beside the packs that are on today. If those that take part in it have not changed, it runs
    /// under today's. Otherwise it finishes its level under those that it carries, and today's take over as the next
    /// level starts.
    pub(crate) fn resume_with(
        &mut self,
        snapshot: Snapshot,
        todays_packs: &[Files],
    ) -> Result<Session, StartError> {
        self.note_local_paths(todays_packs);
        let Ok((scripts, left_out)) = Scripts::load(todays_packs) else { return self.resume(snapshot) };
        let (todays, last_packs) = (scripts.rules.packs_in_game(&self.options.mode), self.last_packs());
        if !play_alike(&todays, last_packs.iter()) {
            // A replay can also carry packs that take no part, and only the loaded rules can tell those apart.
            let mut session = Session::load_leniently(&last_packs, &self.options, self.seat_count())?;
            let carried_rules = session.game().rules.clone();
            let carried = carried_rules.packs_in_game(&session.options().mode);
            if !play_alike(&todays, carried.iter().map(|pack| &pack.files)) {
                // The new rules are used only if they have all of the game's packs. Otherwise the player would lose
                // what came from the missing one.
                if carried
                    .iter()
                    .all(|needed| scripts.rules.packs.iter().any(|pack| pack.id() == needed.id()))
                {
                    session.reload_at_next_level(scripts, left_out);
                }
                return self.resume_in(session, snapshot);
            }
        }
        let session = Session::from_scripts_leniently(scripts, left_out, &self.options, self.seat_count())?;
        self.resume_in(session, snapshot)
    }

    /// The name of each carried pack that takes part in the game, by id. This loads the scripts, so it is slow.
    pub(crate) fn needed_packs(&self) -> BTreeMap<String, String> {
        let Ok((scripts, _)) = Scripts::load(&self.last_packs()) else { return BTreeMap::new() };
        let packs =
            scripts.rules.packs_in_game(&self.options.mode).into_iter().filter(|pack| !pack.files.loose);
        packs.map(|pack| (pack.id().to_owned(), pack.manifest.name.clone())).collect()
    }

    pub(super) fn resume_in(
        &mut self,
        mut session: Session,
        snapshot: Snapshot,
    ) -> Result<Session, StartError> {
        session.restore(snapshot)?;
        self.remove_music();
        Ok(session)
    }
}

/// Whether these are the same packs. Format 1 did not store its packs in load order, so the order is ignored.
pub(super) fn play_alike<'a>(packs: &[&Pack], others: impl Iterator<Item = &'a Files>) -> bool {
    let others: Vec<_> = others.collect();
    packs.len() == others.len()
        && packs.iter().all(|pack| others.iter().any(|other| pack.files.plays_like(other)))
}
