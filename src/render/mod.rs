//! Draws a [`Frame`] with wgpu. It has never heard of a brick.
//!
//! The background, the world's quads and the sparks go into a high-range picture. Its brightest
//! parts are blurred and added back, the result is mapped to the display's range, and the layers
//! go on top.

mod frame;
mod glow;
mod gpu;
mod pipelines;
mod shader;
mod sprites;
mod target;
mod text;

use bytemuck::{Pod, Zeroable};
use glam::UVec2;

pub use frame::{Burst, Font, Frame, Label, Layer, Quad, Rgba};
pub use gpu::Gpu;
pub use pipelines::Pipelines;
pub use shader::{Shader, ShaderError, Shaders};
pub use sprites::{Atlas, Sprite};
pub use target::{Image, Screen};
pub use text::{Fonts, Measure};

use glow::Glow;
use gpu::pass;
use pipelines::Layouts;
use text::Text;

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "no graphics adapter: Rebote needs Vulkan, Metal, DirectX 12 or OpenGL 3.3. Install your graphics card's \
         driver, or on Debian or Ubuntu a software one: sudo apt install libvulkan1 mesa-vulkan-drivers"
    )]
    NoAdapter,
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("this graphics device cannot draw a picture of {} × {}", .0.x, .0.y)]
    TooLarge(UVec2),
}

impl RenderError {
    fn device(error: impl std::fmt::Display) -> Self {
        Self::Device(error.to_string())
    }
}

/// `View` in the shaders.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct View {
    background: Rgba,
    size: [f32; 2],
    offset: [f32; 2],
    stage: [f32; 2],
    scale: f32,
    time: f32,
    glow: f32,
    padding: [f32; 3],
}

struct ViewBinding {
    buffer: wgpu::Buffer,
    group: wgpu::BindGroup,
}

/// A vertex buffer that grows to fit.
struct Instances(wgpu::Buffer);

impl Instances {
    fn new(gpu: &Gpu) -> Self {
        Self(gpu.buffer(1 << 16, wgpu::BufferUsages::VERTEX))
    }

    /// Returns how many fitted on the device.
    fn upload<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) -> u32 {
        let largest = gpu.device.limits().max_buffer_size;
        let items = &items[..items.len().min(largest as usize / size_of::<T>())];
        let bytes = size_of_val(items) as u64;
        if bytes > self.0.size() {
            self.0 = gpu.buffer(bytes.next_power_of_two().min(largest), wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.0, 0, bytemuck::cast_slice(items));
        items.len() as u32
    }
}

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    layouts: Layouts,
    pipelines: Pipelines,
    glow: Glow,
    atlas: wgpu::BindGroup,
    text: Text,
    world_view: ViewBinding,
    pixel_view: ViewBinding,
    world_quads: Instances,
    overlay_quads: Instances,
    bursts: Instances,
}

impl Renderer {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
        sprites: &Atlas,
    ) -> Result<Self, ShaderError> {
        let layouts = Layouts::new(gpu);
        let view = || {
            let buffer = gpu.buffer(size_of::<View>() as u64, wgpu::BufferUsages::UNIFORM);
            ViewBinding { group: gpu.bind(&layouts.view, &[buffer.as_entire_binding()]), buffer }
        };
        Ok(Self {
            pipelines: Pipelines::new(gpu, &layouts, shaders, format)?,
            glow: Glow::new(gpu, &layouts, UVec2::ONE),
            atlas: sprites.upload(gpu, &layouts),
            text: Text::new(gpu, format),
            world_view: view(),
            pixel_view: view(),
            world_quads: Instances::new(gpu),
            overlay_quads: Instances::new(gpu),
            bursts: Instances::new(gpu),
            gpu: gpu.clone(),
            format,
            layouts,
        })
    }

    /// Builds pipelines without using them yet.
    pub fn compile(&self, shaders: &Shaders) -> Result<Pipelines, ShaderError> {
        Pipelines::new(&self.gpu, &self.layouts, shaders, self.format)
    }

    pub fn install(&mut self, pipelines: Pipelines) {
        self.pipelines = pipelines;
    }

    pub fn set_sprites(&mut self, sprites: &Atlas) {
        self.atlas = sprites.upload(&self.gpu, &self.layouts);
    }

    fn draw(&mut self, frame: &Frame, target: &wgpu::TextureView, size: UVec2) {
        if self.glow.size != size {
            self.glow = Glow::new(&self.gpu, &self.layouts, size);
        }
        let view = View {
            background: frame.background,
            size: size.as_vec2().into(),
            offset: frame.offset.into(),
            stage: frame.stage.into(),
            scale: frame.scale,
            time: frame.time,
            glow: frame.glow,
            padding: [0.0; 3],
        };
        self.gpu.queue.write_buffer(&self.world_view.buffer, 0, bytemuck::bytes_of(&view));
        self.gpu.queue.write_buffer(
            &self.pixel_view.buffer,
            0,
            bytemuck::bytes_of(&View { offset: [0.0; 2], scale: 1.0, ..view }),
        );

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.draw_world(&mut encoder, frame);
        if frame.glow > 0.0 {
            self.glow.blur(&mut encoder, &self.pipelines, &self.world_view.group);
        }
        self.compose(&mut encoder, frame, target);
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn draw_world(&mut self, encoder: &mut wgpu::CommandEncoder, frame: &Frame) {
        let (quads, bursts) =
            (self.world_quads.upload(&self.gpu, &frame.quads), self.bursts.upload(&self.gpu, &frame.bursts));
        let mut pass = pass(encoder, &self.glow.scene.target, false);
        pass.set_bind_group(0, &self.world_view.group, &[]);
        pass.set_pipeline(
            self.pipelines.backdrops.get(&frame.backdrop).unwrap_or(&self.pipelines.background),
        );
        pass.draw(0..3, 0..1);
        pass.set_pipeline(&self.pipelines.world_quads);
        pass.set_bind_group(1, &self.atlas, &[]);
        pass.set_vertex_buffer(0, self.world_quads.0.slice(..));
        pass.draw(0..6, 0..quads);
        pass.set_pipeline(&self.pipelines.particles);
        pass.set_vertex_buffer(0, self.bursts.0.slice(..));
        pass.draw(0..6 * Burst::MAX_SPARKS, 0..bursts);
    }

    fn compose(&mut self, encoder: &mut wgpu::CommandEncoder, frame: &Frame, target: &wgpu::TextureView) {
        let quads: Vec<Quad> = frame.layers.iter().flat_map(|layer| &layer.quads).copied().collect();
        self.overlay_quads.upload(&self.gpu, &quads);
        self.text.prepare(&self.gpu, &frame.layers, self.glow.size);

        let mut pass = pass(encoder, target, false);
        pass.set_pipeline(&self.pipelines.compose);
        pass.set_bind_group(0, &self.world_view.group, &[]);
        pass.set_bind_group(1, &self.glow.scene.source, &[]);
        pass.set_bind_group(2, &self.glow.blurred().source, &[]);
        pass.draw(0..3, 0..1);
        let mut first = 0;
        for (index, layer) in frame.layers.iter().enumerate() {
            let end = first + layer.quads.len() as u32;
            pass.set_pipeline(&self.pipelines.overlay_quads);
            pass.set_bind_group(0, &self.pixel_view.group, &[]);
            pass.set_bind_group(1, &self.atlas, &[]);
            pass.set_vertex_buffer(0, self.overlay_quads.0.slice(..));
            pass.draw(0..6, first..end);
            self.text.draw(index, &mut pass);
            first = end;
        }
    }
}
