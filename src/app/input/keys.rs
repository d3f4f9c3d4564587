//! What a key or a button means: in a game, on an offer of cards, or in a menu. Outside a game, a stick is a D-pad.

use glam::Vec2;

use super::bindings::{PROBLEMS_KEY, direction};
use super::devices::{Devices, HeldKey};
use super::intent::{Edit, Intent, Navigation};
use super::names::Device;
use super::situation::Situation;
use crate::store::setting;
use crate::ui::Screen;

/// A key that is held in a menu repeats after this many seconds.
const REPEAT_DELAY: f64 = 0.38;
/// The seconds between its later repeats.
const REPEAT_INTERVAL: f64 = 0.09;
/// The most that one frame counts towards a repeat, so that a slow frame does not turn a tap into two.
const LONGEST_REPEAT_STEP: f64 = 0.05;
/// How far a stick must tilt to press a D-pad button, and how far it must come back to release it.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.35;

impl Devices {
    /// `key` is the name of a key, or of a mouse's or a gamepad's button.
    pub fn press(&mut self, key: &str, situation: &Situation) -> Vec<Intent> {
        self.last_used = Device::of(key);
        self.pad_in_use = self.last_used == Device::Pad;
        self.unattended = false;
        if situation.is_capturing {
            return vec![Intent::Edit(Edit::CaptureKey(key.to_owned()))];
        }
        if key == "mouse_left" && self.ends_double_click(self.controls.cursor, situation) {
            return Vec::new();
        }
        if let Some(intent) = shortcut(key, situation) {
            return vec![intent];
        }
        if situation.screen != Screen::Game {
            return self.press_in_menu(key, situation);
        }
        if situation.is_bound(setting::PAUSE, key) && !situation.is_action_key(key) {
            return vec![Intent::TogglePause];
        }
        // The game is over, and its results are about to open.
        if situation.can_play_again
            && !situation.is_action_key(key)
            && navigation_of(key, situation).is_none()
        {
            return Vec::from_iter(leaving_by(key, situation.screen));
        }
        if situation.stage.cards_on_offer() > 0 {
            return Vec::from_iter(self.press_on_offer(key, situation).map(Intent::ChooseCard));
        }
        self.controls.press(key);
        if situation.is_bound(setting::LAUNCH, key) && !situation.is_stopped_in_studio {
            self.controls.launch();
        }
        Vec::new()
    }

    pub fn release(&mut self, key: &str) {
        self.controls.release(key);
        self.repeating.take_if(|held| held.key == key);
    }

    /// A stick is here, from -1 to 1 each way, with y down.
    pub fn tilt_stick(&mut self, stick: Vec2, situation: &Situation) -> Vec<Intent> {
        if stick.length() > STICK_RELEASE {
            self.last_used = Device::Pad;
            self.pad_in_use = true;
        }
        self.controls.stick = if situation.is_playing() { stick.x } else { 0.0 };
        let tilts =
            [("pad_left", -stick.x), ("pad_right", stick.x), ("pad_up", -stick.y), ("pad_down", stick.y)];
        let is_down = |&(button, tilt): &(&str, f32)| {
            tilt > if self.stick_button == Some(button) { STICK_RELEASE } else { STICK_PRESS }
        };
        let button = tilts.into_iter().find(is_down).map(|(button, _)| button);
        if button == self.stick_button {
            return Vec::new();
        }
        if let Some(released) = std::mem::replace(&mut self.stick_button, button) {
            self.release(released);
        }
        match button {
            Some(button) if !situation.is_playing() && !situation.is_capturing => {
                self.press(button, situation)
            }
            _ => Vec::new(),
        }
    }

    /// Lets time pass for a key that is held in a menu.
    pub fn repeat_held_key(&mut self, seconds: f64, situation: &Situation) -> Vec<Intent> {
        let Some(mut held) = self.repeating.take().filter(|_| situation.screen != Screen::Game) else {
            return Vec::new();
        };
        let mut intents = Vec::new();
        held.seconds_to_repeat -= seconds.min(LONGEST_REPEAT_STEP);
        if held.seconds_to_repeat <= 0.0 {
            intents = self.press_in_menu(&held.key, situation);
            // In a replay each press skips ten seconds, so it repeats more slowly.
            held.seconds_to_repeat =
                if situation.screen == Screen::Replay { REPEAT_DELAY } else { REPEAT_INTERVAL };
        }
        self.repeating = Some(held);
        intents
    }

