//! Small pieces of interface that several panels share.

use egui::Ui;

/// Writes a tick as a time with hundredths of a second, such as `1:07.25`.
pub(super) fn clock(tick: u64) -> String {
    let hundredths = 100 * tick / u64::from(crate::sim::TICK_RATE);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// Shows a box to type a filter in. Returns a function that says whether a text passes the filter.
pub(super) fn filter_box(ui: &mut Ui, filter: &mut String, hint: &str) -> impl Fn(&str) -> bool + use<> {
    ui.add(egui::TextEdit::singleline(filter).hint_text(hint).desired_width(f32::INFINITY));
    let words = filter.to_lowercase();
    move |text| words.split_whitespace().all(|word| text.to_lowercase().contains(word))
}
