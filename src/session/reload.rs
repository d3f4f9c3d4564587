//! Gives a game in progress new rules, all or nothing.

use std::rc::Rc;

use super::Session;
use super::rules_update::{CarriedOver, Level, carry_over};
use super::tick::RulesUpdate;
use crate::pack::{Files, Problem};
use crate::rules::Rules;
use crate::script::Scripts;

/// New rules with the game already carried over to them. Dropping it changes nothing.
pub struct Reload {
    carried: CarriedOver,
    left_out: Vec<Problem>,
}

impl Reload {
    pub fn rules(&self) -> Rc<Rules> {
        self.carried.game.rules.clone()
    }
}

impl Session {
    /// Swaps in edited packs and returns notices for the designer. On an error the old rules
    /// keep running.
    pub fn reload(&mut self, packs: &[Files]) -> Result<Vec<String>, Vec<Problem>> {
        let reload = self.prepare_reload(packs)?;
        Ok(self.commit_reload(reload))
    }

    /// Builds the new rules without changing this game. Commit them before the next step, or that step is lost.
    pub fn prepare_reload(&self, packs: &[Files]) -> Result<Reload, Vec<Problem>> {
        let (scripts, left_out) = Scripts::load(packs)?;
        // A pack that was broken from the start does not hold up edits to the others.
        if left_out.iter().any(|problem| !self.left_out.contains(problem)) {
            return Err(left_out);
        }
        let carried = carry_over((&self.game(), &self.host), scripts, &self.options, Level::GoesOn);
        Ok(Reload { carried: carried.map_err(|problem| vec![problem])?, left_out })
    }

    pub fn commit_reload(&mut self, reload: Reload) -> Vec<String> {
        self.swap_rules(reload).0
    }

    /// Commits a reload. Returns its notices, and the session as it was under the old rules.
    pub(super) fn swap_rules(&mut self, Reload { carried, left_out }: Reload) -> (Vec<String>, Self) {
        let CarriedOver { game, host, notices, edit } = carried;
        let mut new = Self {
            current_from: self.problems.len(),
            problems: [&self.problems[..], &left_out].concat(),
            errors: self.errors.clone(),
            hash_kind: self.hash_kind,
            profiles: self.profiles.clone(),
            ..Self::from_parts(game, host, self.options.clone(), left_out)
        };
        // Even with no edit to the level, this draws a screen that is open under the new rules.
        new.advance(|tick| edit.into_iter().for_each(|edit| tick.follow_edit(edit)));
        (notices.into_iter().collect(), std::mem::replace(self, new))
    }

    /// Lets these scripts take over as the next level starts. `left_out` says which packs failed to load with them.
    pub(super) fn reload_at_next_level(&mut self, scripts: Scripts, left_out: Vec<Problem>) {
        // A live edit reloads the installed packs, and one that is already broken must not block the edit.
        self.left_out.extend(left_out);
        self.rules_update = RulesUpdate::Pending(scripts);
    }

    /// Whether other rules are waiting to take over as the next level starts.
    pub(crate) fn has_pending_rules(&self) -> bool {
        matches!(self.rules_update, RulesUpdate::Pending(_))
    }

    /// Returns notices of what was lost when the pending rules took over, or why they could not. Only the first call
    /// after that has them.
    pub(crate) fn take_rules_update(&mut self) -> Option<Result<Vec<String>, Problem>> {
        match std::mem::replace(&mut self.rules_update, RulesUpdate::None) {
            RulesUpdate::Applied { notices } => Some(Ok(notices)),
            RulesUpdate::Refused(problem) => Some(Err(problem)),
            unfinished => {
                self.rules_update = unfinished;
                None
            }
        }
    }
}
