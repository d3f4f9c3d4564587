//! What is kept for a brick that is more than a plain box in a cell: its place, its shape and its motion.

use glam::{DVec2, Vec2};

use crate::sim::groups::Pose;
use crate::sim::{Collider, Id, MovingSolid, Rect, Solid};

/// A script's change of place is swept if it is up to this many field units. A greater one is a jump.
const MAX_SWEPT_TRAVEL: f64 = 32.0;
/// A script's turn is swept if it is up to this many degrees.
const MAX_SWEPT_TURN: f64 = 30.0;

/// How a brick, or a kind of brick, is hit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BrickShape {
    pub collider: Option<Collider>,
    pub bounce: Option<f32>,
}

/// All that one brick has in place of what its cell and its kind give it. A plain brick has the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placement {
    /// Its centre, in the frame of its group or of the field. With none, it holds a cell.
    pub at: Option<DVec2>,
    pub group: Option<Id>,
    pub angle: f64,
    pub size: Option<Vec2>,
    pub shape: BrickShape,
    /// The positions in the level's plan of its group and of itself, if it came from there.
    pub planned: Option<(u32, u32)>,
}

/// Where the physics had a brick as the last tick started, and as it ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub from: Pose,
    pub to: Pose,
}

impl Sweep {
    pub(super) fn at_rest(pose: Pose) -> Self {
        Self { from: pose, to: pose }
    }

    /// Whether the next tick can sweep the brick on to `pose`.
    pub(super) fn reaches(&self, pose: Pose) -> bool {
        self.to.position.distance(pose.position) <= MAX_SWEPT_TRAVEL
            && Pose::wrapped(pose.angle - self.to.angle).abs() <= MAX_SWEPT_TURN
    }
}

#[derive(Clone, Debug)]
pub struct Body {
    /// The brick's position in the list of all bricks.
    pub(super) position: u32,
    pub placement: Placement,
    pub sweep: Sweep,
    // The rest is worked out from the above.
    /// Its shape at the origin, unturned.
    pub outline: Solid,
    /// Where it is. That differs from `sweep.to` from when a script moves it until the next tick.
    pub pose: Pose,
    pub solid: Solid,
    pub bounds: Rect,
    pub(super) motion: MovingSolid,
    pub bounce: Option<f32>,
}

impl Body {
    pub(super) fn new(
        position: u32,
        placement: Placement,
        outline: Solid,
        bounce: Option<f32>,
        pose: Pose,
    ) -> Self {
        let solid = outline.moved(pose.position, pose.angle);
        let (bounds, motion) = (solid.bounds(), MovingSolid::at_rest(solid.clone()));
        Self {
            position,
            placement,
            sweep: Sweep::at_rest(pose),
            outline,
            pose,
            solid,
            bounds,
            motion,
            bounce,
        }
    }

    /// Its motion through the latest tick.
    pub fn motion(&self) -> &MovingSolid {
        &self.motion
    }

    pub(super) fn set_pose(&mut self, pose: Pose) {
        self.pose = pose;
        self.solid = self.outline.moved(pose.position, pose.angle);
        self.bounds = self.solid.bounds();
    }

    pub(super) fn set_sweep(&mut self, sweep @ Sweep { from, to }: Sweep) {
        self.sweep = sweep;
        self.motion = MovingSolid {
            start: if from == self.pose {
                self.solid.clone()
            } else {
                self.outline.moved(from.position, from.angle)
            },
            travel: to.position - from.position,
            turn: Pose::wrapped(to.angle - from.angle),
        };
    }
}
