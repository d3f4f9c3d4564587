//! Compiles the shaders. Building a new set leaves the old one working, whatever goes wrong.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use wgpu::{BindGroupLayout, BlendState, ComputePipeline, RenderPipeline, TextureFormat};

use super::device_errors::catch_errors;
use super::layouts::{BURST, DOT, Layouts, QUAD};
use super::{Gpu, Shader, ShaderError, Shaders};
use crate::system::log;

pub(super) const HDR: TextureFormat = TextureFormat::Rgba16Float;
/// The format for light that is stored as its square root, which eight bits can hold without banding.
pub(super) const SQRT_LIGHT: TextureFormat = TextureFormat::Rgba8Unorm;

/// What something is drawn into.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum DrawTarget {
    /// The HDR picture.
    Scene,
    /// The display, with bright light eased into its range.
    Display,
    /// The display, with positions in pixels and colours unchanged.
    Overlay,
    /// The small picture that the low tier's glow starts from.
    Halo,
}

/// What `shaders/ground.wgsl` is to draw.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct UnderlayParts {
    pub still: bool,
    pub halo: bool,
    pub mosaic: bool,
    pub splats: bool,
}

/// Names one render pipeline: what it draws, and with which options.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PipelineKind {
    Underlay(DrawTarget, UnderlayParts),
    Quads {
        onto: DrawTarget,
        sprites: bool,
        /// Whether it can draw polygons and arcs, and clip to the stage's outline.
        shapes: bool,
    },
    /// Darkens the part of the backdrop that is outside the stage's outline.
    Surround,
    Streaks(DrawTarget),
    /// Embers as triangles, for a device that cannot splat them with a compute shader.
    EmberPatches,
    /// Dots as triangles, for the same devices.
    DotPatches,
    Extract,
    Shrink,
    Spread,
    Halo,
    Compose,
}

/// These pipelines are built at once. Between them they use all of the shaders' code, so any mistake shows
/// then.
const BUILT_AT_ONCE: [PipelineKind; 12] = [
    PipelineKind::Underlay(
        DrawTarget::Display,
        UnderlayParts { still: true, halo: true, mosaic: true, splats: true },
    ),
    PipelineKind::Quads { onto: DrawTarget::Scene, sprites: true, shapes: true },
    PipelineKind::Quads { onto: DrawTarget::Halo, sprites: false, shapes: false },
    PipelineKind::Surround,
    PipelineKind::Streaks(DrawTarget::Scene),
    PipelineKind::EmberPatches,
    PipelineKind::DotPatches,
    PipelineKind::Extract,
    PipelineKind::Shrink,
    PipelineKind::Spread,
    PipelineKind::Halo,
    PipelineKind::Compose,
];

#[derive(Clone)]
pub struct Pipelines {
    gpu: Gpu,
    layouts: Layouts,
    output: TextureFormat,
    quads: Module,
    particles: Module,
    glow: Module,
    underlay: Module,
    background: RenderPipeline,
    backdrops: BTreeMap<String, RenderPipeline>,
    pub(super) effects: BTreeMap<String, RenderPipeline>,
    /// The compute pipelines for embers and for dots, if the device has compute shaders.
    pub(super) splat_pipelines: Option<[ComputePipeline; 2]>,
    /// The render pipelines so far. Those that are not built at once are built when they are first needed.
    /// `None` marks one that the device refused.
    built: RefCell<HashMap<PipelineKind, Option<RenderPipeline>>>,
}

/// How one pipeline differs from the rest.
struct PipelineSpec<'a> {
    vertex: &'a str,
    fragment: &'a str,
    /// The bind groups that follow the view's.
    groups: Vec<&'a BindGroupLayout>,
    instances: Option<wgpu::VertexBufferLayout<'static>>,
    format: TextureFormat,
    blend: Option<BlendState>,
    /// The shader's `override`s.
    overrides: Vec<(&'a str, bool)>,
}

impl PipelineSpec<'_> {
    const DEFAULT: Self = Self {
        vertex: "vertex",
        fragment: "fragment",
        groups: Vec::new(),
        instances: None,
        format: HDR,
        blend: None,
        overrides: Vec::new(),
    };
}

