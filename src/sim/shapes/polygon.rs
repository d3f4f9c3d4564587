//! Convex polygons.

use std::sync::Arc;

use glam::{DVec2, Vec2};

/// Why a list of points is not a polygon that can be used.
#[derive(Debug, thiserror::Error)]
pub enum PolygonError {
    #[error("a polygon needs from 3 to {most} different points, but this has {found}")]
    Count { found: usize, most: usize },
    #[error("a polygon's points must be within {} of the origin", Polygon::MAX_COORDINATE)]
    TooFar,
    #[error("this polygon has no area, as its points are in a line")]
    Flat,
    #[error("a polygon must be convex, with its points in order round it, but this one is not at point {0}")]
    NotConvex(usize),
}

/// A convex polygon. Its points keep the order that they were written in, which can go either way round.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    points: Arc<[Vec2]>,
    is_clockwise: bool,
}

impl Polygon {
    const MAX_COORDINATE: f32 = 8192.0;

    pub fn new(mut points: Vec<Vec2>, most: usize) -> Result<Self, PolygonError> {
        /// Points that were rounded as they were typed can be this far out of line.
        const TOLERANCE: f64 = 1e-3;
        // Many tools close a polygon by repeating its first point.
        points.dedup();
        if points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        if !(3..=most).contains(&points.len()) {
            return Err(PolygonError::Count { found: points.len(), most });
        }
        if !points.iter().all(|point| point.abs().cmple(Vec2::splat(Self::MAX_COORDINATE)).all()) {
            return Err(PolygonError::TooFar);
        }
        let mut polygon = Self { points: points.into(), is_clockwise: true };
        let area = polygon.edges().map(|(from, to)| from.perp_dot(to)).sum::<f64>() / 2.0;
        polygon.is_clockwise = area > 0.0;
        let has_a_point_outside = |(from, to): (DVec2, DVec2)| {
            let outwards = polygon.outward_normal(from, to);
            polygon.points.iter().any(|point| (point.as_dvec2() - from).dot(outwards) > TOLERANCE)
        };
        let first_bad_edge = polygon.edges().position(has_a_point_outside);
        match first_bad_edge {
            Some(edge) => Err(PolygonError::NotConvex(polygon.inward_corner().unwrap_or(edge) + 1)),
            None if area.abs() < 0.5 => Err(PolygonError::Flat),
            None => Ok(polygon),
        }
    }

    /// The index of the first point at which the outline turns the wrong way.
    fn inward_corner(&self) -> Option<usize> {
        let count = self.points.len();
        (0..count).find(|&index| {
            let [before, corner, after] =
                [count - 1, 0, 1].map(|step| self.points[(index + step) % count].as_dvec2());
            (after - corner).dot(self.outward_normal(before, corner)) > 0.0
        })
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// Whether its points go clockwise on the screen.
    pub fn is_clockwise(&self) -> bool {
        self.is_clockwise
    }

    /// The ends of each edge. The first edge joins the first two points.
    pub fn edges(&self) -> impl Iterator<Item = (DVec2, DVec2)> {
        let following = self.points[1..].iter().chain(&self.points[..1]);
        self.points.iter().zip(following).map(|(from, to)| (from.as_dvec2(), to.as_dvec2()))
    }

    pub fn outward_normal(&self, from: DVec2, to: DVec2) -> DVec2 {
        (if self.is_clockwise { from - to } else { to - from }).perp().normalize()
    }

    /// How far `point` is outside it, which is negative inside, and the direction in which that grows.
    pub fn separation(&self, point: DVec2) -> (f64, DVec2) {
        let (mut nearest, mut is_inside) = ((f64::INFINITY, DVec2::ZERO, DVec2::ZERO, DVec2::ZERO), true);
        for (from, to) in self.edges() {
            let (edge, relative) = (to - from, point - from);
            let offset = relative - edge * (relative.dot(edge) / edge.length_squared()).clamp(0.0, 1.0);
            is_inside &= (edge.perp_dot(relative) > 0.0) == self.is_clockwise;
            if offset.length_squared() < nearest.0 {
                nearest = (offset.length_squared(), offset, from, to);
            }
        }
        let (squared, offset, from, to) = nearest;
        let distance = squared.sqrt();
        match is_inside || distance < 1e-9 {
            true => (-distance, self.outward_normal(from, to)),
            false => (distance, offset / distance),
        }
    }
}
