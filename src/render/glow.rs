//! The glow, also known as bloom: the HDR picture that the world is drawn into, and the chain of smaller
//! pictures that blur its brightest parts.
//!
//! The low tier has a cheaper glow, called the halo, which uses only the small end of the chain.

use glam::UVec2;

use super::Gpu;
use super::gpu::begin_pass;
use super::layouts::Layouts;
use super::pipelines::{HDR, PipelineKind, Pipelines, SQRT_LIGHT};

/// The chain ends near this height, so the glow's reach is the same share of any screen.
const SMALLEST: u32 = 16;
/// The low tier joins the chain at the first picture that is no higher than this.
const HALO_HEIGHT: u32 = 128;

/// A texture that one pass draws into through `target`, and the next reads through `source`.
pub(super) struct Picture {
    pub target: wgpu::TextureView,
    pub source: wgpu::BindGroup,
}

impl Picture {
    pub fn new(gpu: &Gpu, layouts: &Layouts, size: UVec2, format: wgpu::TextureFormat) -> Self {
        let target = gpu.render_texture(size, format);
        let resources =
            [wgpu::BindingResource::TextureView(&target), wgpu::BindingResource::Sampler(&layouts.bilinear)];
        Self { source: gpu.bind(&layouts.picture, &resources), target }
    }
}

pub(super) struct Glow {
    pub size: UVec2,
    pub scene: Picture,
    /// Each is half the size of the one before.
    levels: Vec<Picture>,
    /// The low tier's finished glow.
    pub halo: wgpu::TextureView,
    /// The index in `levels` at which the halo starts.
    halo_level: usize,
}

impl Glow {
    pub fn new(gpu: &Gpu, layouts: &Layouts, size: UVec2) -> Self {
        let picture = |size| Picture::new(gpu, layouts, size, HDR);
        let sizes: Vec<_> = std::iter::successors(Some(size / 2), |size| {
            Some(size / 2).filter(|half| half.min_element() >= SMALLEST)
        })
        .collect();
        let halo_level = sizes.iter().position(|size| size.min_element() <= HALO_HEIGHT).unwrap_or(0);
        Self {
            size,
            scene: picture(size),
            halo: gpu.render_texture(sizes[halo_level], SQRT_LIGHT),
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

    /// The size of [`Self::halo_start`], as a share of the display's.
    pub fn halo_scale(&self) -> f32 {
        0.5f32.powi(self.halo_level as i32 + 1)
    }

    /// Blurs `scene` into [`Self::blurred`]. If `halo` is true, it blurs [`Self::halo_start`] into `self.halo`
    /// instead.
    pub fn blur(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        pipelines: &Pipelines,
        view: &wgpu::BindGroup,
        halo: bool,
    ) {
        let mut draw = |kind, from: &Picture, to: &wgpu::TextureView| {
            let mut pass = begin_pass(encoder, to, kind == PipelineKind::Spread);
            pass.set_bind_group(0, view, &[]);
            pass.set_bind_group(1, &from.source, &[]);
            pipelines.draw(&mut pass, kind, 3, 0..1);
        };
        let levels = &self.levels[if halo { self.halo_level } else { 0 }..];
        if !halo {
            draw(PipelineKind::Extract, &self.scene, &levels[0].target);
        }
        levels.windows(2).for_each(|pair| draw(PipelineKind::Shrink, &pair[0], &pair[1].target));
        levels.windows(2).rev().for_each(|pair| draw(PipelineKind::Spread, &pair[1], &pair[0].target));
        if halo {
            draw(PipelineKind::Halo, &levels[0], &self.halo);
        }
    }
}
