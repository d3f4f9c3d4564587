//! Runs the studio's egui in the window.

use std::time::Duration;

use egui::{OutputCommand, Ui, ViewportId};
use glam::UVec2;
use winit::event::{ElementState, WindowEvent};
use winit::keyboard::Key;
use winit::window::Window;

use super::panel_host::PanelHost;
use crate::app::live::Live;
use crate::render::{Gpu, PanelRenderer, Panels, Renderer, Screen};

pub(super) struct EguiHost {
    pub state: egui_winit::State,
    panels: Panels,
    renderer: PanelRenderer,
    due_in: Duration,
    /// Whether Ctrl or Command is down. A letter is then a shortcut of the studio, and not a key of the game.
    holds_command: bool,
}

impl EguiHost {
    pub fn new(screen: &Screen) -> Self {
        let window = screen.window();
        let scale = Some(window.scale_factor() as f32);
        let state = egui_winit::State::new(
            crate::studio::context(),
            ViewportId::ROOT,
            window,
            scale,
            None,
            Some(2048),
        );
        let renderer = PanelRenderer::new(screen.gpu(), screen.format());
        Self { state, panels: Panels::default(), renderer, due_in: Duration::ZERO, holds_command: false }
    }

    /// Runs a frame of the interface that `show` builds. Returns any text that was copied in it.
    pub fn show(&mut self, window: &Window, show: impl FnMut(&mut Ui)) -> Option<String> {
        let (context, input) = (self.state.egui_ctx().clone(), self.state.take_egui_input(window));
        let output = context.run_ui(input, show);
        self.due_in =
            output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::MAX, |root| root.repaint_delay);
        let copied = output.platform_output.commands.iter().rev().find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        self.state.handle_platform_output(window, output.platform_output);
        self.panels.triangles = context.tessellate(output.shapes, output.pixels_per_point);
        self.panels.pixels_per_point = output.pixels_per_point;
        self.panels.textures.append(output.textures_delta);
        copied
    }

    /// Draws the pictures that the panels have asked for. Call it after [`Self::show`].
    pub fn update_pictures(&mut self, live: &mut Live, renderer: &mut Renderer) {
        if let Some((frame, size)) = live.studio.as_mut().and_then(|studio| studio.take_pictures()) {
            self.renderer.set_pictures(renderer, &frame, size);
        }
    }
}

impl PanelHost for EguiHost {
    fn handle_event(&mut self, window: &Window, event: &WindowEvent, live: &Live) -> bool {
        let _ = self.state.on_window_event(window, event);
        if let WindowEvent::ModifiersChanged(modifiers) = event {
            self.holds_command = modifiers.state().control_key() || modifiers.state().super_key();
        }
        live.studio.as_ref().is_none_or(|studio| match event {
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                studio.lends_keys && !(self.holds_command && matches!(event.logical_key, Key::Character(_)))
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, .. }
            | WindowEvent::CursorMoved { .. }
            | WindowEvent::Touch(_) => studio.game_has_pointer,
            _ => true,
        })
    }

    fn run(&mut self, window: &Window, live: &mut Live, renderer: &mut Renderer) {
        self.show(window, |ui| live.show_studio(ui, renderer));
        self.update_pictures(live, renderer);
    }

    fn due_in(&self) -> Duration {
        self.due_in
    }

    fn draw(&mut self, gpu: &Gpu, view: &wgpu::TextureView, size: UVec2) {
        self.renderer.draw(gpu, &mut self.panels, view, size);
    }
}