impl Pipelines {
    pub(super) fn new(
        gpu: &Gpu,
        layouts: &Layouts,
        shaders: &Shaders,
        output: TextureFormat,
    ) -> Result<Self, ShaderError> {
        let background = |shader| Module::new(gpu, shader)?.pipeline(gpu, layouts, PipelineSpec::DEFAULT);
        let backdrops =
            shaders.backdrops.iter().map(|(name, shader)| Ok((name.clone(), background(shader)?)));
        let effects = shaders.effects.iter().map(|(name, shader)| {
            let groups = vec![&layouts.picture, &layouts.effect_params];
            let spec = PipelineSpec { groups, format: output, ..PipelineSpec::DEFAULT };
            Ok((name.clone(), Module::new(gpu, shader)?.pipeline(gpu, layouts, spec)?))
        });
        let particles = Module::new(gpu, &shaders.particles)?;
        let splat_pipeline = |entry| particles.compute(gpu, layouts, entry);
        let pipelines = Self {
            splat_pipelines: if gpu.has_compute() {
                Some([splat_pipeline("splat_embers")?, splat_pipeline("splat_dots")?])
            } else {
                None
            },
            particles,
            quads: Module::new(gpu, &shaders.quads)?,
            glow: Module::new(gpu, &shaders.glow)?,
            underlay: Module::new(gpu, &shaders.ground)?,
            background: background(&shaders.background)?,
            backdrops: backdrops.collect::<Result<_, _>>()?,
            effects: effects.collect::<Result<_, _>>()?,
            gpu: gpu.clone(),
            layouts: layouts.clone(),
            output,
            built: RefCell::default(),
        };
        for kind in BUILT_AT_ONCE {
            pipelines.built.borrow_mut().insert(kind, Some(pipelines.build(kind)?));
        }
        Ok(pipelines)
    }

    /// The pipeline of the backdrop with this name, or of the flat background if there is none.
    pub(super) fn backdrop(&self, name: &str) -> &RenderPipeline {
        self.backdrops.get(name).unwrap_or(&self.background)
    }

    /// Draws with one pipeline. If the device refuses to build it, nothing is drawn.
    pub(super) fn draw(
        &self,
        pass: &mut wgpu::RenderPass,
        kind: PipelineKind,
        vertices: u32,
        instances: std::ops::Range<u32>,
    ) {
        if instances.is_empty() {
            return;
        }
        let report = |error: ShaderError| log!("graphics error: {}: {}", error.shader.file, error.message);
        let mut built = self.built.borrow_mut();
        if let Some(pipeline) = built.entry(kind).or_insert_with(|| self.build(kind).map_err(report).ok()) {
            pass.set_pipeline(pipeline);
            pass.draw(0..vertices, instances);
        }
    }

