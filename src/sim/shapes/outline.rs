//! The edge of a field that is not release 1's rectangle with an open floor: its walls and its goals.

use glam::{DVec2, Vec2};

use super::polygon::Polygon;
use super::solid::{Solid, rotation_of};
use crate::sim::Rect;

#[derive(Clone, Debug, PartialEq)]
pub enum OutlineShape {
    /// The whole field.
    Rectangle,
    /// The largest circle that fits in the field.
    Circle,
    Polygon(Polygon),
}

/// The part of an outline between two angles, which are seen from its centre. It goes clockwise from `from`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub from: f64,
    pub to: f64,
    /// The seat that defends it.
    pub seat: Option<u8>,
}

impl Goal {
    pub const MAX_ANGLE: f64 = 10_000.0;

    /// Whether a goal can go from one of these angles to the other.
    pub fn are_ends(from: f64, to: f64) -> bool {
        from != to && from.abs() <= Self::MAX_ANGLE && to.abs() <= Self::MAX_ANGLE
    }

    /// How many degrees it covers.
    pub fn span(&self) -> f64 {
        if self.to - self.from >= 360.0 { 360.0 } else { (self.to - self.from).rem_euclid(360.0) }
    }

    fn holds(&self, angle: f64) -> bool {
        (angle - self.from).rem_euclid(360.0) <= self.span()
    }

    /// The angle of its middle.
    pub fn middle(&self) -> f64 {
        self.from + self.span() / 2.0
    }
}

/// A straight or evenly curved part of an outline, which is all wall or all in one goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// A line or an arc with no thickness.
    pub solid: Solid,
    /// Its index in [`Outline::goals`], or `None` for a wall.
    pub goal: Option<usize>,
}

