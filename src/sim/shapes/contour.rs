//! A shape's edge as a polygon, for drawing it with lines.

use glam::DVec2;

use super::solid::{Geometry, Solid, rotation_of};

/// A curve gets a point at least every so many degrees.
const STEP_DEGREES: f64 = 5.0;

impl Solid {
    /// The corners of a polygon that follows its edge.
    pub fn contour(&self) -> Vec<DVec2> {
        let mut points: Vec<_> = match *self.geometry() {
            Geometry::RoundBox { core, radius } => {
                let corners = [core.with_y(-core.y), core, core.with_x(-core.x), -core];
                let starts = [0.0, 90.0, 180.0, 270.0];
                corners
                    .into_iter()
                    .zip(starts)
                    .flat_map(|(corner, from)| curve(corner, radius, from, from + 90.0))
                    .collect()
            }
            Geometry::Polygon(ref polygon) => polygon.points().iter().map(|point| point.as_dvec2()).collect(),
            Geometry::Arc { radius, half_thickness, end } => {
                let (center, half) = (DVec2::Y * radius, libm::atan2(end.x.abs(), -end.y).to_degrees());
                curve(center, radius + half_thickness, -half, half)
                    .chain(curve(center + end * radius, half_thickness, half, half + 180.0))
                    .chain(curve(center, (radius - half_thickness).max(0.0), half, -half))
                    .chain(curve(
                        center + end.with_x(-end.x) * radius,
                        half_thickness,
                        180.0 - half,
                        360.0 - half,
                    ))
                    .collect()
            }
        };
        points.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-6));
        let rotation = rotation_of(self.angle());
        points.into_iter().map(|point| self.center() + rotation.rotate(point)).collect()
    }
}

/// Points of a circle from one angle to another, with both ends.
fn curve(center: DVec2, radius: f64, from: f64, to: f64) -> impl Iterator<Item = DVec2> {
    let steps = ((to - from).abs() / STEP_DEGREES).ceil().max(1.0) as u32;
    (0..=steps).map(move |step| {
        let angle = from + (to - from) * f64::from(step) / f64::from(steps);
        center + rotation_of(angle).rotate(DVec2::NEG_Y) * radius
    })
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::sim::Collider;

    #[test]
    fn a_contour_lies_on_the_edge_and_spans_the_shape() {
        let arc = Collider::Arc { radius: 60.0, thickness: 12.0, span: 200.0 };
        for collider in [Collider::Circle { radius: None }, Collider::Box { corner: 4.0 }, arc] {
            let solid = Solid::new(&collider, Vec2::new(80.0, 20.0), Vec2::new(300.0, 200.0), 35.0);
            let contour = solid.contour();
            assert!(contour.iter().all(|&point| solid.separation(point).0.abs() < 1e-6), "{collider:?}");
            let furthest = contour.iter().fold(DVec2::MIN, |most, &point| most.max(point));
            assert!(furthest.abs_diff_eq(solid.bounds().max, 0.5), "{collider:?}");
        }
    }
}
