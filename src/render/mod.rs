//! Draws a [`Frame`] with wgpu. It has never heard of a brick.
//!
//! The ground, the world's quads and the sparks go into a high-range picture. Its brightest parts
//! are blurred and added back, the result is mapped to the display's range, and the layers go on
//! top. Where that picture would add little or cost too much, they go straight to the display.

mod buffers;
mod frame;
mod glow;
mod gpu;
mod ground;
mod layouts;
mod panels;
mod pipelines;
mod shader;
mod splats;
mod sprites;
mod still;
mod target;
mod text;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

pub use frame::{Burst, Font, Frame, Label, Layer, Quad, Quality, Rgba};
pub(crate) use frame::{Dot, Mosaic, Tile};
pub use gpu::Gpu;
pub(crate) use panels::Panels;
pub(crate) use pipelines::Pipelines;
pub(crate) use shader::{Shader, ShaderError, Shaders};
pub(crate) use sprites::Atlas;
pub use sprites::Sprite;
pub(crate) use target::Hidden;
pub use target::{Image, Screen};
pub use text::Fonts;

use buffers::{Instances, Quads, Uniform};
use glow::Glow;
use gpu::pass;
use ground::{Ground, Sources};
use layouts::Layouts;
use pipelines::{Job, Onto};
use splats::Splats;
use still::Still;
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
    confined: u32,
    padding: [f32; 2],
}

impl View {
    fn of(frame: &Frame, size: UVec2) -> Self {
        Self {
            background: frame.background,
            stage: frame.stage.into(),
            time: frame.time,
            glow: frame.glow,
            confined: frame.confined.into(),
            ..Self::bare(size.as_vec2(), frame.offset, frame.scale)
        }
    }

    /// With only what places things, so that it seldom changes.
    fn bare(size: Vec2, offset: Vec2, scale: f32) -> Self {
        Self { size: size.into(), offset: offset.into(), scale, ..Self::zeroed() }
    }
}

struct ViewBinding {
    uniform: Uniform<View>,
    group: wgpu::BindGroup,
}

