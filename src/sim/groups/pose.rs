//! Places and angles, and how they pass from a group to what it holds.

use glam::DVec2;

/// Where something's centre is, and how many degrees clockwise it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: DVec2,
    pub angle: f64,
}

impl Pose {
    /// The same angle, from -180 up to 180. One that is in that range already keeps every bit.
    pub fn wrapped(degrees: f64) -> f64 {
        if (-180.0..=180.0).contains(&degrees) {
            degrees
        } else {
            (degrees + 180.0).rem_euclid(360.0) - 180.0
        }
    }
}

/// A pose in which others are measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub pose: Pose,
    /// The cosine and the sine of its angle.
    rotation: DVec2,
}

impl Default for Frame {
    /// The field's own frame.
    fn default() -> Self {
        Self { pose: Pose::default(), rotation: DVec2::X }
    }
}

impl Frame {
    pub fn new(pose: Pose) -> Self {
        let (sin, cos) = libm::sincos(pose.angle.to_radians());
        Self { pose, rotation: DVec2::new(cos, sin) }
    }

    /// The frame that is turned about the origin by this many degrees.
    pub fn turned(angle: f64) -> Self {
        Self::new(Pose { position: DVec2::ZERO, angle })
    }

    /// A pose in this frame, as it is seen from outside.
    pub fn outer(&self, local: Pose) -> Pose {
        Pose {
            position: self.pose.position + self.rotation.rotate(local.position),
            angle: Pose::wrapped(self.pose.angle + local.angle),
        }
    }

    /// A pose outside this frame, as it is seen from inside.
    pub fn inner(&self, outer: Pose) -> Pose {
        let back = DVec2::new(self.rotation.x, -self.rotation.y);
        Pose {
            position: back.rotate(outer.position - self.pose.position),
            angle: Pose::wrapped(outer.angle - self.pose.angle),
        }
    }
}
