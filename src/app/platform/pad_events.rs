//! Sets gilrs up, and turns its events into the game's.

use gilrs::ev::filter::{Filter, Jitter, axis_dpad_to_button};
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder};
use glam::Vec2;

use crate::app::input::{DEAD_ZONE, PadEvent, pad_button_name};
use crate::system::os::Os;

/// Whether gilrs can make a gamepad rumble.
pub(super) fn can_rumble(os: Os) -> bool {
    matches!(os, Os::Linux | Os::Windows)
}

/// Starts gilrs without its filters, because its dead zone would be added to the game's. Every event must then go
/// through [`translate`]. The error is why gamepads cannot be read.
pub(super) fn open() -> Result<Gilrs, String> {
    let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
    builder.with_force_feedback(can_rumble(Os::CURRENT)).build().map_err(|error| error.to_string())
}

/// Updates gilrs's state with one of its events, and returns what that means to the game, if anything.
pub(super) fn translate(gilrs: &mut Gilrs, event: Event) -> Option<(GamepadId, PadEvent)> {
    let event = event.filter_ev(&axis_dpad_to_button, gilrs).filter_ev(&Jitter::new(), gilrs)?;
    let is_noise = match event.event {
        EventType::AxisChanged(_, tilt, code) | EventType::ButtonChanged(_, tilt, code) => {
            stays_at_rest(gilrs.gamepad(event.id).state().value(code), tilt)
        }
        _ => false,
    };
    gilrs.update(&event);
    if is_noise {
        return None;
    }
    let pad = gilrs.gamepad(event.id);
    let stick = |x, y| Vec2::new(pad.value(x), -pad.value(y));
    let meaning = match event.event {
        EventType::ButtonPressed(button, _) => PadEvent::Button(pad_button_name(button)?, true),
        EventType::ButtonReleased(button, _) => PadEvent::Button(pad_button_name(button)?, false),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            PadEvent::Stick(stick(Axis::LeftStickX, Axis::LeftStickY))
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            PadEvent::RightStick(stick(Axis::RightStickX, Axis::RightStickY))
        }
        EventType::ButtonChanged(trigger @ (Button::LeftTrigger2 | Button::RightTrigger2), amount, _) => {
            PadEvent::Trigger(pad_button_name(trigger)?, amount)
        }
        EventType::Connected => PadEvent::Plugged(true),
        EventType::Disconnected => PadEvent::Plugged(false),
        _ => return None,
    };
    Some((event.id, meaning))
}

/// Whether a stick or a trigger has only trembled inside the dead zone. That must not wake a window at rest.
fn stays_at_rest(before: f32, after: f32) -> bool {
    before.abs().max(after.abs()) <= DEAD_ZONE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rumble_is_offered_only_where_gilrs_has_it() {
        assert_eq!(Os::ALL.map(can_rumble), [true, true, false, false]);
    }

    #[test]
    fn only_a_tremble_inside_the_dead_zone_is_dropped() {
        assert!(stays_at_rest(0.02, -0.1));
        assert!(!stays_at_rest(0.1, 0.13), "the first movement");
        assert!(!stays_at_rest(-0.9, 0.0), "the release");
    }
}
