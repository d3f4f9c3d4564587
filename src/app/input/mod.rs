//! Sends each key, button and movement to the game or to the menus.

mod bindings;
mod controls;
mod names;
mod pads;
mod prompts;
mod touch;

use glam::{UVec2, Vec2};

pub(super) use bindings::{Binding, COMMANDS};
pub(super) use names::{Device, button_name, is_key_name, key_label};
pub use names::{key_name, pad_button_name};
pub(crate) use pads::connected_pads;
pub(super) use pads::{PadEvent, Pads};
pub use touch::Touch;

use super::Live;
use super::menus::Way;
use crate::store::{Setting, Value, setting};
use crate::ui::{self, Screen, Style, say};
use bindings::{action_keys, direction, is_bound};
use controls::Controls;

/// A result or an offer ignores the launch keys for this many seconds, since the player is often
/// still pressing them.
const GUARD_SECONDS: f64 = 0.8;
/// Seconds for which a row waits for its new key.
pub(super) const CAPTURE_SECONDS: f64 = 5.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// A held key moves through a menu after this many seconds, and then this often.
const REPEAT: [f64; 2] = [0.38, 0.09];

#[derive(Default)]
pub(super) struct Inputs {
    pub controls: Controls,
    /// The one that was last used.
    pub device: Device,
    pub selected_card: usize,
    pub problems_hidden: bool,
    /// Whether the window has lost the focus.
    pub unattended: bool,
    /// Whether the mouse pushes the paddle, in place of pointing to where it goes.
    pub mouse_pushes: bool,
    /// Whether the last press was a gamepad's. A nudged mouse does not change that.
    pad_in_use: bool,
    /// Where it was last seen.
    pointer: Option<Vec2>,
    /// A held key, and the seconds until it counts again.
    repeating: Option<(String, f64)>,
    /// The direction that a stick is standing for in a menu.
    leaning: Option<&'static str>,
    finger: Option<touch::Finger>,
}

impl Inputs {
    pub fn release_all(&mut self) {
        self.controls.release_all();
        self.selected_card = 0;
    }

    pub fn is_waiting(&self) -> bool {
        self.repeating.is_some()
    }
}

impl Live {
    /// `key` is the name of a key, or of a mouse's or a gamepad's button.
    pub fn press(&mut self, key: &str, size: UVec2) {
        (self.inputs.device, self.inputs.unattended) = (Device::of(key), false);
        self.inputs.pad_in_use = self.inputs.device == Device::Pad;
        if self.menus.capturing.is_some() {
            return self.capture(key);
        }
        let in_game = self.screen() == Screen::Game;
        let taken = (in_game && self.is_an_action(key)) || (self.screen() == Screen::Name && key.len() == 1);
        let is_free = !taken && (in_game || (key != "mouse_left" && self.way_of(key).is_none()));
        match key {
            "f1" => self.inputs.problems_hidden ^= true,
            "pad_select" if !self.inputs.problems_hidden && !self.problems().is_empty() => {
                self.inputs.problems_hidden = true
            }
            _ if self.is_over() && self.party.is_some() && self.plays_again(key) => self.play_again(),
            _ if is_free && self.is_bound(setting::TOGGLE_FULL_SCREEN, key) => {
                self.toggle(setting::FULL_SCREEN)
            }
            _ if is_free && self.is_bound(setting::MUTE, key) => {
                self.toggle(setting::MUTED);
                self.announce(say(if self.profile.settings.flag(setting::MUTED) {
                    "sound-off"
                } else {
                    "sound-on"
                }));
            }
            _ if !in_game => self.press_in_menu(key, size),
            _ if !taken && self.is_bound(setting::PAUSE, key) => match &mut self.studio {
                Some(studio) => studio.deck.playing ^= true,
                None => self.pause(),
            },
            _ if self.cards_on_offer() > 0 => self.press_on_offer(key, size),
            _ => {
                self.inputs.controls.press(key);
                if self.is_bound(setting::LAUNCH, key)
                    && self.studio.as_ref().is_none_or(|studio| studio.deck.playing)
                {
                    self.inputs.controls.launch();
                }
            }
        }
    }

    /// Gives `key` to whatever is waiting for one.
    fn capture(&mut self, key: &str) {
        let is_double_click =
            |left: f64| key == "mouse_left" && left > CAPTURE_SECONDS - DOUBLE_CLICK_SECONDS;
        let Some((binding, _)) = self.menus.capturing.take_if(|(_, left)| !is_double_click(*left)) else {
            return;
        };
        // Escape can only be the key that pauses, since it is also how to think better of it.
        if (key != "escape" || binding == Binding::Command(setting::PAUSE))
            && !binding.bind(key, &mut self.profile, &self.stage.session.game().rules)
        {
            self.warn(say("key-is-needed"));
        }
    }