    /// Returns the card that the key takes.
    fn press_on_offer(&mut self, key: &str, situation: &Situation) -> Option<usize> {
        let count = situation.stage.cards_on_offer();
        let is_settled = situation.is_offer_settled();
        let chosen = match (key, navigation_of(key, situation)) {
            ("enter", _) => Some(self.selected_card),
            ("mouse_left", _) => situation.card_at(self.controls.cursor).filter(|_| is_settled),
            (_, Some(Navigation::Accept)) => is_settled.then_some(self.selected_card),
            (_, Some(Navigation::Horizontal(step))) => {
                self.selected_card = self.selected_card.saturating_add_signed(step).min(count - 1);
                None
            }
            _ => key.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        chosen.filter(|&card| card < count)
    }

    fn press_in_menu(&mut self, key: &str, situation: &Situation) -> Vec<Intent> {
        let screen = situation.screen;
        let navigation = navigation_of(key, situation);
        let pauses = situation.is_bound(setting::PAUSE, key);
        let intent = match (key, navigation) {
            ("mouse_left", _) => Some(Intent::Navigate(Navigation::Click(self.controls.cursor))),
            ("backspace", _) if screen == Screen::Name => Some(Intent::Edit(Edit::Erase)),
            (_, Some(navigation)) => Some(Intent::Navigate(navigation)),
            _ if screen == Screen::Pause && pauses => Some(Intent::Navigate(Navigation::Back)),
            _ if screen == Screen::Replay && pauses => Some(Intent::Navigate(Navigation::Accept)),
            _ => leaving_by(key, screen),
        };
        let repeats = matches!(navigation, Some(Navigation::Vertical(_) | Navigation::Horizontal(_)))
            || key == "backspace";
        self.repeating = repeats.then(|| HeldKey { key: key.to_owned(), seconds_to_repeat: REPEAT_DELAY });
        if screen == Screen::Pause && direction(situation.settings, key).is_some() {
            // If it is still held when the game goes on, it moves the paddle.
            self.controls.press(key);
        }
        Vec::from_iter(intent)
    }
}

/// T goes to the title and Q quits, except on the pages where a player presses letters for their own sake.
fn leaving_by(key: &str, screen: Screen) -> Option<Intent> {
    match (key, screen) {
        (_, Screen::Name | Screen::Controls) | ("t", Screen::Title) => None,
        ("t", _) => Some(Intent::GoToTitle),
        ("q", _) => Some(Intent::Quit),
        _ => None,
    }
}

/// What a key does on any screen. Mute and full screen give way where the key has another use.
fn shortcut(key: &str, situation: &Situation) -> Option<Intent> {
    let has_other_use = || match situation.screen {
        Screen::Game => situation.is_action_key(key),
        Screen::Name if key.len() == 1 => true,
        _ => key == "mouse_left" || navigation_of(key, situation).is_some(),
    };
    let is_key_of = |command| situation.is_bound(command, key) && !has_other_use();
    match key {
        PROBLEMS_KEY => Some(Intent::ToggleProblems),
        "pad_select" if situation.shows_problems => Some(Intent::ToggleProblems),
        _ if situation.plays_again(key) => Some(Intent::PlayAgain),
        _ if is_key_of(setting::TOGGLE_FULL_SCREEN) => Some(Intent::ToggleFullScreen),
        _ if is_key_of(setting::MUTE) => Some(Intent::ToggleMute),
        _ => None,
    }
}

/// The arrows, Enter and Escape always work, so that no rebinding can shut a player out of the menus.
fn navigation_of(key: &str, situation: &Situation) -> Option<Navigation> {
    Some(match key {
        "up" | "pad_up" => Navigation::Vertical(-1),
        "down" | "pad_down" | "tab" => Navigation::Vertical(1),
        "left" | "pad_left" => Navigation::Horizontal(-1),
        "right" | "pad_right" => Navigation::Horizontal(1),
        "enter" | "pad_south" => Navigation::Accept,
        "escape" | "pad_east" | "mouse_right" | "mouse_back" => Navigation::Back,
        _ if situation.screen == Screen::Name || key == "mouse_left" => return None,
        "space" => Navigation::Accept,
        "pad_start" if situation.screen == Screen::Title => Navigation::Accept,
        _ if situation.is_bound(setting::LAUNCH, key) => Navigation::Accept,
        _ => Navigation::Horizontal(direction(situation.settings, key)? as isize),
    })
}
