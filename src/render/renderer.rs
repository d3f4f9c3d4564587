//! The passes that draw a frame, in order.

use std::ops::Range;

use glam::{UVec2, Vec2};

use super::backdrop_cache::{self, BackdropCache};
use super::buffers::{InstanceBuffer, QuadBuffer, Uniform};
use super::glow::Glow;
use super::glyph_texture::GlyphTexture;
use super::gpu::begin_pass;
use super::layouts::Layouts;
use super::pipelines::{DrawTarget, PipelineKind};
use super::polygon_texture::PolygonTexture;
use super::screen_effects::EffectInput;
use super::splats::Splats;
use super::text::Text;
use super::underlay::{Underlay, UnderlaySources};
use super::uniforms::View;
use super::{Atlas, Burst, Frame, Gpu, Layer, Pipelines, Quality, ShaderError, Shaders};

/// A [`View`] on the device, with the bind group that gives it to a shader.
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
    pub(super) gpu: Gpu,
    pub(super) format: wgpu::TextureFormat,
    layouts: Layouts,
    pipelines: Pipelines,
    glow: Glow,
    underlay: Underlay,
    /// This and the next two are made when they are first needed.
    backdrop_cache: Option<BackdropCache>,
    splats: Option<Splats>,
    effect_inputs: Vec<EffectInput>,
    atlas: wgpu::BindGroup,
    polygons: PolygonTexture,
    glyphs: GlyphTexture,
    text: Text,
    world_view: ViewBinding,
    halo_view: ViewBinding,
    pixel_view: ViewBinding,
    behind_quads: QuadBuffer,
    kept_quads: QuadBuffer,
    world_quads: QuadBuffer,
    overlay_quads: QuadBuffer,
    bursts: InstanceBuffer,
}

