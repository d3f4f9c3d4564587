//! Small controls that the page's panels share.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{DragValue, Response, Ui, vec2};
use glam::DVec2;

use crate::sim::MAX_OFFSET;

const LABEL_WIDTH: f32 = 52.0;

/// A line of controls with a label before it.
pub fn row(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        let width = ui.weak(label).rect.width();
        ui.allocate_space(vec2((LABEL_WIDTH - width).max(0.0), 1.0));
        ui.push_id(label, controls);
    });
}

/// A number to drag or type. `speed` is how much it changes for each point that it is dragged.
pub fn number<T: Numeric>(value: &mut T, range: RangeInclusive<T>, speed: f64) -> DragValue<'_> {
    let plain = |value: f64, _| ((value * 1e4).round() / 1e4 + 0.0).to_string();
    DragValue::new(value).range(range).clamp_existing_to_range(false).speed(speed).custom_formatter(plain)
}

pub fn degrees(ui: &mut Ui, angle: &mut f64) -> Response {
    ui.add(number(angle, -360.0..=360.0, 1.0).suffix("°"))
}

pub fn point(ui: &mut Ui, point: &mut DVec2) {
    ui.add(number(&mut point.x, -MAX_OFFSET..=MAX_OFFSET, 1.0).prefix("x "));
    ui.add(number(&mut point.y, -MAX_OFFSET..=MAX_OFFSET, 1.0).prefix("y "));
}

/// A box to tick for a key that can be left out, and its control while it is ticked.
pub fn optional<T>(
    ui: &mut Ui,
    label: &str,
    value: &mut Option<T>,
    usual: T,
    control: impl FnOnce(&mut Ui, &mut T),
) {
    let mut is_set = value.is_some();
    if ui.checkbox(&mut is_set, label).changed() {
        *value = is_set.then_some(usual);
    }
    if let Some(value) = value {
        control(ui, value);
    }
}
