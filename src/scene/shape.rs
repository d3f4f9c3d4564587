//! The shape of a brick, an actor or a paddle, as quads to fill it with and places to mark it at.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2};

use crate::render::{Polygons, Quad, Rgba, sides_of};
use crate::sim::{Geometry, Solid};

/// A collider's sharp corners are drawn with at most this radius, which leaves out about one unit of each.
const MAX_SOFTENING: f32 = 2.5;
/// The box inside a circle or a polygon is at least this wide for its height, since the art of bricks is wide.
const INNER_PROPORTIONS: Vec2 = Vec2::new(1.6, 1.0);

/// A shape in its owner's own frame, as are all the quads and points that it gives.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    kind: Kind,
    /// How wide it is at its narrowest.
    pub thickness: f32,
    /// The centre and the size of a box inside it, for its art and its glyph.
    pub inner_center: Vec2,
    pub inner_size: Vec2,
}

#[derive(Clone, Copy)]
enum Kind {
    /// `corner` is the radius of a collider's corners. With `None`, a style can round them as it likes.
    Box {
        size: Vec2,
        corner: Option<f32>,
    },
    Circle,
    Polygon(Quad),
    /// `span` is in radians.
    Arc {
        radius: f32,
        span: f32,
    },
}

impl Shape {
    /// A box that is not a collider.
    pub fn plain(size: Vec2) -> Self {
        Self::centered(Kind::Box { size, corner: None }, size.min_element(), size)
    }

    pub fn of(geometry: &Geometry, polygons: &Polygons) -> Self {
        match *geometry {
            Geometry::RoundBox { core, radius } => {
                let (size, corner) = (2.0 * (core + radius).as_vec2(), radius as f32);
                if core == DVec2::ZERO {
                    return Self::centered(Kind::Circle, size.x, size.x * INNER_PROPORTIONS.normalize());
                }
                let kind = Kind::Box { size, corner: Some(corner) };
                Self::centered(kind, size.min_element(), size - corner * Vec2::new(0.8, 0.35))
            }
            Geometry::Polygon(ref polygon) => Self::polygon(polygon.points(), polygons),
            Geometry::Arc { radius, half_thickness, end } => {
                Self::arc(radius as f32, 2.0 * half_thickness as f32, span_of(end))
            }
        }
    }

    fn centered(kind: Kind, thickness: f32, inner_size: Vec2) -> Self {
        Self { kind, thickness, inner_center: Vec2::ZERO, inner_size }
    }

    fn arc(radius: f32, thickness: f32, span: f32) -> Self {
        // A box this wide stays inside the band, although that curves away from it.
        let width = (1.5 * radius * thickness).sqrt().min(radius * span + 0.6 * thickness);
        Self::centered(Kind::Arc { radius, span }, thickness, Vec2::new(width, 0.85 * thickness))
    }

    fn polygon(points: &[Vec2], polygons: &Polygons) -> Self {
        let quad = polygons.quad(points, Rgba::CLEAR);
        let (center, bounds) = (centroid(points), 2.0 * Vec2::from(quad.half_size));
        let bounds = bounds.with_y(bounds.y.min(bounds.x / INNER_PROPORTIONS.x));
        let (mut thickness, mut share) = (f32::INFINITY, 1.0_f32);
        for side in sides_of(points) {
            let (normal, room) = (side.truncate(), 2.0 * (side.z - side.truncate().dot(center)));
            thickness = thickness.min(room);
            share = share.min(room / normal.abs().dot(bounds));
        }
        Self { kind: Kind::Polygon(quad), thickness, inner_center: center, inner_size: share * bounds }
    }

    /// Scales it about its owner's position.
    pub fn scaled(self, factor: f32) -> Self {
        let kind = match self.kind {
            Kind::Box { size, corner } => {
                Kind::Box { size: size * factor, corner: corner.map(|corner| corner * factor) }
            }
            Kind::Circle => Kind::Circle,
            Kind::Polygon(quad) => {
                Kind::Polygon(Quad { center: quad.center.map(|at| at * factor), ..quad.scaled(factor) })
            }
            Kind::Arc { radius, span } => Kind::Arc { radius: radius * factor, span },
        };
        Self {
            kind,
            thickness: self.thickness * factor,
            inner_center: self.inner_center * factor,
            inner_size: self.inner_size * factor,
        }
    }

