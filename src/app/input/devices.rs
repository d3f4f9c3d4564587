//! The state of the player's devices, and what the mouse's movements mean.

use std::collections::BTreeMap;

use glam::Vec2;

use super::controls::Controls;
use super::intent::{Intent, Navigation};
use super::key_map::KeyMap;
use super::names::Device;
use super::seating::{Controller, PadId};
use super::situation::Situation;
use super::steering::VerticalInput;
use crate::rules::Game;
use crate::scene::Layout;
use crate::sim::SeatInput;
use crate::store::{Settings, setting};
use crate::ui::{Screen, ScreenCursor};

/// A second click or tap makes a double click if it comes within this many seconds, and this many units of the HUD.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_REACH: f32 = 24.0;
/// The most that one frame counts towards a double click, since the frame in which a game loads can be long.
const LONGEST_CLICK_STEP: f64 = 0.1;

#[derive(Default)]
pub struct Devices {
    /// The controls of a player who is alone, and so has every device.
    alone: Controls,
    /// Each controller's own controls, for a game that several play together.
    together: BTreeMap<Controller, Controls>,
    vertical: VerticalInput,
    /// Where the player is on the screen or the offer that the game waits at.
    pub screen_cursor: ScreenCursor,
    /// Whether the window has lost the focus, or is hidden.
    pub unattended: bool,
    /// It is `None` until one has been used.
    pub(super) last_used: Option<Device>,
    /// Whether the last press was a gamepad's. A nudged mouse does not change that.
    pub(super) pad_in_use: bool,
    /// The gamepad that was last used.
    pub(super) last_pad: PadId,
    /// A key that is held in a menu.
    pub(super) repeating: Option<HeldKey>,
    /// The D-pad button that each gamepad's stick stands for in a menu.
    pub(super) stick_buttons: BTreeMap<PadId, &'static str>,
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
    /// The size of the picture when it came down. Its places mean nothing once a phone has been turned.
    pub picture_size: Vec2,
    /// Whether it came down during play. If that has changed by the time that it is lifted, it is no tap.
    pub began_in_play: bool,
}

impl Devices {
    /// A seat's input for the next tick. With no `controller`, it comes from every device.
    pub fn next_input(
        &mut self,
        controller: Option<Controller>,
        game: &Game,
        seat: usize,
        settings: &Settings,
        layout: &Layout,
    ) -> SeatInput {
        let keys = KeyMap::of(controller, settings, game);
        let is_vertical = self.vertical.is_used_by(game);
        self.controls(controller).next_input(game, seat, is_vertical, &keys, settings, layout)
    }

    /// A controller's own controls, or with `None` those of a player who is alone.
    pub(super) fn controls(&mut self, controller: Option<Controller>) -> &mut Controls {
        match controller {
            Some(controller) => self.together.entry(controller).or_default(),
            None => &mut self.alone,
        }
    }

    /// The controls that a controller works in the game on screen.
    pub(super) fn controls_of(&mut self, controller: Controller, situation: &Situation) -> &mut Controls {
        self.controls(situation.is_together.then_some(controller))
    }

    /// Both sets of controls that a controller can work, for what must still hold when the game changes.
    pub(super) fn both_controls(&mut self, controller: Controller) -> [&mut Controls; 2] {
        [&mut self.alone, self.together.entry(controller).or_default()]
    }

    pub(super) fn all_controls(&mut self) -> impl Iterator<Item = &mut Controls> {
        self.together.values_mut().chain([&mut self.alone])
    }

    /// Where the pointer is, in pixels.
    pub(super) fn cursor(&self) -> Vec2 {
        self.alone.cursor
    }

    /// The pointer is at this pixel.
    pub fn point_at(&mut self, pixel: Vec2, situation: &Situation) -> Vec<Intent> {
        // A window is told where the pointer is as it opens or gains the focus, though nobody has moved it.
        let last = self.last_pointer.replace(pixel);
        if last == Some(pixel) {
            return Vec::new();
        }
        let has_moved = last.is_some();
        self.last_used = Some(Device::Mouse);
        let is_followed = !self.mouse_pushes && (has_moved || situation.is_playing());
        for controls in self.both_controls(Controller::Mouse) {
            controls.cursor = pixel;
            if is_followed {
                controls.follow_cursor();
            }
        }
        let hovers = match situation.screen {
            Screen::Game => situation.may_choose(Controller::Mouse),
            _ => has_moved,
        };
        Vec::from_iter(hovers.then_some(Intent::Navigate(Navigation::Hover(pixel))))
    }

    /// The mouse itself has moved during play, whatever the pointer did.
    pub fn move_mouse(&mut self, pixels: Vec2, settings: &Settings) {
        if self.mouse_pushes {
            for controls in self.both_controls(Controller::Mouse) {
                controls.push(pixels * settings.factor(setting::MOUSE_SPEED));
            }
        }
    }

    /// Whether a player who is alone steers with the mouse.
    pub fn steers_by_mouse(&self) -> bool {
        !self.unattended && self.last_used != Some(Device::Touch) && self.alone.uses_pointer()
    }

    /// Notes how the window holds the pointer. A locked pointer does not move.
    pub fn hold_pointer(&mut self, held: bool, locked: bool, settings: &Settings) {
        self.mouse_pushes = held && (locked || settings.number(setting::MOUSE_SPEED) != 100);
    }

    /// The gamepad that was the last device to be used at all, if one was.
    pub fn last_used_pad(&self) -> Option<PadId> {
        (self.last_used == Some(Device::Pad)).then_some(self.last_pad)
    }

    /// Whether the player would lose control of the game if this gamepad were pulled out.
    pub fn depends_on_pad(&self, pad: PadId) -> bool {
        self.pad_in_use && self.last_pad == pad
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    pub fn choose_card(&mut self, card: usize, chooser: Option<Controller>) {
        self.controls(chooser).choose(card);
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
        self.all_controls().for_each(Controls::forget_taps);
        if let Some(finger) = self.finger.as_mut().filter(|finger| finger.screen == Screen::Game) {
            finger.dragged = true;
        }
    }

    /// Forgets what was held or selected in one game, so that it does nothing in the next.
    pub fn reset_for_new_game(&mut self) {
        self.all_controls().for_each(Controls::release_all);
        self.forget_taps();
        self.screen_cursor = ScreenCursor::default();
    }

    /// Releases every key and button. Call it when the window will not be told of their release.
    pub fn release_all(&mut self) {
        self.all_controls().for_each(Controls::release_all);
        self.repeating = None;
        self.stick_buttons.clear();
        self.finger = None;
    }
}
