//! Rounds what the tools work out, so that the file gets numbers that a person might have typed.

use glam::DVec2;

use crate::sim::Pose;

/// A difference under this is only an error of arithmetic.
const NOISE: f64 = 1e-6;

fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    // Adding zero turns -0 into 0.
    (value * scale).round() / scale + 0.0
}

pub fn round_length(length: f64) -> f64 {
    rounded(length, 1)
}

/// A value that takes the place of `old`. One that was only negated, or changed by a whole number, keeps its digits.
pub fn tidy(old: f64, new: f64, decimals: i32) -> f64 {
    let change = new - old;
    if change.abs() < NOISE {
        old
    } else if (change - change.round()).abs() < NOISE || (new + old).abs() < NOISE {
        rounded(new, 9)
    } else {
        rounded(new, decimals)
    }
}

pub fn tidy_point(old: DVec2, new: DVec2) -> DVec2 {
    DVec2::new(tidy(old.x, new.x, 1), tidy(old.y, new.y, 1))
}

/// An angle that has not changed stays as it was written, even outside -180 to 180.
pub fn tidy_angle(old: f64, new: f64) -> f64 {
    if Pose::wrapped(new - old).abs() < NOISE { old } else { tidy(old, Pose::wrapped(new), 2) }
}