    /// The centre and the size of the smallest box that holds it.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let quad = self.fill(0.0, Rgba::CLEAR);
        (quad.center.into(), 2.0 * Vec2::from(quad.half_size))
    }

    /// How far marks can be spread along it.
    pub fn length(&self) -> f32 {
        match self.kind {
            Kind::Box { size, .. } => size.x,
            Kind::Circle => self.thickness,
            Kind::Polygon(_) => self.inner_size.x.max(self.thickness),
            Kind::Arc { radius, span } => (radius * span + self.thickness).min(radius * TAU),
        }
    }

    /// The most width that text in its middle can have.
    pub fn text_width(&self) -> f32 {
        0.8 * self.inner_size.x
    }

    /// Whether it has a left end and a right end, as a box or an arc does.
    pub fn has_ends(&self) -> bool {
        matches!(self.kind, Kind::Box { .. } | Kind::Arc { .. })
    }

    /// The size of the area that a crack crosses.
    pub fn crack_size(&self) -> Vec2 {
        match self.kind {
            Kind::Box { size, corner: None } => size,
            Kind::Box { size, .. } => size.min(Vec2::splat(2.5 * self.thickness)) * 0.95,
            Kind::Arc { .. } => Vec2::new(self.length().min(2.5 * self.thickness), 0.95 * self.thickness),
            Kind::Circle | Kind::Polygon(_) => Vec2::splat(0.9 * self.thickness),
        }
    }

    /// The place of a mark that is `offset` from the middle. Along an arc, x follows the curve.
    pub fn point(&self, offset: Vec2) -> Vec2 {
        match self.kind {
            Kind::Arc { radius, .. } => {
                Vec2::Y * radius + Vec2::from_angle(offset.x / radius).rotate(Vec2::Y * (offset.y - radius))
            }
            _ => self.inner_center + offset,
        }
    }

    /// Where a piece of it starts when it breaks, and the piece's velocity. `place.x` picks the piece, from -0.5
    /// to 0.5, and `place.y` scatters it, from -0.3 to 0.3.
    pub fn shard(&self, place: Vec2) -> (Vec2, Vec2) {
        let lengthways = place * Vec2::new(260.0, 200.0);
        match self.kind {
            Kind::Box { size, .. } => (place * size, lengthways),
            Kind::Arc { radius, .. } => {
                let offset = place * Vec2::new(self.length(), self.thickness);
                (
                    self.point(offset),
                    Vec2::from_angle(offset.x / radius).rotate(lengthways / 2.0 - Vec2::Y * 40.0),
                )
            }
            Kind::Circle | Kind::Polygon(_) => {
                let outwards = Vec2::from_angle(TAU * place.x) * (0.7 + place.y);
                (self.point(outwards * self.inner_size.with_y(0.8 * self.thickness) / 2.0), outwards * 130.0)
            }
        }
    }

    /// How many pieces it breaks into. A long collider has more, so that they trace its shape.
    pub fn shard_count(&self) -> u32 {
        const USUAL: u32 = 7;
        match self.kind {
            Kind::Box { corner: None, .. } => USUAL,
            _ => ((self.length() / 9.0) as u32).clamp(USUAL, 4 * USUAL),
        }
    }

    /// Fills it. `corner` is the radius that the style would give the corners of a box.
    pub fn fill(&self, corner: f32, color: Rgba) -> Quad {
        self.inset(0.0, corner, color)
    }

    /// Fills all of it that is more than `inset` from its edge. A negative inset reaches outside.
    pub fn inset(&self, inset: f32, corner: f32, color: Rgba) -> Quad {
        match self.kind {
            Kind::Box { size, corner: own } => {
                let corner = own.map_or(corner, |own| (own - inset).max(corner.min(MAX_SOFTENING)));
                Quad::new(Vec2::ZERO, size - 2.0 * inset, color).rounded(corner)
            }
            Kind::Circle => Quad::circle(Vec2::ZERO, self.thickness / 2.0 - inset, color),
            Kind::Polygon(quad) => {
                let growth = 1.0 + (-inset).max(0.0) / Vec2::from(quad.half_size).max_element();
                Quad { top: color, bottom: color, ..quad.scaled(growth) }.rounded(inset.max(0.0))
            }
            Kind::Arc { radius, span } => Quad::arc(radius, self.thickness - 2.0 * inset, span, color),
        }
    }

    /// The reflection of a light on its upper part.
    pub fn sheen(&self, corner: f32, color: Rgba) -> Quad {
        let thickness = self.thickness;
        match self.kind {
            Kind::Box { size, corner: own } => {
                let own = own.unwrap_or(0.0);
                let sheen = Vec2::new(size.x - (thickness * 0.3).max(own), size.y * 0.36);
                Quad::new(Vec2::NEG_Y * size.y * 0.17, sheen, color).rounded(corner.max(own) * 0.6)
            }
            Kind::Circle => {
                Quad::new(Vec2::NEG_Y * thickness * 0.18, thickness * Vec2::new(0.56, 0.42), color).pill()
            }
            Kind::Polygon(quad) => {
                let share_below = 0.5 - (self.inner_center.y - quad.center[1]) / (2.0 * quad.half_size[1]);
                Quad { taper: share_below, ..self.inset(thickness * 0.15, 0.0, color) }
            }
            Kind::Arc { radius, span } => Quad::arc(radius + thickness * 0.17, thickness * 0.36, span, color)
                .placed(Vec2::NEG_Y * thickness * 0.17, 0.0),
        }
    }
}

/// The angle that an arc spans, in radians. `end` is the direction from its centre to its right end.
pub(super) fn span_of(end: DVec2) -> f32 {
    2.0 * end.x.abs().atan2(-end.y) as f32
}

/// A solid's position, and its rotation in radians.
pub(super) fn placement(solid: &Solid) -> (Vec2, f32) {
    (solid.center().as_vec2(), solid.angle().to_radians() as f32)
}

/// The centre of a polygon's area.
fn centroid(points: &[Vec2]) -> Vec2 {
    let (mut sum, mut area) = (Vec2::ZERO, 0.0);
    for pair in points[1..].windows(2) {
        let (one, other) = (pair[0] - points[0], pair[1] - points[0]);
        sum += (one + other) / 3.0 * one.perp_dot(other);
        area += one.perp_dot(other);
    }
    points[0] + sum / area
}
