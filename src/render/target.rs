//! Where frames go: a window, or a picture in memory.

use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, ErrorFilter, SurfaceTexture, TextureFormat};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::surface_state::SurfaceState;
use super::{Frame, Gpu, RenderError, Renderer};
use crate::system::log;

/// A window's surface, and the device that draws on it.
pub struct Screen {
    /// The texture for the next frame. This field is first, because it must be dropped before its surface.
    acquired: Option<SurfaceTexture>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    gpu: Gpu,
    state: SurfaceState,
    /// Whether the last try to configure the surface failed. Only the first failure of a run is logged.
    has_failed: bool,
    /// This field is last, because the surface must be dropped before its window.
    window: Arc<Window>,
}

impl Screen {
    pub fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self, RenderError> {
        pollster::block_on(Self::open(window, display))
    }

    /// Like [`Self::new`], for a browser, where nothing may block.
    pub(crate) async fn open(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self, RenderError> {
        // Without the display's handle, OpenGL finds no adapter for a window.
        let descriptor =
            || wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
        let surface = |instance: &wgpu::Instance| {
            instance.create_surface(window.clone()).map(Some).map_err(|_| RenderError::NoAdapter)
        };
        let (gpu, surface) = Gpu::find(descriptor, surface).await?;
        let surface = surface.ok_or(RenderError::NoAdapter)?;
        let mut config = surface.get_default_config(&gpu.adapter, 1, 1).ok_or(RenderError::NoAdapter)?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format = formats.into_iter().find(TextureFormat::is_srgb).unwrap_or(config.format);
        if !config.format.is_srgb() {
            config.view_formats = vec![config.format.add_srgb_suffix()];
        }
        config.present_mode = wgpu::PresentMode::AutoVsync;
        // With one frame, the CPU and the GPU would take turns. With more than two, the paddle would lag the mouse.
        config.desired_maximum_frame_latency = 2;
        let state = SurfaceState::Stale;
        Ok(Self { acquired: None, surface, config, gpu, state, has_failed: false, window })
    }

    pub(crate) fn set_vsync(&mut self, on: bool) {
        let mode = if on { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        if std::mem::replace(&mut self.config.present_mode, mode) != mode {
            self.state = self.state.outdated();
        }
    }

    pub(crate) fn window(&self) -> &Arc<Window> {
        &self.window
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn format(&self) -> TextureFormat {
        self.config.format.add_srgb_suffix()
    }

    /// The window's size in physical pixels. It is zero while the window is minimised.
    pub fn size(&self) -> UVec2 {
        let size = self.window.inner_size();
        UVec2::new(size.width, size.height).min(UVec2::splat(self.gpu.largest_side()))
    }

    /// Shows a frame that was laid out for `size`, with what `draw_over` adds. False if the window cannot take one
    /// just now.
    pub(crate) fn present(
        &mut self,
        renderer: &mut Renderer,
        frame: &Frame,
        size: UVec2,
        draw_over: impl FnOnce(&Gpu, &wgpu::TextureView),
    ) -> bool {
        let Some(texture) = self.acquire(size) else { return false };
        let view = texture
            .texture
            .create_view(&wgpu::TextureViewDescriptor { format: Some(self.format()), ..Default::default() });
        renderer.draw(frame, &view, size);
        draw_over(&self.gpu, &view);
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
        true
    }

    /// Takes the texture for the next frame now, which waits for the display.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn acquire_ahead(&mut self) {
        self.acquired = self.acquire(self.size());
    }

    fn acquire(&mut self, size: UVec2) -> Option<SurfaceTexture> {
        if size.min_element() == 0 || self.gpu.is_lost() {
            return None;
        }
        if size != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            self.state = self.state.outdated();
        }
        // A texture of the old configuration must be gone before there is a new one.
        let acquired = self.acquired.take().filter(|_| self.state != SurfaceState::Stale);
        if acquired.is_some() {
            return acquired;
        }
        if self.state == SurfaceState::Lost {
            self.surface = self.gpu.instance.create_surface(self.window.clone()).ok()?;
            self.state = SurfaceState::Stale;
        }
        if self.state == SurfaceState::Stale && !self.configure() {
            return None;
        }
        let answer = self.surface.get_current_texture();
        self.state = self.state.after(&answer);
        match answer {
            CurrentSurfaceTexture::Success(texture) | CurrentSurfaceTexture::Suboptimal(texture) => {
                Some(texture)
            }
            _ => None,
        }
    }

    /// Returns whether the surface took the configuration. It may not, just after the computer has slept.
    fn configure(&mut self) -> bool {
        let device = &self.gpu.device;
        let filters = [ErrorFilter::Validation, ErrorFilter::OutOfMemory, ErrorFilter::Internal];
        let scopes = filters.map(|filter| device.push_error_scope(filter));
        self.surface.configure(device, &self.config);
        // Only WebGPU answers later, and there an unconfigured surface does not panic.
        let errors = scopes.into_iter().rev().filter_map(|scope| {
            match pin!(scope.pop()).poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(error) => error,
                Poll::Pending => None,
            }
        });
        let errors: Vec<_> = errors.collect();
        if let Some(error) = errors.first().filter(|_| !self.has_failed) {
            log!("graphics error: {error}");
        }
        // A lost device raises no error, and may be reported only when it is polled. Polling panics if the driver
        // itself has lost the device, which configuring has then found out.
        if !self.gpu.is_lost() {
            let _ = device.poll(wgpu::PollType::Poll);
        }
        self.has_failed = !errors.is_empty() || self.gpu.is_lost();
        self.state = if self.has_failed { SurfaceState::Lost } else { SurfaceState::Configured };
        !self.has_failed
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A lost device cannot take a texture back, and on Vulkan wgpu panics if a surface goes while it has one.
        if let Some(acquired) = self.acquired.as_ref().filter(|_| self.gpu.is_lost()) {
            acquired.texture.destroy();
        }
    }
}

/// Rows of sRGB pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub size: UVec2,
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    /// The format that a renderer must be made with, to capture images.
    pub const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// An off-screen target. Like a window's picture, it is never read back from the device.
pub struct OffscreenTarget {
    view: wgpu::TextureView,
    size: UVec2,
}

impl OffscreenTarget {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        Self { view: gpu.render_texture(size, Image::FORMAT), size }
    }

    /// Hands the frame to the device, without waiting for it.
    pub fn present(&self, renderer: &mut Renderer, frame: &Frame) {
        renderer.draw(frame, &self.view, self.size);
    }
}
