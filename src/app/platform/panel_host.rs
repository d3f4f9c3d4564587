//! What a window needs from whatever shows the studio's panels in it.

use std::time::Duration;

use glam::UVec2;
use winit::event::WindowEvent;
use winit::window::Window;

use crate::app::live::Live;
use crate::render::{Gpu, Renderer};

/// The window reaches the panels only through this, so a build that makes none does not contain them.
pub(super) trait PanelHost {
    /// Takes an event, and returns whether the game should get it too.
    fn handle_event(&mut self, window: &Window, event: &WindowEvent, live: &Live) -> bool;

    /// Runs the panels for a frame.
    fn run(&mut self, window: &Window, live: &mut Live, renderer: &mut Renderer);

    /// How soon they want another frame.
    fn due_in(&self) -> Duration;

    /// Draws them over the game's picture.
    fn draw(&mut self, gpu: &Gpu, view: &wgpu::TextureView, size: UVec2);
}
