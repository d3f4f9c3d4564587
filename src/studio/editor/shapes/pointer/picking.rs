//! Finds what a click or a rubber band selects.

use std::collections::BTreeSet;

use glam::DVec2;

use crate::pack::GroupId;
use crate::sim::{Rect, Solid};
use crate::studio::editor::shapes::model::{Arrangement, Item};

/// How far from a pivot's mark, and from a brick's edge, a click still takes it, in points on the screen.
const PIVOT_REACH: f64 = 5.0;
const BRICK_REACH: f64 = 3.0;

/// The groups whose pivots are marked, and where those are.
pub fn pivots(arrangement: &Arrangement) -> impl Iterator<Item = (GroupId, DVec2)> {
    let groups = arrangement.tree.groups.keys().copied().filter(|&id| !arrangement.is_plain(id));
    groups.map(|id| (id, arrangement.frame(Some(id)).pose.position))
}

/// The item under a point, with the copy of its ring. `scale` is the number of points in a field unit.
pub fn item_at(arrangement: &Arrangement, point: DVec2, scale: f64) -> Option<(Item, u32)> {
    let near: Vec<_> =
        pivots(arrangement).filter(|(_, pivot)| pivot.distance(point) * scale <= PIVOT_REACH).collect();
    let selected = near.iter().find(|(id, _)| arrangement.selection.contains_key(&Item::Group(*id)));
    if let Some(&(id, _)) = selected.or(near.first()) {
        return Some((Item::Group(id), 0));
    }
    // Of bricks that overlap, a selected one is taken, or else the smallest, which may be hard to reach otherwise.
    let rank = |id, distance: f64, bounds: Rect| {
        (
            distance.max(0.0),
            !arrangement.selection.contains_key(&Item::Brick(id)),
            bounds.size().element_product(),
        )
    };
    let touched = arrangement.placed().into_iter().rev().filter_map(|brick| {
        let distance = brick.solid.separation(point).0;
        (distance * scale <= BRICK_REACH).then(|| (rank(brick.id, distance, brick.bounds), brick))
    });
    let (_, brick) = touched.min_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal))?;
    Some((Item::Brick(brick.id), brick.copy))
}

/// Adds the bricks that a box touches to the selection. Where that is all of a group's, it adds the group.
pub(super) fn select_within(arrangement: &mut Arrangement, area: Rect) {
    let band = Solid::upright(area.grown(0.01));
    let (touched, missed): (Vec<_>, Vec<_>) =
        arrangement.placed().into_iter().partition(|brick| band.overlaps(&brick.solid));
    let groups_of = |id| arrangement.lineage(arrangement.parent(Item::Brick(id)));
    let partial: BTreeSet<_> = missed.iter().flat_map(|brick| groups_of(brick.id)).collect();
    let items = touched.iter().map(|brick| {
        let whole =
            groups_of(brick.id).filter(|&id| !partial.contains(&id) && !arrangement.is_plain(id)).last();
        whole.map_or((Item::Brick(brick.id), brick.copy), |group| (Item::Group(group), 0))
    });
    for (item, copy) in items.collect::<Vec<_>>() {
        arrangement.selection.entry(item).or_insert(copy);
    }
}
