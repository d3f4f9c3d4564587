//! A press of the pointer and the drag that follows. Its effect is worked out afresh from the level as it was at
//! the press, so rounding never builds up and a key can change the effect half way.

use egui::Modifiers;
use glam::DVec2;

use super::handles::Handle;
use super::picking::select_within;
use super::placing::Placer;
use super::snapping::{Snapper, snapping_box};
use crate::pack::{BrickId, GroupId, Paint};
use crate::sim::{Collider, Frame, LevelPlan, Pose, Rect};
use crate::studio::editor::shapes::model::{Arrangement, Item, Refusal, bearing, round_length, tidy_point};
use crate::studio::editor::shapes::settings::{Settings, Snapping};

/// A handle cannot make the selection smaller than this, in field units.
const MIN_EXTENT: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Selects with a rubber band.
    Band,
    /// Moves the selection, which is held by this item and this copy of its ring.
    Move(Item, u32),
    Handle(Handle),
    Row,
    Ring,
    AddPathPoint,
    Pivot,
}

impl Action {
    /// Whether a click does it too.
    pub fn needs_no_drag(self) -> bool {
        matches!(self, Self::Row | Self::Ring | Self::AddPathPoint | Self::Pivot)
    }

    /// Whether the clock waits for it, so that what is held does not move from under the pointer.
    pub fn holds_the_clock(self) -> bool {
        let on_path =
            matches!(self, Self::Handle(Handle::PathPoint(_) | Handle::NewPathPoint(_) | Handle::PathRadius));
        !on_path && !matches!(self, Self::Row | Self::Ring | Self::AddPathPoint)
    }
}

#[derive(Clone, Copy)]
pub struct Gesture {
    pub action: Action,
    pub from: DVec2,
    /// It stays at `from` until the pointer has gone far enough to be a drag.
    pub to: DVec2,
    pub is_drag: bool,
}

/// What is drawn beside the pointer.
#[derive(Default)]
pub struct Feedback {
    pub guides: Vec<[DVec2; 2]>,
    pub label: String,
}

/// All that a gesture's effect depends on, apart from the groups.
pub struct Drag<'a> {
    pub gesture: Gesture,
    pub modifiers: Modifiers,
    pub settings: &'a Settings,
    pub paint: &'a Paint,
    pub plan: &'a LevelPlan,
    /// The number of points in a field unit.
    pub scale: f64,
}

