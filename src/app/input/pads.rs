//! Gamepads, read on a thread of their own so that a window at rest need not poll them.

use std::sync::{Arc, Mutex};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Event, EventType, GamepadId, Gilrs};
use glam::Vec2;

use super::pad_button_name;

const RUMBLE_MS: u32 = 100;

pub enum PadEvent {
    Button(&'static str, bool),
    /// The left stick, with y down.
    Stick(Vec2),
    Plugged(bool),
}

pub struct Pads {
    /// On the pad that was last used, if that can rumble.
    rumble: Arc<Mutex<Option<Effect>>>,
}

impl Pads {
    /// `report` returns false once nobody is listening. Where gamepads cannot be read, it is never called.
    pub fn start(mut report: impl FnMut(PadEvent) -> bool + Send + 'static) -> Self {
        let rumble = Arc::new(Mutex::new(None));
        let shared = rumble.clone();
        std::thread::spawn(move || {
            let (Ok(mut gilrs), mut in_hand) = (Gilrs::new(), None) else { return };
            loop {
                let Some(Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
                let Some(event) = translate(&gilrs, id, event) else { continue };
                match event {
                    PadEvent::Plugged(_) => drop(in_hand.take_if(|held| *held == id)),
                    _ if in_hand.replace(id) == Some(id) => {}
                    _ => shared.lock().into_iter().for_each(|mut rumble| *rumble = rumble_on(&mut gilrs, id)),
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
        if let Some(Ok(rumble)) = (strength > 0.0).then(|| self.rumble.lock()) {
            // A pad that has just been pulled out need not rumble.
            let _ = rumble.as_ref().map(|effect| effect.set_gain(strength).and_then(|()| effect.play()));
        }
    }
}

/// The name of each that is plugged in, or why gamepads cannot be read.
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
