//! Small pieces of interface that several panels share.

use egui::{CursorIcon, Label, RichText, Sense, Ui};

use super::PanelRequests;
use crate::rules::{Place, Rules};

/// Writes a tick as a time with hundredths of a second, such as `1:07.25`.
pub(super) fn clock(tick: u64) -> String {
    let hundredths = 100 * tick / u64::from(crate::sim::TICK_RATE);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// Shows a label that opens a line in the Script tab when it is clicked.
pub(super) fn script_link(ui: &mut Ui, text: RichText, place: &Place, requests: &mut PanelRequests) {
    let label = ui.add(Label::new(text).sense(Sense::CLICK)).on_hover_cursor(CursorIcon::PointingHand);
    if label.on_hover_ui(|ui| _ = ui.label(format!("Open {}:{}", place.path, place.line))).clicked() {
        requests.show_script(place.clone());
    }
}

/// Shows a label that opens a definition's script.
pub(super) fn definition_link(
    ui: &mut Ui,
    text: RichText,
    id: &str,
    rules: &Rules,
    requests: &mut PanelRequests,
) {
    match rules.definition(id) {
        Some(definition) => script_link(ui, text, &definition.place, requests),
        None => _ = ui.label(text),
    }
}

/// Shows a box to type a filter in. Returns a function that says whether a text passes the filter.
pub(super) fn filter_box(ui: &mut Ui, filter: &mut String, hint: &str) -> impl Fn(&str) -> bool + use<> {
    ui.add(egui::TextEdit::singleline(filter).hint_text(hint).desired_width(f32::INFINITY));
    let words = filter.to_lowercase();
    move |text| words.split_whitespace().all(|word| text.to_lowercase().contains(word))
}
