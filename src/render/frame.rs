//! What to draw, as plain data.

use std::ops::Mul;
use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, Vec4};

/// Linear light with premultiplied alpha. Above 1 it glows; with an alpha of 0 it only adds light.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Rgba(pub [f32; 4]);

impl Rgba {
    pub(crate) const CLEAR: Self = Self([0.0; 4]);
    pub(crate) const BLACK: Self = Self([0.0, 0.0, 0.0, 1.0]);
    pub const WHITE: Self = Self([1.0; 4]);

    pub fn srgb(bytes: [u8; 3]) -> Self {
        static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|byte| match byte as f32 / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            })
        });
        Self(Vec3::from(bytes.map(|byte| LINEAR[usize::from(byte)])).extend(1.0).into())
    }

    /// The same colour with more or less light, and as opaque as before.
    pub fn lit(self, factor: f32) -> Self {
        Self((Vec4::from(self.0) * Vec3::splat(factor).extend(1.0)).into())
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(Vec4::from(self.0).lerp(other.0.into(), amount).into())
    }

    /// Only its light, hiding nothing behind it.
    pub(crate) fn additive(self) -> Self {
        Self([self.0[0], self.0[1], self.0[2], 0.0])
    }

    /// The square root of each channel's share of `range`, in a byte. That undoes more cheaply than sRGB.
    fn roots(self, range: f32) -> [u8; 3] {
        [0, 1, 2].map(|channel| (255.0 * (self.0[channel] / range).sqrt() + 0.5) as u8)
    }

    /// As sRGB bytes with straight alpha.
    pub(super) fn to_bytes(self) -> [u8; 4] {
        let [r, g, b, alpha] = self.0;
        let encode = |light: f32| match (light / alpha.max(1e-6)).clamp(0.0, 1.0) {
            dark @ ..=0.003_130_8 => dark * 12.92,
            light => 1.055 * light.powf(1.0 / 2.4) - 0.055,
        };
        [encode(r), encode(g), encode(b), alpha].map(|value| (value * 255.0).round() as u8)
    }
}

/// Fades a colour.
impl Mul<f32> for Rgba {
    type Output = Self;

    fn mul(self, opacity: f32) -> Self {
        Self(self.0.map(|channel| channel * opacity))
    }
}

/// A rounded rectangle. `shaders/quads.wgsl` reads it field by field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Quad {
    pub center: [f32; 2],
    pub half_size: [f32; 2],
    /// The fill runs from this colour down to the next.
    pub top: Rgba,
    pub bottom: Rgba,
    pub rim: Rgba,
    pub(crate) rim_width: f32,
    pub radius: f32,
    /// In radians, clockwise.
    pub(crate) rotation: f32,
    /// How wide a blur its edge has.
    pub(crate) softness: f32,
    /// How much narrower it is at the bottom, from 0 to 1.
    pub(crate) taper: f32,
    /// The number of a picture that the fill is multiplied by, or 0.
    pub sprite: u32,
}

impl Quad {
    pub fn new(center: Vec2, size: Vec2, fill: Rgba) -> Self {
        Self {
            center: center.into(),
            half_size: (size / 2.0).into(),
            top: fill,
            bottom: fill,
            ..Self::default()
        }
    }

    pub(crate) fn circle(center: Vec2, radius: f32, fill: Rgba) -> Self {
        Self::new(center, Vec2::splat(2.0 * radius), fill).rounded(radius)
    }

