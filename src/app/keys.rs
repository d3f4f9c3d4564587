//! What a key or a click does on each screen.

use glam::{UVec2, Vec2};

use super::Live;
use super::controls::direction;
use crate::ui::{self, Screen};

/// A result or an offer ignores Space and clicks for this many seconds, since the player is often
/// still pressing them.
const GUARD_SECONDS: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Quit,
    ToggleFullScreen,
}

impl Live {
    /// `key` is its name as scripts know it, or a mouse button's.
    pub fn press(&mut self, key: &str, size: UVec2) -> Option<Command> {
        let playing = self.screen == Screen::Game && !self.is_over();
        match key {
            "f11" => return Some(Command::ToggleFullScreen),
            "f1" => self.controls.problems_hidden ^= true,
            "m" => {
                self.muted ^= true;
                self.announce(if self.muted { "Sound off" } else { "Sound on" }.to_owned());
            }
            "p" | "escape" if playing => self.screen = Screen::Pause,
            _ if playing && self.cards_on_offer() > 0 => self.press_on_offer(key, size),
            _ if playing => {
                self.controls.press(key);
                if ["space", "enter", "mouse_left"].contains(&key) {
                    self.controls.launch();
                }
            }
            "q" => return Some(Command::Quit),
            _ => self.press_outside_play(key),
        }
        None
    }

    pub fn release(&mut self, key: &str) {
        self.controls.release(key);
    }

    pub fn point_at(&mut self, pixel: Vec2, size: UVec2) {
        self.controls.point_at(pixel);
        self.selected_card = self.card_under_cursor(size).unwrap_or(self.selected_card);
    }

    /// The window has lost the focus or been hidden.
    pub fn lose_attention(&mut self) {
        self.controls.release_all();
        let world = self.stage.session.world();
        let waiting_to_launch = !world.balls.is_empty() && world.balls.iter().all(|ball| ball.held.is_some());
        let under_way = world.tick > 0 && !(waiting_to_launch && world.actors.is_empty());
        drop(world);
        if under_way && self.screen == Screen::Game && self.has_player() && !self.is_over() {
            self.screen = Screen::Pause;
        }
    }

    pub(super) fn cards_on_offer(&self) -> usize {
        self.stage.session.world().offers.front().map_or(0, |offer| offer.cards.len())
    }

    fn card_under_cursor(&self, size: UVec2) -> Option<usize> {
        ui::card_at(&self.stage.layout(size), self.cards_on_offer(), self.controls.cursor)
    }

    fn press_on_offer(&mut self, key: &str, size: UVec2) {
        let (count, settled) = (self.cards_on_offer(), self.waited > GUARD_SECONDS);
        if let Some(way) = direction(key) {
            self.selected_card = self.selected_card.saturating_add_signed(way as isize).min(count - 1);
        }
        let chosen = match key {
            "enter" => Some(self.selected_card),
            "space" => settled.then_some(self.selected_card),
            "mouse_left" => self.card_under_cursor(size).filter(|_| settled),
            _ => key.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        if let Some(card) = chosen.filter(|&card| card < count) {
            self.controls.choose(card);
            (self.selected_card, self.waited) = (0, 0.0);
        }
    }

    fn press_outside_play(&mut self, key: &str) {
        let game = self.stage.session.game();
        let again = game.actions().any(|(id, action)| {
            game.world.ending.again.as_ref() == Some(id) && action.keys.iter().any(|own| own == key)
        });
        let modes: Vec<_> = game.rules.modes().map(|mode| mode.id.to_string()).collect();
        drop(game);
        match (self.screen, key) {
            (Screen::Title, "enter" | "space" | "mouse_left") => self.play_again(),
            (Screen::Title, _) => {
                let current = modes.iter().position(|mode| *mode == self.options.mode).unwrap_or(0);
                if let Some(way) = direction(key).or((key == "mouse_right").then_some(1.0)) {
                    self.show_title(
                        modes[(current + modes.len()).saturating_add_signed(way as isize) % modes.len()]
                            .clone(),
                    );
                }
            }
            (Screen::Pause, "space" | "enter" | "mouse_left" | "p" | "escape") => self.screen = Screen::Game,
            (Screen::Game, _)
                if again || key == "enter" || (key == "mouse_left" && self.waited > 2.0 * GUARD_SECONDS) =>
            {
                self.play_again()
            }
            (_, "t") => self.show_title(self.options.mode.clone()),
            // Held through the pause, it still counts.
            _ if direction(key).is_some() => self.controls.press(key),
            _ => {}
        }
    }
}
