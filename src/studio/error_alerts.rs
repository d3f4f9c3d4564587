//! Decides when a script's error pauses the game, and which error the panel shows.

use std::rc::Rc;

use crate::script::ScriptError;
use crate::session::Timeline;

const MAX_REMEMBERED: usize = 1_000;

#[derive(Default)]
pub(super) struct ErrorAlerts {
    /// The error that the panel shows.
    pub shown: Option<Rc<ScriptError>>,
    /// The errors that have paused the game, and so will not do so again.
    met: Vec<Rc<ScriptError>>,
}

impl ErrorAlerts {
    /// Call it before and after each tick. Returns whether the game has come to an error for the first time.
    pub fn meets_new_error(
        &mut self,
        timeline: &Timeline,
        now: u64,
        is_playing: bool,
        is_looping: bool,
    ) -> bool {
        // A bot's function fails as the game leaves a tick, so its error is found one tick later.
        let here = timeline.errors().iter().rev().skip_while(|error| error.tick > now);
        let here = here.take_while(|error| error.tick + 1 >= now);
        let new: Vec<_> = here.filter(|error| !self.has_met(error, is_looping)).cloned().collect();
        let Some(first) = new.last() else {
            self.shown.take_if(|shown| is_playing && shown.tick < now);
            return false;
        };
        if !self.shown.iter().any(|shown| new.iter().any(|error| Rc::ptr_eq(error, shown))) {
            self.shown = Some(first.clone());
        }
        self.met.extend(new);
        self.met.drain(..self.met.len().saturating_sub(MAX_REMEMBERED));
        true
    }

    /// An edit makes the timeline run its ticks again, and an error that is still there then counts as a new one. In a
    /// loop it does not, or every move of a slider would stop the loop.
    pub fn has_met(&self, error: &Rc<ScriptError>, is_looping: bool) -> bool {
        self.met.iter().any(|met| Rc::ptr_eq(met, error) || (is_looping && met.problem == error.problem))
    }
}
