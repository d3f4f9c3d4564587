//! The bar under the field: the clock, and what things snap to.

use egui::{Button, Label, RichText, Slider, SliderClamping, Ui, vec2};

use super::controls::number;
use crate::studio::editor::shapes::clock::Clock;
use crate::studio::editor::shapes::settings::{Settings, TOOLS};
use crate::studio::editor::shapes::zoom::Zoom;

/// The room that is left beside the slider for the time, in points.
const TIME_WIDTH: f32 = 70.0;

/// `cycle` is how many seconds the slider covers.
pub fn bar(ui: &mut Ui, clock: &mut Clock, cycle: f64, settings: &mut Settings, zoom: &mut Zoom) {
    ui.add_space(4.0);
    ui.horizontal(|ui| clock_controls(ui, clock, cycle));
    ui.horizontal_wrapped(|ui| {
        let snapping = &mut settings.snapping;
        ui.weak("Snap to").on_hover_text("Hold Ctrl to stop snapping for a moment");
        ui.checkbox(&mut snapping.to_grid, "a grid of");
        ui.add(number(&mut snapping.step, 0.5..=200.0, 0.25));
        ui.checkbox(&mut snapping.to_angles, "angles of");
        ui.add(number(&mut snapping.angle_step, 0.5..=180.0, 0.25).suffix("°"));
        ui.checkbox(&mut snapping.to_bricks, "bricks and the middle");
        ui.separator();
        ui.checkbox(&mut settings.both_sides, "Both sides")
            .on_hover_text("Repeats each change across the middle of the field");
        ui.separator();
        let percent = zoom.camera.as_ref().map_or(100.0, |camera| 100.0 * camera.goal.zoom);
        let help = "The wheel zooms, and the middle button drags the view. Click to see the whole field";
        if ui.button(format!("Zoom {percent:.0}%")).on_hover_text(help).clicked() {
            zoom.camera = None;
            ui.ctx().request_repaint();
        }
    });
    for (.., help) in TOOLS.into_iter().filter(|&(tool, ..)| tool == settings.tool) {
        ui.add(Label::new(RichText::new(format!("{help} Ctrl stops snapping.")).weak()).truncate());
    }
    ui.add_space(2.0);
}

fn clock_controls(ui: &mut Ui, clock: &mut Clock, cycle: f64) {
    if ui.add_enabled(clock.seconds > 0.0, Button::new("To the start")).on_hover_text("Home").clicked() {
        clock.seconds = 0.0;
    }
    let play = Button::new(if clock.is_playing { "Pause" } else { "Play" }).min_size(vec2(56.0, 0.0));
    clock.is_playing ^= ui.add(play).on_hover_text("Moves the groups while you edit (Space)").clicked();
    // The slider covers the cycle that the clock is in, and its right end still belongs to that cycle.
    let start = ((clock.seconds / cycle - 1e-9).ceil() - 1.0).max(0.0) * cycle;
    let mut within = clock.seconds - start;
    ui.spacing_mut().slider_width = (ui.available_width() - TIME_WIDTH).max(40.0);
    let slider = Slider::new(&mut within, 0.0..=cycle).clamping(SliderClamping::Edits);
    let slider = ui.add(slider.show_value(false).smart_aim(false));
    if slider.is_pointer_button_down_on() || slider.changed() {
        // At the left end the clock would fall into the cycle before, and the drag would go on from there.
        clock.seconds = start + if start > 0.0 { within.max(1e-3) } else { within };
        clock.is_playing = false;
    }
    let time = number(&mut clock.seconds, 0.0..=Clock::MAX_SECONDS, 0.02);
    ui.add(time.custom_formatter(|seconds, _| format!("{seconds:.2}")).suffix(" s"));
}
