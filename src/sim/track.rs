//! The lines and arcs that paddles run on.
//!
//! A place on a track is a distance in field units. On a side of the field it is the x or the y. On a line or an arc
//! it counts from the start.

use glam::{DVec2, Vec2};

use super::{Side, angle_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Track {
    /// Along a side of the field, facing in. `from` and `to` are the x or the y of its ends, and stop at the field's
    /// corners. It is `inset` further from the edge than the stat `paddle_gap` says.
    Side { side: Side, from: f32, to: f32, inset: f32 },
    /// It faces to the left of the way from `from` to `to`, which is up if that is left to right.
    Line { from: Vec2, to: Vec2 },
    /// It covers `span` degrees clockwise from `from`. At 360 it has no ends.
    Arc { center: Vec2, radius: f32, from: f32, span: f32, outward: bool },
}

impl Default for Track {
    fn default() -> Self {
        Self::whole(Side::Floor)
    }
}

impl Track {
    /// The shortest line and the smallest radius.
    pub(crate) const MIN_LENGTH: f32 = 4.0;
    /// No field is wider or higher than this.
    pub(crate) const FAR_END: f32 = 8192.0;

    pub(crate) const fn whole(side: Side) -> Self {
        Self::Side { side, from: 0.0, to: Self::FAR_END, inset: 0.0 }
    }

    /// The lowest and the highest place that a paddle's tips reach.
    pub(crate) fn ends(&self, field: Vec2) -> (f32, f32) {
        match *self {
            Self::Side { side, from, to, .. } => {
                let to = to.min(field[axis_along(side)]);
                (from.min(to - Self::MIN_LENGTH), to)
            }
            Self::Line { from, to } => (0.0, from.distance(to)),
            Self::Arc { radius, span, .. } => (0.0, radius * span.to_radians()),
        }
    }

    /// What scripts call it.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Side { side: Side::Floor, .. } => "bottom",
            Self::Side { side: Side::Top, .. } => "top",
            Self::Side { side: Side::Left, .. } => "left",
            Self::Side { side: Side::Right, .. } => "right",
            Self::Line { .. } => "line",
            Self::Arc { .. } => "arc",
        }
    }

    pub(crate) fn is_loop(&self) -> bool {
        matches!(*self, Self::Arc { span, .. } if span >= 360.0)
    }

    /// The way that a paddle at `place` faces.
    #[inline]
    pub(crate) fn facing_at(&self, place: f64) -> DVec2 {
        match *self {
            Self::Side { side: Side::Floor, .. } => DVec2::NEG_Y,
            Self::Side { side: Side::Top, .. } => DVec2::Y,
            Self::Side { side: Side::Left, .. } => DVec2::X,
            Self::Side { side: Side::Right, .. } => DVec2::NEG_X,
            Self::Line { from, to } => -(to.as_dvec2() - from.as_dvec2()).normalize().perp(),
            Self::Arc { radius, from, .. } => {
                let (sin, cos) = libm::sincos(f64::from(from).to_radians() + place / f64::from(radius));
                DVec2::new(sin, -cos) * self.handedness()
            }
        }
    }

    /// 1 if places grow towards a paddle's right tip, and -1 if they grow towards its left.
    #[inline]
    pub(crate) fn handedness(&self) -> f64 {
        match self {
            Self::Side { side: Side::Top | Side::Right, .. } | Self::Arc { outward: false, .. } => -1.0,
            _ => 1.0,
        }
    }

    /// The direction in which places grow.
    pub(crate) fn tangent_at(&self, place: f64) -> DVec2 {
        self.facing_at(place).perp() * self.handedness()
    }

    /// The place that is nearest to a point. On an arc, it is within half a turn of `near`.
    pub(crate) fn place_of(&self, point: Vec2, near: f32) -> f32 {
        match *self {
            Self::Side { side, .. } => point[axis_along(side)],
            Self::Line { from, .. } => (point - from).dot(self.tangent_at(0.0).as_vec2()),
            Self::Arc { center, .. } if point == center => near,
            Self::Arc { center, radius, from, .. } => {
                let near_angle = f64::from(from) + f64::from(near / radius).to_degrees();
                let turn = (angle_of(point - center) - near_angle + 180.0).rem_euclid(360.0) - 180.0;
                near + turn.to_radians() as f32 * radius
            }
        }
    }

    /// The place that a pointer asks for, of which only the x or the y may be known. `None` if what is known says
    /// nothing about this track.
    pub(super) fn place_under(&self, pointer: [Option<f32>; 2], now: f32, field: Vec2) -> Option<f32> {
        let middle = self.ends(field).1 / 2.0;
        let near = if self.is_loop() { now } else { middle };
        let (axis, known) = match (*self, pointer) {
            (Self::Side { side, .. }, _) => return pointer[axis_along(side)],
            (_, [Some(x), Some(y)]) => return Some(self.place_of(Vec2::new(x, y), near)),
            (_, [x, y]) => x.map(|x| (0, x)).or(y.map(|y| (1, y)))?,
        };
        match *self {
            Self::Line { from, .. } => {
                let slope = self.tangent_at(0.0)[axis] as f32;
                (slope.abs() > 1e-3).then(|| (known - from[axis]) / slope)
            }
            Self::Arc { center, radius, .. } => {
                // Two points of the circle have this x or y. This takes the one on the side of the track's middle.
                let side = (self.facing_at(middle.into())[1 - axis] * self.handedness()).signum() as f32;
                let mut spoke = Vec2::splat((known - center[axis]).clamp(-radius, radius));
                spoke[1 - axis] = side * (radius * radius - spoke[axis] * spoke[axis]).sqrt();
                Some(self.place_of(center + spoke, near))
            }
            Self::Side { .. } => None,
        }
    }

    /// Whether its numbers are ones that a script could have given it.
    pub(crate) fn is_valid(&self) -> bool {
        let is_near = |point: Vec2| point.abs().cmple(Vec2::splat(1e5)).all();
        match *self {
            Self::Side { from, to, inset, .. } => {
                is_near(Vec2::new(to, inset)) && from >= 0.0 && to - from >= Self::MIN_LENGTH
            }
            Self::Line { from, to } => is_near(from) && is_near(to) && from.distance(to) >= Self::MIN_LENGTH,
            Self::Arc { center, radius, from, span, .. } => {
                is_near(center)
                    && (Self::MIN_LENGTH..=Self::FAR_END).contains(&radius)
                    && from.abs() <= 1e5
                    && span <= 360.0
                    && radius * span.to_radians() >= Self::MIN_LENGTH
            }
        }
    }
}

/// 0 for a side that runs along x, and 1 for one that runs along y.
pub(super) fn axis_along(side: Side) -> usize {
    usize::from(matches!(side, Side::Left | Side::Right))
}
