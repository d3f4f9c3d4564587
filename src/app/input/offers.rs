//! What a key or a pointer means while a screen or an offer of cards is showing.

use glam::Vec2;

use super::intent::{Intent, Navigation};
use super::seating::Controller;
use super::situation::Situation;
use crate::store::setting;
use crate::ui::screen_pause_button;

impl Situation<'_> {
    pub(super) fn shows_screen(&self) -> bool {
        self.stage.session.world().shows_screen()
    }

    /// `controller` is the one that the key is on, and `navigation` what the key does in a menu.
    pub(super) fn press_on_offer(
        &self,
        key: &str,
        controller: Option<Controller>,
        navigation: Option<Navigation>,
    ) -> Option<Intent> {
        let number = key.parse::<usize>().ok();
        let may_choose = match controller {
            Some(controller) => self.may_choose(controller),
            // The numbers and Escape are on neither half of the keyboard, so they are for both.
            None => {
                (number.is_some() || key == "escape") && matches!(self.chooser(), Some(Controller::Keys(_)))
            }
        };
        let world = self.stage.session.world();
        let (offer, is_settled) = (world.offers.front()?, self.stage.is_offer_settled());
        let pauses = self.is_bound(setting::PAUSE, key) && !self.is_action_key(key);
        let is_back = navigation == Some(Navigation::Back) && is_settled && offer.is_screen();
        if let Some(card) = offer.way_out().filter(|_| is_back && may_choose) {
            return Some(Intent::ChooseCard(card));
        }
        if pauses || is_back {
            return Some(Intent::TogglePause);
        }
        let is_game_key = || controller.is_some_and(|own| self.keys_of(own).has(key));
        let is_enter = key == "enter" && !self.is_together && !(offer.is_screen() && is_game_key());
        match navigation {
            _ if !may_choose => None,
            Some(Navigation::Accept) => {
                (is_settled || is_enter).then_some(Intent::Navigate(Navigation::Accept))
            }
            Some(step @ (Navigation::Horizontal(_) | Navigation::Vertical(_))) => {
                Some(Intent::Navigate(step))
            }
            _ if offer.is_screen() && !is_settled => None,
            _ => {
                let card = *offer.numbered_cards().get(number?.checked_sub(1)?)?;
                offer.can_choose(card).then_some(Intent::ChooseCard(card))
            }
        }
    }

    /// A click or a tap, which is `navigation`. Anybody can pause with one.
    pub(super) fn point_on_offer(
        &self,
        pixel: Vec2,
        controller: Controller,
        navigation: Navigation,
    ) -> Option<Intent> {
        let pause_button = screen_pause_button(&self.layout, self.settings.factor(setting::TEXT_SIZE));
        if self.shows_screen() && pause_button.contains(pixel) {
            return Some(Intent::Pause);
        }
        (self.stage.is_offer_settled() && self.may_choose(controller)).then_some(Intent::Navigate(navigation))
    }
}
