//! Opening and closing screens, and the ticks that choices take.

use super::World;
use crate::sim::{Lifetime, Name, Offer, Phase};

impl World {
    /// Whether the game waits at a screen. The offers of a game that is over are never answered, but its screens are.
    pub(crate) fn shows_screen(&self) -> bool {
        self.offers.front().is_some_and(Offer::is_screen)
    }

    /// Whether the first level is still to be built.
    pub(crate) fn is_before_run(&self) -> bool {
        self.level_handle == 0 && !matches!(self.phase, Phase::Over(_))
    }

    /// The place in the progression of the level that is being played, or that the run will start with.
    pub(crate) fn level_number(&self) -> u32 {
        self.level.saturating_add(self.is_before_run().into())
    }

    /// The ticks in which game time has passed.
    pub(crate) fn ticks_played(&self) -> u64 {
        self.tick - self.screens.choice_ticks
    }

    /// Counts a tick in which no game time passes, by putting off all that is due. Inputs are kept by tick, so a
    /// choice must have one.
    pub(crate) fn spend_tick_on_choice(&mut self) {
        self.tick += 1;
        self.screens.choice_ticks += 1;
        self.level_started += 1;
        if let Phase::LifeLost { until } | Phase::Cleared { until } = &mut self.phase {
            *until += 1;
        }
        self.timers.iter_mut().for_each(|timer| timer.due = timer.due.saturating_add(1));
        for effect in &mut self.effects {
            if let Lifetime::Timed { from, until } = &mut effect.lifetime {
                (*from, *until) = (*from + 1, until.saturating_add(1));
            }
        }
        self.contacts.clear();
    }

    pub(crate) fn screen_position(&self, number: u64) -> Option<usize> {
        self.offers.iter().position(|offer| offer.screen_number() == Some(number))
    }

    /// Puts a screen among the offers. One that answers a choice takes the place of the screen that the choice was
    /// made on, or comes next if that has closed.
    pub(crate) fn open_screen(&mut self, mut new: Offer) {
        self.screens.opened += 1;
        new.screen.iter_mut().for_each(|screen| screen.number = self.screens.opened);
        let Some(answer) = self.screens.answer.as_mut().filter(|answer| answer.definition == new.definition)
        else {
            return self.offers.push_back(new);
        };
        let Some(open) = self.offers.front_mut().filter(|open| open.screen_number() == Some(answer.screen))
        else {
            self.offers.insert(answer.follow_ups.min(self.offers.len()), new);
            answer.follow_ups += 1;
            return;
        };
        if open.seat != new.seat {
            return self.offers.push_back(new);
        }
        answer.was_replaced = true;
        let function = new.screen.as_ref().and_then(|screen| screen.function.clone());
        match (open.screen.as_mut().and_then(|screen| screen.function.as_mut()), function) {
            (None, None) => open.redraw(new),
            (Some(old), Some(function)) if old.0 == function.0 => *old = function,
            _ => (answer.screen, *open) = (self.screens.opened, new),
        }
    }

    /// Closes the first of a definition's screens. Returns whether it had one.
    pub(crate) fn close_screen_of(&mut self, definition: &Name) -> bool {
        let position =
            self.offers.iter().position(|offer| offer.is_screen() && offer.definition == *definition);
        position.and_then(|position| self.offers.remove(position)).is_some()
    }

    pub(crate) fn close_screens(&mut self) {
        self.offers.retain(|offer| !offer.is_screen());
    }

    /// Closes the screens that nobody would hear the answers to. Before and after the run, it also moves the screens
    /// ahead of the offers, which need a level in play.
    pub(crate) fn tidy_screens(&mut self) {
        self.offers.retain(|offer| !offer.is_screen() || !self.switched_off.contains(&offer.definition));
        self.screens.in_pause_menu.retain(|offer| !self.switched_off.contains(&offer.definition));
        if self.level_handle == 0 || matches!(self.phase, Phase::Over(_)) {
            self.offers.make_contiguous().sort_by_key(|offer| !offer.is_screen());
        }
    }
}
