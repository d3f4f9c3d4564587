//! The high-range picture that the world is drawn into, and the chain of smaller ones that blur its
//! brightest parts.

use glam::UVec2;

use super::Gpu;
use super::gpu::pass;
use super::layouts::Layouts;
use super::pipelines::{HDR, Job, Pipelines, ROOTS};

/// The chain ends near this height, so the glow's reach is the same share of any screen.
const SMALLEST: u32 = 16;
/// The low tier joins the chain at the first picture that is no higher than this.
const HALO_HEIGHT: u32 = 128;

pub(super) struct Picture {
    pub target: wgpu::TextureView,
    pub source: wgpu::BindGroup,
}

pub(super) struct Glow {
    pub size: UVec2,
    pub scene: Picture,
    /// Each is half the size of the one before.
    levels: Vec<Picture>,
    /// The low tier's finished glow, and the level that it comes from.
    pub halo: wgpu::TextureView,
    halo_level: usize,
}

impl Glow {
    pub fn new(gpu: &Gpu, layouts: &Layouts, size: UVec2) -> Self {
        let picture = |size: UVec2| {
            let target = gpu.canvas(size, HDR);
            let resources = [
                wgpu::BindingResource::TextureView(&target),
                wgpu::BindingResource::Sampler(&layouts.bilinear),
            ];
            Picture { source: gpu.bind(&layouts.picture, &resources), target }
        };
        let sizes: Vec<_> = std::iter::successors(Some(size / 2), |size| {
            Some(size / 2).filter(|half| half.min_element() >= SMALLEST)
        })
        .collect();
        let halo_level = sizes.iter().position(|size| size.min_element() <= HALO_HEIGHT).unwrap_or(0);
        Self {
            size,
            scene: picture(size),
            halo: gpu.canvas(sizes[halo_level], ROOTS),
            halo_level,
            levels: sizes.into_iter().map(picture).collect(),
        }
    }

    pub fn blurred(&self) -> &Picture {
        &self.levels[0]
    }

    /// Where the low tier draws what glows.
    pub fn halo_start(&self) -> &wgpu::TextureView {
        &self.levels[self.halo_level].target
    }

    /// The size of that against the display's.
    pub fn halo_scale(&self) -> f32 {
        0.5f32.powi(self.halo_level as i32 + 1)
    }

    /// From `scene` to [`Self::blurred`], or with `halo`, from [`Self::halo_start`] to `halo`.
    pub fn blur(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        pipelines: &Pipelines,
        view: &wgpu::BindGroup,
        halo: bool,
    ) {
        let mut draw = |job, from: &Picture, to: &wgpu::TextureView| {
            let mut pass = pass(encoder, to, job == Job::Spread);
            pass.set_bind_group(0, view, &[]);
            pass.set_bind_group(1, &from.source, &[]);
            pipelines.draw(&mut pass, job, 3, 0..1);
        };
        let levels = &self.levels[if halo { self.halo_level } else { 0 }..];
        if !halo {
            draw(Job::Extract, &self.scene, &levels[0].target);
        }
        levels.windows(2).for_each(|pair| draw(Job::Shrink, &pair[0], &pair[1].target));
        levels.windows(2).rev().for_each(|pair| draw(Job::Spread, &pair[1], &pair[0].target));
        if halo {
            draw(Job::Halo, &levels[0], &self.halo);
        }
    }
}
