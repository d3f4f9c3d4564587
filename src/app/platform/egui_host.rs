//! Runs the studio's egui in the window.

use std::time::Duration;

use egui::ViewportId;
use winit::event::{ElementState, WindowEvent};
use winit::window::Window;

use crate::app::live::Live;
use crate::render::{Panels, Renderer};

pub(super) struct EguiHost {
    state: egui_winit::State,
    pub panels: Panels,
    /// How soon egui wants another frame.
    pub due_in: Duration,
}

impl EguiHost {
    pub fn new(window: &Window) -> Self {
        let scale = Some(window.scale_factor() as f32);
        let state = egui_winit::State::new(
            crate::studio::context(),
            ViewportId::ROOT,
            window,
            scale,
            None,
            Some(2048),
        );
        Self { state, panels: Panels::default(), due_in: Duration::ZERO }
    }

    /// Gives egui an event, and returns whether the game should get it too.
    pub fn handle_event(&mut self, window: &Window, event: &WindowEvent, live: &Live) -> bool {
        let _ = self.state.on_window_event(window, event);
        live.studio.as_ref().is_none_or(|studio| match event {
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => studio.lends_keys,
            WindowEvent::MouseInput { state: ElementState::Pressed, .. }
            | WindowEvent::CursorMoved { .. }
            | WindowEvent::Touch(_) => studio.game_has_pointer,
            _ => true,
        })
    }

    pub fn run(&mut self, window: &Window, live: &mut Live, renderer: &mut Renderer) {
        let (context, input) = (self.state.egui_ctx().clone(), self.state.take_egui_input(window));
        let output = context.run_ui(input, |ui| live.show_studio(ui, renderer));
        self.due_in =
            output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::MAX, |root| root.repaint_delay);
        self.state.handle_platform_output(window, output.platform_output);
        self.panels.triangles = context.tessellate(output.shapes, output.pixels_per_point);
        self.panels.pixels_per_point = output.pixels_per_point;
        self.panels.textures.append(output.textures_delta);
    }
}
