//! What to draw, as plain data.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use super::{Polygons, Rgba, StageOutline};

/// A rounded rectangle, or another shape that fits in one. `shaders/quads.wgsl` reads it field by field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Quad {
    pub center: [f32; 2],
    pub half_size: [f32; 2],
    /// The fill is a gradient from this colour down to `bottom`.
    pub top: Rgba,
    pub bottom: Rgba,
    /// The colour of the outline.
    pub rim: Rgba,
    pub(crate) rim_width: f32,
    /// The radius of a rectangle's corners or of an arc's curve, or how far a polygon's sides are moved in.
    pub radius: f32,
    /// The rotation in radians, clockwise.
    pub(crate) rotation: f32,
    /// The width of the blur at its edge.
    pub(crate) softness: f32,
    /// How much narrower a rectangle is at the bottom, from 0 to 1. For a polygon it is the share of its height
    /// that is cut off at the bottom, and for an arc it is half its span, in radians.
    pub(crate) taper: f32,
    /// The number of a sprite that the fill is multiplied by, or 0 for none.
    pub sprite: u32,
    /// Any of the flags below. A polygon's number is in the bits above them.
    pub(crate) flags: u32,
}

impl Quad {
    const DIAMOND: u32 = 1;
    const CLIPPED: u32 = 2;
    const POLYGON: u32 = 4;
    const ARC: u32 = 8;
    const SQUARE_ENDS: u32 = 16;
    const WITHIN_OUTLINE: u32 = 32;
    /// Turns an arc's gradient and sprite round, so that their top is at its inner edge.
    const INWARD: u32 = 64;
    const FLAG_BITS: u32 = 8;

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

    /// A line between two points. The quad's top is at `from`.
    pub fn line(from: Vec2, to: Vec2, width: f32, fill: Rgba) -> Self {
        let along = to - from;
        Self::new(from.midpoint(to), Vec2::new(width, along.length()), fill)
            .rotated((-along.x).atan2(along.y))
    }

    /// A band with round ends, which spans an angle in radians. Its middle is at the origin, and it curves round
    /// a point `radius` below. Its gradient runs from the outer edge to the inner.
    pub(crate) fn arc(radius: f32, thickness: f32, span: f32, fill: Rgba) -> Self {
        let half_span = (span / 2.0).clamp(0.0, PI);
        let width = 2.0 * radius * half_span.min(FRAC_PI_2).sin();
        let drop = 2.0 * radius * (half_span / 2.0).sin().powi(2);
        let bounds = Self::new(Vec2::Y * drop / 2.0, Vec2::new(width, drop) + thickness, fill);
        Self { radius, taper: half_span, flags: Self::ARC, ..bounds }
    }

    /// Cuts an arc off square where its span ends, so that it can continue in another.
    pub(crate) fn square_ended(self) -> Self {
        Self { flags: self.flags | Self::SQUARE_ENDS, ..self }
    }

    /// Gives it the shape of the polygon with this number in the frame's [`Polygons`].
    pub(super) fn polygon(self, number: u32) -> Self {
        Self { flags: self.flags | Self::POLYGON | (number << Self::FLAG_BITS), ..self }
    }

    /// Whether only the slower pipeline can draw it.
    pub(super) fn needs_shapes(&self) -> bool {
        self.flags & (Self::POLYGON | Self::ARC | Self::WITHIN_OUTLINE) != 0
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Rounds the corners fully, so that the short sides are half circles.
    pub(crate) fn pill(self) -> Self {
        self.rounded(self.half_size[0].min(self.half_size[1]))
    }

    /// Makes it a diamond, whose points are the middles of the rectangle's sides.
    pub(crate) fn diamond(self) -> Self {
        Self { flags: self.flags | Self::DIAMOND, ..self }
    }

    /// Cuts off whatever is outside the stage. It must not be rotated.
    pub(crate) fn clipped(self) -> Self {
        Self { flags: self.flags | Self::CLIPPED, ..self }
    }

    /// Cuts off whatever is outside the stage's outline, if it has one.
    pub(crate) fn within_outline(self) -> Self {
        Self { flags: self.flags | Self::WITHIN_OUTLINE, ..self }
    }

    /// Moves it out of the frame of an owner that is at `origin` and turned by an angle in radians.
    pub(crate) fn placed(self, origin: Vec2, angle: f32) -> Self {
        let center = origin + Vec2::from_angle(angle).rotate(self.center.into());
        Self { center: center.into(), rotation: self.rotation + angle, ..self }
    }

    /// Bends its owner's x axis round a point that is `radius` below the origin, or above if that is negative. A
    /// long, level rectangle becomes an arc. Anything else keeps its shape, and only moves and turns.
    pub(crate) fn bent(self, radius: f32) -> Self {
        let ([x, y], [half_width, half_height]) = (self.center, self.half_size);
        let (angle, own_radius) = (x / radius, radius - y);
        let center = Vec2::Y * radius - Vec2::from_angle(angle).perp() * own_radius;
        let is_band = half_width > 2.0 * half_height && own_radius.abs() > half_height;
        if !is_band || self.flags != 0 || self.rotation != 0.0 || self.taper != 0.0 {
            return Self { center: center.into(), rotation: self.rotation + angle, ..self };
        }
        let (cap, ends) =
            if self.radius > half_height / 2.0 { (half_height, 0) } else { (0.0, Self::SQUARE_ENDS) };
        let (turn, side) = if own_radius < 0.0 { (PI, Self::INWARD) } else { (0.0, 0) };
        let arc =
            Self::arc(own_radius.abs(), 2.0 * half_height, 2.0 * (half_width - cap) / radius.abs(), self.top);
        let Self { center: middle, half_size, radius, taper, flags, .. } = arc;
        Self { center: middle, half_size, radius, taper, flags: flags | ends | side, ..self }
            .placed(center, angle + turn)
    }

    /// Scales its size, its corners and its edge, about its centre.
    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self {
            half_size: self.half_size.map(|half| half * factor),
            rim_width: self.rim_width * factor,
            radius: self.radius * factor,
            softness: self.softness * factor,
            ..self
        }
    }

    /// Makes the fill a gradient down to `bottom`.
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
    /// A label that is centred on `at`.
    pub fn new(text: impl Into<String>, at: Vec2, size: f32, font: Font, color: Rgba) -> Self {
        Self { text: text.into(), at, anchor: Vec2::splat(0.5), size, font, color, max_width: f32::INFINITY }
    }

    /// Aligns the text: with 0 it starts at `at`, and with 1 it ends there.
    pub(crate) fn aligned(self, x: f32) -> Self {
        Self { anchor: Vec2::new(x, 0.5), ..self }
    }

    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

/// Quads and text that go over the glow, placed in pixels. The text is drawn last.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub quads: Vec<Quad>,
    pub labels: Vec<Label>,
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
    pub background: Rgba,
    /// The name of the shader that paints the backdrop from `background`. Without one, the backdrop is flat.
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
    /// The strength of the glow. 1 is the usual strength, and 0 turns it off.
    pub glow: f32,
    pub layers: Vec<Layer>,
}

impl Frame {
    /// The offset and the scale without any shake or zoom.
    pub(super) fn resting_transform(&self) -> (Vec2, f32) {
        self.resting.unwrap_or((self.offset, self.scale))
    }
}
