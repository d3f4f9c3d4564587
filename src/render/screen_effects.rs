//! The pictures and the numbers that a frame's screen effects read.

use glam::UVec2;

use super::buffers::Uniform;
use super::glow::Picture;
use super::layouts::Layouts;
use super::{Gpu, ScreenEffect};

/// What one effect reads: the picture so far, and its own numbers.
pub(super) struct EffectInput {
    pub picture: Picture,
    params: Uniform<[f32; ScreenEffect::PARAMS]>,
    params_group: wgpu::BindGroup,
}

impl EffectInput {
    pub fn new(gpu: &Gpu, layouts: &Layouts, size: UVec2, format: wgpu::TextureFormat) -> Self {
        let params = Uniform::new(gpu);
        Self {
            picture: Picture::new(gpu, layouts, size, format),
            params_group: gpu.bind(&layouts.effect_params, &[params.buffer.as_entire_binding()]),
            params,
        }
    }

    pub fn upload(&mut self, gpu: &Gpu, effect: &ScreenEffect) {
        self.params.set(gpu, effect.params);
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass) {
        pass.set_bind_group(1, &self.picture.source, &[]);
        pass.set_bind_group(2, &self.params_group, &[]);
    }
}
