//! Finds the bricks that would be refused, or that lie where a designer may not have meant them to.

use std::collections::BTreeSet;

use glam::DVec2;

use super::model::{Arrangement, PlacedBrick};
use crate::pack::BrickId;
use crate::sim::{Outline, PlannedGroup, Rect, brick_ranges};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    NeverInField,
    OutsideOutline,
    LeavesField,
}

impl Fault {
    pub fn reason(self) -> &'static str {
        match self {
            Self::NeverInField => "never in the field, which a level does not allow",
            Self::OutsideOutline => "outside the outline, where no ball goes",
            Self::LeavesField => "not wholly in the field",
        }
    }
}

/// Each brick of `placed` that has a fault, by its position there. `planned` are the arrangement's groups.
pub fn find(
    arrangement: &Arrangement,
    planned: &[PlannedGroup],
    placed: &[PlacedBrick],
    outline: Option<&Outline>,
) -> Vec<(usize, Fault)> {
    let field = Rect::spanning(DVec2::ZERO, arrangement.field);
    let ranges = brick_ranges(planned, arrangement.default_size);
    let refused: BTreeSet<_> = ranges
        .filter(|(.., range)| !range.overlaps(field))
        .map(|(_, brick, _)| BrickId(brick.entry))
        .collect();
    let fault = |brick: &PlacedBrick| {
        let Rect { min, max } = brick.bounds.grown(-0.5);
        let is_inside = min.cmpge(field.min).all() && max.cmple(field.max).all();
        if !is_inside && refused.contains(&brick.id) {
            Some(Fault::NeverInField)
        } else if !is_inside {
            Some(Fault::LeavesField)
        } else {
            outline.is_some_and(|outline| !outline.reaches(&brick.solid)).then_some(Fault::OutsideOutline)
        }
    };
    placed.iter().enumerate().filter_map(|(position, brick)| Some((position, fault(brick)?))).collect()
}
