//! The read-only state that is needed to turn an input event into an intent.

use super::bindings::{action_keys, is_bound};
use super::key_labels::KeyLabels;
use super::key_map::KeyMap;
use super::seating::{Controller, Seating};
use crate::app::stage::Stage;
use crate::scene::Layout;
use crate::sim::Name;
use crate::store::{Setting, Settings};
use crate::ui::Screen;

pub struct Situation<'a> {
    pub screen: Screen,
    pub stage: &'a Stage,
    pub settings: &'a Settings,
    pub key_labels: &'a KeyLabels,
    pub layout: Layout,
    pub seating: Seating,
    /// Whether several play the game on screen together, so that each controller steers only its own seat.
    pub is_together: bool,
    /// Whether the panel of problems has any, and is not hidden.
    pub shows_problems: bool,
    /// Whether a menu's row is waiting for a key to bind.
    pub is_capturing: bool,
    /// Whether the pause menu shows one of a script's screens.
    pub is_reading: bool,
    /// Whether a menu's slider is being dragged.
    pub is_sliding: bool,
    /// Whether the game has ended, so that its mode's own key for playing again works.
    pub can_play_again: bool,
    /// Whether the studio has stopped the game, which is then on screen with no menu over it.
    pub is_stopped_in_studio: bool,
}

impl Situation<'_> {
    /// Whether a person is steering the paddle just now.
    pub fn is_playing(&self) -> bool {
        self.screen == Screen::Game && !self.stage.is_waiting()
    }

    pub(super) fn is_bound(&self, command: &Setting, key: &str) -> bool {
        is_bound(self.settings, command, key)
    }

    fn is_key_of_action(&self, action: &str, key: &str) -> bool {
        action_keys(self.settings, &self.stage.session.game().rules, action).iter().any(|own| own == key)
    }

    /// Whether the game has a use for this key that comes before pausing, muting and the like: as one of the mode's
    /// actions, or as any of a seat's keys.
    pub(super) fn is_action_key(&self, key: &str) -> bool {
        if self.is_together {
            let mut controllers = self.seating.0.into_iter().filter_map(|seat| seat.controller());
            return controllers.any(|controller| self.keys_of(controller).has(key));
        }
        self.stage.session.game().actions().any(|(id, _)| self.is_key_of_action(id, key))
    }

    /// The keys that act when they are pressed on a controller.
    pub(super) fn keys_of(&self, controller: Controller) -> KeyMap {
        KeyMap::of(self.is_together.then_some(controller), self.settings, &self.stage.session.game())
    }

    /// Whether a controller steers anything.
    pub(super) fn is_seated(&self, controller: Controller) -> bool {
        !self.is_together || self.seating.seat_of(controller).is_some()
    }

    /// Whether the cards on offer are for this controller's seat.
    pub(super) fn may_choose(&self, controller: Controller) -> bool {
        !self.is_together || self.chooser() == Some(controller)
    }

    /// In a game that several play together, the controller of the seat that is offered cards.
    pub fn chooser(&self) -> Option<Controller> {
        let seat = self.stage.session.world().offers.front()?.seat;
        self.seating.0.get(seat).filter(|_| self.is_together)?.controller()
    }

    /// The mode's own words name the key by its letter, so the key that has that letter printed on it works too.
    pub(super) fn plays_again(&self, key: &str) -> bool {
        let ending = &self.stage.session.world().ending;
        let Some(action) = ending.again.as_ref().filter(|_| self.can_play_again) else { return false };
        self.is_key_of_action(action, key)
            || self.is_key_of_action(action, &self.key_labels.of(key).to_lowercase())
    }

    pub(super) fn actions_on_launch(&self) -> Vec<Name> {
        let game = self.stage.session.game();
        game.actions().filter(|(_, action)| action.is_on_launch()).map(|(id, _)| id.clone()).collect()
    }

    /// The mode's actions that are shown to the player, each with its name.
    pub(super) fn named_actions(&self) -> Vec<(Name, String)> {
        let game = self.stage.session.game();
        game.actions()
            .filter(|(_, action)| !action.name.is_empty())
            .map(|(id, action)| (id.clone(), action.name.clone()))
            .collect()
    }
}
