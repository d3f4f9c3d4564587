//! The one kind of instance that most things are drawn with.

use std::f32::consts::{FRAC_PI_2, PI};

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use super::Rgba;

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
    /// The number of a sprite that the fill is multiplied by, or 0 for none. The higher bits can pick one of its
    /// frames, or hold a glyph's size.
    pub sprite: u32,
    /// Any of the flags below. A polygon's number, or a glyph's place, is in the bits above them.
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
    const GLYPH: u32 = 128;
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

    /// Gives it the shape of the polygon with this number in the frame's polygons.
    pub(super) fn polygon(self, number: u32) -> Self {
        Self { flags: self.flags | Self::POLYGON | (number << Self::FLAG_BITS), ..self }
    }

    /// Gives it the shape of the glyph in this rectangle of the frame's glyphs, whose distances reach `spread` texels.
    /// Its `radius` then makes the glyph that much bolder.
    pub(super) fn glyph(self, corner: UVec2, size: UVec2, spread: f32) -> Self {
        let flags = Self::GLYPH | ((corner.x | (corner.y << 12)) << Self::FLAG_BITS);
        Self { flags, sprite: (size.x << 10) | (size.y << 21), taper: spread, ..self }
    }

    /// The `sprite` that shows one frame of the sprite `number`, which is a sheet of at most 64 frames each way.
    pub(crate) fn sprite_frame(number: u32, [columns, rows]: [u32; 2], frame: u32) -> u32 {
        number | ((columns - 1) << 10) | ((rows - 1) << 16) | (frame << 22)
    }

    /// The number of the sprite in a quad's `sprite`, and the columns and rows that it is cut into.
    pub(super) fn sprite_and_grid(sprite: u32) -> (u32, UVec2) {
        (sprite & 1023, UVec2::new((sprite >> 10) & 63, (sprite >> 16) & 63) + 1)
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

    /// Scales it about the origin.
    pub(crate) fn magnified(self, factor: f32) -> Self {
        Self { center: self.center.map(|at| at * factor), ..self.scaled(factor) }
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
