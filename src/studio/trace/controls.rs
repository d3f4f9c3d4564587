//! The buttons, keys and slider that move through a call.

use egui::{Button, Key, Modifiers, Slider, Ui};

use super::stepping::Direction::{self, Backwards, Forwards};
use super::stepping::{Positions, Stride};
use crate::pack::with_commas;

/// Each button, with what it does and its key. Going out takes Shift as well.
const STRIDES: [(&str, Stride, Direction, &str, Key); 6] = [
    ("◂ Out", Stride::Out, Backwards, "Back to the line that called this function (Shift ↑)", Key::ArrowUp),
    ("◂ Over", Stride::Over, Backwards, "A line back (↑)", Key::ArrowUp),
    ("◂ Into", Stride::Into, Backwards, "A step back, into any function that ran (←)", Key::ArrowLeft),
    ("Into ▸", Stride::Into, Forwards, "A step on, into any function that is called (→)", Key::ArrowRight),
    ("Over ▸", Stride::Over, Forwards, "A line on (↓)", Key::ArrowDown),
    ("Out ▸", Stride::Out, Forwards, "On until this function has returned (Shift ↓)", Key::ArrowDown),
];

/// Shows the buttons and the slider, and reads their keys. Returns the new position, and whether it is being dragged.
pub(super) fn step_controls(
    ui: &mut Ui,
    positions: Positions,
    mut position: usize,
    has_keys: bool,
) -> (usize, bool) {
    let last = positions.last();
    let presses = |ui: &Ui, modifiers: Modifiers, wanted: Key| {
        let is_press = |event: &&egui::Event| {
            matches!(event, egui::Event::Key { key, pressed: true, modifiers: held, .. }
                if has_keys && *key == wanted && *held == modifiers)
        };
        ui.input(|input| input.events.iter().filter(is_press).count())
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (label, stride, direction, help, key) in STRIDES {
            let can_move = if direction == Backwards { position > 0 } else { position < last };
            let clicked = ui.add_enabled(can_move, Button::new(label)).on_hover_text(help).clicked();
            let modifiers = if stride == Stride::Out { Modifiers::SHIFT } else { Modifiers::NONE };
            for _ in 0..usize::from(clicked) + presses(ui, modifiers, key) {
                position = positions.after(position, stride, direction);
            }
        }
    });
    for (key, end) in [(Key::PageUp, 0), (Key::PageDown, last)] {
        position = if presses(ui, Modifiers::NONE, key) > 0 { end } else { position };
    }
    let slider = ui.horizontal(|ui| {
        let count = with_commas(last as i64 + 1);
        ui.spacing_mut().slider_width = ui.available_width() - 50.0 - 14.0 * count.len() as f32;
        let slider = ui.add(Slider::new(&mut position, 0..=last).show_value(false).smart_aim(false));
        ui.label(format!("{} of {count}", with_commas(position as i64 + 1)));
        slider.on_hover_text("Page Up and Page Down go to the ends").dragged()
    });
    (position, slider.inner)
}
