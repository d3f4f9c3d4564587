//! Gathers the embers and dots into one texture, with a compute shader or else with triangles.

use glam::UVec2;
use wgpu::{BufferUsages, TextureUsages};

use super::buffers::Instances;
use super::gpu::pass;
use super::layouts::Layouts;
use super::pipelines::{Job, Pipelines, ROOTS};
use super::{Burst, Frame, Gpu};

/// The workgroup size of `splat_dots`.
const DOTS_TO_A_GROUP: u32 = 64;

pub(super) struct Splats {
    pub size: UVec2,
    pub view: wgpu::TextureView,
    embers: Instances,
    dots: Instances,
    /// A word for each pixel, unless the device cannot compute on so many.
    words: Option<wgpu::Buffer>,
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
            view: gpu.texture(size, ROOTS, usage).create_view(&Default::default()),
            embers: Instances::new(gpu, storage),
            dots: Instances::new(gpu, storage),
            words: computes.then(|| gpu.buffer(bytes, storage | BufferUsages::COPY_SRC)),
        }
    }

    pub fn gather(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        (layouts, pipelines): (&Layouts, &Pipelines),
        view: &wgpu::BindGroup,
        frame: &Frame,
    ) {
        self.embers.upload(gpu, &frame.embers);
        self.dots.upload(gpu, &frame.dots);
        let (Some(words), Some(layout), Some(splatters)) =
            (&self.words, &layouts.splats, &pipelines.splatters)
        else {
            return self.draw_patches(encoder, pipelines, view, &frame.embers);
        };
        encoder.clear_buffer(words, 0, None);
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_bind_group(0, view, &[]);
        let work =
            [(&self.embers, self.embers.count), (&self.dots, self.dots.count.div_ceil(DOTS_TO_A_GROUP))];
        for ((list, groups), pipeline) in
            work.into_iter().zip(splatters).filter(|((_, groups), _)| *groups > 0)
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
                &gpu.bind(layout, &[words.as_entire_binding(), wgpu::BindingResource::Buffer(items)]),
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
            wgpu::TexelCopyBufferInfo { buffer: words, layout },
            texture.as_image_copy(),
            texture.size(),
        );
    }

    fn draw_patches(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        pipelines: &Pipelines,
        view: &wgpu::BindGroup,
        embers: &[Burst],
    ) {
        let mut pass = pass(encoder, &self.view, false);
        pass.set_bind_group(0, view, &[]);
        pass.set_vertex_buffer(0, self.embers.buffer.slice(..));
        // Bursts of about one size share a draw call, so that few vertices are wasted.
        let (class, mut first) = (|burst: &Burst| burst.count.div_ceil(Burst::MAX_STREAKS), 0);
        for run in embers.chunk_by(|a, b| class(a) == class(b)) {
            let (most, end) =
                (run.iter().map(|burst| burst.count).max().unwrap_or(0), first + run.len() as u32);
            pipelines.draw(&mut pass, Job::EmberPatches, 6 * most, first..end);
            first = end;
        }
        pass.set_vertex_buffer(0, self.dots.buffer.slice(..));
        pipelines.draw(&mut pass, Job::DotPatches, 6, 0..self.dots.count);
    }
}

pub(super) fn row_bytes(size: UVec2) -> u32 {
    (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}
