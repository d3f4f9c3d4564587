//! Turns keys, sticks, the mouse and fingers into one [`Input`] a tick.

use glam::Vec2;

use super::bindings::{action_keys, direction};
use crate::rules::Game;
use crate::scene::Layout;
use crate::sim::{Input, Name};
use crate::store::{Settings, setting};

/// A key reaches full speed in this many ticks, so that a tap makes a fine adjustment.
const RAMP_TICKS: f32 = 8.0;
const DEAD_ZONE: f32 = 0.12;

/// What steers the paddle.
#[derive(Clone, Copy, Default, PartialEq)]
enum Steering {
    /// Keys or a stick move the paddle.
    #[default]
    Axis,
    /// The paddle goes to the pointer.
    Cursor,
    /// The paddle is pushed by `pixels` that no tick has used yet, `from` an x in the field or else from where it is.
    Pushed { pixels: f32, from: Option<f32> },
}

#[derive(Default)]
pub struct Controls {
    /// Where the pointer is, in pixels.
    pub(super) cursor: Vec2,
    pub(super) stick: f32,
    /// Each finger that is on an action's button, with that action.
    touched: Vec<(u64, Name)>,
    /// The keys that are down, in the order that they were pressed. Of two opposite keys, the later wins.
    held: Vec<String>,
    /// The keys that were pressed since the last tick, since a tap can come and go within one frame.
    tapped: Vec<String>,
    tapped_actions: Vec<Name>,
    axis: f32,
    steering: Steering,
    launch: bool,
    card: Option<u8>,
}

impl Controls {
    pub fn press(&mut self, key: &str) {
        self.release(key);
        self.held.push(key.to_owned());
        self.tapped.push(key.to_owned());
    }

    pub fn release(&mut self, key: &str) {
        self.held.retain(|held| held != key);
    }

    pub fn touch_action(&mut self, finger: u64, action: Name) {
        self.tapped_actions.push(action.clone());
        self.touched.push((finger, action));
    }

    pub fn lift_finger(&mut self, finger: u64) {
        self.touched.retain(|(own, _)| *own != finger);
    }

    pub fn follow_cursor(&mut self) {
        self.steering = Steering::Cursor;
    }

    /// Moves the paddle by so many pixels.
    pub fn push(&mut self, pixels: f32) {
        self.steering = match self.steering {
            Steering::Pushed { pixels: unused, from } => Steering::Pushed { pixels: unused + pixels, from },
            _ => Steering::Pushed { pixels, from: None },
        };
    }

    pub fn uses_pointer(&self) -> bool {
        self.steering != Steering::Axis
    }

    pub fn launch(&mut self) {
        self.launch = true;
    }

    pub fn choose(&mut self, card: usize) {
        self.card = u8::try_from(card).ok();
    }

    /// Forgets the presses that no tick has used yet. The keys that are still down stay down.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
        self.tapped_actions.clear();
        self.launch = false;
    }

    /// Forgets all but where the pointer is, and whether the paddle follows it.
    pub fn release_all(&mut self) {
        let steering = if self.steering == Steering::Cursor { Steering::Cursor } else { Steering::Axis };
        *self = Self { cursor: self.cursor, steering, ..Self::default() };
    }

    pub fn next_input(&mut self, game: &Game, settings: &Settings, layout: &Layout) -> Input {
        let tapped = std::mem::take(&mut self.tapped);
        let tapped_actions = std::mem::take(&mut self.tapped_actions);
        let down = || self.held.iter().rev().chain(tapped.iter().rev());
        let is_down = |id: &Name| {
            let touched = self
                .touched
                .iter()
                .map(|(_, action)| action)
                .chain(&tapped_actions)
                .any(|action| action == id);
            touched || down().any(|key| action_keys(settings, &game.rules, id).contains(key))
        };
        let actions =
            game.actions().enumerate().filter(|(_, (id, _))| is_down(id)).map(|(bit, _)| 1 << bit).sum();
        let wanted = down().find_map(|key| direction(settings, key)).unwrap_or(0.0);
        self.axis = wanted * ((self.axis * wanted).max(0.0) + 1.0 / RAMP_TICKS).min(1.0);
        // The response is curved, for fine control near the middle.
        let tilt = ((self.stick.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE))
            .clamp(0.0, 1.0)
            .powf(1.5)
            .copysign(self.stick);
        let axis = if wanted == 0.0 {
            tilt * settings.factor(setting::STICK_SPEED)
        } else {
            self.axis * settings.factor(setting::KEY_SPEED)
        };
        if axis != 0.0 {
            self.steering = Steering::Axis;
        }
        Input {
            pointer: self.pointer(game, layout),
            // Adding zero turns -0 into 0.
            axis: axis + 0.0,
            launch: std::mem::take(&mut self.launch),
            actions,
            card: self.card.take(),
        }
    }

    fn pointer(&mut self, game: &Game, layout: &Layout) -> Option<f32> {
        match self.steering {
            Steering::Axis => None,
            Steering::Cursor => Some(layout.to_field(self.cursor).x),
            Steering::Pushed { pixels, from } => {
                let (stats, paddle) = (game.stats(), game.world.paddle);
                let x = from.unwrap_or(paddle.center.x) + pixels / layout.scale;
                // The target stops at the walls, so that a push back moves the paddle at once.
                let x = x
                    .min(game.world.field().x - paddle.size.x / 2.0 + stats.exit_right)
                    .max(paddle.size.x / 2.0 - stats.exit_left);
                self.steering = Steering::Pushed { pixels: 0.0, from: Some(x) };
                Some(x)
            }
        }
    }
}
