//! What the shaders bind, and how they read instances.

use wgpu::{BindGroupLayout, BindingType, ShaderStages, VertexBufferLayout};

use super::uniforms::{SPRITE_SLOTS, UnderlayUniform, View};
use super::{Burst, Dot, Gpu, Quad, ScreenEffect};

#[derive(Clone)]
pub(super) struct Layouts {
    pub view: BindGroupLayout,
    pub picture: BindGroupLayout,
    pub atlas: BindGroupLayout,
    pub polygons: BindGroupLayout,
    pub underlay: BindGroupLayout,
    pub effect_params: BindGroupLayout,
    /// This is `None` if the device has no compute shaders.
    pub splats: Option<BindGroupLayout>,
    pub bilinear: wgpu::Sampler,
}

impl Layouts {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = |visibility, types: &[BindingType]| {
            let entries: Vec<_> = (0..)
                .zip(types)
                .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
                .collect();
            gpu.device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let buffer = |ty, bytes: usize| BindingType::Buffer {
            ty,
            has_dynamic_offset: false,
            min_binding_size: wgpu::BufferSize::new(bytes as u64),
        };
        let uniform = |bytes| buffer(wgpu::BufferBindingType::Uniform, bytes);
        let storage = |read_only| buffer(wgpu::BufferBindingType::Storage { read_only }, 0);
        let float_texture = |filterable| BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let texture = float_texture(true);
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let linear = wgpu::FilterMode::Linear;
        let drawing = ShaderStages::VERTEX_FRAGMENT;
        let computing = gpu.has_compute().then_some(ShaderStages::COMPUTE);
        Self {
            view: layout(drawing | computing.unwrap_or(ShaderStages::NONE), &[uniform(size_of::<View>())]),
            atlas: layout(drawing, &[texture, uniform(16 * SPRITE_SLOTS)]),
            polygons: layout(ShaderStages::FRAGMENT, &[float_texture(false)]),
            picture: layout(drawing, &[texture, sampler]),
            underlay: layout(
                drawing,
                &[uniform(size_of::<UnderlayUniform>()), texture, texture, texture, texture, sampler],
            ),
            effect_params: layout(ShaderStages::FRAGMENT, &[uniform(4 * ScreenEffect::PARAMS)]),
            splats: computing.map(|stage| layout(stage, &[storage(false), storage(true)])),
            bilinear: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: linear,
                min_filter: linear,
                ..Default::default()
            }),
        }
    }
}

const fn instances<T>(attributes: &'static [wgpu::VertexAttribute]) -> VertexBufferLayout<'static> {
    VertexBufferLayout {
        array_stride: size_of::<T>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes,
    }
}

pub(super) const QUAD: VertexBufferLayout = instances::<Quad>(&wgpu::vertex_attr_array![
    0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4,
    5 => Float32, 6 => Float32, 7 => Float32, 8 => Float32, 9 => Float32, 10 => Uint32, 11 => Uint32,
]);

pub(super) const BURST: VertexBufferLayout = instances::<Burst>(&wgpu::vertex_attr_array![
    0 => Float32x4, 1 => Float32x2, 2 => Float32, 3 => Float32, 4 => Uint32, 5 => Uint32, 6 => Float32,
    7 => Uint32,
]);

pub(super) const DOT: VertexBufferLayout =
    instances::<Dot>(&wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32, 2 => Uint32]);