    pub fn release(&mut self, key: &str) {
        self.inputs.controls.release(key);
        self.inputs.repeating.take_if(|(held, _)| held == key);
        self.menus.sliding.take_if(|_| key == "mouse_left");
    }

    pub fn point_at(&mut self, pixel: Vec2, size: UVec2) {
        // A window hears where the pointer is as it opens or gains the focus, though nobody has moved it.
        let last = self.inputs.pointer.replace(pixel);
        if last == Some(pixel) {
            return;
        }
        (self.inputs.controls.cursor, self.inputs.device) = (pixel, Device::Mouse);
        if !self.inputs.mouse_pushes && (last.is_some() || self.is_playing()) {
            self.inputs.controls.follow_cursor();
        }
        self.inputs.selected_card = self.card_at(pixel, size).unwrap_or(self.inputs.selected_card);
        if last.is_some() {
            self.hover(pixel, size);
        }
    }

    /// The mouse itself has moved, whatever the pointer did.
    pub fn move_mouse(&mut self, pixels: f32) {
        if self.inputs.mouse_pushes && self.is_playing() {
            self.inputs.controls.push(pixels * self.profile.settings.factor(setting::MOUSE_SPEED));
        }
    }

    /// Whether the window should hold the pointer and hide it.
    pub fn wants_pointer(&self) -> bool {
        self.is_playing()
            && self.studio.is_none()
            && !self.inputs.unattended
            && self.inputs.device != Device::Touch
            && self.inputs.controls.uses_pointer()
    }

    /// Says how the window has got hold of the pointer. A locked one does not move.
    pub fn hold_pointer(&mut self, held: bool, locked: bool) {
        self.inputs.mouse_pushes =
            held && (locked || self.profile.settings.number(setting::MOUSE_SPEED) != 100);
    }

    /// A stick's place, from -1 to 1 each way, with y down.
    pub fn lean(&mut self, stick: Vec2, size: UVec2) {
        const PRESS: f32 = 0.6;
        const RELEASE: f32 = 0.35;
        if stick.length() > RELEASE {
            (self.inputs.device, self.inputs.pad_in_use) = (Device::Pad, true);
        }
        self.inputs.controls.stick = if self.is_playing() { stick.x } else { 0.0 };
        let ways =
            [("pad_left", -stick.x), ("pad_right", stick.x), ("pad_up", -stick.y), ("pad_down", stick.y)];
        let reaches = |&(way, amount): &(&str, f32)| {
            amount > if self.inputs.leaning == Some(way) { RELEASE } else { PRESS }
        };
        let way = ways.into_iter().find(reaches).map(|(way, _)| way);
        if way != self.inputs.leaning {
            std::mem::replace(&mut self.inputs.leaning, way).into_iter().for_each(|old| self.release(old));
            if let Some(way) = way.filter(|_| !self.is_playing() && self.menus.capturing.is_none()) {
                self.press(way, size);
            }
        }
    }

    /// A gamepad has been plugged in, or pulled out.
    pub fn plug_pad(&mut self, connected: bool) {
        if !connected && self.inputs.pad_in_use {
            self.let_go();
        }
        self.announce(say(if connected { "pad-connected" } else { "pad-lost" }));
    }

    /// How hard the gamepad should start to rumble, from 0 to 1.
    pub fn take_rumble(&mut self) -> f32 {
        let felt = self.inputs.device == Device::Pad && self.screen() == Screen::Game;
        std::mem::take(&mut self.stage.scene.jolt)
            * if felt { self.profile.settings.factor(setting::RUMBLE) } else { 0.0 }
    }

    /// The window has gained the focus, or has lost it or been hidden.
    pub fn attend(&mut self, attended: bool) {
        self.inputs.unattended = !attended;
        if !attended {
            self.let_go();
        }
    }

    /// For when no more will be heard of what is being held.
    fn let_go(&mut self) {
        self.inputs.controls.release_all();
        (self.inputs.repeating, self.inputs.leaning, self.inputs.finger, self.menus.sliding) =
            (None, None, None, None);
        self.theatre.iter_mut().for_each(|theatre| theatre.paused = true);
        self.pause();
    }

    pub(super) fn pause(&mut self) {
        if let Some(studio) = &mut self.studio {
            // A loop or a bot goes on while the designer is in their editor.
            studio.deck.playing &= !studio.deck.needs_a_person(&self.stage.session);
        } else if self.screen() == Screen::Game {
            let all_over = self.party.as_ref().is_some_and(|party| {
                party.stages(&self.stage).all(|stage| stage.session.outcome().is_some())
            });
            self.menus.jump_to(if all_over { Screen::Results } else { Screen::Pause });
        }
    }

    fn is_bound(&self, command: &Setting, key: &str) -> bool {
        is_bound(&self.profile.settings, command, key)
    }

    fn toggle(&mut self, flag: &Setting) {
        self.profile.set(flag, Value::Flag(!self.profile.settings.flag(flag)));
    }

