//! Exact circle-against-box tests, in `f64` so that the `f32` state loses nothing on the way.

use glam::{DVec2, Vec2};

/// Unit vector for an angle. `libm` gives the same bits on every platform.
pub fn direction_of(degrees: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(sin, -cos).as_vec2()
}

/// The angle of a direction, from -180 to 180.
pub fn angle_of(direction: Vec2) -> f64 {
    libm::atan2(f64::from(direction.x), f64::from(-direction.y)).to_degrees()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: DVec2,
    pub max: DVec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// When the impact happens, as a multiple of the velocity that was swept.
    pub time: f64,
    pub normal: DVec2,
}

impl Rect {
    pub(crate) fn around(center: DVec2, half_size: DVec2) -> Self {
        Self { min: center - half_size, max: center + half_size }
    }

    pub(crate) fn spanning(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn center(self) -> DVec2 {
        (self.min + self.max) * 0.5
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    pub fn distance(self, point: DVec2) -> f64 {
        self.offset(point).length()
    }

    /// The vector from the nearest point of the box to `point`.
    #[inline]
    fn offset(self, point: DVec2) -> DVec2 {
        point - point.max(self.min).min(self.max)
    }

    /// When, up to `limit`, a moving circle first runs into the box.
    ///
    /// A circle that already touches it hits at once if it is moving in, and never otherwise. That
    /// keeps rounding errors from letting a ball through or bouncing it twice.
    #[inline(always)]
    pub(crate) fn sweep(self, from: DVec2, velocity: DVec2, radius: f64, limit: f64) -> Option<Impact> {
        let time = if self.offset(from).length_squared() <= radius * radius {
            0.0
        } else {
            self.entry_time(from, velocity, radius).filter(|&time| time <= limit)?
        };
        let offset = self.offset(from + velocity * time);
        let approaching = velocity.dot(offset) < -1e-12;
        approaching.then(|| Impact { time, normal: offset / offset.length() })
    }

    /// When the centre enters the box grown by `radius`, whose corners are round.
    #[inline(always)]
    fn entry_time(self, from: DVec2, velocity: DVec2, radius: f64) -> Option<f64> {
        let outer = self.grown(radius);
        let (mut enter, mut exit) = (0.0, f64::INFINITY);
        for axis in 0..2 {
            let (near, far) = (outer.min[axis] - from[axis], outer.max[axis] - from[axis]);
            if velocity[axis] != 0.0 {
                let (a, b) = (near / velocity[axis], far / velocity[axis]);
                enter = greater(lesser(a, b), enter);
                exit = lesser(greater(a, b), exit);
            } else if near > 0.0 || far < 0.0 {
                return None;
            }
        }
        if enter > exit {
            return None;
        }
        let entry = from + velocity * enter;
        let offset = self.offset(entry);
        if offset.x == 0.0 || offset.y == 0.0 {
            return Some(enter);
        }
        // The circle is beside a corner, so solve |offset + velocity × t| = radius.
        let (a, b) = (velocity.length_squared(), offset.dot(velocity));
        let discriminant = b * b - a * (offset.length_squared() - radius * radius);
        (b < 0.0 && discriminant >= 0.0).then(|| enter + ((-b - discriminant.sqrt()) / a).max(0.0))
    }
}

// Unlike the floats' own `min` and `max`, these two do not handle NaN specially, so each is one instruction.
#[inline(always)]
pub(super) fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

#[inline(always)]
pub(super) fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

/// An edge of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Top,
    Floor,
}

impl Side {
    /// The side of the field that a wall with this inward normal is most nearly on.
    pub(crate) fn facing(normal: DVec2) -> Self {
        match (normal.x.abs() > normal.y.abs(), normal.x > 0.0, normal.y > 0.0) {
            (true, true, _) => Self::Left,
            (true, false, _) => Self::Right,
            (false, _, true) => Self::Top,
            (false, _, false) => Self::Floor,
        }
    }
}
