//! Which presses take a seat or leave one, on the page for joining.

use super::intent::{Intent, Navigation};
use super::names::Device;
use super::seating::{Controller, PadId};
use super::situation::Situation;

/// `navigation` is what the key means in any menu. Returns `None` if that is all that it means here too.
pub(super) fn join_or_leave(
    key: &str,
    pad: PadId,
    navigation: Option<Navigation>,
    situation: &Situation,
) -> Option<Intent> {
    let (seating, controller) = (situation.seating, Controller::of(key, pad, situation.settings));
    if navigation == Some(Navigation::Back) {
        // Escape is on neither half of the keyboard, so it frees the later seat of the two.
        let mut seated = seating.0.into_iter().rev().filter_map(|seat| seat.controller());
        let leaving = match Device::of(key) {
            Device::Keyboard => seated.find(|seated| matches!(seated, Controller::Keys(_))),
            _ => seated.find(|&seated| Some(seated) == controller),
        };
        return leaving.map(Intent::Leave);
    }
    // The arrows and the D-pad only move through the page, so that setting it up for others takes no seat.
    if matches!(key.trim_start_matches("pad_"), "up" | "down" | "left" | "right") {
        return None;
    }
    let controller = controller.filter(|&controller| seating.seat_of(controller).is_none())?;
    Some(Intent::Join { controller, otherwise: navigation })
}
