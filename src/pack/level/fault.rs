//! A mistake in a level, before it has been given a place in a file.

use glam::Vec2;

use crate::sim::{LevelPlan, Misfit};

/// What is wrong with a level, and where.
#[derive(Debug)]
pub struct LevelFault {
    /// The path to the field that is wrong, such as `["grids", "bonus"]`. A list's items count from 1.
    pub keys: Vec<String>,
    /// The row and column in the grid, from 0.
    pub cell: Option<(usize, usize)>,
    pub message: String,
}

pub(super) fn fault(keys: &[&str], message: String) -> LevelFault {
    LevelFault { keys: keys.iter().map(|&key| key.to_owned()).collect(), cell: None, message }
}

pub(super) fn cell_fault(keys: &[&str], row: usize, column: usize, message: &str) -> LevelFault {
    let message = format!("row {}, column {}: {message}", row + 1, column + 1);
    LevelFault { cell: Some((row, column)), ..fault(keys, message) }
}

/// The fault, if a level does not fit in a field of this size.
pub(crate) fn fit_fault(plan: &LevelPlan, field: Vec2) -> Option<LevelFault> {
    let (message, misfit) = plan.fit_error(field)?;
    Some(misfit_fault(plan, misfit, message))
}

pub(super) fn misfit_fault(plan: &LevelPlan, misfit: Misfit, message: String) -> LevelFault {
    match misfit {
        Misfit::Key(key) => fault(&[key], message),
        Misfit::Brick(brick) => LevelFault {
            cell: Some((brick.row as usize, brick.column as usize)),
            ..fault(&["bricks"], message)
        },
        Misfit::GroupBrick(group, entry) => {
            GroupPlace::of(plan, group).inside("bricks", entry as usize).fault(None, &message)
        }
    }
}

/// Where a group or one of its bricks is written: each list on the way to it, with a position that counts from 0.
#[derive(Clone, Default)]
pub(super) struct GroupPlace(Vec<(&'static str, usize)>);

impl GroupPlace {
    fn of(plan: &LevelPlan, group: usize) -> Self {
        let parent = plan.groups[group].parent;
        let earlier = plan.groups[..group].iter().filter(|other| other.parent == parent).count();
        parent.map_or_else(Self::default, |parent| Self::of(plan, parent as usize)).inside("groups", earlier)
    }

    pub fn inside(&self, list: &'static str, position: usize) -> Self {
        Self(self.0.iter().copied().chain([(list, position)]).collect())
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// A fault in what is written here, or in one of its keys. A line can hold many bricks, so the message says which.
    pub fn fault(&self, key: Option<&str>, message: &str) -> LevelFault {
        let steps = self.0.iter().map(|&(list, position)| (list, position + 1));
        let names: Vec<_> =
            steps.clone().map(|(list, n)| format!("{} {n}", list.trim_end_matches('s'))).collect();
        let keys = steps.flat_map(|(list, n)| [list.to_owned(), n.to_string()]).chain(key.map(str::to_owned));
        LevelFault { keys: keys.collect(), cell: None, message: format!("{}: {message}", names.join(", ")) }
    }
}