impl Renderer {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
        sprites: &Atlas,
    ) -> Result<Self, ShaderError> {
        let layouts = Layouts::new(gpu);
        let pipelines = Pipelines::new(gpu, &layouts, shaders, format)?;
        let (atlas, text) = (sprites.upload(gpu, &layouts), Text::new(gpu, format));
        Ok(Self::from_parts(gpu, format, layouts, pipelines, atlas, text))
    }

    /// Another renderer with this one's shaders and sprites, for pictures of another game or size. Nothing has to be
    /// compiled for it.
    pub(crate) fn fork(&self) -> Self {
        let Self { gpu, format, layouts, pipelines, atlas, text, .. } = self;
        Self::from_parts(
            gpu,
            *format,
            layouts.clone(),
            pipelines.clone(),
            atlas.clone(),
            text.fork(gpu, *format),
        )
    }

    pub(crate) fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    fn from_parts(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        layouts: Layouts,
        pipelines: Pipelines,
        atlas: wgpu::BindGroup,
        text: Text,
    ) -> Self {
        Self {
            pipelines,
            glow: Glow::new(gpu, &layouts, UVec2::ONE),
            underlay: Underlay::new(gpu),
            backdrop_cache: None,
            splats: None,
            effect_inputs: Vec::new(),
            atlas,
            polygons: PolygonTexture::new(gpu, &layouts, 1),
            glyphs: GlyphTexture::new(gpu, &layouts, 1),
            text,
            world_view: ViewBinding::new(gpu, &layouts),
            halo_view: ViewBinding::new(gpu, &layouts),
            pixel_view: ViewBinding::new(gpu, &layouts),
            behind_quads: QuadBuffer::new(gpu),
            kept_quads: QuadBuffer::new(gpu),
            world_quads: QuadBuffer::new(gpu),
            overlay_quads: QuadBuffer::new(gpu),
            bursts: InstanceBuffer::new(gpu, wgpu::BufferUsages::empty()),
            gpu: gpu.clone(),
            format,
            layouts,
        }
    }

    /// Builds pipelines without using them yet.
    pub(crate) fn compile(&self, shaders: &Shaders) -> Result<Pipelines, ShaderError> {
        Pipelines::new(&self.gpu, &self.layouts, shaders, self.format)
    }

    /// Whether the device has refused a shader since the last call, though it had seemed to take it. Compiling again
    /// then gives the error.
    pub(crate) fn must_compile_again(&self) -> bool {
        self.gpu.late_errors.take_news()
    }

    pub fn install(&mut self, pipelines: Pipelines) {
        self.pipelines = pipelines;
        self.backdrop_cache = None;
    }

    pub(crate) fn set_sprites(&mut self, sprites: &Atlas) {
        self.atlas = sprites.upload(&self.gpu, &self.layouts);
    }

    pub(super) fn draw(&mut self, frame: &Frame, target: &wgpu::TextureView, size: UVec2) {
        if self.glow.size != size {
            self.glow = Glow::new(&self.gpu, &self.layouts, size);
            self.splats = None;
            self.effect_inputs.clear();
        }
        let effects = self.prepare_effects(frame, size);
        self.upload(frame, size);
        let backdrop_moves = frame.quality == Quality::High && !frame.backdrop.is_empty();
        // When `direct` is true, the world skips the HDR picture and is drawn straight to the display.
        let direct = frame.quality == Quality::Low || (frame.glow == 0.0 && !backdrop_moves);

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let sources = UnderlaySources {
            still: (direct || frame.quality != Quality::High)
                .then(|| self.cached_backdrop(&mut encoder, frame, size)),
            halo: (direct && frame.glow > 0.0).then(|| self.draw_halo(&mut encoder, frame)),
            splats: (frame.embers.len() + frame.dots.len() > 0)
                .then(|| self.draw_splats(&mut encoder, frame, size)),
        };
        let backdrop = sources.still.is_none().then_some(frame);
        self.underlay.prepare(&self.gpu, &self.layouts, frame, size, sources);
        if !direct {
            self.draw_world(
                &mut begin_pass(&mut encoder, &self.glow.scene.target, false),
                DrawTarget::Scene,
                backdrop,
            );
            if frame.glow > 0.0 {
                self.glow.blur(&mut encoder, &self.pipelines, &self.world_view.group, false);
            }
        }
        // Each effect reads what the step before it drew, and only the last step draws on the target.
        let inputs = &self.effect_inputs[..effects.len()];
        let target_of = |step: usize| inputs.get(step).map_or(target, |input| &input.picture.target);
        let mut display_pass = begin_pass(&mut encoder, target_of(0), false);
        if direct {
            self.draw_world(&mut display_pass, DrawTarget::Display, None);
        } else {
            self.compose(&mut display_pass, &self.world_view);
        }
        let under = frame.layers_under_effects.min(frame.layers.len());
        self.draw_layers(&mut display_pass, &frame.layers, 0..under);
        for (step, (pipeline, input)) in effects.iter().zip(inputs).enumerate() {
            drop(display_pass);
            display_pass = begin_pass(&mut encoder, target_of(step + 1), false);
            display_pass.set_bind_group(0, &self.world_view.group, &[]);
            input.bind(&mut display_pass);
            display_pass.set_pipeline(pipeline);
            display_pass.draw(0..3, 0..1);
        }
        self.draw_layers(&mut display_pass, &frame.layers, under..frame.layers.len());
        drop(display_pass);
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// Draws only a frame's layers, into a new texture whose samples are in gamma space, as egui wants them.
    pub(super) fn layers_as_texture(&mut self, frame: &Frame, size: UVec2) -> wgpu::TextureView {
        use wgpu::{BufferUsages as Buffer, TextureUsages as Texture};

        self.upload(frame, size);
        let drawn = self.gpu.texture(size, self.format, Texture::RENDER_ATTACHMENT | Texture::COPY_SRC);
        let copy = self.gpu.texture(
            size,
            self.format.remove_srgb_suffix(),
            Texture::COPY_DST | Texture::TEXTURE_BINDING,
        );
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let target = drawn.create_view(&Default::default());
        self.draw_layers(&mut begin_pass(&mut encoder, &target, false), &frame.layers, 0..frame.layers.len());
        // WebGL can neither view nor copy an sRGB texture as a plain one, so the bytes go through a buffer.
        let pixel_bytes = self.format.block_copy_size(None).unwrap_or(4);
        let row_bytes = (size.x * pixel_bytes).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row_bytes * size.y),
            usage: Buffer::COPY_SRC | Buffer::COPY_DST,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let bytes = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(drawn.as_image_copy(), bytes, drawn.size());
        encoder.copy_buffer_to_texture(bytes, copy.as_image_copy(), drawn.size());
        self.gpu.queue.submit([encoder.finish()]);
        copy.create_view(&Default::default())
    }

    /// Gives an input to each of the frame's effects, and returns their pipelines. One that failed to load is left out.
    fn prepare_effects(&mut self, frame: &Frame, size: UVec2) -> Vec<wgpu::RenderPipeline> {
        let mut pipelines = Vec::new();
        for effect in &frame.effects {
            let Some(pipeline) = self.pipelines.effects.get(&effect.shader) else { continue };
            if self.effect_inputs.len() == pipelines.len() {
                self.effect_inputs.push(EffectInput::new(&self.gpu, &self.layouts, size, self.format));
            }
            self.effect_inputs[pipelines.len()].upload(&self.gpu, effect);
            pipelines.push(pipeline.clone());
        }
        pipelines
    }

    fn upload(&mut self, frame: &Frame, size: UVec2) {
        let gpu = &self.gpu;
        self.world_view.uniform.set(gpu, View::of(frame, size));
        self.pixel_view.uniform.set(gpu, View::transform_only(size.as_vec2(), Vec2::ZERO, 1.0));
        self.polygons.update(gpu, &self.layouts, &frame.polygons);
        self.glyphs.update(gpu, &self.layouts, &frame.glyphs);
        self.behind_quads.upload(gpu, &frame.behind);
        self.kept_quads.upload_changes(gpu, &frame.kept);
        self.world_quads.upload(gpu, &frame.quads);
        self.bursts.upload(gpu, &frame.bursts);
        self.overlay_quads.upload_changes(
            gpu,
            &frame.layers.iter().flat_map(|layer| &layer.quads).copied().collect::<Vec<_>>().into(),
        );
        self.text.prepare(gpu, &frame.layers, &frame.glyphs.typefaces(), size);
    }

    /// Returns the cached backdrop, after drawing it again if it no longer matches the frame.
    fn cached_backdrop(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        size: UVec2,
    ) -> wgpu::TextureView {
        if let Some(cache) = self.backdrop_cache.as_ref().filter(|cache| cache.is_valid_for(frame, size)) {
            return cache.view.clone();
        }
        let mut view = ViewBinding::new(&self.gpu, &self.layouts);
        let picture = self.gpu.render_texture(size, self.format);
        view.uniform.set(&self.gpu, View::at_rest(frame, size, backdrop_cache::FROZEN_TIME));
        self.draw_backdrop(&mut begin_pass(encoder, &self.glow.scene.target, false), &view, frame);
        self.compose(&mut begin_pass(encoder, &picture, false), &view);
        self.backdrop_cache.insert(BackdropCache::new(picture, frame, size)).view.clone()
    }

    /// Draws the halo, which is the low tier's glow. It comes from the quads alone.
    fn draw_halo(&mut self, encoder: &mut wgpu::CommandEncoder, frame: &Frame) -> wgpu::TextureView {
        let halo_scale = self.glow.halo_scale();
        let view = View::transform_only(
            self.glow.size.as_vec2() * halo_scale,
            frame.offset * halo_scale,
            frame.scale * halo_scale,
        );
        self.halo_view.uniform.set(&self.gpu, view.with_stage_of(frame));
        let mut pass = begin_pass(encoder, self.glow.halo_start(), false);
        pass.set_bind_group(0, &self.halo_view.group, &[]);
        self.draw_quads(&mut pass, DrawTarget::Halo);
        drop(pass);
        self.glow.blur(encoder, &self.pipelines, &self.world_view.group, true);
        self.glow.halo.clone()
    }

    fn draw_splats(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        size: UVec2,
    ) -> wgpu::TextureView {
        let splats = self.splats.get_or_insert_with(|| Splats::new(&self.gpu, size));
        splats.draw(&self.gpu, encoder, (&self.layouts, &self.pipelines), &self.world_view.group, frame);
        splats.view.clone()
    }

    fn draw_backdrop(&self, pass: &mut wgpu::RenderPass, view: &ViewBinding, frame: &Frame) {
        pass.set_bind_group(0, &view.group, &[]);
        pass.set_pipeline(self.pipelines.backdrop(&frame.backdrop));
        pass.draw(0..3, 0..1);
        if frame.outline.is_some() {
            self.pipelines.draw(pass, PipelineKind::Surround, 6, 0..1);
        }
    }

    fn draw_world(&self, pass: &mut wgpu::RenderPass, onto: DrawTarget, backdrop_of: Option<&Frame>) {
        match backdrop_of {
            Some(frame) => self.draw_backdrop(pass, &self.world_view, frame),
            None => pass.set_bind_group(0, &self.world_view.group, &[]),
        }
        self.underlay.draw(pass, &self.pipelines, onto);
        self.draw_quads(pass, onto);
        pass.set_vertex_buffer(0, self.bursts.buffer.slice(..));
        self.pipelines.draw(pass, PipelineKind::Streaks(onto), 6 * Burst::MAX_STREAKS, 0..self.bursts.count);
    }

    fn bind_for_quads(&self, pass: &mut wgpu::RenderPass) {
        pass.set_bind_group(1, &self.atlas, &[]);
        pass.set_bind_group(2, &self.polygons.group, &[]);
        pass.set_bind_group(3, &self.glyphs.group, &[]);
    }

    fn draw_quads(&self, pass: &mut wgpu::RenderPass, onto: DrawTarget) {
        self.bind_for_quads(pass);
        self.behind_quads.draw(pass, &self.pipelines, onto, 0..u32::MAX);
        self.kept_quads.draw(pass, &self.pipelines, onto, 0..u32::MAX);
        self.world_quads.draw(pass, &self.pipelines, onto, 0..u32::MAX);
    }

    /// Adds the glow to the HDR picture, and maps the result to the display's range.
    fn compose(&self, pass: &mut wgpu::RenderPass, view: &ViewBinding) {
        pass.set_bind_group(0, &view.group, &[]);
        pass.set_bind_group(1, &self.glow.scene.source, &[]);
        pass.set_bind_group(2, &self.glow.blurred().source, &[]);
        self.pipelines.draw(pass, PipelineKind::Compose, 3, 0..1);
    }

    fn draw_layers(&self, pass: &mut wgpu::RenderPass, layers: &[Layer], range: Range<usize>) {
        let mut first = layers[..range.start].iter().map(|layer| layer.quads.len() as u32).sum();
        for index in range {
            let end = first + layers[index].quads.len() as u32;
            if first < end {
                pass.set_bind_group(0, &self.pixel_view.group, &[]);
                self.bind_for_quads(pass);
                self.overlay_quads.draw(pass, &self.pipelines, DrawTarget::Overlay, first..end);
            }
            self.text.draw(index, pass);
            first = end;
        }
    }
}
