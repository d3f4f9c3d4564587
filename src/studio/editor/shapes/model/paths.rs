//! Draws and reshapes a group's path.

use glam::DVec2;

use super::arrangement::{Arrangement, Item};
use super::rounding::{tidy, tidy_point};
use crate::pack::GroupId;
use crate::sim::{Frame, PathMode, PathSpec, Pose};

/// The speed of a new path, in field units a second.
const NEW_SPEED: f64 = 60.0;
/// How many points stand in for a circle that cannot stay one.
const CIRCLE_POINTS: u32 = 36;

/// A path's corners. A circle has none.
pub fn points_of(path: &PathSpec) -> Vec<DVec2> {
    path.points.iter().flatten().map(|point| DVec2::from_slice(point)).collect()
}

fn set_points(path: &mut PathSpec, points: impl IntoIterator<Item = DVec2>) {
    path.points = Some(points.into_iter().map(|point| point.to_array().to_vec()).collect());
    path.radius = None;
}

pub(super) fn map_points(path: &mut PathSpec, change: impl Fn(DVec2) -> DVec2) {
    if path.points.is_some() {
        set_points(path, points_of(path).into_iter().map(|point| tidy_point(point, change(point))));
    }
}

pub(super) fn turned(point: DVec2, degrees: f64) -> DVec2 {
    Frame::turned(degrees).outer(Pose { position: point, angle: 0.0 }).position
}

pub(super) fn set_phase(path: &mut PathSpec, phase: f64) {
    path.phase = tidy(path.phase, if path.mode == PathMode::Once { phase } else { phase.rem_euclid(1.0) }, 4);
}

pub(super) fn turn_path(path: &mut PathSpec, degrees: f64) {
    if Pose::wrapped(degrees).abs() < 1e-6 {
        return;
    }
    match path.radius {
        Some(_) if path.mode == PathMode::Loop && !path.ease => set_phase(path, path.phase + degrees / 360.0),
        // A circle always starts and stops at its top, so one that does so elsewhere has to be written as points.
        Some(radius) => {
            let count = CIRCLE_POINTS + u32::from(path.mode != PathMode::Loop);
            let angles = (0..count).map(|step| degrees + 360.0 * f64::from(step) / f64::from(CIRCLE_POINTS));
            set_points(
                path,
                angles.map(|angle| tidy_point(DVec2::ZERO, turned(DVec2::NEG_Y * radius, angle))),
            );
        }
        None => map_points(path, |point| turned(point, degrees)),
    }
}

impl Arrangement {
    /// The group that a path is to be drawn for. Selected bricks are put in one, unless they are a whole group.
    pub fn group_for_path(&mut self) -> Option<GroupId> {
        let selected: Vec<Item> = self.selected().into_iter().map(|(item, _)| item).collect();
        let parent = self.parent(*selected.first()?);
        let whole = parent.filter(|&group| !self.is_plain(group) && self.contents(group) == selected);
        let group = self.only_group().or(whole).or_else(|| self.group())?;
        self.select([Item::Group(group)]);
        Some(group)
    }

    fn path_mut(&mut self, id: GroupId) -> &mut PathSpec {
        self.group_mut(id)
            .path
            .get_or_insert_with(|| PathSpec { speed: Some(NEW_SPEED), ..PathSpec::default() })
    }

    /// The corners of a group's path, in the field.
    pub fn path_points(&self, id: GroupId) -> Vec<DVec2> {
        let frame = self.path_frame(id);
        let points = self.tree.groups[&id].path.iter().flat_map(points_of);
        points.map(|position| frame.outer(Pose { position, angle: 0.0 }).position).collect()
    }

    /// Adds a corner before the one at `index`, or at the end. A new path starts where the group is.
    pub fn insert_path_point(&mut self, id: GroupId, index: usize, position: DVec2) {
        let local = self.path_frame(id).inner(Pose { position, angle: 0.0 }).position;
        let path = self.path_mut(id);
        let mut points = if path.points.is_some() { points_of(path) } else { vec![DVec2::ZERO] };
        points.insert(index.min(points.len()), tidy_point(DVec2::ZERO, local));
        set_points(path, points);
    }

    pub fn move_path_point(&mut self, id: GroupId, index: usize, position: DVec2) {
        let local = self.path_frame(id).inner(Pose { position, angle: 0.0 }).position;
        let path = self.path_mut(id);
        let mut points = points_of(path);
        if let Some(point) = points.get_mut(index) {
            *point = tidy_point(*point, local);
            set_points(path, points);
        }
    }

    /// A path that is left with one point is taken away.
    pub fn remove_path_point(&mut self, id: GroupId, index: usize) {
        let path = &mut self.group_mut(id).path;
        path.take_if(|path| points_of(path).len() <= 2);
        if let Some(points) = path.as_mut().and_then(|path| path.points.as_mut()) {
            points.remove(index.min(points.len() - 1));
        }
    }

    /// Makes a group's path a circle, with the timing that it had.
    pub fn set_path_radius(&mut self, id: GroupId, radius: f64) {
        let path = self.path_mut(id);
        (path.points, path.radius) = (None, Some(radius));
    }
}
