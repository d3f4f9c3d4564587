//! Finds a graphics device, and makes and fills buffers and textures on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use glam::UVec2;
use wgpu::{Adapter, Backends, Device, Instance, InstanceDescriptor, PowerPreference, Queue, Surface};

use super::RenderError;
use super::late_errors::LateErrors;
use crate::system::log;
use crate::system::os::may_have_gpu;

/// The backends to try, in order. OpenGL is last, because its drivers print messages even when they are not used.
const BACKENDS: [Backends; 2] = [Backends::PRIMARY, Backends::GL];

/// A graphics device.
#[derive(Clone)]
pub struct Gpu {
    pub(super) instance: Instance,
    pub(super) adapter: Adapter,
    pub(super) device: Device,
    pub(super) queue: Queue,
    pub(super) late_errors: LateErrors,
    lost: Arc<AtomicBool>,
    uploaded: Arc<AtomicU64>,
}

impl Gpu {
    /// A device for drawing off screen.
    pub fn headless() -> Result<Self, RenderError> {
        let found = Self::find(InstanceDescriptor::new_without_display_handle_from_env, |_| Ok(None));
        pollster::block_on(found).map(|(gpu, _)| gpu)
    }

    /// Another device on the same adapter. Like old hardware, it has no compute shaders or storage buffers.
    pub fn without_compute(&self) -> Result<Self, RenderError> {
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(self.adapter.limits());
        pollster::block_on(Self::with_limits(self.instance.clone(), self.adapter.clone(), limits))
    }

    /// Finds a GPU on any of the backends, or else a software driver.
    pub(super) async fn find(
        descriptor: impl Fn() -> InstanceDescriptor,
        surface: impl Fn(&Instance) -> Result<Option<Surface<'static>>, RenderError>,
    ) -> Result<(Self, Option<Surface<'static>>), RenderError> {
        let attempt = async |backends: Backends| {
            let descriptor = descriptor();
            let descriptor = InstanceDescriptor { backends: descriptor.backends & backends, ..descriptor };
            // A canvas that has been asked for WebGPU can never have WebGL, so it is asked only if that will work.
            let instance = wgpu::util::new_instance_with_webgpu_detection(descriptor).await;
            let surface = surface(&instance)?;
            Ok::<_, RenderError>((Self::open(instance, surface.as_ref()).await?, surface))
        };
        first_good(&BACKENDS, attempt, |(gpu, _)| !gpu.is_software() || !may_have_gpu()).await
    }

    async fn open(instance: Instance, surface: Option<&Surface<'_>>) -> Result<Self, RenderError> {
        // Without a preference, wgpu takes the first adapter, even if that is a software driver.
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
        let options = wgpu::RequestAdapterOptions {
            power_preference,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.map_err(|_| RenderError::NoAdapter)?;
        let limits = adapter.limits();
        Self::with_limits(instance, adapter, limits).await
    }

    async fn with_limits(
        instance: Instance,
        adapter: Adapter,
        limits: wgpu::Limits,
    ) -> Result<Self, RenderError> {
        let descriptor = wgpu::DeviceDescriptor { required_limits: limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(RenderError::device)?;
        // By default wgpu panics on an error. One bad frame is no reason to end the game.
        device.on_uncaptured_error(Arc::new(|error| log!("graphics error: {error}")));
        let lost = Arc::new(AtomicBool::new(false));
        let flag = lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        Ok(Self {
            instance,
            adapter,
            device,
            queue,
            late_errors: LateErrors::default(),
            lost,
            uploaded: Arc::default(),
        })
    }

    /// The adapter and its backend, such as `llvmpipe (LLVM 15.0.6, 256 bits) on vulkan`.
    pub fn name(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} on {}", info.name, info.backend)
    }

    /// The driver's name and version.
    pub(crate) fn driver(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} {}", info.driver, info.driver_info).trim().to_owned()
    }

