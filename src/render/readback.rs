//! Reads a frame back from the device, with or without waiting for it.

use std::sync::{Arc, OnceLock};

use glam::UVec2;
use wgpu::{BufferAsyncError, TextureFormat};

use super::splats::row_bytes;
use super::{Frame, Gpu, Image, RenderError, Renderer};

/// A frame that is on its way back from the device.
pub struct Readback {
    gpu: Gpu,
    buffer: wgpu::Buffer,
    size: UVec2,
    is_blue_first: bool,
    mapped: Arc<OnceLock<Result<(), BufferAsyncError>>>,
}

impl Readback {
    /// Whether [`Self::wait`] would return at once. In a browser, that takes a return to the event loop.
    pub fn is_ready(&self) -> bool {
        self.gpu.is_lost()
            || self.gpu.device.poll(wgpu::PollType::Poll).is_err()
            || self.mapped.get().is_some()
    }

    /// A browser cannot wait, so there it must be ready.
    pub fn wait(self) -> Result<Image, RenderError> {
        if self.gpu.is_lost() {
            return Err(RenderError::device("it was lost"));
        }
        if self.mapped.get().is_none() {
            self.gpu.wait()?;
        }
        let mapped = self.buffer.get_mapped_range(..).map_err(RenderError::device)?;
        let (red, blue) = if self.is_blue_first { (2, 0) } else { (0, 2) };
        let mut pixels = Vec::with_capacity(self.size.element_product() as usize);
        for row in mapped.chunks(row_bytes(self.size) as usize) {
            let row = &row.as_chunks::<4>().0[..self.size.x as usize];
            pixels.extend(row.iter().map(|pixel| [pixel[red], pixel[1], pixel[blue]]));
        }
        drop(mapped);
        // A browser would otherwise keep the memory until it next collects garbage.
        self.buffer.destroy();
        Ok(Image { size: self.size, pixels })
    }
}

impl Renderer {
    /// Whether its frames can be captured. Those for some windows cannot.
    pub(crate) fn can_capture(&self) -> bool {
        matches!(self.format, Image::FORMAT | TextureFormat::Bgra8UnormSrgb)
    }

    /// Draws a frame, waits for it, and reads it back.
    pub fn capture(&mut self, frame: &Frame, size: UVec2) -> Result<Image, RenderError> {
        self.start_capture(frame, size)?.wait()
    }

    /// Draws a frame, and starts to read it back.
    pub(crate) fn start_capture(&mut self, frame: &Frame, size: UVec2) -> Result<Readback, RenderError> {
        let gpu = self.gpu.clone();
        let stride = row_bytes(size);
        let bytes = u64::from(stride) * u64::from(size.y);
        if size.max_element() > gpu.largest_side() || bytes > gpu.device.limits().max_buffer_size {
            return Err(RenderError::TooLarge(size));
        }
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = gpu.texture(size, self.format, usage);
        self.draw(frame, &texture.create_view(&Default::default()), size);

        let buffer = gpu.buffer(bytes, wgpu::BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        texture.destroy();
        let mapped = Arc::new(OnceLock::new());
        let result = mapped.clone();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = result.set(outcome));
        Ok(Readback { gpu, buffer, size, is_blue_first: self.format != Image::FORMAT, mapped })
    }
}
