//! Makes new bricks: one, a row, or a ring.

use std::f64::consts::TAU;

use glam::DVec2;

use super::picking::pivots;
use super::snapping::Snapper;
use crate::pack::{BrickEntry, GroupId, MAX_RING, Paint};
use crate::sim::{Collider, Pose, direction_of};
use crate::studio::editor::shapes::model::{Arrangement, Item, Refusal, arc_span, bearing};
use crate::studio::editor::shapes::presets::takes_size;
use crate::studio::editor::shapes::settings::Brush;

/// The most bricks that one drag lays.
const MAX_ROW: f64 = 200.0;
/// The radius of a ring that is placed with a click.
const CLICKED_RADIUS: f64 = 80.0;
const MIN_RADIUS: f64 = 10.0;

pub(super) struct Placer<'a> {
    pub brush: &'a Brush,
    pub paint: &'a Paint,
    pub snapper: &'a mut Snapper,
}

impl Placer<'_> {
    fn brick(&self, arrangement: &Arrangement, group: GroupId) -> BrickEntry {
        let mut brick = BrickEntry::new(group, self.paint.0.clone(), self.paint.1);
        let of_kind = arrangement.collider(&brick);
        let size = self.brush.size.unwrap_or(self.brush.preset.usual_size(arrangement.default_size));
        brick.collider = self.brush.preset.collider(size).filter(|collider| *collider != of_kind);
        brick.size =
            (takes_size(&arrangement.collider(&brick)) && size != arrangement.default_size).then_some(size);
        brick
    }

    /// How far apart the centres of bricks are, in a row along their own width.
    fn pitch(&self, arrangement: &Arrangement, brick: &BrickEntry) -> f64 {
        let bounds = arrangement.outline(brick).moved(DVec2::ZERO, self.brush.angle).bounds();
        (bounds.size().x + self.brush.gap).max(1.0)
    }

    /// Lays bricks end to end from one point towards another, and returns what to tell the designer.
    pub fn row(&mut self, arrangement: &mut Arrangement, from: DVec2, to: DVec2) -> String {
        let chosen = arrangement.only_group().filter(|_| self.brush.joins_group);
        let group = chosen.unwrap_or_else(|| arrangement.plain_group());
        let brick = self.brick(arrangement, group);
        let bounds = arrangement.outline(&brick).moved(from, self.brush.angle).bounds();
        let start = from + self.snapper.correction(bounds, from, DVec2::ONE);
        let pitch = self.pitch(arrangement, &brick);
        let count = 1 + (from.distance(to) / pitch).round().min(MAX_ROW - 1.0) as u32;
        let heading = if count > 1 { self.snapper.angle(bearing(to - from) - 90.0) } else { 0.0 };
        // Bricks in a row that runs to the left stay the right way up.
        let tilt = Pose::wrapped(2.0 * heading) / 2.0;
        let step = DVec2::from_angle(heading.to_radians()) * pitch;
        let mut bricks = Vec::new();
        for number in 0..count {
            let id = arrangement.tree.add_brick(brick.clone());
            let position = start + step * f64::from(number);
            arrangement.set_brick_pose(id, 0, Pose { position, angle: tilt + self.brush.angle });
            bricks.push(Item::Brick(id));
        }
        if chosen.is_none() {
            arrangement.select(bricks);
        }
        if count > 1 {
            format!("{count} bricks at {tilt}°")
        } else {
            format!("{:.0}, {:.0}", start.x, start.y)
        }
    }

    /// Makes a ring about one point and through another. About a group's pivot, it joins that group.
    pub fn ring(&mut self, arrangement: &mut Arrangement, from: DVec2, to: DVec2) -> Result<String, Refusal> {
        let centre = self.snapper.point(from);
        let (radius, start) = match from == to {
            true => (CLICKED_RADIUS, 0.0),
            false => (
                self.snapper.length(centre.distance(to)).max(MIN_RADIUS),
                self.snapper.angle(bearing(to - centre)),
            ),
        };
        let there = pivots(arrangement).find(|(_, pivot)| pivot.distance(centre) < 0.5);
        let group = there.map(|(id, _)| id).unwrap_or_else(|| arrangement.add_group(None, centre));
        let brick = self.brick(arrangement, group);
        let count =
            self.brush.ring_count.unwrap_or_else(|| self.count_that_fits(arrangement, &brick, radius));
        let is_arc = matches!(arrangement.collider(&brick), Collider::Arc { .. });
        let id = arrangement.tree.add_brick(BrickEntry { ring: count, ..brick });
        // The copy that is written is the one nearest the top, which gives the simplest numbers.
        let between = 360.0 / f64::from(count);
        let first = start - (start / between).round() * between;
        let position = centre + direction_of(first).as_dvec2() * radius;
        arrangement.set_brick_pose(id, 0, Pose { position, angle: first + self.brush.angle });
        arrangement.select([Item::Group(group)]);
        if is_arc {
            arrangement.fit_arcs(id)?;
        }
        Ok(format!("{count} bricks, radius {radius}"))
    }

    fn count_that_fits(&self, arrangement: &Arrangement, brick: &BrickEntry, radius: f64) -> u32 {
        let pitch = self.pitch(arrangement, brick);
        let count = match arrangement.collider(brick) {
            Collider::Circle { .. } => TAU / 2.0 / (pitch / 2.0 / radius).min(1.0).asin(),
            Collider::Arc { thickness, .. } if arc_span(radius, thickness, 2) < 1.0 => 1.0,
            Collider::Arc { .. } => (TAU * radius / pitch).round(),
            // Straight bricks touch at their inner corners first.
            _ => {
                let depth = arrangement.outline(brick).moved(DVec2::ZERO, self.brush.angle).bounds().max.y;
                TAU / 2.0 / (pitch / 2.0).atan2((radius - depth).max(0.0))
            }
        };
        count.clamp(2.0, MAX_RING as f64) as u32
    }
}