    fn does(&self, action: &str, key: &str) -> bool {
        action_keys(&self.profile.settings, &self.stage.session.game().rules, action)
            .iter()
            .any(|own| own == key)
    }

    fn is_an_action(&self, key: &str) -> bool {
        self.stage.session.game().actions().any(|(id, _)| self.does(id, key))
    }

    fn plays_again(&self, key: &str) -> bool {
        let alone = self.party.as_ref().is_some_and(|party| party.players.len() == 1);
        let again = self
            .stage
            .session
            .world()
            .ending
            .again
            .clone()
            .filter(|_| alone || self.screen() == Screen::Results);
        [Screen::Game, Screen::Results].contains(&self.screen())
            && again.is_some_and(|action| self.does(&action, key))
    }

    fn card_at(&self, pixel: Vec2, size: UVec2) -> Option<usize> {
        ui::card_at(&self.layout(size), self.cards_on_offer(), pixel)
    }

    fn press_on_offer(&mut self, key: &str, size: UVec2) {
        let (count, settled, selected) =
            (self.cards_on_offer(), self.waited > GUARD_SECONDS, self.inputs.selected_card);
        let chosen = match (key, self.way_of(key)) {
            ("enter", _) => Some(selected),
            ("mouse_left", _) => self.card_at(self.inputs.controls.cursor, size).filter(|_| settled),
            (_, Some(Way::Accept)) => settled.then_some(selected),
            (_, Some(Way::Across(way))) => {
                self.inputs.selected_card = selected.saturating_add_signed(way).min(count - 1);
                None
            }
            _ => key.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        chosen.filter(|&card| card < count).into_iter().for_each(|card| self.choose_card(card));
    }

    fn choose_card(&mut self, card: usize) {
        self.inputs.controls.choose(card);
        (self.inputs.selected_card, self.waited) = (0, 0.0);
    }

    /// The arrows, Enter and Escape always work, so that no rebinding can shut a player out of the menus.
    fn way_of(&self, key: &str) -> Option<Way> {
        Some(match key {
            "up" | "pad_up" => Way::Along(-1),
            "down" | "pad_down" | "tab" => Way::Along(1),
            "left" | "pad_left" => Way::Across(-1),
            "right" | "pad_right" => Way::Across(1),
            "enter" | "pad_south" => Way::Accept,
            "escape" | "pad_east" | "mouse_right" | "mouse_back" => Way::Back,
            _ if self.screen() == Screen::Name || key == "mouse_left" => return None,
            "space" => Way::Accept,
            "pad_start" if self.screen() == Screen::Title => Way::Accept,
            _ if self.is_bound(setting::LAUNCH, key) => Way::Accept,
            _ => Way::Across(direction(&self.profile.settings, key)? as isize),
        })
    }

    fn press_in_menu(&mut self, key: &str, size: UVec2) {
        let (screen, way) = (self.screen(), self.way_of(key));
        // On the row for signing, a player may well start to type.
        let over_game = [Screen::Pause, Screen::Results].contains(&screen) && !self.is_about_to_sign();
        match (key, way) {
            ("mouse_left", _) => self.click(self.inputs.controls.cursor, size),
            ("backspace", _) if screen == Screen::Name => self.erase(),
            (_, Some(way)) => self.navigate(way, size),
            _ if screen == Screen::Pause && self.is_bound(setting::PAUSE, key) => self.go_back(),
            ("q", _) if over_game || screen == Screen::Title || screen == Screen::Replay => {
                self.quitting = self.may_leave()
            }
            ("t", _) if over_game => self.go_to_title(),
            _ => {}
        }
        let moves = matches!(way, Some(Way::Along(_) | Way::Across(_))) || key == "backspace";
        self.inputs.repeating = moves.then(|| (key.to_owned(), REPEAT[0]));
        if screen == Screen::Pause && direction(&self.profile.settings, key).is_some() {
            // Held through the pause, it still counts.
            self.inputs.controls.press(key);
        } else if screen == Screen::Pause
            && self.is_playing()
            && key != "mouse_left"
            && self.is_bound(setting::LAUNCH, key)
        {
            self.inputs.controls.launch();
        }
    }

    pub(super) fn repeat_keys(&mut self, seconds: f64, size: UVec2) {
        self.menus.capturing.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.menus.capturing.take_if(|(_, left)| *left <= 0.0);
        let Some((key, left)) = self.inputs.repeating.take().filter(|_| self.screen() != Screen::Game) else {
            return;
        };
        // A slow frame must not turn a tap into two.
        let left = left - seconds.min(0.05);
        if left <= 0.0 {
            self.press_in_menu(&key, size);
        }
        let slow = self.page().is_some_and(|page| page.style == Style::Transport);
        self.inputs.repeating = Some((key, if left > 0.0 { left } else { REPEAT[usize::from(!slow)] }));
    }
}
