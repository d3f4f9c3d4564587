//! A shape at its place in the field: how far a point is from it, and whether another shape overlaps it.

use glam::{DVec2, Vec2};

use super::collider::Collider;
use super::polygon::Polygon;
use crate::sim::Rect;
use crate::sim::geometry::Impact;

/// A shape in its own frame, with all its sizes worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// All within `radius` of a box of half size `core`. With no core it is a circle, and with a flat one, a line.
    RoundBox {
        core: DVec2,
        radius: f64,
    },
    Polygon(Polygon),
    /// All within `half_thickness` of an arc that passes through the origin, and has its centre `radius` below that.
    /// `end` is the direction from that centre to the arc's right end.
    Arc {
        radius: f64,
        half_thickness: f64,
        end: DVec2,
    },
}

impl Geometry {
    fn arc(radius: f64, thickness: f64, span: f64) -> Self {
        Self::Arc {
            radius,
            half_thickness: thickness / 2.0,
            end: rotation_of(span / 2.0).rotate(DVec2::NEG_Y),
        }
    }

    #[inline]
    fn separation(&self, point: DVec2) -> (f64, DVec2) {
        match *self {
            Self::RoundBox { core, radius } => {
                let past = point.abs() - core;
                let (distance, normal) = match past.max_element() > 0.0 {
                    true => length_and_direction(past.max(DVec2::ZERO)),
                    false if past.x > past.y => (past.x, DVec2::X),
                    false => (past.y, DVec2::Y),
                };
                (distance - radius, normal.copysign(point))
            }
            Self::Polygon(ref polygon) => polygon.separation(point),
            Self::Arc { radius, half_thickness, end } => {
                let from_center = point - DVec2::Y * radius;
                let (distance, normal) = match is_within_span(from_center, end) {
                    true => {
                        let (length, outwards) = length_and_direction(from_center);
                        ((length - radius).abs(), outwards * (length - radius).signum())
                    }
                    false => length_and_direction(from_center - end.with_x(end.x.copysign(point.x)) * radius),
                };
                (distance - half_thickness, normal)
            }
        }
    }

    /// The furthest that it extends in a direction, which has length 1.
    #[inline]
    fn extent(&self, direction: DVec2) -> f64 {
        match *self {
            Self::RoundBox { core, radius } => direction.abs().dot(core) + radius,
            Self::Polygon(ref polygon) => {
                polygon.points().iter().map(|point| point.as_dvec2().dot(direction)).fold(f64::MIN, f64::max)
            }
            Self::Arc { radius, half_thickness, end } => {
                let share = if is_within_span(direction, end) {
                    1.0
                } else {
                    direction.with_x(direction.x.abs()).dot(end)
                };
                (direction.y + share) * radius + half_thickness
            }
        }
    }

    /// The furthest that turning about the origin can move its surface, for each radian. A circle's stays put.
    pub(super) fn turning_radius(&self) -> f64 {
        match *self {
            Self::RoundBox { core, .. } => core.length(),
            Self::Polygon(ref polygon) => {
                polygon.points().iter().map(|point| point.as_dvec2().length()).fold(0.0, f64::max)
            }
            Self::Arc { radius, end, .. } => (end + DVec2::Y).length() * radius,
        }
    }

    /// Whether `test` holds for any of the straight paths along which a circle draws the shape's outline. It gets the
    /// path's ends and the circle's radius.
    fn any_edge(&self, mut test: impl FnMut(DVec2, DVec2, f64) -> bool) -> bool {
        /// An arc is taken as this many chords, which stray from it by under 0.6% of its radius.
        const CHORDS: u32 = 32;
        match *self {
            Self::RoundBox { core: DVec2::ZERO, radius } => test(DVec2::ZERO, DVec2::ZERO, radius),
            Self::RoundBox { core, radius } => {
                let corners = [core, core.with_x(-core.x), -core, core.with_y(-core.y), core];
                corners.windows(2).any(|ends| test(ends[0], ends[1], radius))
            }
            Self::Polygon(ref polygon) => polygon.edges().any(|(from, to)| test(from, to, 0.0)),
            Self::Arc { radius, half_thickness, end } => {
                let step = rotation_of(-2.0 * libm::atan2(end.x, -end.y).to_degrees() / f64::from(CHORDS));
                let mut spoke = end * radius;
                (0..CHORDS).any(|_| {
                    let from = spoke;
                    spoke = step.rotate(spoke);
                    test(from + DVec2::Y * radius, spoke + DVec2::Y * radius, half_thickness)
                })
            }
        }
    }
}

