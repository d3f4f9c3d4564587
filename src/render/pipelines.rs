//! Compiles the shaders. Building a new set leaves the old one working, whatever goes wrong.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use wgpu::{BindGroupLayout, BlendState, ComputePipeline, RenderPipeline, TextureFormat};

use super::layouts::{BURST, DOT, Layouts, QUAD};
use super::{Gpu, Shader, ShaderError, Shaders};

pub(super) const HDR: TextureFormat = TextureFormat::Rgba16Float;
/// For light that is stored as square roots.
pub(super) const ROOTS: TextureFormat = TextureFormat::Rgba8Unorm;

/// What something is drawn into.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Onto {
    /// The high-range picture.
    Scene,
    /// The display, with bright light eased into its range.
    Display,
    /// The display, in pixels and as it is.
    Overlay,
    /// The small picture that the low tier's glow starts from.
    Halo,
}

/// What `shaders/ground.wgsl` is to draw.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Parts {
    pub still: bool,
    pub halo: bool,
    pub mosaic: bool,
    pub splats: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Job {
    Ground(Onto, Parts),
    Quads { onto: Onto, sprites: bool },
    Streaks(Onto),
    EmberPatches,
    DotPatches,
    Extract,
    Shrink,
    Spread,
    Halo,
    Compose,
}

/// Between them they use all of the shaders' code, so any mistake shows as these are built.
const BUILT_AT_ONCE: [Job; 11] = [
    Job::Ground(Onto::Display, Parts { still: true, halo: true, mosaic: true, splats: true }),
    Job::Quads { onto: Onto::Scene, sprites: true },
    Job::Quads { onto: Onto::Halo, sprites: false },
    Job::Streaks(Onto::Scene),
    Job::EmberPatches,
    Job::DotPatches,
    Job::Extract,
    Job::Shrink,
    Job::Spread,
    Job::Halo,
    Job::Compose,
];

pub struct Pipelines {
    gpu: Gpu,
    layouts: Layouts,
    output: TextureFormat,
    quads: Module,
    particles: Module,
    glow: Module,
    ground: Module,
    background: RenderPipeline,
    backdrops: BTreeMap<String, RenderPipeline>,
    /// For embers and for dots, where the device has compute shaders.
    pub(super) splatters: Option<[ComputePipeline; 2]>,
    /// The other variants are built as they are first needed.
    built: RefCell<HashMap<Job, Option<RenderPipeline>>>,
}

/// How one pipeline differs from the rest.
struct Recipe<'a> {
    vertex: &'a str,
    fragment: &'a str,
    /// After the view's.
    groups: Vec<&'a BindGroupLayout>,
    instances: Option<wgpu::VertexBufferLayout<'static>>,
    format: TextureFormat,
    blend: Option<BlendState>,
    /// The shader's `override`s.
    switches: Vec<(&'a str, bool)>,
}

impl Recipe<'_> {
    const PLAIN: Self = Self {
        vertex: "vertex",
        fragment: "fragment",
        groups: Vec::new(),
        instances: None,
        format: HDR,
        blend: None,
        switches: Vec::new(),
    };
}

impl Pipelines {
    pub(super) fn new(
        gpu: &Gpu,
        layouts: &Layouts,
        shaders: &Shaders,
        output: TextureFormat,
    ) -> Result<Self, ShaderError> {
        let background = |shader| Module::new(gpu, shader)?.pipeline(gpu, layouts, Recipe::PLAIN);
        let backdrops =
            shaders.backdrops.iter().map(|(name, shader)| Ok((name.clone(), background(shader)?)));
        let particles = Module::new(gpu, &shaders.particles)?;
        let splatter = |entry| particles.compute(gpu, layouts, entry);
        let pipelines = Self {
            splatters: match gpu.has_compute() {
                true => Some([splatter("splat_embers")?, splatter("splat_dots")?]),
                false => None,
            },
            particles,
            quads: Module::new(gpu, &shaders.quads)?,
            glow: Module::new(gpu, &shaders.glow)?,
            ground: Module::new(gpu, &shaders.ground)?,
            background: background(&shaders.background)?,
            backdrops: backdrops.collect::<Result<_, _>>()?,
            gpu: gpu.clone(),
            layouts: layouts.clone(),
            output,
            built: RefCell::default(),
        };
        for job in BUILT_AT_ONCE {
            pipelines.built.borrow_mut().insert(job, Some(pipelines.build(job)?));
        }
        Ok(pipelines)
    }

    /// With no backdrop of that name, it is the flat one.
    pub(super) fn backdrop(&self, name: &str) -> &RenderPipeline {
        self.backdrops.get(name).unwrap_or(&self.background)
    }

