//! The handles on the selection and on its path.

use glam::DVec2;

use crate::pack::{BrickId, GroupId};
use crate::sim::{Collider, Frame, Path, PathMode, Pose};
use crate::studio::editor::shapes::model::{Arrangement, SelectionBox};
use crate::studio::editor::shapes::settings::Tool;

/// The distances below are in points on the screen. The box is drawn this far outside the selection.
pub const BOX_MARGIN: f64 = 8.0;
const TURN_DISTANCE: f64 = 22.0;
/// A shorter side has no handle for adding a point, which would crowd its ends.
const SHORTEST_SPLIT: f64 = 28.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    /// A side or a corner of the box. Each coordinate is -1, 0 or 1.
    Resize(DVec2),
    Turn,
    Corner(usize),
    /// The middle of a polygon's side, which becomes the corner with this index.
    NewCorner(usize),
    ArcEnd,
    ArcThickness,
    PathPoint(usize),
    NewPathPoint(usize),
    PathRadius,
}

/// Each handle with its place in the field. `scale` is the number of points in a field unit.
pub fn handles(arrangement: &Arrangement, tool: Tool, scale: f64) -> Vec<(Handle, DVec2)> {
    let mut handles = Vec::new();
    if let Some(group) = arrangement.only_group().filter(|_| matches!(tool, Tool::Select | Tool::Path)) {
        handles = path_handles(arrangement, group, scale);
        // With Select, the pivot moves the whole group, so no point of the path may hide it.
        let pivot = arrangement.frame(Some(group)).pose.position;
        handles.retain(|(_, at)| tool == Tool::Path || at.distance(pivot) * scale > BOX_MARGIN);
    }
    if tool == Tool::Select {
        if let Some((brick, copy)) = arrangement.only_brick() {
            handles.extend(shape_handles(arrangement, brick, copy, scale));
        }
        handles
            .extend(arrangement.selection_box().iter().flat_map(|selection| box_handles(selection, scale)));
    }
    handles
}

fn box_handles(selection: &SelectionBox, scale: f64) -> Vec<(Handle, DVec2)> {
    let half = selection.half_size + BOX_MARGIN / scale;
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let sides = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
    let directions =
        corners.into_iter().chain(sides.into_iter().filter(|_| selection.can_stretch)).map(DVec2::from);
    let turn = (Handle::Turn, selection.point(DVec2::NEG_Y * (half.y + TURN_DISTANCE / scale)));
    directions
        .map(|direction| (Handle::Resize(direction), selection.point(direction * half)))
        .chain([turn])
        .collect()
}

/// A handle on each point, and one in the middle of each side that is long enough.
fn point_handles(
    points: &[DVec2],
    is_closed: bool,
    can_grow: bool,
    scale: f64,
    [old, new]: [fn(usize) -> Handle; 2],
) -> Vec<(Handle, DVec2)> {
    let mut handles: Vec<_> = points.iter().enumerate().map(|(index, &point)| (old(index), point)).collect();
    let ends = points.iter().skip(1).chain(points.first().filter(|_| is_closed && points.len() > 2));
    for (index, (from, to)) in points.iter().zip(ends).enumerate() {
        if can_grow && from.distance(*to) * scale >= SHORTEST_SPLIT {
            handles.push((new(index + 1), from.midpoint(*to)));
        }
    }
    handles
}

fn shape_handles(arrangement: &Arrangement, id: BrickId, copy: u32, scale: f64) -> Vec<(Handle, DVec2)> {
    let frame = Frame::new(arrangement.brick_pose(id, copy));
    let in_field = |position| frame.outer(Pose { position, angle: 0.0 }).position;
    match arrangement.collider(&arrangement.tree.bricks[&id]) {
        Collider::Polygon(polygon) => {
            let corners: Vec<_> = polygon.points().iter().map(|point| in_field(point.as_dvec2())).collect();
            let can_grow = corners.len() < Collider::MAX_POINTS;
            point_handles(&corners, true, can_grow, scale, [Handle::Corner, Handle::NewCorner])
        }
        Collider::Arc { radius, thickness, span } => {
            let (sin, cos) = f64::from(span / 2.0).to_radians().sin_cos();
            let end = |side: f64| in_field(DVec2::new(side * sin, 1.0 - cos) * f64::from(radius));
            let top = in_field(DVec2::NEG_Y * f64::from(thickness / 2.0));
            vec![(Handle::ArcEnd, end(-1.0)), (Handle::ArcEnd, end(1.0)), (Handle::ArcThickness, top)]
        }
        Collider::Circle { .. } | Collider::Box { .. } => Vec::new(),
    }
}

fn path_handles(arrangement: &Arrangement, id: GroupId, scale: f64) -> Vec<(Handle, DVec2)> {
    let Some(path) = &arrangement.tree.groups[&id].path else { return Vec::new() };
    if let Some(radius) = path.radius {
        return vec![(Handle::PathRadius, arrangement.path_frame(id).pose.position + DVec2::X * radius)];
    }
    let points = arrangement.path_points(id);
    let (is_closed, can_grow) = (path.mode == PathMode::Loop, points.len() < Path::MAX_POINTS);
    point_handles(&points, is_closed, can_grow, scale, [Handle::PathPoint, Handle::NewPathPoint])
}