fn is_within_span(from_center: DVec2, end: DVec2) -> bool {
    end.perp_dot(from_center.with_x(from_center.x.abs())) <= 0.0
}

#[inline]
fn length_and_direction(vector: DVec2) -> (f64, DVec2) {
    let length = vector.length();
    (length, if length > 0.0 { vector / length } else { DVec2::Y })
}

/// The cosine and sine of a clockwise turn. `libm` gives the same bits on every platform.
#[inline]
pub(super) fn rotation_of(degrees: f64) -> DVec2 {
    if degrees == 0.0 {
        return DVec2::X;
    }
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(cos, sin)
}

/// A shape at its place in the field.
#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    geometry: Geometry,
    center: DVec2,
    /// The cosine and sine of its angle.
    rotation: DVec2,
}

impl Solid {
    /// `size` is that of the collider's owner, and `degrees` is how far it is turned clockwise.
    pub fn new(collider: &Collider, size: Vec2, position: Vec2, degrees: f32) -> Self {
        let half = size.as_dvec2() / 2.0;
        let geometry = match *collider {
            Collider::Circle { radius } => {
                Geometry::RoundBox { core: DVec2::ZERO, radius: radius.map_or(half.min_element(), f64::from) }
            }
            Collider::Box { corner } => {
                let radius = f64::from(corner).min(half.min_element());
                Geometry::RoundBox { core: half - radius, radius }
            }
            Collider::Polygon(ref polygon) => Geometry::Polygon(polygon.clone()),
            Collider::Arc { radius, thickness, span } => {
                Geometry::arc(radius.into(), thickness.into(), span.into())
            }
        };
        Self { geometry, center: position.as_dvec2(), rotation: rotation_of(degrees.into()) }
    }

    #[inline]
    pub fn upright(rect: Rect) -> Self {
        let geometry = Geometry::RoundBox { core: rect.size() / 2.0, radius: 0.0 };
        Self { geometry, center: rect.center(), rotation: DVec2::X }
    }

    /// All within `radius` of a box that is turned by `degrees`.
    pub fn round_box(center: DVec2, half_size: DVec2, radius: f64, degrees: f64) -> Self {
        Self {
            geometry: Geometry::RoundBox { core: half_size, radius },
            center,
            rotation: rotation_of(degrees),
        }
    }

    /// A line with no thickness.
    pub(super) fn line(from: DVec2, to: DVec2) -> Self {
        let (length, rotation) = length_and_direction(to - from);
        let geometry = Geometry::RoundBox { core: DVec2::new(length / 2.0, 0.0), radius: 0.0 };
        Self { geometry, center: from.midpoint(to), rotation }
    }

    /// The part of a circle that goes clockwise from one angle to a greater one, with no thickness.
    pub(super) fn curve(center: DVec2, radius: f64, from: f64, to: f64) -> Self {
        let rotation = rotation_of(from.midpoint(to));
        let center = center + rotation.rotate(DVec2::NEG_Y) * radius;
        Self { geometry: Geometry::arc(radius, 0.0, to - from), center, rotation }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// Where the origin of its own frame is.
    pub fn center(&self) -> DVec2 {
        self.center
    }

    /// How far it is turned clockwise, from -180 to 180 degrees.
    pub fn angle(&self) -> f64 {
        libm::atan2(self.rotation.y, self.rotation.x).to_degrees()
    }

    /// The same shape, moved, and turned about its centre by `degrees`.
    #[inline]
    pub fn moved(&self, travel: DVec2, degrees: f64) -> Self {
        let (center, rotation) = (self.center + travel, rotation_of(degrees).rotate(self.rotation));
        Self { geometry: self.geometry.clone(), center, rotation }
    }

    /// The smallest upright box that holds it.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let right = self.rotation.with_y(-self.rotation.y);
        let extents = |direction: DVec2| {
            DVec2::new(self.geometry.extent(direction), self.geometry.extent(direction.perp()))
        };
        Rect { min: self.center - extents(-right), max: self.center + extents(right) }
    }

