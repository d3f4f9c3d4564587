//! How the panels look.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Color32, Context, FontData, FontFamily, Theme, vec2};

pub(super) const ACCENT: Color32 = Color32::from_rgb(79, 224, 216);
/// The colour of the run before a change, and of whatever is unsaved.
pub(super) const CHANGED: Color32 = Color32::from_rgb(255, 170, 90);
pub(super) const BAD: Color32 = Color32::from_rgb(255, 110, 125);
pub(super) const GOOD: Color32 = Color32::from_rgb(150, 240, 110);
pub(super) const MUTED: Color32 = Color32::from_rgb(142, 156, 190);
/// The background of text fields and of the timeline's bar.
pub(super) const INSET: Color32 = Color32::from_rgb(7, 9, 20);

/// Makes an egui context with the studio's fonts and colours.
pub fn context() -> Context {
    let context = Context::default();
    // This font supplies the symbols on capsules, which egui's own fonts lack.
    let fallback = [FontFamily::Proportional, FontFamily::Monospace]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    context.add_font(FontInsert::new(
        "symbols",
        FontData::from_static(dejavu::sans::regular()),
        fallback.into(),
    ));
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(7.0, 3.0);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        let visuals = &mut style.visuals;
        visuals.panel_fill = Color32::from_rgb(15, 19, 36);
        visuals.window_fill = Color32::from_rgb(22, 28, 50);
        visuals.extreme_bg_color = INSET;
        visuals.slider_trailing_fill = true;
        visuals.selection.bg_fill = Color32::from_rgb(22, 98, 110);
        visuals.selection.stroke.color = Color32::WHITE;
        visuals.weak_text_color = Some(MUTED);
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = Color32::from_rgb(40, 48, 78);
        widgets.noninteractive.fg_stroke.color = Color32::from_rgb(214, 222, 242);
        for (widget, light) in [
            (&mut widgets.inactive, 0),
            (&mut widgets.open, 10),
            (&mut widgets.hovered, 16),
            (&mut widgets.active, 28),
        ] {
            widget.bg_fill = Color32::from_rgb(38 + light, 47 + light, 78 + light);
            widget.weak_bg_fill = widget.bg_fill;
            widget.fg_stroke.color = Color32::from_rgb(228, 234, 250);
        }
    });
    context
}

pub(super) fn color(crate::sim::Color([red, green, blue]): crate::sim::Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}
