//! Draws all that lies under the quads in one pass of `shaders/ground.wgsl`: a cached backdrop, the low tier's
//! glow, the mosaic and the splats.

use std::sync::Arc;

use bytemuck::Zeroable;
use glam::{UVec2, Vec2};
use wgpu::{BindingResource, TextureUsages, TextureView};

use super::buffers::{Uniform, runs, span};
use super::layouts::Layouts;
use super::pipelines::{DrawTarget, PipelineKind, Pipelines, SQRT_LIGHT, UnderlayParts};
use super::uniforms::UnderlayUniform;
use super::{Frame, Gpu, Mosaic, Tile};

/// The pictures that a frame's underlay is made of, besides its mosaic.
pub(super) struct UnderlaySources {
    pub still: Option<TextureView>,
    pub halo: Option<TextureView>,
    pub splats: Option<TextureView>,
}

pub(super) struct Underlay {
    settings: Uniform<UnderlayUniform>,
    /// Stands in for each picture that is not used.
    blank: TextureView,
    /// The mosaic's texture, and the tiles that it holds.
    mosaic: Option<(TextureView, Arc<Vec<Tile>>)>,
    /// The bind group, and the pictures that it was made for.
    bound: Option<([TextureView; 4], wgpu::BindGroup)>,
    parts: UnderlayParts,
    size: UVec2,
    /// The top-left and bottom-right corners of the pixels that the mosaic may touch.
    mosaic_bounds: [UVec2; 2],
}

impl Underlay {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            settings: Uniform::new(gpu),
            blank: gpu.render_texture(UVec2::ONE, SQRT_LIGHT),
            mosaic: None,
            bound: None,
            parts: UnderlayParts::default(),
            size: UVec2::ZERO,
            mosaic_bounds: [UVec2::ZERO; 2],
        }
    }

    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        layouts: &Layouts,
        frame: &Frame,
        size: UVec2,
        sources: UnderlaySources,
    ) {
        let UnderlaySources { still, halo, splats } = sources;
        let (resting_offset, resting_scale) = frame.resting_transform();
        let mut settings =
            UnderlayUniform { resting_offset: resting_offset.into(), resting_scale, ..Zeroable::zeroed() };
        self.parts = UnderlayParts {
            still: still.is_some(),
            halo: halo.is_some(),
            mosaic: false,
            splats: splats.is_some(),
        };
        self.size = size;
        self.mosaic_bounds = [UVec2::ZERO; 2];
        if let Some(mosaic @ &Mosaic { cells, corner, pitch, gap, age, .. }) = frame.mosaic.as_ref() {
            self.upload(gpu, mosaic);
            let cells = cells.as_vec2();
            settings = UnderlayUniform {
                corner: corner.into(),
                pitch: pitch.into(),
                gap,
                age,
                cells: cells.into(),
                ..settings
            };
            let pixel = |point: Vec2| frame.offset + point * frame.scale;
            self.mosaic_bounds = [pixel(corner).floor(), pixel(corner + cells * pitch).ceil()]
                .map(|pixel| pixel.as_uvec2().min(size));
        }
        self.settings.set(gpu, settings);

        let views = [still, halo, self.mosaic.as_ref().map(|(view, _)| view.clone()), splats]
            .map(|view| view.unwrap_or_else(|| self.blank.clone()));
        if self.bound.as_ref().is_none_or(|(bound, _)| *bound != views) {
            let mut resources = vec![self.settings.buffer.as_entire_binding()];
            resources.extend(views.iter().map(BindingResource::TextureView));
            resources.push(BindingResource::Sampler(&layouts.bilinear));
            let group = gpu.bind(&layouts.underlay, &resources);
            self.bound = Some((views, group));
        }
    }

    /// Uploads the tiles that have changed. For each run of changed rows, it sends the smallest rectangle that
    /// holds the changes.
    fn upload(&mut self, gpu: &Gpu, Mosaic { tiles, cells, .. }: &Mosaic) {
        let fits = |view: &TextureView| UVec2::new(view.texture().width(), view.texture().height()) == *cells;
        let (view, old) = self.mosaic.take().filter(|(view, _)| fits(view)).unwrap_or_else(|| {
            let texture =
                gpu.texture(*cells, SQRT_LIGHT, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST);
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

    pub fn draw(&self, pass: &mut wgpu::RenderPass, pipelines: &Pipelines, onto: DrawTarget) {
        let Some((_, group)) = &self.bound else { return };
        let [from, to] = self.mosaic_bounds;
        let size = self.size;
        pass.set_bind_group(1, group, &[]);
        // The shader with the mosaic costs more, so it runs only there. A simpler one fills the four areas
        // round it.
        let areas = [
            ([from.x, from.y, to.x, to.y], UnderlayParts { mosaic: true, ..self.parts }),
            ([0, 0, size.x, from.y], self.parts),
            ([0, from.y, from.x, to.y], self.parts),
            ([to.x, from.y, size.x, to.y], self.parts),
            ([0, to.y, size.x, size.y], self.parts),
        ];
        for ([left, top, right, bottom], parts) in areas {
            if left < right && top < bottom && parts != UnderlayParts::default() {
                pass.set_scissor_rect(left, top, right - left, bottom - top);
                pipelines.draw(pass, PipelineKind::Underlay(onto, parts), 3, 0..1);
            }
        }
        pass.set_scissor_rect(0, 0, size.x, size.y);
    }
}
