//! A mistake in a level, before it has been given a place in a file.

use glam::Vec2;

use crate::sim::LevelPlan;

/// What is wrong with a level, and where.
#[derive(Debug)]
pub struct LevelFault {
    /// The path to the field that is wrong, such as `["grids", "bonus"]`.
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
pub(super) fn fit_fault(plan: &LevelPlan, field: Vec2) -> Option<LevelFault> {
    let (message, brick) = plan.fit_error(field)?;
    let cell = brick.map(|brick| (brick.row as usize, brick.column as usize));
    Some(LevelFault { cell, ..fault(&[if cell.is_some() { "bricks" } else { "cell" }], message) })
}
