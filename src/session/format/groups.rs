//! How groups, and the bricks that are more than plain boxes, are stored and hashed.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::convert::{FormatError, Storable, is_default};
use super::encoding::{Encode, encode, hashed_fields};
use super::shapes::Collider;
use crate::sim::{self, Id, Name, World};

/// An x and a y.
type Point = [f64; 2];

stored_struct! {
    struct PlannedGroup for sim::PlannedGroup {
        name: Option<String>,
        parent: Option<u32>,
        motion: Motion,
        bricks: Vec<GroupBrick>,
    }

    struct GroupBrick for sim::GroupBrick {
        entry: u32,
        kind: Name,
        pose: Pose,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        size: Option<[f32; 2]>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        collider: Option<Collider>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        color: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hits: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bounce: Option<f32>,
    }

    struct Group for sim::Group {
        id: u64,
        name: Option<String>,
        parent: Option<u64>,
        planned: Option<u32>,
        motion: Motion,
        spin_ticks: u64,
        path_start: f64,
        path_ticks: u64,
    }
    transient { frame, moved }

    struct Motion for sim::Motion {
        at: Point,
        angle: f64,
        spin: f64,
        path: Option<Path>,
    }

    struct Path for sim::PathSpec {
        points: Option<Vec<Vec<f64>>>,
        radius: Option<f64>,
        speed: Option<f64>,
        period: Option<f64>,
        mode: PathMode,
        phase: f64,
        ease: bool,
    }

    struct Pose for sim::Pose {
        position: Point,
        angle: f64,
    }

    struct BrickShape for sim::BrickShape {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        collider: Option<Collider>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bounce: Option<f32>,
    }

    struct Placement for sim::Placement {
        at: Option<Point>,
        group: Option<u64>,
        angle: f64,
        size: Option<[f32; 2]>,
        shape: BrickShape,
        planned: Option<(u32, u32)>,
    }

    struct Sweep for sim::Sweep {
        from: Pose,
        to: Pose,
    }
}

stored_enum! {
    enum PathMode for sim::PathMode { Loop, ToAndFro, Once, }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Body {
    brick: u64,
    placement: Placement,
    sweep: Sweep,
}

impl Storable for (Id, sim::Placement, sim::Sweep) {
    type Stored = Body;

    fn to_stored(&self) -> Body {
        Body { brick: self.0, placement: self.1.to_stored(), sweep: self.2.to_stored() }
    }

    fn from_stored(Body { brick, placement, sweep }: Body) -> Result<Self, FormatError> {
        Ok((brick, Storable::from_stored(placement)?, Storable::from_stored(sweep)?))
    }
}

impl Storable for Arc<sim::Path> {
    type Stored = Path;

    fn to_stored(&self) -> Path {
        self.spec().to_stored()
    }

    fn from_stored(stored: Path) -> Result<Self, FormatError> {
        sim::Path::new(Storable::from_stored(stored)?)
            .map(Arc::new)
            .map_err(|(_, cause)| FormatError::Invalid(cause))
    }
}

impl Storable for DVec2 {
    type Stored = Point;

    fn to_stored(&self) -> Point {
        self.to_array()
    }

    fn from_stored(stored: Point) -> Result<Self, FormatError> {
        Ok(stored.into())
    }
}

hashed_fields! {
    DVec2 { x, y }
    sim::PlannedGroup { name, parent, motion, bricks }
    sim::GroupBrick { kind, pose, size, collider, color, hits, bounce }
    sim::Group { id, name, parent, planned, motion, spin_ticks, path_start, path_ticks }
    sim::Motion { at, angle, spin, path }
    sim::Pose { position, angle }
    sim::BrickShape { collider, bounce }
    sim::Placement { at, group, angle, size, shape, planned }
    sim::Sweep { from, to }
}

impl Encode for Arc<sim::Path> {
    fn encode(&self, bytes: &mut Vec<u8>) {
        let sim::PathSpec { points, radius, speed, period, mode, phase, ease } = self.spec();
        let mode: u32 = match mode {
            sim::PathMode::Loop => 0,
            sim::PathMode::ToAndFro => 1,
            sim::PathMode::Once => 2,
        };
        encode!(bytes; points, radius, speed, period, mode, phase, ease);
    }
}

/// Appends the values of groups and of shaped bricks to a world's hash. A game that uses none appends nothing.
pub fn encode_groups(world: &World, bytes: &mut Vec<u8>) {
    let bricks = &world.bricks;
    if !(world.plan.groups.is_empty() && bricks.groups().is_empty()) {
        encode!(bytes; "groups", world.plan.groups, bricks.groups());
    }
    if !bricks.shapes().iter().all(is_default) {
        encode!(bytes; "brick shapes", bricks.shapes());
    }
    for brick in bricks.all().iter().filter(|brick| brick.hits.is_some()) {
        encode!(bytes; "brick hits", brick.id, brick.hits);
    }
    for (brick, body) in bricks.bodies() {
        encode!(bytes; "body", brick.id, body.placement, body.sweep);
    }
}
