//! Moves over the screen or the offer that the game waits at, and makes a choice on it.

use glam::UVec2;

use super::Live;
use crate::app::input::Navigation;
use crate::app::menus::{MenuSound, navigate_screen};
use crate::store::setting;
use crate::ui::{Area, ScreenLayout, ScreenPick};

impl Live {
    /// Where each thing that can be pointed at is, on the screen or the offer that the game waits at. Those that have
    /// to be scrolled to are included.
    pub fn offered_areas(&self, size: UVec2) -> Vec<Area> {
        let (game, language) = (self.stage.session.game(), self.language());
        let Some(offer) = game.world.offers.front() else { return Vec::new() };
        let text_size = self.profile.settings.factor(setting::TEXT_SIZE);
        let places = ScreenLayout::of(offer, &game, &language, &self.layout(size), text_size);
        self.devices.screen_cursor.in_world(&game.world).shown_stops(&places).collect()
    }

    pub(super) fn navigate_offer(&mut self, navigation: Navigation, size: UVec2) {
        let (settings, language) = (&self.profile.settings, self.language());
        let (game, layout) = (self.stage.session.game(), self.layout(size));
        let Some(offer) = game.world.offers.front() else { return };
        let places = ScreenLayout::of(offer, &game, &language, &layout, settings.factor(setting::TEXT_SIZE));
        let cursor = &mut self.devices.screen_cursor;
        *cursor = cursor.in_world(&game.world);
        let (pick, is_screen) = (navigate_screen(cursor, navigation, &places), offer.is_screen());
        drop(places);
        drop(game);
        match pick {
            Some(ScreenPick::Card(card)) => self.choose_card(card),
            Some(ScreenPick::Moved) if is_screen => self.menu_sound = Some(MenuSound::Move),
            Some(ScreenPick::Refused) => self.menu_sound = Some(MenuSound::Back),
            _ => {}
        }
    }

    pub(super) fn choose_card(&mut self, card: usize) {
        let chooser = self.situation(UVec2::ONE).chooser();
        self.devices.choose_card(card, chooser);
        self.copy_text_of(card);
        let world = self.stage.session.world();
        let (is_screen, closes) =
            (world.shows_screen(), world.offers.front().is_some_and(|offer| offer.closes(card)));
        drop(world);
        if is_screen {
            self.menu_sound = Some(MenuSound::Accept);
        }
        match (closes, is_screen) {
            (true, true) => self.stage.guard_briefly(),
            (true, false) => self.stage.seconds_waiting = 0.0,
            (false, _) => {}
        }
    }
}
