//! Keeps the frame's glyphs on the device.

use glam::UVec2;
use wgpu::{BindingResource, TextureFormat, TextureUsages};

use super::glyphs::SHEET_SIDE;
use super::layouts::Layouts;
use super::{Glyphs, Gpu};

pub(super) struct GlyphTexture {
    pub group: wgpu::BindGroup,
    texture: wgpu::Texture,
    /// The glyphs that it is a copy of, and how often they had been reset.
    source: (Glyphs, u32),
    /// How many of them have been uploaded.
    count: usize,
}

impl GlyphTexture {
    pub fn new(gpu: &Gpu, layouts: &Layouts, side: u32) -> Self {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let texture = gpu.texture(UVec2::splat(side), TextureFormat::R8Unorm, usage);
        let view = texture.create_view(&Default::default());
        let resources = [BindingResource::TextureView(&view), BindingResource::Sampler(&layouts.bilinear)];
        Self { group: gpu.bind(&layouts.picture, &resources), texture, source: Default::default(), count: 0 }
    }

    /// Uploads the glyphs that the device does not have yet. The texture has no size until the first is needed.
    pub fn update(&mut self, gpu: &Gpu, layouts: &Layouts, glyphs: &Glyphs) {
        let sheet = glyphs.sheet();
        if !sheet.placed.is_empty() && self.texture.width() < SHEET_SIDE {
            *self = Self::new(gpu, layouts, SHEET_SIDE);
        }
        if (&self.source.0, self.source.1) != (glyphs, sheet.resets) {
            (self.source, self.count) = ((glyphs.clone(), sheet.resets), 0);
        }
        for (corner, field) in &sheet.placed[self.count..] {
            gpu.write_texels(&self.texture, *corner, field.size, &field.texels, field.size.x);
        }
        self.count = sheet.placed.len();
    }
}
