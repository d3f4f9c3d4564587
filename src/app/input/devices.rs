//! The state of the player's devices, and what the mouse's movements mean.

use glam::Vec2;

use super::controls::Controls;
use super::intent::{Intent, Navigation};
use super::names::Device;
use super::situation::Situation;
use crate::store::{Settings, setting};
use crate::ui::Screen;

/// A second click or tap makes a double click if it comes within this many seconds, and this many units of the HUD.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_REACH: f32 = 24.0;
/// The most that one frame counts towards a double click, since the frame in which a game loads can be long.
const LONGEST_CLICK_STEP: f64 = 0.1;

#[derive(Default)]
pub struct Devices {
    pub controls: Controls,
    /// Of the cards on offer, the one that Enter would take.
    pub selected_card: usize,
    /// Whether the window has lost the focus, or is hidden.
    pub unattended: bool,
    pub(super) last_used: Device,
    /// Whether the last press was a gamepad's. A nudged mouse does not change that.
    pub(super) pad_in_use: bool,
    /// A key that is held in a menu.
    pub(super) repeating: Option<HeldKey>,
    /// The D-pad button that the stick stands for in a menu.
    pub(super) stick_button: Option<&'static str>,
    pub(super) finger: Option<Finger>,
    /// Whether the mouse pushes the paddle, in place of pointing to where it goes.
    mouse_pushes: bool,
    last_pointer: Option<Vec2>,
    /// The last click or tap on a menu or a card, while another would make it a double click.
    first_click: Option<Click>,
}

struct Click {
    pixel: Vec2,
    age: f64,
}

pub(super) struct HeldKey {
    pub key: String,
    pub seconds_to_repeat: f64,
}

/// The finger that drags or taps. Positions are in pixels.
#[derive(Clone, Copy)]
pub(super) struct Finger {
    pub id: u64,
    pub start: Vec2,
    /// Where it was when its movement was last used.
    pub last: Vec2,
    pub dragged: bool,
    /// The screen on which it came down. It does nothing on any other.
    pub screen: Screen,
    /// Whether it came down during play. If that has changed by the time that it is lifted, it is no tap.
    pub began_in_play: bool,
}

impl Devices {
    /// The pointer is at this pixel.
    pub fn point_at(&mut self, pixel: Vec2, situation: &Situation) -> Vec<Intent> {
        // A window is told where the pointer is as it opens or gains the focus, though nobody has moved it.
        let last = self.last_pointer.replace(pixel);
        if last == Some(pixel) {
            return Vec::new();
        }
        let has_moved = last.is_some();
        self.controls.cursor = pixel;
        self.last_used = Device::Mouse;
        if !self.mouse_pushes && (has_moved || situation.is_playing()) {
            self.controls.follow_cursor();
        }
        if let Some(card) = situation.card_at(pixel) {
            self.selected_card = card;
        }
        if has_moved { vec![Intent::Navigate(Navigation::Hover(pixel))] } else { Vec::new() }
    }

    /// The mouse itself has moved during play, whatever the pointer did.
    pub fn move_mouse(&mut self, pixels: f32, settings: &Settings) {
        if self.mouse_pushes {
            self.controls.push(pixels * settings.factor(setting::MOUSE_SPEED));
        }
    }

    /// Whether the paddle is steered by the mouse.
    pub fn steers_by_mouse(&self) -> bool {
        !self.unattended && self.last_used != Device::Touch && self.controls.uses_pointer()
    }

    /// Notes how the window holds the pointer. A locked pointer does not move.
    pub fn hold_pointer(&mut self, held: bool, locked: bool, settings: &Settings) {
        self.mouse_pushes = held && (locked || settings.number(setting::MOUSE_SPEED) != 100);
    }

    /// Whether a gamepad was the last device to be used at all.
    pub fn last_used_pad(&self) -> bool {
        self.last_used == Device::Pad
    }

    /// Whether the player would lose control of the game if the gamepad were pulled out.
    pub fn depends_on_pad(&self) -> bool {
        self.pad_in_use
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    pub fn choose_card(&mut self, card: usize) {
        self.controls.choose(card);
        self.selected_card = 0;
    }

    /// Notes a click or a tap. Returns whether play should ignore it, as the second half of a double click on the
    /// menu or the card that has just closed.
    pub(super) fn ends_double_click(&mut self, pixel: Vec2, situation: &Situation) -> bool {
        let is_playing = situation.is_playing();
        let first =
            std::mem::replace(&mut self.first_click, (!is_playing).then_some(Click { pixel, age: 0.0 }));
        let reach = DOUBLE_CLICK_REACH * situation.layout.unit;
        is_playing && first.is_some_and(|first| first.pixel.distance(pixel) <= reach)
    }

    /// Lets time pass for a click that may turn out to be a double click.
    pub fn age_click(&mut self, seconds: f64) {
        self.first_click.take_if(|click| {
            click.age += seconds.min(LONGEST_CLICK_STEP);
            click.age > DOUBLE_CLICK_SECONDS
        });
    }

    /// Call it when a menu gives way to the game, so that nothing pressed before then acts in play.
    pub fn forget_taps(&mut self) {
        self.controls.forget_taps();
        if let Some(finger) = self.finger.as_mut().filter(|finger| finger.screen == Screen::Game) {
            finger.dragged = true;
        }
    }

    /// Forgets what was held or selected in one game, so that it does nothing in the next.
    pub fn reset_for_new_game(&mut self) {
        self.controls.release_all();
        self.forget_taps();
        self.selected_card = 0;
    }

    /// Releases every key and button. Call it when the window will not be told of their release.
    pub fn release_all(&mut self) {
        self.controls.release_all();
        self.repeating = None;
        self.stick_button = None;
        self.finger = None;
    }
}
