//! Compiles the shaders. Building a new set leaves the old one working, whatever goes wrong.

use std::collections::BTreeMap;

use wgpu::{BindGroupLayout, BlendState, RenderPipeline, TextureFormat};

use super::{Burst, Gpu, Quad, Shader, ShaderError, Shaders};

pub(super) const HDR: TextureFormat = TextureFormat::Rgba16Float;

pub(super) struct Layouts {
    pub view: BindGroupLayout,
    pub picture: BindGroupLayout,
    pub atlas: BindGroupLayout,
}

impl Layouts {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = |types: &[wgpu::BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entries: Vec<_> = (0..)
                .zip(types)
                .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
                .collect();
            gpu.device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let uniform = |bytes: usize| wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: wgpu::BufferSize::new(bytes as u64),
        };
        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        Self {
            view: layout(&[uniform(size_of::<super::View>())]),
            atlas: layout(&[texture, uniform(16 * (super::Atlas::MAX_SPRITES + 1))]),
            picture: layout(&[texture, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)]),
        }
    }
}

pub struct Pipelines {
    pub(super) background: RenderPipeline,
    pub(super) backdrops: BTreeMap<String, RenderPipeline>,
    pub(super) world_quads: RenderPipeline,
    pub(super) overlay_quads: RenderPipeline,
    pub(super) particles: RenderPipeline,
    pub(super) extract: RenderPipeline,
    pub(super) shrink: RenderPipeline,
    pub(super) spread: RenderPipeline,
    pub(super) compose: RenderPipeline,
}

const QUAD: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Quad>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4,
        5 => Float32, 6 => Float32, 7 => Float32, 8 => Float32, 9 => Float32, 10 => Uint32,
    ],
};

const BURST: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Burst>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Float32, 3 => Float32, 4 => Uint32, 5 => Uint32],
};

impl Pipelines {
    pub(super) fn new(
        gpu: &Gpu,
        layouts: &Layouts,
        shaders: &Shaders,
        output: TextureFormat,
    ) -> Result<Self, ShaderError> {
        let (view, picture) = (Some(&layouts.view), Some(&layouts.picture));
        let over = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let background = |shader| Module::new(gpu, shader, None)?.pipeline("fragment", &[view], HDR, None);
        let backdrops =
            shaders.backdrops.iter().map(|(name, shader)| Ok((name.clone(), background(shader)?)));
        let quads = Module::new(gpu, &shaders.quads, Some(QUAD))?;
        let particles = Module::new(gpu, &shaders.particles, Some(BURST))?;
        let glow = Module::new(gpu, &shaders.glow, None)?;
        Ok(Self {
            background: background(&shaders.background)?,
            backdrops: backdrops.collect::<Result<_, _>>()?,
            world_quads: quads.pipeline("fragment", &[view, Some(&layouts.atlas)], HDR, over)?,
            overlay_quads: quads.pipeline("fragment", &[view, Some(&layouts.atlas)], output, over)?,
            particles: particles.pipeline("fragment", &[view], HDR, over)?,
            extract: glow.pipeline("extract", &[view, picture], HDR, None)?,
            shrink: glow.pipeline("shrink", &[view, picture], HDR, None)?,
            spread: glow.pipeline("spread", &[view, picture], HDR, over)?,
            compose: glow.pipeline("compose", &[view, picture, picture], output, None)?,
        })
    }
}

struct Module<'a> {
    gpu: &'a Gpu,
    shader: &'a Shader,
    instances: Option<wgpu::VertexBufferLayout<'static>>,
    module: wgpu::ShaderModule,
}

impl<'a> Module<'a> {
    fn new(
        gpu: &'a Gpu,
        shader: &'a Shader,
        instances: Option<wgpu::VertexBufferLayout<'static>>,
    ) -> Result<Self, ShaderError> {
        shader.validate()?;
        let descriptor = wgpu::ShaderModuleDescriptor {
            label: Some(&shader.file),
            source: wgpu::ShaderSource::Wgsl(shader.source.as_str().into()),
        };
        let module = guarded(gpu, shader, "", || gpu.device.create_shader_module(descriptor))?;
        Ok(Self { gpu, shader, instances, module })
    }

    fn pipeline(
        &self,
        fragment: &str,
        bind_group_layouts: &[Option<&BindGroupLayout>],
        format: TextureFormat,
        blend: Option<BlendState>,
    ) -> Result<RenderPipeline, ShaderError> {
        let (device, module) = (&self.gpu.device, &self.module);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts,
            immediate_size: 0,
        });
        let buffers = [self.instances.clone()];
        let descriptor = wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers: &buffers[..usize::from(self.instances.is_some())],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format,
                    blend,
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        };
        guarded(self.gpu, self.shader, fragment, || device.create_render_pipeline(&descriptor))
    }
}

/// Catches what wgpu objects to, and pins it on the function `entry`.
fn guarded<T>(gpu: &Gpu, shader: &Shader, entry: &str, create: impl FnOnce() -> T) -> Result<T, ShaderError> {
    let internal = gpu.device.push_error_scope(wgpu::ErrorFilter::Internal);
    let validation = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
    let created = create();
    match pollster::block_on(validation.pop()).or(pollster::block_on(internal.pop())) {
        None => Ok(created),
        Some(error) => {
            let message = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
            let message = message.trim_start_matches("Validation Error Caused by: ").to_owned();
            Err(shader.error(shader.source.find(&format!("fn {entry}(")).unwrap_or(0), message))
        }
    }
}