    /// How far `point` is outside it, which is negative inside, and the normal of the surface that is nearest.
    #[inline]
    pub fn separation(&self, point: DVec2) -> (f64, DVec2) {
        self.separation_after(DVec2::ZERO, 0.0, point)
    }

    /// The separation of [`Self::moved`], without copying the shape.
    #[inline]
    pub(super) fn separation_after(&self, travel: DVec2, degrees: f64, point: DVec2) -> (f64, DVec2) {
        let rotation = rotation_of(degrees).rotate(self.rotation);
        let local = rotation.with_y(-rotation.y).rotate(point - self.center - travel);
        let (distance, normal) = self.geometry.separation(local);
        (distance, rotation.rotate(normal))
    }

    /// When, up to `limit`, a moving circle first runs into it. One that already touches it hits at once if it is
    /// moving in.
    pub fn sweep(&self, from: DVec2, velocity: DVec2, radius: f64, limit: f64) -> Option<Impact> {
        let is_convex = !matches!(self.geometry, Geometry::Arc { .. });
        first_impact(limit, (!is_convex).then(|| velocity.length()), |time| {
            let (distance, normal) = self.separation(from + velocity * time);
            Approach { gap: distance - radius, speed: -velocity.dot(normal), normal }
        })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let has_an_edge_in = |one: &Self, another: &Self| {
            // A sweep would step over an arc that has no thickness, unless the edge has some.
            let is_thin = matches!(another.geometry, Geometry::Arc { half_thickness: 0.0, .. });
            one.geometry.any_edge(|from, to, radius| {
                let radius = if is_thin { radius.max(2.0 * LEAST_STEP) } else { radius };
                let (from, path) = (one.center + one.rotation.rotate(from), one.rotation.rotate(to - from));
                another.separation(from).0 <= radius || another.sweep(from, path, radius, 1.0).is_some()
            })
        };
        // The second test finds a shape that is wholly inside this one.
        self.bounds().overlaps(other.bounds())
            && (has_an_edge_in(self, other) || self.separation(other.a_point()).0 <= 0.0)
    }

    /// A point that belongs to it. A polygon need not hold its own origin.
    fn a_point(&self) -> DVec2 {
        match &self.geometry {
            Geometry::Polygon(polygon) => self.center + self.rotation.rotate(polygon.points()[0].as_dvec2()),
            _ => self.center,
        }
    }
}

/// A sweep's shortest step, in field units. Without it, a circle that slides along a surface would take ever shorter
/// ones. A graze that falls between two steps is under 0.001 units deep.
const LEAST_STEP: f64 = 0.05;

/// How a circle stands to a surface at one moment.
pub(super) struct Approach {
    pub gap: f64,
    /// How fast the gap is closing.
    pub speed: f64,
    pub normal: DVec2,
}

/// Finds when a gap first closes, by conservative advancement: each step is too short for it to close on the way.
///
/// `fastest` bounds how fast the gap can close. It is `None` for a convex shape that does not turn, whose gap never
/// closes faster than it does now. That makes each step one of Newton's, and the result exact.
#[inline]
pub(super) fn first_impact(limit: f64, fastest: Option<f64>, at: impl Fn(f64) -> Approach) -> Option<Impact> {
    /// A gap of this many field units counts as closed.
    const TOUCHING: f64 = 1e-7;
    /// A step that goes this much deeper than the start is halved until it does not.
    const DEEPEST: f64 = 1e-4;
    let is_hit = |approach: &Approach| approach.gap <= TOUCHING && approach.speed > 1e-12;

    let (mut before, mut time, mut now) = (0.0, 0.0, at(0.0));
    let deepest = now.gap.min(0.0) - DEEPEST;
    while !is_hit(&now) {
        let step = match fastest {
            None if now.speed > 1e-12 && time + now.gap / now.speed <= limit => now.gap / now.speed,
            Some(fastest) if time < limit && now.gap <= fastest * (limit - time) => {
                now.gap.max(LEAST_STEP) / fastest
            }
            _ => return None,
        };
        (before, time) = (time, (time + step).min(limit));
        now = at(time);
    }
    for _ in 0..12 {
        if now.gap >= deepest {
            break;
        }
        let middle = before.midpoint(time);
        match at(middle) {
            earlier if is_hit(&earlier) => (time, now) = (middle, earlier),
            _ => before = middle,
        }
    }
    Some(Impact { time, normal: now.normal })
}
