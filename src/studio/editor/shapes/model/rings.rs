//! Rings: their count and radius, arcs that fit end to end, and breaking them up.

use glam::DVec2;

use super::arrangement::{Arrangement, Item, Refusal};
use super::paths::turned;
use super::rounding::{round_length, tidy_angle, tidy_point};
use crate::pack::{BrickEntry, BrickId, Comments, MAX_RING};
use crate::sim::Collider;

/// The radius of a ring that is made of a brick which has no pivot to go round.
const NEW_RADIUS: f64 = 80.0;
/// An arc is taken to follow its ring if it is out by less than this many units, or degrees.
const TOLERANCE: f64 = 0.6;

/// The direction of an offset, in degrees clockwise from straight up.
pub fn bearing(offset: DVec2) -> f64 {
    offset.x.atan2(-offset.y).to_degrees()
}

/// The span at which the round ends of `count` arcs touch. It is under 1 if they do not fit.
pub fn arc_span(radius: f64, thickness: f32, count: u32) -> f32 {
    let ends = 2.0 * (f64::from(thickness) / (2.0 * radius)).min(1.0).asin().to_degrees();
    (((360.0 / f64::from(count) - ends) * 10.0).floor() / 10.0) as f32
}

impl Arrangement {
    /// Makes a brick an arc that curves round its group's pivot, and meets the next copy in its ring.
    pub fn fit_arcs(&mut self, id: BrickId) -> Result<(), Refusal> {
        let brick = &self.tree.bricks[&id];
        let thickness = match self.collider(brick) {
            Collider::Arc { thickness, .. } => thickness,
            _ => round_length(self.outline(brick).bounds().size().min_element()) as f32,
        };
        let (radius, count) = (round_length(brick.at.length()), brick.ring);
        let span = arc_span(radius, thickness, count);
        if span < 1.0 || f64::from(thickness) > 2.0 * radius {
            return Err(Refusal(format!(
                "{count} arcs that are {thickness} thick need a radius above {radius}"
            )));
        }
        let brick = self.brick_mut(id);
        brick.angle = tidy_angle(brick.angle, bearing(brick.at));
        (brick.size, brick.collider) = (None, Some(Collider::Arc { radius: radius as f32, thickness, span }));
        Ok(())
    }

    /// Changes a ring. Arcs that curved round its pivot still do, and those that met end to end still meet.
    fn change_ring(&mut self, id: BrickId, change: impl FnOnce(&mut BrickEntry)) -> Result<(), Refusal> {
        let brick = self.brick_mut(id);
        let (old_radius, old_count) = (brick.at.length(), brick.ring);
        let faces_out = turned(DVec2::NEG_Y * old_radius, brick.angle).distance(brick.at) < TOLERANCE;
        change(brick);
        let Some(Collider::Arc { radius, thickness, span }) = brick.collider else { return Ok(()) };
        if !faces_out || (f64::from(radius) - old_radius).abs() > TOLERANCE {
            return Ok(());
        }
        let met = f64::from(span - arc_span(old_radius, thickness, old_count)).abs() < TOLERANCE;
        self.fit_arcs(id)?;
        if let Some(Collider::Arc { span: fitted, .. }) = &mut self.brick_mut(id).collider
            && !met
        {
            *fitted = fitted.min(span);
        }
        Ok(())
    }

    /// A brick that has no pivot to go round gets a group of its own, with the pivot below it.
    pub fn set_ring_count(&mut self, id: BrickId, count: u32) -> Result<(), Refusal> {
        let (brick, count) = (&self.tree.bricks[&id], count.clamp(1, MAX_RING as u32));
        let is_ungrouped = self.is_plain(brick.group);
        if brick.ring == 1 && count > 1 && (is_ungrouped || brick.at == DVec2::ZERO) {
            let radius = match self.collider(brick) {
                Collider::Arc { radius, .. } => radius.into(),
                _ => NEW_RADIUS,
            };
            let (pose, parent) = (self.brick_pose(id, 0), (!is_ungrouped).then_some(brick.group));
            let group = self.add_group(parent, pose.position + turned(DVec2::Y * radius, pose.angle));
            self.reparent(Item::Brick(id), Some(group));
        }
        self.selection.entry(Item::Brick(id)).and_modify(|copy| *copy = 0);
        self.change_ring(id, |brick| brick.ring = count)
    }

    /// Puts a ring at a radius, and turns it about its pivot.
    pub fn move_ring(&mut self, id: BrickId, radius: f64, turn: f64) -> Result<(), Refusal> {
        self.change_ring(id, |brick| {
            let direction = brick.at.try_normalize().unwrap_or(DVec2::NEG_Y);
            brick.at = tidy_point(brick.at, turned(direction * radius, turn));
            brick.angle = tidy_angle(brick.angle, brick.angle + turn);
        })
    }

    /// Writes each copy of a ring as a brick of its own, and returns them all.
    pub fn break_ring(&mut self, id: BrickId) -> Vec<BrickId> {
        let poses: Vec<_> = (1..self.tree.bricks[&id].ring).map(|copy| self.brick_pose(id, copy)).collect();
        self.brick_mut(id).ring = 1;
        let (from, mut bricks) = (self.tree.clone(), vec![id]);
        for pose in poses {
            let copy = self.tree.copy_brick(&from, id, from.bricks[&id].group, Comments::Drop);
            self.set_brick_pose(copy, 0, pose);
            bricks.push(copy);
        }
        bricks
    }

    pub fn selected_rings(&self) -> Vec<BrickId> {
        self.selected_bricks().into_iter().filter(|id| self.tree.bricks[id].ring > 1).collect()
    }
}
