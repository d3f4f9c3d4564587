//! Every pack's pictures in one texture, so that quads with and without one share a draw call.

use std::io::Cursor;

use glam::{UVec2, Vec2};

use super::layouts::Layouts;
use super::uniforms::SPRITE_SLOTS;
use super::{Glyphs, Gpu, Quad};

/// A picture, decoded but not yet on the device.
#[derive(Clone)]
pub struct Sprite {
    pub size: UVec2,
    /// The pixels are sRGB, with straight alpha.
    pub pixels: Vec<[u8; 4]>,
}

impl Sprite {
    pub(crate) const MAX_SIDE: u32 = 1024;

    pub fn decode(png: &[u8]) -> Result<Self, String> {
        Self::decode_within(png, Self::MAX_SIDE)
    }

    pub(crate) fn decode_within(png: &[u8], max_side: u32) -> Result<Self, String> {
        let unreadable = |error: png::DecodingError| format!("this is not a PNG that can be read: {error}");
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder
            .set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let size = UVec2::from(reader.info().size());
        if size.max_element() > max_side {
            return Err(format!(
                "it is {} × {}, and a picture can be at most {max_side} each way",
                size.x, size.y
            ));
        }
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let channels = reader.next_frame(&mut bytes).map_err(unreadable)?.color_type.samples();
        let pixel = |samples: &[u8]| match *samples {
            [r, g, b, a] => [r, g, b, a],
            [r, g, b] => [r, g, b, 255],
            [grey, ..] => [grey, grey, grey, samples.get(1).copied().unwrap_or(255)],
            [] => [0; 4],
        };
        let mut pixels: Vec<_> = bytes.chunks(channels).map(pixel).collect();
        // An animated PNG's first frame can be smaller than the picture.
        pixels.resize(size.element_product() as usize, [0; 4]);
        Ok(Self { size, pixels })
    }
}

/// The sprites of all packs, packed into one texture and numbered from 1.
pub struct Atlas {
    allocator: etagere::AtlasAllocator,
    /// Each sprite, with its top-left corner in the texture.
    placed: Vec<Option<(UVec2, Sprite)>>,
    /// The packs' fonts, which are loaded and replaced together with their sprites.
    pub(crate) glyphs: Glyphs,
}

impl Default for Atlas {
    fn default() -> Self {
        Self {
            allocator: etagere::AtlasAllocator::new(etagere::size2(Self::SIDE, Self::SIDE)),
            placed: Vec::new(),
            glyphs: Glyphs::default(),
        }
    }
}

impl Atlas {
    const SIDE: i32 = 4096;
    pub(crate) const MAX_SPRITES: usize = SPRITE_SLOTS - 1;

    /// Gives the next number to a sprite. That number is left blank if the sprite is `None`, or if there is no
    /// room for it, which is an error.
    pub fn push(&mut self, sprite: Option<Sprite>) -> Result<(), String> {
        let wanted = sprite.is_some();
        let placed = sprite.filter(|_| self.placed.len() < Self::MAX_SPRITES).and_then(|sprite| {
            let corner = self
                .allocator
                .allocate(etagere::size2(sprite.size.x as i32, sprite.size.y as i32))?
                .rectangle
                .min;
            Some((UVec2::new(corner.x as u32, corner.y as u32), sprite))
        });
        let fits = placed.is_some() || !wanted;
        self.placed.push(placed);
        if fits {
            return Ok(());
        }
        let (count, side) = (Self::MAX_SPRITES, Self::SIDE);
        Err(format!(
            "there is no room for it: all packs together can have {count} sprites, within {side} × {side} pixels"
        ))
    }

    /// The width divided by the height of what a quad's `sprite` shows. `None` if that number is blank.
    pub(crate) fn aspect(&self, sprite: u32) -> Option<f32> {
        self.size(sprite).map(|size| size.x / size.y)
    }

    /// The size in pixels of what a quad's `sprite` shows.
    pub(crate) fn size(&self, sprite: u32) -> Option<Vec2> {
        let (number, grid) = Quad::sprite_and_grid(sprite);
        let (_, sprite) = self.placed.get(number.checked_sub(1)? as usize)?.as_ref()?;
        Some((sprite.size / grid).max(UVec2::ONE).as_vec2())
    }

    pub(super) fn upload(&self, gpu: &Gpu, layouts: &Layouts) -> wgpu::BindGroup {
        let used = self
            .placed
            .iter()
            .flatten()
            .map(|(corner, sprite)| corner + sprite.size)
            .fold(UVec2::ONE, UVec2::max);
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = gpu.texture(used, wgpu::TextureFormat::Rgba8UnormSrgb, usage);
        let mut rectangles = vec![[0.0f32; 4]; SPRITE_SLOTS];
        for (rectangle, placed) in rectangles[1..].iter_mut().zip(&self.placed) {
            let Some((corner, Sprite { size, pixels })) = placed else { continue };
            *rectangle = [corner.x, corner.y, size.x, size.y].map(|texels| texels as f32);
            gpu.write_texels(&texture, *corner, *size, pixels.as_flattened(), size.x);
        }
        let buffer = gpu.buffer(size_of_val(&rectangles[..]) as u64, wgpu::BufferUsages::UNIFORM);
        gpu.write(&buffer, 0, bytemuck::cast_slice(&rectangles));
        let view = texture.create_view(&Default::default());
        gpu.bind(&layouts.atlas, &[wgpu::BindingResource::TextureView(&view), buffer.as_entire_binding()])
    }
}
