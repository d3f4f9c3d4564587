//! What a key or a button means: in a game, on an offer of cards, or in a menu.

use super::bindings::{PROBLEMS_KEY, direction};
use super::devices::{Devices, HeldKey};
use super::intent::{Edit, Intent, Navigation};
use super::joining::join_or_leave;
use super::names::Device;
use super::seating::{Controller, Half, PadId};
use super::situation::Situation;
use crate::store::setting;
use crate::ui::Screen;

/// A key that is held in a menu repeats after this many seconds.
const REPEAT_DELAY: f64 = 0.38;
/// The seconds between its later repeats.
const REPEAT_INTERVAL: f64 = 0.09;
/// The most that one frame counts towards a repeat, so that a slow frame does not turn a tap into two.
const LONGEST_REPEAT_STEP: f64 = 0.05;

/// What the first of [`Half::controls`] do in a menu.
const HALF_NAVIGATION: [Navigation; 5] = [
    Navigation::Horizontal(-1),
    Navigation::Horizontal(1),
    Navigation::Vertical(-1),
    Navigation::Vertical(1),
    Navigation::Accept,
];

impl Devices {
    /// `key` is the name of a key, or of a mouse's or a gamepad's button. `pad` counts only for the last.
    pub fn press(&mut self, key: &str, pad: PadId, situation: &Situation) -> Vec<Intent> {
        self.last_used = Some(Device::of(key));
        self.pad_in_use = self.last_used == Some(Device::Pad);
        if self.pad_in_use {
            self.last_pad = pad;
        }
        self.unattended = false;
        if situation.is_capturing {
            return vec![Intent::Edit(Edit::CaptureKey(key.to_owned()))];
        }
        if key == "mouse_left" && self.ends_double_click(self.cursor(), situation) {
            return Vec::new();
        }
        if let Some(intent) = shortcut(key, situation) {
            return vec![intent];
        }
        if situation.screen != Screen::Game {
            return self.press_in_menu(key, pad, situation);
        }
        if situation.stage.cards_on_offer() > 0 && !situation.stage.is_over() {
            return Vec::from_iter(self.press_on_offer(key, pad, situation));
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
        if let Some(controller) = steering_controller(key, pad, situation) {
            let launches = situation.keys_of(controller).launch.iter().any(|own| own == key);
            let controls = self.controls_of(controller, situation);
            controls.press(key);
            if launches && !situation.is_stopped_in_studio {
                controls.launch();
            }
        }
        Vec::new()
    }

    pub fn release(&mut self, key: &str, pad: PadId) {
        if Device::of(key) == Device::Pad {
            self.both_controls(Controller::Pad(pad)).into_iter().for_each(|controls| controls.release(key));
        } else {
            self.all_controls().for_each(|controls| controls.release(key));
        }
        self.repeating.take_if(|held| held.key == key);
    }

    /// Lets time pass for a key that is held in a menu.
    pub fn repeat_held_key(&mut self, seconds: f64, situation: &Situation) -> Vec<Intent> {
        let is_in_game = situation.screen == Screen::Game;
        let Some(mut held) = self.repeating.take().filter(|_| !is_in_game || situation.shows_screen()) else {
            return Vec::new();
        };
        let mut intents = Vec::new();
        held.seconds_to_repeat -= seconds.min(LONGEST_REPEAT_STEP);
        if held.seconds_to_repeat <= 0.0 {
            intents = match is_in_game {
                true => Vec::from_iter(self.press_on_offer(&held.key, self.last_pad, situation)),
                false => self.press_in_menu(&held.key, self.last_pad, situation),
            };
            // In a replay each press skips ten seconds, so it repeats more slowly.
            held.seconds_to_repeat =
                if situation.screen == Screen::Replay { REPEAT_DELAY } else { REPEAT_INTERVAL };
        }
        self.repeating = Some(held);
        intents
    }

    fn press_on_offer(&mut self, key: &str, pad: PadId, situation: &Situation) -> Option<Intent> {
        if key == "mouse_left" {
            return situation.point_on_offer(
                self.cursor(),
                Controller::Mouse,
                Navigation::Click(self.cursor()),
            );
        }
        let controller = steering_controller(key, pad, situation);
        let intent = situation.press_on_offer(key, controller, navigation_of(key, situation));
        let moves =
            matches!(intent, Some(Intent::Navigate(Navigation::Vertical(_) | Navigation::Horizontal(_))));
        let repeats = moves && situation.shows_screen();
        self.repeating = repeats.then(|| HeldKey { key: key.to_owned(), seconds_to_repeat: REPEAT_DELAY });
        intent
    }

    fn press_in_menu(&mut self, key: &str, pad: PadId, situation: &Situation) -> Vec<Intent> {
        let screen = situation.screen;
        let navigation = if key == "mouse_left" {
            Some(Navigation::Click(self.cursor()))
        } else {
            navigation_of(key, situation)
        };
        if screen == Screen::Join
            && let Some(intent) = join_or_leave(key, pad, navigation, situation)
        {
            return vec![intent];
        }
        let pauses = situation.is_bound(setting::PAUSE, key);
        let intent = match (key, navigation) {
            ("backspace", _) if screen.takes_text() => Some(Intent::Edit(Edit::Erase)),
            (_, Some(navigation)) => Some(Intent::Navigate(navigation)),
            _ if screen == Screen::Pause && pauses => Some(Intent::Navigate(Navigation::Back)),
            _ if screen == Screen::Replay && pauses => Some(Intent::Navigate(Navigation::Accept)),
            ("r" | "pad_north", _) if screen == Screen::Replay => Some(Intent::Race),
            _ => leaving_by(key, screen),
        };
        let repeats = matches!(navigation, Some(Navigation::Vertical(_) | Navigation::Horizontal(_)))
            || key == "backspace";
        self.repeating = repeats.then(|| HeldKey { key: key.to_owned(), seconds_to_repeat: REPEAT_DELAY });
        if screen == Screen::Pause
            && let Some(controller) = steering_controller(key, pad, situation)
            && situation.keys_of(controller).moves(key)
        {
            // If it is still held when the game goes on, it moves the paddle.
            self.controls_of(controller, situation).press(key);
        }
        Vec::from_iter(intent)
    }
}

/// The controller that a key is on, unless that steers nothing. A player who is alone has the whole keyboard.
fn steering_controller(key: &str, pad: PadId, situation: &Situation) -> Option<Controller> {
    let whole_keyboard = (!situation.is_together).then_some(Controller::Keys(Half::Right));
    Controller::of(key, pad, situation.settings).or(whole_keyboard).filter(|&own| situation.is_seated(own))
}

/// T goes to the title and Q quits, except on the pages where a player presses letters for their own sake.
fn leaving_by(key: &str, screen: Screen) -> Option<Intent> {
    match (key, screen) {
        (_, Screen::Name | Screen::Seed | Screen::Controls | Screen::Join) | ("t", Screen::Title) => None,
        ("t", _) => Some(Intent::GoToTitle),
        ("q", _) => Some(Intent::Quit),
        _ => None,
    }
}

/// What a key does on any screen. Mute, full screen and the clip give way where the key has another use.
fn shortcut(key: &str, situation: &Situation) -> Option<Intent> {
    let has_other_use = || match situation.screen {
        Screen::Game => situation.is_action_key(key),
        Screen::Name | Screen::Seed if key.len() == 1 => true,
        Screen::Join if Half::find(key, situation.settings).is_some() => true,
        _ => key == "mouse_left" || navigation_of(key, situation).is_some(),
    };
    let is_key_of = |command| situation.is_bound(command, key) && !has_other_use();
    match key {
        PROBLEMS_KEY => Some(Intent::ToggleProblems),
        "pad_select" if situation.shows_problems => Some(Intent::ToggleProblems),
        _ if situation.plays_again(key) => Some(Intent::PlayAgain),
        _ if is_key_of(setting::TOGGLE_FULL_SCREEN) => Some(Intent::ToggleFullScreen),
        _ if is_key_of(setting::MUTE) => Some(Intent::ToggleMute),
        _ if is_key_of(setting::CLIP) => Some(Intent::SaveClip),
        _ => None,
    }
}

/// The arrows, Enter and Escape always work, so that no rebinding can shut a player out of the menus.
fn navigation_of(key: &str, situation: &Situation) -> Option<Navigation> {
    let has_halves = situation.is_together || situation.screen == Screen::Join;
    let half = has_halves.then(|| Half::find(key, situation.settings)).flatten();
    let on_half = half.and_then(|(_, control)| HALF_NAVIGATION.get(control).copied());
    Some(match key {
        "up" | "pad_up" => Navigation::Vertical(-1),
        "down" | "pad_down" | "tab" => Navigation::Vertical(1),
        "left" | "pad_left" => Navigation::Horizontal(-1),
        "right" | "pad_right" => Navigation::Horizontal(1),
        "enter" | "pad_south" => Navigation::Accept,
        "escape" | "pad_east" | "mouse_right" | "mouse_back" => Navigation::Back,
        _ if situation.screen.takes_text() || key == "mouse_left" => return None,
        _ if on_half.is_some() => return on_half,
        "space" => Navigation::Accept,
        "pad_start" if situation.screen == Screen::Title => Navigation::Accept,
        _ if situation.is_bound(setting::LAUNCH, key) => Navigation::Accept,
        _ => Navigation::Horizontal(direction(situation.settings, key)? as isize),
    })
}