    /// Whether this is a software driver, which draws on the CPU.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn has_compute(&self) -> bool {
        let limits = self.device.limits();
        self.adapter.get_downlevel_capabilities().flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS)
            && limits.max_compute_workgroup_size_x >= 64
            && limits.max_storage_buffers_per_shader_stage >= 2
    }

    /// How many bytes have been sent to the device, not counting text.
    pub fn bytes_uploaded(&self) -> u64 {
        self.uploaded.load(Ordering::Relaxed)
    }

    /// Waits until the device has finished all the work that it was given.
    pub fn wait(&self) -> Result<(), RenderError> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map(drop).map_err(RenderError::device)
    }

    pub(super) fn write(&self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) {
        self.uploaded.fetch_add(bytes.len() as u64, Ordering::Relaxed);
        self.queue.write_buffer(buffer, offset as u64, bytes);
    }

    /// Fills a rectangle of a texture from rows that start `stride` texels apart.
    pub(super) fn write_texels(
        &self,
        texture: &wgpu::Texture,
        corner: UVec2,
        size: UVec2,
        bytes: &[u8],
        stride: u32,
    ) {
        let texel_bytes = texture.format().block_copy_size(None).unwrap_or(4);
        self.uploaded
            .fetch_add(u64::from(texel_bytes) * size.as_u64vec2().element_product(), Ordering::Relaxed);
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 },
                ..texture.as_image_copy()
            },
            bytes,
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(texel_bytes * stride),
                rows_per_image: None,
            },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }

    /// A texture to draw into and then read.
    pub(super) fn render_texture(&self, size: UVec2, format: wgpu::TextureFormat) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        self.texture(size.max(UVec2::ONE), format, usage).create_view(&Default::default())
    }

    /// Whether the device has been lost, as can happen when the computer sleeps or the driver resets. All that
    /// was made on it must then be made again.
    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    /// Whether both are the same device.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lost, &other.lost)
    }

    /// Destroys the device, so that it counts as lost.
    pub fn destroy(&self) {
        self.device.destroy();
        // The loss is reported only when the device is polled. An error from this poll just says that it is
        // lost.
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    pub(super) fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(super) fn texture(
        &self,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    pub(super) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(super) fn bind(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: &[wgpu::BindingResource],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource: resource.clone() })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }
}

/// Tries each backend until one gives something good. If none does, returns the first that gave anything.
async fn first_good<T>(
    backends: &[Backends],
    attempt: impl AsyncFn(Backends) -> Result<T, RenderError>,
    is_good: impl Fn(&T) -> bool,
) -> Result<T, RenderError> {
    let mut fallback = Err(RenderError::NoAdapter);
    for &backend in backends {
        match attempt(backend).await {
            Ok(found) if is_good(&found) => return Ok(found),
            other => fallback = fallback.or(other),
        }
    }
    fallback
}

/// Starts a render pass on `target`. It is cleared first, unless `keep` is true.
pub(super) fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    keep: bool,
) -> wgpu::RenderPass<'a> {
    let load = if keep { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT) };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
        })],
        ..Default::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gpu_on_any_backend_beats_a_software_driver() {
        let chosen = |vulkan: Option<&'static str>, opengl: Option<&'static str>| {
            let attempt = async |backend| {
                if backend == Backends::GL { opengl } else { vulkan }.ok_or(RenderError::NoAdapter)
            };
            pollster::block_on(first_good(&BACKENDS, attempt, |name| !name.ends_with("pipe"))).ok()
        };
        assert_eq!(chosen(Some("lavapipe"), Some("radeon")), Some("radeon"));
        assert_eq!(chosen(Some("radv"), Some("radeon")), Some("radv"));
        assert_eq!(chosen(Some("lavapipe"), Some("llvmpipe")), Some("lavapipe"));
        assert_eq!(chosen(Some("lavapipe"), None), Some("lavapipe"));
        assert_eq!(chosen(None, Some("llvmpipe")), Some("llvmpipe"));
        assert_eq!(chosen(None, None), None);
    }
}
