//! The route that a group follows, as offsets from its own place.

use std::f64::consts::{PI, TAU};

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::MAX_OFFSET;

/// What a group does at the end of its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PathMode {
    /// It goes straight on to the first point.
    #[default]
    Loop,
    /// It goes back the way that it came.
    ToAndFro,
    /// It stops.
    Once,
}

/// A path as a level or a script writes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PathSpec {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<Vec<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub radius: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<f64>,
    #[serde(default)]
    pub mode: PathMode,
    #[serde(default)]
    pub phase: f64,
    #[serde(default)]
    pub ease: bool,
}

/// A path that has been checked and measured.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    spec: PathSpec,
    /// Each corner, with its distance along the path. A loop ends at its first again. A circle has none.
    corners: Vec<(f64, DVec2)>,
    laps_per_second: f64,
}

impl Path {
    pub const MAX_POINTS: usize = 256;
    /// In field units a second.
    pub const MAX_SPEED: f64 = 5_000.0;
    /// The longest period, in seconds.
    pub const MAX_PERIOD: f64 = 100_000.0;
    /// The shortest path, in field units. With the limit on speed, it bounds how many laps a second can have.
    const MIN_LENGTH: f64 = 0.01;

    /// The error has the key that is wrong, and a sentence that says why.
    pub fn new(spec: PathSpec) -> Result<Self, (&'static str, String)> {
        let (corners, length) = match (&spec.points, spec.radius) {
            (Some(points), None) => {
                let corners = measure(points, spec.mode).map_err(|message| ("points", message))?;
                let length = corners.last().map_or(0.0, |&(distance, _)| distance);
                if length < Self::MIN_LENGTH {
                    return Err(("points", "a path's `points` must not all be the same".to_owned()));
                }
                (corners, length)
            }
            (None, Some(radius)) => {
                (Vec::new(), TAU * in_range("radius", radius, Self::MIN_LENGTH, MAX_OFFSET)?)
            }
            _ => {
                return Err((
                    "radius",
                    "a path needs either `points`, or a `radius` for a circle".to_owned(),
                ));
            }
        };
        let lap = if spec.mode == PathMode::ToAndFro { 2.0 * length } else { length };
        let laps_per_second = match (spec.speed, spec.period) {
            (Some(speed), None) => in_range("speed", speed, -Self::MAX_SPEED, Self::MAX_SPEED)? / lap,
            (None, Some(period)) => {
                let (shortest, fastest) = (lap / Self::MAX_SPEED, Self::MAX_SPEED);
                if in_range("period", period, -Self::MAX_PERIOD, Self::MAX_PERIOD)?.abs() < shortest {
                    let shortest = (shortest * 1000.0).ceil() / 1000.0;
                    let message = format!(
                        "this path's `period` must be at least {shortest} seconds, not {period}: the top speed is {fastest}"
                    );
                    return Err(("period", message));
                }
                period.recip()
            }
            _ => return Err(("period", "a path needs either a `speed` or a `period`".to_owned())),
        };
        in_range("phase", spec.phase, 0.0, 1.0)?;
        Ok(Self { spec, corners, laps_per_second })
    }

    pub fn spec(&self) -> &PathSpec {
        &self.spec
    }

    /// How long a lap takes, whichever way it goes. It is infinite at a speed of 0.
    pub(crate) fn lap_seconds(&self) -> f64 {
        self.laps_per_second.abs().recip()
    }

    /// Whether the two differ in nothing but their pace, or the radius of their circles.
    pub(super) fn has_route_of(&self, other: &Self) -> bool {
        let route = |path: &Self| (path.spec.mode, path.spec.phase);
        route(self) == route(other) && self.corners == other.corners
    }

    /// The share of a lap that has been done, from 0 to 1, `seconds` after it was `start`.
    pub(super) fn progress(&self, start: f64, seconds: f64) -> f64 {
        let laps = start + self.laps_per_second * seconds;
        if self.spec.mode == PathMode::Once { laps.clamp(0.0, 1.0) } else { laps.rem_euclid(1.0) }
    }

    pub(super) fn offset(&self, progress: f64) -> DVec2 {
        let share = match self.spec.mode {
            PathMode::ToAndFro => 1.0 - (1.0 - 2.0 * progress).abs(),
            PathMode::Loop | PathMode::Once => progress,
        };
        let share = if self.spec.ease { 0.5 - 0.5 * libm::cos(PI * share) } else { share };
        let Some(&(length, end)) = self.corners.last() else {
            let (sin, cos) = libm::sincos(TAU * share);
            return DVec2::new(sin, -cos) * self.spec.radius.unwrap_or(0.0);
        };
        let distance = share * length;
        let next = self.corners.partition_point(|&(corner, _)| corner <= distance).max(1);
        self.corners.get(next).map_or(end, |&(far, to)| {
            let (near, from) = self.corners[next - 1];
            from + (to - from) * ((distance - near) / (far - near))
        })
    }

    /// The least and the greatest of its offsets.
    pub(super) fn extent(&self) -> (DVec2, DVec2) {
        let radius = DVec2::splat(self.spec.radius.unwrap_or(0.0));
        let corners = self.corners.iter().map(|&(_, corner)| (corner, corner));
        corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((-radius, radius))
    }
}

fn measure(points: &[Vec<f64>], mode: PathMode) -> Result<Vec<(f64, DVec2)>, String> {
    if !(2..=Path::MAX_POINTS).contains(&points.len()) {
        return Err(format!("a path has from 2 to {} `points`, not {}", Path::MAX_POINTS, points.len()));
    }
    let mut corners: Vec<(f64, DVec2)> = Vec::new();
    for (number, point) in (1..).zip(points.iter().chain(points.first().filter(|_| mode == PathMode::Loop))) {
        let point = match **point {
            [x, y] if x.abs() <= MAX_OFFSET && y.abs() <= MAX_OFFSET => DVec2::new(x, y),
            _ => {
                return Err(format!(
                    "point {number} of the path must be two numbers from -{MAX_OFFSET} to {MAX_OFFSET}"
                ));
            }
        };
        corners
            .push((corners.last().map_or(0.0, |&(distance, last)| distance + last.distance(point)), point));
    }
    Ok(corners)
}

fn in_range(key: &'static str, value: f64, min: f64, max: f64) -> Result<f64, (&'static str, String)> {
    if !(min..=max).contains(&value) {
        return Err((key, format!("a path's `{key}` must be from {min} to {max}, not {value}")));
    }
    Ok(value)
}
