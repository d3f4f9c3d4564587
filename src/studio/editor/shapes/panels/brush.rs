//! The controls for the bricks that are about to be placed.

use egui::{Button, Shape, Stroke, Ui, vec2};
use glam::Vec2;

use super::controls::{degrees, number, optional, row};
use crate::pack::MAX_RING;
use crate::sim::{Brick, Solid};
use crate::studio::editor::shapes::presets::Preset;
use crate::studio::editor::shapes::settings::{Brush, USUAL_RING};

const BUTTON: egui::Vec2 = vec2(32.0, 26.0);

/// `grid_brick` is the size of a brick in the level's grid.
pub fn brush_controls(ui: &mut Ui, brush: &mut Brush, grid_brick: Vec2, is_ring: bool) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (key, (preset, name)) in (1..).zip(Preset::ALL) {
            if preset_button(ui, preset, brush.preset == preset)
                .on_hover_text(format!("{name} ({key})"))
                .clicked()
            {
                (brush.preset, brush.size) = (preset, None);
            }
        }
    });
    row(ui, "Size", |ui| {
        let usual = brush.preset.usual_size(grid_brick);
        let mut size = brush.size.unwrap_or(usual);
        ui.add(number(&mut size.x, 2.0..=Brick::MAX_SIZE, 1.0).prefix("w "));
        ui.add(number(&mut size.y, 2.0..=Brick::MAX_SIZE, 1.0).prefix("h "));
        brush.size = (size != usual).then_some(size);
        degrees(ui, &mut brush.angle).on_hover_text("Q and E turn it");
        ui.add(number(&mut brush.gap, 0.0..=1000.0, 0.25).prefix("gap "))
            .on_hover_text("Between the bricks of a row or a ring");
    });
    if is_ring {
        row(ui, "Count", |ui| {
            optional(ui, "Fixed", &mut brush.ring_count, USUAL_RING, |ui, count| {
                ui.add(number(count, 2..=MAX_RING as u32, 0.1));
            });
            if brush.ring_count.is_none() {
                ui.weak("as many as fit");
            }
        });
    }
}

fn preset_button(ui: &mut Ui, preset: Preset, is_chosen: bool) -> egui::Response {
    let size =
        if preset == Preset::Arc { Vec2::new(17.0, 6.0) } else { preset.usual_size(Vec2::new(20.0, 10.0)) };
    let Some(collider) = preset.collider(size) else {
        return ui.add(Button::new("Kind's").selected(is_chosen).min_size(BUTTON));
    };
    let response = ui.add(Button::new("").selected(is_chosen).min_size(BUTTON));
    let contour = Solid::new(&collider, size, Vec2::ZERO, 0.0).contour().into_iter();
    let points = contour.map(|point| response.rect.center() + vec2(point.x as f32, point.y as f32));
    ui.painter()
        .add(Shape::closed_line(points.collect(), Stroke::new(1.4, ui.visuals().strong_text_color())));
    response
}
