//! Which packs a session is running under, and sessions under earlier ones, so that seeking across an edit is quick.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Packs;
use crate::pack::Problem;
use crate::session::{Reload, Session, StartError};

/// How many earlier sets of rules stay loaded.
const SPARE_RULES: usize = 3;

pub(super) struct LoadedPacks {
    pub current: Packs,
    /// Sessions under earlier packs, most recently used first.
    spares: VecDeque<(Packs, Session)>,
}

impl LoadedPacks {
    pub fn new(current: Packs) -> Self {
        Self { current, spares: VecDeque::new() }
    }

    /// Carries the session's game over to new rules. Returns notices for the designer.
    pub fn swap(&mut self, session: &mut Session, reload: Reload, packs: Packs) -> Vec<String> {
        let (notices, old) = session.swap_rules(reload);
        self.keep_spare(old, packs);
        notices
    }

    /// Makes a recorded change of rules again. One that failed the first time fails in the same way now.
    pub fn reload(&mut self, session: &mut Session, packs: Packs) {
        if let Ok(reload) = session.prepare_reload(&packs) {
            self.swap(session, reload, packs);
        }
    }

    /// Replaces the session by one under these packs. Its game is arbitrary until a snapshot is restored.
    pub fn load(&mut self, session: &mut Session, packs: Packs) -> Result<(), Vec<Problem>> {
        if Rc::ptr_eq(&packs, &self.current) {
            return Ok(());
        }
        let spare = self.spares.iter().position(|(own, _)| Rc::ptr_eq(own, &packs));
        let other = match spare.and_then(|position| self.spares.remove(position)) {
            Some((_, other)) => other,
            None => session_under(&packs, session)?,
        };
        let old = std::mem::replace(session, other);
        self.keep_spare(old, packs);
        Ok(())
    }

    /// Keeps the session that has just been replaced, and notes that the new one has `packs`.
    fn keep_spare(&mut self, old: Session, packs: Packs) {
        self.spares.push_front((std::mem::replace(&mut self.current, packs), old));
        self.spares.truncate(SPARE_RULES);
    }
}

/// A session with the options, seats and profiles of `model`, in which no handler has run yet.
pub(super) fn session_under(packs: &Packs, model: &Session) -> Result<Session, Vec<Problem>> {
    let session = Session::load_leniently(packs, model.options(), model.seat_count()).map_err(problems_of)?;
    Ok(Session { profiles: model.profiles.clone(), ..session })
}

pub(super) fn problems_of(error: StartError) -> Vec<Problem> {
    match error {
        StartError::Content(problems) => problems,
        StartError::Options(message) => vec![Problem::new("the rules of that time", message)],
    }
}
