//! Turns one player's keys, sticks, mouse and fingers into one [`SeatInput`] a tick.

use std::collections::BTreeMap;

use glam::Vec2;

use super::key_map::KeyMap;
use super::steering::within_reach;
use crate::rules::Game;
use crate::scene::Layout;
use crate::sim::{Input, Name, SeatInput};
use crate::store::{Settings, setting};

/// A key reaches full speed in this many ticks, so that a tap makes a fine adjustment.
const RAMP_TICKS: f32 = 8.0;
/// A stick or a trigger does nothing until it has moved this far.
pub const DEAD_ZONE: f32 = 0.12;
/// A trigger or a stick that is pressed further than this counts as a button that is down.
pub(super) const FULL_PRESS: f32 = 0.75;

/// What steers the paddle.
#[derive(Clone, Copy, Default, PartialEq)]
enum Steering {
    /// Keys or a stick move the paddle.
    #[default]
    Axis,
    /// The paddle goes to the pointer.
    Cursor,
    /// The paddle is pushed by `pixels` that no tick has used yet, `from` a place in the field or else from where it
    /// is.
    Pushed { pixels: Vec2, from: Option<Vec2> },
}

#[derive(Default)]
pub struct Controls {
    /// Where the pointer is, in pixels.
    pub(super) cursor: Vec2,
    pub(super) stick: Vec2,
    /// Each finger that is on an action's button, with that action.
    touched: Vec<(u64, Name)>,
    /// The keys that are down, in the order that they were pressed. Of two opposite keys, the later wins.
    held: Vec<String>,
    /// The keys that were pressed since the last tick, since a tap can come and go within one frame.
    tapped: Vec<String>,
    tapped_actions: Vec<Name>,
    /// How far each trigger, and each direction of the right stick, is pressed, if it is at all.
    pressures: BTreeMap<String, f32>,
    /// How far the keys have got towards full speed, each way.
    ramp: Vec2,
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

    /// `amount` is from 0 to 1.
    pub fn set_pressure(&mut self, key: &str, amount: f32) {
        if amount > 0.0 {
            self.pressures.insert(key.to_owned(), amount.min(1.0));
        } else {
            self.pressures.remove(key);
        }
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
    pub fn push(&mut self, pixels: Vec2) {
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

    /// Unless it `is_vertical`, the input has no y and no vertical axis.
    pub(super) fn next_input(
        &mut self,
        game: &Game,
        seat: usize,
        is_vertical: bool,
        keys: &KeyMap,
        settings: &Settings,
        layout: &Layout,
    ) -> SeatInput {
        let (actions, analogue) = self.actions(game, keys);
        let wanted = Vec2::new(
            self.direction(&keys.left, &keys.right),
            if is_vertical { self.direction(&keys.up, &keys.down) } else { 0.0 },
        );
        self.tapped.clear();
        self.tapped_actions.clear();

        self.ramp = wanted * ((self.ramp * wanted).max(Vec2::ZERO) + 1.0 / RAMP_TICKS).min(Vec2::ONE);
        let stick = if is_vertical { self.stick } else { self.stick.with_y(0.0) };
        // The response is curved, for fine control near the middle.
        let tilt = stick.map(|tilt| past_dead_zone(tilt.abs()).powf(1.5).copysign(tilt));
        // Adding zero turns -0 into 0.
        let axis = Vec2::select(
            wanted.cmpeq(Vec2::ZERO),
            tilt * settings.factor(setting::STICK_SPEED),
            self.ramp * settings.factor(setting::KEY_SPEED),
        ) + 0.0;
        if axis != Vec2::ZERO {
            self.steering = Steering::Axis;
        }
        let seen = layout.through_camera(&game.world, 1.0, settings.factor(setting::SHAKE));
        let pointer = self.pointer(game, seat, &seen);
        SeatInput {
            input: Input {
                pointer: pointer.map(|pointer| pointer.x),
                axis: axis.x,
                launch: std::mem::take(&mut self.launch),
                actions,
                card: self.card.take(),
            },
            pointer_y: pointer.filter(|_| is_vertical).map(|pointer| pointer.y),
            axis_y: axis.y,
            analogue,
        }
    }

    /// The keys that count as down in this tick, the latest first.
    fn down(&self) -> impl Iterator<Item = &String> {
        let pressed_far = self.pressures.iter().filter(|&(_, &amount)| amount > FULL_PRESS);
        self.held.iter().rev().chain(self.tapped.iter().rev()).chain(pressed_far.map(|(key, _)| key))
    }

    /// -1 or 1 for whichever was pressed last of the keys that are down, or 0 if none is.
    fn direction(&self, negative: &[String], positive: &[String]) -> f32 {
        let sign_of = |key| negative.contains(key).then_some(-1.0).or(positive.contains(key).then_some(1.0));
        self.down().find_map(sign_of).unwrap_or(0.0)
    }

    /// A bit for each action that is held, and the values of the analogue ones.
    fn actions(&self, game: &Game, keys: &KeyMap) -> (u64, [f32; SeatInput::MAX_ANALOGUE]) {
        let (mut held, mut analogue) = (0, [0.0; SeatInput::MAX_ANALOGUE]);
        let mut values = analogue.iter_mut();
        for (bit, ((id, action), keys)) in game.actions().zip(&keys.actions).enumerate() {
            let mut touched = self.touched.iter().map(|(_, action)| action).chain(&self.tapped_actions);
            let amount_of = |key: &String| match self.pressures.get(key) {
                Some(&amount) if action.analogue => past_dead_zone(amount),
                _ => f32::from(self.down().any(|down| down == key)),
            };
            let by_touch = f32::from(touched.any(|touched| touched == id));
            let amount = keys.iter().map(amount_of).fold(by_touch, f32::max);
            held |= u64::from(amount > 0.0) << bit;
            if action.analogue
                && let Some(value) = values.next()
            {
                *value = amount;
            }
        }
        (held, analogue)
    }

    fn pointer(&mut self, game: &Game, seat: usize, layout: &Layout) -> Option<Vec2> {
        match self.steering {
            Steering::Axis => None,
            Steering::Cursor => Some(layout.to_field(self.cursor)),
            Steering::Pushed { pixels, from } => {
                let start = || within_reach(game, seat, game.world.paddle_of(seat, 0).center);
                let target = from.unwrap_or_else(start) + pixels / layout.scale;
                // The target stops where the paddle does, so that a push back moves the paddle at once.
                let target = within_reach(game, seat, target);
                self.steering = Steering::Pushed { pixels: Vec2::ZERO, from: Some(target) };
                Some(target)
            }
        }
    }
}

/// Stretches what lies past the dead zone over the whole range from 0 to 1.
fn past_dead_zone(amount: f32) -> f32 {
    ((amount - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
}
