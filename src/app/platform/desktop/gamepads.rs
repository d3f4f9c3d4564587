//! Gamepads, read on a thread of their own so that a window at rest need not poll them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{GamepadId, Gilrs};

use crate::app::input::{PadEvent, PadId};
use crate::app::platform::pad_events;

const RUMBLE_MS: u32 = 100;

pub struct Pads {
    /// The effect on each pad that has been used, if that can rumble.
    rumble: Arc<Mutex<BTreeMap<PadId, Option<Effect>>>>,
}

impl Pads {
    /// `report` returns false once nobody is listening. Where gamepads cannot be read, it is never called.
    pub fn start(mut report: impl FnMut(PadId, PadEvent) -> bool + Send + 'static) -> Self {
        let rumble = Arc::new(Mutex::new(BTreeMap::new()));
        let shared = rumble.clone();
        std::thread::spawn(move || {
            let Ok(mut gilrs) = pad_events::open() else { return };
            loop {
                let Some(event) = gilrs.next_event_blocking(None) else { continue };
                let Some((id, event)) = pad_events::translate(&mut gilrs, event) else { continue };
                let pad = PadId::from(id);
                if let Ok(mut rumble) = shared.lock() {
                    if matches!(event, PadEvent::Plugged(_)) {
                        rumble.remove(&pad);
                    } else {
                        rumble.entry(pad).or_insert_with(|| rumble_on(&mut gilrs, id));
                    }
                }
                if !report(pad, event) {
                    return;
                }
            }
        });
        Self { rumble }
    }

    /// `strength` is from 0 to 1.
    pub fn rumble(&self, pad: PadId, strength: f32) {
        if let Ok(rumble) = self.rumble.lock()
            && let Some(Some(effect)) = rumble.get(&pad)
        {
            // This fails only for a pad that has just been pulled out.
            let _ = effect.set_gain(strength).and_then(|()| effect.play());
        }
    }
}

/// The name of each gamepad that is plugged in, or why gamepads cannot be read.
pub fn connected_pads() -> Result<Vec<String>, String> {
    let mut gilrs = pad_events::open()?;
    // Windows and macOS announce them a moment later.
    std::thread::sleep(std::time::Duration::from_millis(100));
    while gilrs.next_event().is_some() {}
    Ok(gilrs.gamepads().map(|(_, pad)| pad.name().to_owned()).collect())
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
