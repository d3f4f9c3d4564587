//! Gamepads, read on a thread of their own so that a window at rest need not poll them.

use std::sync::{Arc, Mutex};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Event, EventType, GamepadId, Gilrs};
use glam::Vec2;

use crate::app::input::pad_button_name;

const RUMBLE_MS: u32 = 100;

pub enum PadEvent {
    /// A button's name, and whether it is now down.
    Button(&'static str, bool),
    /// The left stick, with y down.
    Stick(Vec2),
    Plugged(bool),
}

pub struct Pads {
    /// The effect on the pad that was last used, if that can rumble.
    rumble: Arc<Mutex<Option<Effect>>>,
}

impl Pads {
    /// `report` returns false once nobody is listening. Where gamepads cannot be read, it is never called.
    pub fn start(mut report: impl FnMut(PadEvent) -> bool + Send + 'static) -> Self {
        let rumble = Arc::new(Mutex::new(None));
        let shared = rumble.clone();
        std::thread::spawn(move || {
            let Ok(mut gilrs) = Gilrs::new() else { return };
            let mut last_used = None;
            loop {
                let Some(Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
                let Some(event) = translate(&gilrs, id, event) else { continue };
                if matches!(event, PadEvent::Plugged(_)) {
                    last_used.take_if(|pad| *pad == id);
                } else if last_used.replace(id) != Some(id)
                    && let Ok(mut rumble) = shared.lock()
                {
                    *rumble = rumble_on(&mut gilrs, id);
                }
                if !report(event) {
                    return;
                }
            }
        });
        Self { rumble }
    }

    /// `strength` is from 0 to 1.
    pub fn rumble(&self, strength: f32) {
        if strength > 0.0
            && let Ok(rumble) = self.rumble.lock()
            && let Some(effect) = rumble.as_ref()
        {
            // This fails only for a pad that has just been pulled out.
            let _ = effect.set_gain(strength).and_then(|()| effect.play());
        }
    }
}

/// The name of each gamepad that is plugged in, or why gamepads cannot be read.
pub fn connected_pads() -> Result<Vec<String>, String> {
    let mut gilrs = Gilrs::new().map_err(|error| error.to_string())?;
    // Windows and macOS announce them a moment later.
    std::thread::sleep(std::time::Duration::from_millis(100));
    while gilrs.next_event().is_some() {}
    Ok(gilrs.gamepads().map(|(_, pad)| pad.name().to_owned()).collect())
}

fn translate(gilrs: &Gilrs, id: GamepadId, event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::ButtonPressed(button, _) => PadEvent::Button(pad_button_name(button)?, true),
        EventType::ButtonReleased(button, _) => PadEvent::Button(pad_button_name(button)?, false),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            let pad = gilrs.gamepad(id);
            PadEvent::Stick(Vec2::new(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)))
        }
        EventType::Connected => PadEvent::Plugged(true),
        EventType::Disconnected => PadEvent::Plugged(false),
        _ => return None,
    })
}

fn rumble_on(gilrs: &mut Gilrs, pad: GamepadId) -> Option<Effect> {
    let play_for = Ticks::from_ms(RUMBLE_MS);
    let motor = |kind| BaseEffect {
        kind,
        scheduling: Replay { play_for, ..Replay::default() },
        ..BaseEffect::default()
    };
    EffectBuilder::new()
        .add_effect(motor(BaseEffectType::Strong { magnitude: 45_000 }))
        .add_effect(motor(BaseEffectType::Weak { magnitude: u16::MAX }))
        .repeat(Repeat::For(play_for))
        .gamepads(&[pad])
        .finish(gilrs)
        .ok()
}