    /// Draws with the job's pipeline, unless the device refuses to build that.
    pub(super) fn draw(
        &self,
        pass: &mut wgpu::RenderPass,
        job: Job,
        vertices: u32,
        instances: std::ops::Range<u32>,
    ) {
        if instances.is_empty() {
            return;
        }
        let complain =
            |error: ShaderError| eprintln!("graphics error: {}: {}", error.shader.file, error.message);
        let mut built = self.built.borrow_mut();
        if let Some(pipeline) = built.entry(job).or_insert_with(|| self.build(job).map_err(complain).ok()) {
            pass.set_pipeline(pipeline);
            pass.draw(0..vertices, instances);
        }
    }

    fn build(&self, job: Job) -> Result<RenderPipeline, ShaderError> {
        let (layouts, over) = (&self.layouts, Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING));
        let world = |onto, switches: &[(&'static str, bool)]| Recipe {
            format: if matches!(onto, Onto::Scene | Onto::Halo) { HDR } else { self.output },
            blend: over,
            switches: [switches, &[("DIRECT", onto == Onto::Display)]].concat(),
            ..Recipe::PLAIN
        };
        let filter = |fragment| Recipe { fragment, groups: vec![&layouts.picture], ..Recipe::PLAIN };
        let patches = |vertex, instances| {
            let most = wgpu::BlendComponent {
                operation: wgpu::BlendOperation::Max,
                dst_factor: wgpu::BlendFactor::One,
                ..wgpu::BlendComponent::REPLACE
            };
            let blend = Some(BlendState { color: most, alpha: most });
            Recipe { vertex, fragment: "fill_patch", instances, format: ROOTS, blend, ..Recipe::PLAIN }
        };
        let (module, recipe) = match job {
            Job::Ground(onto, Parts { still, halo, mosaic, splats }) => {
                let recipe =
                    world(onto, &[("STILL", still), ("HALO", halo), ("MOSAIC", mosaic), ("SPLATS", splats)]);
                (
                    &self.ground,
                    Recipe { groups: vec![&layouts.ground], blend: over.filter(|_| !still), ..recipe },
                )
            }
            Job::Quads { onto, sprites } => {
                let (vertex, fragment) = if onto == Onto::Halo {
                    ("glow_vertex", "glow_fragment")
                } else {
                    ("vertex", "fragment")
                };
                let recipe = world(onto, &[("SPRITES", sprites)]);
                (
                    &self.quads,
                    Recipe {
                        vertex,
                        fragment,
                        groups: vec![&layouts.atlas],
                        instances: Some(QUAD),
                        ..recipe
                    },
                )
            }
            Job::Streaks(onto) => (&self.particles, Recipe { instances: Some(BURST), ..world(onto, &[]) }),
            Job::EmberPatches => (&self.particles, patches("patch_embers", Some(BURST))),
            Job::DotPatches => (&self.particles, patches("patch_dots", Some(DOT))),
            Job::Extract => (&self.glow, filter("extract")),
            Job::Shrink => (&self.glow, filter("shrink")),
            Job::Spread => (&self.glow, Recipe { blend: over, ..filter("spread") }),
            Job::Halo => (&self.glow, Recipe { format: ROOTS, ..filter("halo") }),
            Job::Compose => (
                &self.glow,
                Recipe { groups: vec![&layouts.picture; 2], format: self.output, ..filter("compose") },
            ),
        };
        module.pipeline(&self.gpu, layouts, recipe)
    }
}

struct Module {
    shader: Shader,
    module: wgpu::ShaderModule,
}

impl Module {
    fn new(gpu: &Gpu, shader: &Shader) -> Result<Self, ShaderError> {
        shader.validate()?;
        let descriptor = wgpu::ShaderModuleDescriptor {
            label: Some(&shader.file),
            source: wgpu::ShaderSource::Wgsl(shader.source.as_str().into()),
        };
        let module = guarded(gpu, shader, "", || gpu.device.create_shader_module(descriptor))?;
        Ok(Self { shader: shader.clone(), module })
    }

    fn pipeline(&self, gpu: &Gpu, layouts: &Layouts, recipe: Recipe) -> Result<RenderPipeline, ShaderError> {
        let Recipe { vertex, fragment, groups, instances, format, blend, switches } = recipe;
        let groups: Vec<_> = std::iter::once(&layouts.view).chain(groups).map(Some).collect();
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &groups,
            immediate_size: 0,
        });
        let constants: Vec<_> = switches.into_iter().map(|(name, on)| (name, f64::from(on))).collect();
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
        guarded(gpu, &self.shader, fragment, || gpu.device.create_render_pipeline(&descriptor))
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
        guarded(gpu, &self.shader, entry, || gpu.device.create_compute_pipeline(&descriptor))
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
