//! What a gamepad's sticks and triggers mean. Outside a game, the left stick is a D-pad.

use glam::Vec2;

use super::controls::FULL_PRESS;
use super::devices::Devices;
use super::intent::{Edit, Intent};
use super::names::{Device, RIGHT_STICK};
use super::seating::{Controller, PadId};
use super::situation::Situation;

/// How far a stick must tilt to press a D-pad button, and how far it must come back to release it.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.35;

impl Devices {
    /// A left stick is here, from -1 to 1 each way, with y down.
    pub fn tilt_stick(&mut self, pad: PadId, stick: Vec2, situation: &Situation) -> Vec<Intent> {
        if stick.length() > STICK_RELEASE {
            self.last_used = Some(Device::Pad);
            self.last_pad = pad;
            self.pad_in_use = true;
        }
        self.controls_of(Controller::Pad(pad), situation).stick =
            if situation.is_playing() { stick } else { Vec2::ZERO };
        let before = self.stick_buttons.get(&pad).copied();
        let tilts =
            [("pad_left", -stick.x), ("pad_right", stick.x), ("pad_up", -stick.y), ("pad_down", stick.y)];
        let is_down = |&(button, tilt): &(&str, f32)| {
            tilt > if before == Some(button) { STICK_RELEASE } else { STICK_PRESS }
        };
        let button = tilts.into_iter().find(is_down).map(|(button, _)| button);
        if button == before {
            return Vec::new();
        }
        if let Some(released) = self.stick_buttons.remove(&pad) {
            self.release(released, pad);
        }
        self.stick_buttons.extend(button.map(|button| (pad, button)));
        match button {
            Some(button) if !situation.is_playing() && !situation.is_capturing => {
                self.press(button, pad, situation)
            }
            _ => Vec::new(),
        }
    }

    /// A right stick is here, from -1 to 1 each way, with y down.
    pub fn tilt_right_stick(&mut self, pad: PadId, stick: Vec2, situation: &Situation) -> Vec<Intent> {
        for (name, _, direction) in RIGHT_STICK {
            self.pull_trigger(pad, name, stick.dot(direction));
        }
        let pressed = RIGHT_STICK.into_iter().find(|(.., direction)| stick.dot(*direction) > FULL_PRESS);
        let captured = pressed.filter(|_| situation.is_capturing);
        Vec::from_iter(captured.map(|(name, ..)| Intent::Edit(Edit::CaptureKey(name.to_owned()))))
    }

    /// `amount` is from 0 to 1.
    pub fn pull_trigger(&mut self, pad: PadId, name: &str, amount: f32) {
        for controls in self.both_controls(Controller::Pad(pad)) {
            controls.set_pressure(name, amount);
        }
    }
}
