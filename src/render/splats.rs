//! Draws the embers and dots into one texture. A compute shader writes them straight into its pixels, which is
//! called splatting. Without compute shaders, they are drawn as triangles.

use glam::UVec2;
use wgpu::{BufferUsages, TextureUsages};

use super::buffers::InstanceBuffer;
use super::gpu::begin_pass;
use super::layouts::Layouts;
use super::pipelines::{PipelineKind, Pipelines, SQRT_LIGHT};
use super::{Burst, Frame, Gpu};

/// The workgroup size of `splat_dots`.
const DOTS_PER_WORKGROUP: u32 = 64;

pub(super) struct Splats {
    pub size: UVec2,
    pub view: wgpu::TextureView,
    embers: InstanceBuffer,
    dots: InstanceBuffer,
    /// The compute shader's output, with 32 bits for each pixel. `None` if the device has no compute shaders,
    /// or cannot bind so large a buffer.
    pixels: Option<wgpu::Buffer>,
}

impl Splats {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        let bytes = u64::from(row_bytes(size)) * u64::from(size.y);
        let computes = gpu.has_compute() && bytes <= gpu.device.limits().max_storage_buffer_binding_size;
        let storage = if computes { BufferUsages::STORAGE } else { BufferUsages::empty() };
        let usage =
            TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        Self {
            size,
            view: gpu.texture(size, SQRT_LIGHT, usage).create_view(&Default::default()),
            embers: InstanceBuffer::new(gpu, storage),
            dots: InstanceBuffer::new(gpu, storage),
            pixels: computes.then(|| gpu.buffer(bytes, storage | BufferUsages::COPY_SRC)),
        }
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        (layouts, pipelines): (&Layouts, &Pipelines),
        view: &wgpu::BindGroup,
        frame: &Frame,
    ) {
        self.embers.upload(gpu, &frame.embers);
        self.dots.upload(gpu, &frame.dots);
        let (Some(pixels), Some(layout), Some(splat_pipelines)) =
            (&self.pixels, &layouts.splats, &pipelines.splat_pipelines)
        else {
            return self.draw_patches(encoder, pipelines, view, &frame.embers);
        };
        encoder.clear_buffer(pixels, 0, None);
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_bind_group(0, view, &[]);
        let work =
            [(&self.embers, self.embers.count), (&self.dots, self.dots.count.div_ceil(DOTS_PER_WORKGROUP))];
        for ((list, groups), pipeline) in
            work.into_iter().zip(splat_pipelines).filter(|((_, groups), _)| *groups > 0)
        {
            // The shader finds the list's length from the binding's.
            let items = wgpu::BufferBinding {
                buffer: &list.buffer,
                offset: 0,
                size: wgpu::BufferSize::new(list.bytes),
            };
            pass.set_pipeline(pipeline);
            pass.set_bind_group(
                1,
                &gpu.bind(layout, &[pixels.as_entire_binding(), wgpu::BindingResource::Buffer(items)]),
                &[],
            );
            pass.dispatch_workgroups(
                groups.min(gpu.device.limits().max_compute_workgroups_per_dimension),
                1,
                1,
            );
        }
        drop(pass);
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(row_bytes(self.size)),
            rows_per_image: None,
        };
        let texture = self.view.texture();
        encoder.copy_buffer_to_texture(
            wgpu::TexelCopyBufferInfo { buffer: pixels, layout },
            texture.as_image_copy(),
            texture.size(),
        );
    }

    /// Draws the embers and dots as triangles.
    fn draw_patches(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        pipelines: &Pipelines,
        view: &wgpu::BindGroup,
        embers: &[Burst],
    ) {
        let mut pass = begin_pass(encoder, &self.view, false);
        pass.set_bind_group(0, view, &[]);
        pass.set_vertex_buffer(0, self.embers.buffer.slice(..));
        // Bursts of about one size share a draw call, so that few vertices are wasted.
        let size_class = |burst: &Burst| burst.count.div_ceil(Burst::MAX_STREAKS);
        let mut first = 0;
        for run in embers.chunk_by(|a, b| size_class(a) == size_class(b)) {
            let most = run.iter().map(|burst| burst.count).max().unwrap_or(0);
            let end = first + run.len() as u32;
            pipelines.draw(&mut pass, PipelineKind::EmberPatches, 6 * most, first..end);
            first = end;
        }
        pass.set_vertex_buffer(0, self.dots.buffer.slice(..));
        pipelines.draw(&mut pass, PipelineKind::DotPatches, 6, 0..self.dots.count);
    }
}

/// The length of a row of four-byte pixels, padded as a copy between a buffer and a texture needs.
pub(super) fn row_bytes(size: UVec2) -> u32 {
    (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}
