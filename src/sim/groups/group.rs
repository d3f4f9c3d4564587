//! A group in play. Its pose is worked out afresh from counts of ticks, so no error builds up.

use std::sync::Arc;

use glam::DVec2;

use super::path::Path;
use super::pose::{Frame, Pose};
use super::{MAX_OFFSET, MAX_SPIN};
use crate::sim::{Id, seconds};

/// How a group lies and moves in the frame of its parent, or of the field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    pub at: DVec2,
    pub angle: f64,
    /// In degrees a second.
    pub spin: f64,
    pub path: Option<Arc<Path>>,
}

impl Motion {
    pub(in crate::sim) fn is_valid(&self) -> bool {
        self.at.abs().cmple(DVec2::splat(MAX_OFFSET)).all()
            && self.angle.abs() <= 180.0
            && self.spin.abs() <= MAX_SPIN
    }

    fn phase(&self) -> f64 {
        self.path.as_ref().map_or(0.0, |path| path.spec().phase)
    }
}

#[derive(Clone, Debug)]
pub struct Group {
    pub id: Id,
    pub name: Option<String>,
    pub parent: Option<Id>,
    /// Its position in the level's plan, unless a script made it.
    pub planned: Option<u32>,
    pub motion: Motion,
    /// How long it has spun since it had `motion.angle`.
    pub spin_ticks: u64,
    /// The share of a lap of its path that it had done `path_ticks` ago.
    pub path_start: f64,
    pub path_ticks: u64,
    /// Where it is in the field. `Bricks` works this out.
    pub frame: Frame,
    /// Whether `frame` changed when it was last worked out.
    pub moved: bool,
}

impl Group {
    pub fn new(id: Id, name: Option<String>, parent: Option<Id>, motion: Motion) -> Self {
        Self {
            id,
            name,
            parent,
            planned: None,
            spin_ticks: 0,
            path_start: motion.phase(),
            path_ticks: 0,
            motion,
            frame: Frame::default(),
            moved: false,
        }
    }

    /// Where it is now in the frame of its parent.
    pub fn local_pose(&self) -> Pose {
        let angle = Pose::wrapped(self.motion.angle + self.motion.spin * seconds(self.spin_ticks));
        Pose { position: self.motion.at + self.path_offset(), angle }
    }

    /// Puts it at a pose in the frame of its parent. Its path moves with it.
    pub fn set_local_pose(&mut self, pose: Pose) {
        let now = self.local_pose();
        if pose.position != now.position {
            let limit = DVec2::splat(MAX_OFFSET);
            self.motion.at = (pose.position - self.path_offset()).clamp(-limit, limit);
        }
        if pose.angle != now.angle {
            (self.motion.angle, self.spin_ticks) = (pose.angle, 0);
        }
    }

    /// The share of a lap of its path that it has done.
    pub fn progress(&self) -> Option<f64> {
        self.motion.path.as_ref().map(|path| path.progress(self.path_start, seconds(self.path_ticks)))
    }

    pub fn set_progress(&mut self, progress: f64) {
        (self.path_start, self.path_ticks) = (progress, 0);
    }

    /// Changes its spin, from the angle that it has now.
    pub fn set_spin(&mut self, spin: f64) {
        if spin != self.motion.spin {
            (self.motion.angle, self.spin_ticks) = (self.local_pose().angle, 0);
            self.motion.spin = spin;
        }
    }

    /// Changes its path. On the same route it goes on from where it is. Another is measured from there.
    pub fn set_path(&mut self, path: Option<Arc<Path>>) {
        if path == self.motion.path {
            return;
        }
        let (now, progress) = (self.local_pose(), self.progress());
        let old = self.motion.path.take();
        let same_route = old.zip(path.as_ref()).is_some_and(|(old, new)| old.has_route_of(new));
        if !same_route {
            self.set_local_pose(now);
        }
        self.motion.path = path;
        self.set_progress(progress.filter(|_| same_route).unwrap_or(self.motion.phase()));
    }

    /// Follows an edit of its level from `was` to `is`. What the edit left alone stays as play has made it, and the
    /// group keeps how far it has turned and how far round its path it is.
    pub(in crate::sim) fn follow_edit(&mut self, was: &Motion, is: &Motion) {
        if was.at != is.at {
            self.motion.at = is.at;
        }
        self.motion.angle = Pose::wrapped(self.motion.angle + (is.angle - was.angle));
        if was.spin != is.spin {
            self.set_spin(is.spin);
        }
        if was.path != is.path {
            let progress = self.progress().map_or(is.phase(), |progress| progress + is.phase() - was.phase());
            self.motion.path.clone_from(&is.path);
            self.set_progress(if (0.0..=1.0).contains(&progress) {
                progress
            } else {
                progress.rem_euclid(1.0)
            });
        }
    }

    /// Lets one tick pass, and returns whether it has a spin or a path.
    pub(in crate::sim) fn advance(&mut self) -> bool {
        let (spins, travels) = (self.motion.spin != 0.0, self.motion.path.is_some());
        self.spin_ticks += u64::from(spins);
        self.path_ticks += u64::from(travels);
        spins || travels
    }

    fn path_offset(&self) -> DVec2 {
        self.motion
            .path
            .as_ref()
            .zip(self.progress())
            .map_or(DVec2::ZERO, |(path, progress)| path.offset(progress))
    }
}
