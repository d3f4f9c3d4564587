//! Groups as a level's author wrote them, and which of them are the same after an edit.

use std::collections::{BTreeMap, VecDeque};

use glam::{DVec2, Vec2};

use super::group::Motion;
use super::pose::{Frame, Pose};
use crate::sim::{Collider, Color, Name, Rect, Solid};

#[derive(Clone, Debug, PartialEq)]
pub struct PlannedGroup {
    pub name: Option<String>,
    /// The position of its parent in the level's list of groups, which is before its own.
    pub parent: Option<u32>,
    pub motion: Motion,
    /// Each copy of a `ring` is a brick of its own here.
    pub bricks: Vec<GroupBrick>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupBrick {
    /// Which of its group's `bricks` it was written as, from 0.
    pub entry: u32,
    pub kind: Name,
    /// Where it is in its group's frame.
    pub pose: Pose,
    pub size: Option<Vec2>,
    pub collider: Option<Collider>,
    pub color: Option<Color>,
    pub hits: Option<u32>,
    pub bounce: Option<f32>,
}

impl PlannedGroup {
    /// For each of its bricks, the position in `edited` of the brick of the same kind in the same place.
    pub(in crate::sim) fn match_bricks(&self, edited: &Self) -> Vec<Option<u32>> {
        // A ring's places are rounded, so that its bricks still match when it is written in another way.
        let key = |brick: &GroupBrick| {
            (brick.kind.clone(), (brick.pose.position * 1e3).round().as_i64vec2().to_array())
        };
        let mut unmatched: BTreeMap<_, VecDeque<_>> = BTreeMap::new();
        for (position, brick) in (0..).zip(&edited.bricks) {
            unmatched.entry(key(brick)).or_default().push_back(position);
        }
        self.bricks.iter().map(|brick| unmatched.get_mut(&key(brick))?.pop_front()).collect()
    }
}

/// For each of the groups in `before`, its position in `after`. A group keeps its parent. Among that parent's groups,
/// the surest signs of being the same are tried first, so that putting in or moving a group disturbs no other.
pub(in crate::sim) fn match_groups(before: &[PlannedGroup], after: &[PlannedGroup]) -> Vec<Option<u32>> {
    let signs: [fn(&PlannedGroup, &PlannedGroup) -> bool; 6] = [
        |a, b| a.name.is_some() && a.name == b.name,
        |a, b| a.motion == b.motion && a.bricks == b.bricks,
        |a, b| a.motion.at == b.motion.at && a.bricks == b.bricks,
        |a, b| a.bricks == b.bricks,
        |a, b| a.motion.at == b.motion.at,
        |a, b| a.name == b.name,
    ];
    let children = |groups: &[PlannedGroup], parent: Option<u32>| -> Vec<u32> {
        (0..).zip(groups).filter(|(_, group)| group.parent == parent).map(|(position, _)| position).collect()
    };
    let mut matches = vec![None; before.len()];
    let mut parents = vec![(None, None)];
    while let Some((old_parent, new_parent)) = parents.pop() {
        let (mut olds, mut news) = (children(before, old_parent), children(after, new_parent));
        for is_same in signs {
            olds.retain(|&old| {
                let found = news.iter().position(|&new| is_same(&before[old as usize], &after[new as usize]));
                let Some(new) = found.map(|found| news.remove(found)) else { return true };
                matches[old as usize] = Some(new);
                parents.push((Some(old), Some(new)));
                false
            });
        }
    }
    matches
}

/// Each brick with the position of its group, and a box that holds it wherever spins and paths take it.
/// `default_size` is that of a brick with none of its own.
pub(crate) fn brick_ranges(
    groups: &[PlannedGroup],
    default_size: Vec2,
) -> impl Iterator<Item = (usize, &GroupBrick, Rect)> {
    let bricks = groups
        .iter()
        .enumerate()
        .flat_map(|(position, group)| group.bricks.iter().map(move |brick| (position, brick)));
    bricks.map(move |(position, brick)| {
        let collider = brick.collider.as_ref().unwrap_or(&Collider::Box { corner: 0.0 });
        let Pose { position: at, angle } = brick.pose;
        let own =
            Solid::new(collider, brick.size.unwrap_or(default_size), at.as_vec2(), angle as f32).bounds();
        let ancestors =
            std::iter::successors(groups.get(position), |group| groups.get(group.parent? as usize));
        (position, brick, ancestors.fold(own, |area, group| area_covered(area, &group.motion)))
    })
}

/// A box in the frame of a group's parent that holds an area of the group at all times.
fn area_covered(area: Rect, motion: &Motion) -> Rect {
    let turned = if motion.spin == 0.0 {
        let frame = Frame::turned(motion.angle);
        let turn = |position| frame.outer(Pose { position, angle: 0.0 }).position;
        let (other, opposite) = (area.min.with_x(area.max.x), area.max.with_x(area.min.x));
        Rect::spanning(turn(area.min), turn(area.max)).union(Rect::spanning(turn(other), turn(opposite)))
    } else {
        Rect::around(DVec2::ZERO, DVec2::splat(area.min.abs().max(area.max.abs()).length()))
    };
    let (least, most) = motion.path.as_ref().map_or_else(Default::default, |path| path.extent());
    Rect { min: motion.at + turned.min + least, max: motion.at + turned.max + most }
}
