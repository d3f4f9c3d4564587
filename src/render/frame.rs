//! What to draw, as plain data.

use std::f32::consts::TAU;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use super::{Glyphs, Layer, Polygons, Quad, Rgba, StageOutline};

/// Sparks from one point. `shaders/particles.wgsl` works out where each is from the burst's age alone.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Burst {
    pub color: Rgba,
    pub origin: [f32; 2],
    /// The seconds since the sparks were thrown.
    pub age: f32,
    /// The speed of the fastest spark, in units a second.
    pub speed: f32,
    /// The number of sparks. It is at most `MAX_STREAKS` for streaks, and `MAX_EMBERS` for embers.
    pub count: u32,
    pub seed: u32,
    /// Half a spark's width.
    pub radius: f32,
    /// Which ways the sparks go, in 65,536ths of a turn. The low half is the angle at which their fan starts, and
    /// the high half is how much less than a full turn it covers.
    pub(crate) fan: u32,
}

impl Burst {
    pub(crate) const MAX_STREAKS: u32 = 32;
    pub(crate) const MAX_EMBERS: u32 = 1024;
    /// No spark lives longer than this many seconds.
    pub(crate) const LIFE: f32 = 1.0;
    /// Every spark lives at least this many seconds.
    pub const SHORTEST_LIFE: f32 = 0.35;

    /// Throws the sparks in a fan about `direction`, `spread` radians wide, and not all round.
    pub(crate) fn towards(self, direction: Vec2, spread: f32) -> Self {
        let part_of_turn = |angle: f32| (angle.rem_euclid(TAU) / TAU * 65_536.0) as u32 & 0xffff;
        Self {
            fan: part_of_turn(direction.to_angle() - spread / 2.0) | (part_of_turn(-spread) << 16),
            ..self
        }
    }
}

/// A small plain disc, which costs far less than a quad.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Dot {
    pub center: [f32; 2],
    pub radius: f32,
    color: [u8; 4],
}

impl Dot {
    /// The most that its radius can be, in pixels.
    pub(crate) const LARGEST: f32 = 16.0;
    /// The most light that a dot can have. It matches `SPLAT_RANGE` in the shaders.
    const RANGE: f32 = 4.0;

    /// A dot with no position yet. Where dots and embers overlap, only the most opaque shows.
    pub fn of(color: Rgba, opacity: f32) -> Self {
        let [r, g, b] = color.to_sqrt_bytes(Self::RANGE);
        Self { color: [r, g, b, (255.0 * opacity) as u8], ..Self::default() }
    }

    pub fn at(self, center: Vec2, radius: f32) -> Self {
        Self { center: center.into(), radius, ..self }
    }
}

/// A cell of a [`Mosaic`]. The default is empty.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Tile([u8; 4]);

impl Tile {
    pub fn of(color: Rgba) -> Self {
        let [r, g, b] = color.to_sqrt_bytes(1.0);
        Self([r, g, b, 255])
    }
}

/// A grid of plain tiles, drawn as one texture however many there are.
#[derive(Clone, Debug)]
pub struct Mosaic {
    /// The tiles row by row, with a border of empty ones. Only those that differ from the last frame's are
    /// uploaded.
    pub(crate) tiles: Arc<Vec<Tile>>,
    /// The number of columns and rows.
    pub cells: UVec2,
    /// The top-left corner of the first cell.
    pub corner: Vec2,
    /// The size of a cell, including its gap.
    pub pitch: Vec2,
    pub gap: f32,
    /// The seconds since the mosaic began to appear, which takes about one second.
    pub age: f32,
}

impl Mosaic {
    /// The most cells each way, which every device can hold.
    pub(crate) const MAX_SIDE: u32 = 2048;
}

/// The quality tier, which trades the look of a picture against its cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    /// As `Medium`, but drawn straight to the display, with a rougher glow and a third of the sparks.
    Low,
    /// As `High`, but the backdrop is not animated.
    Medium,
    #[default]
    High,
}

/// A shader that the whole picture passes through.
#[derive(Clone, Debug)]
pub struct ScreenEffect {
    pub shader: String,
    pub params: [f32; Self::PARAMS],
}

impl ScreenEffect {
    /// This must match `shaders/effect.wgsl`.
    pub(crate) const PARAMS: usize = 8;
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The time in seconds, which animates the backdrop.
    pub time: f32,
    /// The world's units become pixels by `offset + scale × position`.
    pub offset: Vec2,
    pub scale: f32,
    /// The offset and the scale without any shake or zoom. `None` means that there never is any.
    pub resting: Option<(Vec2, f32)>,
    /// The size of the playing field, which the background sets apart from its surroundings.
    pub stage: Vec2,
    /// The shape of the playing field, if it does not fill `stage`.
    pub outline: Option<StageOutline>,
    /// The polygons that any of the quads refer to, including those of the layers.
    pub polygons: Polygons,
    /// The glyphs that any of the quads refer to, and the fonts that any of the labels do.
    pub glyphs: Glyphs,
    pub background: Rgba,
    /// The name of the shader that paints the backdrop from `background`. Without one, the backdrop is flat.
    pub backdrop: String,
    /// This and the next six are drawn in order, each over the last.
    pub mosaic: Option<Mosaic>,
    /// Sparks that are round, and cheap enough to have a million of.
    pub embers: Vec<Burst>,
    pub dots: Vec<Dot>,
    /// Quads that go behind all the others.
    pub behind: Vec<Quad>,
    /// Quads that seldom change. Only those that differ from the last frame's are uploaded.
    pub kept: Arc<Vec<Quad>>,
    pub quads: Vec<Quad>,
    /// Sparks that are streaks.
    pub bursts: Vec<Burst>,
    /// Whether sparks show only within the stage.
    pub confined: bool,
    pub quality: Quality,
    /// The strength of the glow. 1 is the usual strength, and 0 turns it off.
    pub glow: f32,
    pub layers: Vec<Layer>,
    /// They apply in order, to the world and to the first `layers_under_effects` layers.
    pub effects: Vec<ScreenEffect>,
    pub layers_under_effects: usize,
}

impl Frame {
    /// The offset and the scale without any shake or zoom.
    pub(super) fn resting_transform(&self) -> (Vec2, f32) {
        self.resting.unwrap_or((self.offset, self.scale))
    }
}
