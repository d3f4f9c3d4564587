//! The player's own game in a race against a replay. It keeps the replay's rules to its end.

use super::Replay;
use crate::pack::Files;
use crate::script::Scripts;
use crate::session::{Options, Session, Snapshot, StartError};

impl Replay {
    /// The packs that the game started with.
    pub(crate) fn first_packs(&self) -> Vec<Files> {
        self.packs(&self.revisions[0])
    }

    /// Whether its rules were changed, or a command was run, after it started.
    pub(crate) fn has_edits(&self) -> bool {
        self.revisions.len() > 1
    }

    /// Starts the same game again, with the profiles that it carries. `best` is shown the game before any handler has
    /// run, and gives the best score that scripts are told of.
    pub(crate) fn start_race(
        &self,
        todays_packs: &[Files],
        best: impl FnOnce(&Session) -> i64,
    ) -> Result<Session, StartError> {
        let mut session = self.load_alike(&self.first_packs(), todays_packs)?;
        let best = best(&session);
        session.game.get_mut().best = best;
        session.options = Options { best, ..session.options };
        session.with_profiles(self.profiles.clone().into())?.start_first_level()
    }

    /// Like [`Self::resume_with`], but other rules never take over.
    pub(crate) fn resume_race(
        &mut self,
        snapshot: Snapshot,
        todays_packs: &[Files],
    ) -> Result<Session, StartError> {
        self.note_local_paths(todays_packs);
        let session = self.load_alike(&self.last_packs(), todays_packs)?;
        self.resume_in(session, snapshot)
    }

    /// Loads today's packs if they make the same game as the `carried` ones, since they have their music. Otherwise it
    /// loads those that are carried.
    fn load_alike(&self, carried: &[Files], todays: &[Files]) -> Result<Session, StartError> {
        let is_among = |pack: &Files, others: &[Files]| others.iter().any(|other| other.plays_like(pack));
        if carried.iter().all(|pack| is_among(pack, todays))
            && let Ok((scripts, left_out)) = Scripts::load(todays)
            && left_out.is_empty()
            && scripts
                .rules
                .packs_in_game(&self.options.mode)
                .iter()
                .all(|pack| is_among(&pack.files, carried))
        {
            return Session::from_scripts_leniently(scripts, left_out, &self.options, self.seat_count());
        }
        Session::load_leniently(carried, &self.options, self.seat_count())
    }
}

impl Session {
    /// Whether it has a single score, which a race could compare with another.
    pub(crate) fn can_be_raced(&self) -> bool {
        let game = self.game();
        game.world.seat_count() == 1 || (game.world.seats.shared_score && !game.has_rivals())
    }

    /// Whether anything in it has a profile, which a race does not store.
    pub(crate) fn has_profiles(&self) -> bool {
        let game = self.game();
        game.rules.definitions.iter().any(|own| own.behaviour.profile.is_some() && game.runs(&own.id))
    }
}