impl Drag<'_> {
    pub fn apply(&self, arrangement: &mut Arrangement) -> Result<Feedback, Refusal> {
        let Gesture { action, from, to, .. } = self.gesture;
        let mut snapper = self.snapper(arrangement);
        let placer = |snapper| Placer { brush: &self.settings.brush, paint: self.paint, snapper };
        let label = match action {
            Action::Band => {
                select_within(arrangement, Rect::spanning(from, to));
                None
            }
            Action::Move(item, copy) => Some(self.move_selection(arrangement, &mut snapper, item, copy)?),
            Action::Row => Some(placer(&mut snapper).row(arrangement, from, to)),
            Action::Ring => Some(placer(&mut snapper).ring(arrangement, from, to)?),
            Action::AddPathPoint => arrangement.group_for_path().map(|group| {
                self.place_path_point(arrangement, &mut snapper, group, Handle::NewPathPoint(usize::MAX))
            }),
            Action::Pivot => arrangement.group_for_path().map(|group| {
                let pivot = snapper.point(to);
                arrangement.move_pivot(group, pivot);
                coordinates(pivot)
            }),
            Action::Handle(Handle::Turn) => self.turn(arrangement, &snapper),
            Action::Handle(Handle::Resize(side)) => self.resize(arrangement, &mut snapper, side)?,
            Action::Handle(handle) => match (arrangement.only_brick(), arrangement.only_group()) {
                (Some((brick, copy)), _) => {
                    Some(self.reshape(arrangement, &mut snapper, brick, copy, handle)?)
                }
                (_, group) => {
                    group.map(|group| self.place_path_point(arrangement, &mut snapper, group, handle))
                }
            },
        };
        Ok(Feedback { guides: snapper.guides, label: label.unwrap_or_default() })
    }

    fn snapper(&self, arrangement: &Arrangement) -> Snapper {
        let mut snapping = self.settings.snapping;
        if self.modifiers.command || self.modifiers.ctrl {
            snapping = Snapping { to_grid: false, to_angles: false, to_bricks: false, ..snapping };
        }
        let is_moving = |item| match self.gesture.action {
            Action::Row | Action::Ring => false,
            Action::Pivot => arrangement.selection.contains_key(&item) && matches!(item, Item::Group(_)),
            Action::Move(..) if self.modifiers.alt => false,
            _ => arrangement.is_selected(item),
        };
        Snapper::new(snapping, self.scale, arrangement, self.plan, is_moving)
    }

    fn move_selection(
        &self,
        arrangement: &mut Arrangement,
        snapper: &mut Snapper,
        held: Item,
        copy: u32,
    ) -> Result<String, Refusal> {
        let by = self.gesture.to - self.gesture.from;
        let anchor = arrangement.anchor(held, copy);
        let bricks = arrangement.held_selection();
        let bounds = match (&bricks[..], arrangement.only_group()) {
            (_, Some(group)) if !arrangement.is_plain(group) => None,
            ([brick], _) => Some(snapping_box(brick)),
            _ => bricks.iter().map(|brick| brick.bounds).reduce(Rect::union),
        };
        let bounds = bounds.unwrap_or(Rect::spanning(anchor, anchor));
        if self.modifiers.alt {
            arrangement.duplicate();
        }
        if let Some((ring, _)) =
            arrangement.only_brick().filter(|(id, _)| arrangement.tree.bricks[id].ring > 1)
        {
            let centre = arrangement.copy_frame(ring, copy).pose.position;
            let radius = snapper.length(centre.distance(anchor + by));
            let turn = Pose::wrapped(bearing(anchor + by - centre) - bearing(anchor - centre));
            let turn = if self.modifiers.shift { 0.0 } else { snapper.angle(turn) };
            arrangement.move_ring(ring, radius, turn)?;
            return Ok(format!("radius {radius}, turned {}°", turn + 0.0));
        }
        let axes = match self.modifiers.shift {
            true if by.x.abs() > by.y.abs() => DVec2::X,
            true => DVec2::Y,
            false => DVec2::ONE,
        };
        let by = by * axes;
        let by =
            by + snapper.correction(Rect { min: bounds.min + by, max: bounds.max + by }, anchor + by, axes);
        arrangement.translate(by);
        Ok(coordinates(anchor + by))
    }

    fn turn(&self, arrangement: &mut Arrangement, snapper: &Snapper) -> Option<String> {
        let selection = arrangement.selection_box()?;
        let turn = bearing(self.gesture.to - selection.pivot) - bearing(self.gesture.from - selection.pivot);
        // It is the angle in the file that comes out round, even if a group has carried the item to an odd one.
        let written = match arrangement.selected()[..] {
            [(Item::Brick(id), _)] => arrangement.tree.bricks[&id].angle,
            [(Item::Group(id), _)] => arrangement.tree.groups[&id].angle,
            _ => 0.0,
        };
        let angle = snapper.angle(Pose::wrapped(written + turn));
        arrangement.turn(angle - written);
        Some(format!("{}°", angle + 0.0))
    }

    fn resize(
        &self,
        arrangement: &mut Arrangement,
        snapper: &mut Snapper,
        side: DVec2,
    ) -> Result<Option<String>, Refusal> {
        let Some(selection) = arrangement.selection_box() else { return Ok(None) };
        let inner = |position| selection.frame.inner(Pose { position, angle: 0.0 }).position;
        let is_group = arrangement.only_group().is_some_and(|id| !arrangement.is_plain(id));
        let (held, size) = (side * selection.half_size, 2.0 * selection.half_size);
        let origin = match self.modifiers.alt {
            _ if is_group => inner(selection.pivot),
            true => DVec2::ZERO,
            false => -held,
        };
        let pulled = held + inner(self.gesture.to) - inner(self.gesture.from);
        let (before, after) = (held - origin, pulled - origin);
        let extent = |snapper: &Snapper, extent: f64| snapper.length(extent).max(MIN_EXTENT);
        let is_even = !selection.can_stretch || (self.modifiers.shift && side.element_product() != 0.0);
        let scale = if is_even {
            let longest = size.max_element();
            DVec2::splat(
                extent(snapper, longest * after.dot(before) / before.length_squared().max(1e-6)) / longest,
            )
        } else {
            DVec2::from([0, 1].map(|axis: usize| {
                if side[axis] == 0.0 {
                    return 1.0;
                }
                let edge = selection.point(pulled);
                let edge = Rect::spanning(edge, edge);
                if selection.frame.pose.angle == 0.0 && snapper.nearest_line(edge, axis).is_some() {
                    let caught = snapper.correction(edge, edge.min, DVec2::AXES[axis])[axis];
                    return ((after[axis] + caught) / before[axis]).max(MIN_EXTENT / size[axis]);
                }
                extent(snapper, size[axis] * after[axis] / before[axis]) / size[axis]
            }))
        };
        arrangement
            .stretch(&Frame::new(selection.frame.outer(Pose { position: origin, angle: 0.0 })), scale)?;
        let size = (size * scale).map(round_length);
        Ok(Some(format!("{} × {}", size.x, size.y)))
    }

    fn reshape(
        &self,
        arrangement: &mut Arrangement,
        snapper: &mut Snapper,
        id: BrickId,
        copy: u32,
        handle: Handle,
    ) -> Result<String, Refusal> {
        let frame = Frame::new(arrangement.brick_pose(id, copy));
        let inner = |position| frame.inner(Pose { position, angle: 0.0 }).position;
        if let Collider::Arc { radius, .. } = arrangement.collider(&arrangement.tree.bricks[&id]) {
            let from_centre = inner(self.gesture.to) - DVec2::Y * f64::from(radius);
            if handle == Handle::ArcEnd {
                let span = snapper.angle(2.0 * bearing(from_centre).abs()).clamp(1.0, 360.0);
                arrangement.reshape(id, |arc| arc.span = Some(span as f32))?;
                return Ok(format!("span {span}°"));
            }
            let thickness = ((2.0 * (from_centre.length() - f64::from(radius))).round() as f32)
                .min(2.0 * radius)
                .max(1.0);
            arrangement.reshape(id, |arc| arc.thickness = Some(thickness))?;
            return Ok(format!("thickness {thickness}"));
        }
        let corner = tidy_point(DVec2::ZERO, inner(snapper.point(self.gesture.to)));
        arrangement.reshape(id, |polygon| match (handle, &mut polygon.points) {
            (Handle::NewCorner(index), Some(points)) => points.insert(index, corner.as_vec2()),
            (Handle::Corner(index), Some(points)) => points[index] = corner.as_vec2(),
            _ => {}
        })?;
        Ok(coordinates(corner))
    }

    fn place_path_point(
        &self,
        arrangement: &mut Arrangement,
        snapper: &mut Snapper,
        id: GroupId,
        handle: Handle,
    ) -> String {
        let anchor = arrangement.path_frame(id).pose.position;
        let is_circle = arrangement.tree.groups[&id].path.as_ref().is_some_and(|path| path.radius.is_some());
        if is_circle {
            let radius = snapper.length(anchor.distance(self.gesture.to)).max(1.0);
            arrangement.set_path_radius(id, radius);
            return format!("radius {radius}");
        }
        let others = arrangement.path_points(id).into_iter().enumerate();
        let others = others.filter(|&(index, _)| handle != Handle::PathPoint(index)).map(|(_, point)| point);
        snapper.add_points(others.chain([anchor]));
        let point = snapper.point(self.gesture.to);
        match handle {
            Handle::PathPoint(index) => arrangement.move_path_point(id, index, point),
            Handle::NewPathPoint(index) => arrangement.insert_path_point(id, index, point),
            _ => {}
        }
        coordinates(point)
    }
}

fn coordinates(point: DVec2) -> String {
    format!("{}, {}", round_length(point.x), round_length(point.y))
}
