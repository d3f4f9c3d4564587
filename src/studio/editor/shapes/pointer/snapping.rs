//! Draws a point, a box or an angle to the grid, to other bricks and to the middle of the field.

use glam::DVec2;

use crate::sim::{Geometry, LevelPlan, Rect};
use crate::studio::editor::shapes::model::{Arrangement, Item, PlacedBrick, Side};
use crate::studio::editor::shapes::settings::Snapping;

/// How near a line must be to catch, in points on the screen.
const REACH: f64 = 5.0;
/// Bricks further off than this many field units do not catch, or a full level would have lines everywhere.
const NEARBY: f64 = 90.0;
const SIDES: [Side; 3] = [Side::Centre, Side::Start, Side::End];

pub struct Snapper {
    settings: Snapping,
    /// `REACH` in field units.
    reach: f64,
    /// The boxes whose edges and centres catch.
    targets: Vec<Rect>,
    /// Points that catch from any distance.
    points: Vec<Rect>,
    /// The lines that have caught.
    pub guides: Vec<[DVec2; 2]>,
}

/// What of a brick can be lined up: its box, or only its centre if its edges are not upright.
pub fn snapping_box(brick: &PlacedBrick) -> Rect {
    let is_round = matches!(brick.solid.geometry(), Geometry::RoundBox { core: DVec2::ZERO, .. });
    let is_upright = (brick.solid.angle() / 90.0 - (brick.solid.angle() / 90.0).round()).abs() < 1e-4;
    if is_round || is_upright { brick.bounds } else { point_box(brick.solid.center()) }
}

fn point_box(point: DVec2) -> Rect {
    Rect::spanning(point, point)
}

impl Snapper {
    /// `scale` is the number of points in a field unit. Items for which `is_moving` holds do not catch.
    pub fn new(
        settings: Snapping,
        scale: f64,
        arrangement: &Arrangement,
        plan: &LevelPlan,
        is_moving: impl Fn(Item) -> bool,
    ) -> Self {
        let mut targets = Vec::new();
        if settings.to_bricks {
            targets.push(Rect::spanning(DVec2::ZERO, arrangement.field));
            let groups = arrangement.tree.groups.keys().filter(|&&id| !is_moving(Item::Group(id)));
            targets.extend(groups.map(|&id| point_box(arrangement.frame(Some(id)).pose.position)));
            targets
                .extend(arrangement.placed_where(|id| !is_moving(Item::Brick(id))).iter().map(snapping_box));
            let layout = plan.layout(arrangement.field.as_vec2());
            targets.extend(plan.bricks.iter().map(|brick| layout.rect(brick.column, brick.row)));
        }
        Self { settings, reach: REACH / scale, targets, points: Vec::new(), guides: Vec::new() }
    }

    /// Lets these points catch too.
    pub fn add_points(&mut self, points: impl Iterator<Item = DVec2>) {
        if self.settings.to_bricks {
            self.points.extend(points.map(point_box));
        }
    }

    /// A length on the grid, or else a whole number.
    pub fn length(&self, length: f64) -> f64 {
        let step = if self.settings.to_grid { self.settings.step } else { 1.0 };
        (length / step).round() * step
    }

    pub fn angle(&self, degrees: f64) -> f64 {
        let step = if self.settings.to_angles { self.settings.angle_step } else { 1.0 };
        (degrees / step).round() * step
    }

    pub fn point(&mut self, point: DVec2) -> DVec2 {
        point + self.correction(point_box(point), point, DVec2::ONE)
    }

    /// How much further to move a box so that it lines up with something, or else so that `anchor` is on the grid.
    /// It moves only along the axes at which `axes` is not 0.
    pub fn correction(&mut self, moving: Rect, anchor: DVec2, axes: DVec2) -> DVec2 {
        let caught = [0, 1].map(|axis: usize| self.nearest_line(moving, axis).filter(|_| axes[axis] != 0.0));
        let by = DVec2::from([0, 1].map(|axis: usize| match caught[axis] {
            Some((by, ..)) => by,
            None if axes[axis] == 0.0 => 0.0,
            None => self.length(anchor[axis]) - anchor[axis],
        }));
        let moved = Rect { min: moving.min + by, max: moving.max + by };
        for (axis, caught) in caught.into_iter().enumerate() {
            if let Some((_, line, target)) = caught {
                let Rect { mut min, mut max } = moved.union(target);
                (min[axis], max[axis]) = (line, line);
                self.guides.push([min, max]);
            }
        }
        by
    }

    /// The shortest move along an axis that lines a box up with a target, with the line and the target.
    pub fn nearest_line(&self, moving: Rect, axis: usize) -> Option<(f64, f64, Rect)> {
        let near =
            self.targets.iter().filter(|target| target.overlaps(moving.grown(NEARBY))).chain(&self.points);
        let pairs =
            near.flat_map(|&target| SIDES.into_iter().flat_map(move |a| SIDES.map(|b| (target, a, b))));
        // An edge meets an edge and a centre a centre, unless one of the two is a point.
        let suits = |&(target, theirs, ours): &(Rect, Side, Side)| {
            (theirs == Side::Centre) == (ours == Side::Centre)
                || target.min == target.max
                || moving.min == moving.max
        };
        let lines = pairs.filter(suits).map(|(target, theirs, ours)| {
            let line = theirs.of(target)[axis];
            (line - ours.of(moving)[axis], line, target)
        });
        lines.filter(|(by, ..)| by.abs() <= self.reach).min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))
    }
}
