//! Syntax highlighting.

use egui::text::LayoutJob;
use egui::{TextFormat, TextStyle, Ui};

/// Lays Lua out in the monospace font, in colour and with no wrapping. The job's text is exactly `text`.
pub fn highlight(ui: &Ui, text: &str) -> LayoutJob {
    let format = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), ui.visuals().text_color());
    LayoutJob::single_section(text.to_owned(), format)
}