    /// Its top is at `from`.
    pub fn line(from: Vec2, to: Vec2, width: f32, fill: Rgba) -> Self {
        let along = to - from;
        Self::new(from.midpoint(to), Vec2::new(width, along.length()), fill)
            .rotated((-along.x).atan2(along.y))
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub(crate) fn pill(self) -> Self {
        self.rounded(self.half_size[0].min(self.half_size[1]))
    }

    pub(crate) fn shaded(self, bottom: Rgba) -> Self {
        Self { bottom, ..self }
    }

    pub(crate) fn rimmed(self, rim_width: f32, rim: Rgba) -> Self {
        Self { rim, rim_width, ..self }
    }

    pub(crate) fn rotated(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    pub(crate) fn blurred(self, softness: f32) -> Self {
        Self { softness, ..self }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { top: self.top * opacity, bottom: self.bottom * opacity, rim: self.rim * opacity, ..self }
    }
}

/// Sparks from one point. `shaders/particles.wgsl` works out where each is from the burst's age alone.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Burst {
    pub color: Rgba,
    pub origin: [f32; 2],
    /// In seconds.
    pub age: f32,
    /// Of the fastest spark, in units a second.
    pub speed: f32,
    /// At most [`Burst::MAX_STREAKS`] or [`Burst::MAX_EMBERS`].
    pub count: u32,
    pub seed: u32,
    /// Half a spark's width.
    pub radius: f32,
    pub(crate) padding: u32,
}

impl Burst {
    pub(crate) const MAX_STREAKS: u32 = 32;
    pub(crate) const MAX_EMBERS: u32 = 1024;
    /// No spark outlives this many seconds, and every one lives the next many.
    pub(crate) const LIFE: f32 = 1.0;
    pub const SHORTEST_LIFE: f32 = 0.35;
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
    const RANGE: f32 = 4.0;

    /// One with no place yet. Where dots and embers overlap, only the most opaque shows.
    pub fn of(color: Rgba, opacity: f32) -> Self {
        let [r, g, b] = color.roots(Self::RANGE);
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
        let [r, g, b] = color.roots(1.0);
        Self([r, g, b, 255])
    }
}

/// A grid of plain tiles, drawn as one texture however many there are.
#[derive(Clone, Debug)]
pub struct Mosaic {
    /// Row by row, with empty ones all round. Only those that differ from the last frame's are uploaded.
    pub(crate) tiles: Arc<Vec<Tile>>,
    pub cells: UVec2,
    /// Of the first cell.
    pub corner: Vec2,
    pub pitch: Vec2,
    pub gap: f32,
    /// In seconds. It appears during the first.
    pub age: f32,
}

impl Mosaic {
    /// The most cells each way, which every device can hold.
    pub(crate) const MAX_SIDE: u32 = 2048;
}

/// How much work a picture is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    /// As `Medium`, but drawn straight to the display, with a rougher glow and a third of the sparks.
    Low,
    /// The backdrop stands still.
    Medium,
    #[default]
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Bold,
    /// In capitals and spaced out, for small headings.
    Caption,
    Mono,
}

/// One line of text, in pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Vec2,
    /// Which point of the text is there: (0, 0) is its top left, (1, 1) its bottom right.
    pub(crate) anchor: Vec2,
    pub size: f32,
    pub font: Font,
    pub color: Rgba,
    /// Longer text shrinks to fit.
    pub(crate) max_width: f32,
}

impl Label {
    /// Centred on `at`.
    pub fn new(text: impl Into<String>, at: Vec2, size: f32, font: Font, color: Rgba) -> Self {
        Self { text: text.into(), at, anchor: Vec2::splat(0.5), size, font, color, max_width: f32::INFINITY }
    }

    /// From 0, starting at `at`, to 1, ending there.
    pub(crate) fn aligned(self, x: f32) -> Self {
        Self { anchor: Vec2::new(x, 0.5), ..self }
    }

    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

/// Drawn in pixels over the glow, text last.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub quads: Vec<Quad>,
    pub labels: Vec<Label>,
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// In seconds, for the background's slow drift.
    pub time: f32,
    /// The world's units become pixels by `offset + scale × position`.
    pub offset: Vec2,
    pub scale: f32,
    /// The same two without any shake or zoom, if there can be any.
    pub resting: Option<(Vec2, f32)>,
    /// The size of the part of the world that the background sets apart.
    pub stage: Vec2,
    pub background: Rgba,
    /// The name of the shader that paints with it. Without one it is flat.
    pub backdrop: String,
    /// This and the next five are drawn in order, each over the last.
    pub mosaic: Option<Mosaic>,
    /// Sparks that are round, and cheap enough to have a million of.
    pub embers: Vec<Burst>,
    pub dots: Vec<Dot>,
    /// Quads that seldom change. Only those that differ from the last frame's are uploaded.
    pub kept: Arc<Vec<Quad>>,
    pub quads: Vec<Quad>,
    /// Sparks that are streaks.
    pub bursts: Vec<Burst>,
    /// Whether sparks show only within the stage.
    pub confined: bool,
    pub quality: Quality,
    /// 1 is the usual strength, and 0 turns it off.
    pub glow: f32,
    pub layers: Vec<Layer>,
}
