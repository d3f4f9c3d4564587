//! Lists and uniforms on the device, which are uploaded again only as far as they have changed.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::Pod;
use wgpu::BufferUsages;

use super::pipelines::{DrawTarget, PipelineKind, Pipelines};
use super::{Gpu, Quad};

/// With more separate changes than this, it is quicker to write everything from the first to the last.
const MAX_WRITES: usize = 32;

pub(super) struct Uniform<T> {
    pub buffer: wgpu::Buffer,
    sent: T,
}

impl<T: Pod> Uniform<T> {
    pub fn new(gpu: &Gpu) -> Self {
        Self { buffer: gpu.buffer(size_of::<T>() as u64, BufferUsages::UNIFORM), sent: T::zeroed() }
    }

    /// Uploads the value as far as its last change. So the parts that seldom change belong at its end.
    pub fn set(&mut self, gpu: &Gpu, value: T) {
        let (old, new) = (bytemuck::bytes_of(&self.sent), bytemuck::bytes_of(&value));
        if let Some(last) = old.iter().zip(new).rposition(|(old, new)| old != new) {
            gpu.write(
                &self.buffer,
                0,
                &new[..(last + 1).next_multiple_of(wgpu::COPY_BUFFER_ALIGNMENT as usize)],
            );
            self.sent = value;
        }
    }
}

/// A buffer of instances, which grows to fit.
pub(super) struct InstanceBuffer {
    pub buffer: wgpu::Buffer,
    /// How many instances it holds. Any that did not fit on the device are left out.
    pub count: u32,
    pub bytes: u64,
}

impl InstanceBuffer {
    /// Makes a buffer that can be read as vertices, and also as `usage` says.
    pub fn new(gpu: &Gpu, usage: BufferUsages) -> Self {
        Self { buffer: gpu.buffer(1 << 16, BufferUsages::VERTEX | usage), count: 0, bytes: 0 }
    }

    pub fn upload<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) {
        let largest = gpu.device.limits().max_buffer_size;
        let items = &items[..items.len().min(largest as usize / size_of::<T>())];
        self.count = items.len() as u32;
        self.bytes = size_of_val(items) as u64;
        if self.bytes > self.buffer.size() {
            self.buffer = gpu.buffer(self.bytes.next_power_of_two().min(largest), self.buffer.usage());
        }
        if !items.is_empty() {
            gpu.write(&self.buffer, 0, bytemuck::cast_slice(items));
        }
    }
}

pub(super) struct QuadBuffer {
    list: InstanceBuffer,
    /// The range from the first quad that has a sprite to the last.
    with_sprites: Range<u32>,
    /// The same for the quads that need the shader's code for other shapes.
    with_shapes: Range<u32>,
    /// The quads that the device holds, if they came through [`Self::upload_changes`].
    uploaded: Arc<Vec<Quad>>,
}

impl QuadBuffer {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            list: InstanceBuffer::new(gpu, BufferUsages::empty()),
            with_sprites: 0..0,
            with_shapes: 0..0,
            uploaded: Arc::default(),
        }
    }

    pub fn upload(&mut self, gpu: &Gpu, quads: &[Quad]) {
        self.list.upload(gpu, quads);
        self.find_spans(quads);
    }

    /// Uploads only the quads that differ from the last call's.
    pub fn upload_changes(&mut self, gpu: &Gpu, quads: &Arc<Vec<Quad>>) {
        let old = std::mem::replace(&mut self.uploaded, quads.clone());
        if Arc::ptr_eq(&old, quads) {
            return;
        }
        if size_of_val(&quads[..]) as u64 > self.list.buffer.size() {
            return self.upload(gpu, quads);
        }
        let mut changes = runs((0..quads.len()).filter(|&index| old.get(index) != Some(&quads[index])));
        if changes.len() > MAX_WRITES {
            changes[0].end = changes[changes.len() - 1].end;
            changes.truncate(1);
        }
        for run in changes {
            gpu.write(&self.list.buffer, run.start * size_of::<Quad>(), bytemuck::cast_slice(&quads[run]));
        }
        self.list.count = quads.len() as u32;
        self.find_spans(quads);
    }

    fn find_spans(&mut self, quads: &[Quad]) {
        (self.with_sprites, self.with_shapes) = (0..0, 0..0);
        let extend =
            |span: &mut Range<u32>, index| *span = if span.end == 0 { index } else { span.start }..index + 1;
        for (index, quad) in (0..).zip(quads) {
            if quad.sprite != 0 {
                extend(&mut self.with_sprites, index);
            }
            if quad.needs_shapes() {
                extend(&mut self.with_shapes, index);
            }
        }
    }

    /// Draws the quads in `range`, which may reach past the last one.
    pub fn draw(
        &self,
        pass: &mut wgpu::RenderPass,
        pipelines: &Pipelines,
        onto: DrawTarget,
        range: Range<u32>,
    ) {
        let (start, end) = (range.start.min(self.list.count), range.end.min(self.list.count));
        if start == end {
            return;
        }
        let Self { with_sprites, with_shapes, .. } = self;
        let mut limits =
            [start, with_sprites.start, with_sprites.end, with_shapes.start, with_shapes.end, end]
                .map(|index| index.clamp(start, end));
        limits.sort_unstable();
        pass.set_vertex_buffer(0, self.list.buffer.slice(..));
        for part in limits.windows(2) {
            let sprites = with_sprites.contains(&part[0]) && onto != DrawTarget::Halo;
            let shapes = with_shapes.contains(&part[0]);
            pipelines.draw(pass, PipelineKind::Quads { onto, sprites, shapes }, 6, part[0]..part[1]);
        }
    }
}

/// The range from the first index below `length` that is `wanted` to the last.
pub(super) fn span(length: usize, wanted: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    Some((0..length).find(|&index| wanted(index))?..(0..length).rfind(|&index| wanted(index))? + 1)
}

/// Joins ascending indices into ranges of consecutive ones.
pub(super) fn runs(indices: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for index in indices {
        match runs.last_mut().filter(|run| run.end == index) {
            Some(run) => run.end += 1,
            None => runs.push(index..index + 1),
        }
    }
    runs
}