impl ViewBinding {
    fn new(gpu: &Gpu, layouts: &Layouts) -> Self {
        let uniform = Uniform::new(gpu);
        Self { group: gpu.bind(&layouts.view, &[uniform.buffer.as_entire_binding()]), uniform }
    }
}

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    layouts: Layouts,
    pipelines: Pipelines,
    glow: Glow,
    ground: Ground,
    /// These two are made when they are first needed.
    still: Option<Still>,
    splats: Option<Splats>,
    atlas: wgpu::BindGroup,
    text: Text,
    world_view: ViewBinding,
    halo_view: ViewBinding,
    pixel_view: ViewBinding,
    kept_quads: Quads,
    world_quads: Quads,
    overlay_quads: Quads,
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
        Ok(Self {
            pipelines: Pipelines::new(gpu, &layouts, shaders, format)?,
            glow: Glow::new(gpu, &layouts, UVec2::ONE),
            ground: Ground::new(gpu),
            still: None,
            splats: None,
            atlas: sprites.upload(gpu, &layouts),
            text: Text::new(gpu, format),
            world_view: ViewBinding::new(gpu, &layouts),
            halo_view: ViewBinding::new(gpu, &layouts),
            pixel_view: ViewBinding::new(gpu, &layouts),
            kept_quads: Quads::new(gpu),
            world_quads: Quads::new(gpu),
            overlay_quads: Quads::new(gpu),
            bursts: Instances::new(gpu, wgpu::BufferUsages::empty()),
            gpu: gpu.clone(),
            format,
            layouts,
        })
    }

    /// Builds pipelines without using them yet.
    pub(crate) fn compile(&self, shaders: &Shaders) -> Result<Pipelines, ShaderError> {
        Pipelines::new(&self.gpu, &self.layouts, shaders, self.format)
    }

    pub fn install(&mut self, pipelines: Pipelines) {
        (self.pipelines, self.still) = (pipelines, None);
    }

    pub(crate) fn set_sprites(&mut self, sprites: &Atlas) {
        self.atlas = sprites.upload(&self.gpu, &self.layouts);
    }

    fn draw(&mut self, frame: &Frame, target: &wgpu::TextureView, size: UVec2) {
        if self.glow.size != size {
            (self.glow, self.splats) = (Glow::new(&self.gpu, &self.layouts, size), None);
        }
        self.upload(frame, size);
        let moving = frame.quality == Quality::High && !frame.backdrop.is_empty();
        let direct = frame.quality == Quality::Low || (frame.glow == 0.0 && !moving);

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let sources = Sources {
            still: (direct || frame.quality != Quality::High).then(|| self.still(&mut encoder, frame, size)),
            halo: (direct && frame.glow > 0.0).then(|| self.halo(&mut encoder, frame)),
            splats: (frame.embers.len() + frame.dots.len() > 0)
                .then(|| self.splats(&mut encoder, frame, size)),
        };
        let backdrop = sources.still.is_none().then_some(frame.backdrop.as_str());
        self.ground.prepare(&self.gpu, &self.layouts, frame, size, sources);
        if !direct {
            self.draw_world(&mut pass(&mut encoder, &self.glow.scene.target, false), Onto::Scene, backdrop);
            if frame.glow > 0.0 {
                self.glow.blur(&mut encoder, &self.pipelines, &self.world_view.group, false);
            }
        }
        let mut last = pass(&mut encoder, target, false);
        match direct {
            true => self.draw_world(&mut last, Onto::Display, None),
            false => self.compose(&mut last, &self.world_view),
        }
        self.draw_layers(&mut last, &frame.layers);
        drop(last);
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn upload(&mut self, frame: &Frame, size: UVec2) {
        let gpu = &self.gpu;
        self.world_view.uniform.set(gpu, View::of(frame, size));
        self.pixel_view.uniform.set(gpu, View::bare(size.as_vec2(), Vec2::ZERO, 1.0));
        self.kept_quads.keep(gpu, &frame.kept);
        self.world_quads.upload(gpu, &frame.quads);
        self.bursts.upload(gpu, &frame.bursts);
        self.overlay_quads.keep(
            gpu,
            &frame.layers.iter().flat_map(|layer| &layer.quads).copied().collect::<Vec<_>>().into(),
        );
        self.text.prepare(gpu, &frame.layers, size);
    }

    fn still(&mut self, encoder: &mut wgpu::CommandEncoder, frame: &Frame, size: UVec2) -> wgpu::TextureView {
        if let Some(still) = self.still.as_ref().filter(|still| still.suits(frame, size)) {
            return still.view.clone();
        }
        let (offset, scale) = frame.resting.unwrap_or((frame.offset, frame.scale));
        let (mut view, picture) =
            (ViewBinding::new(&self.gpu, &self.layouts), self.gpu.canvas(size, self.format));
        let resting =
            View { offset: offset.into(), scale, time: still::MOMENT, glow: 0.0, ..View::of(frame, size) };
        view.uniform.set(&self.gpu, resting);
        self.draw_backdrop(&mut pass(encoder, &self.glow.scene.target, false), &view, &frame.backdrop);
        self.compose(&mut pass(encoder, &picture, false), &view);
        self.still.insert(Still::new(picture, frame, size)).view.clone()
    }

    /// The low tier's glow, which comes from the quads alone.
    fn halo(&mut self, encoder: &mut wgpu::CommandEncoder, frame: &Frame) -> wgpu::TextureView {
        let shrunk = self.glow.halo_scale();
        let view = View::bare(self.glow.size.as_vec2() * shrunk, frame.offset * shrunk, frame.scale * shrunk);
        self.halo_view.uniform.set(&self.gpu, view);
        let mut pass = pass(encoder, self.glow.halo_start(), false);
        pass.set_bind_group(0, &self.halo_view.group, &[]);
        self.draw_quads(&mut pass, Onto::Halo);
        drop(pass);
        self.glow.blur(encoder, &self.pipelines, &self.world_view.group, true);
        self.glow.halo.clone()
    }

    fn splats(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        size: UVec2,
    ) -> wgpu::TextureView {
        let splats = self.splats.get_or_insert_with(|| Splats::new(&self.gpu, size));
        splats.gather(&self.gpu, encoder, (&self.layouts, &self.pipelines), &self.world_view.group, frame);
        splats.view.clone()
    }

    fn draw_backdrop(&self, pass: &mut wgpu::RenderPass, view: &ViewBinding, name: &str) {
        pass.set_bind_group(0, &view.group, &[]);
        pass.set_pipeline(self.pipelines.backdrop(name));
        pass.draw(0..3, 0..1);
    }

    fn draw_world(&self, pass: &mut wgpu::RenderPass, onto: Onto, backdrop: Option<&str>) {
        match backdrop {
            Some(name) => self.draw_backdrop(pass, &self.world_view, name),
            None => pass.set_bind_group(0, &self.world_view.group, &[]),
        }
        self.ground.draw(pass, &self.pipelines, onto);
        self.draw_quads(pass, onto);
        pass.set_vertex_buffer(0, self.bursts.buffer.slice(..));
        self.pipelines.draw(pass, Job::Streaks(onto), 6 * Burst::MAX_STREAKS, 0..self.bursts.count);
    }

    fn draw_quads(&self, pass: &mut wgpu::RenderPass, onto: Onto) {
        pass.set_bind_group(1, &self.atlas, &[]);
        self.kept_quads.draw(pass, &self.pipelines, onto, 0..u32::MAX);
        self.world_quads.draw(pass, &self.pipelines, onto, 0..u32::MAX);
    }

    fn compose(&self, pass: &mut wgpu::RenderPass, view: &ViewBinding) {
        pass.set_bind_group(0, &view.group, &[]);
        pass.set_bind_group(1, &self.glow.scene.source, &[]);
        pass.set_bind_group(2, &self.glow.blurred().source, &[]);
        self.pipelines.draw(pass, Job::Compose, 3, 0..1);
    }

    fn draw_layers(&self, pass: &mut wgpu::RenderPass, layers: &[Layer]) {
        let mut first = 0;
        for (index, layer) in layers.iter().enumerate() {
            let end = first + layer.quads.len() as u32;
            if first < end {
                pass.set_bind_group(0, &self.pixel_view.group, &[]);
                pass.set_bind_group(1, &self.atlas, &[]);
                self.overlay_quads.draw(pass, &self.pipelines, Onto::Overlay, first..end);
            }
            self.text.draw(index, pass);
            first = end;
        }
    }
}
