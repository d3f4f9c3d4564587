//! What lies under the quads: a still backdrop, the low tier's glow, the mosaic and the splats.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};
use wgpu::{BindingResource, TextureUsages, TextureView};

use super::buffers::{Uniform, runs, span};
use super::layouts::Layouts;
use super::pipelines::{Job, Onto, Parts, Pipelines, ROOTS};
use super::{Frame, Gpu, Mosaic, Tile};

/// `Ground` in the shader.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Settings {
    resting_offset: [f32; 2],
    corner: [f32; 2],
    pitch: [f32; 2],
    gap: f32,
    age: f32,
    cells: [f32; 2],
    resting_scale: f32,
    padding: f32,
}

/// The pictures that a frame's ground is made of, besides its mosaic.
pub(super) struct Sources {
    pub still: Option<TextureView>,
    pub halo: Option<TextureView>,
    pub splats: Option<TextureView>,
}

pub(super) struct Ground {
    settings: Uniform<Settings>,
    /// Stands in for each picture that is not used.
    blank: TextureView,
    mosaic: Option<(TextureView, Arc<Vec<Tile>>)>,
    bound: Option<([TextureView; 4], wgpu::BindGroup)>,
    parts: Parts,
    size: UVec2,
    /// The corners of the pixels that the mosaic may touch.
    tiled: [UVec2; 2],
}

impl Ground {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            settings: Uniform::new(gpu),
            blank: gpu.canvas(UVec2::ONE, ROOTS),
            mosaic: None,
            bound: None,
            parts: Parts::default(),
            size: UVec2::ZERO,
            tiled: [UVec2::ZERO; 2],
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, layouts: &Layouts, frame: &Frame, size: UVec2, sources: Sources) {
        let Sources { still, halo, splats } = sources;
        let (resting_offset, resting_scale) = frame.resting.unwrap_or((frame.offset, frame.scale));
        let mut settings =
            Settings { resting_offset: resting_offset.into(), resting_scale, ..Zeroable::zeroed() };
        self.parts =
            Parts { still: still.is_some(), halo: halo.is_some(), mosaic: false, splats: splats.is_some() };
        (self.size, self.tiled) = (size, [UVec2::ZERO; 2]);
        if let Some(mosaic @ &Mosaic { cells, corner, pitch, gap, age, .. }) = frame.mosaic.as_ref() {
            self.upload(gpu, mosaic);
            let cells = cells.as_vec2();
            settings = Settings {
                corner: corner.into(),
                pitch: pitch.into(),
                gap,
                age,
                cells: cells.into(),
                ..settings
            };
            let pixel = |point: Vec2| frame.offset + point * frame.scale;
            self.tiled = [pixel(corner).floor(), pixel(corner + cells * pitch).ceil()]
                .map(|pixel| pixel.as_uvec2().min(size));
        }
        self.settings.set(gpu, settings);

        let views = [still, halo, self.mosaic.as_ref().map(|(view, _)| view.clone()), splats]
            .map(|view| view.unwrap_or_else(|| self.blank.clone()));
        if self.bound.as_ref().is_none_or(|(bound, _)| *bound != views) {
            let mut resources = vec![self.settings.buffer.as_entire_binding()];
            resources.extend(views.iter().map(BindingResource::TextureView));
            resources.push(BindingResource::Sampler(&layouts.bilinear));
            let group = gpu.bind(&layouts.ground, &resources);
            self.bound = Some((views, group));
        }
    }

    /// Sends the least rectangle round the changes in each run of changed rows.
    fn upload(&mut self, gpu: &Gpu, Mosaic { tiles, cells, .. }: &Mosaic) {
        let fits = |view: &TextureView| UVec2::new(view.texture().width(), view.texture().height()) == *cells;
        let (view, old) = self.mosaic.take().filter(|(view, _)| fits(view)).unwrap_or_else(|| {
            let texture =
                gpu.texture(*cells, ROOTS, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST);
            (texture.create_view(&Default::default()), Arc::new(vec![Tile::default(); tiles.len()]))
        });
        let width = cells.x as usize;
        let row = |tiles, y: usize| &bytemuck::cast_slice::<Tile, u32>(tiles)[y * width..][..width];
        let height = if Arc::ptr_eq(&old, tiles) { 0 } else { cells.y as usize };
        for rows in runs((0..height).filter(|&y| row(&old, y) != row(tiles, y))) {
            let differs = |x| rows.clone().any(|y| old[y * width + x] != tiles[y * width + x]);
            let Some(columns) = span(width, differs) else { continue };
            let corner = UVec2::new(columns.start as u32, rows.start as u32);
            let size = UVec2::new(columns.len() as u32, rows.len() as u32);
            let bytes = bytemuck::cast_slice(&tiles[rows.start * width + columns.start..]);
            gpu.write_texels(view.texture(), corner, size, bytes, cells.x);
        }
        self.mosaic = Some((view, tiles.clone()));
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, pipelines: &Pipelines, onto: Onto) {
        let (Some((_, group)), [from, to], size) = (&self.bound, self.tiled, self.size) else { return };
        pass.set_bind_group(1, group, &[]);
        // The mosaic's code is paid for only where it lies.
        let areas = [
            ([from.x, from.y, to.x, to.y], Parts { mosaic: true, ..self.parts }),
            ([0, 0, size.x, from.y], self.parts),
            ([0, from.y, from.x, to.y], self.parts),
            ([to.x, from.y, size.x, to.y], self.parts),
            ([0, to.y, size.x, size.y], self.parts),
        ];
        for ([left, top, right, bottom], parts) in areas {
            if left < right && top < bottom && parts != Parts::default() {
                pass.set_scissor_rect(left, top, right - left, bottom - top);
                pipelines.draw(pass, Job::Ground(onto, parts), 3, 0..1);
            }
        }
        pass.set_scissor_rect(0, 0, size.x, size.y);
    }
}
