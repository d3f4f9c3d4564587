//! Keeps the frame's polygons on the device, in a texture that any device can read.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages};

use super::layouts::Layouts;
use super::polygons::{MAX_SIDES, PER_ROW};
use super::{Gpu, Polygons};

/// The copy of a list of polygons that is on the device.
pub(super) struct PolygonTexture {
    pub group: wgpu::BindGroup,
    texture: wgpu::Texture,
    source: Polygons,
    /// How many of its polygons have been uploaded.
    count: usize,
}

impl PolygonTexture {
    pub fn new(gpu: &Gpu, layouts: &Layouts, rows: usize) -> Self {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let texture = gpu.texture(
            UVec2::new((PER_ROW * MAX_SIDES) as u32, rows as u32),
            TextureFormat::Rgba32Float,
            usage,
        );
        let view = texture.create_view(&Default::default());
        let group = gpu.bind(&layouts.polygons, &[wgpu::BindingResource::TextureView(&view)]);
        Self { group, texture, source: Polygons::default(), count: 0 }
    }

    /// Uploads the polygons that the device does not have yet.
    pub fn update(&mut self, gpu: &Gpu, layouts: &Layouts, polygons: &Polygons) {
        let sides = &polygons.list().sides;
        let rows = sides.len().div_ceil(PER_ROW);
        if rows > self.texture.height() as usize {
            *self = Self::new(gpu, layouts, rows.next_power_of_two());
        }
        if self.source != *polygons {
            (self.source, self.count) = (polygons.clone(), 0);
        }
        while self.count < sides.len() {
            let (row, column) = (self.count / PER_ROW, self.count % PER_ROW);
            let new = &sides[self.count..sides.len().min((row + 1) * PER_ROW)];
            let corner = UVec2::new((column * MAX_SIDES) as u32, row as u32);
            let size = UVec2::new((new.len() * MAX_SIDES) as u32, 1);
            gpu.write_texels(&self.texture, corner, size, bytemuck::cast_slice(new), size.x);
            self.count += new.len();
        }
    }
}
