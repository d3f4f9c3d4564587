//! A shape's motion through one tick.

use glam::DVec2;

use super::solid::{Approach, Solid, first_impact};
use crate::sim::Rect;
use crate::sim::geometry::Impact;

/// A shape whose centre moves in a straight line through one tick, while it turns at a steady rate. Times are shares
/// of the tick, and velocities are in field units a tick.
#[derive(Clone, Debug, PartialEq)]
pub struct MovingSolid {
    /// The shape as the tick starts.
    pub start: Solid,
    pub travel: DVec2,
    /// How many degrees it turns clockwise.
    pub turn: f64,
}

impl MovingSolid {
    pub fn at_rest(start: Solid) -> Self {
        Self { start, travel: DVec2::ZERO, turn: 0.0 }
    }

    pub fn at(&self, share: f64) -> Solid {
        self.start.moved(self.travel * share, self.turn * share)
    }

    /// The most that turning moves its surface in the tick.
    #[inline]
    pub fn turning_travel(&self) -> f64 {
        if self.turn == 0.0 {
            0.0
        } else {
            self.turn.to_radians().abs() * self.start.geometry().turning_radius()
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.travel == DVec2::ZERO && self.turning_travel() == 0.0
    }

    /// An upright box that holds it throughout the tick.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let start = self.start.bounds();
        if self.turn == 0.0 {
            return start.union(Rect { min: start.min + self.travel, max: start.max + self.travel });
        }
        // A turning point bulges this far from the line between its two ends.
        let bulge = self.turning_travel() * self.turn.to_radians().abs() / 8.0;
        start.union(self.at(1.0).bounds()).grown(bulge)
    }

    /// [`Solid::separation`] when `share` of the tick has passed.
    #[inline]
    pub fn separation(&self, point: DVec2, share: f64) -> (f64, DVec2) {
        self.start.separation_after(self.travel * share, self.turn * share, point)
    }

    /// The velocity of a point that moves with it.
    #[inline]
    pub fn velocity_at(&self, point: DVec2, share: f64) -> DVec2 {
        self.travel + (point - self.start.center() - self.travel * share).perp() * self.turn.to_radians()
    }

    /// How soon, up to `limit`, it first meets a circle that is at `from` when `elapsed` of the tick has passed. A
    /// circle that already touches it is hit at once if the two are closing.
    #[inline]
    pub fn sweep(
        &self,
        from: DVec2,
        velocity: DVec2,
        radius: f64,
        elapsed: f64,
        limit: f64,
    ) -> Option<Impact> {
        let (relative, turning) = (velocity - self.travel, self.turning_travel());
        if turning == 0.0 {
            return self.start.sweep(from - self.travel * elapsed, relative, radius, limit);
        }
        first_impact(limit, Some(relative.length() + turning), |time| {
            let (point, share) = (from + velocity * time, elapsed + time);
            let (distance, normal) = self.separation(point, share);
            Approach {
                gap: distance - radius,
                speed: (self.velocity_at(point, share) - velocity).dot(normal),
                normal,
            }
        })
    }

    /// Whether the two overlap at some time in the tick. That is tested for every 2 units that one moves past the
    /// other, but at most 32 times.
    pub fn meets(&self, other: &Self) -> bool {
        let motion = (self.travel - other.travel).length() + self.turning_travel() + other.turning_travel();
        let steps = (motion / 2.0).ceil().clamp(1.0, 32.0) as u32;
        (1..=steps)
            .map(|step| f64::from(step) / f64::from(steps))
            .any(|share| self.at(share).overlaps(&other.at(share)))
    }
}
