//! Draws egui's triangles over a frame.

use glam::UVec2;

use super::{Frame, Gpu, Renderer};

/// The texture that holds the game's own pictures. It is the only one that is registered, so it has the first id.
pub(crate) const PICTURES_TEXTURE: egui::TextureId = egui::TextureId::User(0);

/// The output of one egui pass.
#[derive(Default)]
pub struct Panels {
    pub(crate) triangles: Vec<egui::ClippedPrimitive>,
    /// The changes to egui's textures. Drawing takes them, so append each pass's changes to any that are left.
    pub(crate) textures: egui::TexturesDelta,
    pub(crate) pixels_per_point: f32,
}

impl Drop for Panels {
    fn drop(&mut self) {
        self.textures.clear();
    }
}

pub(crate) struct PanelRenderer(egui_wgpu::Renderer);

impl PanelRenderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self(egui_wgpu::Renderer::new(&gpu.device, format, options))
    }

    /// Draws a frame's layers into [`PICTURES_TEXTURE`], which gets this size.
    pub fn set_pictures(&mut self, renderer: &mut Renderer, frame: &Frame, size: UVec2) {
        let view = renderer.layers_as_texture(frame, size);
        let (device, filter) = (&renderer.gpu.device, wgpu::FilterMode::Linear);
        if self.0.texture(&PICTURES_TEXTURE).is_some() {
            self.0.update_egui_texture_from_wgpu_texture(device, &view, filter, PICTURES_TEXTURE);
        } else {
            self.0.register_native_texture(device, &view, filter);
        }
    }

    pub fn draw(
        &mut self,
        Gpu { device, queue, .. }: &Gpu,
        panels: &mut Panels,
        view: &wgpu::TextureView,
        size: UVec2,
    ) {
        for (id, changes) in panels.textures.set.drain() {
            changes.iter().for_each(|change| self.0.update_texture(device, queue, id, change));
        }
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: size.into(),
            pixels_per_point: panels.pixels_per_point,
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = self.0.update_buffers(device, queue, &mut encoder, &panels.triangles, &screen);
        let target = wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        self.0.render(&mut pass.forget_lifetime(), &panels.triangles, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        panels.textures.free.drain().for_each(|id| self.0.free_texture(&id));
    }
}
