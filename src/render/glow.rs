//! The high-range picture that the world is drawn into, and the chain of smaller ones that blur its
//! brightest parts.

use glam::UVec2;

use super::Gpu;
use super::gpu::pass;
use super::pipelines::{HDR, Layouts, Pipelines};

/// The chain ends near this height, so the glow's reach is the same share of any screen.
const SMALLEST: u32 = 16;

pub(super) struct Picture {
    pub target: wgpu::TextureView,
    pub source: wgpu::BindGroup,
}

pub(super) struct Glow {
    pub size: UVec2,
    pub scene: Picture,
    /// Each is half the size of the one before.
    levels: Vec<Picture>,
}

impl Glow {
    pub fn new(gpu: &Gpu, layouts: &Layouts, size: UVec2) -> Self {
        let linear = wgpu::FilterMode::Linear;
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            ..Default::default()
        });
        let picture = |size: UVec2| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
            let target = gpu.texture(size.max(UVec2::ONE), HDR, usage).create_view(&Default::default());
            let resources =
                [wgpu::BindingResource::TextureView(&target), wgpu::BindingResource::Sampler(&sampler)];
            Picture { source: gpu.bind(&layouts.picture, &resources), target }
        };
        let sizes = std::iter::successors(Some(size / 2), |size| {
            Some(size / 2).filter(|half| half.min_element() >= SMALLEST)
        });
        Self { size, scene: picture(size), levels: sizes.map(picture).collect() }
    }

    pub fn blurred(&self) -> &Picture {
        &self.levels[0]
    }

    pub fn blur(&self, encoder: &mut wgpu::CommandEncoder, pipelines: &Pipelines, view: &wgpu::BindGroup) {
        let mut draw = |pipeline, from: &Picture, to: &Picture, keep| {
            let mut pass = pass(encoder, &to.target, keep);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, view, &[]);
            pass.set_bind_group(1, &from.source, &[]);
            pass.draw(0..3, 0..1);
        };
        draw(&pipelines.extract, &self.scene, &self.levels[0], false);
        self.levels.windows(2).for_each(|pair| draw(&pipelines.shrink, &pair[0], &pair[1], false));
        self.levels.windows(2).rev().for_each(|pair| draw(&pipelines.spread, &pair[1], &pair[0], true));
    }
}