    fn build(&self, kind: PipelineKind) -> Result<RenderPipeline, ShaderError> {
        let layouts = &self.layouts;
        let over = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let world = |onto, overrides: &[(&'static str, bool)]| PipelineSpec {
            format: if matches!(onto, DrawTarget::Scene | DrawTarget::Halo) { HDR } else { self.output },
            blend: over,
            overrides: [overrides, &[("DIRECT", onto == DrawTarget::Display)]].concat(),
            ..PipelineSpec::DEFAULT
        };
        let filter =
            |fragment| PipelineSpec { fragment, groups: vec![&layouts.picture], ..PipelineSpec::DEFAULT };
        let patches = |vertex, instances| {
            let maximum = wgpu::BlendComponent {
                operation: wgpu::BlendOperation::Max,
                dst_factor: wgpu::BlendFactor::One,
                ..wgpu::BlendComponent::REPLACE
            };
            let blend = Some(BlendState { color: maximum, alpha: maximum });
            PipelineSpec {
                vertex,
                fragment: "fill_patch",
                instances,
                format: SQRT_LIGHT,
                blend,
                ..PipelineSpec::DEFAULT
            }
        };
        let (module, spec) = match kind {
            PipelineKind::Underlay(onto, UnderlayParts { still, halo, mosaic, splats }) => {
                let spec =
                    world(onto, &[("STILL", still), ("HALO", halo), ("MOSAIC", mosaic), ("SPLATS", splats)]);
                (
                    &self.underlay,
                    PipelineSpec { groups: vec![&layouts.underlay], blend: over.filter(|_| !still), ..spec },
                )
            }
            PipelineKind::Quads { onto, sprites, shapes } => {
                let (vertex, fragment) = if onto == DrawTarget::Halo {
                    ("glow_vertex", "glow_fragment")
                } else {
                    ("vertex", "fragment")
                };
                let spec = world(onto, &[("SPRITES", sprites), ("SHAPES", shapes)]);
                (
                    &self.quads,
                    PipelineSpec {
                        vertex,
                        fragment,
                        groups: vec![&layouts.atlas, &layouts.polygons, &layouts.picture],
                        instances: Some(QUAD),
                        ..spec
                    },
                )
            }
            PipelineKind::Surround => {
                let spec = world(DrawTarget::Scene, &[]);
                (&self.underlay, PipelineSpec { vertex: "surround_vertex", fragment: "surround", ..spec })
            }
            PipelineKind::Streaks(onto) => {
                (&self.particles, PipelineSpec { instances: Some(BURST), ..world(onto, &[]) })
            }
            PipelineKind::EmberPatches => (&self.particles, patches("patch_embers", Some(BURST))),
            PipelineKind::DotPatches => (&self.particles, patches("patch_dots", Some(DOT))),
            PipelineKind::Extract => (&self.glow, filter("extract")),
            PipelineKind::Shrink => (&self.glow, filter("shrink")),
            PipelineKind::Spread => (&self.glow, PipelineSpec { blend: over, ..filter("spread") }),
            PipelineKind::Halo => (&self.glow, PipelineSpec { format: SQRT_LIGHT, ..filter("halo") }),
            PipelineKind::Compose => (
                &self.glow,
                PipelineSpec { groups: vec![&layouts.picture; 2], format: self.output, ..filter("compose") },
            ),
        };
        module.pipeline(&self.gpu, layouts, spec)
    }
}

/// A compiled shader, with the source that its errors refer to.
#[derive(Clone)]
struct Module {
    shader: Shader,
    module: wgpu::ShaderModule,
}

impl Module {
    fn new(gpu: &Gpu, shader: &Shader) -> Result<Self, ShaderError> {
        shader.validate()?;
        gpu.late_errors.check(shader)?;
        // A browser refuses a derivative in a branch unless it is told not to. Everywhere else that is allowed.
        let is_webgpu = gpu.adapter.get_info().backend == wgpu::Backend::BrowserWebGpu;
        let directive = if is_webgpu { "diagnostic(off, derivative_uniformity);" } else { "" };
        let descriptor = wgpu::ShaderModuleDescriptor {
            label: Some(&shader.file),
            source: wgpu::ShaderSource::Wgsl(format!("{directive}{}", shader.source).into()),
        };
        let module = catch_errors(gpu, shader, "", || gpu.device.create_shader_module(descriptor))?;
        Ok(Self { shader: shader.clone(), module })
    }

    fn pipeline(
        &self,
        gpu: &Gpu,
        layouts: &Layouts,
        spec: PipelineSpec,
    ) -> Result<RenderPipeline, ShaderError> {
        let PipelineSpec { vertex, fragment, groups, instances, format, blend, overrides } = spec;
        let groups: Vec<_> = std::iter::once(&layouts.view).chain(groups).map(Some).collect();
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &groups,
            immediate_size: 0,
        });
        let constants: Vec<_> = overrides.into_iter().map(|(name, on)| (name, f64::from(on))).collect();
        let options = || wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
        let (module, buffers) = (&self.module, [instances]);
        let descriptor = wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: options(),
                buffers: &buffers[..usize::from(buffers[0].is_some())],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: options(),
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
        catch_errors(gpu, &self.shader, fragment, || gpu.device.create_render_pipeline(&descriptor))
    }

    fn compute(&self, gpu: &Gpu, layouts: &Layouts, entry: &str) -> Result<ComputePipeline, ShaderError> {
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &[Some(&layouts.view), layouts.splats.as_ref()],
            immediate_size: 0,
        });
        let descriptor = wgpu::ComputePipelineDescriptor {
            label: Some(entry),
            layout: Some(&layout),
            module: &self.module,
            entry_point: Some(entry),
            compilation_options: Default::default(),
            cache: None,
        };
        catch_errors(gpu, &self.shader, entry, || gpu.device.create_compute_pipeline(&descriptor))
    }
}
