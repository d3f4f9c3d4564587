//! Lines up the selected items, and spaces them evenly.

use glam::DVec2;

use super::arrangement::{Arrangement, Item};
use crate::sim::Rect;

/// Which part of a box is lined up: its left or top, its centre, or its right or bottom.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Start,
    Centre,
    End,
}

impl Side {
    pub fn of(self, bounds: Rect) -> DVec2 {
        match self {
            Self::Start => bounds.min,
            Self::Centre => bounds.center(),
            Self::End => bounds.max,
        }
    }
}

impl Arrangement {
    fn selected_bounds(&self) -> Vec<(Item, u32, Rect)> {
        let bounds = |(item, copy)| {
            let bricks = self.held_bricks(item, copy);
            Some((item, copy, bricks.iter().map(|brick| brick.bounds).reduce(Rect::union)?))
        };
        self.selected().into_iter().filter_map(bounds).collect()
    }

    /// Moves the items along `axis`, which is X or Y. One item alone is lined up with the field.
    pub fn align(&mut self, axis: DVec2, side: Side) {
        let items = self.selected_bounds();
        let all = items.iter().map(|&(.., bounds)| bounds).reduce(Rect::union).filter(|_| items.len() > 1);
        let goal = side.of(all.unwrap_or(Rect::spanning(DVec2::ZERO, self.field)));
        for (item, copy, bounds) in items {
            self.place_item(item, copy, self.anchor(item, copy) + (goal - side.of(bounds)) * axis, 0.0);
        }
    }

    /// Makes the gaps between the items equal along `axis`. The first and the last stay.
    pub fn distribute(&mut self, axis: DVec2) {
        let mut items = self.selected_bounds();
        items.sort_by(|a, b| a.2.center().dot(axis).total_cmp(&b.2.center().dot(axis)));
        let [(.., first), .., (.., last)] = items[..] else { return };
        let filled: f64 = items.iter().map(|(.., bounds)| bounds.size().dot(axis)).sum();
        let gap = ((last.max - first.min).dot(axis) - filled) / (items.len() - 1) as f64;
        let mut start = first.min.dot(axis);
        for (item, copy, bounds) in items {
            self.place_item(item, copy, self.anchor(item, copy) + (start - bounds.min.dot(axis)) * axis, 0.0);
            start += bounds.size().dot(axis) + gap;
        }
    }
}