impl Stretch {
    /// `open_goals` has a bit for each goal that is open.
    pub fn is_open(&self, open_goals: u32) -> bool {
        self.goal.is_some_and(|goal| open_goals >> goal & 1 == 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    shape: OutlineShape,
    goals: Vec<Goal>,
    field: Vec2,
    /// Its corners. A circle has none.
    polygon: Option<Polygon>,
    center: DVec2,
    /// The distance from the centre to the nearest point of the edge.
    inner_radius: f64,
    stretches: Vec<Stretch>,
}

impl Outline {
    pub const MAX_POINTS: usize = 64;
    pub const MAX_GOALS: usize = 32;
    pub const MIN_INNER_RADIUS: f64 = 20.0;

    /// Where two goals overlap, the first one counts.
    pub fn new(shape: OutlineShape, goals: Vec<Goal>, field: Vec2) -> Self {
        let polygon = match &shape {
            OutlineShape::Circle => None,
            OutlineShape::Polygon(polygon) => Some(polygon.clone()),
            OutlineShape::Rectangle => {
                Polygon::new(vec![Vec2::ZERO, field.with_y(0.0), field, field.with_x(0.0)], 4).ok()
            }
        };
        let (center, inner_radius) = match &polygon {
            None => (field.as_dvec2() / 2.0, f64::from(field.min_element()) / 2.0),
            Some(polygon) => {
                let center =
                    polygon.edges().map(|(corner, _)| corner).sum::<DVec2>() / polygon.points().len() as f64;
                (center, -polygon.separation(center).0)
            }
        };
        let mut outline = Self { shape, goals, field, polygon, center, inner_radius, stretches: Vec::new() };
        outline.stretches = outline.cut_into_stretches();
        outline
    }

    fn cut_into_stretches(&self) -> Vec<Stretch> {
        /// Two cuts that are fewer degrees apart than this differ only by rounding.
        const SAME: f64 = 1e-6;
        let corners = self.corners().iter().map(|corner| self.angle_to(corner.as_dvec2()));
        let ends = self.goals.iter().flat_map(|goal| [goal.from, goal.to]);
        let mut cuts: Vec<_> = corners.chain(ends).map(|angle| angle.rem_euclid(360.0)).collect();
        cuts.sort_by(f64::total_cmp);
        if cuts.is_empty() {
            cuts.push(0.0);
        }
        cuts.push(cuts[0] + 360.0);
        let stretch = |(from, to): (f64, f64)| Stretch {
            solid: match self.polygon {
                None => Solid::curve(self.center, self.inner_radius, from, to),
                Some(_) => Solid::line(self.point_at(from), self.point_at(to)),
            },
            goal: self.goals.iter().position(|goal| goal.holds(from.midpoint(to))),
        };
        cuts.windows(2)
            .map(|ends| (ends[0], ends[1]))
            .filter(|(from, to)| to - from > SAME)
            .map(stretch)
            .collect()
    }

    pub fn shape(&self) -> &OutlineShape {
        &self.shape
    }

    /// The size of the field that it was made for.
    pub fn field(&self) -> Vec2 {
        self.field
    }

    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// Its parts, in clockwise order.
    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// Its corners, in the order that they were written. A circle has none.
    pub fn corners(&self) -> &[Vec2] {
        self.polygon.as_ref().map_or(&[], Polygon::points)
    }

    /// The middle of a circle, or the mean of the corners.
    pub fn center(&self) -> DVec2 {
        self.center
    }

    pub fn inner_radius(&self) -> f64 {
        self.inner_radius
    }

    /// The angle at which its centre sees a point.
    pub fn angle_to(&self, point: DVec2) -> f64 {
        libm::atan2(point.x - self.center.x, self.center.y - point.y).to_degrees()
    }

    /// The point of its edge that its centre sees at this angle.
    pub fn point_at(&self, angle: f64) -> DVec2 {
        let direction = rotation_of(angle).rotate(DVec2::NEG_Y);
        let distance = self.polygon.as_ref().map_or(self.inner_radius, |polygon| {
            let distances = polygon.edges().filter_map(|(from, to)| {
                let normal = polygon.outward_normal(from, to);
                (direction.dot(normal) > 0.0)
                    .then(|| (from - self.center).dot(normal) / direction.dot(normal))
            });
            distances.fold(f64::INFINITY, f64::min)
        });
        self.center + direction * distance
    }

    /// How far `point` is outside it, which is negative inside, and the direction that is outwards there.
    pub fn separation(&self, point: DVec2) -> (f64, DVec2) {
        match &self.polygon {
            Some(polygon) => polygon.separation(point),
            None => {
                let offset = point - self.center;
                (offset.length() - self.inner_radius, offset.normalize_or(DVec2::Y))
            }
        }
    }

    /// A quick test of whether a circle is inside and clear of the edge. It can say no for one that is.
    #[inline]
    pub fn surely_holds(&self, center: DVec2, radius: f64) -> bool {
        let room = self.inner_radius - radius;
        room > 0.0 && center.distance_squared(self.center) < room * room
    }

    /// An upright box that is inside it.
    pub fn inner_box(&self) -> Rect {
        match self.shape {
            OutlineShape::Rectangle => Rect { min: DVec2::ZERO, max: self.field.as_dvec2() },
            _ => Rect::around(self.center, DVec2::splat(self.inner_radius * std::f64::consts::FRAC_1_SQRT_2)),
        }
    }

    /// Where a line from a point outside first meets the edge, if it does. `direction` is of unit length.
    pub fn entry_point(&self, mut point: DVec2, direction: DVec2) -> Option<DVec2> {
        // The distance to a convex shape is convex, so Newton's method never steps past the edge.
        for _ in 0..Self::MAX_POINTS {
            let (distance, outwards) = self.separation(point);
            let speed = -direction.dot(outwards);
            if distance < 1e-6 {
                break;
            } else if speed < 1e-9 {
                return None;
            }
            point += direction * distance / speed;
        }
        Some(point)
    }

    /// Where a circle that is outside, and is going in `direction`, left the field. That is where its centre crossed
    /// the edge, or else the post that it glanced off after that.
    pub fn exit_point(&self, center: DVec2, direction: DVec2, radius: f64, open_goals: u32) -> DVec2 {
        let far = f64::from(self.field.length());
        let crossing = self.entry_point(center, -direction);
        let limit = crossing.map_or(far, |crossing| crossing.distance(center));
        // The circle is made a little smaller, so that it passes what it only touched on its way out.
        let posts =
            self.walls(open_goals).filter_map(|wall| wall.sweep(center, -direction, 0.99 * radius, limit));
        let rebound = posts.map(|impact| impact.time).reduce(f64::min).map(|back| center - direction * back);
        let point = rebound.or(crossing).unwrap_or(center);
        let (distance, outwards) = self.separation(point);
        point - outwards * distance
    }

    /// The goal that the nearest part of the edge is in, if it is in one.
    pub fn goal_at(&self, point: DVec2) -> Option<usize> {
        nearest(self.stretches.iter(), point)?.goal
    }

    /// The goal that is nearest to a point, by its index. `among` has a bit for each goal that counts.
    pub fn nearest_goal(&self, point: DVec2, among: u32) -> Option<usize> {
        nearest(self.stretches.iter().filter(|stretch| stretch.is_open(among)), point)?.goal
    }

    /// Whether any of a shape is inside it.
    pub fn reaches(&self, solid: &Solid) -> bool {
        self.separation(solid.bounds().center()).0 <= 0.0
            || self.stretches.iter().any(|stretch| solid.overlaps(&stretch.solid))
    }

    /// Whether a point is outside, and can only have got there through a wall or a goal that is shut.
    pub fn is_beyond_a_wall(&self, point: DVec2, open_goals: u32) -> bool {
        self.separation(point).0 > 0.0
            && nearest(self.stretches.iter(), point).is_some_and(|stretch| !stretch.is_open(open_goals))
    }

    /// The walls, and the goals that are shut.
    pub fn walls(&self, open_goals: u32) -> impl Iterator<Item = &Solid> {
        self.stretches
            .iter()
            .filter(move |stretch| !stretch.is_open(open_goals))
            .map(|stretch| &stretch.solid)
    }
}

fn nearest<'a>(stretches: impl Iterator<Item = &'a Stretch>, point: DVec2) -> Option<&'a Stretch> {
    let distances = stretches.map(|stretch| (stretch.solid.separation(point).0, stretch));
    distances.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, stretch)| stretch)
}
