//! Rebuilds the bricks from what a file stored, and refuses what no game could have written.

use glam::{DVec2, Vec2};
use rustc_hash::FxHashMap;

use super::body::{BrickShape, Placement, Sweep};
use super::{Brick, BrickKind, Bricks, Layout};
use crate::sim::groups::{Group, MAX_GROUP_DEPTH, MAX_GROUP_NAME_CHARS, MAX_GROUPS, MAX_OFFSET, Pose};
use crate::sim::{Collider, Id};

/// All that is stored of the bricks.
pub struct BrickParts {
    pub layout: Layout,
    pub kinds: Vec<BrickKind>,
    /// The shape of each kind. It is empty if none has one.
    pub shapes: Vec<BrickShape>,
    pub bricks: Vec<Brick>,
    pub bodies: Vec<(Id, Placement, Sweep)>,
    pub groups: Vec<Group>,
}

impl Bricks {
    /// The error says what is invalid about the parts.
    pub(crate) fn from_parts(parts: BrickParts) -> Result<Self, &'static str> {
        let BrickParts { layout, kinds, mut shapes, bricks, bodies, groups } = parts;
        let within = |value: Vec2, min: f32| value.min_element() >= min && value.max_element() <= 1e5;
        let sane = within(layout.field, 1.0)
            && within(layout.cell, 1.0)
            && within(layout.origin, -1e5)
            && (0.0..layout.cell.min_element()).contains(&layout.gap);
        if !sane || layout.cell_count() > Self::MAX_CELLS {
            return Err("the brick grid has an impossible size");
        }
        if !shapes.iter().all(|shape| is_bounce(shape.bounce)) {
            return Err("a kind of brick has an impossible bounce");
        }
        shapes.resize(kinds.len(), BrickShape::default());
        let mut grid = Self { counts: vec![0; kinds.len()], kinds, shapes, ..Self::new(layout) };
        for group in groups {
            if !grid.has_room_for(&group) {
                return Err("a group of bricks has an impossible place or motion");
            }
            grid.add_group(group);
        }
        let ranks: FxHashMap<_, _> = bodies.iter().map(|(id, ..)| *id).zip(0..).collect();
        for brick in bricks {
            let body = ranks.get(&brick.id).map(|&rank: &u32| &bodies[rank as usize]);
            let is_valid = (brick.kind as usize) < grid.kinds.len()
                && grid.get(brick.id).is_none()
                && is_hits(brick.hits)
                && body.is_none_or(|(_, placement, sweep)| is_placement(placement) && is_sweep(sweep));
            let placement = body.map(|(_, placement, _)| placement.clone()).unwrap_or_default();
            if !is_valid || grid.place(brick, placement, body.map(|&(.., sweep)| sweep)).is_err() {
                return Err("a brick has no place in the grid");
            }
        }
        grid.sort_bodies(|id| ranks.get(&id).copied());
        Ok(grid)
    }

    fn has_room_for(&self, group: &Group) -> bool {
        const MAX_TICKS: u64 = 1 << 48;
        self.groups.len() < MAX_GROUPS
            && self.groups.last().is_none_or(|last| last.id < group.id)
            && group.parent.is_none_or(|parent| self.group(parent).is_some())
            && self.depth_of(group.parent) < MAX_GROUP_DEPTH
            && group.name.as_ref().is_none_or(|name| name.chars().count() <= MAX_GROUP_NAME_CHARS)
            && group.motion.is_valid()
            && group.spin_ticks.max(group.path_ticks) <= MAX_TICKS
            && (0.0..=1.0).contains(&group.path_start)
    }
}

fn is_bounce(bounce: Option<f32>) -> bool {
    bounce.is_none_or(|bounce| (0.0..=Collider::MAX_BOUNCE).contains(&bounce))
}

fn is_hits(hits: Option<u32>) -> bool {
    hits.is_none_or(|hits| (1..=Brick::MAX_HITS).contains(&hits))
}

fn is_within(pose: Pose, most: f64) -> bool {
    pose.position.abs().cmple(DVec2::splat(most)).all() && pose.angle.abs() <= 180.0
}

/// Whether a brick's own values are ones that a level or a script could have given it.
pub(in crate::sim) fn are_own_values(
    pose: Pose,
    size: Option<Vec2>,
    hits: Option<u32>,
    bounce: Option<f32>,
) -> bool {
    // A ring can turn a place on a corner of the allowed square to beyond its side.
    is_within(pose, 2.0 * MAX_OFFSET)
        && size
            .is_none_or(|size| size.cmpge(Vec2::ONE).all() && size.cmple(Vec2::splat(Brick::MAX_SIZE)).all())
        && is_hits(hits)
        && is_bounce(bounce)
}

fn is_placement(placement: &Placement) -> bool {
    let pose = Pose { position: placement.at.unwrap_or_default(), angle: placement.angle };
    are_own_values(pose, placement.size, None, placement.shape.bounce)
        && (placement.at.is_some() || placement.group.is_none())
}

fn is_sweep(&Sweep { from, to }: &Sweep) -> bool {
    /// No brick goes further in a tick, even at the tip of the longest arm that spins the fastest.
    const MAX_TRAVEL: f64 = 1e7;
    is_within(from, MAX_TRAVEL) && is_within(to, MAX_TRAVEL)
}
