//! Zooming in on the field with the wheel, and moving about it with the middle button.

use egui::PointerButton;
use glam::Vec2;

use crate::sim::{Camera, CameraView, Name};
use crate::studio::editor::canvas::Canvas;

const LEAST_ZOOM: f32 = 0.5;
const MOST_ZOOM: f32 = 8.0;
/// Scrolling by this many points doubles the zoom.
const SCROLL_TO_DOUBLE: f32 = 200.0;

#[derive(Default)]
pub struct Zoom {
    /// With none, the whole field is shown.
    pub camera: Option<Camera>,
}

impl Zoom {
    pub fn handle_pointer(&mut self, canvas: &Canvas, field: Vec2) {
        let response = canvas.response;
        let Some(pointer) = response.hover_pos().map(|point| canvas.field.in_field(point)) else { return };
        let factor = response
            .ctx
            .input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_TO_DOUBLE).exp2());
        let pulled = if response.dragged_by(PointerButton::Middle) {
            response.drag_delta()
        } else {
            Default::default()
        };
        if factor == 1.0 && pulled == egui::Vec2::ZERO {
            return;
        }
        // The view is the game's own camera, so the real picture is what is enlarged.
        let camera = self.camera.get_or_insert_with(|| Camera::new(Name::default(), field));
        let zoom = (camera.goal.zoom * factor).clamp(LEAST_ZOOM, MOST_ZOOM);
        let center = pointer + (camera.goal.center - pointer) * camera.goal.zoom / zoom
            - Vec2::new(pulled.x, pulled.y) / canvas.field.scale();
        camera.goal = camera.confined(CameraView { center, zoom }, field);
        response.ctx.request_repaint();
    }
}
